//! Parts of the syntax of modules, functions, switches, selections and loops.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{FunctionSignature, OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, BlockId, IntoAttribute, Op, OpState, OpView, Position, Type};

use super::pieces::*;
use crate::{AddressingModel, MemoryModel, ModuleOp, SpecConstantOperationOp, VerCapExtAttr, YieldOp};

/// Reads `@name(arguments) -> results`.
pub fn head(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<FunctionSignature> {
    set(state, "sym_name", parser.symbol_name()?);
    let signature = parser.signature(false)?;
    set(state, "function_type", Type::function(&signature.argument_types(), &signature.result_types()));
    signature.set_attributes(state);
    Ok(signature)
}

pub fn print_head(printer: &mut Printer<'_>, op: Op<'_>, name: &str, ty: Type) {
    printer.text(" ").symbol_name(name).signature(op, ty.inputs(), false, ty.results());
}

/// A block, and the operands that it gets with their types.
pub type Target = (BlockId, Vec<OperandUse>, Vec<Type>);

/// Reads `: ^block` or `: ^block(%a, %b : types)`.
pub fn target(parser: &mut Parser<'_>) -> ParseResult<Target> {
    let block = after(parser, ":", Parser::successor)?;
    if !parser.eat("(") {
        return Ok((block, Vec::new(), Vec::new()));
    }
    let (at, operands, types) = (parser.position(), parser.operands()?, after(parser, ":", Parser::types)?);
    if operands.len() != types.len() {
        let (operands, types) = (operands.len(), types.len());
        let message = format!("number of operands and types do not match: got {operands} operands and {types} types");
        return Err(parser.error(at, message));
    }
    parser.expect(")").map(|()| (block, operands.to_vec(), types.to_vec()))
}

/// Reads a case's value, which must fit the selector's width as a signed or an unsigned number.
pub fn literal(parser: &mut Parser<'_>, selector: Type) -> ParseResult<Attribute> {
    let (at, value) = (parser.position(), parser.integer::<i128>()?);
    let width = selector.integer_width().unwrap_or(64).clamp(1, 64);
    if !(-1 << (width - 1)..1 << width).contains(&value) {
        return Err(parser.error(at, format_args!("case value {value} does not fit in '{selector}'")));
    }
    Ok(Attribute::integer(selector, value))
}

/// Reads any `control(Flag|Flag)`, and then results and a region.
pub fn structured<E>(parser: &mut Parser<'_>, state: &mut OpState, name: &str) -> ParseResult
where
    E: Enum + Default + IntoAttribute + std::ops::BitOr<Output = E>,
{
    let flags = |parser: &mut Parser<'_>| {
        let mut flags = E::default();
        loop {
            flags = flags | bare_case(parser, name)?;
            if !parser.eat("|") {
                return Ok(flags);
            }
        }
    };
    set(
        state,
        name,
        optional_after(parser, "control", |parser| between(parser, PARENTHESES, flags))?.unwrap_or_default(),
    );
    results_and_region(parser, state)
}

/// Reads `-> types attributes {...} {...}`, of which only the region is required.
pub fn results_and_region(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    state.result_types.extend(optional_after(parser, "->", Parser::types)?.into_iter().flatten());
    parser.attributes_with_keyword(state)?;
    state.regions.push(parser.region(&[])?);
    Ok(())
}

pub fn print_structured(printer: &mut Printer<'_>, op: Op<'_>, name: &str, flags: impl Enum) {
    if flags.bits() != 0 {
        printer.text(" control(").case(flags).text(")");
    }
    print_results_and_region(printer, op, &[name]);
}

pub fn print_results_and_region(printer: &mut Printer<'_>, op: Op<'_>, shown: &[&str]) {
    if !op.results().is_empty() {
        printer.text(" -> ").types(op.results().types());
    }
    printer.attributes_with_keyword(op, shown).text(" ").region(op.region(0));
}

/// Reads `wraps` and an op, and makes the region that yields its result.
pub fn wrapped(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    let (region, block) = (parser.ir().create_region(), parser.ir().create_block());
    parser.ir().append_block(region, block);
    state.regions.push(region);
    after(parser, "wraps", |parser| parser.wrapped_op(block))?;
    let (ir, mut exit) = (parser.ir(), OpState::new(YieldOp::def()));
    if let Some(result) = ir.block(block).first().and_then(|wrapped| wrapped.results().first()) {
        state.result_types.push(result.ty());
        exit.operands.push(result.id());
    }
    let exit = ir.create_op(&exit);
    ir.insert(exit, Position::End(block));
    parser.attributes(state)
}

/// The op inside, if [`wrapped`] would make all the rest from it.
pub fn wrapped_op(op: SpecConstantOperationOp<'_>) -> Option<Op<'_>> {
    let wrapped = op.children().next()?;
    let (exit, result) = (wrapped.next()?, wrapped.results().first()?);
    let is_implied = exit.operands().first() == Some(result) && exit.discardable_attributes().is_empty();
    (is_implied && result.ty() == op.result().ty() && op.body().arguments().is_empty()).then_some(wrapped)
}

/// Reads `@name Logical GLSL450 requires #spirv.vce<...> attributes {...} {...}`.
pub fn module(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    if let Some(name) = parser.optional_symbol_name()? {
        set(state, "sym_name", name);
    }
    set(state, "addressing_model", bare_case::<AddressingModel>(parser, "addressing_model")?);
    set(state, "memory_model", bare_case::<MemoryModel>(parser, "memory_model")?);
    if parser.eat("requires") {
        set(state, "vce_triple", qualified::<VerCapExtAttr>(parser)?);
    }
    parser.attributes_with_keyword(state)?;
    let body = parser.region(&[])?;
    parser.complete_region(body, state.def);
    state.regions.push(body);
    Ok(())
}

pub fn print_module(printer: &mut Printer<'_>, op: ModuleOp<'_>) {
    if let Some(name) = op.sym_name() {
        printer.text(" ").symbol_name(name);
    }
    write!(printer, " {} {}", op.addressing_model(), op.memory_model());
    if let Some(triple) = op.vce_triple() {
        printer.text(" requires ").attribute(*triple);
    }
    printer.attributes_with_keyword(*op, &["sym_name", "addressing_model", "memory_model", "vce_triple"]);
    printer.text(" ").region(op.body());
}
