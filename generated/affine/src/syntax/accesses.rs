//! Ops that name an element as `%memref[%i + 1]`.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{AffineMap, Attribute, Op, OpState, Type, Value, Values};

use super::{add_indices, parse_attribute, reads_back};
use crate::{AccessHooks, DMA_START, DMA_WAIT, Dialect, DmaHooks, PrefetchOp, PrefetchOpHooks, Transfer, split};

/// `%memref[expressions]`, whose type comes later.
struct Element {
    memref: OperandUse,
    indices: Vec<OperandUse>,
}

impl Element {
    /// Reads one, and sets the attribute called `map`.
    fn parse(parser: &mut Parser<'_>, map: &str, state: &mut OpState) -> ParseResult<Self> {
        let memref = parser.operand()?;
        let (value, indices) = parser.affine_map_of_operands("[", "]")?;
        state.set_attribute(map, *value);
        Ok(Self { memref, indices })
    }

    fn resolve(&self, parser: &mut Parser<'_>, ty: Type, state: &mut OpState) -> ParseResult {
        state.operands.push(parser.resolve(self.memref, ty)?);
        add_indices(parser, &self.indices, state)
    }
}

fn print_element(printer: &mut Printer<'_>, memref: Value<'_>, map: AffineMap, indices: Values<'_>) {
    printer.value(memref).text("[").affine_exprs_of(map.results(), map.dimensions(), indices).text("]");
}

/// `: memref<...>`
fn parse_memref_type(parser: &mut Parser<'_>) -> ParseResult<Type> {
    let at = parser.position();
    let ty = parser.colon_type()?;
    if ty.is_memref() && ty.rank().is_some() { Ok(ty) } else { Err(parser.wrong_type(at, "builtin.memref", ty)) }
}

/// `%value, %memref[...] : type, vector`. Only a store has the value, and only an op on vectors the second type.
impl AccessHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let mut stored = None;
        if state.def.name.ends_with("store") {
            stored = Some(parser.operand()?);
            parser.expect(",")?;
        }
        let element = Element::parse(parser, "map", state)?;
        parser.attributes(state)?;
        let memref = parse_memref_type(parser)?;
        let mut ty = memref.element_or_self();
        if state.def.name.starts_with("affine.vector") {
            parser.expect(",")?;
            let at = parser.position();
            ty = parser.ty()?;
            if !ty.is_vector() {
                return Err(parser.wrong_type(at, "builtin.vector", ty));
            }
        }
        match stored {
            Some(value) => state.operands.push(parser.resolve(value, ty)?),
            None => state.result_types.push(ty),
        }
        element.resolve(parser, memref, state)
    }

    fn print(printer: &mut Printer<'_>, op: Op<'_>) {
        let (stored, rest) = split(op.operands(), usize::from(op.results().is_empty()));
        let indices = split(rest, 1).1;
        let map = op.attribute("map").and_then(Attribute::cast).filter(|&map| reads_back(map, indices));
        let Some((memref, map)) = rest.first().zip(map) else { return printer.generic_instead(op) };
        printer.text(" ").values(stored).text(if stored.is_empty() { "" } else { ", " });
        print_element(printer, memref, map, indices);
        printer.attributes(op, &["map"]).text(" : ").ty(memref.ty());
        if op.name().starts_with("affine.vector") {
            printer.text(", ").types(stored.types().chain(op.results().types()));
        }
    }
}

/// `%memref[...], read, locality<3>, data : type`
impl PrefetchOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let element = Element::parse(parser, "map", state)?;
        parser.expect(",")?;
        let direction = parser.keyword()?;
        [",", "locality", "<"].into_iter().try_for_each(|token| parser.expect(token))?;
        state.set_attribute("localityHint", parse_attribute(parser, Some(Type::I32))?);
        [">", ","].into_iter().try_for_each(|token| parser.expect(token))?;
        let cache = parser.keyword()?;
        for (name, word, noun, choices, chosen) in [
            ("isWrite", direction, "rw specifier", ["read", "write"], "write"),
            ("isDataCache", cache, "cache type", ["data", "instr"], "data"),
        ] {
            if !choices.contains(&word) {
                let message = format!("{noun} has to be '{}' or '{}'", choices[0], choices[1]);
                return Err(parser.error(parser.name_position(), message));
            }
            state.set_attribute(name, Attribute::bool(word == chosen));
        }
        parser.attributes(state)?;
        let ty = parse_memref_type(parser)?;
        element.resolve(parser, ty, state)
    }

    fn print(printer: &mut Printer<'_>, op: PrefetchOp<'_>) {
        if !reads_back(op.map(), op.indices()) {
            return printer.generic_instead(*op);
        }
        print_element(printer.text(" "), op.memref(), op.map(), op.indices());
        printer.text(if op.is_write() { ", write" } else { ", read" }).text(", locality<").integer(op.locality_hint());
        printer.text(if op.is_data_cache() { ">, data" } else { ">, instr" });
        printer.attributes(*op, &["map", "isWrite", "localityHint", "isDataCache"]).text(" : ").ty(op.memref().ty());
    }
}

fn maps_of(name: &str) -> &'static [&'static str] {
    if name == "affine.dma_wait" { DMA_WAIT } else { DMA_START }
}

/// `%source[...], %destination[...], %tag[...], %count, %stride, %each : types`. A wait has only the tag and the count.
impl DmaHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let maps = maps_of(state.def.name);
        let mut elements = Vec::new();
        for map in maps {
            elements.push(Element::parse(parser, map, state)?);
            parser.expect(",")?;
        }
        let at = parser.name_position();
        let is_wait = maps == DMA_WAIT;
        let mut others = vec![parser.operand()?];
        if !is_wait && parser.eat(",") {
            others.extend(parser.operands()?);
        }
        if !matches!(others.len(), 1 | 3) {
            return Err(parser.error(at, "expected two stride related operands"));
        }
        parser.expect(":")?;
        let types = if is_wait { vec![parser.ty()?] } else { parser.types()?.to_vec() };
        if types.len() != elements.len() {
            return Err(parser.error(at, "expected three types"));
        }
        for (element, &ty) in elements.iter().zip(&types) {
            element.resolve(parser, ty, state)?;
        }
        if is_wait && !types[0].is_memref() {
            return Err(parser.error(at, "expected tag to be of memref type"));
        }
        add_indices(parser, &others, state)
    }

    fn print(printer: &mut Printer<'_>, op: Op<'_>) {
        let maps = maps_of(op.name());
        let is_expressible = |transfer: &Transfer<'_>| {
            op.discardable_attributes().len() == maps.len()
                && transfer.others.types().all(Type::is_index)
                && transfer.accesses.iter().all(|access| reads_back(access.map, access.indices))
        };
        let Some(transfer) = Transfer::of(op, maps).filter(is_expressible) else { return printer.generic_instead(op) };
        for access in &transfer.accesses {
            print_element(printer.text(" "), access.memref, access.map, access.indices);
            printer.text(",");
        }
        printer.text(" ").values(transfer.others).text(" : ");
        printer.types(transfer.accesses.iter().map(|access| access.memref.ty()));
    }
}
