//! Checks for the region intrinsics of Intel's GPU compiler, in LLVM IR.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("genx");

/// The length of a fixed vector.
fn lanes(ty: opdef_runtime::Type) -> Option<u128> {
    ty.element_count().filter(|_| !ty.is_scalable())?.try_into().ok()
}
