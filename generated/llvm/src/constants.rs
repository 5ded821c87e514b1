//! Comparing a constant's value with its type.

use std::iter::successors;

use opdef_runtime::{Attribute, AttributeKind, Type};
use rustc_hash::FxHashSet;

use crate::ArrayType;

/// The array types around a type's innermost element, outermost first.
fn dimensions(ty: Type) -> impl Iterator<Item = ArrayType> {
    successors(ty.cast(), |array: &ArrayType| array.element_type().cast())
}

/// What is left of a type without the arrays around it.
pub fn innermost(ty: Type) -> Type {
    dimensions(ty).last().map_or(ty, ArrayType::element_type)
}

/// How many scalars nested arrays and vectors hold, unless that overflows.
pub fn scalar_count(ty: Type) -> Option<i64> {
    let lanes = innermost(ty).element_count().unwrap_or(1);
    dimensions(ty).try_fold(lanes, |count, array| count.checked_mul(array.num_elements().try_into().ok()?))
}

/// Whether a type is an array of just these bytes.
pub fn holds_bytes(ty: Type, bytes: &[u8]) -> bool {
    ty.cast::<ArrayType>().is_some_and(|array| {
        array.num_elements() == bytes.len() as u64 && array.element_type().integer_width() == Some(8)
    })
}

/// Each list in a constant that stands for an array: its dimension, its type and its items.
pub fn nested_arrays(
    array: ArrayType,
    value: Attribute,
) -> impl Iterator<Item = (usize, ArrayType, &'static [Attribute])> {
    let (mut pending, mut seen) = (vec![(0, array, value)], FxHashSet::default());
    std::iter::from_fn(move || {
        let (dimension, array, value) = pending.pop()?;
        let items = value.as_array().unwrap_or_default();
        if let Some(inner) = array.element_type().cast() {
            let lists = items.iter().rev().filter(|item| item.as_array().is_some() && seen.insert((dimension, **item)));
            pending.extend(lists.map(|&list| (dimension + 1, inner, list)));
        }
        Some((dimension, array, items))
    })
}

/// Whether every number in a constant is zero.
pub fn is_zero(value: Attribute) -> bool {
    let (mut pending, mut seen) = (vec![value], FxHashSet::default());
    while let Some(value) = pending.pop() {
        match value.kind() {
            AttributeKind::Array(items) => pending.extend(items.iter().filter(|&&item| seen.insert(item))),
            AttributeKind::DenseElements { data, .. } if data.iter().all(|&byte| byte == 0) => {}
            _ if value.as_int() == Some(0) || value.as_f64() == Some(0.0) => {}
            _ => return false,
        }
    }
    true
}
