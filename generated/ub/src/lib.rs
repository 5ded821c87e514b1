//! MLIR's ub dialect: undefined behaviour.

opdef_runtime::include_dialect!("ub");
