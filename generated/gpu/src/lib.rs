//! MLIR's gpu dialect: kernels, and the host code that launches them.

#![forbid(unsafe_code)]

mod builders;
mod kernels;
mod syntax;

opdef_runtime::include_dialect!("gpu");

pub use builders::*;
pub use kernels::is_kernel;
use kernels::*;
use opdef_runtime::defs::Findings;
use opdef_runtime::{Op, Region, Type};

impl ModuleOpHooks for Dialect {
    /// Each target's own dialect knows what to check.
    fn verify(op: ModuleOp<'_>, findings: &mut Findings) {
        for target in op.targets().unwrap_or_default() {
            if !findings.failed() {
                target.check_as_target(*op, findings);
            }
        }
    }
}

/// `!gpu.async.token`
pub fn token_type() -> Type {
    *AsyncTokenType::new().expect("it has no parameters to refuse")
}

/// The address space of a memref, if its memory space is one of this dialect's.
pub fn address_space(memref: Type) -> Option<AddressSpace> {
    memref.memory_space()?.cast::<AddressSpaceAttr>().map(AddressSpaceAttr::value)
}

fn matrix_element(matrix: Type) -> Option<Type> {
    matrix.cast().map(MMAMatrixType::element_type)
}

fn can_reduce(kind: AllReduceOperation, element: Type) -> bool {
    use AllReduceOperation::{Add, Maximumf, Maxnumf, Minimumf, Minnumf, Mul};
    match kind {
        Add | Mul => true,
        Minnumf | Maxnumf | Minimumf | Maximumf => element.is_float(),
        _ => element.is_integer(),
    }
}

/// The `gpu.yield`s that end the blocks of a region.
fn yields_of(region: Region<'_>) -> impl Iterator<Item = Op<'_>> {
    region.blocks().filter_map(|block| block.last()).filter(|end| end.is::<YieldOp>())
}
