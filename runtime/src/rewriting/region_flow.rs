//! Patterns for any op that says how values flow through its regions. An input is a result of the op or an argument of
//! one of its regions, and gets its value from operands of the op and of its terminators.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Rewriter;
use crate::defs::{Arity, Split};
use crate::interfaces::DynRegionBranchOpInterface;
use crate::{Block, Ir, Op, OpId, Value, ValueId};

/// An op, and the position of one of its operands.
type Operand = (OpId, usize);

/// Each input, in a fixed order, and the operands that it can get its value from.
struct Flow {
    inputs: SmallVec<[ValueId; 4]>,
    sources: FxHashMap<ValueId, SmallVec<[Operand; 2]>>,
}

impl Flow {
    fn of(op: Op<'_>) -> Option<Self> {
        let has_arguments = op.regions().any(|region| !region.arguments().is_empty());
        (has_arguments || !op.results().is_empty()).then_some(())?;
        let branch = op.interface::<DynRegionBranchOpInterface>()?;
        let mut flow = Self { inputs: SmallVec::new(), sources: FxHashMap::default() };
        let mut edges: SmallVec<[_; 4]> =
            branch.region_successors(None).into_iter().map(|to| (op, branch.entry_operands(to), to)).collect();
        for region in op.regions() {
            let exits = region.blocks().filter_map(Block::last).filter(|end| end.successors().len() == 0);
            for (end, to) in
                exits.flat_map(|end| branch.region_successors(Some(region)).into_iter().map(move |to| (end, to)))
            {
                edges.extend(end.yielded_to(to).map(|values| (end, values, to)));
            }
        }
        for (from, values, to) in edges.into_iter().filter(|edge| !edge.2.inputs.is_empty()) {
            let start = from.operands().offset_of(values).filter(|_| values.len() == to.inputs.len())?;
            for (position, &input) in (start..).zip(to.inputs.ids()) {
                let sources = flow.sources.entry(input).or_default();
                flow.inputs.extend(sources.is_empty().then_some(input));
                sources.push((from.id(), position));
            }
        }
        Some(flow)
    }

    /// The one value from outside the op that an input always has, if there is one.
    fn invariant(&self, op: Op<'_>, input: ValueId) -> Option<ValueId> {
        // Longer chains of inputs are rare, and following them from every input would take long.
        const MOST_INPUTS: usize = 32;
        let (mut seen, mut next, mut found) = (SmallVec::<[_; 4]>::from_slice(&[input]), 0, None);
        while let Some(input) = seen.get(next) {
            for value in self.sources[input].iter().map(|&operand| value_of(op.ir(), operand)) {
                if !self.sources.contains_key(&value) {
                    (*found.get_or_insert(value) == value).then_some(())?;
                } else if !seen.contains(&value) {
                    seen.push(value);
                }
            }
            next = Some(next + 1).filter(|&next| next < MOST_INPUTS)?;
        }
        found.filter(|&value| !op.defines(op.ir().value(value)))
    }
}

fn value_of(ir: &Ir, (op, position): Operand) -> ValueId {
    ir.op(op).operands().ids()[position]
}

impl Op<'_> {
    /// Whether a value is defined inside the op, at any depth.
    pub fn defines(self, value: Value<'_>) -> bool {
        value
            .block()
            .and_then(Block::parent)
            .is_some_and(|holder| holder.id() == self.id() || holder.ancestors().any(|it| it.id() == self.id()))
    }
}

