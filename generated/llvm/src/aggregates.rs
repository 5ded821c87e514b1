//! Finding the types inside vectors, arrays and structs.

use std::fmt;

use opdef_runtime::{Type, TypeKind};

use crate::{ArrayType, StructType, is_compatible};

/// In the constant indices of `llvm.getelementptr`, the place of one that is an operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// Each index of a `getelementptr` that steps into a type: its position, that type, and the index.
/// The list ends at one that cannot be followed.
pub fn indexed_types(pointee: Type, indices: &[i64]) -> impl Iterator<Item = (usize, Type, i64)> {
    indices.iter().enumerate().skip(1).scan(Some(pointee), |next, (position, &index)| {
        let ty = (*next)?;
        let element = ty.cast().map(ArrayType::element_type).or(ty.element());
        *next = element.or_else(|| ty.cast::<StructType>()?.member(index));
        Some((position, ty, index))
    })
}

/// Why a position leads to no member.
#[derive(Clone, Copy)]
pub enum PositionError {
    ForeignContainer(Type),
    NotAggregate(Type),
    OutOfBounds(i64),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ForeignContainer(ty) => write!(f, "expected LLVM IR Dialect type, got '{ty}'"),
            Self::NotAggregate(ty) => write!(f, "expected LLVM IR structure/array type, got: '{ty}'"),
            Self::OutOfBounds(index) => write!(f, "position out of bounds: {index}"),
        }
    }
}

/// The type at a position within arrays and structs.
pub fn member_at(container: Type, position: &[i64]) -> Result<Type, PositionError> {
    if !is_compatible(container) {
        return Err(PositionError::ForeignContainer(container));
    }
    position.iter().try_fold(container, |ty, &index| {
        let member = if let Some(array) = ty.cast::<ArrayType>() {
            u64::try_from(index).is_ok_and(|index| index < array.num_elements()).then(|| array.element_type())
        } else if let Some(outer) = ty.cast::<StructType>() {
            outer.member(index)
        } else {
            return Err(PositionError::NotAggregate(ty));
        };
        member.ok_or(PositionError::OutOfBounds(index))
    })
}

/// The result's type for a `shufflevector` of this vector.
pub fn shuffled_type(vector: Type, mask: &[i64]) -> Option<Type> {
    let (shape, scalable) = (&[mask.len() as i64], &[vector.is_scalable()]);
    Some(Type::new(TypeKind::Vector { shape, scalable, element: vector.element().filter(|_| !mask.is_empty())? }))
}
