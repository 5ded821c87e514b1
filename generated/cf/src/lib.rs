//! MLIR's cf dialect: branches between blocks.

#![forbid(unsafe_code)]

mod simplify;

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

impl CasesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, flag_type: Type) -> ParseResult<ParsedCases> {
        parser.expect("default")?;
        let (default_destination, default_operands, default_operands_type) = parse_target(parser)?;
        let mut values = Vec::new();
        let mut cases = Vec::new();
        while parser.eat(",") {
            values.push(Attribute::integer(flag_type, parser.integer::<i128>()?));
            cases.push(parse_target(parser)?);
        }
        let case_values = (!values.is_empty())
            .then(|| Type::vector(&[values.len() as i64], flag_type))
            .and_then(|ty| Attribute::dense(ty, &values));
        let (case_destinations, case_operands, case_operands_type) = cases.into_iter().collect();
        Ok(ParsedCases {
            default_destination,
            default_operands,
            default_operands_type,
            case_values,
            case_destinations,
            case_operands,
            case_operands_type,
        })
    }

    fn print(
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
