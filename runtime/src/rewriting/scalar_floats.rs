//! Arithmetic on floats, rounded as their own format rounds.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::{IntoScalar, Scalar};
use crate::{BigInt, FloatKind, Type};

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
            self.ty().float_kind().map_or(0, |kind| encode(kind, result))
        };
        self.with_bits(in_format!(
            self,
            operation.apply(F::from_bits(left), F::from_bits(right)).to_bits(),
            through_double()
        ))
    }

    pub(super) fn float_negation(self) -> Self {
        let through_double = || self.ty().float_kind().map_or(0, |kind| encode(kind, -self.to_f64()));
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
        in_format!(
            self,
            F::from_bits(left).partial_cmp(&F::from_bits(right)),
            self.to_f64().partial_cmp(&other.to_f64())
        )
    }

    /// The `f64` nearest to a float, or to a signed integer.
    pub fn to_f64(self) -> f64 {
        self.ty().float_kind().map_or(self.signed() as f64, |kind| kind.to_f64(self.unsigned()))
    }

    /// Whether it is a float that is not a number.
    pub fn is_nan(self) -> bool {
        self.to_f64().is_nan()
    }

    /// Whether it is a float that is neither infinite nor NaN.
    pub fn is_finite(self) -> bool {
        self.ty().float_kind().is_some_and(|kind| kind.decode(self.unsigned()).is_some())
    }

    /// Whether it is a finite float that is neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        let leading_bit = |kind: FloatKind| Some(kind.decode(self.unsigned())?.significand >> (kind.precision() - 1));
        self.ty().float_kind().and_then(leading_bit) == Some(1)
    }

    /// Whether a float has its sign bit set.
    pub fn is_sign_negative(self) -> bool {
        self.to_f64().is_sign_negative()
    }

    /// Whether it is a float of just this value. The two zeros differ.
    #[inline]
    pub fn is_exactly(self, value: f64) -> bool {
        value.into_scalar(self.ty()) == Some(self) && self.to_f64().to_bits() == value.to_bits()
    }

    /// A float in another format, if that loses nothing.
    pub fn float_as(self, ty: Type) -> Option<Self> {
        let value = self.to_quad();
        Some(Scalar::from_bits(ty, 0)?.with_quad(value)).filter(|result| result.to_quad().bitwise_eq(value))
    }

    /// The float of a type that is nearest to an integer.
    pub fn integer_to_float(self, ty: Type, is_signed: bool) -> Option<Self> {
        let is_negative = is_signed && self.signed() < 0;
        let magnitude = if is_negative { self.signed().unsigned_abs() } else { self.unsigned() };
        let through_double = || {
            // The last bit that is kept remembers those that are not, so that rounding twice does no harm.
            let dropped = (128 - magnitude.leading_zeros()).saturating_sub(f64::MANTISSA_DIGITS);
            let kept = (magnitude >> dropped | u128::from(magnitude.trailing_zeros() < dropped)) << dropped;
            ty.float_kind().map_or(0, |kind| encode(kind, kept as f64))
        };
        let zero = Scalar::from_bits(ty, 0).filter(|_| ty.is_float())?;
        let result = zero.with_bits(in_format!(zero, F::from_u128(magnitude).value.to_bits(), through_double()));
        Some(if is_negative { -result } else { result })
    }

    /// A finite float without its fraction.
    pub fn whole_part(self) -> Option<BigInt> {
        let value = self.ty().float_kind()?.decode(self.unsigned())?;
        let (significand, shift) = (BigInt::from(value.significand), value.exponent.unsigned_abs());
        let magnitude = if value.exponent < 0 { significand >> shift } else { significand << shift };
        Some(if value.negative { -magnitude } else { magnitude })
    }

    /// A float rounded down to a whole number.
    #[must_use]
    pub fn floor(self) -> Self {
        self.rounded(Round::TowardNegative)
    }

    /// A float rounded up to a whole number.
    #[must_use]
    pub fn ceil(self) -> Self {
        self.rounded(Round::TowardPositive)
    }

    /// A float rounded to the nearest whole number, and a tie to the even one.
    #[must_use]
    pub fn round_ties_even(self) -> Self {
        self.rounded(Round::NearestTiesToEven)
    }

    fn rounded(self, mode: Round) -> Self {
        self.with_quad(self.to_quad().round_to_integral(mode).value)
    }

    /// Every format fits in this one.
    fn to_quad(self) -> Quad {
        let through_double = || convert(Double::from_bits(self.to_f64().to_bits().into()));
        in_format!(self, convert(F::from_bits(self.unsigned())), through_double())
    }

    fn with_quad(self, value: Quad) -> Self {
        let double = || f64::from_bits(convert::<_, Double>(value).to_bits() as u64);
        let through_double = || self.ty().float_kind().map_or(0, |kind| kind.encode(double()));
        self.with_bits(in_format!(self, convert::<_, F>(value).to_bits(), through_double()))
    }
}

/// The bits of a result. One format has only positive numbers, so any other is NaN there.
fn encode(kind: FloatKind, value: f64) -> u128 {
    kind.encode(if kind == FloatKind::F8E8M0FNU && value <= 0.0 { f64::NAN } else { value })
}

fn convert<From: FloatConvert<To>, To: Float>(value: From) -> To {
    value.convert(&mut false).value
}
