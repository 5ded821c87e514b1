//! Removing parts of the IR for good. Nothing that stays may refer to what goes.

use std::fmt;

use smallvec::SmallVec;

use crate::defs::OpFlags;
use crate::ir::{BlockKey, OpKey, RegionKey, ValueKey};
use crate::{Block, BlockId, Change, Ir, Op, OpId, Region, RegionId, Value, ValueId};

/// Why something could not be erased.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StillUsed {
    /// The value that is still used, unless it is a block that is.
    pub value: Option<ValueId>,
    /// An op that uses it.
    pub user: OpId,
    message: String,
}

impl StillUsed {
    pub(super) fn block(user: Op<'_>) -> Self {
        let message = format!("cannot erase a block because '{}' still branches to it", user.name());
        Self { value: None, user: user.id(), message }
    }

    pub(super) fn argument(value: Value<'_>, user: Op<'_>) -> Self {
        let message = format!("cannot erase a block's argument because '{}' still uses it", user.name());
        Self { value: Some(value.id()), user: user.id(), message }
    }

    fn result(op: Op<'_>, value: Value<'_>, user: Op<'_>) -> Self {
        let message = format!("cannot erase '{}' because '{}' still uses its result", op.name(), user.name());
        Self { value: Some(value.id()), user: user.id(), message }
    }
}

impl fmt::Display for StillUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for StillUsed {}

/// Everything that one edit erases.
#[derive(Default)]
struct Doomed {
    ops: SmallVec<[OpKey; 4]>,
    blocks: Vec<BlockKey>,
    regions: Vec<RegionKey>,
}

impl Doomed {
    fn add_region(&mut self, region: Region<'_>) {
        self.regions.push(region.key);
        region.blocks().for_each(|block| self.add_block(block));
    }

    fn add_block(&mut self, block: Block<'_>) {
        self.blocks.push(block.key);
        self.ops.extend(block.ops().map(|op| op.key));
    }

    /// Adds whatever the ops hold, and sorts each list.
    fn complete(&mut self, ir: &Ir) {
        let mut done = 0;
        while let Some(op) = self.ops.get(done) {
            op.of(ir).regions().for_each(|region| self.add_region(region));
            done += 1;
        }
        self.ops.sort_unstable();
        self.ops.dedup();
        self.blocks.sort_unstable();
        self.blocks.dedup();
        self.regions.sort_unstable();
        self.regions.dedup();
    }

    fn has(&self, op: OpKey) -> bool {
        self.ops.binary_search(&op).is_ok()
    }

    /// Looks for a use that would be left behind. Those of the results of `replaced` are about to go anyway.
    fn check_unused(&self, ir: &Ir, replaced: Option<OpKey>) -> Result<(), StillUsed> {
        let survives = |user: &Op<'_>| !self.has(user.key);
        let surviving_user = |value: Value<'_>| value.uses().map(|used| used.op).find(survives).map(|op| op.key.of(ir));
        for op in self.ops.iter().filter(|&&op| Some(op) != replaced).map(|op| op.of(ir)) {
            for result in op.results().iter() {
                surviving_user(result).map_or(Ok(()), |user| Err(StillUsed::result(op, result, user)))?;
            }
        }
        for block in self.blocks.iter().map(|block| block.of(ir)) {
            for argument in block.arguments().iter() {
                surviving_user(argument).map_or(Ok(()), |user| Err(StillUsed::argument(argument, user)))?;
            }
            block.uses().map(|used| used.op).find(survives).map_or(Ok(()), |user| Err(StillUsed::block(user)))?;
        }
        Ok(())
    }

    fn defines(&self, value: Value<'_>) -> bool {
        let owner = value.data().owner;
        owner.op().is_some_and(|op| self.has(op))
            || owner.block().is_some_and(|block| self.blocks.binary_search(&block).is_ok())
    }
}

impl Ir {
    /// Removes an op and everything in it for good, unless an op outside it still uses one of its results, or anything
    /// else that it holds.
    #[track_caller]
    pub fn erase(&mut self, op: OpId) -> Result<(), StillUsed> {
        self.erase_all(&[op])
    }

    /// The same, for several ops at once. They may use each other.
    #[track_caller]
    pub fn erase_all(&mut self, ops: &[OpId]) -> Result<(), StillUsed> {
        let mut doomed = Doomed::default();
        for &op in ops {
            doomed.ops.push(self.op(op).key);
        }
        doomed.complete(self);
        doomed.check_unused(self, None)?;
        ops.iter().for_each(|op| self.unlink_op(op.key));
        self.free(&doomed);
        Ok(())
    }

