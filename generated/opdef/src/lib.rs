//! The one dependency of a crate that defines a dialect: the runtime, and the dialects that nearly all IR uses.
//!
//! ```
//! let ir = opdef::registry().parse("id.mlir", "func.func @id(%x: i32) -> i32 { return %x : i32 }")?;
//! ir.verify()?;
//! let function = ir.root().and_then(|module| module.walk().find_map(|op| op.cast::<opdef::func::FuncOp>()));
//! assert_eq!(function.map(|function| function.sym_name()), Some("id"));
//! # Ok::<(), opdef::Diagnostics>(())
//! ```

pub use opdef_builtin as builtin;
pub use opdef_cf as cf;
#[cfg(feature = "driver")]
pub use opdef_driver as driver;
pub use opdef_func as func;
#[cfg(feature = "llvm-ir")]
pub use opdef_llvm_ir as llvm_ir;
pub use opdef_runtime::*;
#[cfg(feature = "testing")]
pub use opdef_testing::{self as testing, snapshot_suite};

/// A registry with `builtin`, `func` and `cf`. Add others with [`Registry::with`].
pub fn registry() -> Registry {
    let registry = Registry::default().with(&builtin::DIALECT).with(&func::DIALECT).with(&cf::DIALECT);
    #[cfg(feature = "llvm-ir")]
    let registry = registry.with_language(&llvm_ir::LANGUAGE);
    registry
}
