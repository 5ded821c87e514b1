//! What every dialect needs, once: the IR, its verifier, its text form and diagnostics.
//!
//! A dialect is a set of static tables ([`defs`]) that `opdef-codegen` writes from `.td` files.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod affine;
mod attributes;
mod building;
pub mod defs;
mod diagnostics;
mod index_list;
pub mod interfaces;
mod intern;
mod ir;
mod language;
pub mod parallel;
mod registry;
pub mod rewriting;
mod stack;
pub mod support;
pub mod text;
mod types;
pub mod verify;

pub use affine::*;
pub use attributes::*;
pub use building::{Build, Builder, BuilderOf, OpBuilder};
pub use defs::{Pass, PassDef, Trait};
pub use diagnostics::*;
pub use index_list::{MixedIndex, Slice};
pub use interfaces::traits;
pub use ir::*;
pub use language::Language;
pub use registry::Registry;
pub use rewriting::{Rewriter, Scalar};
pub use stack::with_stack;
pub use text::PrintOptions;
pub use types::*;

/// Includes the code that `opdef-codegen` wrote for the dialect of this name.
#[macro_export]
macro_rules! include_dialect {
    ($name:literal) => {
        use $crate as rt;
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"));
    };
}
