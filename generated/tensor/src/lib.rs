//! MLIR's tensor dialect: making, slicing and reshaping tensors.

#![forbid(unsafe_code)]

mod builders;
mod shapes;

opdef_runtime::include_dialect!("tensor");

pub use builders::*;
use opdef_runtime::{Region, Type};
use shapes::*;

/// The type of the element that a region ends with.
fn yielded_type(region: Region<'_>) -> Option<Type> {
    region.entry()?.last()?.operands().types().next()
}
