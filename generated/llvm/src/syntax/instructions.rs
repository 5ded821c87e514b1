//! The parts of instructions' syntax that formats cannot give.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, Op, OpState, Type, Values};

use crate::constraints::LLVM_AnyVector;
use crate::*;

fn print_cases(printer: &mut Printer<'_>, values: Option<Attribute>, blocks: &[Block<'_>], operands: &[Values<'_>]) {
    let values = values.and_then(Attribute::dense_values).unwrap_or_default();
    printer.text("[");
    for (index, ((value, &block), &operands)) in values.iter().cycle().zip(blocks).zip(operands).enumerate() {
        printer.text(if index == 0 { "" } else { "," }).newline().text("  ");
        match value.as_int() {
            Some(number) => printer.integer(number),
            None => printer.attribute_without_type(*value),
        };
        printer.text(": ").successor_with_operands(block, operands);
    }
    printer.newline().text("]");
}

/// `^block` or `^block(%a, %b : types)`
fn parse_jump(parser: &mut Parser<'_>) -> ParseResult<(BlockId, Vec<OperandUse>, Vec<Type>)> {
    let (block, mut operands, mut types) = (parser.successor()?, Vec::new(), Vec::new());
    if parser.eat("(") {
        operands.extend(parser.operands()?);
        parser.expect(":")?;
        types.extend(parser.types()?);
        parser.expect(")")?;
    }
    Ok((block, operands, types))
}

fn parse_predicate<E: Enum>(parser: &mut Parser<'_>) -> ParseResult<E> {
    let at = parser.position();
    let text = parser.stored(&opdef_runtime::defs::Storage::String)?.as_str().unwrap_or_default();
    let message = format_args!("'{text}' is an incorrect value of the 'predicate' attribute");
    E::def().parse(text).and_then(E::from_bits).ok_or_else(|| parser.error(at, message))
}

impl OverflowHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<IntegerOverflowFlags>> {
        parser.case().map(Some)
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, flags: IntegerOverflowFlags) {
        printer.case(flags);
    }
}

impl NoWrapHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<GEPNoWrapFlags>> {
        if parser.at("%") { Ok(None) } else { parser.case().map(Some) }
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, flags: GEPNoWrapFlags) {
        printer.case(flags);
    }
}

impl ICmpPredicateHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ICmpPredicate> {
        parse_predicate(parser)
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, predicate: ICmpPredicate) {
        printer.text("\"").case(predicate).text("\"");
    }
}

impl FCmpPredicateHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<FCmpPredicate> {
        parse_predicate(parser)
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, predicate: FCmpPredicate) {
        printer.text("\"").case(predicate).text("\"");
    }
}

impl ComparedTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Type, Type)> {
        let (at, ty) = (parser.position(), parser.ty()?);
        if !is_compatible(ty) {
            return Err(parser.error(at, "expected LLVM dialect-compatible type"));
        }
        Ok((ty, ty.with_element(Type::I1)))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, ty: Type, _: Type) {
        printer.ty(ty);
    }
}

impl IndicesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Vec<OperandUse>, Vec<i64>)> {
        let mut operands = Vec::new();
        let indices = parser.list(|parser| match parser.optional_integer::<i32>()? {
            Some(index) => Ok(i64::from(index)),
            None => parser.operand().map(|operand| operands.push(operand)).map(|()| DYNAMIC_INDEX),
        })?;
        Ok((operands, indices))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, operands: Values<'_>, indices: &'static [i64]) {
        let mut operands = operands.iter();
        printer.list(indices, |printer, &index| match (index == DYNAMIC_INDEX).then(|| operands.next()).flatten() {
            Some(operand) => printer.value(operand),
            None => printer.integer(index),
        });
    }
}

impl ShuffledTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, vector: Type, mask: Option<&'static [i64]>) -> ParseResult<Type> {
        let ty = shuffled_type(vector, mask.unwrap_or_default()).filter(|_| LLVM_AnyVector.accepts(vector));
        ty.ok_or_else(|| parser.error_here("expected an LLVM compatible vector type"))
    }

    fn print(_: &mut Printer<'_>, _: Op<'_>, _: Type, _: Type, _: &'static [i64]) {}
}

impl MemberTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, container: Type, position: Option<&'static [i64]>) -> ParseResult<Type> {
        member_at(container, position.unwrap_or_default()).map_err(|problem| parser.error_here(problem))
    }

    fn print(_: &mut Printer<'_>, _: Op<'_>, _: Type, _: Type, _: &'static [i64]) {}
}

