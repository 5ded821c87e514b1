//! `llvm.call convention tail @callee(arguments) vararg(type) [bundles] {attributes} : (types) -> result`
//!
//! A call through a pointer has that in place of `@callee`, and its type before the others.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, OpState, Type};
use smallvec::SmallVec;

use super::{parse_keyword, print_keyword};
use crate::{CConv, CallOp, CallOpHooks, Dialect, TailCallKind, VoidType};

/// `"tag"(%a, %b : types)`
struct Bundle {
    tag: Attribute,
    operands: Vec<OperandUse>,
    types: Vec<Type>,
}

fn parse_bundle(parser: &mut Parser<'_>) -> ParseResult<Bundle> {
    let tag = parser.optional_string()?.ok_or_else(|| parser.error_here("expect operand bundle tag"))?;
    let mut bundle = Bundle { tag: Attribute::string(&tag), operands: Vec::new(), types: Vec::new() };
    parser.expect("(")?;
    if !parser.at(")") {
        bundle.operands.extend(parser.operands()?);
        parser.expect(":")?;
        bundle.types.extend(parser.types()?);
    }
    parser.expect(")").map(|()| bundle)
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

fn print_bundles(printer: &mut Printer<'_>, op: CallOp<'_>) {
    let Some(tags) = op.op_bundle_tags().filter(|tags| !tags.is_empty()) else { return };
    printer.text(" [").list(tags.iter().zip(op.op_bundle_operands()), |printer, (tag, operands)| {
        printer.attribute(tag).text("(");
        if !operands.is_empty() {
            printer.values(operands).text(" : ").types(operands.types());
        }
        printer.text(")")
    });
    printer.text("]");
}

impl CallOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_keyword::<CConv>(parser, "CConv", state);
        parse_keyword::<TailCallKind>(parser, "TailCallKind", state);
        let pointer = parser.optional_operand()?;
        if pointer.is_none() {
            state.set_attribute("callee", parser.attribute()?);
        }
        let arguments: SmallVec<[_; 8]> = parser.list_within("(", ")", Parser::operand)?;
        if parser.eat("vararg") {
            parser.expect("(")?;
            state.set_attribute("var_callee_type", parser.ty()?.into());
            parser.expect(")")?;
        }
        let at = parser.position();
        let bundles: Vec<_> = if parser.at("[") { parser.list_within("[", "]", parse_bundle)? } else { Vec::new() };
        if !bundles.is_empty() {
            let tags: Vec<_> = bundles.iter().map(|bundle| bundle.tag).collect();
            state.set_attribute("op_bundle_tags", Attribute::array(&tags));
        }
        parser.attributes(state)?;
        parse_types(parser, pointer, &arguments, state)?;
        let own_count = state.operands.len();
        bundles.iter().try_for_each(|bundle| parser.resolve_all(&bundle.operands, &bundle.types, at, state))?;
        let sizes: Vec<_> = bundles.iter().map(|bundle| bundle.operands.len() as i64).collect();
        state.set_attribute("op_bundle_sizes", Attribute::dense_array(Type::I32, &sizes));
        state.set_attribute(
            "operandSegmentSizes",
            Attribute::dense_array(Type::I32, &[own_count as i64, sizes.iter().sum()]),
        );
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: CallOp<'_>) {
        print_keyword(printer.text(" "), op.c_conv());
        print_keyword(printer, op.tail_call_kind());
        let operands = op.callee_operands();
        let pointer = operands.slice(0..usize::from(op.callee().is_none()));
        let arguments = operands.slice(pointer.len()..operands.len());
        printer.list(op.callee(), Printer::symbol_name).values(pointer).text("(").values(arguments).text(")");
        if let Some(ty) = op.var_callee_type() {
            printer.text(" vararg(").ty(ty).text(")");
        }
        print_bundles(printer, op);
        let fastmath = if op.fastmath_flags().is_empty() { "fastmathFlags" } else { "" };
        let shown = ["CConv", "TailCallKind", "callee", "var_callee_type", "op_bundle_sizes", "op_bundle_tags"];
        let elided: SmallVec<[_; 10]> =
            shown.into_iter().chain([fastmath, "operandSegmentSizes", "arg_attrs", "res_attrs"]).collect();
        printer.attributes(*op, &elided).text(" : ");
        if let Some(pointer) = pointer.first() {
            printer.ty(pointer.ty()).text(", ");
        }
        let (inputs, result): (SmallVec<[_; 8]>, _) =
            (arguments.types().collect(), op.result().map(|result| result.ty()));
        printer.signature(*op, &inputs, false, result.as_slice()).text(if result.is_none() { " -> ()" } else { "" });
    }
}
