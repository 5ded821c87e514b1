//! What generated code calls. The functions here are also in scope in every rule and predicate.

#[doc(hidden)]
pub mod checked_arithmetic;
mod enums;
mod helpers;
mod sizes;
mod views;

use std::borrow::Borrow;
use std::fmt::Display;

#[doc(hidden)]
pub use bitflags::bitflags as __bitflags;
#[doc(hidden)]
pub use checked_arithmetic::Unchecked as _;
pub use helpers::*;
pub use sizes::*;
#[doc(hidden)]
pub use views::Wrap as __Wrap;

use crate::defs::{Parameters, ParametricDef, Storage};
use crate::text::ParsedGroups;
use crate::{Attribute, FromAttribute, IntoAttribute, Type};

/// A value in a message. `Show(&value).text()` is its `Display` form or, for an `Option`, that of its content.
#[doc(hidden)]
pub struct Show<'a, T: ?Sized>(pub &'a T);

impl<T: Display> Show<'_, Option<T>> {
    pub fn text(self) -> String {
        self.0.as_ref().map(T::to_string).unwrap_or_default()
    }
}

/// What [`Show`] falls back on, since a type's own method is tried before a trait's.
#[doc(hidden)]
pub trait ShowPlainly {
    fn text(self) -> String;
}

impl<T: Display + ?Sized> ShowPlainly for Show<'_, T> {
    fn text(self) -> String {
        self.0.to_string()
    }
}

#[doc(hidden)]
pub fn each<Part: Copy>(parts: impl IntoIterator<Item: Borrow<Part>>, visit: &mut dyn FnMut(Part) -> bool) -> bool {
    owned(parts).all(visit)
}

#[doc(hidden)]
pub fn type_list(types: Option<impl IntoIterator<Item: Borrow<Type>>>) -> Vec<Type> {
    types.into_iter().flat_map(owned).collect()
}

/// A parameter that is always there.
#[doc(hidden)]
#[inline]
pub fn parameter<T: FromAttribute>(parameters: &Parameters, index: usize) -> T {
    parameters[index].and_then(Attribute::cast).expect("parameters are checked before they are read")
}

/// The attribute that holds a value as the parameter at an index.
#[doc(hidden)]
pub fn stored(def: &ParametricDef, index: usize, value: Option<impl IntoAttribute>) -> Option<Attribute> {
    value.map(|value| value.into_attribute(&def.parameters[index].storage))
}

/// Sets the attribute at an index to what a hook has read.
#[doc(hidden)]
pub fn store(groups: &mut ParsedGroups, index: usize, value: Option<impl IntoAttribute>) {
    let storage = &groups.state().def.attributes[index].storage;
    groups.set_attribute(index, value.map(|value| value.into_attribute(storage)));
}

impl IntoAttribute for String {
    fn into_attribute(self, storage: &Storage) -> Attribute {
        self.as_str().into_attribute(storage)
    }
}

impl<T: IntoAttribute> IntoAttribute for Vec<T> {
    fn into_attribute(self, storage: &Storage) -> Attribute {
        let item = if let Storage::Array(item) = storage { item } else { &Storage::Any };
        self.into_iter().map(|value| value.into_attribute(item)).collect::<Vec<_>>().as_slice().into_attribute(storage)
    }
}

/// What the `run` of a pass may give: nothing, or a result.
#[doc(hidden)]
pub trait Outcome {
    fn into_result(self) -> Result<(), crate::Diagnostics>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), crate::Diagnostics> {
        Ok(())
    }
}

impl<E: Into<crate::Diagnostics>> Outcome for Result<(), E> {
    fn into_result(self) -> Result<(), crate::Diagnostics> {
        self.map_err(E::into)
    }
}
