//! Arithmetic on sizes, offsets and strides, any of which may be [`DYNAMIC`].

use crate::{DYNAMIC, List};

/// The sum. It is dynamic if a term is, or if it overflows.
pub fn size_sum(terms: impl IntoIterator<Item = i64>) -> i64 {
    let mut terms = terms.into_iter();
    terms.try_fold(0_i64, |sum, term| sum.checked_add(term).filter(|_| term != DYNAMIC)).unwrap_or(DYNAMIC)
}

/// The product. It is dynamic if a factor is, or if it overflows.
pub fn size_product(factors: impl IntoIterator<Item = i64>) -> i64 {
    let times = |product: i64, factor| product.checked_mul(factor).filter(|_| factor != DYNAMIC);
    factors.into_iter().try_fold(1, times).unwrap_or(DYNAMIC)
}

/// Whether two sizes could be equal at run time.
pub fn sizes_may_agree(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// The position of the last element of a strided range, if no number is dynamic.
pub fn last_of_range(offset: i64, size: i64, stride: i64) -> Option<i128> {
    let is_static = ![offset, size, stride].contains(&DYNAMIC);
    is_static.then(|| i128::from(offset) + (i128::from(size) - 1) * i128::from(stride))
}

/// Whether `reduced` is `full` with some dimensions of size 1 left out, or none.
pub fn is_rank_reduction(full: &[i64], reduced: &[i64]) -> bool {
    let mut rest = reduced.iter().peekable();
    full.iter().all(|size| rest.next_if_eq(&size).is_some() || *size == 1) && rest.peek().is_none()
}

/// The sizes or strides of all dimensions but those at these positions.
pub fn without_dimensions(numbers: &[i64], dropped: &[usize]) -> Vec<i64> {
    let kept = numbers.iter().enumerate().filter(|(position, _)| !dropped.contains(position));
    kept.map(|(_, &number)| number).collect()
}

/// The size of the one dimension that a group of a reassociation makes of several, if `expanded` has them all.
pub fn collapsed_size(expanded: &[i64], group: impl IntoIterator<Item = u64>) -> Option<i64> {
    let size_at = |position| expanded.get(usize::try_from(position).ok()?).copied();
    group.into_iter().try_fold(1, |product, position| Some(size_product([product, size_at(position)?])))
}

/// Each group of a reassociation, after the dimension that it should start with.
pub fn numbered_groups(groups: List<List<u64>>) -> impl Iterator<Item = (u64, List<u64>)> {
    groups.iter().scan(0, |next, group| Some((std::mem::replace(next, *next + group.len() as u64), group)))
}
