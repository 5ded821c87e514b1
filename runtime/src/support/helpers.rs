//! Helpers for conditions and messages.

use std::borrow::Borrow;
use std::fmt::Display;

use crate::defs::{ParametricDef, Trait};
use crate::{Attribute, AttributeKind, Type};

/// The items of a list or an iterator, by value.
pub fn owned<T: Copy>(items: impl IntoIterator<Item: Borrow<T>>) -> impl Iterator<Item = T> {
    items.into_iter().map(|item| *item.borrow())
}

/// Whether no two items differ.
#[inline]
pub fn all_equal<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let mut items = items.into_iter();
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// Whether the types `to` are what `transform` makes of the types `from`: pair by pair if `is_paired`, and else each
/// with each.
#[inline]
pub fn types_match(
    mut from: impl Iterator<Item = Type>,
    mut to: impl Iterator<Item = Type> + Clone,
    is_paired: bool,
    transform: impl Fn(Type) -> Option<Type>,
) -> bool {
    if is_paired {
        return from.all(|from| to.next().is_some_and(|to| transform(from) == Some(to))) && to.next().is_none();
    }
    from.all(|from| to.clone().all(|to| transform(from) == Some(to)))
}

/// The type that an attribute holds, or else the one that it has.
#[inline]
pub fn type_of(attribute: Attribute) -> Option<Type> {
    attribute.as_type().or_else(|| attribute.ty())
}

/// A shaped type's element type, once for each of its elements. More than could be operands is `None`.
pub fn repeat_element(shaped: Type) -> Option<impl Iterator<Item = Type>> {
    let count = usize::try_from(shaped.element_count()?).ok().filter(|&count| count <= 1 << 24)?;
    Some(std::iter::repeat_n(shaped.element()?, count))
}

/// The members of a tuple and of the tuples in it, each distinct one once.
pub fn tuple_leaves(tuple: Type) -> Vec<Type> {
    let (mut seen, mut pending, mut leaves) = (rustc_hash::FxHashSet::default(), vec![tuple], Vec::new());
    while let Some(ty) = pending.pop() {
        match ty.tuple_members() {
            Some(members) => pending.extend(members.iter().rev().filter(|&&member| seen.insert(member))),
            None => leaves.push(ty),
        }
    }
    leaves
}

/// A value of a dense array, which compares as a number with the others of its array.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Number(f64, i64);

impl Number {
    /// Zero, in any array.
    pub const ZERO: Self = Self(0.0, 0);
}

/// The values of a dense array of integers or floats; none for any other attribute.
pub fn dense_numbers(array: Attribute) -> impl Iterator<Item = Number> {
    let (element, values) = match array.kind() {
        AttributeKind::DenseArray { element, values } => (element, values),
        _ => (Type::NONE, &[][..]),
    };
    values.iter().map(move |&value| {
        let float =
            || Attribute::new(AttributeKind::Float { ty: element, bits: value.cast_unsigned().into() }).as_f64();
        if element.is_float() { Number(float().unwrap_or(f64::NAN), 0) } else { Number(0.0, value) }
    })
}

/// Whether the definition behind a type or an attribute declares a trait or an interface.
pub fn has_trait(def: Option<&ParametricDef>, wanted: Trait) -> bool {
    def.is_some_and(|def| def.traits.contains(&wanted.name()))
}

/// The items with commas between them: `1, 2`.
pub fn joined(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The items in quotes, as MLIR's messages list types: `'i1', 'f32'`.
pub fn quoted(items: impl IntoIterator<Item: Display>) -> String {
    joined(items.into_iter().map(|item| format!("'{item}'")))
}

/// How many of these sizes or indices are [`DYNAMIC`](crate::DYNAMIC).
pub fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == crate::DYNAMIC).count()
}

/// The declared name of the result, or of the group of results, that starts at an index. It suits `resultName`.
pub fn declared_result_name(op: crate::Op<'_>, index: usize) -> Option<&'static str> {
    let result = op.results().get(index)?;
    let mut groups = op.def().results.groups.iter().enumerate();
    groups.find(|&(position, _)| op.result_group(position).first() == Some(result)).map(|(_, group)| group.name)
}
