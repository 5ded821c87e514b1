//! MLIR's llvm dialect: the types, instructions, intrinsics and metadata of LLVM IR.

#![forbid(unsafe_code)]

// Constraints that other dialects share name this crate.
extern crate self as opdef_llvm;

mod aggregates;
mod constants;
mod symbols;
mod syntax;
mod types;

pub use aggregates::DYNAMIC_INDEX;
use aggregates::{PositionError, indexed_types, member_at, shuffled_type};
use constants::{holds_bytes, innermost, is_zero, nested_arrays, scalar_count};
use opdef_runtime::Location;
use symbols::*;
use types::{bit_size, can_be_atomic, can_be_global, can_be_member};
pub use types::{has_size, is_compatible, is_outwardly_compatible, pointer};

opdef_runtime::include_dialect!("llvm");
