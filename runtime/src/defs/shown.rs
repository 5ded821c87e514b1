//! Which parts of the format of a type or an attribute its parameters select. Unlike an op, these have no generic form
//! to fall back on, so parameters that the format cannot show are refused.

use super::{ParameterElement, Parameters, ParametricDef, Storage};
use crate::{Attribute, Type};

impl ParametricDef {
    /// Whether a parameter has a value, and not its default.
    pub(crate) fn is_set(&self, index: usize, values: &Parameters) -> bool {
        values[index].is_some() && values[index] != self.parameters[index].absent_value()
    }

    /// The first parameter in some elements that is set. What hooks show is not known.
    fn first_set(&self, elements: &[ParameterElement], values: &Parameters) -> Option<usize> {
        let is_set = |index: &usize| self.is_set(*index, values);
        elements.iter().find_map(|element| match *element {
            ParameterElement::Parameter { index, .. } => Some(index).filter(is_set),
            ParameterElement::List(_, indices) => indices.iter().copied().find(is_set),
            ParameterElement::Struct(_, fields) => fields.iter().map(|field| field.0).find(is_set),
            ParameterElement::Optional { then, otherwise, .. } => {
                self.first_set(then, values).or_else(|| self.first_set(otherwise, values))
            }
            _ => None,
        })
    }

    /// Whether an optional group shows the branch that has its anchors. It does if anything in that branch is set.
    pub(crate) fn shows_anchors(&self, anchors: &[usize], branch: &[ParameterElement], values: &Parameters) -> bool {
        anchors.iter().any(|&index| self.is_set(index, values)) || self.first_set(branch, values).is_some()
    }

    fn is_empty_list(&self, index: usize, values: &Parameters) -> bool {
        self.parameters[index].bare && values[index].and_then(Attribute::as_array).is_some_and(<[_]>::is_empty)
    }

    /// A parameter whose value would be lost in the text of some elements. `anchor` is shown even if it is the default.
    pub(super) fn lost_parameter(
        &self,
        elements: &[ParameterElement],
        anchor: Option<usize>,
        values: &Parameters,
    ) -> Option<usize> {
        // No text stands for the default, and so cannot stand for an empty list too.
        let is_blank = |&index: &usize| {
            self.parameters[index].optional && self.is_set(index, values) && self.is_empty_list(index, values)
        };
        elements.iter().find_map(|element| match *element {
            ParameterElement::Parameter { index, .. } => {
                let is_lost = anchor != Some(index) && is_blank(&index) || self.hides_type(index, values);
                is_lost.then_some(index)
            }
            ParameterElement::List(_, indices) => {
                indices.iter().copied().find(|index| is_blank(index) || self.hides_type(*index, values))
            }
            ParameterElement::Struct(_, fields) => fields
                .iter()
                .find_map(|(index, field)| self.lost_parameter(std::slice::from_ref(field), Some(*index), values)),
            ParameterElement::Optional { anchors, inverted, then, otherwise } => {
                let (anchored, other) = if inverted { (otherwise, then) } else { (then, otherwise) };
                if !self.shows_anchors(anchors, anchored, values) {
                    return self.lost_parameter(other, None, values);
                }
                let anchor = sole_anchor(anchors, anchored);
                // The reader knows the branch by its first element, which must leave a mark.
                let opens = !inverted && !matches!(first_visible(then), Some(ParameterElement::Literal(..)));
                let is_shown = match anchor {
                    Some(index) if self.is_empty_list(index, values) => !opens && self.is_set(index, values),
                    Some(index) => values[index].is_some(),
                    None => anchors.iter().any(|&index| self.is_set(index, values)),
                };
                let without_anchor = self.first_set(anchored, values).filter(|_| !is_shown);
                without_anchor
                    .or(self.first_set(other, values))
                    .or_else(|| self.lost_parameter(anchored, anchor, values))
            }
            _ => None,
        })
    }

    /// Whether a parameter has a type that its text leaves out, and that is not the one that reading gives it.
    fn hides_type(&self, index: usize, values: &Parameters) -> bool {
        let parameter = &self.parameters[index];
        values[index].is_some_and(|value| match (parameter.storage, value.as_array()) {
            (Storage::Array(item), Some(items)) if parameter.bare => items.iter().any(|&it| item.hides_type_of(it)),
            (Storage::Integer(None), _) if parameter.bare => {
                value.as_int().is_none_or(|number| value.ty() != Some(bare_integer_type(number)))
            }
            (storage, _) => storage.hides_type_of(value),
        })
    }
}

/// The type of an integer whose text and definition both give none.
pub(crate) fn bare_integer_type(value: i128) -> Type {
    Type::signless(if i64::try_from(value).is_ok() { 64 } else { 128 })
}

/// The first element that is not whitespace.
pub(crate) fn first_visible(elements: &[ParameterElement]) -> Option<&ParameterElement> {
    elements.iter().find(|element| !matches!(element, ParameterElement::Whitespace(_)))
}

/// The anchor of a branch, if that is one parameter that stands by itself.
pub(crate) fn sole_anchor(anchors: &[usize], branch: &[ParameterElement]) -> Option<usize> {
    branch.iter().find_map(|element| match *element {
        ParameterElement::Parameter { index, .. } if anchors == [index] => Some(index),
        _ => None,
    })
}
