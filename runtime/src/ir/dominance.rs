//! What must run before what.

use std::cell::{RefCell, RefMut};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Block, Dominators, Ir, Op, OpKey, RegionKey, Value};

/// Answers questions of dominance. It analyses each region and numbers each block when first asked about it.
pub struct Dominance<'a> {
    ir: &'a Ir,
    dominators: RefCell<Dominators>,
    analysed: RefCell<FxHashSet<RegionKey>>,
    /// The index of each op in its block.
    indices: RefCell<FxHashMap<OpKey, u32>>,
}

impl<'a> Dominance<'a> {
    /// Dominance in an IR, which cannot change while this lives.
    pub fn new(ir: &'a Ir) -> Self {
        let dominators = RefCell::new(Dominators::new(ir, false));
        Self { ir, dominators, analysed: RefCell::default(), indices: RefCell::default() }
    }

    fn dominators_around(&self, block: Block<'a>) -> RefMut<'_, Dominators> {
        assert!(std::ptr::eq(block.ir, self.ir), "{block:?} comes from another Ir");
        let mut dominators = self.dominators.borrow_mut();
        if let Some(region) = block.region().filter(|region| self.analysed.borrow_mut().insert(region.key)) {
            dominators.analyse(region);
        }
        dominators
    }

    /// Whether some path from the entry of its region leads to a block.
    pub fn is_reachable(&self, block: Block<'a>) -> bool {
        self.dominators_around(block).is_reachable(block.key)
    }

    /// The nearest other block that dominates this one in its region. An entry and an unreachable block have none.
    pub fn immediate_dominator(&self, block: Block<'a>) -> Option<Block<'a>> {
        self.dominators_around(block).immediate(block.key).map(|key| key.of(self.ir))
    }

    /// Whether every path to `later` passes through `earlier`. A block dominates itself and all that it holds.
    pub fn block_dominates(&self, earlier: Block<'a>, later: Block<'a>) -> bool {
        let mut around = std::iter::successors(Some(later), |block| block.parent()?.block());
        match around.find(|block| *block == earlier || block.region().is_some() && block.region() == earlier.region()) {
            Some(later) => later == earlier || self.dominators_around(earlier).dominates(earlier.key, later.key),
            None => false,
        }
    }

    /// Whether `earlier` has finished on every path to `later`, so that `later` may use its results. In a graph region,
    /// that holds for any two ops.
    pub fn op_dominates(&self, earlier: Op<'a>, later: Op<'a>) -> bool {
        let Some(block) = earlier.block() else { return false };
        match std::iter::once(later).chain(later.ancestors()).find(|op| op.block() == Some(block)) {
            Some(_) if block.region().is_some_and(|region| region.is_graph()) => true,
            Some(later) => self.index(earlier, block) < self.index(later, block),
            None => later.block().is_some_and(|later| self.block_dominates(block, later)),
        }
    }

    /// Whether a value is defined on every path to an op. This does not ask whether an isolated op lies between.
    pub fn value_dominates(&self, value: Value<'a>, user: Op<'a>) -> bool {
        match value.defining_op() {
            Some(op) => self.op_dominates(op, user),
            None => value.block().zip(user.block()).is_some_and(|(own, other)| self.block_dominates(own, other)),
        }
    }

    fn index(&self, op: Op<'a>, block: Block<'a>) -> u32 {
        let mut indices = self.indices.borrow_mut();
        if !indices.contains_key(&op.key) {
            indices.extend(block.ops().map(|op| op.key).zip(0..));
        }
        indices[&op.key]
    }
}