    /// Puts values in place of an op's results, and erases the op.
    ///
    /// # Panics
    /// Unless there is one value for each result, and none of them goes with the op; or if something inside the op is
    /// used outside it.
    #[track_caller]
    pub fn replace_op(&mut self, op: OpId, values: &[ValueId]) {
        let (name, count) = (self.op(op).name(), self.op(op).results().len());
        assert!(count == values.len(), "'{name}' has {count} results, but {} values are to replace them", values.len());
        let mut doomed = Doomed::default();
        doomed.ops.push(op.key);
        doomed.complete(self);
        for &value in values {
            assert!(!doomed.defines(self.value(value)), "cannot replace '{name}' by a value that it holds");
        }
        if let Err(error) = doomed.check_unused(self, Some(op.key)) {
            panic!("{error}");
        }
        self.notify(|_| Change::Replaced(op));
        for (index, &value) in values.iter().enumerate() {
            self.replace_all_uses(self.result(op, index), value);
        }
        self.unlink_op(op.key);
        self.free(&doomed);
    }

    /// The same, with the results of another op.
    #[track_caller]
    pub fn replace_op_with(&mut self, op: OpId, new: OpId) {
        let values: SmallVec<[_; 4]> = self.op(new).results().ids().into();
        self.replace_op(op, &values);
    }

    /// Removes a block and everything in it for good, unless an op outside it branches to it or uses one of its values.
    #[track_caller]
    pub fn erase_block(&mut self, block: BlockId) -> Result<(), StillUsed> {
        self.erase_blocks(&[block])
    }

    /// The same, for several blocks at once. They may branch to each other.
    #[track_caller]
    pub fn erase_blocks(&mut self, blocks: &[BlockId]) -> Result<(), StillUsed> {
        let mut doomed = Doomed::default();
        for &block in blocks {
            doomed.add_block(self.block(block));
        }
        doomed.complete(self);
        doomed.check_unused(self, None)?;
        blocks.iter().for_each(|block| self.unlink_block(block.key));
        self.free(&doomed);
        Ok(())
    }

    /// The same, for a region and all its blocks. An op that holds it gets an empty one in its place.
    #[track_caller]
    pub fn erase_region(&mut self, region: RegionId) -> Result<(), StillUsed> {
        let mut doomed = Doomed::default();
        doomed.add_region(self.region(region));
        doomed.complete(self);
        doomed.check_unused(self, None)?;
        self.take_region(region);
        self.free(&doomed);
        Ok(())
    }

    fn free(&mut self, doomed: &Doomed) {
        // Listeners come first, while all is still whole.
        for &op in &doomed.ops {
            for slot in op.of(self).operand_slots() {
                self.notify(|ir| Change::UseRemoved(ir.value_pool.items[slot as usize]));
            }
            self.notify(|ir| Change::Erased(op.of(ir).id()));
        }
        for &block in &doomed.blocks {
            self.notify(|ir| Change::BlockErased(block.of(ir).id()));
        }
        doomed.ops.iter().for_each(|&op| self.free_op(op));
        for &block in &doomed.blocks {
            let slots = self.blocks[block].arguments.clone();
            slots.clone().for_each(|slot| self.free_argument(self.argument_pool.items[slot as usize].key));
            self.argument_pool.remove(slots);
            self.blocks.remove(block);
        }
        doomed.regions.iter().for_each(|&region| self.regions.remove(region));
    }

    fn free_op(&mut self, op: OpKey) {
        self.drop_operand_uses(op);
        self.count_mentions_of_op(op, -1);
        self.forget_op_location(op);
        if op.of(self).regions().len() > 0 || op.of(self).has(OpFlags::SYMBOL_TABLE) {
            self.forget_symbols_of(Some(op));
        }
        self.root.take_if(|root| *root == op);
        let handle = op.of(self);
        let (values, properties) = (handle.value_slots(), handle.property_slots());
        for slot in handle.operand_slots().end..values.end {
            self.values.remove(self.value_pool.items[slot as usize].key);
        }
        self.value_pool.remove(values);
        self.property_pool.remove(properties);
        if let Some(key) = self.ops[op].extras {
            let extras = std::mem::take(&mut self.extras[key]);
            if let Some(uses) = self.block_uses.get_mut() {
                extras.successors.clone().for_each(|slot| uses.remove(slot, self.successor_pool.items[slot as usize]));
            }
            self.successor_pool.remove(extras.successors);
            self.region_pool.remove(extras.regions);
            self.extras.remove(key);
        }
        self.ops.remove(op);
    }

    pub(super) fn free_argument(&mut self, argument: ValueKey) {
        self.forget_argument_location(argument);
        self.values.remove(argument);
    }
}
