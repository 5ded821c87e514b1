//! What makes a builtin attribute one that the reader would refuse.

use super::{Attribute, AttributeKind, ElementLayout, Location, wrap};
use crate::Type;
use crate::types::is_namespace;

impl AttributeKind<'_> {
    /// What is wrong with it, apart from the types and attributes in it.
    pub(crate) fn problem(self) -> Option<&'static str> {
        let is_integer = |ty: Type| ty.is_integer() || ty.is_index();
        let (holds, problem) = match self {
            Self::Integer { ty, .. } | Self::WideInteger { ty, .. } if !is_integer(ty) => {
                (false, "an integer needs an integer or index type")
            }
            Self::Integer { ty, value } => {
                (wrap(ty, value) == value && (value >= 0 || !ty.is_unsigned()), "integer constant out of range")
            }
            Self::WideInteger { ty, value } => {
                (value.bits() <= ty.integer_width().unwrap_or(64).into(), "integer constant out of range")
            }
            Self::Float { ty, bits } => match ty.float_kind() {
                Some(kind) => (bits.unbounded_shr(kind.width()) == 0, "a float has more bits than its type"),
                None => (false, "a float needs a float type"),
            },
            Self::Dictionary(entries) if entries.iter().any(|entry| entry.0.is_empty()) => {
                (false, "an attribute's name cannot be empty")
            }
            Self::Dictionary(entries) => {
                (entries.is_sorted_by(|a, b| a.0 < b.0), "a dictionary's names must be sorted and differ")
            }
            Self::SymbolRef(path) => (!path.is_empty(), "a symbol reference needs a name"),
            Self::DenseArray { element, .. } => (
                element.bit_width().is_some_and(|width| width == 1 || width <= 64 && width.is_multiple_of(8)),
                "the elements of a dense array must be i1, or numbers of up to eight whole bytes",
            ),
            Self::DenseElements { ty, data } => {
                let size = ty.element().and_then(ElementLayout::of).map(ElementLayout::size);
                let count = size.filter(|&size| data.len().is_multiple_of(size)).map(|size| data.len() / size);
                (count.is_some_and(|count| fills(ty, count)), "the elements do not suit their type")
            }
            Self::DenseStrings { ty, values } => (
                fills(ty, values.len())
                    && ty.element().and_then(ElementLayout::of).is_none()
                    && values.iter().all(|value| value.is_string()),
                "the elements do not suit their type",
            ),
            Self::DenseResource { ty, .. } => (ty.is_shaped(), "`dense_resource` expected a shaped type"),
            Self::Sparse { ty, indices, values } => (
                ty.has_static_shape()
                    && indices.is_dense_elements()
                    && (values.is_dense_elements() || values.is_dense_strings()),
                "a sparse constant needs a static shape, and dense indices and values",
            ),
            Self::Location(location) => (location.holds_locations(), "a location is made of locations"),
            Self::Opaque { dialect, .. } => (is_namespace(dialect), "invalid dialect namespace"),
            _ => return None,
        };
        (!holds).then_some(problem)
    }
}

/// Whether this many elements are a splat of a static shape, or all of it.
fn fills(ty: Type, count: usize) -> bool {
    ty.has_static_shape() && (count == 1 || ty.element_count() == i64::try_from(count).ok())
}

impl Location<'_> {
    fn holds_locations(self) -> bool {
        match self {
            Self::Unknown | Self::File { .. } => true,
            Self::Name { child, .. } => child.is_location(),
            Self::CallSite { callee, caller } => callee.is_location() && caller.is_location(),
            Self::Fused { parts, .. } => parts.iter().copied().all(Attribute::is_location),
        }
    }
}
