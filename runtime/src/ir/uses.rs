//! Which ops use a value. The index is built on first need and then kept up to date, so reading and verifying never
//! pay for it.

use super::{Form, Ir, Op, OpId, Value, ValueId, narrow};

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use<'a> {
    /// The op.
    pub op: Op<'a>,
    /// The position among all its operands.
    pub index: usize,
}

/// For each value, a doubly linked list of the slots of `value_pool` that hold it as an operand.
#[derive(Clone, Default)]
pub(super) struct UseIndex {
    first: Vec<Option<u32>>,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    op: Option<OpId>,
    previous: Option<u32>,
    next: Option<u32>,
}

impl UseIndex {
    /// Adds an op whose operands start at `start` in the pool.
    pub fn add_op(&mut self, op: OpId, start: u32, operands: &[ValueId]) {
        self.slots.resize(self.slots.len().max(start as usize + operands.len()), Slot::default());
        for (slot, &value) in (start..).zip(operands) {
            self.slots[slot as usize].op = Some(op);
            self.link(slot, value);
        }
    }

    fn link(&mut self, slot: u32, value: ValueId) {
        self.first.resize(self.first.len().max(value.index() + 1), None);
        let next = self.first[value.index()].replace(slot);
        (self.slots[slot as usize].previous, self.slots[slot as usize].next) = (None, next);
        if let Some(next) = next {
            self.slots[next as usize].previous = Some(slot);
        }
    }

    fn unlink(&mut self, slot: u32, value: ValueId) {
        let Slot { previous, next, .. } = self.slots[slot as usize];
        match previous {
            Some(previous) => self.slots[previous as usize].next = next,
            None => self.first[value.index()] = next,
        }
        if let Some(next) = next {
            self.slots[next as usize].previous = previous;
        }
    }

    fn first(&self, value: ValueId) -> Option<u32> {
        *self.first.get(value.index())?
    }
}

impl<'a> Value<'a> {
    /// Its uses, in no particular order. Those in a detached op count; those in an erased one do not.
    pub fn uses(self) -> impl Iterator<Item = Use<'a>> + use<'a> {
        let uses = self.ir.use_index();
        std::iter::successors(uses.first(self.id), |&slot| uses.slots[slot as usize].next).filter_map(move |slot| {
            let op = self.ir.op(uses.slots[slot as usize].op?);
            Some(Use { op, index: (slot - op.data().values) as usize })
        })
    }

    /// Whether any op uses it.
    pub fn is_used(self) -> bool {
        self.uses().next().is_some()
    }
}

/// Why an op could not be erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StillUsed {
    /// A result of the op.
    pub value: ValueId,
    /// An op that uses it.
    pub user: OpId,
    names: [&'static str; 2],
}

impl std::fmt::Display for StillUsed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [op, user] = self.names;
        write!(f, "cannot erase '{op}' because '{user}' still uses its result")
    }
}

impl std::error::Error for StillUsed {}

impl Ir {
    fn use_index(&self) -> &UseIndex {
        self.uses.get_or_init(|| {
            let mut uses = UseIndex::default();
            for op in (0..self.ops.len()).map(|index| self.op(OpId::from_index(index))) {
                uses.add_op(op.id, op.data().values, op.operands().ids());
            }
            uses
        })
    }

    /// Changes the operand at a position among all of an op's operands. Panics if there is none.
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        let (op, count) = (self.op(op), self.op(op).operands().len());
        assert!(index < count, "'{}' has {count} operands, so there is no operand #{index}", op.name());
        self.set_slot(op.data().values + narrow(index), value);
    }

    fn set_slot(&mut self, slot: u32, value: ValueId) {
        self.touch();
        let old = std::mem::replace(&mut self.value_pool[slot as usize], value);
        if let Some(uses) = self.uses.get_mut() {
            uses.unlink(slot, old);
            uses.link(slot, value);
        }
    }

    /// Makes every op that uses one value use another.
    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) {
        while let Some(slot) = self.use_index().first(old).filter(|_| old != new) {
            self.set_slot(slot, new);
        }
    }

    /// Removes an op and everything in it for good, unless an op outside it still uses one of its results.
    pub fn erase(&mut self, op: OpId) -> Result<(), StillUsed> {
        let erased = self.op(op);
        let is_outside = |user: &Op<'_>| *user != erased && user.ancestors().all(|holder| holder != erased);
        for result in erased.results().iter() {
            if let Some(user) = result.uses().map(|used| used.op).find(is_outside) {
                return Err(StillUsed { value: result.id, user: user.id, names: [erased.name(), user.name()] });
            }
        }
        // An erased op keeps its id and loses its operands, so that it counts as no value's user.
        for id in erased.walk().map(Op::id).collect::<Vec<_>>() {
            let (form, start) = (*self.op(id).form(), self.op(id).data().values);
            let slots = start..start + form.operand_count;
            self.ops[id.index()].form = self.form_index(Form { operand_count: 0, ..form });
            self.ops[id.index()].values = slots.end;
            if let Some(uses) = self.uses.get_mut() {
                slots.for_each(|slot| uses.unlink(slot, self.value_pool[slot as usize]));
            }
        }
        self.detach(op);
        self.root.take_if(|root| *root == op);
        Ok(())
    }
}
