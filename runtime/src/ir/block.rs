//! Reading blocks and regions.

use super::{BlockData, BlockId, Ir, Op, RegionId, Values, pooled};

/// A list of ops with arguments, for reading.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub(super) ir: &'a Ir,
    pub(super) id: BlockId,
}

impl<'a> Block<'a> {
    #[inline]
    fn data(self) -> &'a BlockData {
        &self.ir.blocks[self.id.index()]
    }

    /// Its arguments.
    pub fn arguments(self) -> Values<'a> {
        Values { ir: self.ir, ids: pooled(&self.ir.argument_pool, &self.data().arguments) }
    }

    /// Its ops, in order.
    #[inline]
    pub fn ops(self) -> impl Iterator<Item = Op<'a>> + Clone + use<'a> {
        std::iter::successors(self.first(), |op| op.next())
    }

    /// Its first op.
    #[inline]
    pub fn first(self) -> Option<Op<'a>> {
        self.data().first.map(|id| self.ir.op(id))
    }

    /// Its last op, which is the terminator if it has one.
    #[inline]
    pub fn last(self) -> Option<Op<'a>> {
        self.data().last.map(|id| self.ir.op(id))
    }

    /// The blocks that its last op can branch to.
    pub fn successors(self) -> impl Iterator<Item = Block<'a>> + use<'a> {
        self.last().into_iter().flat_map(Op::successors)
    }

    /// The region that holds it.
    #[inline]
    pub fn region(self) -> Option<Region<'a>> {
        self.data().parent.map(|id| self.ir.region(id))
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
    pub(super) id: RegionId,
}

impl<'a> Region<'a> {
    /// Its blocks, in order.
    pub fn blocks(self) -> impl ExactSizeIterator<Item = Block<'a>> + DoubleEndedIterator + Clone + use<'a> {
        self.ir.regions[self.id.index()].blocks().iter().map(move |&id| self.ir.block(id))
    }

    /// The block at `index`.
    pub fn block(self, index: usize) -> Option<Block<'a>> {
        self.ir.regions[self.id.index()].blocks().get(index).map(|&id| self.ir.block(id))
    }

    /// Its first block.
    pub fn entry(self) -> Option<Block<'a>> {
        self.block(0)
    }

    /// Whether it has no block.
    pub fn is_empty(self) -> bool {
        self.entry().is_none()
    }

    /// The arguments of its first block; none if it is empty.
    pub fn arguments(self) -> Values<'a> {
        self.entry().map_or(Values { ir: self.ir, ids: &[] }, Block::arguments)
    }

    /// The op that holds it.
    #[inline]
    pub fn parent(self) -> Option<Op<'a>> {
        self.ir.regions[self.id.index()].parent.map(|id| self.ir.op(id))
    }
}
