//! Builders that work out a result's type, and take sizes, offsets and strides as a mix of numbers and values. If the
//! arguments allow no type, the op gets some other, and the verifier says what is wrong with them.

use opdef_runtime::support::{collapsed_size, without_dimensions};
use opdef_runtime::{Builder, DYNAMIC, MixedIndex, OpId, Slice, Type, ValueId};

use crate::shapes::{concatenated, padded_shape, reshaped};
use crate::{
    CollapseShapeOp, ConcatOp, EmptyOp, ExpandShapeOp, ExtractSliceOp, GenerateOp, InsertSliceOp, PadOp,
    ParallelInsertSliceOp, SplatOp, YieldOp,
};

/// Adds a `tensor.empty`.
pub fn empty(builder: &mut Builder<'_>, sizes: &[MixedIndex], element: Type) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    builder.add_value(EmptyOp::build(Type::tensor(&shape, element), &values))
}

/// Adds a `tensor.splat`.
pub fn splat(builder: &mut Builder<'_>, sizes: &[MixedIndex], value: ValueId) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    let ty = Type::tensor(&shape, builder.value(value).ty());
    builder.add_value(SplatOp::build(ty, value, &values))
}

/// Fills the region of an op with the element at each position, and gives the op's result.
fn with_elements(
    builder: &mut Builder<'_>,
    op: OpId,
    rank: usize,
    element_at: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> ValueId,
) -> ValueId {
    let region = builder.region_of(op, 0);
    builder.fill_region(region, &vec![Type::INDEX; rank], |builder, position| {
        let element = element_at(builder, position);
        builder.add(YieldOp::build(element));
    });
    builder.result(op, 0)
}

/// Adds a `tensor.generate`. `element_at` gets an index for each dimension.
pub fn generate(
    builder: &mut Builder<'_>,
    sizes: &[MixedIndex],
    element: Type,
    element_at: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> ValueId,
) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    let op = builder.add(GenerateOp::build(Type::tensor(&shape, element), &values));
    with_elements(builder, op, sizes.len(), element_at)
}

/// Adds a `tensor.pad` with so many elements before and after each dimension. `element_at` gives the new ones.
pub fn pad(
    builder: &mut Builder<'_>,
    source: ValueId,
    low: &[MixedIndex],
    high: &[MixedIndex],
    element_at: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> ValueId,
) -> ValueId {
    let (low, static_low) = MixedIndex::split(low);
    let (high, static_high) = MixedIndex::split(high);
    let ty = builder.value(source).ty();
    let ty = padded_shape(ty, &static_low, &static_high).map_or(ty, |shape| reshaped(ty, &shape));
    let op = builder.add(PadOp::build(ty, source, &low, &high, &static_low, &static_high));
    with_elements(builder, op, static_low.len(), element_at)
}

/// Adds a `tensor.concat`.
pub fn concat(builder: &mut Builder<'_>, dimension: u64, inputs: &[ValueId]) -> ValueId {
    let ty = concatenated(inputs.iter().map(|&input| builder.value(input).ty()), dimension);
    builder.add_value(ConcatOp::build(ty.unwrap_or(Type::tensor(&[], Type::INDEX)), dimension, inputs))
}

/// Adds a `tensor.extract_slice`. Its result lacks the `dropped` dimensions, each of which has size 1.
pub fn extract_slice(builder: &mut Builder<'_>, source: ValueId, slice: &Slice, dropped: &[usize]) -> ValueId {
    let [(offsets, starts), (sizes, shape), (strides, steps)] = slice.split();
    let ty = reshaped(builder.value(source).ty(), &without_dimensions(&shape, dropped));
    builder.add_value(ExtractSliceOp::build(ty, source, &offsets, &sizes, &strides, &starts, &shape, &steps))
}

/// Adds a `tensor.insert_slice`, which puts `source` at a slice of `dest`.
pub fn insert_slice(builder: &mut Builder<'_>, source: ValueId, dest: ValueId, slice: &Slice) -> ValueId {
    let [(offsets, starts), (sizes, shape), (strides, steps)] = slice.split();
    builder.add_value(InsertSliceOp::build(source, dest, &offsets, &sizes, &strides, &starts, &shape, &steps))
}

/// Adds a `tensor.parallel_insert_slice`, which puts `source` at a slice of a tensor that an `scf.forall` shares.
pub fn parallel_insert_slice(builder: &mut Builder<'_>, source: ValueId, dest: ValueId, slice: &Slice) -> OpId {
    let [(offsets, starts), (sizes, shape), (strides, steps)] = slice.split();
    builder.add(ParallelInsertSliceOp::build(source, dest, &offsets, &sizes, &strides, &starts, &shape, &steps))
}

/// Adds a `tensor.expand_shape`. Each group lists the positions in `sizes` that one dimension is split into.
pub fn expand_shape(builder: &mut Builder<'_>, source: ValueId, groups: &[&[u64]], sizes: &[MixedIndex]) -> ValueId {
    let (values, shape) = MixedIndex::split(sizes);
    let ty = Type::tensor(&shape, builder.value(source).ty().element_or_self());
    builder.add_value(ExpandShapeOp::build(ty, source, groups, &values, &shape))
}

/// Adds a `tensor.collapse_shape`. Each group lists the dimensions that become one.
pub fn collapse_shape(builder: &mut Builder<'_>, source: ValueId, groups: &[&[u64]]) -> ValueId {
    let expanded = builder.value(source).ty();
    let size = |group: &&[u64]| collapsed_size(expanded.shape()?, group.iter().copied());
    let shape = Vec::from_iter(groups.iter().map(|group| size(group).unwrap_or(DYNAMIC)));
    builder.add_value(CollapseShapeOp::build(Type::tensor(&shape, expanded.element_or_self()), source, groups))
}
