//! The syntax that formats cannot give. The longer parts are in the modules below.

mod calls;
mod instructions;
mod symbols;
mod types;

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, IntoAttribute, List, Op, OpState, Type, Values};

use crate::constraints::LLVM_AnyVector;
use crate::{
    AllocaOp, CallOp, DYNAMIC_INDEX, Dialect, FCmpPredicate, FuncOp, GEPNoWrapFlags, GlobalOp, Hooks, ICmpPredicate,
    IntegerOverflowFlags, is_compatible, member_at, shuffled_type,
};

/// Reads the case of an enum that comes next, or else gives case 0, and stores it as a declared attribute.
fn parse_keyword<E: Enum + IntoAttribute>(parser: &mut Parser<'_>, name: &str, state: &mut OpState) {
    let case = E::from_bits(parser.optional_keyword_as(|word| E::def().parse(word)).unwrap_or(0));
    if let Some((index, case)) = state.def.attribute_index(name).zip(case) {
        state.properties[index] = Some(case.into_attribute(&state.def.attributes[index].storage));
    }
}

/// Writes a case and a space, unless it is case 0.
fn print_keyword<E: Enum>(printer: &mut Printer<'_>, case: E) {
    if case.bits() != 0 {
        printer.case(case).text(" ");
    }
}

fn parse_predicate<E: Enum>(parser: &mut Parser<'_>) -> ParseResult<E> {
    let at = parser.position();
    let text = parser.stored(&opdef_runtime::defs::Storage::String)?.as_str().unwrap_or_default();
    let message = format_args!("'{text}' is an incorrect value of the 'predicate' attribute");
    E::def().parse(text).and_then(E::from_bits).ok_or_else(|| parser.error(at, message))
}

impl Hooks for Dialect {
    fn parse_nested_type(parser: &mut Parser<'_>) -> ParseResult<Type> {
        types::parse_nested(parser)
    }

    fn print_nested_type(printer: &mut Printer<'_>, ty: Type) {
        types::print_nested(printer, ty);
    }

    fn parse_function_type(parser: &mut Parser<'_>) -> ParseResult<(Type, Vec<Type>, bool)> {
        types::parse_function(parser)
    }

    fn print_function_type(printer: &mut Printer<'_>, result: Type, params: List<Type>, var_arg: bool) {
        types::print_function(printer, result, params, var_arg);
    }

    fn parse_struct_type(parser: &mut Parser<'_>) -> ParseResult<types::StructParameters> {
        types::parse_struct(parser)
    }

    fn print_struct_type(
        printer: &mut Printer<'_>,
        members: List<Type>,
        packed: bool,
        name: Option<&'static str>,
        definition: Option<Attribute>,
    ) {
        types::print_struct(printer, members, packed, name.zip(definition));
    }

    fn parse_target_ext_type(parser: &mut Parser<'_>) -> ParseResult<(String, Vec<Type>, Vec<u32>)> {
        types::parse_extension(parser)
    }

    fn print_target_ext_type(printer: &mut Printer<'_>, name: &'static str, types: List<Type>, numbers: List<u32>) {
        types::print_extension(printer, name, types, numbers);
    }

    fn parse_constant_range_attr(parser: &mut Parser<'_>) -> ParseResult<(Attribute, Attribute)> {
        parser.expect("<")?;
        let (at, ty) = (parser.position(), parser.ty()?);
        let width = ty.integer_width().ok_or_else(|| parser.wrong_type(at, "builtin.integer", ty))?;
        let mut bound = || {
            parser.expect(",")?;
            Ok(Attribute::integer(Type::signless(width), parser.integer::<i128>()?))
        };
        let bounds = (bound()?, bound()?);
        parser.expect(">").map(|()| bounds)
    }

    fn print_constant_range_attr(printer: &mut Printer<'_>, lower: Attribute, upper: Attribute) {
        printer.text("<").types(lower.ty());
        for bound in [lower, upper] {
            printer.text(", ").integer(bound.as_int().unwrap_or_default());
        }
        printer.text(">");
    }

    fn parse_overflow(parser: &mut Parser<'_>) -> ParseResult<Option<IntegerOverflowFlags>> {
        parser.case().map(Some)
    }

    fn print_overflow(printer: &mut Printer<'_>, _: Op<'_>, flags: IntegerOverflowFlags) {
        printer.case(flags);
    }

    fn parse_no_wrap(parser: &mut Parser<'_>) -> ParseResult<Option<GEPNoWrapFlags>> {
        if parser.at("%") { Ok(None) } else { parser.case().map(Some) }
    }

