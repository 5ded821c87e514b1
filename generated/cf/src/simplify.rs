//! The canonicalizations of branches. Every registry has this dialect, so those that need `arith` look for it by name.

use std::collections::HashSet;

use opdef_runtime::interfaces::DynBranchOpInterface;
use opdef_runtime::rewriting::{Rewriter, Scalar};
use opdef_runtime::{Attribute, Block, BlockId, Op, OpBuilder, OpId, Type, Use, Value, ValueId};

use crate::{BrOp, CondBrOp, SwitchOp};

/// A successor, and what it is passed.
#[derive(Clone, PartialEq)]
struct Edge(BlockId, Vec<ValueId>);

fn edges(op: Op<'_>) -> Option<Vec<Edge>> {
    let passed = op.interface::<DynBranchOpInterface>()?.passed();
    Some(op.successors().zip(passed).map(|(block, passed)| Edge(block.id(), passed.values.ids().to_vec())).collect())
}

fn jump(rewriter: &mut Rewriter<'_>, op: OpId, Edge(block, values): &Edge) -> Option<()> {
    rewriter.add(BrOp::build(values, *block));
    rewriter.replace(op, &[])
}

/// Replaces a branch by a jump to one of its successors.
fn take(rewriter: &mut Rewriter<'_>, op: OpId, successor: usize) -> Option<()> {
    let edges = edges(rewriter.op(op))?;
    jump(rewriter, op, edges.get(successor)?)
}

