//! Moving blocks and regions, and changing the arguments of blocks.

use super::Node;
use crate::ir::{BlockKey, OpKey, Owner, RegionKey};
use crate::{BlockId, Change, Ir, OpId, Position, RegionId, StillUsed, Type, ValueId};

/// A place for a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockPosition {
    /// First in a region.
    Start(RegionId),
    /// Last in a region.
    End(RegionId),
    /// Just before a block that is in a region.
    Before(BlockId),
    /// Just after a block that is in a region.
    After(BlockId),
}

impl Ir {
    /// The region that a position is in, and the block that follows it there.
    #[track_caller]
    pub(super) fn locate_block(&self, position: BlockPosition) -> (RegionKey, Option<BlockKey>) {
        let (neighbour, next) = match position {
            BlockPosition::Start(region) => return (region.key, self.region(region).data().first),
            BlockPosition::End(region) => return (self.region(region).key, None),
            BlockPosition::Before(block) => (self.block(block), Some(block.key)),
            BlockPosition::After(block) => (self.block(block), self.block(block).data().next),
        };
        (neighbour.data().parent.expect("the block is in no region, so nothing can go beside it"), next)
    }

    /// Puts a block at a position. If it was in a region, it moves.
    ///
    /// # Panics
    /// If the position is inside the block, or beside a block that is in no region.
    #[track_caller]
    pub fn insert_block(&mut self, block: BlockId, position: BlockPosition) {
        let (region, next) = self.locate_block(position);
        if self.block(block).first().is_some() {
            self.check_outside(Node::Region(region), Node::Block(block.key));
        }
        self.move_block(block.key, region, next);
    }

    /// The same, at the end of a region.
    #[track_caller]
    pub fn append_block(&mut self, region: RegionId, block: BlockId) {
        self.insert_block(block, BlockPosition::End(region));
    }

    /// Creates a block with arguments of these types at a position.
    #[track_caller]
    pub fn insert_new_block(&mut self, position: BlockPosition, argument_types: &[Type]) -> BlockId {
        let (region, next) = self.locate_block(position);
        let block = self.create_block();
        for &ty in argument_types {
            self.push_argument(block.key, ty);
        }
        self.move_block(block.key, region, next);
        block
    }

    /// The same, at the end of a region.
    #[track_caller]
    pub fn append_new_block(&mut self, region: RegionId, argument_types: &[Type]) -> BlockId {
        self.insert_new_block(BlockPosition::End(region), argument_types)
    }

    pub(super) fn move_block(&mut self, block: BlockKey, region: RegionKey, next: Option<BlockKey>) {
        if next == Some(block) {
            return;
        }
        self.unlink_block(block);
        let previous = next.map_or(self.regions[region].last, |next| self.blocks[next].previous);
        self.blocks[block].parent = Some(region);
        self.regions[region].block_count += 1;
        self.link_blocks(region, previous, Some(block));
        self.link_blocks(region, Some(block), next);
        if self.blocks[block].first.is_some() {
            self.forget_symbols_of(self.regions[region].parent);
        }
        self.notify(|ir| Change::BlockInserted(block.of(ir).id()));
    }

    /// Takes a block out of its region, if it is in one. It can be inserted again.
    #[track_caller]
    pub fn detach_block(&mut self, block: BlockId) {
        self.unlink_block(self.block(block).key);
    }

    pub(super) fn unlink_block(&mut self, block: BlockKey) {
        let Some(region) = self.blocks[block].parent else { return };
        self.notify(|ir| Change::BlockDetached(block.of(ir).id()));
        self.forget_symbols_of(self.regions[region].parent);
        let data = &mut self.blocks[block];
        data.parent = None;
        let (previous, next) = (data.previous.take(), data.next.take());
        self.regions[region].block_count -= 1;
        self.link_blocks(region, previous, next);
    }

