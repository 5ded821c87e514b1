//! Integer sets.

use super::{AffineExpr, attribute_view};
use crate::{Attribute, AttributeKind};

/// A condition of an [`IntegerSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineConstraint {
    /// `expr == 0`
    Zero(AffineExpr),
    /// `expr >= 0`
    NonNegative(AffineExpr),
}

impl AffineConstraint {
    /// What is compared with zero.
    pub fn expr(self) -> AffineExpr {
        let (Self::Zero(expr) | Self::NonNegative(expr)) = self;
        expr
    }
}

/// The attribute `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`: the points that meet some constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet(Attribute);

attribute_view!(IntegerSet, is_integer_set);

impl IntegerSet {
    /// A set with this many dimensions and symbols, or more if its constraints use more. If there are no constraints,
    /// it gets `0 == 0`.
    pub fn new(dimensions: usize, symbols: usize, constraints: &[AffineConstraint]) -> Self {
        if constraints.is_empty() {
            return Self::new(dimensions, symbols, &[AffineConstraint::Zero(0.into())]);
        }
        let (used_dimensions, used_symbols) = AffineExpr::variables_of(constraints.iter().map(|it| it.expr()));
        let dimensions = dimensions.max(used_dimensions);
        let symbols = symbols.max(used_symbols);
        Self(Attribute::new(AttributeKind::IntegerSet { dimensions, symbols, constraints }))
    }

    fn parts(self) -> (usize, usize, &'static [AffineConstraint]) {
        let AttributeKind::IntegerSet { dimensions, symbols, constraints } = self.0.kind() else {
            unreachable!("only a set is wrapped")
        };
        (dimensions, symbols, constraints)
    }

    /// The number of its dimensions.
    pub fn dimensions(self) -> usize {
        self.parts().0
    }

    /// The number of its symbols.
    pub fn symbols(self) -> usize {
        self.parts().1
    }

    /// The number of its dimensions and symbols together.
    pub fn inputs(self) -> usize {
        self.dimensions() + self.symbols()
    }

    /// Its constraints.
    pub fn constraints(self) -> &'static [AffineConstraint] {
        self.parts().2
    }

    /// Whether these dimensions and then symbols meet every constraint, if [each has a value](AffineExpr::evaluate).
    pub fn contains(self, inputs: &[i64]) -> Option<bool> {
        let (dimensions, symbols) = (inputs.len() == self.inputs()).then(|| inputs.split_at(self.dimensions()))?;
        self.constraints().iter().try_fold(true, |all, constraint| {
            let value = constraint.expr().evaluate(dimensions, symbols)?;
            Some(all && if let AffineConstraint::Zero(_) = constraint { value == 0 } else { value >= 0 })
        })
    }
}
