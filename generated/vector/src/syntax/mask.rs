//! `vector.mask`, whose region stands on one line.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{OpState, RegionId};

use crate::{Dialect, MaskOp, MaskOpHooks, YieldOp};

/// Adds a `yield` if there is none. After a lone op, it gives that op's results.
fn complete(parser: &mut Parser<'_>, region: RegionId, state: &OpState) {
    let ir = parser.ir();
    let first = ir.region(region).entry().and_then(|block| block.first());
    let lone = first.filter(|op| op.next().is_none()).map(|op| op.id());
    parser.complete_region(region, state.def);
    let ir = parser.ir();
    if let Some(op) = lone.map(|op| ir.op(op))
        && let Some(end) = op.next().map(|end| end.id())
    {
        let results: Vec<_> = op.results().iter().map(|result| result.id()).collect();
        ir.set_operands(end, &results);
    }
}

/// `%mask, %passthru { op } : type -> types`
impl MaskOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let mask = parser.operand()?;
        let passthru = parser.eat(",").then(|| parser.operand()).transpose()?;
        let region = parser.region(&[])?;
        complete(parser, region, state);
        state.regions.push(region);
        parser.attributes(state)?;
        let ty = parser.colon_type()?;
        state.result_types.extend(parser.optional_arrow_types()?);
        state.operands.push(parser.resolve(mask, ty)?);
        if let Some(passthru) = passthru {
            let Some(&ty) = state.result_types.first() else {
                return Err(parser.error(parser.name_position(), "expects a result if passthru operand is provided"));
            };
            state.operands.push(parser.resolve(passthru, ty)?);
        }
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: MaskOp<'_>) {
        if op.passthru().is_some_and(|passthru| op.results().types().next() != Some(passthru.ty())) {
            return printer.generic_instead(*op);
        }
        printer.text(" ").values(op.operands()).text(" ");
        // The short form has no room for locations, or for attributes of a `yield` that it leaves out.
        let is_short = !printer.shows_locations()
            && op.children().skip(1).all(|end| end.is::<YieldOp>() && end.discardable_attributes().is_empty());
        match op.children().next().filter(|_| is_short) {
            Some(first) => printer.text("{ ").bare_op(first).text(" }"),
            None => printer.region(op.mask_region()),
        };
        printer.attributes(*op, &[]).text(" : ").ty(op.mask().ty());
        if !op.results().is_empty() {
            printer.arrow_types(op.results().types());
        }
    }
}
