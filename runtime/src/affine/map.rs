//! Affine maps.

use super::{AffineExpr, attribute_view};
use crate::{Attribute, AttributeKind};

/// The attribute `affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`: a function from dimensions and symbols to some results.
///
/// ```
/// use opdef_runtime::{AffineExpr, AffineMap};
///
/// let [row, column] = [0, 1].map(AffineExpr::dimension);
/// let address = AffineMap::new(2, 0, &[row * 8 + column]);
/// let transposed = address.compose(AffineMap::projection(2, &[1, 0])).unwrap();
/// assert_eq!(transposed.to_string(), "affine_map<(d0, d1) -> (d1 * 8 + d0)>");
/// assert_eq!(transposed.evaluate(&[3, 2]), Some(vec![19]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap(Attribute);

attribute_view!(AffineMap, is_affine_map);

impl AffineMap {
    /// A map with this many dimensions and symbols, or more if its results use more.
    pub fn new(dimensions: usize, symbols: usize, results: &[AffineExpr]) -> Self {
        let (used_dimensions, used_symbols) = AffineExpr::variables_of(results.iter().copied());
        let dimensions = dimensions.max(used_dimensions);
        let symbols = symbols.max(used_symbols);
        Self(Attribute::new(AttributeKind::AffineMap { dimensions, symbols, results }))
    }

    /// `(d0, d1) -> (d0, d1)`
    pub fn identity(dimensions: usize) -> Self {
        Self::minor_identity(dimensions, dimensions)
    }

    /// The map to the last `results` dimensions, or to all if there are fewer: `(d0, d1, d2) -> (d1, d2)`.
    pub fn minor_identity(dimensions: usize, results: usize) -> Self {
        Self::projection(dimensions, &Vec::from_iter(dimensions.saturating_sub(results)..dimensions))
    }

    /// The map to the dimensions at these positions. If each occurs once, it is a permutation.
    pub fn projection(dimensions: usize, positions: &[usize]) -> Self {
        Self::new(dimensions, 0, &Vec::from_iter(positions.iter().copied().map(AffineExpr::dimension)))
    }

    /// `() -> (4, 8)`
    pub fn constants(values: &[i64]) -> Self {
        Self::new(0, 0, &Vec::from_iter(values.iter().copied().map(AffineExpr::constant)))
    }

    fn parts(self) -> (usize, usize, &'static [AffineExpr]) {
        let AttributeKind::AffineMap { dimensions, symbols, results } = self.0.kind() else {
            unreachable!("only a map is wrapped")
        };
        (dimensions, symbols, results)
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

    /// Its results.
    pub fn results(self) -> &'static [AffineExpr] {
        self.parts().2
    }

    /// Whether its results are its dimensions, in order. It may have symbols, which it does not use.
    pub fn is_identity(self) -> bool {
        self.results().iter().map(|result| result.as_dimension()).eq((0..self.dimensions()).map(Some))
    }

    /// Whether it is a [minor identity](Self::minor_identity).
    pub fn is_minor_identity(self) -> bool {
        self == Self::minor_identity(self.dimensions(), self.results().len())
    }

    /// Whether it has no symbols, and its results are its dimensions in some order.
    pub fn is_permutation(self) -> bool {
        self.results().len() == self.dimensions() && self.is_projected_permutation(false)
    }

    /// Whether it has no symbols, and its results are distinct dimensions. With `allow_zeros`, some may be 0 instead,
    /// as long as there are no more results than dimensions.
    pub fn is_projected_permutation(self, allow_zeros: bool) -> bool {
        let mut is_used = vec![false; self.dimensions()];
        let is_allowed = |result: &AffineExpr| match result.as_dimension() {
            Some(position) => !std::mem::replace(&mut is_used[position], true),
            None => allow_zeros && result.as_constant() == Some(0),
        };
        self.symbols() == 0 && self.results().len() <= self.dimensions() && self.results().iter().all(is_allowed)
    }

    /// The position of each result, if all of them are bare dimensions.
    pub fn positions(self) -> Option<Vec<usize>> {
        self.results().iter().map(|result| result.as_dimension()).collect()
    }

    /// Whether a result uses this dimension.
    pub fn uses_dimension(self, position: usize) -> bool {
        let dimension = AffineExpr::dimension(position);
        self.results().iter().any(|result| result.contains(dimension))
    }

    /// Its results for these dimensions and then symbols, if [each has a value](AffineExpr::evaluate).
    pub fn evaluate(self, inputs: &[i64]) -> Option<Vec<i64>> {
        let (dimensions, symbols) = (inputs.len() == self.inputs()).then(|| inputs.split_at(self.dimensions()))?;
        self.results().iter().map(|result| result.evaluate(dimensions, symbols)).collect()
    }

    /// The map that applies `inner` and then this one, if `inner` has a result for each dimension of this one.
    /// Its symbols are this map's, followed by those of `inner`.
    pub fn compose(self, inner: Self) -> Option<Self> {
        if inner.results().len() != self.dimensions() {
            return None;
        }
        let symbols = self.symbols() + inner.symbols();
        let shifted = Vec::from_iter((self.symbols()..symbols).map(AffineExpr::symbol));
        let arguments = inner.each_result(|result| result.substitute(&[], &shifted));
        Some(Self::new(inner.dimensions(), symbols, &self.each_result(|result| result.substitute(&arguments, &[]))))
    }

    /// The map from its results back to its dimensions, if each dimension is a result. Of several, the first counts.
    pub fn inverse_permutation(self) -> Option<Self> {
        let mut positions = vec![None; self.dimensions()];
        for (index, result) in self.results().iter().enumerate() {
            if let Some(dimension) = result.as_dimension() {
                positions[dimension].get_or_insert(index);
            }
        }
        Some(Self::projection(self.results().len(), &positions.into_iter().collect::<Option<Vec<_>>>()?))
    }

    /// The same function without the dimensions that no result uses.
    pub fn without_unused_dimensions(self) -> Self {
        let mut kept = 0;
        let renumbered = Vec::from_iter((0..self.dimensions()).map(|position| {
            let dimension = AffineExpr::dimension(kept);
            kept += usize::from(self.uses_dimension(position));
            dimension
        }));
        Self::new(kept, self.symbols(), &self.each_result(|result| result.substitute(&renumbered, &[])))
    }

    /// The same function, with each result [simplified](AffineExpr::simplified).
    pub fn simplified(self) -> Self {
        Self::new(self.dimensions(), self.symbols(), &self.each_result(AffineExpr::simplified))
    }

    fn each_result(self, change: impl FnMut(AffineExpr) -> AffineExpr) -> Vec<AffineExpr> {
        self.results().iter().copied().map(change).collect()
    }
}
