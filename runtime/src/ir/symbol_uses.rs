//! Which ops refer to a symbol.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Ir, Op, OpId, OpKey};
use crate::defs::OpFlags;
use crate::{Attribute, AttributeKind};

/// For each name, the ops whose references have it, and how often.
#[derive(Clone, Default)]
pub(super) struct MentionIndex(FxHashMap<&'static str, BTreeMap<OpKey, i32>>);

impl MentionIndex {
    fn count(&mut self, op: OpKey, attribute: Attribute, change: i32) {
        attribute.for_each_symbol_reference(&mut |reference| {
            for &name in reference.as_symbol_path().unwrap_or_default() {
                let users = self.0.entry(name).or_default();
                let count = users.entry(op).or_default();
                *count += change;
                if *count == 0 {
                    users.remove(&op);
                }
                if users.is_empty() {
                    self.0.remove(name);
                }
            }
        });
    }
}

impl<'a> Op<'a> {
    /// The values of its declared and discardable attributes.
    pub(crate) fn attribute_values(self) -> impl Iterator<Item = Attribute> + use<'a> {
        self.properties().iter().flatten().copied().chain(self.discardable_attributes().iter().map(|entry| entry.1))
    }

    /// The symbol references in its attributes, at any depth.
    pub fn symbol_references(self) -> Vec<Attribute> {
        let mut references = Vec::new();
        self.attribute_values().for_each(|it| it.for_each_symbol_reference(&mut |found| references.push(found)));
        references
    }

    /// The symbols that the parts of one of its references name, outermost first, for as long as they exist.
    pub fn resolve_symbol_path(self, reference: Attribute) -> impl Iterator<Item = Op<'a>> + use<'a> {
        // The attributes of a table refer to what is around it, unless nothing is. An unknown op on the way might be a
        // table, but taking it for one would hide uses from renaming and from the removal of dead symbols.
        let table = self.enclosing(OpFlags::SYMBOL_TABLE).next().or(Some(self));
        reference.as_symbol_path().unwrap_or_default().iter().scan(table, |table, &name| {
            *table = (*table)?.lookup_symbol_in(name);
            *table
        })
    }

    /// The ops that refer to this symbol, or to one inside it, each with the reference.
    pub fn symbol_uses(self) -> Vec<(Op<'a>, Attribute)> {
        let index = self.ir.mentions.get_or_init(|| {
            let mut index = MentionIndex::default();
            for op in self.ir.ops.keys() {
                op.of(self.ir).attribute_values().for_each(|attribute| index.count(op, attribute, 1));
            }
            index
        });
        let candidates = self.symbol_name().and_then(|name| index.0.get(name)).into_iter().flat_map(BTreeMap::keys);
        let uses = candidates.map(|key| key.of(self.ir)).flat_map(|user| {
            let leads_here = move |&reference: &Attribute| user.resolve_symbol_path(reference).any(|op| op == self);
            user.symbol_references().into_iter().filter(leads_here).map(move |reference| (user, reference))
        });
        uses.collect()
    }
}

impl Ir {
    /// Notes that an op has come (1) or is about to go (-1).
    #[inline]
    pub(super) fn count_mentions_of_op(&mut self, op: OpKey, change: i32) {
        if self.mentions.get().is_some()
            && let Some(mut index) = self.mentions.take()
        {
            op.of(self).attribute_values().for_each(|attribute| index.count(op, attribute, change));
            self.mentions = index.into();
        }
    }

    /// Notes that one of an op's attributes has changed.
    pub(super) fn recount_mentions(&mut self, op: OpKey, old: Option<Attribute>, new: Option<Attribute>) {
        if let Some(index) = self.mentions.get_mut() {
            old.into_iter().for_each(|old| index.count(op, old, -1));
            new.into_iter().for_each(|new| index.count(op, new, 1));
        }
    }

    /// Renames a symbol, and changes every reference to it. If another symbol has the name, nothing changes and this
    /// gives that one.
    ///
    /// # Panics
    /// If the op has no `sym_name`.
    #[track_caller]
    pub fn rename_symbol(&mut self, symbol: OpId, name: &str) -> Result<(), OpId> {
        let op = self.op(symbol);
        assert!(op.symbol_name().is_some(), "'{}' has no name", op.name());
        let table = op.parent().filter(|parent| parent.has(OpFlags::SYMBOL_TABLE));
        if let Some(other) = table.and_then(|table| table.other_symbol_named(name, op.key)) {
            return Err(other.id());
        }
        let mut renamed: BTreeMap<OpKey, FxHashMap<_, _>> = BTreeMap::new();
        for (user, reference) in op.symbol_uses() {
            let mut path = reference.as_symbol_path().unwrap_or_default().to_vec();
            path[user.resolve_symbol_path(reference).take_while(|&outer| outer != op).count()] = name;
            renamed.entry(user.key).or_default().insert(reference, Attribute::new(AttributeKind::SymbolRef(&path)));
        }
        for (user, references) in renamed {
            self.replace_in_attributes(user, &|attribute| references.get(&attribute).copied());
        }
        self.set_attribute(symbol, "sym_name", Attribute::string(name));
        Ok(())
    }

    fn replace_in_attributes(&mut self, op: OpKey, replacement: &dyn Fn(Attribute) -> Option<Attribute>) {
        for index in 0..op.of(self).properties().len() {
            let value = op.of(self).properties()[index].map(|value| value.replace(replacement));
            self.replace_property(op, index, value);
        }
        for (name, old) in op.of(self).discardable_attributes().to_vec() {
            if let Some(new) = Some(old.replace(replacement)).filter(|&new| new != old) {
                self.replace_discardable(op, name, Some(new));
            }
        }
        self.notify_modified(op);
    }
}
