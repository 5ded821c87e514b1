//! Lowering to the branches of `cf`. Each op is lowered before those inside it, so its regions still have one block.

use opdef_arith::{AddIOp, CmpIOp, CmpIPredicate, IndexCastOp, constant_index};
use opdef_cf::{BrOp, CondBrOp, SwitchOp};
use opdef_runtime::defs::OpFlags;
use opdef_runtime::rewriting::Rewriter;
use opdef_runtime::{
    Attribute, Block, BlockId, BlockPosition, Diagnostic, Diagnostics, Ir, MixedIndex, Op, OpId, Position, Severity,
    Type, ValueId,
};

use crate::simplify::{body, end_of, is_trivial, yielded};
use crate::{ConditionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, WhileOp, YieldOp, for_loop};

type Lowering = fn(&mut Rewriter<'_>, OpId) -> Option<()>;

pub fn lower(ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
    // Splitting a block moves the ops after the split, so going backwards moves each only once.
    let mut pending: Vec<_> = ir.op(root).children().map(Op::id).collect();
    while let Some(op) = pending.pop() {
        if ir.is_erased(op) {
            continue;
        }
        let handle = ir.op(op);
        pending.extend(handle.children().map(Op::id));
        let is_grid = handle.is::<ParallelOp>() || handle.is::<ForallOp>();
        let Some(lowering) = lowering_of(handle) else { continue };
        if let Some(problem) = obstacle(handle) {
            return Err(handle.op_error(format_args!("cannot become branches, because {problem}")).into());
        }
        let (previous, next, place) = (handle.previous().map(Op::id), handle.next().map(Op::id), handle.place());
        let count = pending.len() - handle.children().count();
        if lowering(&mut Rewriter::new(ir, op, None), op).is_none() {
            return Err(Diagnostic::new(Severity::Error, place, "this cannot become branches").into());
        }
        if let Some(next) = next.filter(|_| is_grid) {
            // The loops that stand in its place hold all that it held.
            pending.truncate(count);
            let earlier = std::iter::successors(ir.op(next).previous(), |op| op.previous()).map(Op::id);
            pending.extend(earlier.take_while(|&op| Some(op) != previous));
        }
    }
    Ok(())
}

fn lowering_of(op: Op<'_>) -> Option<Lowering> {
    Some(match op.def().name.strip_prefix("scf.")? {
        "for" => lower_for,
        "while" => lower_while,
        "if" | "index_switch" | "execute_region" => lower_choice,
        "parallel" => lower_parallel,
        "forall" => lower_forall,
        _ => return None,
    })
}

fn obstacle(op: Op<'_>) -> Option<String> {
    let holder = op.parent()?;
    if holder.has(OpFlags::SINGLE_BLOCK) || op.block()?.region()?.is_graph() || op.next().is_none() {
        return Some(format!("'{}' around it cannot hold them", holder.name()));
    }
    op.cast::<ForallOp>().filter(|forall| !forall.outputs().is_empty()).map(|_| "it fills tensors".to_owned())
}

/// Splits the op's block before it, and moves its regions in between. Gives the second half.
fn open(rewriter: &mut Rewriter<'_>, op: OpId) -> BlockId {
    let before = rewriter.current_block();
    let rest = rewriter.split_block(Position::Before(op));
    let count = rewriter.op(op).regions().len();
    // The default of a switch is its first region, and is written last.
    let first = usize::from(rewriter.op(op).is::<IndexSwitchOp>());
    for index in (first..count).chain(0..first) {
        let region = rewriter.region_of(op, index);
        rewriter.inline_region(region, BlockPosition::Before(rest));
    }
    rewriter.move_to(Position::End(before));
    rest
}

fn jump_from(rewriter: &mut Rewriter<'_>, end: OpId, target: BlockId) -> Option<()> {
    let values = rewriter.op(end).operands().ids().to_vec();
    rewriter.at(Position::Before(end)).add(BrOp::build(&values, target));
    rewriter.erase(end).ok()
}

fn lower_for(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<ForOp>()?;
    let (upper, step, test) = (view.upper_bound().id(), view.step().id(), body(rewriter, op, 0)?);
    let predicate = if view.unsigned_cmp() { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let starts = [&[view.lower_bound().id()], view.init_args().ids()].concat();
    let (carried, end) = (rewriter.block(test).arguments().ids().to_vec(), end_of(rewriter, test)?);
    let rest = open(rewriter, op);
    rewriter.add(BrOp::build(&starts, test));
    let work = rewriter.split_block(Position::Start(test));
    rewriter.move_to(Position::End(test));
    let goes_on = rewriter.add_value(CmpIOp::build(predicate, carried[0], upper));
    rewriter.add(CondBrOp::build(goes_on, &[], &[], work, rest));
    let next = rewriter.at(Position::Before(end)).add_value(AddIOp::build(carried[0], step));
    let values = [&[next], rewriter.op(end).operands().ids()].concat();
    rewriter.set_operands(end, &values);
    jump_from(rewriter, end, test)?;
    rewriter.replace(op, &carried[1..])
}

fn lower_while(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<WhileOp>()?;
    let (inits, before, after) = (view.inits().ids().to_vec(), body(rewriter, op, 0)?, body(rewriter, op, 1)?);
    let only_forwards = is_trivial(view.after()) && yielded(rewriter, op, 1) == view.after().arguments().ids();
    let test = rewriter.block(before).last()?.cast::<ConditionOp>()?;
    let (condition, passed, test) = (test.condition().id(), test.args().ids().to_vec(), test.id());
    let rest = open(rewriter, op);
    rewriter.add(BrOp::build(&inits, before));
    let target = if only_forwards { before } else { after };
    rewriter.at(Position::Before(test)).add(CondBrOp::build(condition, &passed, &[], target, rest));
    rewriter.erase(test).ok()?;
    match only_forwards {
        true => rewriter.erase_block(after).ok()?,
        false => jump_from(rewriter, end_of(rewriter, after)?, before)?,
    }
    rewriter.replace(op, &passed)
}

/// Lowers an op that runs one of its regions.
fn lower_choice(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let handle = rewriter.op(op);
    let entries: Vec<_> = handle.regions().map(|region| region.entry().map(Block::id)).collect();
    let ends = handle.regions().flat_map(|region| region.blocks()).filter_map(Block::last);
    let exits: Vec<_> = ends.filter(|end| end.is::<YieldOp>()).map(Op::id).collect();
    let (types, selector): (Vec<_>, _) = (handle.results().types().collect(), handle.operands().ids().first().copied());
    let (cases, is_if) = (handle.cast::<IndexSwitchOp>().map(IndexSwitchOp::cases), handle.is::<IfOp>());
    let rest = open(rewriter, op);
    let join = if is_if && !types.is_empty() { rewriter.add_block(BlockPosition::Before(rest), &[]) } else { rest };
    let results: Vec<_> = types.into_iter().map(|ty| rewriter.add_argument(join, ty)).collect();
    if join != rest {
        rewriter.at(Position::End(join)).add(BrOp::build(&[], rest));
    }
    let targets: Vec<_> = entries.into_iter().map(|entry| entry.unwrap_or(join)).collect();
    match (selector, cases) {
        (Some(index), Some(cases)) => switch(rewriter, index, cases, &targets),
        (Some(condition), None) => rewriter.add(CondBrOp::build(condition, &[], &[], targets[0], targets[1])),
        (None, _) => rewriter.add(BrOp::build(&[], targets[0])),
    };
    exits.into_iter().try_for_each(|end| jump_from(rewriter, end, join))?;
    rewriter.replace(op, &results)
}

/// The first target is the default. An index is compared in 64 bits, so that a large one matches no small case.
fn switch(rewriter: &mut Rewriter<'_>, index: ValueId, cases: &[i64], targets: &[BlockId]) -> OpId {
    let flag = rewriter.add_value(IndexCastOp::build(Type::I64, index));
    let switch = SwitchOp::build(flag, &[], &vec![&[][..]; cases.len()], targets[0], &targets[1..]);
    let ty = (!cases.is_empty()).then(|| Type::vector(&[cases.len() as i64], Type::I64));
    match ty.and_then(|ty| Attribute::dense_integers(ty, cases)) {
        Some(values) => rewriter.add(switch.case_values(values)),
        None => rewriter.add(switch),
    }
}

/// Builds a `for` for each range, one inside the other, and leaves the rewriter before the `yield` of the innermost.
/// Gives the counters, the innermost carried values and the results.
fn nest(rewriter: &mut Rewriter<'_>, ranges: &[[ValueId; 3]], inits: &[ValueId]) -> Option<[Vec<ValueId>; 3]> {
    let (mut counters, mut carried, mut results, mut end) = (Vec::new(), inits.to_vec(), inits.to_vec(), None);
    for &range in ranges {
        let op = for_loop(rewriter, range, &carried, |_, _, values| values.to_vec());
        let (block, values) = (body(rewriter, op, 0)?, rewriter.op(op).results().ids().to_vec());
        match end {
            Some(outer) => rewriter.set_operands(outer, &values),
            None => results = values,
        }
        carried = rewriter.block(block).arguments().ids().to_vec();
        counters.push(carried.remove(0));
        end = end_of(rewriter, block);
        rewriter.move_to(Position::Before(end?));
    }
    Some([counters, carried, results])
}

fn lower_parallel(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<ParallelOp>()?;
    let range = |dimension| [0, 1, 2].map(|group| view.operand_group(group).ids()[dimension]);
    let (ranges, inits): (Vec<_>, _) = ((0..view.step().len()).map(range).collect(), view.init_vals().ids().to_vec());
    let [counters, carried, results] = nest(rewriter, &ranges, &inits)?;
    let Position::Before(end) = rewriter.position() else { return None };
    let reduced = crate::simplify::grids::splice_round(rewriter, op, &counters, &carried)?;
    rewriter.set_operands(end, &reduced);
    rewriter.replace(op, &results)
}

fn lower_forall(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let view = rewriter.op(op).cast::<ForallOp>()?;
    let numbers = [view.static_lower_bound(), view.static_upper_bound(), view.static_step()];
    let lists = [0, 1, 2].map(|group| MixedIndex::join(view.operand_group(group), numbers[group]).collect::<Vec<_>>());
    let mut value = |&index: &MixedIndex| match index {
        MixedIndex::Static(number) => constant_index(rewriter, number),
        MixedIndex::Dynamic(value) => value,
    };
    let lists = lists.map(|list| list.iter().map(&mut value).collect::<Vec<_>>());
    let ranges: Vec<_> = (0..lists[0].len()).map(|dimension| lists.each_ref().map(|list| list[dimension])).collect();
    let ([counters, ..], block) = (nest(rewriter, &ranges, &[])?, body(rewriter, op, 0)?);
    rewriter.splice(block, &counters)?;
    rewriter.replace(op, &[])
}
