//! MLIR's builtin ops: modules and unrealized casts.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("builtin");
