//! MLIR's index dialect: arithmetic on `index`.

opdef_runtime::include_dialect!("index");
