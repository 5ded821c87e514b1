//! `llvm.call convention tail @callee(arguments) vararg(type) [bundles] {attributes} : (types) -> result`
//!
//! A call through a pointer has that in place of `@callee`, and its type before the others.
//! `llvm.invoke` and `llvm.call_intrinsic` are written much the same.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Op, OpState, Type, Values};
use smallvec::SmallVec;

use super::bundles::{add_bundles, parse_bundles, print_bundles};
use super::{parse_keyword, print_keyword};
use crate::*;

type Arguments = SmallVec<[OperandUse; 8]>;

/// The attributes that have a place of their own in the syntax.
const SHOWN: [&str; 10] = [
    "CConv",
    "TailCallKind",
    "callee",
    "intrin",
    "var_callee_type",
    "op_bundle_sizes",
    "op_bundle_tags",
    "operandSegmentSizes",
    "arg_attrs",
    "res_attrs",
];

/// `@callee(arguments)` or `%pointer(arguments)`
fn parse_callee(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<(Option<OperandUse>, Arguments)> {
    let pointer = parser.optional_operand()?;
    if pointer.is_none() {
        state.set_attribute("callee", parser.attribute()?);
    }
    Ok((pointer, parser.list_within("(", ")", Parser::operand)?))
}

fn parse_vararg(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    if parser.eat("vararg") {
        parser.expect("(")?;
        state.set_attribute("var_callee_type", parser.ty()?.into());
        parser.expect(")")?;
    }
    Ok(())
}

/// Reads from the colon on, and gives the op its operands and its result.
fn parse_types(
    parser: &mut Parser<'_>,
    pointer: Option<OperandUse>,
    arguments: &[OperandUse],
    state: &mut OpState,
) -> ParseResult {
    let at = parser.position();
    parser.expect(":")?;
    if let Some(pointer) = pointer {
        let ty = parser.ty()?;
        if !parser.eat(",") {
            return Err(parser.error(at, "expected indirect call to have 2 trailing types"));
        }
        state.operands.push(parser.resolve(pointer, ty)?);
    }
    let problem = if pointer.is_some() { "trailing function type" } else { "direct call to have 1 trailing types" };
    let signature = parser.signature(false).map_err(|_| parser.error(at, format_args!("expected {problem}")))?;
    match *signature.results {
        [_, _, ..] => return Err(parser.error(at, "expected function with 0 or 1 result")),
        [(result, _)] if result.is::<VoidType>() => return Err(parser.error(at, "expected a non-void result type")),
        _ => state.result_types.extend(signature.result_types()),
    }
    signature.set_attributes(state);
    parser.resolve_all(arguments, &signature.argument_types(), parser.name_position(), state)
}

/// Writes the callee and the arguments, and gives the operands split into any pointer and the arguments.
fn print_callee<'a>(printer: &mut Printer<'_>, callee: Option<&str>, operands: Values<'a>) -> (Values<'a>, Values<'a>) {
    let pointer = operands.slice(0..usize::from(callee.is_none()));
    let arguments = operands.slice(pointer.len()..operands.len());
    printer.list(callee, Printer::symbol_name).values(pointer).text("(").values(arguments).text(")");
    (pointer, arguments)
}

fn print_vararg(printer: &mut Printer<'_>, ty: Option<Type>) {
    if let Some(ty) = ty {
        printer.text(" vararg(").ty(ty).text(")");
    }
}

/// Writes from the attributes on, leaving out one more of them.
fn print_types(printer: &mut Printer<'_>, op: Op<'_>, elided: &str, (pointer, arguments): (Values<'_>, Values<'_>)) {
    let is_shown = |name: &&str| op.def().attribute_index(name).is_some();
    let elided: SmallVec<[_; 11]> = SHOWN.into_iter().filter(is_shown).chain([elided]).collect();
    printer.attributes(op, &elided).text(" : ");
    if let Some(pointer) = pointer.first() {
        printer.ty(pointer.ty()).text(", ");
    }
    let (inputs, result): (SmallVec<[_; 8]>, _) = (arguments.types().collect(), op.results().types().next());
    printer.signature(op, &inputs, false, result.as_slice()).text(if result.is_none() { " -> ()" } else { "" });
}

impl CallOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_keyword::<CConv>(parser, "CConv", state);
        parse_keyword::<TailCallKind>(parser, "TailCallKind", state);
        let (pointer, arguments) = parse_callee(parser, state)?;
        parse_vararg(parser, state)?;
        let bundles = parse_bundles(parser)?;
        parser.attributes(state)?;
        parse_types(parser, pointer, &arguments, state)?;
        add_bundles(parser, bundles, &[state.operands.len()], state)
    }

    fn print(printer: &mut Printer<'_>, op: CallOp<'_>) {
        print_keyword(printer.text(" "), op.c_conv());
        print_keyword(printer, op.tail_call_kind());
        let operands = print_callee(printer, op.callee(), op.callee_operands());
        print_vararg(printer, op.var_callee_type());
        print_bundles(printer, op.op_bundle_tags(), op.op_bundle_operands());
        print_types(printer, *op, if op.fastmath_flags().is_empty() { "fastmathFlags" } else { "" }, operands);
    }
}

/// `to ^normal(...) unwind ^other(...)` follows the arguments.
impl InvokeOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_keyword::<CConv>(parser, "CConv", state);
        let (pointer, arguments) = parse_callee(parser, state)?;
        parser.expect("to")?;
        let (normal, normal_operands) = parser.successor_with_operands()?;
        parser.expect("unwind")?;
        let (unwind, unwind_operands) = parser.successor_with_operands()?;
        parse_vararg(parser, state)?;
        let bundles = parse_bundles(parser)?;
        parser.attributes(state)?;
        parse_types(parser, pointer, &arguments, state)?;
        let sizes = [state.operands.len(), normal_operands.len(), unwind_operands.len()];
        state.operands.extend(normal_operands.into_iter().chain(unwind_operands));
        state.successors.extend([normal, unwind]);
        add_bundles(parser, bundles, &sizes, state)
    }

    fn print(printer: &mut Printer<'_>, op: InvokeOp<'_>) {
        print_keyword(printer.text(" "), op.c_conv());
        let operands = print_callee(printer, op.callee(), op.callee_operands());
        printer.text(" to ").successor_with_operands(op.normal_dest(), op.normal_dest_operands());
        printer.text(" unwind ").successor_with_operands(op.unwind_dest(), op.unwind_dest_operands());
        print_vararg(printer, op.var_callee_type());
        print_bundles(printer, op.op_bundle_tags(), op.op_bundle_operands());
        print_types(printer, *op, "", operands);
    }
}

/// A string stands in place of `@callee`.
impl CallIntrinsicOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        state.set_attribute("intrin", parser.stored(&opdef_runtime::defs::Storage::String)?);
        let arguments: Arguments = parser.list_within("(", ")", Parser::operand)?;
        let bundles = parse_bundles(parser)?;
        parser.attributes(state)?;
        parse_types(parser, None, &arguments, state)?;
        add_bundles(parser, bundles, &[state.operands.len()], state)
    }

    fn print(printer: &mut Printer<'_>, op: CallIntrinsicOp<'_>) {
        printer.text(" ").string(op.intrin()).text("(").values(op.args()).text(")");
        print_bundles(printer, op.op_bundle_tags(), op.op_bundle_operands());
        let fastmath = if op.fastmath_flags().is_empty() { "fastmathFlags" } else { "" };
        print_types(printer, *op, fastmath, (op.args().slice(0..0), op.args()));
    }
}
