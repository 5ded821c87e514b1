//! Operand bundles: `["tag"(%a, %b : types), ...]`.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, List, Op, OpState, Type, Values};

use crate::{BundlesHooks, Dialect, ParsedBundles};

fn parse_bundle(parser: &mut Parser<'_>) -> ParseResult<(Attribute, Vec<OperandUse>, Vec<Type>)> {
    let tag = parser.optional_string()?.ok_or_else(|| parser.error_here("expect operand bundle tag"))?;
    let (mut operands, mut types) = (Vec::new(), Vec::new());
    parser.expect("(")?;
    if !parser.at(")") {
        operands.extend(parser.operands()?);
        parser.expect(":")?;
        types.extend(parser.types()?);
    }
    parser.expect(")").map(|()| (Attribute::string(&tag), operands, types))
}

pub fn parse_bundles(parser: &mut Parser<'_>) -> ParseResult<ParsedBundles> {
    let (tags, op_bundle_operands, op_bundle_operands_type): (Vec<_>, _, _) =
        if parser.at("[") { parser.list_within("[", "]", parse_bundle)? } else { Default::default() };
    let op_bundle_tags = (!tags.is_empty()).then_some(tags);
    Ok(ParsedBundles { op_bundle_operands, op_bundle_operands_type, op_bundle_tags })
}

/// Gives an op its bundles, after its other groups of operands, which have these sizes.
pub fn add_bundles(
    parser: &mut Parser<'_>,
    bundles: ParsedBundles,
    others: &[usize],
    state: &mut OpState,
) -> ParseResult {
    let at = parser.name_position();
    for (index, (operands, types)) in
        bundles.op_bundle_operands.iter().zip(&bundles.op_bundle_operands_type).enumerate()
    {
        let (expected, found) = (operands.len(), types.len());
        if expected != found {
            let what = format!("{expected} types for operand bundle operands for operand bundle #{index}");
            return Err(parser.error(at, format_args!("expected {what}, but actually got {found}")));
        }
        parser.resolve_all(operands, types, at, state)?;
    }
    if let Some(tags) = bundles.op_bundle_tags {
        state.set_attribute("op_bundle_tags", Attribute::array(&tags));
    }
    let sizes: Vec<_> = bundles.op_bundle_operands.iter().map(|operands| operands.len() as i64).collect();
    let segments: Vec<_> = others.iter().map(|&size| size as i64).chain([sizes.iter().sum()]).collect();
    state.set_attribute("op_bundle_sizes", Attribute::dense_array(Type::I32, &sizes));
    state.set_attribute("operandSegmentSizes", Attribute::dense_array(Type::I32, &segments));
    Ok(())
}

pub fn print_bundles(printer: &mut Printer<'_>, tags: Option<List<Attribute>>, operands: Vec<Values<'_>>) {
    let Some(tags) = tags.filter(|tags| !tags.is_empty()) else { return };
    printer.text(" [").list(tags.iter().zip(operands), |printer, (tag, operands)| {
        printer.attribute(tag).text("(");
        if !operands.is_empty() {
            printer.values(operands).text(" : ").types(operands.types());
        }
        printer.text(")")
    });
    printer.text("]");
}

impl BundlesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedBundles> {
        parse_bundles(parser)
    }

    fn print<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
        tags: Option<List<Attribute>>,
    ) {
        print_bundles(printer, tags, operands);
    }
}
