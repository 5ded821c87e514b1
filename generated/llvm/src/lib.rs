//! MLIR's llvm dialect: its types, and the ops that GPU kernels are lowered to.

#![forbid(unsafe_code)]

mod aggregates;
mod constants;
mod syntax;
mod types;

pub use aggregates::DYNAMIC_INDEX;
use aggregates::{PositionError, indexed_types, member_at, shuffled_type};
use constants::{holds_bytes, innermost, is_zero, nested_arrays, scalar_count};
use opdef_runtime::Op;
use opdef_runtime::defs::OpFlags;
use types::{bit_size, can_be_atomic, can_be_member};
pub use types::{has_size, is_compatible, is_outwardly_compatible, pointer};

opdef_runtime::include_dialect!("llvm");

/// The type of an `llvm.func`, which need not be valid in other ways.
fn signature(op: Op<'_>) -> Option<FunctionType> {
    op.is::<FuncOp<'_>>().then(|| op.attribute("function_type")?.as_type()?.cast())?
}

/// Whether an op can stand for a module of LLVM IR.
fn is_module(op: Op<'_>) -> bool {
    op.has(OpFlags::SYMBOL_TABLE) && op.has(OpFlags::ISOLATED_FROM_ABOVE)
}
