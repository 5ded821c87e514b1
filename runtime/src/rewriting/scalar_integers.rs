//! What integers can do beyond the operators. Signedness is an argument, since a signless type does not say.

use std::cmp::Ordering;

use super::{IntoScalar, Scalar};

/// Which way a quotient is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// As Rust's `/` does.
    TowardZero,
    /// To the floor.
    Down,
    /// To the ceiling.
    Up,
}

impl Scalar {
    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.unsigned() == 0
    }

    /// Whether only the lowest bit is set.
    #[inline]
    pub fn is_one(self) -> bool {
        self.unsigned() == 1
    }

    /// Whether every bit is set.
    #[inline]
    pub fn is_all_ones(self) -> bool {
        (!self).is_zero()
    }

    /// The greatest integer of its type.
    #[must_use]
    pub fn greatest(self, is_signed: bool) -> Self {
        let all_ones = self.with_bits(u128::MAX);
        self.with_bits(all_ones.unsigned() >> u32::from(is_signed))
    }

    /// The least integer of its type.
    #[must_use]
    pub fn least(self, is_signed: bool) -> Self {
        !self.greatest(is_signed)
    }

    /// How two integers compare.
    #[inline]
    pub fn integer_cmp(self, other: Self, is_signed: bool) -> Ordering {
        if is_signed { self.signed().cmp(&other.signed()) } else { self.unsigned().cmp(&other.unsigned()) }
    }

    /// The quotient of two integers, unless the divisor is zero or it overflows.
    pub fn quotient(self, divisor: Self, is_signed: bool, rounding: Rounding) -> Option<Self> {
        let is_inexact = !self.remainder(divisor, is_signed)?.is_zero();
        let is_negative = is_signed && (self.signed() < 0) != (divisor.signed() < 0);
        let truncated = self.exact(is_signed) / divisor.exact(is_signed);
        let quotient = match rounding {
            Rounding::Down if is_inexact && is_negative => truncated - 1,
            Rounding::Up if is_inexact && !is_negative => truncated + 1,
            _ => truncated,
        };
        self.can_hold(&quotient, is_signed).then(|| quotient.into_scalar(self.ty()))?
    }

    /// The remainder of two integers, with the sign of the first, unless the divisor is zero.
    pub fn remainder(self, divisor: Self, is_signed: bool) -> Option<Self> {
        (!divisor.is_zero()).then(|| match is_signed {
            true => self.with_bits(self.signed().wrapping_rem(divisor.signed()).cast_unsigned()),
            false => self.with_bits(self.unsigned() % divisor.unsigned()),
        })
    }

    /// The half of a product of integers that `*` drops.
    pub fn high_product(self, other: Self, is_signed: bool) -> Option<Self> {
        ((self.exact(is_signed) * other.exact(is_signed)) >> self.width()).into_scalar(self.ty())
    }

    /// An integer shifted left, unless the amount is its width or more.
    pub fn shifted_left(self, amount: Self) -> Option<Self> {
        self.can_shift_by(amount).then(|| self.with_bits(self.unsigned() << amount.unsigned()))
    }

    /// An integer shifted right, unless the amount is its width or more.
    pub fn shifted_right(self, amount: Self, is_signed: bool) -> Option<Self> {
        self.can_shift_by(amount).then(|| match is_signed {
            true => self.with_bits((self.signed() >> amount.unsigned()).cast_unsigned()),
            false => self.with_bits(self.unsigned() >> amount.unsigned()),
        })
    }

    fn can_shift_by(self, amount: Self) -> bool {
        amount.unsigned() < self.width().into()
    }
}
