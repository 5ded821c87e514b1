//! Loops that run in order.

use opdef_runtime::text::{Assignments, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, OpState, Type};

use crate::{Dialect, ForOp, ForOpHooks, WhileOp, WhileOpHooks, arguments_after};

/// `unsigned %i = %lower to %upper step %step iter_args(%a = %init) -> (types) : type {...}`
impl ForOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if parser.eat("unsigned") {
            state.set_attribute("unsignedCmp", Attribute::unit());
        }
        let mut variable = parser.untyped_argument()?;
        let mut bounds = Vec::new();
        for word in ["=", "to", "step"] {
            parser.expect(word)?;
            bounds.push(parser.operand()?);
        }
        let mut carried = Assignments::default();
        if parser.eat("iter_args") {
            carried = parser.assignments()?;
            state.result_types.extend(parser.arrow_types()?);
        }
        let at = parser.name_position();
        if carried.values.len() != state.result_types.len() {
            return Err(parser.error(at, "mismatch in number of loop-carried values and defined values"));
        }
        if parser.eat(":") {
            variable.ty = parser.ty()?;
        }
        let types = state.result_types.clone();
        parser.body(&carried.arguments_after(&[variable], &types), state)?;
        parser.resolve_all(&bounds, &[variable.ty; 3], at, state)?;
        parser.resolve_all(&carried.values, &types, at, state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ForOp<'_>) {
        let arguments = op.region().arguments();
        if printer.must_locate(arguments) {
            return printer.generic_instead(*op);
        }
        printer.text(if op.unsigned_cmp() { " unsigned " } else { " " }).list(arguments.first(), Printer::value);
        printer
            .text(" = ")
            .value(op.lower_bound())
            .text(" to ")
            .value(op.upper_bound())
            .text(" step ")
            .value(op.step());
        if !op.init_args().is_empty() {
            printer.text(" iter_args").assignments(arguments_after(op.region(), 1), op.init_args());
            printer.text(" -> (").types(op.results().types()).text(")");
        }
        if op.step().ty() != Type::INDEX {
            printer.text("  : ").ty(op.step().ty());
        }
        printer.text(" ").body(op.region()).attributes(*op, &["unsignedCmp"]);
    }
}

/// `(%a = %init) : (types) -> types {...} do {...}`
impl WhileOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let carried = if parser.at("(") { parser.assignments()? } else { Assignments::default() };
        let at = parser.position();
        parser.expect(":")?;
        let ty = parser.function_type()?;
        let expected = carried.values.len();
        let found = ty.inputs().len();
        if expected != found {
            let message = format!("expected as many input types as operands (expected {expected} got {found})");
            return Err(parser.error(at, message));
        }
        state.result_types.extend_from_slice(ty.results());
        parser.resolve_all(&carried.values, ty.inputs(), at, state)?;
        state.regions.push(parser.region(&carried.arguments_after(&[], ty.inputs()))?);
        parser.expect("do")?;
        state.regions.push(parser.region(&[])?);
        parser.attributes_with_keyword(state)
    }

    fn print(printer: &mut Printer<'_>, op: WhileOp<'_>) {
        let arguments = op.before().arguments();
        if printer.must_locate(arguments) || !arguments.types().eq(op.inits().types()) {
            return printer.generic_instead(*op);
        }
        if !op.inits().is_empty() {
            printer.text(" ").assignments(arguments, op.inits());
        }
        printer.text(" : ").function_type(op.inits().types(), op.results().types());
        printer.text(" ").body(op.before()).text(" do ").region(op.after()).attributes_with_keyword(*op, &[]);
    }
}
