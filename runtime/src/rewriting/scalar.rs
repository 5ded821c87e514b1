//! One integer or float, with the exact width or format of its type.

use std::fmt;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Sub};

use super::scalar_floats::Operation;
use crate::attributes::ElementLayout;
use crate::defs::Storage;
use crate::{Attribute, AttributeKind, BigInt, FromAttribute, IntoAttribute, Type};

/// An integer of up to 128 bits, an index, or a float. An index has 64 bits.
///
/// `+`, `-` and `*` wrap for integers, and round to the nearest for floats. The result has the type of the left side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scalar {
    ty: Type,
    /// Those above its width are zero.
    bits: u128,
    is_poison: bool,
}

impl Scalar {
    /// The scalar of a type with these low bits, if the type is a number that is narrow enough.
    #[inline]
    pub fn from_bits(ty: Type, bits: u128) -> Option<Self> {
        let width = if ty.is_index() { 64 } else { ty.bit_width().filter(|&width| width <= 128)? };
        Some(Self { ty, bits: bits & u128::MAX.unbounded_shr(128 - width), is_poison: false })
    }

    /// Another scalar of its type.
    #[inline]
    #[must_use]
    pub fn with_bits(self, bits: u128) -> Self {
        Self { bits: bits & u128::MAX.unbounded_shr(128 - self.width()), is_poison: false, ..self }
    }

    /// Its type.
    pub fn ty(self) -> Type {
        self.ty
    }

    /// Its width in bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.ty.bit_width().unwrap_or(64)
    }

    /// Its bits, which for an integer is its value read as unsigned.
    #[inline]
    pub fn unsigned(self) -> u128 {
        self.bits
    }

    /// An integer's value, read as signed.
    #[inline]
    pub fn signed(self) -> i128 {
        let unused = 128 - self.width();
        self.bits.unbounded_shl(unused).cast_signed().unbounded_shr(unused)
    }

    /// An integer's value, read as signed or not, for arithmetic that must not wrap.
    pub fn exact(self, is_signed: bool) -> BigInt {
        if is_signed { self.signed().into() } else { self.unsigned().into() }
    }

    /// Whether an integer of its type, read as signed or not, can have a value.
    pub fn can_hold(self, value: &BigInt, is_signed: bool) -> bool {
        value.clone().into_scalar(self.ty).is_some_and(|wrapped| wrapped.exact(is_signed) == *value)
    }

    /// Whether it stands for poison. Only a fold that does not spread poison sees such a scalar.
    pub fn is_poison(self) -> bool {
        self.is_poison
    }

    /// Poison of its type, if a condition holds.
    #[must_use]
    pub fn poisoned_if(self, condition: bool) -> Self {
        Self { is_poison: self.is_poison || condition, ..self }
    }

    /// It as an integer or a float attribute.
    pub fn to_attribute(self) -> Attribute {
        match self.ty.is_float() {
            true => Attribute::new(AttributeKind::Float { ty: self.ty, bits: self.bits }),
            false if self.ty.is_unsigned() && self.width() == 128 => {
                Attribute::wide_integer(self.ty, &self.bits.into())
            }
            false => Attribute::integer(self.ty, self.signed()),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_poison { write!(f, "poison : {}", self.ty) } else { self.to_attribute().fmt(f) }
    }
}

impl fmt::Debug for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident: $integer:expr, $float:expr;)*) => {$(
        impl $trait for Scalar {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                match $float.filter(|_| self.ty.is_float()) {
                    Some(operation) => self.float_operation(operation, other),
                    None => self.with_bits($integer(self.bits, other.bits)),
                }
            }
        }
    )*};
}

operators! {
    Add add: u128::wrapping_add, Some(Operation::Add);
    Sub sub: u128::wrapping_sub, Some(Operation::Subtract);
    Mul mul: u128::wrapping_mul, Some(Operation::Multiply);
    BitAnd bitand: u128::bitand, None::<Operation>;
    BitOr bitor: u128::bitor, None::<Operation>;
    BitXor bitxor: u128::bitxor, None::<Operation>;
}

