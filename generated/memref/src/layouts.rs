//! The types that views have, and which of them describe the same memory.

use std::iter::zip;

use opdef_runtime::support::{collapsed_size, size_product, size_sum, sizes_may_agree};
use opdef_runtime::verify::compatible_shapes;
use opdef_runtime::{AffineExpr, AffineMap, Attribute, DYNAMIC, Strides, Type};

/// A memref of the same elements in the same memory space.
pub fn view_of(source: Type, shape: &[i64], layout: Option<Attribute>) -> Type {
    Type::memref_with(shape, source.element_or_self(), layout, source.memory_space())
}

/// A distance of so many strides. No strides are no distance, whatever their length.
fn times(count: i64, stride: i64) -> i64 {
    if count == 0 || stride == 0 { 0 } else { size_product([count, stride]) }
}

/// Whether the layout is the default one, or `strided<[1]>`, which MLIR takes for that.
pub fn has_identity_layout(memref: Type) -> bool {
    memref.layout().is_none() || memref.layout_map().is_some_and(AffineMap::is_identity)
}

/// How many values an allocation needs for its layout.
pub fn layout_symbols(memref: Type) -> Option<usize> {
    if memref.layout().is_none() { Some(0) } else { memref.layout_map().map(AffineMap::symbols) }
}

pub fn can_cast(from: Type, to: Type) -> bool {
    let layouts_agree = || {
        let Some((a, b)) = from.strides().zip(to.strides()) else { return false };
        sizes_may_agree(a.offset, b.offset) && zip(a.strides, b.strides).all(|(a, b)| sizes_may_agree(a, b))
    };
    let shapes_agree = match (from.rank(), to.rank()) {
        (None, None) => false,
        (Some(_), Some(_)) => compatible_shapes(from, to) && (from.layout() == to.layout() || layouts_agree()),
        _ => true,
    };
    shapes_agree && from.element() == to.element() && from.memory_space() == to.memory_space()
}

pub fn differ_only_in_space(a: Type, b: Type) -> bool {
    a.element() == b.element() && a.shape() == b.shape() && a.layout() == b.layout()
}

/// The type of a slice, with all its dimensions, if the source has strides.
pub fn sliced(source: Type, offsets: &[i64], sizes: &[i64], steps: &[i64]) -> Option<Type> {
    let Strides { strides, offset } = source.strides()?;
    let skipped = size_sum(zip(offsets, &strides).map(|(&count, &stride)| times(count, stride)));
    let strides = Vec::from_iter(zip(steps, &strides).map(|(&count, &stride)| times(count, stride)));
    Some(view_of(source, sizes, Some(Attribute::strided(&strides, size_sum([offset, skipped])))))
}

/// Whether `reduced` has the offset of `full`, and its sizes and strides but for some dimensions of size 1.
pub fn is_reduced_layout(full: Type, reduced: Type) -> Option<bool> {
    if full == reduced {
        return Some(true);
    }
    let all = full.strides()?;
    let kept = reduced.strides()?;
    let mut rest = zip(reduced.shape()?, kept.strides).peekable();
    let mut dimensions = zip(full.shape()?, all.strides);
    let is_reduced = dimensions.all(|dimension| rest.next_if_eq(&dimension).is_some() || *dimension.0 == 1);
    Some(is_reduced && rest.peek().is_none() && all.offset == kept.offset)
}

/// The type whose dimensions are those of the source at these positions.
pub fn transposed(source: Type, order: &[usize]) -> Option<Type> {
    let pick = |numbers: &[i64]| order.iter().map(|&from| numbers.get(from).copied()).collect::<Option<Vec<_>>>();
    let Strides { strides, offset } = source.strides()?;
    Some(view_of(source, &pick(source.shape()?)?, Some(Attribute::strided(&pick(&strides)?, offset))))
}

/// The same memref with its layout as `strided<...>`.
pub fn with_strided_layout(memref: Type) -> Option<Type> {
    Some(view_of(memref, memref.shape()?, Some(memref.strides()?.to_layout())))
}

