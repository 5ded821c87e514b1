//! How the shapes of types relate.

use crate::{DYNAMIC, Type};

/// Whether two types could have the same shape at run time. A type with no shape is compatible only with another.
pub fn compatible_shapes(a: Type, b: Type) -> bool {
    a.is_shaped() == b.is_shaped() && a.shape().zip(b.shape()).is_none_or(|(a, b)| compatible_sizes(a, b))
}

pub(super) fn compatible_sizes(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

/// Whether all the types could have one shape at run time, and either all or none are scalable.
pub fn all_compatible_shapes(types: impl Iterator<Item = Type> + Clone) -> bool {
    if all_equal(types.clone()) {
        return true;
    }
    let shapes = types.clone().filter_map(Type::shape);
    let rank = shapes.clone().next().map_or(0, <[_]>::len);
    all_equal(types.map(|ty| (ty.is_shaped(), ty.is_scalable())))
        && shapes.clone().all(|shape| shape.len() == rank)
        && (0..rank).all(|axis| all_equal(shapes.clone().map(|shape| shape[axis]).filter(|&size| size != DYNAMIC)))
}

/// The shape that two shapes broadcast to, as in NumPy, if there is one.
pub fn broadcast_shape(a: &[i64], b: &[i64]) -> Option<Vec<i64>> {
    let rank = a.len().max(b.len());
    let size = |shape: &[i64], axis: usize| (axis + shape.len()).checked_sub(rank).map_or(1, |axis| shape[axis]);
    let join = |axis| match (size(a, axis), size(b, axis)) {
        (1, size) | (size, 1) => Some(size),
        (DYNAMIC, size) | (size, DYNAMIC) => Some(if size > 1 { size } else { DYNAMIC }),
        (a, b) => (a == b).then_some(a),
    };
    (0..rank).map(join).collect()
}

#[inline]
pub(super) fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
