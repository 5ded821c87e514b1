//! Building affine expressions. Printed maps must match MLIR's, so the same identities apply, and no others.
//!
//! An identity is skipped where its constant would overflow.

use std::ops::{Add, Mul, Neg, Sub};

use super::AffineExprKind::{self, Dimension, Symbol};
use super::{AffineExpr, AffineOperator as Operator};

impl AffineExpr {
    /// `lhs operator rhs`, simplified.
    pub fn binary(operator: Operator, lhs: Self, rhs: Self) -> Self {
        let simpler = lhs.descend(|| simpler(operator, lhs, rhs));
        simpler.unwrap_or_else(|| Self::unsimplified(AffineExprKind::Binary(operator, lhs, rhs)))
    }

    /// `self floordiv divisor`
    pub fn floor_div(self, divisor: impl Into<Self>) -> Self {
        Self::binary(Operator::FloorDiv, self, divisor.into())
    }

    /// `self ceildiv divisor`
    pub fn ceil_div(self, divisor: impl Into<Self>) -> Self {
        Self::binary(Operator::CeilDiv, self, divisor.into())
    }

    /// `self mod modulus`, which is never negative.
    pub fn modulo(self, modulus: impl Into<Self>) -> Self {
        Self::binary(Operator::Mod, self, modulus.into())
    }
}

/// What an identity makes of `lhs operator rhs`, if one applies.
fn simpler(operator: Operator, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    match (operator, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(lhs), Some(rhs)) => operator.evaluate(lhs, rhs).map(AffineExpr::constant),
        (Operator::Add | Operator::Mul, ..) if are_out_of_order(lhs, rhs) => {
            Some(AffineExpr::binary(operator, rhs, lhs))
        }
        (Operator::Add, _, Some(offset)) => plus_constant(lhs, offset),
        (Operator::Add, ..) => sum(lhs, rhs),
        (Operator::Mul, _, Some(factor)) => times_constant(lhs, factor),
        (Operator::Mul, ..) => lhs.with_constant(Operator::Mul).map(|(inner, factor)| inner * rhs * factor),
        (Operator::Mod, _, Some(modulus @ 1..)) => remainder(lhs, modulus),
        (Operator::Mod, ..) | (_, _, None | Some(0)) => None,
        (_, _, Some(divisor)) => quotient(operator, lhs, divisor),
    }
}

/// Dimensions come before symbols and those before numbers. Two bare variables are in the order of their positions.
fn are_out_of_order(lhs: AffineExpr, rhs: AffineExpr) -> bool {
    match (lhs.kind(), rhs.kind()) {
        (Dimension(left), Dimension(right)) | (Symbol(left), Symbol(right)) => left > right,
        _ => lhs.as_constant().is_some() || lhs.is_symbolic() && !rhs.is_symbolic(),
    }
}

fn plus_constant(expr: AffineExpr, offset: i64) -> Option<AffineExpr> {
    if offset == 0 {
        return Some(expr);
    }
    let (rest, earlier) = expr.with_constant(Operator::Add)?;
    Some(rest + earlier.checked_add(offset)?)
}

fn times_constant(expr: AffineExpr, factor: i64) -> Option<AffineExpr> {
    match factor {
        0 => Some(0.into()),
        1 => Some(expr),
        _ => {
            let (rest, earlier) = expr.with_constant(Operator::Mul)?;
            Some(rest * earlier.checked_mul(factor)?)
        }
    }
}

/// A sum of which neither side is a number.
fn sum(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let scaled = |expr: AffineExpr| expr.with_constant(Operator::Mul).unwrap_or((expr, 1));
    let (left, left_factor) = scaled(lhs);
    let (right, right_factor) = scaled(rhs);
    if left == right {
        return Some(left * left_factor.checked_add(right_factor)?);
    }
    if let Some((rest, offset)) = lhs.with_constant(Operator::Add) {
        return Some(rest + rhs + offset);
    }
    minus_rounded(lhs, rhs)
}

/// `x - (x floordiv n) * n` is `x mod n`.
fn minus_rounded(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (first, second) = rhs.sides(Operator::Mul)?;
    if let Some((quotient, factor)) = first.sides(Operator::Mul) {
        let is_match = second.as_constant() == Some(-1) && quotient.sides(Operator::FloorDiv) == Some((lhs, factor));
        return is_match.then(|| lhs.modulo(factor));
    }
    let (dividend, divisor) = first.sides(Operator::FloorDiv)?;
    if dividend == lhs && divisor.as_constant() > Some(0) && second == -divisor {
        return Some(lhs.modulo(divisor));
    }
    // `x` may be the last term of a longer sum.
    let (rest, last) = lhs.sides(Operator::Add)?;
    Some(rest + last.descend(|| simpler(Operator::Add, last, rhs))?)
}

fn quotient(operator: Operator, dividend: AffineExpr, divisor: i64) -> Option<AffineExpr> {
    if divisor == 1 {
        return Some(dividend);
    }
    if let Some((rest, factor)) = dividend.with_constant(Operator::Mul) {
        return (factor.checked_rem(divisor)? == 0).then(|| rest * (factor / divisor));
    }
    let (lhs, rhs) = dividend.sides(Operator::Add).filter(|_| operator == Operator::FloorDiv)?;
    let can_split = lhs.is_multiple_of(divisor) || rhs.is_multiple_of(divisor);
    can_split.then(|| dividend.descend(|| lhs.floor_div(divisor) + rhs.floor_div(divisor)))
}

fn remainder(dividend: AffineExpr, modulus: i64) -> Option<AffineExpr> {
    if dividend.is_multiple_of(modulus) {
        return Some(0.into());
    }
    let rest = match dividend.kind() {
        AffineExprKind::Binary(Operator::Add, multiple, rest) if multiple.is_multiple_of(modulus) => rest,
        AffineExprKind::Binary(Operator::Add, rest, multiple) if multiple.is_multiple_of(modulus) => rest,
        _ => dividend.with_constant(Operator::Mod).filter(|&(_, inner)| inner > 0 && inner % modulus == 0)?.0,
    };
    Some(rest.modulo(modulus))
}

impl<T: Into<AffineExpr>> Add<T> for AffineExpr {
    type Output = Self;

    fn add(self, rhs: T) -> Self {
        Self::binary(Operator::Add, self, rhs.into())
    }
}

impl<T: Into<AffineExpr>> Sub<T> for AffineExpr {
    type Output = Self;

    fn sub(self, rhs: T) -> Self {
        Self::binary(Operator::Add, self, -rhs.into())
    }
}

/// A product is affine only if one side uses no dimension. Any other does not read back from text.
impl<T: Into<AffineExpr>> Mul<T> for AffineExpr {
    type Output = Self;

    fn mul(self, rhs: T) -> Self {
        Self::binary(Operator::Mul, self, rhs.into())
    }
}

impl Neg for AffineExpr {
    type Output = Self;

    fn neg(self) -> Self {
        Self::binary(Operator::Mul, self, Self::constant(-1))
    }
}
