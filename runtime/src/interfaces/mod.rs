//! The standard interfaces, through which one pass serves every dialect.
//!
//! Each has a trait, which an op's view implements, and a handle whose name starts with `Dyn`:
//!
//! ```
//! # use opdef_runtime::{Op, interfaces::DynCallOpInterface};
//! fn callee_of(op: Op<'_>) -> Option<Op<'_>> {
//!     op.interface::<DynCallOpInterface>()?.resolve()
//! }
//! ```

mod branches;
mod calls;
mod effects;
mod regions;
mod results;

pub use branches::{Passed, SuccessorOperands, check_branch};
pub use calls::Callee;
pub use effects::{Effect, Effects, Speculatability};
pub use regions::{RegionSuccessor, check_loop, check_region_branch, into_one_region};
pub(crate) use results::incompatible_results;
pub use results::{check_cast, check_destinations, check_inferred_types};

pub use crate::defs::{EffectKind, Resource};

use crate as rt;

// This is generated from `defs/opdef`, and kept in the repository so that the runtime need not wait for the generator
// to be built. A test of `opdef-codegen` keeps it up to date.
include!("generated.rs");