impl Rewriter<'_> {
    /// Does away with the results and region arguments of an op that always have one outer value, that repeat another, or
    /// that nothing uses.
    pub fn simplify_region_flow(&mut self, op: OpId) -> Option<()> {
        let flow = Flow::of(self.op(op))?;
        self.forward_inputs(op, &flow).or_else(|| self.merge_inputs(&flow)).or_else(|| self.drop_inputs(op, &flow))
    }

    /// Uses an outer value in place of each input that always has it.
    fn forward_inputs(&mut self, op: OpId, flow: &Flow) -> Option<()> {
        let used = flow.inputs.iter().filter(|&&input| self.value(input).is_used());
        let pairs: Vec<_> = used.filter_map(|&input| Some((input, flow.invariant(self.op(op), input)?))).collect();
        self.redirect(&pairs)
    }

    /// Uses the first of several results, or arguments of one block, that always have the same value.
    fn merge_inputs(&mut self, flow: &Flow) -> Option<()> {
        flow.inputs.get(1)?;
        let mut firsts = FxHashMap::default();
        let mut pairs = Vec::new();
        for &input in &flow.inputs {
            let sources: SmallVec<[_; 2]> = flow.sources[&input].iter().map(|&it| (it.0, value_of(self, it))).collect();
            let first = *firsts.entry((self.value(input).block().map(Block::id), sources)).or_insert(input);
            pairs.extend((first != input && self.value(input).is_used()).then_some((input, first)));
        }
        self.redirect(&pairs)
    }

    /// Replaces the uses of each first value by the second, where their types agree. Gives `None` if none was used.
    pub fn redirect(&mut self, pairs: &[(ValueId, ValueId)]) -> Option<()> {
        let mut outcome = None;
        for &(old, new) in pairs {
            if old != new && self.value(old).is_used() && self.value(old).ty() == self.value(new).ty() {
                self.replace_all_uses(old, new);
                outcome = Some(());
            }
        }
        outcome
    }

    /// Removes the inputs that nothing uses, with their operands, unless one of those also feeds an input that stays.
    fn drop_inputs(&mut self, op: OpId, flow: &Flow) -> Option<()> {
        (!matches!(self.op(op).def().results.split, Split::Segments(_))).then_some(())?;
        let mut needed: Vec<_> = flow.inputs.iter().copied().filter(|&input| self.value(input).is_used()).collect();
        (needed.len() < flow.inputs.len()).then_some(())?;
        let mut fed: FxHashMap<Operand, SmallVec<[ValueId; 2]>> = FxHashMap::default();
        for &input in &flow.inputs {
            flow.sources[&input].iter().for_each(|&operand| fed.entry(operand).or_default().push(input));
        }
        let mut dead: FxHashSet<_> = flow.inputs.iter().copied().collect();
        needed.extend(fed.iter().filter(|(operand, _)| !is_in_list(self.op(operand.0), operand.1)).map(|it| it.1[0]));
        while let Some(input) = needed.pop() {
            if dead.remove(&input) {
                needed.extend(flow.sources[&input].iter().flat_map(|operand| fed.remove(operand).unwrap_or_default()));
            }
        }
        (!dead.is_empty()).then_some(())?;
        let mut owners: Vec<_> = fed.keys().map(|operand| operand.0).collect();
        owners.sort_unstable();
        owners.dedup();
        for owner in owners {
            self.retain_operands(owner, |position| !fed.contains_key(&(owner, position)));
        }
        for block in self.op(op).regions().filter_map(|region| region.entry()).map(Block::id).collect::<Vec<_>>() {
            let numbered = self.block(block).arguments().ids().iter().enumerate();
            let indices: Vec<_> = numbered.filter(|it| dead.contains(it.1)).map(|it| it.0).collect();
            self.remove_arguments(block, &indices).ok()?;
        }
        let kept: Vec<_> = self.op(op).results().ids().iter().copied().filter(|it| !dead.contains(it)).collect();
        if kept.len() < self.op(op).results().len() {
            let new = self.rebuild(op, &self.values(&kept).types().collect::<Vec<_>>());
            self.redirect(&kept.iter().copied().zip(self.op(new).results().ids().iter().copied()).collect::<Vec<_>>());
            self.erase(op).ok()?;
        }
        Some(())
    }

    fn retain_operands(&mut self, op: OpId, keeps: impl Fn(usize) -> bool) {
        let handle = self.op(op);
        let groups = (0..handle.def().operands.groups.len()).filter_map(|index| {
            let (start, old) =
                (handle.operands().offset_of(handle.operand_group(index))?, handle.operand_group(index).ids());
            let kept: Vec<_> = (start..).zip(old).filter(|it| keeps(it.0)).map(|it| *it.1).collect();
            (kept.len() < old.len()).then_some((index, kept))
        });
        for (index, kept) in groups.collect::<Vec<_>>() {
            self.set_operand_group(op, index, &kept);
        }
    }
}

/// Whether the op can do without an operand.
fn is_in_list(op: Op<'_>, position: usize) -> bool {
    let operands = &op.def().operands;
    let holds = |index| operands.range(op.operands().len(), index, op.properties()).contains(&position);
    operands.groups.iter().enumerate().any(|(index, group)| group.arity == Arity::Variadic && holds(index))
}
