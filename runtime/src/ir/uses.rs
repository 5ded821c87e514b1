//! Which ops use a value, and which branch to a block.

use std::num::NonZeroU32;
use std::ops::Range;

use super::{Block, Ir, Key, Op, OpKey, Value, ValueId};

/// One operand, or one successor, of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use<'a> {
    /// The op.
    pub op: Op<'a>,
    /// The position among all its operands, or among its successors.
    pub index: usize,
}

/// For each value or block, a doubly linked list of the slots of a pool that hold it.
#[derive(Clone, Default)]
pub(super) struct UseIndex {
    first: Vec<Link>,
    slots: Vec<Slot>,
}

/// One more than a slot's index.
type Link = Option<NonZeroU32>;

fn slot_of(link: Link) -> Option<u32> {
    link.map(|link| link.get() - 1)
}

#[derive(Clone, Copy, Default)]
struct Slot {
    op: Option<OpKey>,
    previous: Link,
    next: Link,
}

impl UseIndex {
    /// Notes that an op uses what a range of the pool holds.
    pub fn add_all<K: Key>(&mut self, op: OpKey, slots: Range<u32>, used: impl Iterator<Item = K>) {
        if self.slots.len() < slots.end as usize {
            self.slots.resize(slots.end as usize, Slot::default());
        }
        slots.zip(used).for_each(|(slot, used)| self.add(op, slot, used));
    }

    pub fn add(&mut self, op: OpKey, slot: u32, used: impl Key) {
        if self.first.len() <= used.index() {
            self.first.resize(used.index() + 1, None);
        }
        let link = NonZeroU32::new(slot + 1);
        let next = std::mem::replace(&mut self.first[used.index()], link);
        self.slots[slot as usize] = Slot { op: Some(op), previous: None, next };
        if let Some(next) = slot_of(next) {
            self.slots[next as usize].previous = link;
        }
    }

    pub fn remove(&mut self, slot: u32, used: impl Key) {
        let Slot { previous, next, .. } = self.slots[slot as usize];
        match slot_of(previous) {
            Some(previous) => self.slots[previous as usize].next = next,
            None => self.first[used.index()] = next,
        }
        if let Some(next) = slot_of(next) {
            self.slots[next as usize].previous = previous;
        }
    }

    /// Each op that uses it, with the slot.
    fn users(&self, used: impl Key) -> impl Iterator<Item = (OpKey, u32)> + Clone {
        let first = slot_of(self.first.get(used.index()).copied().flatten());
        let slots = std::iter::successors(first, |&slot| slot_of(self.slots[slot as usize].next));
        slots.filter_map(|slot| Some((self.slots[slot as usize].op?, slot)))
    }
}

impl<'a> Value<'a> {
    /// Its uses, in no particular order. Those in a detached op count.
    pub fn uses(self) -> impl Iterator<Item = Use<'a>> + Clone + use<'a> {
        let index = self.ir.value_uses.get_or_init(|| {
            let mut index = UseIndex::default();
            for op in self.ir.ops.keys().map(|key| key.of(self.ir)) {
                index.add_all(op.key, op.operand_slots(), op.operands().iter().map(|value| value.key));
            }
            index
        });
        index.users(self.key).map(move |(op, slot)| {
            let op = op.of(self.ir);
            Use { op, index: (slot - op.data().values) as usize }
        })
    }

    /// Whether any op uses it.
    pub fn is_used(self) -> bool {
        self.uses().next().is_some()
    }

    /// Its use, if it has exactly one.
    pub fn only_use(self) -> Option<Use<'a>> {
        let mut uses = self.uses();
        uses.next().filter(|_| uses.next().is_none())
    }
}

impl<'a> Block<'a> {
    /// The branches to it, in no particular order. Those of a detached op count.
    pub fn uses(self) -> impl Iterator<Item = Use<'a>> + Clone + use<'a> {
        let index = self.ir.block_uses.get_or_init(|| {
            let mut index = UseIndex::default();
            for op in self.ir.ops.keys().map(|key| key.of(self.ir)) {
                index.add_all(op.key, op.successor_slots(), op.successors().map(|block| block.key));
            }
            index
        });
        index.users(self.key).map(move |(op, slot)| {
            let op = op.of(self.ir);
            Use { op, index: (slot - op.successor_slots().start) as usize }
        })
    }

    /// The blocks that branch to it, once for each branch, in no particular order.
    pub fn predecessors(self) -> impl Iterator<Item = Block<'a>> + Clone + use<'a> {
        self.uses().filter_map(|branch| branch.op.block())
    }
}

impl Ir {
    /// A value that nothing defines, for a use that is read before its definition.
    pub(crate) fn create_stand_in(&mut self, ty: crate::Type) -> ValueId {
        self.create_value(ty, super::Owner::NONE)
    }

    /// Puts values in place of their stand-ins, all at once.
    pub(crate) fn replace_stand_ins(&mut self, resolved: &[(ValueId, ValueId)]) {
        let mut meanings = vec![None; self.values.len()];
        resolved.iter().for_each(|&(stand_in, value)| meanings[stand_in.index()] = Some(value.key));
        for value in &mut self.value_pool.items {
            if let Some(key) = meanings[value.index()] {
                *value = key.stamped(self.tag, self.values.generation(key));
            }
        }
        self.value_uses.take();
    }
}
