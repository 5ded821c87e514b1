//! The pass manager, and the passes that serve every dialect. They know ops only through interfaces, and take an op that
//! declares no effects to have all of them.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cse;
mod dead_code;
mod equivalence;
mod id_set;
mod inline;
mod pipeline;
mod pipeline_text;
mod rewriting;
mod symbol_dce;

pub use cse::CsePass;
pub use dead_code::{DcePass, remove_dead_code, remove_unreachable_blocks};
pub use inline::{InlinePass, inline_call};
use opdef_runtime::defs::DeclaredPass;
use opdef_runtime::{PassDef, Registry};
pub use pipeline::{Finished, Pipeline, RunOptions};
pub use rewriting::{CanonicalizePass, Conversion, Greedy, Pattern, Patterns, RegionSimplification, apply_fold, fold};
pub use symbol_dce::SymbolDcePass;

const STANDARD: &[PassDef] = &[CanonicalizePass::DEF, CsePass::DEF, DcePass::DEF, InlinePass::DEF, SymbolDcePass::DEF];

/// The passes of a registry, and then the standard ones. Of two with one flag, the first counts.
pub fn available(registry: &Registry) -> impl Iterator<Item = PassDef> {
    registry.passes().chain(STANDARD.iter().copied())
}
