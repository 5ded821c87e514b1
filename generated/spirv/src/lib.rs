//! MLIR's SPIR-V dialect. Its checks are declared in `defs/spirv`; here are the functions that they call, and the
//! syntax that no format can express.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// A constraint that other dialects can instantiate names this crate as they do.
extern crate self as opdef_spirv;

mod constants;
mod context;
mod operands;
mod paths;
mod rewrites;
mod shapes;
mod structs;
mod syntax;

use constants::*;
use context::*;
use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::Rounding;
use opdef_runtime::{Block, DYNAMIC};
use operands::*;
use paths::*;
use rewrites::*;
pub use shapes::SpirvType;
use shapes::{MatrixShape, is_composite};
pub use structs::{Decorated, StructBody, StructMember};

opdef_runtime::include_dialect!("spirv");

/// An item of the default `max_compute_workgroup_size`.
fn extent(size: u32) -> opdef_runtime::Attribute {
    opdef_runtime::Attribute::integer(opdef_runtime::Type::I32, size)
}
