//! The syntax of some ops that compute values.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, List, Op, OpState, Type};

use super::pieces::*;
use crate::*;

/// `!spirv.struct<(i32, i32)>`, whose first member is also the type of both operands.
impl PairTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedPairType> {
        let (at, ty) = (parser.position(), parser.ty()?);
        let pair = ty.pair().filter(|_| ty.is::<StructType>());
        let (half, _) = pair.ok_or_else(|| parser.error(at, "expected spirv.struct type with two members"))?;
        Ok(ParsedPairType { result_type: ty, operand1_type: half, operand2_type: half })
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, pair: Type, _: Type, _: Type) {
        printer.ty(pair);
    }
}

/// `%x, %y, %z : f32`, or `(%x, %y, %z) : (types) -> type`
impl TernaryHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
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

    fn print(printer: &mut Printer<'_>, op: Op<'_>) {
        let (operands, results) = (op.operands(), op.results().types());
        if opdef_runtime::support::all_equal(operands.types().chain(results.clone())) {
            printer.text(" ").values(operands).attributes(op, &[]).text(" : ").types(results);
        } else {
            printer.text("(").values(operands).text(")").attributes(op, &[]);
            printer.text(" : (").types(operands.types()).text(") -> ").types(results);
        }
    }
}

/// `%whole[0 : i32] : type`
impl CompositeExtractOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (whole, at, indices) = (parser.operand()?, parser.position(), parser.attribute()?);
        set(state, "indices", indices);
        parser.attributes(state)?;
        let ty = parser.colon_type()?;
        state.operands.push(parser.resolve(whole, ty)?);
        state.result_types.push(member_at(ty, indices).map_err(|error| parser.error(at, error))?);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: CompositeExtractOp<'_>) {
        print_indexed(printer, *op).ty(op.composite().ty());
    }
}

/// `%part, %whole[0 : i32] : type into type`
impl CompositeInsertOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (at, operands) = (parser.position(), two_operands(parser)?);
        set(state, "indices", parser.attribute()?);
        parser.attributes(state)?;
        let (part, whole) = (parser.colon_type()?, after(parser, "into", Parser::ty)?);
        state.result_types.push(whole);
        parser.resolve_all(&operands, &[part, whole], at, state)
    }

    fn print(printer: &mut Printer<'_>, op: CompositeInsertOp<'_>) {
        print_indexed(printer, *op).ty(op.object().ty()).text(" into ").ty(op.composite().ty());
    }
}

/// `1 : i32`, or a value and then `: type` where the value's own type is not the result's.
impl ConstantHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Attribute, Type)> {
        let value = parser.attribute()?;
        let own = value.ty().filter(|&ty| ty != Type::NONE && !ty.is_tensor() && !(ty.is_shaped() && parser.at(":")));
        Ok((value, own.map_or_else(|| parser.colon_type(), Ok)?))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, value: Attribute, ty: Type) {
        printer.attribute(value);
        if ty.is::<ArrayType>() {
            printer.text(" : ").ty(ty);
        }
    }
}

/// `@name spec_id(3) = 64 : i32`
impl SpecConstantOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        set(state, "sym_name", parser.symbol_name()?);
        if parser.eat("spec_id") {
            let integer = |id: Attribute| id.is_integer().then_some(id);
            set(state, "spec_id", between(parser, PARENTHESES, |parser| attribute_as(parser, None, integer))?);
        }
        set(state, "default_value", after(parser, "=", Parser::attribute)?);
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: SpecConstantOp<'_>) {
        printer.text(" ").symbol_name(op.sym_name());
        let id = op.attribute("spec_id").and_then(Attribute::as_int);
        if let Some(id) = id {
            write!(printer, " spec_id({id})");
        }
        let shown = ["sym_name", "default_value", if id.is_some() { "spec_id" } else { "" }];
        printer.text(" = ").attribute(op.default_value()).attributes(*op, &shown);
    }
}

/// `@a, @b`
impl SymbolsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Vec<Attribute>> {
        parser.list(symbol)
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, symbols: List<Attribute>) {
        printer.list(symbols, |printer, symbol| printer.attribute(symbol));
    }
}

/// `["Bias|Offset"]`
impl ImageOperandsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ImageOperands> {
        between(parser, SQUARES, |parser| quoted_case(parser, "image_operands"))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, flags: ImageOperands) {
        printer.text("[\"").case(flags).text("\"]");
    }
}

impl OptionalImageOperandsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<ImageOperands>> {
        parser.at("[").then(|| <Self as ImageOperandsHooks>::parse(parser)).transpose()
    }

    fn print(printer: &mut Printer<'_>, op: Op<'_>, flags: Option<ImageOperands>) {
        flags.into_iter().for_each(|flags| <Self as ImageOperandsHooks>::print(printer, op, flags));
    }
}
