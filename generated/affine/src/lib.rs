//! MLIR's affine dialect: loops and memory accesses with affine indices.

#![forbid(unsafe_code)]

mod builders;
mod dma;
mod syntax;
mod validity;

opdef_runtime::include_dialect!("affine");

pub use builders::*;
use dma::{DMA_START, DMA_WAIT, Transfer};
use opdef_arith::AtomicRMWKind;
use opdef_runtime::interfaces::Speculatability;
use opdef_runtime::{Attribute, Type, Values};
pub use validity::{is_valid_dimension, is_valid_symbol};

/// The first `count` values, or all if there are fewer, and the rest.
fn split(values: Values<'_>, count: usize) -> (Values<'_>, Values<'_>) {
    let count = count.min(values.len());
    (values.slice(0..count), values.slice(count..values.len()))
}

/// With any step but 1, the counter could pass its bound by overflowing, and the loop never end.
fn speculatability_by(step: i64) -> Speculatability {
    if step == 1 { Speculatability::RecursivelySpeculatable } else { Speculatability::NotSpeculatable }
}

fn group_count(groups: Attribute) -> usize {
    groups.ty().and_then(Type::element_count).and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX)
}

/// How many of a map's results bound each dimension of a `parallel`.
fn group_sizes(groups: Attribute) -> Vec<usize> {
    groups.to_integers().unwrap_or_default().into_iter().map(|size| size as u32 as usize).collect()
}

/// The attribute that holds those sizes.
fn groups_of(sizes: &[usize]) -> Attribute {
    let ty = Type::tensor(&[sizes.len() as i64], Type::I32);
    let sizes: Vec<_> = sizes.iter().map(|&size| Attribute::integer(Type::I32, size as i64)).collect();
    Attribute::dense(ty, &sizes).expect("there is a value for each element")
}

fn can_reduce(kind: AtomicRMWKind, ty: Type) -> bool {
    use AtomicRMWKind::*;
    match kind {
        Assign => true,
        Addf | Mulf | Maximumf | Minimumf => ty.is_float(),
        Addi | Muli | Andi | Ori => ty.is_integer(),
        Maxs | Mins => ty.is_signed(),
        Maxu | Minu => ty.is_unsigned(),
        Maxnumf | Minnumf | Xori => false,
    }
}