fn only_entrance(block: Block<'_>) -> Option<Use<'_>> {
    let mut uses = block.uses();
    uses.next().filter(|used| uses.next().is_none() && used.op.block() != Some(block))
}

pub fn merge_with_only_successor(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    only_entrance(rewriter.op(op).successor(0))?;
    let (own, Edge(next, values)) = (rewriter.op(op).block()?.id(), edges(rewriter.op(op))?.pop()?);
    // In a ring that nothing reaches, a block's arguments can come from the block itself.
    values.iter().all(|&value| rewriter.value(value).block().is_some_and(|it| it.id() != next)).then_some(())?;
    rewriter.erase(op).ok()?;
    rewriter.merge_blocks(next, own, &values).ok()
}

/// The jump that is all there is in a block.
fn only_jump(block: Block<'_>) -> Option<BrOp<'_>> {
    block.first()?.cast()
}

/// Where an edge ends up, if it leads to a block that only jumps on, and not for ever.
fn forwarded(rewriter: &Rewriter<'_>, Edge(block, values): &Edge) -> Option<Edge> {
    // Looking further for a ring would make a long chain slow, and the limit on rewrites still stops a longer one.
    const LONGEST_RING: usize = 64;
    let block = rewriter.block(*block);
    let jump = only_jump(block)?;
    let later = std::iter::successors(Some(jump.dest()), |&block| Some(only_jump(block)?.dest()));
    let mut seen = HashSet::from([block]);
    let is_private = block.arguments().iter().all(|argument| argument.uses().all(|used| used.op == *jump));
    (is_private && later.take(LONGEST_RING).all(|block| seen.insert(block))).then_some(())?;
    let is_argument = |value: &Value<'_>| value.defining_op().is_none() && value.block() == Some(block);
    let passed = jump
        .dest_operands()
        .iter()
        .map(|value| if is_argument(&value) { values[value.position()] } else { value.id() });
    Some(Edge(jump.dest().id(), passed.collect()))
}

pub fn skip_forwarding_blocks(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    rewriter.op(op).successors().find_map(only_jump)?;
    let old = edges(rewriter.op(op))?;
    let new: Vec<_> = old.iter().map(|edge| forwarded(rewriter, edge).unwrap_or_else(|| edge.clone())).collect();
    (new != old).then_some(())?;
    if let Some(switch) = Switch::of(rewriter.op(op)) {
        let cases = switch.cases.iter().zip(&new[1..]).map(|(case, edge)| (case.0, edge.clone())).collect();
        return Switch { default: new[0].clone(), cases, ..switch }.replace(rewriter, op);
    }
    for (index, Edge(block, values)) in new.iter().enumerate() {
        rewriter.set_successor(op, index, *block);
        rewriter.set_passed_operands(op, index, values);
    }
    Some(())
}

pub fn branch_on_constant(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let holds = rewriter.op(op).cast::<CondBrOp>()?.condition().scalar()?.unsigned() != 0;
    take(rewriter, op, usize::from(!holds))
}

pub fn branch_to_one_block(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let branch = rewriter.op(op).cast::<CondBrOp>().filter(|it| it.true_dest() == it.false_dest())?;
    let (condition, is_only_way_in) = (branch.condition().id(), branch.true_dest().uses().nth(2).is_none());
    let [Edge(block, first), Edge(_, second)] = edges(*branch)?.try_into().ok()?;
    let select = rewriter.registry().op("arith.select").filter(|_| is_only_way_in);
    let choose = |(a, b): (ValueId, ValueId)| match a == b {
        true => Some(a),
        false => Some(rewriter.add_value(OpBuilder::new(select?).operand(0, condition).operand(1, a).operand(2, b))),
    };
    let values = first.into_iter().zip(second).map(choose).collect::<Option<_>>()?;
    jump(rewriter, op, &Edge(block, values))
}

pub fn branch_after_same_branch(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let entrance = only_entrance(rewriter.op(op).block()?)?;
    (entrance.op.cast::<CondBrOp>()?.condition() == rewriter.op(op).cast::<CondBrOp>()?.condition()).then_some(())?;
    take(rewriter, op, entrance.index)
}

/// A block that only one side of a branch leads to knows the condition.
pub fn propagate_condition(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let condition = rewriter.op(op).cast::<CondBrOp>()?.condition();
    condition.uses().nth(1)?;
    let (condition, mut outcome) = (condition.id(), None);
    for (successor, truth) in [1, 0].into_iter().enumerate() {
        let block = rewriter.op(op).successor(successor);
        let users = only_entrance(block).into_iter().flat_map(|_| block.ops());
        let operands =
            users.flat_map(|user| user.operands().ids().iter().enumerate().map(move |it| (user.id(), it.0, *it.1)));
        let uses: Vec<_> = operands.filter(|it| it.2 == condition).collect();
        if !uses.is_empty() {
            let constant = rewriter.add_constant("arith", Attribute::integer(Type::I1, truth), Type::I1)?;
            uses.into_iter().for_each(|(user, index, _)| rewriter.set_operand(user, index, constant));
            outcome = Some(());
        }
    }
    outcome
}

pub fn avoid_unreachable(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let is_unreachable = |block: Block<'_>| block.first().is_some_and(|first| first.name() == "ub.unreachable");
    let avoided = rewriter.op(op).successors().position(is_unreachable)?;
    take(rewriter, op, 1 - avoided)
}

struct Switch {
    flag: ValueId,
    default: Edge,
    cases: Vec<(Scalar, Edge)>,
}

fn case_value(switch: SwitchOp<'_>, case: usize) -> Option<Scalar> {
    switch.case_values()?.scalar_at(case)
}

impl Switch {
    fn of(op: Op<'_>) -> Option<Self> {
        let (switch, mut edges) = (op.cast::<SwitchOp>()?, edges(op)?.into_iter());
        let default = edges.next()?;
        let cases = edges.enumerate().map(|(index, edge)| Some((case_value(switch, index)?, edge)));
        Some(Self { flag: switch.flag().id(), default, cases: cases.collect::<Option<_>>()? })
    }

    fn replace(self, rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
        let Some(first) = self.cases.first() else { return jump(rewriter, op, &self.default) };
        let values: Vec<_> = self.cases.iter().map(|case| case.0).collect();
        let values = Attribute::from_scalars(Type::vector(&[values.len() as i64], first.0.ty()), &values)?;
        let (blocks, operands): (Vec<_>, Vec<_>) = self.cases.iter().map(|(_, edge)| (edge.0, &edge.1[..])).unzip();
        rewriter
            .add(SwitchOp::build(self.flag, &self.default.1, &operands, self.default.0, &blocks).case_values(values));
        rewriter.replace(op, &[])
    }

    fn without(mut self, rewriter: &mut Rewriter<'_>, op: OpId, goes: impl Fn(&(Scalar, Edge)) -> bool) -> Option<()> {
        // Of two cases with one value, the later is never taken, and must not come to be.
        let (count, mut gone) = (self.cases.len(), HashSet::new());
        self.cases.retain(|case| !(gone.contains(&case.0) || goes(case) && gone.insert(case.0)));
        (self.cases.len() < count).then(|| self.replace(rewriter, op))?
    }

    fn jump_for(&self, rewriter: &mut Rewriter<'_>, op: OpId, value: Scalar) -> Option<()> {
        jump(rewriter, op, self.cases.iter().find(|case| case.0 == value).map_or(&self.default, |case| &case.1))
    }
}

pub fn switch_without_cases(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    (rewriter.op(op).successors().len() == 1).then_some(())?;
    take(rewriter, op, 0)
}

pub fn drop_cases_like_default(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let switch = Switch::of(rewriter.op(op))?;
    let default = switch.default.clone();
    switch.without(rewriter, op, |case| case.1 == default)
}

pub fn switch_on_constant(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let value = rewriter.op(op).cast::<SwitchOp>()?.flag().scalar()?;
    Switch::of(rewriter.op(op))?.jump_for(rewriter, op, value)
}

/// After a case of the same flag, the value is known. After the default, it is none of the cases.
pub fn switch_after_same_switch(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let entrance = only_entrance(rewriter.op(op).block()?)?;
    let switch = Switch::of(rewriter.op(op))?;
    let earlier = entrance.op.cast::<SwitchOp>().filter(|earlier| earlier.flag().id() == switch.flag)?;
    if let Some(case) = entrance.index.checked_sub(1) {
        let value = case_value(earlier, case)?;
        return switch.jump_for(rewriter, op, value);
    }
    let excluded: HashSet<_> =
        (0..earlier.successors().len() - 1).filter_map(|case| case_value(earlier, case)).collect();
    switch.without(rewriter, op, |case| excluded.contains(&case.0))
}
