//! MLIR's memref dialect: buffers, and views of them.

#![forbid(unsafe_code)]

mod builders;
mod layouts;
mod syntax;

opdef_runtime::include_dialect!("memref");

pub use builders::*;
use layouts::*;
use opdef_arith::AtomicRMWKind;
use opdef_runtime::{DYNAMIC, Op, Type, Value};

fn memref_rank(value: Value<'_>) -> Option<usize> {
    value.ty().rank().filter(|_| value.ty().is_memref())
}

fn combines_floats(kind: AtomicRMWKind) -> bool {
    use AtomicRMWKind::{Addf, Maximumf, Maxnumf, Minimumf, Minnumf, Mulf};
    matches!(kind, Addf | Maximumf | Maxnumf | Minimumf | Minnumf | Mulf)
}

/// The first op inside this one that may touch memory, or the innermost op that makes it so.
fn first_with_effects(op: Op<'_>) -> Option<Op<'_>> {
    std::iter::successors(Some(op), |outer| outer.children().find(|inner| !inner.has_no_effects())).skip(1).last()
}

/// The results of `extract_strided_metadata`.
fn metadata_types(source: Type) -> Option<Vec<Type>> {
    let buffer = Type::memref_with(&[], source.element()?, None, source.memory_space());
    let indices = std::iter::repeat_n(Type::INDEX, 1 + 2 * source.rank()?);
    Some([buffer].into_iter().chain(indices).collect())
}

/// The sizes share one name, and so do the strides.
fn metadata_name(result: usize, rank: usize) -> Option<&'static str> {
    ["base_buffer", "offset", "sizes"].get(result).copied().or((result == 2 + rank).then_some("strides"))
}

fn number_or_dynamic(number: i64) -> String {
    if number == DYNAMIC { "dynamic".to_owned() } else { number.to_string() }
}
