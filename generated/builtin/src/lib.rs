//! MLIR's builtin ops: modules and unrealized casts.

opdef_runtime::include_dialect!("builtin");
