//! Moving ops, and changing their attributes and types.

use super::Node;
use super::create::initial_value;
use crate::ir::{BlockKey, Extras, OpKey};
use crate::{Attribute, BlockId, Change, Ir, OpId, Type, ValueId};

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// First in a block.
    Start(BlockId),
    /// Last in a block.
    End(BlockId),
    /// Just before an op that is in a block.
    Before(OpId),
    /// Just after an op that is in a block.
    After(OpId),
}

impl Ir {
    /// The block that a position is in, and the op that follows it there.
    #[inline]
    #[track_caller]
    pub(crate) fn locate(&self, position: Position) -> (BlockKey, Option<OpKey>) {
        let (neighbour, next) = match position {
            Position::Start(block) => return (block.key, self.block(block).data().first),
            Position::End(block) => return (self.block(block).key, None),
            Position::Before(op) => (self.op(op), Some(op.key)),
            Position::After(op) => (self.op(op), self.op(op).data().next),
        };
        let Some(block) = neighbour.data().parent else {
            panic!("'{}' is in no block, so nothing can go beside it", neighbour.name());
        };
        (block, next)
    }

    /// Puts an op at a position. If it was in a block, it moves; if it was the root, the IR is left with none.
    ///
    /// # Panics
    /// If the position is inside the op, or beside an op that is in no block.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, op: OpId, position: Position) {
        let (block, next) = self.locate(position);
        if self.op(op).regions().any(|region| !region.is_empty()) {
            self.check_outside(Node::Block(block), Node::Op(op.key));
        }
        self.move_op(op.key, block, next);
    }

    #[inline]
    pub(super) fn move_op(&mut self, op: OpKey, block: BlockKey, next: Option<OpKey>) {
        if next == Some(op) {
            return;
        }
        self.unlink_op(op);
        self.root.take_if(|root| *root == op);
        let previous = next.map_or(self.blocks[block].last, |next| self.ops[next].previous);
        self.ops[op].parent = Some(block);
        self.link_ops(block, previous, Some(op));
        self.link_ops(block, Some(op), next);
        self.enter_symbol(op);
        self.notify(|ir| Change::Inserted(op.of(ir).id()));
    }

    /// Puts an op that has just been created at the end of a block that nothing has looked into yet.
    #[inline]
    pub(crate) fn append_new_op(&mut self, block: BlockKey, op: OpKey) {
        let previous = self.blocks[block].last;
        self.ops[op].parent = Some(block);
        self.link_ops(block, previous, Some(op));
        self.link_ops(block, Some(op), None);
    }

    /// Takes an op out of its block, if it is in one. It can be inserted again.
    #[track_caller]
    pub fn detach(&mut self, op: OpId) {
        self.unlink_op(self.op(op).key);
    }

    #[inline]
    pub(super) fn unlink_op(&mut self, op: OpKey) {
        let Some(block) = self.ops[op].parent else { return };
        self.notify(|ir| Change::Detached(op.of(ir).id()));
        self.withdraw_symbol(op);
        let data = &mut self.ops[op];
        data.parent = None;
        let (previous, next) = (data.previous.take(), data.next.take());
        self.link_ops(block, previous, next);
    }

    /// Makes two ops neighbours, where `None` is an end of the block.
    #[inline]
    fn link_ops(&mut self, block: BlockKey, previous: Option<OpKey>, next: Option<OpKey>) {
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    /// Makes an op the outermost one. It leaves any block that it was in.
    #[track_caller]
    pub fn set_root(&mut self, op: OpId) {
        self.detach(op);
        self.root = Some(op.key);
    }

    /// Changes a value's type.
    #[track_caller]
    pub fn set_type(&mut self, value: ValueId, ty: Type) {
        let owner = self.value(value).data().owner;
        self.values[value.key].ty = ty;
        match (owner.op(), owner.block()) {
            (Some(op), _) => self.notify_modified(op),
            (_, Some(block)) => self.notify(|ir| Change::BlockModified(block.of(ir).id())),
            _ => {}
        }
    }

    /// Sets an op's declared attribute of this name, or else a discardable one.
    #[track_caller]
    pub fn set_attribute(&mut self, op: OpId, name: &str, value: Attribute) {
        self.replace_attribute(op, name, Some(value));
    }

    /// Removes an op's declared or discardable attribute, and gives the value that it had.
    #[track_caller]
    pub fn remove_attribute(&mut self, op: OpId, name: &str) -> Option<Attribute> {
        self.replace_attribute(op, name, None)
    }

    #[track_caller]
    fn replace_attribute(&mut self, op: OpId, name: &str, value: Option<Attribute>) -> Option<Attribute> {
        let (def, key) = (self.op(op).def(), op.key);
        let renames = name == "sym_name";
        if renames {
            self.withdraw_symbol(key);
        }
        let old = if let Some(index) = def.attribute_index(name) {
            self.replace_property(key, index, value.or_else(|| initial_value(def, index)))
        } else if let Some(old) = key.of(self).undeclared_property(name) {
            let entries = key.of(self).properties()[0].and_then(Attribute::as_dictionary).unwrap_or_default();
            let others = entries.iter().copied().filter(|entry| entry.0 != name);
            self.replace_property(key, 0, Some(Attribute::dictionary(others.chain(value.map(|it| (name, it))))));
            Some(old)
        } else {
            self.replace_discardable(key, name, value)
        };
        if renames {
            self.enter_symbol(key);
        }
        self.notify_modified(key);
        old
    }

    pub(in crate::ir) fn replace_property(
        &mut self,
        op: OpKey,
        index: usize,
        value: Option<Attribute>,
    ) -> Option<Attribute> {
        let slots = op.of(self).property_slots();
        let old = std::mem::replace(&mut self.property_pool.get_mut(&slots)[index], value);
        self.recount_mentions(op, old, value);
        old
    }

    pub(in crate::ir) fn replace_discardable(
        &mut self,
        op: OpKey,
        name: &str,
        value: Option<Attribute>,
    ) -> Option<Attribute> {
        let extras = *self.ops[op].extras.get_or_insert_with(|| self.extras.add(Extras::default()));
        let old = self.extras[extras].attributes.replace(name, value);
        self.recount_mentions(op, old, value);
        old
    }

    #[inline]
    pub(in crate::ir) fn notify_modified(&mut self, op: OpKey) {
        self.notify(|ir| Change::Modified(op.of(ir).id()));
    }
}
