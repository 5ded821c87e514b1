//! The dialects of `opdef-opt`.

/// A registry with every bundled dialect.
pub fn registry() -> opdef::Registry {
    let dialects = [
        &opdef_genx::DIALECT,
        &opdef_gpu::DIALECT,
        &opdef_llvm::DIALECT,
        &opdef_nvptx::DIALECT,
        &opdef_nvvm::DIALECT,
        &opdef_spirv::DIALECT,
    ];
    dialects.into_iter().fold(opdef::registry(), opdef::Registry::with)
}
