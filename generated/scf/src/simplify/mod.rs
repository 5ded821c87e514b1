//! The canonicalizations that `patterns.td` lists.

pub mod conditionals;
pub mod grids;
pub mod loops;

use opdef_arith::{AddIOp, IntegerOverflowFlags};
use opdef_runtime::{BlockId, Ir, Op, OpId, Region, Value, ValueId};

/// The block of one of an op's regions, unless that is empty.
pub fn body(ir: &Ir, op: OpId, region: usize) -> Option<BlockId> {
    Some(ir.op(op).region(region).entry()?.id())
}

pub fn end_of(ir: &Ir, block: BlockId) -> Option<OpId> {
    Some(ir.block(block).last()?.id())
}

/// The operands of the terminator of one of an op's regions; none if that is empty.
pub fn yielded(ir: &Ir, op: OpId, region: usize) -> Vec<ValueId> {
    crate::terminator(ir.op(op).region(region)).map(|end| end.operands().ids().to_vec()).unwrap_or_default()
}

fn results(ir: &Ir, op: OpId) -> Vec<ValueId> {
    ir.op(op).results().ids().to_vec()
}

/// Whether a region holds nothing but, at most, a terminator.
pub fn is_trivial(region: Region<'_>) -> bool {
    region.entry().is_none_or(|block| block.first() == block.last())
}

fn is_within(op: Op<'_>, region: Region<'_>) -> bool {
    std::iter::once(op).chain(op.ancestors()).any(|op| op.block().and_then(|block| block.region()) == Some(region))
}

/// The ops inside a region that use a value, with the positions of those operands.
fn uses_within(value: Value<'_>, region: Region<'_>) -> Vec<(OpId, usize)> {
    // With many users all over a function, it is quicker to search the region.
    const FEW: usize = 16;
    if value.uses().nth(FEW).is_none() {
        return value.uses().filter(|used| is_within(used.op, region)).map(|used| (used.op.id(), used.index)).collect();
    }
    let ops = region.blocks().flat_map(|block| block.ops()).flat_map(Op::walk);
    let operands =
        ops.flat_map(|op| op.operands().iter().enumerate().map(move |(index, operand)| (op, index, operand)));
    operands.filter(|it| it.2 == value).map(|it| (it.0.id(), it.1)).collect()
}

fn replace_within(ir: &mut Ir, old: ValueId, new: ValueId, op: OpId, region: usize) {
    for (user, index) in uses_within(ir.value(old), ir.op(op).region(region)) {
        ir.set_operand(user, index, new);
    }
}

/// How often a loop runs, where its bounds show that.
fn trip_count(lower: Value<'_>, upper: Value<'_>, step: Value<'_>, is_signed: bool) -> Option<u128> {
    let number = |value: Value<'_>| {
        let scalar = value.scalar()?;
        if is_signed { Some(scalar.signed()) } else { scalar.unsigned().try_into().ok() }
    };
    let offset = || {
        let sum = upper.defining_op()?.cast::<AddIOp>().filter(|sum| sum.lhs() == lower)?;
        let promise = if is_signed { IntegerOverflowFlags::Nsw } else { IntegerOverflowFlags::Nuw };
        number(sum.rhs()).filter(|_| sum.overflow_flags().contains(promise))
    };
    let distance = if lower == upper { 0 } else { offset().or_else(|| number(upper)?.checked_sub(number(lower)?))? };
    if distance <= 0 { Some(0) } else { steps_in(distance, number(step)?) }
}

fn steps_in(distance: i128, step: i128) -> Option<u128> {
    (step > 0).then(|| distance.max(0).unsigned_abs().div_ceil(step.unsigned_abs()))
}
