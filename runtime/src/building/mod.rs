//! Building ops from their declared parts, one after another.

mod builder;
mod op_builder;

pub use builder::Builder;
pub use op_builder::{Build, BuilderOf, OpBuilder};