/// The same memref as MLIR's messages show it: with no layout if it is contiguous, and with a map if it has
/// several strides or gaps.
pub fn with_map_layout(memref: Type) -> Option<Type> {
    let shape = memref.shape()?;
    let layout = memref.strides()?;
    if has_identity_layout(memref) || (shape.is_empty() && layout.offset != 0) {
        return Some(memref);
    }
    if layout == Strides::contiguous(shape) {
        return Some(view_of(memref, shape, None));
    }
    let mut symbols = 0;
    let mut expression = |number: i64| {
        symbols += usize::from(number == DYNAMIC);
        if number == DYNAMIC { AffineExpr::symbol(symbols - 1) } else { number.into() }
    };
    let offset = expression(layout.offset);
    let term = |(position, &stride)| AffineExpr::dimension(position) * expression(stride);
    let mut terms = Vec::from_iter(layout.strides.iter().enumerate().map(term));
    // MLIR sorts terms by the number of their variable, so `s0` follows `d0`. A constant comes last.
    terms.insert(if layout.offset == DYNAMIC && symbols > 1 { 1 } else { terms.len() }, offset);
    let position = terms.into_iter().reduce(|sum, term| sum + term)?;
    Some(view_of(memref, shape, Some(*AffineMap::new(shape.len(), symbols, &[position]))))
}

/// The type that has this shape, in which each dimension of the source is split into a group.
pub fn expanded<Group>(source: Type, groups: impl IntoIterator<Item = Group>, shape: &[i64]) -> Option<Type>
where
    Group: IntoIterator<Item = u64, IntoIter: DoubleEndedIterator>,
{
    if has_identity_layout(source) {
        return Some(view_of(source, shape, None));
    }
    let outer = source.strides()?;
    let mut strides = vec![1; shape.len()];
    for (group, mut stride) in zip(groups, outer.strides) {
        for position in group.into_iter().rev() {
            let position = usize::try_from(position).ok()?;
            *strides.get_mut(position)? = stride;
            stride = times(shape[position], stride);
        }
    }
    Some(view_of(source, shape, Some(Attribute::strided(&strides, outer.offset))))
}

/// The type in which each group of the source's dimensions is one. There is none if a group surely has gaps.
pub fn collapsed(
    source: Type,
    groups: impl IntoIterator<Item: IntoIterator<Item = u64> + Clone> + Clone,
) -> Option<Type> {
    let sizes = source.shape()?;
    let shape = groups.clone().into_iter().map(|group| collapsed_size(sizes, group)).collect::<Option<Vec<_>>>()?;
    if has_identity_layout(source) {
        return Some(view_of(source, &shape, None));
    }
    let Strides { strides, offset } = source.strides()?;
    let stride_of = |group: Vec<u64>| {
        merged_stride(&Vec::from_iter(group.iter().map(|&at| (sizes[at as usize], strides[at as usize]))))
    };
    let merged = groups.into_iter().map(|group| stride_of(Vec::from_iter(group))).collect::<Option<Vec<_>>>()?;
    Some(view_of(source, &shape, Some(Attribute::strided(&merged, offset))))
}

/// The stride of the dimension that these sizes and strides merge into, unless they show a gap.
fn merged_stride(dimensions: &[(i64, i64)]) -> Option<i64> {
    // The stride of a dimension of size 1 means nothing, and one of unknown size may turn out to be such.
    let innermost = dimensions.iter().rposition(|&(size, _)| size != 1).unwrap_or(0);
    let &(size, stride) = dimensions.get(innermost)?;
    let merged = if size == DYNAMIC && innermost > 0 { DYNAMIC } else { stride };
    let mut expected = merged;
    for pair in dimensions.windows(2).rev() {
        let (outer_size, outer_stride) = pair[0];
        expected = times(pair[1].0, expected);
        if outer_size != 1 && !sizes_may_agree(expected, outer_stride) {
            return None;
        }
    }
    Some(merged)
}
