//! What the folds and patterns of integers call.

use opdef_runtime::rewriting::{Rounding, Scalar};
use opdef_runtime::{BigInt, Type};

use crate::IntegerOverflowFlags;

/// As in MLIR, this dialect takes an index to have 64 bits.
pub(crate) fn element_width(ty: Type) -> u32 {
    ty.element_or_self().bit_width().unwrap_or(64)
}

/// `nsw` if a result fits when read as signed, and `nuw` if it does when read as unsigned.
fn flags_where(fits: impl Fn(bool) -> bool) -> IntegerOverflowFlags {
    let mut flags = IntegerOverflowFlags::empty();
    flags.set(IntegerOverflowFlags::Nsw, fits(true));
    flags.set(IntegerOverflowFlags::Nuw, fits(false));
    flags
}

pub(crate) fn flags_that_hold(a: Scalar, b: Scalar, operation: fn(BigInt, BigInt) -> BigInt) -> IntegerOverflowFlags {
    flags_where(|is_signed| a.can_hold(&operation(a.exact(is_signed), b.exact(is_signed)), is_signed))
}

pub(crate) fn flags_of_truncation(value: Scalar, ty: Type) -> Option<IntegerOverflowFlags> {
    let narrow = Scalar::from_bits(ty, 0)?;
    Some(flags_where(|is_signed| narrow.can_hold(&value.exact(is_signed), is_signed)))
}

pub(crate) fn left_shift_is_poison(value: Scalar, amount: Scalar, flags: IntegerOverflowFlags) -> bool {
    let Some(result) = value.shifted_left(amount) else { return true };
    !flags_where(|is_signed| result.shifted_right(amount, is_signed) == Some(value)).contains(flags)
}

pub(crate) fn right_shift_is_poison(value: Scalar, amount: Scalar, is_exact: bool) -> bool {
    value.shifted_right(amount, false).is_none_or(|result| is_exact && result.shifted_left(amount) != Some(value))
}

/// As in MLIR, a division of or by the least integer is left as it is.
pub(crate) fn signed_ceiling(dividend: Scalar, divisor: Scalar) -> Option<Scalar> {
    let is_left = !dividend.is_zero() && [dividend, divisor].contains(&dividend.least(true));
    dividend.quotient(divisor, true, Rounding::Up).filter(|_| !is_left)
}
