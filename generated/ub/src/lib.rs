//! MLIR's ub dialect: undefined behaviour.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("ub");
