//! The tokens that each element of an op's format reads.

use std::ops::Range;

use super::ambiguity::Shape;
use super::op_coverage::arity;
use crate::model::{Arity, Element, Field, Group, Model, Op, Storage, Value};

/// The shape of an element that holds no others.
pub fn of(model: &Model, op: &Op, element: &Element, range: &Range<usize>) -> Shape {
    let token = |text| Shape::token(text, range);
    let several = |group, one: Shape| match arity(op, group) {
        Arity::Single => one,
        Arity::Optional => one.optional(),
        Arity::Variadic => one.list(range).optional(),
        Arity::Nested(_) => token("(").list(range).optional(),
    };
    match element {
        Element::Literal(_, text) => token(text),
        Element::Group(_, group @ (Group::Regions | Group::Field(Field::Region(_)))) => several(*group, token("{")),
        Element::Group(_, group @ (Group::Successors | Group::Field(Field::Successor(_)))) => {
            several(*group, token("^"))
        }
        Element::Group(_, group) => several(*group, token("%")),
        Element::Attribute { index, is_qualified, is_required, .. } => {
            let attribute = &op.attributes[*index];
            let is_untyped = matches!(attribute.storage, Storage::Dialect(id) if model[id].self_type.is_none());
            let one = if *is_qualified && is_untyped {
                token("#")
            } else {
                Shape::stored(model, &attribute.storage, range, 0)
            };
            if attribute.is_optional && !is_required { one.optional() } else { one }
        }
        Element::Type { group: Group::Field(field), is_qualified: false, .. }
            if let Some(Value { arity: Arity::Single, type_def: Some(id), .. }) = op.value(*field) =>
        {
            Shape::stored(model, &Storage::DialectType(*id), range, 0)
        }
        Element::Type { group, .. } => several(*group, Shape::ty(range)),
        Element::FunctionalType(..) => token("("),
        Element::AttrDict { has_keyword, .. } => token(if *has_keyword { "attributes" } else { "{" }).optional(),
        Element::PropDict => token("<").optional(),
        Element::Custom(..) => Shape::opaque(range),
        Element::Whitespace(_) | Element::Flag(_) | Element::Optional { .. } | Element::Clauses(_) => Shape::EMPTY,
    }
}
