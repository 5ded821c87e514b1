//! The shapes of vectors. Here any other type is a scalar, with no dimensions.

use opdef_runtime::{List, Strides, Type, TypeKind};

/// The size of a dimension, and whether it is scalable.
pub type Axis = (i64, bool);

pub fn sizes(ty: Type) -> &'static [i64] {
    ty.shape().filter(|_| ty.is_vector()).unwrap_or_default()
}

pub fn axes(ty: Type) -> impl Iterator<Item = Axis> {
    sizes(ty).iter().copied().zip(ty.scalable_dims().iter().copied())
}

pub fn element_of(ty: Type) -> Type {
    if ty.is_vector() { ty.element_or_self() } else { ty }
}

pub fn vector_of(axes: impl IntoIterator<Item = Axis>, element: Type) -> Type {
    let (shape, scalable): (Vec<_>, Vec<_>) = axes.into_iter().unzip();
    Type::new(TypeKind::Vector { shape: &shape, scalable: &scalable, element })
}

/// `4` or `[4]`
pub fn axis_text((size, is_scalable): Axis) -> String {
    if is_scalable { format!("[{size}]") } else { size.to_string() }
}

pub fn is_rank_zero(ty: Type) -> bool {
    ty.is_vector() && sizes(ty).is_empty()
}

/// What is left of a vector when some dimensions are dropped: a scalar, if they all are.
pub fn without_axes(ty: Type, is_dropped: impl Fn(usize) -> bool) -> Type {
    let kept: Vec<_> = axes(ty).enumerate().filter(|&(axis, _)| !is_dropped(axis)).map(|(_, axis)| axis).collect();
    if kept.is_empty() { element_of(ty) } else { vector_of(kept, element_of(ty)) }
}

/// Whether two types are equal, or are a scalar and a vector of just that.
pub fn are_alike(a: Type, b: Type) -> bool {
    let wraps = |vector: Type, scalar: Type| sizes(vector) == [1] && element_of(vector) == scalar;
    a == b || wraps(a, b) || wraps(b, a)
}

pub fn with_leading_sizes(ty: Type, leading: List<u64>) -> Type {
    let resize = |(axis, (size, is_scalable))| (leading.get(axis).map_or(size, u64::cast_signed), is_scalable);
    vector_of(axes(ty).enumerate().map(resize), element_of(ty))
}

/// A vector with its innermost size changed. One of rank 0 counts as having the size 1.
pub fn with_last_size(ty: Type, change: impl FnOnce(i64) -> Option<i64>) -> Option<Type> {
    let mut axes: Vec<_> = axes(ty).collect();
    let (size, is_scalable) = axes.pop().unwrap_or((1, false));
    axes.push((change(size)?, is_scalable));
    Some(vector_of(axes, element_of(ty)))
}

/// The vector that has `rows` rows like those of `ty`. No vector has none, so a rule refuses that case.
pub fn shuffled(ty: Type, rows: usize) -> Type {
    vector_of(std::iter::once((rows.max(1) as i64, false)).chain(axes(ty).skip(1)), element_of(ty))
}

/// The bits in a scalar, or in an innermost row of a vector, unless they depend on a dialect. An `index` counts as 64.
pub fn row_bits(ty: Type) -> Option<u128> {
    let element = element_of(ty);
    let bits = match element.complex_element() {
        Some(part) => 2 * part.bit_width()?,
        None if element.is_index() => 64,
        None => element.bit_width()?,
    };
    Some(u128::from(bits) * u128::from(sizes(ty).last().map_or(1, |size| size.unsigned_abs())))
}

/// Whether a memref's layout comes to the same as the default one.
pub fn is_contiguous(memref: Type) -> bool {
    memref.layout().is_none() || memref.strides() == memref.shape().map(Strides::contiguous)
}
