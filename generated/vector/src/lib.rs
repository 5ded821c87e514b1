//! MLIR's vector dialect: operations on vectors of any rank.

#![forbid(unsafe_code)]

mod contraction;
mod shapes;
mod syntax;
mod transfer;

opdef_runtime::include_dialect!("vector");

use std::collections::HashSet;
use std::hash::Hash;

use contraction::{Contraction, indexing_maps};
use opdef_runtime::{Builder, List, OpId, Type, ValueId};
use shapes::*;
use transfer::*;
pub use transfer::{transfer_read, transfer_write};

/// Adds a `vector.mask` around the one op that `masked` adds, with that op's results.
pub fn mask(builder: &mut Builder<'_>, mask: ValueId, masked: impl FnOnce(&mut Builder<'_>) -> OpId) -> OpId {
    let region = builder.create_region();
    let types = builder.fill_region(region, &[], |builder, _| {
        let op = masked(builder);
        let (values, types): (Vec<_>, Vec<_>) = builder.op(op).results().iter().map(|it| (it.id(), it.ty())).unzip();
        builder.add(YieldOp::build(&values));
        types
    });
    let op = builder.add(MaskOp::build(&types, mask));
    builder.replace_region(op, 0, region);
    op
}

fn can_combine(kind: CombiningKind, ty: Type) -> bool {
    use CombiningKind::*;
    let is_integer = ty.is_integer() || ty.is_index();
    match kind {
        Add | Mul => is_integer || ty.is_float(),
        Minui | Minsi | Maxui | Maxsi | And | Or | Xor => is_integer,
        Minnumf | Maxnumf | Minimumf | Maximumf => ty.is_float(),
    }
}

/// The numbers of an `I64ArrayAttr`, wide enough to add up.
fn signed(numbers: List<u64>) -> impl Iterator<Item = i128> {
    numbers.iter().map(|number| number.cast_signed().into())
}

/// The position of the first item that equals an earlier one.
fn first_repeat(items: impl IntoIterator<Item: Eq + Hash>) -> Option<usize> {
    let mut seen = HashSet::new();
    items.into_iter().position(|item| !seen.insert(item))
}
