//! Arithmetic on floats, rounded as their own format rounds.

use std::cmp::Ordering;

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};

use super::Scalar;
use crate::FloatKind;

#[derive(Clone, Copy)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operation {
    fn apply<F: Float>(self, left: F, right: F) -> F {
        match self {
            Self::Add => (left + right).value,
            Self::Subtract => (left - right).value,
            Self::Multiply => (left * right).value,
            Self::Divide => (left / right).value,
            Self::Remainder => (left % right).value,
        }
    }
}

/// Runs some code with `F` as the type that computes in a format, or else gives the other expression.
macro_rules! in_format {
    ($scalar:expr, $code:expr, $otherwise:expr) => {
        in_format!($scalar, $code, $otherwise; BF16 BFloat, F16 Half, F32 Single, F64 Double, F80 X87DoubleExtended, F128 Quad)
    };
    ($scalar:expr, $code:expr, $otherwise:expr; $($kind:ident $type:ident),*) => {
        match $scalar.ty().float_kind() {
            $(Some(FloatKind::$kind) => {
                type F = $type;
                $code
            })*
            _ => $otherwise,
        }
    };
}

impl Scalar {
    pub(super) fn float_operation(self, operation: Operation, other: Self) -> Self {
        let (left, right) = (self.unsigned(), other.unsigned());
        // A double has more than twice the precision of the small formats, so rounding twice does no harm.
        let through_double = || {
            let double = |scalar: Self| Double::from_bits(scalar.to_f64().to_bits().into());
            let result = f64::from_bits(operation.apply(double(self), double(other)).to_bits() as u64);
            self.ty().float_kind().map_or(0, |kind| kind.encode(result))
        };
        self.with_bits(in_format!(self, operation.apply(F::from_bits(left), F::from_bits(right)).to_bits(), through_double()))
    }

    pub(super) fn float_negation(self) -> Self {
        let through_double = || self.ty().float_kind().map_or(0, |kind| kind.encode(-self.to_f64()));
        self.with_bits(in_format!(self, (-F::from_bits(self.unsigned())).to_bits(), through_double()))
    }

    /// The quotient of two floats.
    #[must_use]
    pub fn float_div(self, other: Self) -> Self {
        self.float_operation(Operation::Divide, other)
    }

    /// The remainder of two floats, with the sign of the first.
    #[must_use]
    pub fn float_rem(self, other: Self) -> Self {
        self.float_operation(Operation::Remainder, other)
    }

    /// How two floats compare, unless one is NaN.
    pub fn float_cmp(self, other: Self) -> Option<Ordering> {
        let (left, right) = (self.unsigned(), other.unsigned());
        in_format!(self, F::from_bits(left).partial_cmp(&F::from_bits(right)), self.to_f64().partial_cmp(&other.to_f64()))
    }

    /// The `f64` nearest to a float, or to a signed integer.
    pub fn to_f64(self) -> f64 {
        self.ty().float_kind().map_or(self.signed() as f64, |kind| kind.to_f64(self.unsigned()))
    }

    /// Whether it is a float that is not a number.
    pub fn is_nan(self) -> bool {
        self.to_f64().is_nan()
    }
}
