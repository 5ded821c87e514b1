//! What `transfer_read` and `transfer_write` have in common.

use opdef_runtime::{AffineMap, Builder, OpId, Type, ValueId};

use crate::{TransferReadOp, TransferWriteOp, axes, sizes, vector_of};

/// Adds a `vector.transfer_read` of the innermost dimensions, which may run past their ends.
pub fn transfer_read(
    builder: &mut Builder<'_>,
    ty: Type,
    base: ValueId,
    indices: &[ValueId],
    padding: ValueId,
) -> OpId {
    let map = default_map(builder.value(base).ty(), ty);
    builder.add(TransferReadOp::build(ty, base, indices, map, padding, &vec![false; map.results().len()]))
}

/// Adds a `vector.transfer_write` of the innermost dimensions. For a tensor, its result is the new tensor.
pub fn transfer_write(builder: &mut Builder<'_>, vector: ValueId, base: ValueId, indices: &[ValueId]) -> OpId {
    let ty = builder.value(base).ty();
    let map = default_map(ty, builder.value(vector).ty());
    let op = TransferWriteOp::build(vector, base, indices, map, &vec![false; map.results().len()]);
    builder.add(if ty.is_tensor() { op.result(ty) } else { op })
}

pub(crate) fn is_ranked_storage(ty: Type) -> bool {
    (ty.is_memref() || ty.is_tensor()) && ty.rank().is_some()
}

pub(crate) fn can_be_element(ty: Type) -> bool {
    ty.is_integer() || ty.is_index() || ty.is_float() || ty.def().is_some()
}

/// How many dimensions of the vector run over the base, and not over a vector that is its element.
pub(crate) fn transferred_rank(base: Type, vector: Type) -> usize {
    sizes(vector).len().saturating_sub(sizes(base.element_or_self()).len())
}

/// The map that the syntax leaves out.
pub(crate) fn default_map(base: Type, vector: Type) -> AffineMap {
    AffineMap::minor_identity(base.rank().unwrap_or(0), transferred_rank(base, vector))
}

/// A mask has the dimensions that are not broadcast, in the order of the base. It has at least one.
pub(crate) fn transfer_mask_type(vector: Type, map: AffineMap) -> Type {
    let results = map.results().iter().zip(axes(vector));
    let mut kept: Vec<_> = results.filter_map(|(result, axis)| Some((result.as_dimension()?, axis))).collect();
    kept.sort_by_key(|&(dimension, _)| dimension);
    kept.dedup_by_key(|&mut (dimension, _)| dimension);
    if kept.is_empty() { Type::vector(&[1], Type::I1) } else { vector_of(kept.into_iter().map(|it| it.1), Type::I1) }
}
