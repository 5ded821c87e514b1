//! What the folds and patterns of floats call.

use std::cmp::Ordering;

use opdef_runtime::Type;
use opdef_runtime::rewriting::{IntoScalar, Scalar};

use crate::FastMathFlags;
use crate::integers::element_width;

/// Whether one of an op's operands and results is what its flags rule out.
pub fn breaks_promise(flags: FastMathFlags, numbers: &[Scalar]) -> bool {
    let promise = |number: &Scalar| if number.is_nan() { FastMathFlags::Nnan } else { FastMathFlags::Ninf };
    numbers.iter().any(|number| !number.is_finite() && flags.contains(promise(number)))
}

/// The float that lies to one side of the other, or NaN if either is that. Negative zero is the lesser zero.
pub(crate) fn extreme(a: Scalar, b: Scalar, side: Ordering) -> Scalar {
    let Some(order) = a.float_cmp(b) else { return a + b };
    if order.then(b.is_sign_negative().cmp(&a.is_sign_negative())) == side { a } else { b }
}

/// The same, passing over a NaN.
pub(crate) fn extreme_number(a: Scalar, b: Scalar, side: Ordering) -> Scalar {
    match (a.is_nan(), b.is_nan()) {
        (true, _) => b,
        (_, true) => a,
        _ => extreme(a, b, side),
    }
}

/// A float without its fraction, if the type can hold that.
pub(crate) fn float_to_integer(value: Scalar, ty: Type, is_signed: bool) -> Option<Scalar> {
    let whole = value.whole_part()?;
    whole.clone().into_scalar(ty).filter(|integer| integer.exact(is_signed) == whole)
}

/// Whether widening a float keeps its value. It always does from 16 bits up, but small formats have odd ranges.
pub(crate) fn holds_every_float(wide: Type, narrow: Type) -> bool {
    let numbers = (0..=u8::MAX).filter_map(|bits| Scalar::from_bits(narrow.element_or_self(), bits.into()));
    element_width(narrow) > 8
        || numbers.filter(|it| !it.is_nan()).all(|it| it.float_as(wide.element_or_self()).is_some())
}

/// Whether an integer that is made a wide float and then a narrow one is rounded only once: the wide format holds it,
/// or else it overflows the narrow one.
pub(crate) fn rounds_once(integer: Type, is_signed: bool, wide: Type, narrow: Type) -> Option<bool> {
    let precision = wide.element_or_self().float_kind()?.precision();
    let first_gap = 2_f64.powi(precision.cast_signed()).into_scalar(narrow.element_or_self())?;
    let is_exact = element_width(integer) <= precision + u32::from(is_signed);
    Some(element_width(wide) >= 16 && (is_exact || !first_gap.is_finite()))
}
