//! The one dependency of a crate that defines a dialect: the runtime, and the dialects that nearly all IR uses.
//!
//! ```
//! let ir = opdef::registry().parse("id.mlir", "func.func @id(%x: i32) -> i32 { return %x : i32 }")?;
//! ir.verify()?;
//! let function = ir.root().and_then(|module| module.walk().find_map(|op| op.cast::<opdef::func::FuncOp>()));
//! assert_eq!(function.map(|function| function.sym_name()), Some("id"));
//! # Ok::<(), opdef::Diagnostics>(())
//! ```

#![forbid(unsafe_code)]

#[cfg(feature = "affine")]
pub use opdef_affine as affine;
#[cfg(feature = "arith")]
pub use opdef_arith as arith;
pub use opdef_builtin as builtin;
pub use opdef_cf as cf;
#[cfg(feature = "complex")]
pub use opdef_complex as complex;
#[cfg(feature = "dlti")]
pub use opdef_dlti as dlti;
#[cfg(feature = "driver")]
pub use opdef_driver as driver;
pub use opdef_func as func;
#[cfg(feature = "genx")]
pub use opdef_genx as genx;
#[cfg(feature = "gpu")]
pub use opdef_gpu as gpu;
#[cfg(feature = "index")]
pub use opdef_index as index;
#[cfg(feature = "llvm")]
pub use opdef_llvm as llvm;
#[cfg(feature = "llvm-ir")]
pub use opdef_llvm_ir as llvm_ir;
#[cfg(feature = "math")]
pub use opdef_math as math;
#[cfg(feature = "memref")]
pub use opdef_memref as memref;
#[cfg(feature = "nvptx")]
pub use opdef_nvptx as nvptx;
#[cfg(feature = "nvvm")]
pub use opdef_nvvm as nvvm;
#[cfg(feature = "passes")]
pub use opdef_passes as passes;
#[cfg(feature = "quant")]
pub use opdef_quant as quant;
pub use opdef_runtime::*;
#[cfg(feature = "scf")]
pub use opdef_scf as scf;
#[cfg(feature = "spirv")]
pub use opdef_spirv as spirv;
#[cfg(feature = "tensor")]
pub use opdef_tensor as tensor;
#[cfg(feature = "testing")]
pub use opdef_testing::{self as testing, snapshot_suite};
#[cfg(feature = "ub")]
pub use opdef_ub as ub;
#[cfg(feature = "vector")]
pub use opdef_vector as vector;

/// A registry with `builtin`, `func` and `cf`. Add others with [`Registry::with`].
pub fn registry() -> Registry {
    let registry = Registry::default().with(&builtin::DIALECT).with(&func::DIALECT).with(&cf::DIALECT);
    #[cfg(feature = "llvm-ir")]
    let registry = registry.with_language(&llvm_ir::LANGUAGE);
    registry
}
