//! The ops that the greedy driver has yet to visit.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Change, Ir, Listener, Op, OpId};

use crate::id_set::IdSet;

/// The ops to visit. It hears of each edit, and adds the ops for which that may open something up.
pub struct Worklist {
    root: OpId,
    /// Whether no value from outside the root can be seen inside.
    is_closed: bool,
    ops: Vec<OpId>,
    /// The parents of ops that have changed. They wait, since looking at one can take as long as it is large.
    parents: Vec<OpId>,
    listed: IdSet,
    listed_parents: IdSet,
}

impl Worklist {
    pub fn new(root: Op<'_>, ops: Vec<OpId>) -> Self {
        let mut listed = IdSet::default();
        ops.iter().for_each(|op| _ = listed.insert(op.index()));
        let is_closed = root.has(OpFlags::ISOLATED_FROM_ABOVE) || root.parent().is_none();
        Self { root: root.id(), is_closed, ops, parents: Vec::new(), listed, listed_parents: IdSet::default() }
    }

    pub fn pop(&mut self) -> Option<OpId> {
        if let Some(op) = self.ops.pop() {
            self.listed.remove(op.index());
            return Some(op);
        }
        self.parents.pop().inspect(|parent| _ = self.listed_parents.remove(parent.index()))
    }

    fn add(&mut self, op: Op<'_>) {
        if op.id() == self.root || !self.is_closed && !op.ancestors().any(|holder| holder.id() == self.root) {
            return;
        }
        if self.listed.insert(op.id().index()) {
            self.ops.push(op.id());
        }
        let parent = op.parent().map(Op::id).filter(|&parent| parent != self.root);
        self.parents.extend(parent.filter(|parent| self.listed_parents.insert(parent.index())));
    }
}

impl Listener for Worklist {
    fn notice(&mut self, ir: &Ir, change: Change) {
        match change {
            Change::Inserted(op) | Change::Modified(op) => self.add(ir.op(op)),
            // Its index may come back as another op's.
            Change::Erased(op) => _ = self.listed.remove(op.index()),
            // The op may now be dead, or have one use.
            Change::UseRemoved(value) if ir.value(value).uses().nth(2).is_none() => {
                ir.value(value).defining_op().into_iter().for_each(|op| self.add(op));
            }
            _ => {}
        }
    }
}
