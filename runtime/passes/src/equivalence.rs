//! Whether two ops compute the same thing.

use std::hash::Hash;

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Block, Op, Value, Values, with_stack};
use rustc_hash::{FxHashMap, FxHasher};
use smallvec::SmallVec;

/// Whether all but their operands, successors and the contents of their regions are the same.
pub fn are_alike(a: Op<'_>, b: Op<'_>) -> bool {
    a.def() == b.def()
        && a.properties() == b.properties()
        && a.discardable_attributes() == b.discardable_attributes()
        && a.results().types().eq(b.results().types())
        && a.operands().len() == b.operands().len()
        && a.regions().len() == b.regions().len()
        && a.successors().len() == b.successors().len()
}

/// A hash that is equal for ops that [are alike](are_alike).
pub fn hash_kind(op: Op<'_>, hasher: &mut FxHasher) {
    (op.def(), op.properties(), op.discardable_attributes()).hash(hasher);
    op.results().types().for_each(|ty| ty.hash(hasher));
}

/// Compares ops, where `meaning` gives the value that stands for each one from outside them.
pub struct Comparison<'a, M> {
    meaning: M,
    /// For what the first op holds, its counterpart in the second.
    values: FxHashMap<Value<'a>, Value<'a>>,
    blocks: FxHashMap<Block<'a>, Block<'a>>,
}

impl<'a, M: Fn(Value<'a>) -> Value<'a>> Comparison<'a, M> {
    pub fn new(meaning: M) -> Self {
        Self { meaning, values: FxHashMap::default(), blocks: FxHashMap::default() }
    }

    pub fn are_equivalent(&mut self, a: Op<'a>, b: Op<'a>, depth: usize) -> bool {
        let counterpart = |block| self.blocks.get(&block).copied().unwrap_or(block);
        if !are_alike(a, b) || !self.have_same_operands(a, b) || !a.successors().map(counterpart).eq(b.successors()) {
            return false;
        }
        if depth > 0 {
            self.pair(a.results(), b.results());
        }
        a.regions().zip(b.regions()).all(|(a, b)| {
            self.blocks.extend(a.blocks().zip(b.blocks()));
            let mut blocks = a.blocks().zip(b.blocks());
            a.blocks().len() == b.blocks().len()
                && blocks.all(|(a, b)| with_stack(depth, || self.are_blocks_equivalent(a, b, depth + 1)))
        })
    }

    fn are_blocks_equivalent(&mut self, a: Block<'a>, b: Block<'a>, depth: usize) -> bool {
        self.pair(a.arguments(), b.arguments());
        a.arguments().types().eq(b.arguments().types())
            && a.ops().count() == b.ops().count()
            && a.ops().zip(b.ops()).all(|(a, b)| self.are_equivalent(a, b, depth))
    }

    fn pair(&mut self, a: Values<'a>, b: Values<'a>) {
        self.values.extend(a.iter().zip(b.iter()));
    }

    fn have_same_operands(&self, a: Op<'a>, b: Op<'a>) -> bool {
        let counterpart = |value| self.values.get(&value).copied().unwrap_or(value);
        let left = a.operands().iter().map(|value| (self.meaning)(counterpart((self.meaning)(value))));
        let right = b.operands().iter().map(&self.meaning);
        let sorted = |values: &mut dyn Iterator<Item = Value<'a>>| {
            let mut ids: SmallVec<[_; 4]> = values.map(Value::id).collect();
            ids.sort_unstable();
            ids
        };
        left.clone().eq(right.clone()) || a.has(OpFlags::COMMUTATIVE) && sorted(&mut { left }) == sorted(&mut { right })
    }
}
