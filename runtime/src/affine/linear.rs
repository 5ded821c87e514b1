//! Collecting like terms across a whole expression.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::expr::gcd;
use super::{AffineExpr, AffineExprKind, AffineOperator};

/// What a coefficient multiplies. Terms are written in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Dimension(usize),
    Symbol(usize),
    /// An index into [`Collector::opaque`].
    Opaque(usize),
    One,
}

/// The coefficient of each term.
type Sum = BTreeMap<Term, i64>;

#[derive(Default)]
struct Collector {
    /// Quotients, and products of two variables, in the order in which they were met.
    opaque: Vec<AffineExpr>,
    indices: FxHashMap<AffineExpr, usize>,
}

impl AffineExpr {
    /// The same function as a sum of distinct terms: `d0 + d1 - d0` becomes `d1`. For a
    /// [pure](Self::is_pure_affine) expression this is what MLIR's `simplifyAffineExpr` gives.
    pub fn simplified(self) -> Self {
        let mut collector = Collector::default();
        collector.sum(self).map_or(self, |sum| collector.expression(&sum))
    }
}

impl Collector {
    /// There is none on overflow, or for a divisor below 1.
    fn sum(&mut self, expr: AffineExpr) -> Option<Sum> {
        let (operator, lhs, rhs) = match expr.kind() {
            AffineExprKind::Constant(value) => return Some([(Term::One, value)].into()),
            AffineExprKind::Dimension(position) => return Some([(Term::Dimension(position), 1)].into()),
            AffineExprKind::Symbol(position) => return Some([(Term::Symbol(position), 1)].into()),
            AffineExprKind::Binary(operator, lhs, rhs) => (operator, lhs, rhs),
        };
        let left = expr.descend(|| self.sum(lhs))?;
        let right = expr.descend(|| self.sum(rhs))?;
        match (operator, rhs.as_constant()) {
            (AffineOperator::Add, _) => plus(left, right),
            (AffineOperator::Mul, Some(factor)) => times(left, factor),
            (_, None) => {
                Some(self.opaque(AffineExpr::binary(operator, self.expression(&left), self.expression(&right))))
            }
            (_, Some(..=0)) => None,
            (AffineOperator::Mod, Some(modulus)) => {
                let quotient = self.quotient(AffineOperator::FloorDiv, left.clone(), modulus);
                plus(left, times(quotient, -modulus)?)
            }
            (_, Some(divisor)) => Some(self.quotient(operator, left, divisor)),
        }
    }

    fn quotient(&mut self, operator: AffineOperator, mut dividend: Sum, divisor: i64) -> Sum {
        let magnitudes = dividend.values().map(|coefficient| coefficient.unsigned_abs());
        let common = magnitudes.fold(divisor.unsigned_abs(), gcd).cast_signed();
        dividend.values_mut().for_each(|coefficient| *coefficient /= common);
        if common == divisor {
            return dividend;
        }
        self.opaque(AffineExpr::binary(operator, self.expression(&dividend), (divisor / common).into()))
    }

    fn opaque(&mut self, expr: AffineExpr) -> Sum {
        let index = *self.indices.entry(expr).or_insert_with(|| {
            self.opaque.push(expr);
            self.opaque.len() - 1
        });
        [(Term::Opaque(index), 1)].into()
    }

    fn expression(&self, sum: &Sum) -> AffineExpr {
        sum.iter().fold(AffineExpr::constant(0), |total, (&term, &coefficient)| {
            let term = match term {
                Term::Dimension(position) => AffineExpr::dimension(position),
                Term::Symbol(position) => AffineExpr::symbol(position),
                Term::Opaque(index) => self.opaque[index],
                Term::One => AffineExpr::constant(1),
            };
            total + term * coefficient
        })
    }
}

fn plus(mut sum: Sum, more: Sum) -> Option<Sum> {
    for (term, coefficient) in more {
        let total = sum.entry(term).or_default();
        *total = total.checked_add(coefficient)?;
    }
    Some(sum)
}

fn times(sum: Sum, factor: i64) -> Option<Sum> {
    sum.into_iter().map(|(term, coefficient)| Some((term, coefficient.checked_mul(factor)?))).collect()
}
