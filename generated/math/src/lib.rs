//! MLIR's math dialect: mathematical functions.

opdef_runtime::include_dialect!("math");
