//! Common subexpression elimination.

use std::hash::{BuildHasher, Hash, Hasher};

use opdef_runtime::defs::OpFlags;
use opdef_runtime::interfaces::{EffectKind, Effects, Resource};
use opdef_runtime::{Block, Diagnostics, Dominance, Ir, Op, OpId, Pass, Region, Value, with_stack};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};
use smallvec::SmallVec;

use crate::equivalence::{Comparison, hash_kind};

opdef_runtime::pass! {
    /// Replaces an op by an equal one that dominates it, if it has no effects, or if it only reads and nothing writes
    /// between the two. It also erases ops that are plainly dead.
    CsePass "cse" on "", "Eliminate common subexpressions";
}

impl Pass for CsePass {
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics> {
        let mut search = Search::new(ir);
        ir.op(op).regions().for_each(|region| search.region(region, 0));
        let Search { repeats, dead, .. } = search;
        // Those inside an op come before it, so none has gone by its turn.
        for (repeat, first) in repeats {
            ir.replace_op_with(repeat, first);
        }
        for op in dead {
            if !ir.is_erased(op) {
                ir.erase(op).map_err(|refusal| ir.op(op).error(refusal))?;
            }
        }
        Ok(())
    }
}

/// Decides all before anything changes, so that one analysis of dominance lasts.
struct Search<'a> {
    dominance: Dominance<'a>,
    /// The ops that dominate the one at hand, each with the index of the one before it that has the same hash.
    available: Vec<Available<'a>>,
    latest: FxHashMap<u64, usize>,
    /// How many of those lie outside the nearest isolated op.
    hidden: usize,
    /// What stands for the results of ops that will go.
    meanings: FxHashMap<Value<'a>, Value<'a>>,
    repeats: Vec<(OpId, OpId)>,
    dead: Vec<OpId>,
}

struct Available<'a> {
    op: Op<'a>,
    hash: u64,
    previous: Option<usize>,
}

/// For one block: how many ops were available when each resource was last written.
#[derive(Default)]
struct Writes(SmallVec<[(Resource, usize); 2]>);

impl Writes {
    fn note(&mut self, resource: Resource, time: usize) {
        self.0.retain(|write| write.0 != resource);
        self.0.push((resource, time));
    }

    fn disturbs(&self, reads: &Effects<'_>, since: usize) -> bool {
        self.0.iter().any(|&(written, time)| time > since && reads.iter().any(|read| read.resource.overlaps(written)))
    }
}

impl<'a> Search<'a> {
    fn new(ir: &'a Ir) -> Self {
        Self {
            dominance: Dominance::new(ir),
            available: Vec::new(),
            latest: FxHashMap::default(),
            hidden: 0,
            meanings: FxHashMap::default(),
            repeats: Vec::new(),
            dead: Vec::new(),
        }
    }

    /// Visits the blocks down the dominator tree.
    fn region(&mut self, region: Region<'a>, depth: usize) {
        let mut children: FxHashMap<Block<'a>, Vec<Block<'a>>> = FxHashMap::default();
        for block in region.blocks().skip(1) {
            if let Some(parent) = self.dominance.immediate_dominator(block) {
                children.entry(parent).or_default().push(block);
            }
        }
        let outside = self.available.len();
        let mut pending: SmallVec<[_; 1]> = region.entry().map(|entry| (entry, outside)).into_iter().collect();
        while let Some((block, available)) = pending.pop() {
            self.forget_from(available);
            self.block(block, depth);
            pending.extend(children.remove(&block).into_iter().flatten().map(|child| (child, self.available.len())));
        }
        self.forget_from(outside);
    }

    fn forget_from(&mut self, count: usize) {
        for Available { hash, previous, .. } in self.available.drain(count..).rev() {
            match previous {
                Some(previous) => self.latest.insert(hash, previous),
                None => self.latest.remove(&hash),
            };
        }
    }

    fn block(&mut self, block: Block<'a>, depth: usize) {
        let mut writes = Writes::default();
        for op in block.ops() {
            if op.regions().len() > 0 {
                let is_isolated = op.has(OpFlags::ISOLATED_FROM_ABOVE.with(OpFlags::UNREGISTERED));
                let hidden = self.hidden;
                self.hidden = if is_isolated { self.available.len() } else { hidden };
                with_stack(depth, || op.regions().for_each(|region| self.region(region, depth + 1)));
                self.hidden = hidden;
            }
            if !op.has(OpFlags::TERMINATOR) {
                self.op(op, &mut writes);
            }
        }
    }

    fn op(&mut self, op: Op<'a>, writes: &mut Writes) {
        if op.is_dead() {
            return self.dead.push(op.id());
        }
        let Some(effects) = op.effects() else { return writes.note(Resource::DEFAULT, self.available.len()) };
        for write in effects.iter().filter(|effect| effect.kind == EffectKind::Write) {
            writes.note(write.resource, self.available.len());
        }
        let only_reads = effects.iter().all(|effect| effect.kind == EffectKind::Read);
        if !only_reads || op.regions().any(|region| region.blocks().len() > 1) {
            return;
        }
        let hash = self.hash(op);
        let previous = self.latest.get(&hash).copied();
        let candidates = std::iter::successors(previous, |&index| self.available[index].previous);
        let is_equal =
            |&index: &usize| Comparison::new(|it| self.meaning(it)).are_equivalent(self.available[index].op, op, 0);
        let equal = candidates.take_while(|&index| index >= self.hidden).find(is_equal);
        let still_holds = |&index: &usize| {
            effects.is_empty() || self.available[index].op.block() == op.block() && !writes.disturbs(&effects, index)
        };
        if let Some(first) = equal.filter(still_holds).map(|index| self.available[index].op) {
            self.meanings.extend(op.results().iter().zip(first.results().iter()));
            self.repeats.push((op.id(), first.id()));
        } else {
            self.latest.insert(hash, self.available.len());
            self.available.push(Available { op, hash, previous });
        }
    }

    fn meaning(&self, value: Value<'a>) -> Value<'a> {
        self.meanings.get(&value).copied().unwrap_or(value)
    }

    fn hash(&self, op: Op<'a>) -> u64 {
        let mut hasher = FxHasher::default();
        hash_kind(op, &mut hasher);
        let operands = op.operands().iter().map(|value| self.meaning(value));
        if op.has(OpFlags::COMMUTATIVE) {
            operands.map(|value| FxBuildHasher.hash_one(value)).fold(0, u64::wrapping_add).hash(&mut hasher);
        } else {
            operands.for_each(|value| value.hash(&mut hasher));
        }
        // Ops that differ only inside would otherwise all be compared with each other.
        for inner in op.children() {
            hash_kind(inner, &mut hasher);
            let is_outer = |value: &Value<'a>| value.block().and_then(Block::parent) != Some(op);
            let outer = inner.operands().iter().map(|value| self.meaning(value)).filter(is_outer);
            outer.map(|value| FxBuildHasher.hash_one(value)).fold(0, u64::wrapping_add).hash(&mut hasher);
        }
        hasher.finish()
    }
}