impl Not for Scalar {
    type Output = Self;

    fn not(self) -> Self {
        self.with_bits(!self.bits)
    }
}

impl Neg for Scalar {
    type Output = Self;

    fn neg(self) -> Self {
        if self.ty.is_float() { self.float_negation() } else { self.with_bits(self.bits.wrapping_neg()) }
    }
}

/// An integer or a float attribute, or the one element of a splat.
impl FromAttribute for Scalar {
    #[inline]
    fn from_attribute(attribute: Attribute) -> Option<Self> {
        match attribute.kind() {
            AttributeKind::Integer { ty, value } => Self::from_bits(ty, value.cast_unsigned()),
            AttributeKind::WideInteger { ty, value } => value.clone().into_scalar(ty),
            AttributeKind::Float { ty, bits } => Self::from_bits(ty, bits),
            _ if attribute.is_splat() => attribute.scalar_at(0),
            _ => None,
        }
    }
}

impl IntoAttribute for Scalar {
    fn into_attribute(self, _: &Storage) -> Attribute {
        self.to_attribute()
    }
}

impl Attribute {
    /// The element of a `dense<...>` at an index in row-major order. A splat, or a plain number, has it at every index.
    pub fn scalar_at(self, index: usize) -> Option<Scalar> {
        let AttributeKind::DenseElements { ty, data } = self.kind() else {
            return (self.is_integer() || self.is_float()).then(|| self.cast())?;
        };
        let layout = ElementLayout::of(ty.element()?).filter(|layout| layout.parts == 1)?;
        let bytes = if data.len() == layout.size() { data } else { data.chunks_exact(layout.size()).nth(index)? };
        Scalar::from_bits(layout.scalar, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    /// The constant of a type that has one number in every element.
    pub fn filled(ty: Type, number: impl IntoScalar) -> Option<Attribute> {
        Self::from_scalars(ty, &[number.into_scalar(ty.element_or_self())?])
    }

    /// The constant of a type with these elements: one for a scalar or a splat, or else one for each. Gives `None` if
    /// they do not suit the type.
    pub fn from_scalars(ty: Type, scalars: &[Scalar]) -> Option<Attribute> {
        scalars.iter().all(|scalar| scalar.ty == ty.element_or_self()).then_some(())?;
        match scalars {
            [only] if !ty.is_shaped() => Some(only.to_attribute()),
            _ => Self::dense_scalars(ty, scalars.iter().map(|scalar| scalar.bits.cast_signed())),
        }
    }
}

/// What a fold may give for a result. A Rust integer is wrapped to the result's type, and an `f64` rounded to it.
pub trait IntoScalar {
    /// It as a scalar of a type, unless that is of another kind.
    fn into_scalar(self, ty: Type) -> Option<Scalar>;
}

impl IntoScalar for Scalar {
    #[inline]
    fn into_scalar(self, ty: Type) -> Option<Scalar> {
        Some(self).filter(|scalar| scalar.ty == ty)
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl IntoScalar for $type {
            #[inline]
            fn into_scalar(self, ty: Type) -> Option<Scalar> {
                Scalar::from_bits(ty, self as u128).filter(|_| !ty.is_float())
            }
        }
    )*};
}
integers!(bool, i32, u32, i64, u64, i128, u128, usize);

impl IntoScalar for BigInt {
    fn into_scalar(self, ty: Type) -> Option<Scalar> {
        u128::try_from(self & BigInt::from(u128::MAX)).ok()?.into_scalar(ty)
    }
}

impl IntoScalar for f64 {
    fn into_scalar(self, ty: Type) -> Option<Scalar> {
        Scalar::from_bits(ty, ty.float_kind()?.encode(self))
    }
}
