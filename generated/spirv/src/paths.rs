//! Following indices into a composite.

use std::fmt;

use opdef_runtime::{Attribute, Type, Value, Values};

use crate::{SpirvType, constant_integer, is_composite};

/// Why constant indices lead to no member.
#[derive(Clone, Copy)]
pub(crate) enum PathError {
    NotAList,
    Empty,
    NotAnInteger(Attribute),
    NotComposite(Type, i128),
    OutOfBounds(Type, i128),
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAList => write!(f, "expected a 32-bit integer array attribute for 'indices'"),
            Self::Empty => write!(f, "expected at least one index for spirv.CompositeExtract"),
            Self::NotAnInteger(index) => write!(f, "expected an 32-bit integer for index, but found '{index}'"),
            Self::NotComposite(ty, index) => {
                write!(f, "cannot extract from non-composite type '{ty}' with index {index}")
            }
            Self::OutOfBounds(ty, index) => write!(f, "index {index} out of bounds for '{ty}'"),
        }
    }
}

/// The type that an array of indices leads to.
pub(crate) fn member_at(composite: Type, indices: Attribute) -> Result<Type, PathError> {
    let indices = indices.as_array().ok_or(PathError::NotAList)?;
    if indices.is_empty() {
        return Err(PathError::Empty);
    }
    indices.iter().try_fold(composite, |ty, &index| {
        let index = index.as_int().ok_or(PathError::NotAnInteger(index))?;
        if !is_composite(ty) {
            return Err(PathError::NotComposite(ty, index));
        }
        index.try_into().ok().and_then(|index| ty.member(index)).ok_or(PathError::OutOfBounds(ty, index))
    })
}

/// A point along an access chain.
#[derive(Clone, Copy)]
pub(crate) struct AccessStep<'a> {
    /// The type that the chain has reached.
    pub ty: Type,
    /// The index to follow from here; none at the end.
    pub index: Option<Value<'a>>,
    /// Which member of a struct `ty` is, or else 0.
    pub last_member: i64,
}

/// The points along an access chain, up to its end or to the first index that leads nowhere.
pub(crate) fn access_steps(pointer: Type, indices: Values<'_>) -> impl Iterator<Item = AccessStep<'_>> {
    let mut indices = indices.iter();
    let first = pointer.pointee().map(|ty| AccessStep { ty, index: indices.next(), last_member: 0 });
    std::iter::successors(first, move |step| {
        let index = step.index?;
        let member = if step.ty.is::<crate::StructType>() { constant_integer(index)? } else { 0 };
        Some(AccessStep { ty: step.ty.member(member)?, index: indices.next(), last_member: member })
    })
}
