//! Turns TableGen definitions of a dialect into Rust. A `build.rs` is one call:
//!
//! ```no_run
//! opdef_codegen::Config::new().compile("src/toy.td");
//! ```
//!
//! The crate then has `opdef_runtime::include_dialect!("toy");`, with the dialect's name.
//!
//! Records are `lower`ed to a checked `model`, with its assembly `format`s, from which `emit` writes Rust and
//! `reference` writes Markdown. `import` translates the C++ in MLIR's own definitions, and `coverage` says what is left.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

// The parser that pest derives without its `std` feature names this crate.
extern crate alloc;

mod build_script;
mod config;
mod coverage;
mod emit;
mod errors;
mod format;
mod import;
mod lower;
mod markdown;
mod model;
mod names;
mod ods_names;
mod places;
mod reference;

pub use config::{Config, Generated};
pub use opdef_tablegen::{self as tablegen, Report};
