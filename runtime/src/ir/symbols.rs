//! Finding the op that a symbol names.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Ir, Op, OpId};
use crate::Attribute;
use crate::defs::OpFlags;

/// A reference to a symbol. It comes from a `&str`, or from an attribute that is a symbol reference or a string.
#[derive(Clone, Copy, Debug)]
pub struct SymbolPath<'a> {
    first: Option<&'a str>,
    nested: &'a [&'a str],
}

impl<'a> From<&'a str> for SymbolPath<'a> {
    fn from(name: &'a str) -> Self {
        Self { first: Some(name), nested: &[] }
    }
}

impl From<Attribute> for SymbolPath<'_> {
    fn from(attribute: Attribute) -> Self {
        match attribute.as_symbol_path() {
            Some([first, nested @ ..]) => Self { first: Some(first), nested },
            _ => Self { first: attribute.as_str(), nested: &[] },
        }
    }
}

/// What lookups have worked out so far.
#[derive(Default)]
pub(super) struct SymbolCache(Mutex<Symbols>);

#[derive(Default)]
struct Symbols {
    tables: FxHashMap<OpId, Table>,
    /// For deeply nested ops, the nearest op from there outwards that has one of some flags.
    nearest: FxHashMap<(OpId, OpFlags), Option<OpId>>,
}

#[derive(Default)]
struct Table {
    /// The symbols, by the hash of their names.
    symbols: HashTable<OpId>,
    /// The first op that repeats a name, after the op that had it first.
    repeated: Option<(OpId, OpId)>,
}

impl Clone for SymbolCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

fn name_of(op: Op<'_>) -> Option<&'static [u8]> {
    op.attribute("sym_name")?.as_bytes()
}

fn hash(name: Option<&[u8]>) -> u64 {
    FxBuildHasher.hash_one(name)
}

impl Symbols {
    fn table(&mut self, op: Op<'_>) -> &Table {
        self.tables.entry(op.id).or_insert_with(|| {
            let mut table = Table::default();
            let (name, count) =
                (|&id: &OpId| name_of(op.ir.op(id)), op.children().filter(|op| op.has(OpFlags::SYMBOL)).count());
            table.symbols.reserve(count, |id| hash(name(id)));
            for (own, symbol) in op.children().map(|op| (name_of(op), op.id)).filter(|(name, _)| name.is_some()) {
                let entry = table.symbols.entry(hash(own), |other| name(other) == own, |id| hash(name(id)));
                let first = *entry.or_insert(symbol).get();
                table.repeated = table.repeated.or((first != symbol).then_some((first, symbol)));
            }
            table
        })
    }

    fn nearest(&mut self, holder: Op<'_>, flags: OpFlags) -> Option<OpId> {
        let outwards = || std::iter::once(holder).chain(holder.ancestors());
        let known = |op: Op<'_>| match op.has(flags) {
            true => Some(Some(op.id)),
            false => self.nearest.get(&(op.id, flags)).copied().or(op.parent().is_none().then_some(None)),
        };
        let (distance, found) = outwards().enumerate().find_map(|(distance, op)| Some((distance, known(op)?)))?;
        self.nearest.extend(outwards().take(distance).map(|op| ((op.id, flags), found)));
        found
    }
}

impl Ir {
    fn symbols(&self) -> MutexGuard<'_, Symbols> {
        self.symbols.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets the lookups that moving or renaming an op could change.
    #[inline]
    pub(super) fn forget_symbols_near(&mut self, op: OpId) {
        let symbols = self.symbols.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        if symbols.tables.is_empty() && symbols.nearest.is_empty() {
            return;
        }
        let (op, mut symbols) = (self.op(op), self.symbols());
        if let Some(parent) = op.parent().filter(|_| op.attribute("sym_name").is_some()) {
            symbols.tables.remove(&parent.id);
        }
        if op.regions().len() > 0 {
            symbols.nearest = FxHashMap::default();
        }
    }

    /// Forgets every lookup.
    pub(super) fn forget_symbols(&mut self) {
        self.symbols = SymbolCache::default();
    }
}

impl<'a> Op<'a> {
    /// Its `sym_name`.
    pub fn symbol_name(self) -> Option<&'static str> {
        self.attribute("sym_name").filter(|name| name.is_string())?.cast()
    }

    /// The op itself if it is a symbol table, or else the nearest one around it.
    pub fn symbol_table(self) -> Option<Op<'a>> {
        if self.has(OpFlags::SYMBOL_TABLE) {
            return Some(self);
        }
        // An op of an unknown dialect might be a table, so nothing is known of the names inside it.
        self.enclosing(OpFlags::SYMBOL_TABLE.with(OpFlags::UNREGISTERED))
            .find(|op| op.has(OpFlags::SYMBOL_TABLE) || op.regions().len() == 1)
            .filter(|op| op.has(OpFlags::SYMBOL_TABLE))
    }

    /// The ops around it that have one of these flags, innermost first. A step is quick however many ops it passes.
    pub fn enclosing(self, flags: OpFlags) -> impl Iterator<Item = Op<'a>> + use<'a> {
        const NEAR: usize = 8;
        let mut from = self;
        std::iter::from_fn(move || {
            let (_, near) = from.ancestors().enumerate().find(|(distance, op)| op.has(flags) || *distance == NEAR)?;
            from = if near.has(flags) { near } else { self.ir.op(self.ir.symbols().nearest(near, flags)?) };
            Some(from)
        })
    }

    /// The op that a reference names, in the nearest [symbol table](Op::symbol_table).
    pub fn lookup_symbol<'r>(self, reference: impl Into<SymbolPath<'r>>) -> Option<Op<'a>> {
        self.symbol_table()?.lookup_symbol_in(reference)
    }

    /// The op that a reference names in this op, if this op is a symbol table.
    pub fn lookup_symbol_in<'r>(self, reference: impl Into<SymbolPath<'r>>) -> Option<Op<'a>> {
        let SymbolPath { first, nested } = reference.into();
        let mut symbols = self.ir.symbols();
        std::iter::once(&first?).chain(nested).try_fold(self, |table, name| {
            let table = symbols.table(Some(table).filter(|table| table.has(OpFlags::SYMBOL_TABLE))?);
            let name = Some(name.as_bytes());
            table.symbols.find(hash(name), |&id| name_of(self.ir.op(id)) == name).map(|&id| self.ir.op(id))
        })
    }

    /// The first two ops in this symbol table that share a name.
    pub(crate) fn repeated_symbol(self) -> Option<(Op<'a>, Op<'a>)> {
        self.ir.symbols().table(self).repeated.map(|(first, second)| (self.ir.op(first), self.ir.op(second)))
    }
}
