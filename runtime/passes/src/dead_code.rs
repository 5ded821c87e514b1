//! Removing blocks that nothing reaches, and ops and arguments that nothing needs.

use opdef_runtime::interfaces::DynBranchOpInterface;
use opdef_runtime::{Block, BlockId, Diagnostics, Ir, Op, OpId, Pass, Region, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::id_set::IdSet;

opdef_runtime::pass! {
    /// Runs [`remove_unreachable_blocks`] and [`remove_dead_code`].
    DcePass "dce" on "", "Remove unreachable blocks, and ops and arguments that nothing needs";
}

impl Pass for DcePass {
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics> {
        remove_unreachable_blocks(ir, op);
        remove_dead_code(ir, op);
        Ok(())
    }
}

/// Erases the blocks inside an op that no path from the entry of their region reaches. Says whether there were any.
pub fn remove_unreachable_blocks(ir: &mut Ir, op: OpId) -> bool {
    let mut unreachable = Vec::new();
    for region in ir.op(op).walk().flat_map(Op::regions).filter(|region| region.blocks().len() > 1) {
        let mut pending = Vec::from_iter(region.entry());
        let mut reached: FxHashSet<_> = pending.iter().copied().collect();
        while let Some(block) = pending.pop() {
            pending.extend(block.successors().filter(|&next| reached.insert(next)));
        }
        unreachable.extend(region.blocks().filter(|block| !reached.contains(block)).map(Block::id));
    }
    !unreachable.is_empty() && ir.erase_blocks(&unreachable).is_ok()
}

/// Erases the ops and block arguments inside an op that no effect and no terminator depends on, even where they only
/// feed each other around a loop. Says whether there were any.
pub fn remove_dead_code(ir: &mut Ir, op: OpId) -> bool {
    let Dead { ops, arguments } = Liveness::default().dead_within(ir.op(op));
    for (block, indices) in &arguments {
        for (branch, successor) in ir.block(*block).uses().map(|it| (it.op.id(), it.index)).collect::<Vec<_>>() {
            let Some(passed) = ir.op(branch).interface::<DynBranchOpInterface>().map(|it| it.passed()[successor])
            else {
                continue;
            };
            let numbered = (passed.produced..).zip(passed.values.ids());
            let kept: Vec<_> = numbered.filter(|it| indices.binary_search(&it.0).is_err()).map(|it| *it.1).collect();
            ir.set_passed_operands(branch, successor, &kept);
        }
    }
    // A detached op may still use some of them. They stay then.
    let has_erased_ops = !ops.is_empty() && ir.erase_all(&ops).is_ok();
    for (block, indices) in &arguments {
        _ = ir.remove_arguments(*block, indices);
    }
    has_erased_ops || !arguments.is_empty()
}

struct Dead {
    ops: Vec<OpId>,
    arguments: Vec<(BlockId, Vec<usize>)>,
}

#[derive(Default)]
struct Liveness<'a> {
    /// Ops that could go, unless their results turn out to be needed.
    optional: IdSet,
    removable: Vec<OpId>,
    /// The arguments that are needed.
    needed: IdSet,
    /// For an argument that is not needed so far, what branches pass to it.
    sources: FxHashMap<Value<'a>, Vec<Value<'a>>>,
    pending: Vec<Value<'a>>,
    /// The blocks, other than entries, of the ops that stay.
    blocks: Vec<Block<'a>>,
    regions: Vec<Region<'a>>,
}

impl<'a> Liveness<'a> {
    fn dead_within(mut self, root: Op<'a>) -> Dead {
        self.regions.extend(root.regions());
        loop {
            if let Some(region) = self.regions.pop() {
                self.blocks.extend(region.blocks().skip(1));
                region.blocks().flat_map(Block::ops).for_each(|op| self.visit(op));
            } else if let Some(value) = self.pending.pop() {
                self.need(value);
            } else {
                break;
            }
        }
        let unneeded = |block: &Block<'a>| {
            let indices = block
                .arguments()
                .iter()
                .enumerate()
                .filter(|(_, argument)| !self.needed.contains(argument.id().index()));
            Some((block.id(), indices.map(|it| it.0).collect::<Vec<_>>())).filter(|it| !it.1.is_empty())
        };
        let ops = self.removable.iter().copied().filter(|op| self.optional.contains(op.index())).collect();
        Dead { ops, arguments: self.blocks.iter().filter_map(unneeded).collect() }
    }

    fn visit(&mut self, op: Op<'a>) {
        if op.is_removable() {
            self.optional.insert(op.id().index());
            self.removable.push(op.id());
        } else {
            self.keep(op);
        }
    }

    fn need(&mut self, value: Value<'a>) {
        match value.defining_op() {
            Some(op) if self.optional.remove(op.id().index()) => self.keep(op),
            None if self.needed.insert(value.id().index()) => {
                self.pending.extend(self.sources.remove(&value).unwrap_or_default())
            }
            _ => {}
        }
    }

    fn keep(&mut self, op: Op<'a>) {
        self.regions.extend(op.regions());
        if op.successors().len() == 0 {
            return self.pending.extend(op.operands().iter());
        }
        let passed = op.interface::<DynBranchOpInterface>().map(|branch| branch.passed()).unwrap_or_default();
        let mut is_passed = vec![false; op.operands().len()];
        for (index, target) in op.successors().enumerate() {
            let arguments = target.arguments();
            let Some(passed) = passed.get(index).filter(|passed| passed.is_resizable) else {
                self.pending.extend(arguments.iter());
                continue;
            };
            self.pending.extend(arguments.iter().take(passed.produced));
            is_passed[passed.start..][..passed.values.len()].fill(true);
            for (argument, value) in arguments.iter().skip(passed.produced).zip(passed.values.iter()) {
                if self.needed.contains(argument.id().index()) {
                    self.pending.push(value);
                } else {
                    self.sources.entry(argument).or_default().push(value);
                }
            }
        }
        self.pending.extend(op.operands().iter().zip(is_passed).filter(|it| !it.1).map(|it| it.0));
    }
}
