//! MLIR's cf dialect: branches between blocks.

opdef_runtime::include_dialect!("cf");

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, Op, Type, Values};

/// A block, the operands that it is passed, and their types.
type Target = (BlockId, Vec<OperandUse>, Vec<Type>);

/// `: ^block` or `: ^block(%a, %b : i1, i8)`
fn parse_target(parser: &mut Parser<'_>) -> ParseResult<Target> {
    parser.expect(":")?;
    let block = parser.successor()?;
    if !parser.eat("(") {
        return Ok((block, Vec::new(), Vec::new()));
    }
    let operands = parser.operands()?.to_vec();
    parser.expect(":")?;
    let types = parser.types()?.to_vec();
    parser.expect(")").map(|()| (block, operands, types))
}

impl Hooks for Dialect {
    fn parse_cases(
        parser: &mut Parser<'_>,
        flag_type: Type,
    ) -> ParseResult<(
        BlockId,
        Vec<OperandUse>,
        Vec<Type>,
        Option<Attribute>,
        Vec<BlockId>,
        Vec<Vec<OperandUse>>,
        Vec<Vec<Type>>,
    )> {
        parser.expect("default")?;
        let (block, operands, types) = parse_target(parser)?;
        let (mut values, mut cases) = (Vec::new(), (Vec::new(), Vec::new(), Vec::new()));
        while parser.eat(",") {
            values.push(Attribute::integer(flag_type, parser.integer::<i128>()?));
            cases.extend([parse_target(parser)?]);
        }
        let values =
            (!values.is_empty()).then(|| Attribute::dense(Type::vector(&[values.len() as i64], flag_type), &values));
        Ok((block, operands, types, values.flatten(), cases.0, cases.1, cases.2))
    }

    fn print_cases(
        printer: &mut Printer<'_>,
        _: Op<'_>,
        flag_type: Type,
        default: Block<'_>,
        default_operands: Values<'_>,
        _: &[Type],
        values: Option<Attribute>,
        blocks: Vec<Block<'_>>,
        operands: Vec<Values<'_>>,
        _: &[Vec<Type>],
    ) {
        printer.text("  default: ").successor_with_operands(default, default_operands);
        let Some(values) = values.and_then(Attribute::dense_values) else { return };
        // A splat has one value for all of its cases.
        for ((value, block), operands) in values.iter().cycle().zip(blocks).zip(operands) {
            let is_narrow = flag_type.integer_width() <= Some(64);
            let value = if is_narrow { value.as_uint().map(u128::cast_signed) } else { value.as_int() };
            printer.text(",").newline().text("  ").integer(value.unwrap_or_default()).text(": ");
            printer.successor_with_operands(block, operands);
        }
        printer.newline();
    }
}
