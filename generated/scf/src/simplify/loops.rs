//! Simplifying `for` and `while`.

use std::collections::HashSet;

use opdef_arith::{CmpIOp, CmpIPredicate, constant_integer};
use opdef_runtime::rewriting::Rewriter;
use opdef_runtime::{Ir, Op, OpId, Position, Type, ValueId};

use super::{body, is_trivial, replace_within, results, trip_count, yielded};
use crate::{ConditionOp, ForOp, IfOp, terminator};

const BEFORE: usize = 0;
const AFTER: usize = 1;

/// Removes a `for` that runs never or once, or that does nothing but yield values from outside.
pub fn unroll_short(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<ForOp>()?;
    let count = trip_count(view.lower_bound(), view.upper_bound(), view.step(), !view.unsigned_cmp())?;
    let values = match count {
        0 => view.init_args().ids().to_vec(),
        1 => {
            let (arguments, block) =
                ([&[view.lower_bound().id()], view.init_args().ids()].concat(), body(rewriter, op, 0)?);
            rewriter.splice(block, &arguments)?.to_vec()
        }
        _ => {
            let last = terminator(view.region()).filter(|_| is_trivial(view.region()))?.operands();
            (!last.iter().any(|value| view.defines(value))).then(|| last.ids().to_vec())?
        }
    };
    rewriter.replace(op, &values)
}

fn test_of(ir: &Ir, op: OpId) -> Option<ConditionOp<'_>> {
    terminator(ir.op(op).region(BEFORE))?.cast()
}

/// Each value that a `while` passes to its body, with the argument that gets it.
fn passed(ir: &Ir, op: OpId) -> Option<Vec<(ValueId, ValueId)>> {
    let arguments = ir.op(op).region(AFTER).arguments();
    Some(test_of(ir, op)?.args().ids().iter().copied().zip(arguments.ids().iter().copied()).collect())
}

/// In the body, the condition holds.
pub fn propagate_condition(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let condition = test_of(rewriter, op)?.condition().id();
    let known = passed(rewriter, op)?.into_iter().find(|it| it.0 == condition && rewriter.value(it.1).is_used())?.1;
    let truth = constant_integer(rewriter, Type::I1, 1);
    rewriter.redirect(&[(known, truth)])
}

fn are_opposites(a: CmpIPredicate, b: CmpIPredicate) -> bool {
    use CmpIPredicate::*;
    [(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)].iter().any(|&pair| pair == (a, b) || pair == (b, a))
}

/// So does the same comparison, if the body makes it again.
pub fn propagate_comparison(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let test = test_of(rewriter, op)?.condition().defining_op()?.cast::<CmpIOp>()?;
    let mut known = Vec::new();
    for (value, argument) in passed(rewriter, op)? {
        for used in rewriter.value(argument).uses() {
            let Some(again) = used.op.cast::<CmpIOp>() else { continue };
            let (own, other) = (used.index, 1 - used.index);
            let is_same =
                test.operands().ids()[own] == value && test.operands().ids()[other] == again.operands().ids()[other];
            let holds = again.predicate() == test.predicate();
            known.extend(
                (is_same && (holds || are_opposites(again.predicate(), test.predicate()))).then(|| (again.id(), holds)),
            );
        }
    }
    let &(comparison, holds) = known.first()?;
    let truth = constant_integer(rewriter, Type::I1, holds);
    rewriter.replace(comparison, &[truth])
}

/// A `while` that passes its own arguments on in another order passes them in theirs.
pub fn align_arguments(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let (test, arguments) = (test_of(rewriter, op)?, rewriter.op(op).region(BEFORE).arguments());
    let (given, own) = (test.args(), arguments.ids().to_vec());
    (given.len() == own.len() && given.ids() != own).then_some(())?;
    (given.ids().iter().collect::<HashSet<_>>() == own.iter().collect()).then_some(())?;
    let (test, places): (_, Vec<_>) = (test.id(), given.iter().map(|value| value.position()).collect());
    let (types, block): (Vec<_>, _) = (arguments.types().collect(), body(rewriter, op, AFTER)?);
    rewriter.set_operand_group(test, 1, &own);
    let new: Vec<_> = types.iter().map(|&ty| rewriter.add_argument(block, ty)).collect();
    let pairs: Vec<_> =
        places.iter().enumerate().map(|(old, &place)| (rewriter.argument(block, old), new[place])).collect();
    rewriter.redirect(&pairs);
    rewriter.remove_arguments(block, &Vec::from_iter(0..own.len())).ok()?;
    let aligned = rewriter.rebuild(op, &types);
    let values: Vec<_> = places.iter().map(|&place| rewriter.result(aligned, place)).collect();
    rewriter.replace(op, &values)
}

/// Moves an `if` on the loop's own condition from the end of its first region into its body.
pub fn sink_if(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let test = test_of(rewriter, op)?;
    let guard = test
        .previous()?
        .cast::<IfOp>()
        .filter(|it| it.condition() == test.condition() && is_trivial(it.else_region()))?;
    let mut seen = HashSet::new();
    let operands = guard.then_region().entry()?.ops().flat_map(Op::walk).flat_map(|user| user.operands().iter());
    let needed: Vec<_> =
        operands.filter(|value| value.block() == test.block() && seen.insert(value.id())).map(|it| it.id()).collect();
    let (test, guard, block) = (test.id(), guard.id(), body(rewriter, op, AFTER)?);
    let (pairs, otherwise) = (passed(rewriter, op)?, yielded(rewriter, guard, 1));
    for &value in &needed {
        let ty = rewriter.value(value).ty();
        let argument = rewriter.add_argument(block, ty);
        replace_within(rewriter, value, argument, guard, 0);
    }
    let (guarded, first) = (body(rewriter, guard, 0)?, rewriter.block(block).first()?.id());
    rewriter.move_to(Position::Before(first));
    let (taken, mut values) = (rewriter.splice(guarded, &[])?, Vec::new());
    for (value, argument) in pairs {
        let result = Some(rewriter.value(value)).filter(|it| it.defining_op().is_some_and(|it| it.id() == guard));
        let position = result.map(|result| result.position());
        position.into_iter().for_each(|position| rewriter.replace_all_uses(argument, taken[position]));
        values.push(position.map_or(value, |position| otherwise[position]));
    }
    let count = values.len();
    values.extend(needed);
    rewriter.set_operand_group(test, 1, &values);
    rewriter.erase(guard).ok()?;
    let types: Vec<_> = rewriter.values(&values).types().collect();
    let wider = rewriter.rebuild(op, &types);
    let values = results(rewriter, wider);
    rewriter.replace(op, &values[..count])
}
