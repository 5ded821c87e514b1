//! Whether an op's format can say all that the op holds. If not, the op is printed in generic form.

use super::format::group_of;
use crate::Op;
use crate::defs::{Anchor, Arity, Element, Format, Group, Inference, OpFlags, TraitCheck, TypeSource};
use crate::ir::Types;

/// Whether a declared attribute is set, and not to its default.
pub(super) fn is_set(op: Op<'_>, index: usize) -> bool {
    let value = op.properties()[index];
    value.is_some() && value != op.def().attributes[index].default.map(|default| **default)
}

fn arity(op: Op<'_>, group: Group) -> Arity {
    op.def().value_def(group).map_or(Arity::Variadic, |value| value.arity)
}

pub(super) fn is_present(op: Op<'_>, anchor: Anchor) -> bool {
    match anchor {
        Anchor::Values(group @ Group::Operand(index)) if matches!(arity(op, group), Arity::Nested(_)) => {
            op.operand_lists(index).next().is_some()
        }
        Anchor::Values(group) => !op.values(group).is_empty(),
        Anchor::Attribute(index) => is_set(op, index),
        Anchor::Region(index) => {
            op.regions().nth(index).is_some_and(|region| op.def().regions[index].variadic || !region.is_empty())
        }
        Anchor::Successor(index) => op.successors().len() > index,
    }
}

#[inline]
pub(super) fn is_faithful(op: Op<'_>, format: &Format) -> bool {
    let is_simple =
        |element: &Element| matches!(element, Element::Literal(..) | Element::Operand(..) | Element::AttrDict { .. });
    format.elements.iter().all(|element| is_simple(element) || reads_back(op, element, false))
        && (format.inferred.is_empty() || !has_types_that_are_only_compatible(op))
        && format.inferred.iter().all(|inference| gives_back_types(op, inference))
}

/// `SameOperandsAndResultType` admits `tensor<?xi8>` beside `tensor<4xi8>`, but a format takes one type for both.
#[inline]
fn has_types_that_are_only_compatible(op: Op<'_>) -> bool {
    let def = op.def();
    let mut types = op.results().types().chain(op.operands().types());
    def.checks.iter().chain(def.structural_checks).any(|check| matches!(check, TraitCheck::SameOperandsAndResultType))
        && types.next().is_some_and(|first| types.any(|ty| ty != first))
}

/// A type cannot be inferred from a group that is empty, nor the number of results from a group of another length.
#[inline]
fn gives_back_types(op: Op<'_>, inference: &Inference) -> bool {
    match inference.source {
        TypeSource::Fixed(_) => return true,
        TypeSource::Value(source, _) if arity(op, source) == Arity::Single => return true,
        _ => {}
    }
    let actual = op.values(inference.target);
    let count = matches!(inference.target, Group::Operand(_)).then_some(actual.len());
    let mut types = Types::new();
    inference.derive(op.def(), |group| op.values(group).types(), op.properties(), count, &mut types)
        && actual.types().eq(types)
}

/// Whether an element that is printed gives back what it holds. One that opens a group must also leave a mark.
fn reads_back(op: Op<'_>, element: &Element, opens_group: bool) -> bool {
    let def = op.def();
    let any_present = |anchors: &[Anchor]| anchors.iter().any(|&anchor| is_present(op, anchor));
    let all_read_back = |elements: &[Element], is_group: bool| {
        let visible = elements.iter().filter(|element| !matches!(element, Element::Whitespace(_)));
        visible.enumerate().all(|(position, element)| reads_back(op, element, is_group && position == 0))
    };
    let hold_nothing = |elements: &[Element]| elements.iter().all(|element| !holds_something(op, element));
    match *element {
        Element::Optional { anchors, inverted, then, otherwise } => match any_present(anchors) != inverted {
            true => all_read_back(then, true) && hold_nothing(otherwise),
            false => all_read_back(otherwise, false) && hold_nothing(then),
        },
        Element::Clauses(clauses) => clauses.iter().all(|clause| match any_present(clause.anchors) {
            true => all_read_back(clause.elements, false),
            false => hold_nothing(clause.elements),
        }),
        Element::Attribute { index, required, .. } => match op.properties()[index] {
            Some(value) => !def.attributes[index].storage.hides_type_of(value),
            None => !required && !opens_group,
        },
        // Only their types say how many results there are, so the reader expects at least one.
        Element::Type { group: group @ (Group::Result(_) | Group::Results), .. }
            if arity(op, group) == Arity::Variadic =>
        {
            !op.values(group).is_empty()
        }
        Element::Region(_, index) => {
            let mut regions = group_of(op.regions(), index, |index| def.regions[index].variadic).peekable();
            // The reader would give an empty region its one block.
            (regions.peek().is_some() || !opens_group)
                && (!op.has(OpFlags::SINGLE_BLOCK) || regions.all(|it| !it.is_empty()))
        }
        Element::Operand(..) | Element::Type { .. } | Element::Successor(..) => {
            !opens_group || holds_something(op, element)
        }
        _ => true,
    }
}

/// Whether leaving an element out would lose anything. What hooks hold is not known.
fn holds_something(op: Op<'_>, element: &Element) -> bool {
    let any = |elements: &[Element]| elements.iter().any(|element| holds_something(op, element));
    let has_values = |group| is_present(op, Anchor::Values(group));
    match *element {
        Element::Optional { then, otherwise, .. } => any(then) || any(otherwise),
        Element::Clauses(clauses) => clauses.iter().any(|clause| any(clause.elements)),
        Element::Attribute { index, .. } | Element::Flag(index) => is_set(op, index),
        Element::Operand(_, index) => has_values(index.map_or(Group::Operands, Group::Operand)),
        Element::Type { group, .. } => has_values(group),
        Element::FunctionalType(_, inputs, results) => has_values(inputs) || has_values(results),
        Element::Region(_, Some(index)) => is_present(op, Anchor::Region(index)),
        Element::Region(_, None) => (0..op.def().regions.len()).any(|index| is_present(op, Anchor::Region(index))),
        Element::Successor(_, index) => is_present(op, Anchor::Successor(index.unwrap_or(0))),
        _ => false,
    }
}
