//! Hearing of edits, however they are made.

use std::any::Any;

use super::{BlockId, Ir, OpId, ValueId};
use crate::rewriting::Rewrite;

/// One edit. An op that moves is `Detached` and then `Inserted`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// An op, with all that it holds, has been put in a block.
    Inserted(OpId),
    /// An op is about to leave its block.
    Detached(OpId),
    /// An op's operands, attributes, successors, regions or result types have changed.
    Modified(OpId),
    /// The uses of an op's results are about to be replaced, and the op to be erased.
    Replaced(OpId),
    /// An op is about to be erased. Each op inside it has a change of its own.
    Erased(OpId),
    /// A value has lost a use, or is about to.
    UseRemoved(ValueId),
    /// A block, with all that it holds, has been put in a region.
    BlockInserted(BlockId),
    /// A block is about to leave its region.
    BlockDetached(BlockId),
    /// A block's arguments have changed.
    BlockModified(BlockId),
    /// A block is about to be erased.
    BlockErased(BlockId),
    /// A pattern or a fold has matched an op, and is about to rewrite it. It may still decline.
    Matched(OpId, Rewrite),
    /// The pattern or the fold that matched last has rewritten its op.
    Applied(Rewrite),
}

/// Something that is told of each edit of an [`Ir`].
pub trait Listener: Any + Send + Sync {
    /// Takes note of a change. The ids in it are valid until this returns.
    fn notice(&mut self, ir: &Ir, change: Change);
}

/// A log of the changes.
impl Listener for Vec<Change> {
    fn notice(&mut self, _: &Ir, change: Change) {
        self.push(change);
    }
}

#[derive(Default)]
pub(super) struct Listeners(Vec<Box<dyn Listener>>);

/// A listener hears only of the `Ir` that it was given to.
impl Clone for Listeners {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Ir {
    /// A number that grows with every [`Change`], to tell whether there has been any.
    pub fn edit_count(&self) -> u64 {
        self.edit_count
    }

    /// Tells a listener of every edit from now on.
    pub fn listen(&mut self, listener: impl Listener) {
        self.listeners.0.push(Box::new(listener));
    }

    /// The latest listener of this type.
    pub fn listener<L: Listener>(&mut self) -> Option<&mut L> {
        self.listeners.0.iter_mut().rev().find_map(|listener| (listener.as_mut() as &mut dyn Any).downcast_mut())
    }

    /// Takes back the latest listener of this type.
    pub fn stop_listening<L: Listener>(&mut self) -> Option<L> {
        let index = self.listeners.0.iter().rposition(|listener| (listener.as_ref() as &dyn Any).is::<L>())?;
        (self.listeners.0.remove(index) as Box<dyn Any>).downcast().ok().map(|listener| *listener)
    }

    /// Tells the listeners what a driver of patterns does, which is no edit.
    #[inline]
    pub fn announce(&mut self, change: Change) {
        if !self.listeners.0.is_empty() {
            self.notify_all(change);
        }
    }

    #[inline]
    pub(super) fn notify(&mut self, change: impl FnOnce(&Ir) -> Change) {
        self.edit_count += 1;
        if !self.listeners.0.is_empty() {
            self.notify_all(change(self));
        }
    }

    fn notify_all(&mut self, change: Change) {
        let mut listeners = std::mem::take(&mut self.listeners);
        listeners.0.iter_mut().for_each(|listener| listener.notice(self, change));
        self.listeners = listeners;
    }
}
