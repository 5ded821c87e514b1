//! What an affine expression is made of, and the questions that it answers.

use crate::intern::{arena, identity_by_address, interner};
use crate::with_stack;

/// An expression such as `d0 * 4 + s0`. Equal expressions are the same pointer.
///
/// Build one with `+`, `-`, `*`, [`floor_div`](Self::floor_div), [`ceil_div`](Self::ceil_div) and
/// [`modulo`](Self::modulo). Each simplifies its result as MLIR does.
#[derive(Clone, Copy)]
pub struct AffineExpr(&'static Node);

identity_by_address!(AffineExpr, |expr| expr.0);

/// The operator of a binary [`AffineExpr`]. A difference is a sum whose right side is multiplied by -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
    /// `mod`
    Mod,
}

/// What an [`AffineExpr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprKind {
    /// `4`
    Constant(i64),
    /// `d0`
    Dimension(usize),
    /// `s0`
    Symbol(usize),
    /// An operator, its left side and its right side.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

/// An expression, with what would otherwise take a walk to find out.
struct Node {
    kind: AffineExprKind,
    depth: usize,
    size: usize,
    /// One more than the highest dimension that it uses, and than the highest symbol.
    dimensions: usize,
    symbols: usize,
    divisor: u64,
    is_pure: bool,
}

impl AffineOperator {
    /// How IR text spells it.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
            Self::Mod => "mod",
        }
    }

    /// Its value for two numbers. There is none on overflow, for a zero divisor, or for a modulus below 1.
    pub fn evaluate(self, lhs: i64, rhs: i64) -> Option<i64> {
        let is_inexact = || lhs.checked_rem(rhs) != Some(0);
        let is_negative = (lhs < 0) != (rhs < 0);
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::FloorDiv => Some(lhs.checked_div(rhs)? - i64::from(is_inexact() && is_negative)),
            Self::CeilDiv => Some(lhs.checked_div(rhs)? + i64::from(is_inexact() && !is_negative)),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
        }
    }
}

impl Node {
    fn new(kind: AffineExprKind) -> Self {
        let leaf = Self { kind, depth: 1, size: 1, dimensions: 0, symbols: 0, divisor: 1, is_pure: true };
        match kind {
            AffineExprKind::Constant(value) => Self { divisor: value.unsigned_abs(), ..leaf },
            AffineExprKind::Dimension(position) => Self { dimensions: position.saturating_add(1), ..leaf },
            AffineExprKind::Symbol(position) => Self { symbols: position.saturating_add(1), ..leaf },
            AffineExprKind::Binary(operator, lhs, rhs) => Self {
                kind,
                depth: lhs.0.depth.max(rhs.0.depth) + 1,
                size: lhs.0.size.saturating_add(rhs.0.size).saturating_add(1),
                dimensions: lhs.0.dimensions.max(rhs.0.dimensions),
                symbols: lhs.0.symbols.max(rhs.0.symbols),
                divisor: known_divisor(operator, lhs, rhs),
                is_pure: lhs.0.is_pure
                    && rhs.0.is_pure
                    && (operator == AffineOperator::Add || rhs.as_constant().is_some()),
            },
        }
    }
}

fn known_divisor(operator: AffineOperator, lhs: AffineExpr, rhs: AffineExpr) -> u64 {
    let left = lhs.0.divisor;
    let right = rhs.0.divisor;
    match operator {
        AffineOperator::Add | AffineOperator::Mod => gcd(left, right),
        AffineOperator::Mul => left.checked_mul(right).unwrap_or(left),
        _ if rhs.as_constant().is_some() && right != 0 && left.is_multiple_of(right) => left / right,
        _ => 1,
    }
}

pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl AffineExpr {
    /// The one expression of this kind, as it stands.
    pub(super) fn unsimplified(kind: AffineExprKind) -> Self {
        interner!(NODES: Node);
        Self(NODES.get(kind, |node| node.kind == kind, || arena().alloc(Node::new(kind))))
    }

    /// A number.
    pub fn constant(value: i64) -> Self {
        Self::unsimplified(AffineExprKind::Constant(value))
    }

    /// `d0`, `d1` and so on.
    pub fn dimension(position: usize) -> Self {
        Self::unsimplified(AffineExprKind::Dimension(position))
    }

    /// `s0`, `s1` and so on.
    pub fn symbol(position: usize) -> Self {
        Self::unsimplified(AffineExprKind::Symbol(position))
    }

    /// What the expression is made of.
    pub fn kind(self) -> AffineExprKind {
        self.0.kind
    }

    /// The number, if that is all that it is.
    pub fn as_constant(self) -> Option<i64> {
        if let AffineExprKind::Constant(value) = self.kind() { Some(value) } else { None }
    }

    /// The position of the dimension, if that is all that it is.
    pub fn as_dimension(self) -> Option<usize> {
        if let AffineExprKind::Dimension(position) = self.kind() { Some(position) } else { None }
    }

    /// The position of the symbol, if that is all that it is.
    pub fn as_symbol(self) -> Option<usize> {
        if let AffineExprKind::Symbol(position) = self.kind() { Some(position) } else { None }
    }

    /// Its two sides, if its outermost operator is this one.
    pub fn sides(self, operator: AffineOperator) -> Option<(Self, Self)> {
        match self.kind() {
            AffineExprKind::Binary(own, lhs, rhs) if own == operator => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The same, if the right side is a number.
    pub fn with_constant(self, operator: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.sides(operator)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// Whether it uses no dimension.
    pub fn is_symbolic(self) -> bool {
        self.0.dimensions == 0
    }

    /// Whether it multiplies and divides only by numbers.
    pub fn is_pure_affine(self) -> bool {
        self.0.is_pure
    }

    /// Whether its form shows that every value of it is a multiple of `factor`.
    pub fn is_multiple_of(self, factor: i64) -> bool {
        self.0.divisor.is_multiple_of(factor.unsigned_abs())
    }

    /// Whether `part` occurs in it, such as one dimension.
    pub fn contains(self, part: Self) -> bool {
        match self.kind() {
            _ if self == part => true,
            AffineExprKind::Binary(_, lhs, rhs) => self.descend(|| lhs.contains(part) || rhs.contains(part)),
            _ => false,
        }
    }

    /// Its value. There is none if a variable is not given, or if [an operator has none](AffineOperator::evaluate).
    pub fn evaluate(self, dimensions: &[i64], symbols: &[i64]) -> Option<i64> {
        match self.kind() {
            AffineExprKind::Constant(value) => Some(value),
            AffineExprKind::Dimension(position) => dimensions.get(position).copied(),
            AffineExprKind::Symbol(position) => symbols.get(position).copied(),
            AffineExprKind::Binary(operator, lhs, rhs) => self
                .descend(|| operator.evaluate(lhs.evaluate(dimensions, symbols)?, rhs.evaluate(dimensions, symbols)?)),
        }
    }

    /// Puts expressions in place of its variables. A variable past the end of its list stays.
    pub fn substitute(self, dimensions: &[Self], symbols: &[Self]) -> Self {
        match self.kind() {
            AffineExprKind::Constant(_) => self,
            AffineExprKind::Dimension(position) => dimensions.get(position).copied().unwrap_or(self),
            AffineExprKind::Symbol(position) => symbols.get(position).copied().unwrap_or(self),
            AffineExprKind::Binary(operator, lhs, rhs) => self.descend(|| {
                Self::binary(operator, lhs.substitute(dimensions, symbols), rhs.substitute(dimensions, symbols))
            }),
        }
    }

    /// The least numbers of dimensions and of symbols that declare every variable of these.
    pub(super) fn variables_of(exprs: impl Iterator<Item = Self> + Clone) -> (usize, usize) {
        let dimensions = exprs.clone().map(|expr| expr.0.dimensions).max();
        let symbols = exprs.map(|expr| expr.0.symbols).max();
        (dimensions.unwrap_or(0), symbols.unwrap_or(0))
    }

    /// The number of its operators, variables and constants.
    pub(crate) fn size(self) -> usize {
        self.0.size
    }

    /// Runs a step that recurses into its sides. A long sum is as deep as it is long.
    pub(crate) fn descend<T>(self, step: impl FnOnce() -> T) -> T {
        with_stack(self.0.depth, step)
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::constant(value)
    }
}
