//! Reading blocks and regions.

use super::{BlockData, BlockKey, Ir, Op, RegionData, RegionKey, Values};
use crate::defs::OpFlags;
use crate::interfaces::DynRegionKindInterface;

/// A list of ops with arguments, for reading.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub(super) ir: &'a Ir,
    pub(crate) key: BlockKey,
}

impl<'a> Block<'a> {
    #[inline]
    pub(super) fn data(self) -> &'a BlockData {
        &self.ir.blocks[self.key]
    }

    /// Its arguments.
    pub fn arguments(self) -> Values<'a> {
        Values { ir: self.ir, ids: self.ir.argument_pool.get(&self.data().arguments) }
    }

    /// Its ops, in order.
    #[inline]
    pub fn ops(self) -> impl Iterator<Item = Op<'a>> + Clone + use<'a> {
        std::iter::successors(self.first(), |op| op.next())
    }

    /// Its first op.
    #[inline]
    pub fn first(self) -> Option<Op<'a>> {
        self.data().first.map(|key| key.of(self.ir))
    }

    /// Its last op, which is the terminator if it has one.
    #[inline]
    pub fn last(self) -> Option<Op<'a>> {
        self.data().last.map(|key| key.of(self.ir))
    }

    /// The blocks that its last op can branch to.
    pub fn successors(self) -> impl Iterator<Item = Block<'a>> + use<'a> {
        self.last().into_iter().flat_map(Op::successors)
    }

    /// The block after it in its region.
    #[inline]
    pub fn next(self) -> Option<Block<'a>> {
        self.data().next.map(|key| key.of(self.ir))
    }

    /// The block before it in its region.
    #[inline]
    pub fn previous(self) -> Option<Block<'a>> {
        self.data().previous.map(|key| key.of(self.ir))
    }

    /// The region that holds it.
    #[inline]
    pub fn region(self) -> Option<Region<'a>> {
        self.data().parent.map(|key| key.of(self.ir))
    }

    /// The op that holds it.
    pub fn parent(self) -> Option<Op<'a>> {
        self.region()?.parent()
    }
}

/// A list of blocks, for reading.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    pub(super) ir: &'a Ir,
    pub(crate) key: RegionKey,
}

impl<'a> Region<'a> {
    #[inline]
    pub(super) fn data(self) -> &'a RegionData {
        &self.ir.regions[self.key]
    }

    /// Its blocks, in order.
    #[inline]
    pub fn blocks(self) -> impl ExactSizeIterator<Item = Block<'a>> + DoubleEndedIterator + Clone + use<'a> {
        Blocks { ir: self.ir, rest: self.data().clone() }
    }

    /// The block at `index`, found by counting from the first.
    pub fn block(self, index: usize) -> Option<Block<'a>> {
        self.blocks().nth(index)
    }

    /// Its first block.
    #[inline]
    pub fn entry(self) -> Option<Block<'a>> {
        self.data().first.map(|key| key.of(self.ir))
    }

    /// Whether it has no block.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.entry().is_none()
    }

    /// Whether the order of its ops does not matter. MLIR gives an unregistered op the benefit of the doubt.
    pub fn is_graph(self) -> bool {
        let flags = OpFlags::GRAPH_REGIONS.with(OpFlags::UNREGISTERED);
        let says_so = |op: Op<'a>| op.interface::<DynRegionKindInterface>().is_some_and(|op| op.is_graph_region(self));
        self.blocks().len() == 1 && self.parent().is_some_and(|op| op.has(flags) || says_so(op))
    }

    /// The arguments of its first block; none if it is empty.
    pub fn arguments(self) -> Values<'a> {
        self.entry().map_or(Values { ir: self.ir, ids: &[] }, Block::arguments)
    }

    /// Its index among the regions of its op.
    pub fn position(self) -> usize {
        self.parent().map_or(0, |op| op.regions().take_while(|&other| other != self).count())
    }

    /// The op that holds it.
    #[inline]
    pub fn parent(self) -> Option<Op<'a>> {
        self.data().parent.map(|key| key.of(self.ir))
    }
}

#[derive(Clone)]
struct Blocks<'a> {
    ir: &'a Ir,
    rest: RegionData,
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    #[inline]
    fn next(&mut self) -> Option<Block<'a>> {
        self.rest.block_count = self.rest.block_count.checked_sub(1)?;
        let block = self.rest.first?.of(self.ir);
        self.rest.first = block.data().next;
        Some(block)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.block_count as usize, Some(self.rest.block_count as usize))
    }

    fn last(mut self) -> Option<Block<'a>> {
        self.next_back()
    }
}

impl DoubleEndedIterator for Blocks<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.rest.block_count = self.rest.block_count.checked_sub(1)?;
        let block = self.rest.last?.of(self.ir);
        self.rest.last = block.data().previous;
        Some(block)
    }
}

impl ExactSizeIterator for Blocks<'_> {}
