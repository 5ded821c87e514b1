//! Keeping one of each constant, at the start of the region that can see most of its users.

use opdef_runtime::defs::{OpDef, OpFlags};
use opdef_runtime::{Attribute, BlockId, Ir, Location, Op, OpId, Position, Type};
use rustc_hash::FxHashMap;

use crate::id_set::IdSet;

pub struct Pool {
    root: OpId,
    constants: FxHashMap<(BlockId, &'static OpDef, Attribute, Type), OpId>,
    members: IdSet,
    /// For a block, the one that its constants go to.
    homes: FxHashMap<BlockId, BlockId>,
}

impl Pool {
    pub fn new(root: OpId) -> Self {
        Self { root, constants: FxHashMap::default(), members: IdSet::default(), homes: FxHashMap::default() }
    }

    /// Moves a constant to its place, or replaces it by an equal one. Gives `None` if the op is not a constant.
    pub fn add(&mut self, ir: &mut Ir, id: OpId) -> Option<()> {
        let op = ir.op(id);
        let ([result], value) = (op.results().exactly()?, op.constant()?);
        (op.operands().is_empty() && op.regions().len() == 0).then_some(())?;
        let home = self.home(op)?;
        let is_in_place =
            op.block()?.id() == home && op.previous().is_none_or(|it| self.members.contains(it.id().index()));
        let kept = *self.constants.entry((home, op.def(), value, result.ty())).or_insert(id);
        let is_twin = |twin: Op<'_>| twin.properties() == op.properties();
        if kept != id && is_twin(ir.op(kept)) {
            ir.replace_op_with(id, kept);
            // A constant that is shared or moved belongs to no line, and a debugger would jump about if it kept one.
            ir.set_location(kept, Location::Unknown);
            return Some(());
        }
        self.members.insert(id.index());
        if !is_in_place {
            ir.insert(id, Position::Start(home));
            ir.set_location(id, Location::Unknown);
        }
        Some(())
    }

    fn home(&mut self, op: Op<'_>) -> Option<BlockId> {
        let (mut block, mut passed) = (op.block()?, Vec::new());
        let home = loop {
            if let Some(&home) = self.homes.get(&block.id()) {
                break home;
            }
            passed.push(block.id());
            let holder = block.parent()?;
            let is_wall =
                holder.id() == self.root || holder.has(OpFlags::ISOLATED_FROM_ABOVE.with(OpFlags::UNREGISTERED));
            match holder.block().filter(|_| !is_wall) {
                Some(outer) => block = outer,
                None => break block.region()?.entry()?.id(),
            }
        };
        self.homes.extend(passed.into_iter().map(|block| (block, home)));
        Some(home)
    }
}
