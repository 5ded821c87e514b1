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
pub use opdef_func as func;
pub use opdef_runtime::*;

/// A registry with `builtin`, `func` and `cf`. Add others with [`Registry::with`].
pub fn registry() -> Registry {
    Registry::default().with(&builtin::DIALECT).with(&func::DIALECT).with(&cf::DIALECT)
}
