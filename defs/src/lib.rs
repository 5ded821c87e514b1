//! The `.td` files of opdef's base library and bundled dialects.
//!
//! Build scripts read them where Cargo keeps this crate, so editing one rebuilds only the dialects that include it.

#![forbid(unsafe_code)]

/// The folder that holds `opdef/base.td` and one folder per bundled dialect.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

include!(concat!(env!("OUT_DIR"), "/with_folder.rs"));
