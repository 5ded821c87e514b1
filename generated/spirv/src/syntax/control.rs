//! The syntax of branches, switches, and the ops whose region yields their results.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, IntoAttribute, List, Op, OpState, OpView, Position, Type, Values};

use super::pieces::*;
use crate::*;

/// A block, and the operands that it gets with their types.
type Target = (BlockId, Vec<OperandUse>, Vec<Type>);

/// Reads `: ^block` or `: ^block(%a, %b : types)`.
fn target(parser: &mut Parser<'_>) -> ParseResult<Target> {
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
fn literal(parser: &mut Parser<'_>, selector: Type) -> ParseResult<Attribute> {
    let (at, value) = (parser.position(), parser.integer::<i128>()?);
    let width = selector.integer_width().unwrap_or(64).clamp(1, 64);
    if !(-1 << (width - 1)..1 << width).contains(&value) {
        return Err(parser.error(at, format_args!("case value {value} does not fit in '{selector}'")));
    }
    Ok(Attribute::integer(selector, value))
}

/// Reads any `control(Flag|Flag)`, and then results and a region.
fn structured<E>(parser: &mut Parser<'_>, state: &mut OpState, name: &str) -> ParseResult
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
fn results_and_region(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    state.result_types.extend(optional_after(parser, "->", Parser::types)?.into_iter().flatten());
    parser.attributes_with_keyword(state)?;
    state.regions.push(parser.region(&[])?);
    Ok(())
}

fn print_structured(printer: &mut Printer<'_>, op: Op<'_>, name: &str, flags: impl Enum) {
    if flags.bits() != 0 {
        printer.text(" control(").case(flags).text(")");
    }
    print_results_and_region(printer, op, &[name]);
}

fn print_results_and_region(printer: &mut Printer<'_>, op: Op<'_>, shown: &[&str]) {
    if !op.results().is_empty() {
        printer.text(" -> ").types(op.results().types());
    }
    printer.attributes_with_keyword(op, shown).text(" ").region(op.region(0));
}

/// Reads `wraps` and an op, and makes the region that yields its result.
fn wrapped(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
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
fn wrapped_op(op: SpecConstantOperationOp<'_>) -> Option<Op<'_>> {
    let wrapped = op.children().next()?;
    let (exit, result) = (wrapped.next()?, wrapped.results().first()?);
    let is_implied = exit.operands().first() == Some(result) && exit.discardable_attributes().is_empty();
    (is_implied && result.ty() == op.result().ty() && op.body().arguments().is_empty()).then_some(wrapped)
}

/// `wraps "spirv.Not"(%x) : (i8) -> i8`, or `-> i8 {...}` where that would lose something.
impl SpecConstantOperationOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if parser.at("->") { results_and_region(parser, state) } else { wrapped(parser, state) }
    }

    fn print(printer: &mut Printer<'_>, op: SpecConstantOperationOp<'_>) {
        match wrapped_op(op).filter(|_| !printer.shows_locations()) {
            Some(wrapped) => {
                printer.text(" wraps ").generic_op(wrapped);
                printer.attributes(*op, &[]);
            }
            None => print_results_and_region(printer, *op, &[]),
        }
    }
}

/// `[9, 1]`, or nothing.
impl WeightsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<Vec<u32>>> {
        let weights = |parser: &mut Parser<'_>| Ok(vec![word(parser)?, after(parser, ",", word)?]);
        parser.at("[").then(|| between(parser, SQUARES, weights)).transpose()
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, weights: Option<List<u32>>) {
        if let Some(weights) = weights {
            printer.text(" [").list(weights, |printer, weight| printer.integer(weight.cast_signed())).text("]");
        }
    }
}

/// `default: ^a, 4: ^b(%x : i32)`
impl SwitchCasesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, selector: Type) -> ParseResult<ParsedSwitchCases> {
        let (default_target, default_operands, default_operands_type) = after(parser, "default", target)?;
        let mut literals = Vec::new();
        let mut cases = Vec::new();
        while parser.eat(",") {
            literals.push(literal(parser, selector)?);
            cases.push(target(parser)?);
        }
        let literals = (!literals.is_empty())
            .then(|| Type::vector(&[literals.len() as i64], selector))
            .and_then(|ty| Attribute::dense(ty, &literals));
        let (targets, target_operands, target_operands_type) = cases.into_iter().collect();
        Ok(ParsedSwitchCases {
            default_target,
            default_operands,
            default_operands_type,
            literals,
            targets,
            target_operands,
            target_operands_type,
        })
    }

    fn print<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        _: Type,
        default: Block<'a>,
        default_operands: Values<'a>,
        _: &[Type],
        literals: Option<Attribute>,
        targets: Vec<Block<'a>>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
    ) {
        printer.text("  default: ").successor_with_operands(default, default_operands);
        let Some(literals) = literals.and_then(Attribute::dense_values) else { return };
        for ((literal, target), operands) in
            literals.into_iter().filter_map(Attribute::as_uint).zip(targets).zip(operands)
        {
            printer
                .text(",")
                .newline()
                .text("  ")
                .integer(literal)
                .text(": ")
                .successor_with_operands(target, operands);
        }
        printer.newline();
    }
}

impl SelectionOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        structured::<SelectionControl>(parser, state, "selection_control")
    }

    fn print(printer: &mut Printer<'_>, op: SelectionOp<'_>) {
        print_structured(printer, *op, "selection_control", op.selection_control());
    }
}

impl LoopOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        structured::<LoopControl>(parser, state, "loop_control")
    }

    fn print(printer: &mut Printer<'_>, op: LoopOp<'_>) {
        print_structured(printer, *op, "loop_control", op.loop_control());
    }
}
