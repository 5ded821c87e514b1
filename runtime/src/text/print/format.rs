//! Printing an op by its `assemblyFormat`.

use super::faithful::{is_present, is_set};
use super::{Printer, RegionStyle};
use crate::defs::{Arity, Element, Format, Group, OpFlags, Storage, ValueDef};
use crate::{Attribute, AttributeKind, Op, Region, Values};

/// The regions or successors of one declared group, of which only the last can be variadic, or else all of them.
pub(super) fn group_of<T>(
    all: impl Iterator<Item = T>,
    index: Option<usize>,
    is_variadic: impl Fn(usize) -> bool,
) -> impl Iterator<Item = T> {
    all.skip(index.unwrap_or(0)).take(if index.is_none_or(is_variadic) { usize::MAX } else { 1 })
}

fn may_start_with_colon(elements: &[Element]) -> bool {
    for element in elements {
        match *element {
            Element::Literal(_, text) => return text == ":",
            Element::Optional { then, otherwise, .. }
                if may_start_with_colon(then) || may_start_with_colon(otherwise) =>
            {
                return true;
            }
            _ => {}
        }
    }
    false
}

impl Printer<'_> {
    pub(super) fn elements(&mut self, op: Op<'_>, format: &Format, elements: &[Element]) {
        let def = op.def();
        let shows = |index| !format.elided.contains(&index) && is_set(op, index);
        for (position, element) in elements.iter().enumerate() {
            let start = self.out.len();
            match *element {
                Element::Literal(spacing, text) => _ = self.space(spacing).text(text),
                Element::Whitespace(text) => _ = self.whitespace(text),
                Element::Operand(spacing, index) => {
                    self.space(spacing).value_lists(op, index.map_or(Group::Operands, Group::Operand), Self::values);
                }
                Element::Attribute { spacing, index, qualified, .. } => {
                    if let Some(value) = op.properties()[index] {
                        self.space(spacing).declared_attribute(&def.attributes[index].storage, qualified, value);
                        // A string that can have a type would take the colon for its own.
                        if matches!(def.attributes[index].storage, Storage::Other(_))
                            && matches!(value.kind(), AttributeKind::String { ty: None, .. })
                            && may_start_with_colon(&elements[position + 1..])
                        {
                            self.text(" : none");
                        }
                    }
                }
                Element::Flag(_) => {}
                Element::Region(spacing, index) => {
                    let regions = group_of(op.regions(), index, |index| def.regions[index].variadic);
                    self.space(spacing).list(regions, |printer, region| printer.declared_region(region));
                }
                Element::Successor(spacing, index) => {
                    let successors = group_of(op.successors(), index, |index| def.successors[index].variadic);
                    self.space(spacing).list(successors, Self::successor);
                }
                Element::Type { spacing, group, qualified } => match def.value_def(group) {
                    Some(ValueDef { arity: Arity::Single, type_def: Some(_), .. }) if !qualified => {
                        self.space(spacing).list(op.values(group).types(), Self::stripped_type);
                    }
                    _ => self.space(spacing).value_lists(op, group, |printer, values| printer.types(values.types())),
                },
                Element::FunctionalType(spacing, inputs, results) => {
                    self.space(spacing).function_type(op.values(inputs).types(), op.values(results).types());
                }
                Element::AttrDict { keyword, properties } => {
                    self.entries(
                        if keyword { " attributes " } else { " " },
                        op,
                        |index| properties && shows(index),
                        &[],
                    );
                }
                Element::PropDict => self.text(" ").properties("", op, shows),
                Element::Optional { anchors, inverted, then, otherwise } => {
                    let is_then = anchors.iter().any(|&anchor| is_present(op, anchor)) != inverted;
                    self.elements(op, format, if is_then { then } else { otherwise });
                }
                Element::Clauses(clauses) => {
                    for clause in
                        clauses.iter().filter(|clause| clause.anchors.iter().any(|&anchor| is_present(op, anchor)))
                    {
                        self.elements(op, format, clause.elements);
                    }
                }
                Element::Custom(spacing, _, print) => print(self.space(spacing), op),
            }
            // These hold other elements, or may have flushed the text.
            if !matches!(
                element,
                Element::Region(..) | Element::Optional { .. } | Element::Clauses(_) | Element::Custom(..)
            ) {
                self.keep_apart(start);
            }
        }
    }

    /// Writes a group's one list or, for a `VariadicOfVariadic`, each of its lists in parentheses.
    #[inline]
    fn value_lists(
        &mut self,
        op: Op<'_>,
        group: Group,
        print: impl for<'p> Fn(&'p mut Self, Values<'_>) -> &'p mut Self,
    ) {
        match (group, op.def().value_def(group)) {
            (Group::Operand(index), Some(ValueDef { arity: Arity::Nested(_), .. })) => {
                self.list(op.operand_lists(index), |printer, list| print(printer.text("("), list).text(")"))
            }
            _ => print(self, op.values(group)),
        };
    }

    fn declared_attribute(&mut self, storage: &Storage, qualified: bool, value: Attribute) {
        match *storage {
            Storage::Enum(def, _) => self.enum_value(def, value.cast().unwrap_or(0), true),
            Storage::SymbolName => self.stored(storage, value),
            _ if qualified => self.qualified(storage, value),
            _ => self.stored(storage, value),
        };
    }

    fn declared_region(&mut self, region: Region<'_>) -> &mut Self {
        self.region_with(
            region,
            RegionStyle { terminator: !self.is_terminator_implied(region), ..RegionStyle::of(region) },
        )
    }

    /// Whether reading would put the same terminator back, so that it can be left out.
    pub(super) fn is_terminator_implied(&self, region: Region<'_>) -> bool {
        let Some((op, last)) = region.parent().zip(region.entry().and_then(|entry| entry.last())) else { return false };
        let is_blank = |inner: Region<'_>| inner.blocks().all(|it| it.first().is_none() && it.arguments().is_empty());
        let blocks = usize::from(last.has(OpFlags::SINGLE_BLOCK));
        Some(last.name()) == op.def().implicit_terminator()
            && last.operands().is_empty()
            && last.results().is_empty()
            && last.regions().len() == last.def().regions.iter().filter(|inner| !inner.variadic).count()
            && last.regions().all(|inner| inner.blocks().len() == blocks && is_blank(inner))
            && (!self.options.debug_info || last.spot() == op.spot())
            && last.discardable_attributes().is_empty()
            && last.properties().iter().all(Option::is_none)
    }
}
