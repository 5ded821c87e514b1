//! Which values can be the dimensions and the symbols of a map.
//!
//! The scope of an op is the nearest region around it that belongs to an `AffineScope`, such as a function. A symbol
//! keeps its value throughout the scope. A dimension may also follow the counters of affine loops.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{DYNAMIC, MixedIndex, Op, Region, Value, traits};
use rustc_hash::FxHashSet;

use crate::{ApplyOp, DelinearizeIndexOp, ForOp, LinearizeIndexOp, ParallelOp};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Dimension,
    Symbol,
}

/// Whether a value can be a dimension of a map in this op.
pub fn is_valid_dimension(value: Value<'_>, user: Op<'_>) -> bool {
    is_valid(value, Role::Dimension, user)
}

/// Whether a value can be a symbol of a map in this op.
pub fn is_valid_symbol(value: Value<'_>, user: Op<'_>) -> bool {
    is_valid(value, Role::Symbol, user)
}

fn is_valid(value: Value<'_>, role: Role, user: Op<'_>) -> bool {
    let mut seen = FxHashSet::default();
    let mut pending = Vec::new();
    let mut next = Some((value, role));
    while let Some((value, role)) = next {
        let mut require = |value: Value<'_>, role| {
            if seen.insert((value.id(), role)) {
                pending.push((value.id(), role));
            }
        };
        if !may_be_valid(value, role, user, &mut require) {
            return false;
        }
        next = pending.pop().map(|(value, role)| (user.ir().value(value), role));
    }
    true
}

/// Whether a value is valid, provided that those which it passes to `require` are.
fn may_be_valid(value: Value<'_>, role: Role, user: Op<'_>, require: &mut impl FnMut(Value<'_>, Role)) -> bool {
    if !value.ty().is_index() {
        return false;
    }
    if role == Role::Dimension && is_induction_variable(value) || is_defined_outside(value, user) {
        return true;
    }
    let Some(op) = value.defining_op() else { return false };
    if matches!(op.name(), "memref.dim" | "tensor.dim") {
        return may_be_fixed_size(op, require);
    }
    let is_affine = op.is::<ApplyOp>() || op.is::<DelinearizeIndexOp>() || op.is::<LinearizeIndexOp>();
    op.operands().iter().for_each(|operand| require(operand, if is_affine { role } else { Role::Symbol }));
    // MLIR counts these as pure, although they can divide by zero.
    op.has(OpFlags::CONSTANT) || op.is_pure() || matches!(op.name(), "arith.floordivsi" | "arith.remsi" | "arith.remui")
}

fn is_induction_variable(value: Value<'_>) -> bool {
    let owner = value.block().filter(|_| value.defining_op().is_none()).and_then(|block| block.parent());
    owner.is_some_and(|owner| owner.is::<ParallelOp>() || owner.is::<ForOp>() && value.position() == 0)
}

fn region_of(op: Op<'_>) -> Option<Region<'_>> {
    op.block()?.region()
}

fn is_scope(region: Region<'_>) -> bool {
    region.parent().is_some_and(|owner| owner.has_trait(traits::AffineScope))
}

/// Whether a value is defined directly in the scope of `user`, or in a region around that.
fn is_defined_outside(value: Value<'_>, user: Op<'_>) -> bool {
    let home = value.block().and_then(|block| block.region());
    let around = std::iter::successors(region_of(user), |region| region_of(region.parent()?));
    home.is_some_and(|home| {
        is_scope(home) || around.skip_while(|&region| !is_scope(region)).any(|region| region == home)
    })
}

/// The same as [`may_be_valid`], for the result of a `dim`.
fn may_be_fixed_size(dim: Op<'_>, require: &mut impl FnMut(Value<'_>, Role)) -> bool {
    let Some([shaped, axis]) = dim.operands().exactly() else { return false };
    if shaped.block().and_then(|block| block.region()).is_some_and(is_scope) {
        return true;
    }
    let axis = axis.constant().and_then(|axis| usize::try_from(axis.as_int()?).ok());
    match axis.and_then(|axis| size_when_made(shaped, axis)) {
        Some(MixedIndex::Dynamic(size)) => require(dim.ir().value(size), Role::Symbol),
        Some(MixedIndex::Static(_)) => {}
        None => return false,
    }
    true
}

/// The size that an allocation or a view gave to one dimension of a memref.
fn size_when_made(mut memref: Value<'_>, axis: usize) -> Option<MixedIndex> {
    // A graph region may have casts that feed each other.
    let mut casts = FxHashSet::default();
    while memref.defining_op()?.name() == "memref.cast" && casts.insert(memref.id()) {
        memref = memref.defining_op()?.operands().first().filter(|source| source.ty().rank().is_some())?;
    }
    let maker = memref.defining_op()?;
    let group = match maker.name() {
        "memref.alloc" => 0,
        "memref.view" | "memref.subview" => 2,
        _ => return None,
    };
    let shape = memref.ty().shape()?;
    let size = MixedIndex::join(maker.operand_group(group), shape).nth(axis)?;
    (size != MixedIndex::Static(DYNAMIC)).then_some(size)
}
