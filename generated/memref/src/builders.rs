//! Builders that work out a result's type, and take sizes, offsets and strides as a mix of numbers and values.

use opdef_runtime::support::without_dimensions;
use opdef_runtime::{AffineMap, Attribute, Builder, MixedIndex, Slice, Type, ValueId};

use crate::layouts::{collapsed, expanded, sliced, transposed, view_of};
use crate::{
    AllocOp, AllocaOp, AtomicYieldOp, CollapseShapeOp, ExpandShapeOp, GenericAtomicRMWOp, ReinterpretCastOp, SubViewOp,
    TransposeOp,
};

/// The type that a function derives from a value's. If the arguments allow none, any type will do, since the verifier
/// then says what is wrong with them.
fn derived(builder: &Builder<'_>, source: ValueId, derive: impl FnOnce(Type) -> Option<Type>) -> Type {
    let ty = builder.value(source).ty();
    derive(ty).unwrap_or(ty)
}

/// Adds a `memref.alloc`.
pub fn alloc(builder: &mut Builder<'_>, sizes: &[MixedIndex], element: Type) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    builder.add_value(AllocOp::build(Type::memref(&shape, element), &values, &[]))
}

/// Adds a `memref.alloca`.
pub fn alloca(builder: &mut Builder<'_>, sizes: &[MixedIndex], element: Type) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    builder.add_value(AllocaOp::build(Type::memref(&shape, element), &values, &[]))
}

/// Adds a `memref.subview`. Its result lacks the `dropped` dimensions, each of which has size 1.
pub fn subview(builder: &mut Builder<'_>, source: ValueId, slice: &Slice, dropped: &[usize]) -> ValueId {
    let [(offsets, static_offsets), (sizes, static_sizes), (strides, static_strides)] = slice.split();
    let ty = derived(builder, source, |source| {
        let full = sliced(source, &static_offsets, &static_sizes, &static_strides)?.strides()?;
        let layout = Attribute::strided(&without_dimensions(&full.strides, dropped), full.offset);
        Some(view_of(source, &without_dimensions(&static_sizes, dropped), Some(layout)))
    });
    let op = SubViewOp::build(ty, source, &offsets, &sizes, &strides, &static_offsets, &static_sizes, &static_strides);
    builder.add_value(op)
}

/// Adds a `memref.reinterpret_cast`.
pub fn reinterpret_cast(
    builder: &mut Builder<'_>,
    source: ValueId,
    offset: impl Into<MixedIndex>,
    sizes: &[MixedIndex],
    strides: &[MixedIndex],
) -> ValueId {
    let layout = Slice::new([offset.into()], sizes).with_strides(strides);
    let [(offsets, offset), (sizes, shape), (strides, steps)] = layout.split();
    let ty = view_of(builder.value(source).ty(), &shape, Some(Attribute::strided(&steps, offset[0])));
    builder.add_value(ReinterpretCastOp::build(ty, source, &offsets, &sizes, &strides, &offset, &shape, &steps))
}

/// Adds a `memref.transpose`. `order` has, for each dimension of the result, its position in the source.
pub fn transpose(builder: &mut Builder<'_>, source: ValueId, order: &[usize]) -> ValueId {
    let ty = derived(builder, source, |source| transposed(source, order));
    builder.add_value(TransposeOp::build(ty, source, AffineMap::projection(order.len(), order)))
}

/// Adds a `memref.expand_shape`. Each group lists the positions in `sizes` that one dimension is split into.
pub fn expand_shape(builder: &mut Builder<'_>, source: ValueId, groups: &[&[u64]], sizes: &[MixedIndex]) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    let ty = derived(builder, source, |source| expanded(source, groups.iter().map(|it| it.iter().copied()), &shape));
    builder.add_value(ExpandShapeOp::build(ty, source, groups, &values, &shape))
}

/// Adds a `memref.collapse_shape`. Each group lists the dimensions that become one.
pub fn collapse_shape(builder: &mut Builder<'_>, source: ValueId, groups: &[&[u64]]) -> ValueId {
    let ty = derived(builder, source, |source| collapsed(source, groups.iter().map(|it| it.iter().copied())));
    builder.add_value(CollapseShapeOp::build(ty, source, groups))
}

/// Adds a `memref.generic_atomic_rmw`. `update` gets the element, and returns what replaces it.
pub fn atomic_update(
    builder: &mut Builder<'_>,
    buffer: ValueId,
    indices: &[ValueId],
    update: impl FnOnce(&mut Builder<'_>, ValueId) -> ValueId,
) -> ValueId {
    let element = builder.value(buffer).ty().element_or_self();
    let op = builder.add(GenericAtomicRMWOp::build(buffer, indices));
    let body = builder.region_of(op, 0);
    builder.fill_region(body, &[element], |builder, current| {
        let next = update(builder, current[0]);
        builder.add(AtomicYieldOp::build(next));
    });
    builder.result(op, 0)
}
