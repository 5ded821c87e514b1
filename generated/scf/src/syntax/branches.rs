//! Ops that run a region at most once.

use opdef_runtime::text::{ParseResult, Parser, Printer, RegionStyle};
use opdef_runtime::{Attribute, Op, OpState, Region, RegionId, Type};

use crate::{CasesHooks, Dialect, ExecuteRegionOp, ExecuteRegionOpHooks, IfOp, IfOpHooks};

/// `%condition -> (types) {...} else {...}`
impl IfOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let condition = parser.operand()?;
        state.operands.push(parser.resolve(condition, Type::I1)?);
        state.result_types.extend(parser.optional_arrow_types()?);
        parser.body(&[], state)?;
        if parser.eat("else") {
            parser.body(&[], state)?;
        } else {
            state.regions.push(parser.ir().create_region());
        }
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: IfOp<'_>) {
        printer.text(" ").value(op.condition());
        if !op.results().is_empty() {
            printer.text(" -> (").types(op.results().types()).text(")");
        }
        printer.text(" ").body(op.then_region());
        if !op.else_region().is_empty() {
            printer.text(" else ").body(op.else_region());
        }
        printer.attributes(*op, &[]);
    }
}

/// `-> types no_inline {...}`
impl ExecuteRegionOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        state.result_types.extend(parser.optional_arrow_types()?);
        if parser.eat("no_inline") {
            state.set_attribute("no_inline", Attribute::unit());
        }
        parser.body(&[], state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ExecuteRegionOp<'_>) {
        if !op.results().is_empty() {
            printer.arrow_types(op.results().types());
        }
        printer.text(if op.no_inline() { " no_inline " } else { " " });
        printer.region_with(op.region(), RegionStyle::BODY).attributes(*op, &["no_inline"]);
    }
}

/// `case 1 {...} case 2 {...}`
impl CasesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Vec<i64>, Vec<RegionId>)> {
        let mut values = Vec::new();
        let mut regions = Vec::new();
        while parser.eat("case") {
            values.push(parser.integer()?);
            regions.push(parser.region(&[])?);
        }
        Ok((values, regions))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, values: &'static [i64], regions: Vec<Region<'_>>) {
        for (&value, region) in values.iter().zip(regions) {
            printer.newline().text("case ").integer(value).text(" ").region(region);
        }
    }
}