    /// Makes two blocks neighbours, where `None` is an end of the region.
    fn link_blocks(&mut self, region: RegionKey, previous: Option<BlockKey>, next: Option<BlockKey>) {
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    /// Moves the ops from a position on into a new block that follows theirs. No branch is added.
    #[track_caller]
    pub fn split_block(&mut self, position: Position) -> BlockId {
        let (old, first) = self.locate(position);
        let new = self.create_block();
        if let Some(region) = self.blocks[old].parent {
            self.move_block(new.key, region, self.blocks[old].next);
        }
        self.move_ops(first, new.key, None);
        new
    }

    /// Moves an op and those that follow it.
    fn move_ops(&mut self, mut rest: Option<OpKey>, block: BlockKey, next: Option<OpKey>) {
        while let Some(op) = rest {
            rest = self.ops[op].next;
            self.move_op(op, block, next);
        }
    }

    /// Moves a block's ops to a position, puts values in place of its arguments, and erases it. It refuses while an op
    /// branches to the block.
    ///
    /// # Panics
    /// If the position is inside the block, or unless there is one value for each argument and none is an argument.
    #[track_caller]
    pub fn inline_block(&mut self, block: BlockId, position: Position, values: &[ValueId]) -> Result<(), StillUsed> {
        let (destination, next) = self.locate(position);
        let arguments = self.block(block).arguments().ids().to_vec();
        self.check_outside(Node::Block(destination), Node::Block(block.key));
        let (wanted, given) = (arguments.len(), values.len());
        assert!(wanted == given, "the block has {wanted} arguments, but {given} values are to replace them");
        for &value in values {
            let is_own = self.value(value).data().owner.block() == Some(block.key);
            assert!(!is_own, "a block's argument cannot outlive the block");
        }
        if let Some(branch) = self.block(block).uses().next() {
            return Err(StillUsed::block(branch.op));
        }
        arguments.into_iter().zip(values).for_each(|(argument, &value)| self.replace_all_uses(argument, value));
        self.move_ops(self.blocks[block.key].first, destination, next);
        self.erase_block(block)
    }

    /// The same, at the end of another block. Erase the branch between them first.
    #[track_caller]
    pub fn merge_blocks(&mut self, block: BlockId, into: BlockId, values: &[ValueId]) -> Result<(), StillUsed> {
        self.inline_block(block, Position::End(into), values)
    }

    fn push_argument(&mut self, block: BlockKey, ty: Type) -> ValueId {
        let argument = self.create_value(ty, Owner::of_block(block));
        self.argument_pool.push(&mut self.blocks[block].arguments, argument);
        argument
    }

    /// Gives a block one more argument. [`Ir::set_argument_location`] says where it comes from.
    #[track_caller]
    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        self.insert_argument(block, self.block(block).arguments().len(), ty)
    }

    /// The same, at an index.
    ///
    /// # Panics
    /// If the block has fewer arguments than that.
    #[track_caller]
    pub fn insert_argument(&mut self, block: BlockId, index: usize, ty: Type) -> ValueId {
        let count = self.block(block).arguments().len();
        assert!(index <= count, "the block has {count} arguments, so none can be #{index}");
        let argument = self.push_argument(block.key, ty);
        self.argument_pool.get_mut(&self.blocks[block.key].arguments)[index..].rotate_right(1);
        self.notify(|_| Change::BlockModified(block));
        argument
    }

    /// Removes a block's argument, unless an op still uses it. The branches to the block do not change.
    ///
    /// # Panics
    /// If there is no such argument.
    #[track_caller]
    pub fn remove_argument(&mut self, block: BlockId, index: usize) -> Result<(), StillUsed> {
        self.remove_arguments(block, &[index])
    }

    /// The same, for several at once.
    #[track_caller]
    pub fn remove_arguments(&mut self, block: BlockId, indices: &[usize]) -> Result<(), StillUsed> {
        for &index in indices {
            let argument = self.value(self.argument(block, index));
            if let Some(used) = argument.uses().next() {
                return Err(StillUsed::argument(argument, used.op));
            }
        }
        let mut indices = indices.to_vec();
        indices.sort_unstable();
        indices.dedup();
        let mut range = self.block(block).data().arguments.clone();
        let first = indices.first().copied().unwrap_or(range.len());
        let mut kept = first;
        for index in first..range.len() {
            let argument = self.argument_pool.get(&range)[index];
            if indices.binary_search(&index).is_ok() {
                self.free_argument(argument.key);
            } else {
                self.argument_pool.get_mut(&range)[kept] = argument;
                kept += 1;
            }
        }
        self.argument_pool.truncate(&mut range, kept);
        self.blocks[block.key].arguments = range;
        self.notify(|_| Change::BlockModified(block));
        Ok(())
    }

    /// Takes a region from the op that holds it, if one does. That op gets an empty region in its place.
    #[track_caller]
    pub fn take_region(&mut self, region: RegionId) {
        let Some(op) = self.region(region).parent() else { return };
        let (op, index) = (op.key, op.regions().take_while(|other| other.key != region.key).count());
        let empty = self.create_region();
        self.swap_region(op, index, empty.key);
    }

    /// Moves a region to an op, in place of the one at an index. Gives that one, which no op holds any more.
    ///
    /// # Panics
    /// If the op has no such region, or is inside the one that moves.
    #[track_caller]
    pub fn replace_region(&mut self, op: OpId, index: usize, region: RegionId) -> RegionId {
        self.region_of(op, index);
        self.check_outside(Node::Op(op.key), Node::Region(self.region(region).key));
        self.take_region(region);
        self.swap_region(op.key, index, region.key).of(self).id()
    }

    fn swap_region(&mut self, op: OpKey, index: usize, new: RegionKey) -> RegionKey {
        let slots = op.of(self).region_slots();
        let old = std::mem::replace(&mut self.region_pool.get_mut(&slots)[index], new);
        self.regions[old].parent = None;
        self.regions[new].parent = Some(op);
        self.forget_symbols_of(Some(op));
        self.notify_modified(op);
        old
    }

    /// Moves all the blocks of a region to a position, and leaves the region empty.
    ///
    /// # Panics
    /// If the position is inside the region.
    #[track_caller]
    pub fn inline_region(&mut self, region: RegionId, position: BlockPosition) {
        let (destination, next) = self.locate_block(position);
        self.check_outside(Node::Region(destination), Node::Region(self.region(region).key));
        while let Some(block) = self.regions[region.key].first {
            self.move_block(block, destination, next);
        }
    }
}
