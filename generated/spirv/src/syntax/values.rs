//! The syntax of some ops that compute values.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Op, OpState};

use super::pieces::*;
use crate::{SpecConstantOp, member_at};

/// Reads `%x, %y, %z : f32`, or `(%x, %y, %z) : (types) -> type`.
pub fn ternary(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    let (at, is_mixed) = (parser.position(), parser.at("("));
    let operands = if is_mixed { between(parser, PARENTHESES, Parser::operands) } else { parser.operands() }?;
    parser.attributes(state)?;
    let ty = parser.colon_type()?;
    if !is_mixed {
        state.result_types.push(ty);
        return operands.iter().try_for_each(|&operand| parser.resolve_all(&[operand], &[ty], at, state));
    }
    if !ty.is_function() {
        return Err(parser.error(at, "expected function type"));
    }
    state.result_types.extend_from_slice(ty.results());
    parser.resolve_all(&operands, ty.inputs(), at, state)
}

pub fn print_ternary(printer: &mut Printer<'_>, op: Op<'_>) {
    let (operands, results) = (op.operands(), op.results().types());
    if opdef_runtime::support::all_equal(operands.types().chain(results.clone())) {
        printer.text(" ").values(operands).attributes(op, &[]).text(" : ").types(results);
    } else {
        printer.text("(").values(operands).text(")").attributes(op, &[]);
        printer.text(" : (").types(operands.types()).text(") -> ").types(results);
    }
}

/// Reads `%whole[0 : i32] : type`.
pub fn extract(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    let (whole, at, indices) = (parser.operand()?, parser.position(), parser.attribute()?);
    set(state, "indices", indices);
    parser.attributes(state)?;
    let ty = parser.colon_type()?;
    state.operands.push(parser.resolve(whole, ty)?);
    state.result_types.push(member_at(ty, indices).map_err(|error| parser.error(at, error))?);
    Ok(())
}

/// Reads `%part, %whole[0 : i32] : type into type`.
pub fn insert(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    let (at, operands) = (parser.position(), two_operands(parser)?);
    set(state, "indices", parser.attribute()?);
    parser.attributes(state)?;
    let (part, whole) = (parser.colon_type()?, after(parser, "into", Parser::ty)?);
    state.result_types.push(whole);
    parser.resolve_all(&operands, &[part, whole], at, state)
}

/// Reads `@name spec_id(3) = 64 : i32`.
pub fn spec_constant(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    set(state, "sym_name", parser.symbol_name()?);
    if parser.eat("spec_id") {
        let integer = |id: Attribute| id.is_integer().then_some(id);
        set(state, "spec_id", between(parser, PARENTHESES, |parser| attribute_as(parser, None, integer))?);
    }
    set(state, "default_value", after(parser, "=", Parser::attribute)?);
    parser.attributes(state)
}

pub fn print_spec_constant(printer: &mut Printer<'_>, op: SpecConstantOp<'_>) {
    printer.text(" ").symbol_name(op.sym_name());
    let id = op.attribute("spec_id").and_then(Attribute::as_int);
    if let Some(id) = id {
        write!(printer, " spec_id({id})");
    }
    let shown = ["sym_name", "default_value", if id.is_some() { "spec_id" } else { "" }];
    printer.text(" = ").attribute(op.default_value()).attributes(*op, &shown);
}
