//! `llvm.alloca`, and the cases of `llvm.switch`.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, OpState, Type, Values};

use crate::AllocaOp;

/// `inalloca %count x element {attributes} : (count) -> pointer`
pub fn parse_alloca(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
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

pub fn print_alloca(printer: &mut Printer<'_>, op: AllocaOp<'_>) {
    printer.text(if op.inalloca() { " inalloca " } else { " " }).value(op.array_size()).text(" x ").ty(op.elem_type());
    let alignment = if op.alignment() == Some(0) { "alignment" } else { "" };
    printer.attributes(*op, &["elem_type", "inalloca", alignment]);
    printer.text(" : ").function_type([op.array_size().ty()], [op.res().ty()]);
}

/// The values, and for each its block, its operands and their types.
pub type Cases = (Option<Attribute>, Vec<BlockId>, Vec<Vec<OperandUse>>, Vec<Vec<Type>>);

/// `[1: ^a, 2: ^b(%x : type)]`
pub fn parse_cases(parser: &mut Parser<'_>, ty: Type) -> ParseResult<Cases> {
    let (mut blocks, mut operands, mut types) = (Vec::new(), Vec::new(), Vec::new());
    let values: Vec<_> = parser.list_within("[", "]", |parser| {
        let value = parser.integer::<i128>()?;
        parser.expect(":")?;
        blocks.push(parser.successor()?);
        let (operands, types) = (operands.push_mut(Vec::new()), types.push_mut(Vec::new()));
        if parser.eat("(") {
            operands.extend(parser.operands()?);
            parser.expect(":")?;
            types.extend(parser.types()?);
            parser.expect(")")?;
        }
        Ok(Attribute::integer(ty, value))
    })?;
    let has_values = ty.is_integer() && !values.is_empty();
    let values = has_values.then(|| Attribute::dense(Type::vector(&[values.len() as i64], ty), &values));
    Ok((values.flatten(), blocks, operands, types))
}

pub fn print_cases(
    printer: &mut Printer<'_>,
    values: Option<Attribute>,
    blocks: &[Block<'_>],
    operands: &[Values<'_>],
) {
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
