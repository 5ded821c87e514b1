//! Changing which values an op uses, and where it branches.

use smallvec::SmallVec;

use crate::defs::{Arity, OpDef, Split};
use crate::ir::{Form, OpKey, Owner, narrow};
use crate::{Attribute, BlockId, Change, Ir, OpId, Type, Use, ValueId};

/// The attribute that holds the sizes of some groups.
pub(crate) fn sizes(sizes: impl Iterator<Item = usize>) -> Attribute {
    Attribute::dense_array(Type::I32, &sizes.map(|size| size as i64).collect::<SmallVec<[_; 16]>>())
}

/// Names a declared operand: by its index among those that the op declares, or by its name.
pub trait OperandGroup: Copy + std::fmt::Debug {
    /// Its index, if the definition has it.
    fn index_in(self, def: &OpDef) -> Option<usize>;
}

impl OperandGroup for usize {
    fn index_in(self, def: &OpDef) -> Option<usize> {
        (self < def.operands.groups.len()).then_some(self)
    }
}

impl OperandGroup for &str {
    fn index_in(self, def: &OpDef) -> Option<usize> {
        def.operands.groups.iter().position(|group| group.name == self)
    }
}

impl Ir {
    /// Changes the operand at a position among all of an op's operands.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        self.value(value);
        let (op, count) = (self.op(op), self.op(op).operands().len());
        assert!(index < count, "'{}' has {count} operands, so there is no operand #{index}", op.name());
        self.set_slot(op.key, op.data().values + narrow(index), value);
    }

    fn set_slot(&mut self, op: OpKey, slot: u32, value: ValueId) {
        let old = std::mem::replace(&mut self.value_pool.items[slot as usize], value);
        if let Some(uses) = self.value_uses.get_mut() {
            uses.remove(slot, old.key);
            uses.add(op, slot, value.key);
        }
        self.notify(|_| Change::UseRemoved(old));
        self.notify_modified(op);
    }

    /// Changes all of an op's operands.
    ///
    /// # Panics
    /// If their number changes and an attribute holds the sizes of their groups. Use [`Ir::set_operand_group`] then.
    #[track_caller]
    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) {
        let (def, count) = (self.op(op).def(), self.op(op).operands().len());
        let has_sizes = matches!(def.operands.split, Split::Segments(_))
            || def.operands.groups.iter().any(|group| matches!(group.arity, Arity::Nested(_)));
        assert!(values.len() == count || !has_sizes, "'{}' has groups of operands: set one at a time", def.name);
        self.splice_operands(op.key, 0..count, values);
        self.notify_modified(op.key);
    }

    /// Changes one declared operand, and any attribute that holds the sizes of the groups.
    ///
    /// # Panics
    /// If the op has no such operand, or if that cannot hold this many values.
    #[track_caller]
    pub fn set_operand_group(&mut self, op: OpId, group: impl OperandGroup, values: &[ValueId]) {
        self.set_operand_lists(op, group, &[values], false);
    }

    /// The same, for the lists of a `VariadicOfVariadic` operand.
    #[track_caller]
    pub fn set_nested_operands(&mut self, op: OpId, group: impl OperandGroup, lists: &[&[ValueId]]) {
        self.set_operand_lists(op, group, lists, true);
    }

    #[track_caller]
    fn set_operand_lists(&mut self, op: OpId, group: impl OperandGroup, lists: &[&[ValueId]], is_nested: bool) {
        let op = self.op(op);
        let (def, key, name) = (op.def(), op.key, op.name());
        let Some(index) = group.index_in(def) else { panic!("'{name}' declares no operand {group:?}") };
        let groups = def.operands.groups;
        let values = lists.concat();
        let fits = match groups[index].arity {
            Arity::Single => !is_nested && values.len() == 1,
            Arity::Optional => !is_nested && values.len() <= 1,
            Arity::Variadic => !is_nested,
            Arity::Nested(_) => is_nested,
        };
        let what =
            if is_nested { "lists of values".to_owned() } else { format!("one list of {} values", values.len()) };
        assert!(fits, "operand {group:?} of '{name}' cannot hold {what}");

        let count = op.operands().len();
        let range = def.operands.range(count, index, op.properties());
        assert!(range.start <= range.end && range.end <= count, "the operands of '{name}' do not fill their groups");
        let shares = groups.iter().filter(|group| group.arity != Arity::Single).count() > 1;
        let is_even = def.operands.split != Split::Equal || !shares || range.len() == values.len();
        assert!(is_even, "the variadic operands of '{name}' must have one size: use `set_operands`");
        let size = |other| if other == index { values.len() } else { op.operand_group(other).len() };
        let segment_sizes: SmallVec<[_; 8]> = (0..groups.len()).map(size).collect();

        self.splice_operands(key, range, &values);
        if let Split::Segments(attribute) = def.operands.split {
            self.replace_property(key, attribute, Some(sizes(segment_sizes.into_iter())));
        }
        if let Arity::Nested(attribute) = groups[index].arity {
            self.replace_property(key, attribute, Some(sizes(lists.iter().map(|list| list.len()))));
        }
        self.notify_modified(key);
    }

    #[track_caller]
    fn splice_operands(&mut self, op: OpKey, range: std::ops::Range<usize>, values: &[ValueId]) {
        for &value in values {
            self.value(value);
        }
        let old: SmallVec<[_; 8]> = self.value_pool.get(&op.of(self).value_slots()).into();
        for &value in &old[range.clone()] {
            self.notify(|_| Change::UseRemoved(value));
        }
        let new = [&old[..range.start], values, &old[range.end..]].concat();
        self.set_values(op, &new, op.of(self).form().result_count);
    }

    /// Gives an op that has no results yet some of these types.
    pub(crate) fn define_results(&mut self, op: OpKey, types: &[Type]) {
        let mut values = op.of(self).operands().ids().to_vec();
        values.extend(types.iter().map(|&ty| self.create_value(ty, Owner::of_op(op))));
        self.set_values(op, &values, narrow(types.len()));
    }

    /// Replaces the list of an op's operands and results.
    fn set_values(&mut self, op: OpKey, new: &[ValueId], result_count: u32) {
        self.drop_operand_uses(op);
        self.value_pool.remove(op.of(self).value_slots());
        self.ops[op].values = self.value_pool.add(new.len(), |index| new[index]).start;
        self.ops[op].form = self.form_index(Form {
            def: op.of(self).def(),
            operand_count: narrow(new.len()) - result_count,
            result_count,
        });
        let slots = op.of(self).operand_slots();
        if let Some(uses) = self.value_uses.get_mut() {
            uses.add_all(op, slots, new.iter().map(|value| value.key));
        }
    }

    pub(super) fn drop_operand_uses(&mut self, op: OpKey) {
        let slots = op.of(self).operand_slots();
        if let Some(uses) = self.value_uses.get_mut() {
            slots.for_each(|slot| uses.remove(slot, self.value_pool.items[slot as usize].key));
        }
    }

    /// Makes every op that uses one value use another.
    #[track_caller]
    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) {
        self.replace_uses_if(old, new, |_| true);
    }

    /// The same, for the uses that meet a condition.
    #[track_caller]
    pub fn replace_uses_if(&mut self, old: ValueId, new: ValueId, mut condition: impl FnMut(Use<'_>) -> bool) {
        if self.value(old) == self.value(new) {
            return;
        }
        let uses = self.value(old).uses().filter(|&used| condition(used));
        let slot = |used: Use<'_>| (used.op.key, used.op.data().values + narrow(used.index));
        for (op, slot) in uses.map(slot).collect::<SmallVec<[_; 8]>>() {
            self.set_slot(op, slot, new);
        }
    }

    /// Changes where a branch goes.
    ///
    /// # Panics
    /// If the op has no such successor.
    #[track_caller]
    pub fn set_successor(&mut self, op: OpId, index: usize, block: BlockId) {
        let (old, new) = (self.op(op).successor(index).key, self.block(block).key);
        let slot = self.op(op).successor_slots().start + narrow(index);
        self.successor_pool.items[slot as usize] = new;
        if let Some(uses) = self.block_uses.get_mut() {
            uses.remove(slot, old);
            uses.add(op.key, slot, new);
        }
        self.notify_modified(op.key);
    }

    /// Makes every branch to one block go to another.
    #[track_caller]
    pub fn replace_block_uses(&mut self, old: BlockId, new: BlockId) {
        self.block(new);
        for (op, index) in self.block(old).uses().map(|used| (used.op.id(), used.index)).collect::<Vec<_>>() {
            self.set_successor(op, index, new);
        }
    }
}
