//! What patterns and folds are made of, and what their code works with. The crate `opdef-passes` applies them.

mod folds;
mod patterns;
mod region_flow;
mod registers;
mod rewriter;
mod scalar;
mod scalar_floats;
mod scalar_integers;

pub use folds::{Fold, FoldDef, Folded, Folding, IntoFolded, IntoScalars, Scalars};
pub use patterns::{Construction, PatternDef, PatternSet, Register, ResultTypes, Rewrite, Step};
pub use registers::{Bound, IntoAttributeSlot, IntoTypes, IntoValues, Registers, ValueList};
pub use rewriter::{Rewriter, TypeConversion};
pub use scalar::{IntoScalar, Scalar};
pub use scalar_integers::Rounding;
