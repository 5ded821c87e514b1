//! The dialects of `opdef-opt`.

#![forbid(unsafe_code)]

/// A registry with every bundled dialect.
pub fn registry() -> opdef::Registry {
    let dialects = [
        &opdef_affine::DIALECT,
        &opdef_arith::DIALECT,
        &opdef_complex::DIALECT,
        &opdef_dlti::DIALECT,
        &opdef_genx::DIALECT,
        &opdef_gpu::DIALECT,
        &opdef_index::DIALECT,
        &opdef_llvm::DIALECT,
        &opdef_math::DIALECT,
        &opdef_memref::DIALECT,
        &opdef_nvptx::DIALECT,
        &opdef_nvvm::DIALECT,
        &opdef_quant::DIALECT,
        &opdef_scf::DIALECT,
        &opdef_spirv::DIALECT,
        &opdef_tensor::DIALECT,
        &opdef_ub::DIALECT,
        &opdef_vector::DIALECT,
    ];
    dialects.into_iter().fold(opdef::registry(), opdef::Registry::with)
}