    fn print_no_wrap(printer: &mut Printer<'_>, _: Op<'_>, flags: GEPNoWrapFlags) {
        printer.case(flags);
    }

    fn parse_i_cmp_predicate(parser: &mut Parser<'_>) -> ParseResult<ICmpPredicate> {
        parse_predicate(parser)
    }

    fn print_i_cmp_predicate(printer: &mut Printer<'_>, _: Op<'_>, predicate: ICmpPredicate) {
        printer.text("\"").case(predicate).text("\"");
    }

    fn parse_f_cmp_predicate(parser: &mut Parser<'_>) -> ParseResult<FCmpPredicate> {
        parse_predicate(parser)
    }

    fn print_f_cmp_predicate(printer: &mut Printer<'_>, _: Op<'_>, predicate: FCmpPredicate) {
        printer.text("\"").case(predicate).text("\"");
    }

    fn parse_compared_type(parser: &mut Parser<'_>) -> ParseResult<(Type, Type)> {
        let (at, ty) = (parser.position(), parser.ty()?);
        if !is_compatible(ty) {
            return Err(parser.error(at, "expected LLVM dialect-compatible type"));
        }
        Ok((ty, ty.with_element(Type::I1)))
    }

    fn print_compared_type(printer: &mut Printer<'_>, _: Op<'_>, ty: Type, _: Type) {
        printer.ty(ty);
    }

    fn parse_indices(parser: &mut Parser<'_>) -> ParseResult<(Vec<OperandUse>, Vec<i64>)> {
        let mut operands = Vec::new();
        let indices = parser.list(|parser| match parser.optional_integer::<i32>()? {
            Some(index) => Ok(i64::from(index)),
            None => parser.operand().map(|operand| operands.push(operand)).map(|()| DYNAMIC_INDEX),
        })?;
        Ok((operands, indices))
    }

    fn print_indices(printer: &mut Printer<'_>, _: Op<'_>, operands: Values<'_>, indices: &'static [i64]) {
        let mut operands = operands.iter();
        printer.list(indices, |printer, &index| match (index == DYNAMIC_INDEX).then(|| operands.next()).flatten() {
            Some(operand) => printer.value(operand),
            None => printer.integer(index),
        });
    }

    fn parse_shuffled_type(parser: &mut Parser<'_>, vector: Type, mask: Option<&'static [i64]>) -> ParseResult<Type> {
        let ty = shuffled_type(vector, mask.unwrap_or_default()).filter(|_| LLVM_AnyVector.accepts(vector));
        ty.ok_or_else(|| parser.error_here("expected an LLVM compatible vector type"))
    }

    fn print_shuffled_type(_: &mut Printer<'_>, _: Op<'_>, _: Type, _: Type, _: &'static [i64]) {}

    fn parse_member_type(
        parser: &mut Parser<'_>,
        container: Type,
        position: Option<&'static [i64]>,
    ) -> ParseResult<Type> {
        member_at(container, position.unwrap_or_default()).map_err(|problem| parser.error_here(problem))
    }

    fn print_member_type(_: &mut Printer<'_>, _: Op<'_>, _: Type, _: Type, _: &'static [i64]) {}

    fn parse_cases(
        parser: &mut Parser<'_>,
        ty: Type,
    ) -> ParseResult<(Option<Attribute>, Vec<BlockId>, Vec<Vec<OperandUse>>, Vec<Vec<Type>>)> {
        instructions::parse_cases(parser, ty)
    }

    fn print_cases<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        _: Type,
        values: Option<Attribute>,
        blocks: Vec<Block<'a>>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
    ) {
        instructions::print_cases(printer, values, &blocks, &operands);
    }

    fn parse_alloca_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        instructions::parse_alloca(parser, state)
    }

    fn print_alloca_op(printer: &mut Printer<'_>, op: AllocaOp<'_>) {
        instructions::print_alloca(printer, op);
    }

    fn parse_call_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        calls::parse(parser, state)
    }

    fn print_call_op(printer: &mut Printer<'_>, op: CallOp<'_>) {
        calls::print(printer, op);
    }

    fn parse_func_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        symbols::parse_function(parser, state)
    }

    fn print_func_op(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        symbols::print_function(printer, op);
    }

    fn parse_global_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        symbols::parse_global(parser, state)
    }

    fn print_global_op(printer: &mut Printer<'_>, op: GlobalOp<'_>) {
        symbols::print_global(printer, op);
    }
}
