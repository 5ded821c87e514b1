//! The types and shapes of results.

use std::iter::zip;

use opdef_runtime::support::size_sum;
use opdef_runtime::{DYNAMIC, Type, TypeKind};

/// A tensor of the same elements and encoding.
pub fn reshaped(tensor: Type, shape: &[i64]) -> Type {
    Type::new(TypeKind::Tensor { shape: Some(shape), element: tensor.element_or_self(), encoding: tensor.encoding() })
}

/// Whether a shape has every size that `inferred` knows.
pub fn refines(shape: &[i64], inferred: &[i64]) -> bool {
    shape.len() == inferred.len() && zip(shape, inferred).all(|(&size, &known)| size == known || known == DYNAMIC)
}

/// There is none unless each dimension has both its paddings.
pub fn padded_shape(source: Type, low: &[i64], high: &[i64]) -> Option<Vec<i64>> {
    let shape = source.shape().filter(|shape| shape.len() == low.len() && shape.len() == high.len())?;
    Some((0..shape.len()).map(|index| size_sum([low[index], shape[index], high[index]])).collect())
}

/// The size that each type has in one dimension.
pub fn sizes_along(types: impl Iterator<Item = Type>, dimension: usize) -> impl Iterator<Item = i64> {
    types.filter_map(move |ty| ty.shape()?.get(dimension).copied())
}

/// The type of these tensors joined along a dimension, with all the sizes that follow from theirs.
pub fn concatenated(inputs: impl Iterator<Item = Type> + Clone, dimension: u64) -> Option<Type> {
    let first = inputs.clone().next()?;
    let size = |index| {
        let mut sizes = sizes_along(inputs.clone(), index);
        if index as u64 == dimension { size_sum(sizes) } else { sizes.find(|&size| size != DYNAMIC).unwrap_or(DYNAMIC) }
    };
    Some(Type::tensor(&Vec::from_iter((0..first.rank()?).map(size)), first.element()?))
}

/// The types that can hold the parts of `whole` at some coordinates: with size 1 in the dimensions that those select
/// from, or without them.
pub fn gathered(whole: Type, coordinates: Type, selected: &[i64]) -> Option<[Type; 2]> {
    let (_, outer) = coordinates.shape()?.split_last()?;
    let mut full = outer.to_vec();
    let mut reduced = outer.to_vec();
    for (position, &size) in (0..).zip(whole.shape()?) {
        let is_selected = selected.binary_search(&position).is_ok();
        full.push(if is_selected { 1 } else { size });
        reduced.extend((!is_selected).then_some(size));
    }
    Some([reshaped(whole, &full), reshaped(whole, &reduced)])
}