/// `[1: ^a, 2: ^b(%x : type)]`
impl CasesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, ty: Type) -> ParseResult<ParsedCases> {
        let (values, (blocks, operands, types)): (Vec<_>, _) = parser.list_within("[", "]", |parser| {
            let value = parser.integer::<i128>()?;
            parser.expect(":")?;
            Ok((Attribute::integer(ty, value), parse_jump(parser)?))
        })?;
        let has_values = ty.is_integer() && !values.is_empty();
        let values = has_values.then(|| Attribute::dense(Type::vector(&[values.len() as i64], ty), &values));
        Ok(ParsedCases {
            case_values: values.flatten(),
            case_destinations: blocks,
            case_operands: operands,
            case_operands_type: types,
        })
    }

    fn print<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        _: Type,
        values: Option<Attribute>,
        blocks: Vec<Block<'a>>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
    ) {
        print_cases(printer, values, &blocks, &operands);
    }
}

/// `[^a, ^b(%x : type)]`
impl DestinationsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedDestinations> {
        let (destinations, succ_operands, succ_operands_type) = parser.list_within("[", "]", parse_jump)?;
        Ok(ParsedDestinations { destinations, succ_operands, succ_operands_type })
    }

    fn print<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        blocks: Vec<Block<'a>>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
    ) {
        printer.text("[");
        for (index, (&block, operands)) in blocks.iter().zip(operands).enumerate() {
            printer.text(if index == 0 { "" } else { "," }).newline().successor_with_operands(block, operands);
        }
        if !blocks.is_empty() {
            printer.newline();
        }
        printer.text("]");
    }
}

/// `cleanup (catch %a : type) (filter %b : type) {attributes} : type`
impl LandingpadOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if parser.eat("cleanup") {
            state.set_attribute("cleanup", Attribute::unit());
        }
        while parser.eat("(") {
            if !parser.eat("filter") {
                parser.expect("catch")?;
            }
            let (clause, ty) = (parser.operand()?, parser.colon_type()?);
            state.operands.push(parser.resolve(clause, ty)?);
            parser.expect(")")?;
        }
        parser.attributes(state)?;
        parser.colon_type().map(|ty| state.result_types.push(ty))
    }

    fn print(printer: &mut Printer<'_>, op: LandingpadOp<'_>) {
        printer.text(if op.cleanup() { " cleanup" } else { "" });
        for clause in op.clauses().iter() {
            printer.text(if clause.ty().is::<ArrayType>() { " (filter " } else { " (catch " });
            printer.value(clause).text(" : ").ty(clause.ty()).text(")");
        }
        printer.attributes(*op, &["cleanup"]).text(" : ").ty(op.res().ty());
    }
}

/// `inalloca %count x element {attributes} : (count) -> pointer`
impl AllocaOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if parser.eat("inalloca") {
            state.set_attribute("inalloca", Attribute::unit());
        }
        let count = parser.operand()?;
        parser.expect("x")?;
        state.set_attribute("elem_type", parser.ty()?.into());
        parser.attributes(state)?;
        parser.expect(":")?;
        let (at, signature) = (parser.position(), parser.ty()?);
        if let Some(index) = state.def.attribute_index("alignment") {
            // An alignment of zero is the same as none.
            state.properties[index].take_if(|alignment| alignment.as_int() == Some(0));
            if state.properties[index].is_some_and(|alignment| !alignment.is_integer()) {
                return Err(parser.error(parser.name_position(), "expected integer alignment"));
            }
        }
        let (&[count_type], &[pointer]) = (signature.inputs(), signature.results()) else {
            return Err(parser.error(at, "expected trailing function type with one argument and one result"));
        };
        state.operands.push(parser.resolve(count, count_type)?);
        state.result_types.push(pointer);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: AllocaOp<'_>) {
        printer
            .text(if op.inalloca() { " inalloca " } else { " " })
            .value(op.array_size())
            .text(" x ")
            .ty(op.elem_type());
        let alignment = if op.alignment() == Some(0) { "alignment" } else { "" };
        printer.attributes(*op, &["elem_type", "inalloca", alignment]);
        printer.text(" : ").function_type([op.array_size().ty()], [op.res().ty()]);
    }
}
