//! Applying patterns and folds.

mod canonicalize;
mod casts;
mod constants;
mod conversion;
mod folding;
mod greedy;
mod limit;
mod patterns;
mod steps;
mod tree;
mod worklist;

pub use canonicalize::CanonicalizePass;
pub use conversion::Conversion;
pub use folding::{apply_fold, fold};
pub use greedy::{Greedy, RegionSimplification};
pub use patterns::{Pattern, Patterns};
