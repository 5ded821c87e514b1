//! `transfer_read` and `transfer_write`, which leave out what has a default or follows from their types.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{AffineMap, Attribute, List, Op, OpState, Type, ValueId};

use crate::{
    Dialect, TransferReadOp, TransferReadOpHooks, TransferWriteOp, TransferWriteOpHooks, default_map,
    is_ranked_storage, sizes, transfer_mask_type, transferred_rank,
};

const SEGMENTS: &str = "operandSegmentSizes";
const MAP: &str = "permutation_map";
const IN_BOUNDS: &str = "in_bounds";

/// What follows the indices, and any padding: `, %mask {attributes} : type, type`.
struct Tail {
    base: Type,
    vector: Type,
    mask: Option<ValueId>,
}

impl Tail {
    /// Also gives the op the attributes that the text leaves out.
    fn parse(parser: &mut Parser<'_>, is_read: bool, state: &mut OpState) -> ParseResult<Self> {
        let mask = parser.eat(",").then(|| parser.operand()).transpose()?;
        parser.attributes(state)?;
        let at = parser.position();
        parser.expect(":")?;
        let &[first, second] = &parser.types()?[..] else { return Err(parser.error(at, "requires two types")) };
        let (base, vector) = if is_read { (first, second) } else { (second, first) };
        let problem = match (is_ranked_storage(base), vector.is_vector()) {
            (true, true) => None,
            (is_storage, false) if is_storage || !is_read => Some("requires vector type"),
            _ => Some("requires memref or ranked tensor type"),
        };
        if let Some(problem) = problem {
            return Err(parser.error(at, problem));
        }
        let map = complete_attributes(state, base, vector).map_err(|problem| parser.error(at, problem))?;
        let mask = mask.map(|mask| resolve_mask(parser, mask, [base, vector], map, at)).transpose()?;
        Ok(Self { base, vector, mask })
    }
}

fn complete_attributes(state: &mut OpState, base: Type, vector: Type) -> Result<AffineMap, &'static str> {
    let given = |state: &OpState, name| state.properties[state.def.attribute_index(name)?];
    let map = match given(state, MAP) {
        Some(map) => map.cast().ok_or("expected an affine map as the permutation_map")?,
        None if base.rank() >= Some(transferred_rank(base, vector)) => default_map(base, vector),
        None => return Err("expected a custom permutation_map when rank(source) != rank(destination)"),
    };
    state.set_attribute(MAP, *map);
    if given(state, IN_BOUNDS).is_none() {
        state.set_attribute(IN_BOUNDS, Attribute::array(&vec![Attribute::bool(false); map.results().len()]));
    }
    Ok(map)
}

fn resolve_mask(
    parser: &mut Parser<'_>,
    mask: OperandUse,
    [base, vector]: [Type; 2],
    map: AffineMap,
    at: usize,
) -> ParseResult<ValueId> {
    if base.element_or_self().is_vector() {
        return Err(parser.error(mask.position(), "does not support masks with vector element type"));
    }
    if sizes(vector).len() != map.results().len() {
        return Err(parser.error(at, "expected the same rank for the vector and the results of the permutation map"));
    }
    parser.resolve(mask, transfer_mask_type(vector, map))
}

/// `%base[%indices]`
fn parse_place(parser: &mut Parser<'_>) -> ParseResult<(OperandUse, Vec<OperandUse>)> {
    Ok((parser.operand()?, parser.delimited(["[", "]"], "operand list", Parser::operand)?))
}

fn add_operands(
    parser: &mut Parser<'_>,
    groups: [(&[OperandUse], Type); 3],
    mask: Option<ValueId>,
    state: &mut OpState,
) -> ParseResult {
    let mut segments = Vec::new();
    for (operands, ty) in groups {
        segments.push(operands.len() as i64);
        for &operand in operands {
            state.operands.push(parser.resolve(operand, ty)?);
        }
    }
    segments.push(mask.is_some().into());
    state.operands.extend(mask);
    state.set_attribute(SEGMENTS, Attribute::dense_array(Type::I32, &segments));
    Ok(())
}

fn print_tail(printer: &mut Printer<'_>, op: Op<'_>, map: AffineMap, in_bounds: List<bool>, types: [Type; 2]) {
    let mask = op.operand_group(3);
    printer.text(if mask.is_empty() { "" } else { ", " }).values(mask);
    let mut elided = vec![SEGMENTS];
    elided.extend(map.is_minor_identity().then_some(MAP));
    elided.extend(in_bounds.iter().all(|is_in| !is_in).then_some(IN_BOUNDS));
    printer.attributes(op, &elided).text(" : ").types(types);
}

/// `%base[%indices], %padding, %mask : base, vector`
impl TransferReadOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (source, indices) = parse_place(parser)?;
        parser.expect(",")?;
        let padding = parser.operand()?;
        let Tail { base, vector, mask } = Tail::parse(parser, true, state)?;
        state.result_types.push(vector);
        add_operands(
            parser,
            [(&[source], base), (&indices, Type::INDEX), (&[padding], base.element_or_self())],
            mask,
            state,
        )
    }

    fn print(printer: &mut Printer<'_>, op: TransferReadOp<'_>) {
        printer.text(" ").value(op.base()).text("[").values(op.indices()).text("], ").value(op.padding());
        print_tail(printer, *op, op.permutation_map(), op.in_bounds(), [op.base().ty(), op.vector().ty()]);
    }
}

/// `%vector, %base[%indices], %mask : vector, base`
impl TransferWriteOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let value = parser.operand()?;
        parser.expect(",")?;
        let (target, indices) = parse_place(parser)?;
        let Tail { base, vector, mask } = Tail::parse(parser, false, state)?;
        state.result_types.extend(base.is_tensor().then_some(base));
        add_operands(parser, [(&[value], vector), (&[target], base), (&indices, Type::INDEX)], mask, state)
    }

    fn print(printer: &mut Printer<'_>, op: TransferWriteOp<'_>) {
        printer
            .text(" ")
            .value(op.value_to_store())
            .text(", ")
            .value(op.base())
            .text("[")
            .values(op.indices())
            .text("]");
        print_tail(printer, *op, op.permutation_map(), op.in_bounds(), [op.value_to_store().ty(), op.base().ty()]);
    }
}
