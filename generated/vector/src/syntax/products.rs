//! `contract` and `outerproduct`.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, IntoAttribute, OpState, Type};

use crate::{
    CombiningKind, ContractionOp, ContractionOpHooks, Dialect, IteratorType, OuterProductOp, OuterProductOpHooks, axes,
    element_of, vector_of,
};

const ITERATORS: &str = "iterator_types";

/// Turns the strings that the syntax has for the kinds of the loops into cases of their enum.
fn convert_iterators(parser: &mut Parser<'_>, at: usize, state: &mut OpState) -> ParseResult {
    let index = state.def.attribute_index(ITERATORS).expect("a contraction declares it");
    let names = state.properties[index].and_then(Attribute::as_array);
    let names = names.ok_or_else(|| parser.error(at, format_args!("expected \"{ITERATORS}\" array attribute")))?;
    let mut kinds = Vec::new();
    for name in names {
        let name = name.as_str().map_or_else(|| name.to_string(), str::to_owned);
        let kind = IteratorType::def().parse(&name).and_then(IteratorType::from_bits);
        kinds.push(kind.ok_or_else(|| parser.error(at, format_args!("unexpected iterator_type ({name})")))?);
    }
    state.properties[index] = Some(kinds.into_attribute(&state.def.attributes[index].storage));
    Ok(())
}

/// `{indexing_maps = [...], iterator_types = ["parallel"]} %lhs, %rhs, %acc : type, type into type`
impl ContractionOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let at = parser.position();
        let traits = parser.attribute()?;
        if traits.as_dictionary().is_none() {
            return Err(parser.error(at, "invalid kind of attribute specified"));
        }
        let mut operands = vec![parser.operand()?];
        for _ in 0..2 {
            parser.expect(",")?;
            operands.push(parser.operand()?);
        }
        if parser.at(",") {
            return Err(parser.error(parser.name_position(), "expected zero or exactly 2 vector mask operands"));
        }
        parser.attributes(state)?;
        parser.expect(":")?;
        let mut types = parser.types()?.to_vec();
        parser.expect("into")?;
        state.result_types.push(parser.ty()?);
        types.extend(&state.result_types);
        parser.resolve_all(&operands, &types, at, state)?;
        parser.add_attributes(traits, state)?;
        convert_iterators(parser, at, state)
    }

    fn print(printer: &mut Printer<'_>, op: ContractionOp<'_>) {
        if op.acc().ty() != op.result().ty() {
            return printer.generic_instead(*op);
        }
        let names: Vec<_> = op.iterator_types().iter().map(|kind| Attribute::string(&kind.to_string())).collect();
        let declared = ["indexing_maps", ITERATORS, "kind"];
        let shown = |name| if name == ITERATORS { Some(Attribute::array(&names)) } else { op.attribute(name) };
        let traits: Vec<_> = declared.into_iter().filter_map(|name| Some((name, shown(name)?))).collect();
        printer.text(" ").dictionary(&traits).text(" ").values(op.operands()).attributes(*op, &declared);
        printer.text(" : ").types([op.lhs().ty(), op.rhs().ty()]).text(" into ").ty(op.result().ty());
    }
}

/// Operands of another rank than 1 are left for a rule to refuse.
fn product_type(lhs: Type, rhs: Type) -> Type {
    vector_of(axes(lhs).take(1).chain(axes(rhs).take(1)), element_of(lhs))
}

/// `%lhs, %rhs, %acc : type, type`
impl OuterProductOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let operands = parser.operands()?;
        parser.attributes(state)?;
        let lhs = parser.colon_type()?;
        parser.expect(",")?;
        let rhs = parser.ty()?;
        let at = parser.name_position();
        if operands.len() < 2 {
            return Err(parser.error(at, "expected at least 2 operands"));
        }
        if !lhs.is_vector() {
            return Err(parser.error(at, "expected vector type for operand #1"));
        }
        let result = product_type(lhs, rhs);
        state.result_types.push(result);
        parser.resolve_all(&operands, &[lhs, rhs, result][..operands.len().min(3)], at, state)
    }

    fn print(printer: &mut Printer<'_>, op: OuterProductOp<'_>) {
        let types = [op.lhs().ty(), op.rhs().ty()];
        if op.result().ty() != product_type(types[0], types[1]) {
            return printer.generic_instead(*op);
        }
        let elided: &[_] = if op.acc().is_none() && op.kind() == CombiningKind::Add { &["kind"] } else { &[] };
        printer.text(" ").values(op.operands()).attributes(*op, elided).text(" : ").types(types);
    }
}
