//! Folds: what an op gives, where that can be said without building other ops.

use smallvec::{SmallVec, smallvec};

use super::{IntoScalar, Scalar};
use crate::defs::{OpDef, OpFlags};
use crate::{Attribute, Op, Type, Value, ValueId, Values};

/// One of an op's `folds`.
pub struct FoldDef {
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// What it does.
    pub fold: Fold,
}

/// A scalar for each operand, or for each result.
pub type Scalars = SmallVec<[Scalar; 3]>;

/// The two kinds of fold.
pub enum Fold {
    /// A `Fold`.
    Whole(fn(Op<'_>) -> Option<Folding>),
    /// A `ScalarFold`.
    Scalar {
        /// The results for one element of each operand.
        results: fn(Op<'_>, &[Scalar]) -> Option<Scalars>,
        /// Whether they are poison. The fold may still give them, since poison allows any value.
        is_poison: Option<fn(Op<'_>, &[Scalar]) -> bool>,
        /// Whether poison in any operand makes all results poison.
        spreads_poison: bool,
    },
}

/// What one result folds to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Folded {
    /// A value that exists.
    Value(ValueId),
    /// A constant, which the op's dialect makes.
    Constant(Attribute),
    /// Poison, as this op makes it from this attribute.
    Poison(&'static OpDef, Attribute),
}

/// What each result folds to.
pub type Folding = SmallVec<[Folded; 2]>;

/// What a `Fold` may give: a value or an attribute, or for several results a list or a pair of those.
pub trait IntoFolded {
    /// What each result folds to.
    fn into_folded(self) -> Folding;
}

impl IntoFolded for Folded {
    fn into_folded(self) -> Folding {
        smallvec![self]
    }
}

impl IntoFolded for Value<'_> {
    fn into_folded(self) -> Folding {
        smallvec![Folded::Value(self.id())]
    }
}

impl IntoFolded for Attribute {
    fn into_folded(self) -> Folding {
        smallvec![Folded::Constant(self)]
    }
}

impl IntoFolded for Values<'_> {
    fn into_folded(self) -> Folding {
        self.ids().iter().copied().map(Folded::Value).collect()
    }
}

impl<T: IntoFolded> IntoFolded for Vec<T> {
    fn into_folded(self) -> Folding {
        self.into_iter().flat_map(T::into_folded).collect()
    }
}

impl<A: IntoFolded, B: IntoFolded> IntoFolded for (A, B) {
    fn into_folded(self) -> Folding {
        self.0.into_folded().into_iter().chain(self.1.into_folded()).collect()
    }
}

/// What a `ScalarFold` may give: one scalar, or a pair.
pub trait IntoScalars {
    /// A scalar for each of an op's results.
    fn into_scalars(self, op: Op<'_>) -> Option<Scalars>;
}

fn element_of(op: Op<'_>, result: usize) -> Option<Type> {
    Some(op.results().get(result)?.ty().element_or_self())
}

impl<T: IntoScalar> IntoScalars for T {
    #[inline]
    fn into_scalars(self, op: Op<'_>) -> Option<Scalars> {
        Some(smallvec![self.into_scalar(element_of(op, 0)?)?])
    }
}

impl<A: IntoScalar, B: IntoScalar> IntoScalars for (A, B) {
    fn into_scalars(self, op: Op<'_>) -> Option<Scalars> {
        Some(smallvec![self.0.into_scalar(element_of(op, 0)?)?, self.1.into_scalar(element_of(op, 1)?)?])
    }
}

impl Value<'_> {
    /// The number that it is, if it is a constant scalar or a splat.
    #[inline]
    pub fn scalar(self) -> Option<Scalar> {
        self.constant()?.cast()
    }

    /// What to fold to for poison, if it is that.
    #[inline]
    pub fn poison(self) -> Option<Folded> {
        let op = self.defining_op().filter(|op| op.has(OpFlags::POISON))?;
        Some(Folded::Poison(op.def(), op.constant()?))
    }
}

impl FoldDef {
    /// What the results of an op that has this fold are, if it can say.
    #[inline]
    pub fn apply(&self, op: Op<'_>) -> Option<Folding> {
        let folding = match self.fold {
            Fold::Whole(fold) => fold(op)?,
            Fold::Scalar { spreads_poison: true, .. }
                if let Some(poison) = op.operands().iter().find_map(Value::poison) =>
            {
                smallvec![poison; op.results().len()]
            }
            Fold::Scalar { results, .. } => fold_elements(op, results)?,
        };
        let is_own = |folded: &Folded| matches!(folded, Folded::Value(value) if op.results().ids().contains(value));
        (folding.len() == op.results().len() && !folding.iter().any(is_own)).then_some(folding)
    }
}

fn fold_elements(op: Op<'_>, fold: fn(Op<'_>, &[Scalar]) -> Option<Scalars>) -> Option<Folding> {
    let constants: SmallVec<[_; 3]> = op.operands().iter().map(Value::constant).collect::<Option<_>>()?;
    let lists = constants.iter().filter(|constant| constant.is_dense_elements() && !constant.is_splat());
    let count = lists.filter_map(|list| list.ty()?.element_count()).max().unwrap_or(1);
    let mut columns: SmallVec<[Scalars; 2]> = smallvec![Scalars::new(); op.results().len()];
    for index in 0..count as usize {
        let operands: Scalars = constants.iter().map(|constant| constant.scalar_at(index)).collect::<Option<_>>()?;
        columns.iter_mut().zip(fold(op, &operands)?).for_each(|(column, scalar)| column.push(scalar));
    }
    let constant = |(ty, column): (Type, &Scalars)| Attribute::from_scalars(ty, column).map(Folded::Constant);
    op.results().types().zip(&columns).map(constant).collect()
}
