//! Simplifying the ops that run a region at most once.

use opdef_arith::{AndIOp, SelectOp, XOrIOp, constant_integer};
use opdef_cf::BrOp;
use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::Rewriter;
use opdef_runtime::{Block, BlockId, BlockPosition, Ir, OpId, Position, Type, Value, ValueId};

use super::{body, end_of, is_trivial, replace_within, results, uses_within, yielded};
use crate::{ExecuteRegionOp, IfOp, IndexSwitchOp, YieldOp};

const THEN: usize = 0;
const ELSE: usize = 1;

fn condition(ir: &Ir, op: OpId) -> Value<'_> {
    ir.op(op).single_operand(0)
}

/// What a condition is the opposite of.
fn negated(condition: Value<'_>) -> Option<Value<'_>> {
    let flip = condition.defining_op()?.cast::<XOrIOp>()?;
    (flip.rhs().scalar()?.unsigned() == 1).then(|| flip.lhs())
}

fn swap_regions(ir: &mut Ir, op: OpId) {
    let first = ir.region_of(op, THEN);
    let second = ir.replace_region(op, ELSE, first);
    ir.replace_region(op, THEN, second);
}

pub fn swap_negated(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let plain = negated(condition(rewriter, op))?.id();
    body(rewriter, op, ELSE)?;
    rewriter.set_operand(op, 0, plain);
    swap_regions(rewriter, op);
    Some(())
}

/// The block of a region, which is made if there is none.
fn body_or_new(rewriter: &mut Rewriter<'_>, op: OpId, region: usize) -> BlockId {
    body(rewriter, op, region).unwrap_or_else(|| {
        let region = rewriter.region_of(op, region);
        rewriter.fill_region(region, &[], |builder, _| {
            builder.add(YieldOp::build(&[]));
            builder.current_block()
        })
    })
}

/// Joins an `if` to one just before it that has the same condition, or the opposite.
pub fn merge_adjacent(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let first = rewriter.op(op).previous()?.cast::<IfOp>()?.id();
    let (earlier, later) = (condition(rewriter, first), condition(rewriter, op));
    let is_opposite = negated(later) == Some(earlier) || negated(earlier) == Some(later);
    (is_opposite || earlier == later).then_some(())?;
    let (own, others) = (results(rewriter, first), results(rewriter, op));
    for side in [THEN, ELSE] {
        let source = side ^ usize::from(is_opposite);
        let Some(block) = body(rewriter, op, source) else { continue };
        let values = yielded(rewriter, first, side);
        own.iter().zip(&values).for_each(|(&result, &value)| replace_within(rewriter, result, value, op, source));
        let target = body_or_new(rewriter, first, side);
        let end = end_of(rewriter, target)?;
        rewriter.move_to(Position::Before(end));
        let more = rewriter.splice(block, &[])?;
        rewriter.set_operands(end, &[&values[..], &more[..]].concat());
    }
    if others.is_empty() {
        return rewriter.erase(op).ok();
    }
    let types: Vec<_> = rewriter.values(&[&own[..], &others[..]].concat()).types().collect();
    let merged = rewriter.rebuild(first, &types);
    let merged = results(rewriter, merged);
    rewriter.replace(first, &merged[..own.len()])?;
    rewriter.replace(op, &merged[own.len()..])
}

/// Whether a value visibly depends on an op that can make poison.
fn may_be_poison(value: Value<'_>) -> bool {
    const MOST_OPS: usize = 64;
    const RISKY: [&str; 7] = ["shli", "shrsi", "shrui", "shl", "shrs", "shru", "poison"];
    let mut pending = Vec::from_iter(value.defining_op());
    for _ in 0..MOST_OPS {
        let Some(op) = pending.pop() else { return false };
        let promises = op.def().attributes.iter().zip(op.properties()).any(|(def, value)| {
            ["overflowFlags", "fastmath", "isExact"].contains(&def.name)
                && value.is_some()
                && *value != def.default.map(|it| **it)
        });
        if promises
            || op.regions().len() > 0
            || op.def().mnemonic().starts_with("fpto")
            || RISKY.contains(&op.def().mnemonic())
        {
            return true;
        }
        pending.extend(op.operands().iter().filter_map(Value::defining_op));
    }
    true
}

/// Turns an `if` that holds only another into one, on both conditions.
pub fn merge_nested(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let outer = rewriter.op(op).cast::<IfOp>()?;
    let inner = outer
        .then_region()
        .entry()?
        .first()?
        .cast::<IfOp>()
        .filter(|inner| inner.next().is_some_and(|it| it.next().is_none()))?;
    // The inner condition is about to be looked at where it was not, and branching on poison is undefined.
    (is_trivial(outer.else_region()) && is_trivial(inner.else_region()) && !may_be_poison(inner.condition()))
        .then_some(())?;
    let (first, second, inner) = (outer.condition().id(), inner.condition().id(), inner.id());
    let (mut taken, otherwise, mut selected) = (yielded(rewriter, op, THEN), yielded(rewriter, op, ELSE), Vec::new());
    let (inner_taken, inner_otherwise) = (yielded(rewriter, inner, THEN), yielded(rewriter, inner, ELSE));
    for (index, value) in taken.iter_mut().enumerate() {
        let handle = rewriter.value(*value);
        if handle.defining_op().is_some_and(|it| it.id() == inner) {
            *value =
                (inner_otherwise[handle.position()] == otherwise[index]).then(|| inner_taken[handle.position()])?;
        } else {
            selected.push(index);
        }
    }
    let both = rewriter.add_value(AndIOp::build(first, second));
    for index in selected {
        let choice = rewriter.add_value(SelectOp::build(first, taken[index], otherwise[index]));
        let result = rewriter.result(op, index);
        rewriter.replace_all_uses(result, choice);
    }
    let (end, block) = (rewriter.op(inner).next()?.id(), body(rewriter, inner, THEN)?);
    rewriter.set_operand(op, 0, both);
    rewriter.set_operands(end, &taken);
    rewriter.move_to(Position::Before(end));
    rewriter.splice(block, &[])?;
    rewriter.erase(inner).ok()
}

/// Each region knows the condition.
pub fn propagate_condition(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let value = Some(condition(rewriter, op)).filter(|value| !value.is_constant() && value.only_use().is_none())?.id();
    let mut outcome = None;
    for (side, truth) in [(ELSE, 0), (THEN, 1)] {
        if !uses_within(rewriter.value(value), rewriter.op(op).region(side)).is_empty() {
            let constant = constant_integer(rewriter, Type::I1, truth);
            replace_within(rewriter, value, constant, op, side);
            outcome = Some(());
        }
    }
    outcome
}

/// Each result that is used, with what the two regions yield for it.
fn choices(ir: &Ir, op: OpId) -> Vec<[ValueId; 3]> {
    let sides = yielded(ir, op, THEN).into_iter().zip(yielded(ir, op, ELSE));
    ir.op(op)
        .results()
        .iter()
        .zip(sides)
        .filter(|it| it.0.is_used())
        .map(|(result, (a, b))| [result.id(), a, b])
        .collect()
}

/// A choice between two values from outside is a `select`.
pub fn select_outer_values(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let is_outer =
        |&value: &ValueId| rewriter.value(value).block().and_then(Block::parent).is_none_or(|it| it.id() != op);
    let outer: Vec<_> = choices(rewriter, op).into_iter().filter(|choice| choice[1..].iter().all(is_outer)).collect();
    let condition = condition(rewriter, op).id();
    let select = |[result, a, b]: [ValueId; 3]| {
        (result, if a == b { a } else { rewriter.add_value(SelectOp::build(condition, a, b)) })
    };
    let pairs: Vec<_> = outer.into_iter().map(select).collect();
    rewriter.redirect(&pairs)
}

pub fn drop_empty_else(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let block = body(rewriter, op, ELSE)?;
    (rewriter.op(op).results().is_empty() && is_trivial(rewriter.op(op).region(ELSE)))
        .then(|| rewriter.erase_block(block).ok())?
}

/// Puts the ops of one of its regions in place of an op.
fn run_only(rewriter: &mut Rewriter<'_>, op: OpId, region: usize) -> Option<()> {
    let values = match body(rewriter, op, region) {
        Some(block) => rewriter.splice(block, &[])?,
        None => Default::default(),
    };
    rewriter.replace(op, &values)
}

pub fn if_on_constant(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let holds = condition(rewriter, op).scalar()?.unsigned() != 0;
    run_only(rewriter, op, if holds { THEN } else { ELSE })
}

pub fn switch_on_constant(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let switch = rewriter.op(op).cast::<IndexSwitchOp>()?;
    let value = switch.arg().scalar()?.signed();
    let region = switch.cases().iter().position(|&case| i128::from(case) == value).map_or(0, |case| case + 1);
    run_only(rewriter, op, region)
}

/// Dissolves an `execute_region` that has one block, or that stands where several can.
pub fn inline_region(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let region = rewriter.op(op).cast::<ExecuteRegionOp>().filter(|op| !op.no_inline())?.region();
    let exits: Vec<_> =
        region.blocks().filter_map(Block::last).filter(|end| end.is::<YieldOp>()).map(|end| end.id()).collect();
    if region.blocks().len() == 1 && exits.len() == 1 {
        return run_only(rewriter, op, 0);
    }
    rewriter.op(op).parent().filter(|holder| holder.has(OpFlags::FUNCTION) || holder.is::<ExecuteRegionOp>())?;
    let (region, entry, before) = (region.id(), region.entry()?.id(), rewriter.current_block());
    let rest = rewriter.split_block(Position::Before(op));
    rewriter.at(Position::End(before)).add(BrOp::build(&[], entry));
    for exit in exits {
        let values = rewriter.op(exit).operands().ids().to_vec();
        rewriter.at(Position::Before(exit)).add(BrOp::build(&values, rest));
        rewriter.erase(exit).ok()?;
    }
    rewriter.inline_region(region, BlockPosition::Before(rest));
    let types: Vec<_> = rewriter.op(op).results().types().collect();
    let values: Vec<_> = types.into_iter().map(|ty| rewriter.add_argument(rest, ty)).collect();
    rewriter.replace(op, &values)
}
