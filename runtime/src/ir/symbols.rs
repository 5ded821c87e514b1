//! Finding the op that a symbol names.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Ir, Op, OpId, OpKey, Position};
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

/// What lookups have worked out so far. Edits keep it up to date.
#[derive(Default)]
pub(super) struct SymbolCache(Mutex<Symbols>);

#[derive(Default)]
struct Symbols {
    tables: FxHashMap<OpKey, Table>,
    /// For deeply nested ops, the nearest op from there outwards that has one of some flags.
    nearest: FxHashMap<(OpKey, OpFlags), Option<OpKey>>,
}

#[derive(Default)]
struct Table {
    /// The symbols, by the hash of their names.
    symbols: HashTable<OpKey>,
    /// The ops whose name another had already. An op and its replacement share one for a while.
    repeats: FxHashMap<&'static [u8], FxHashSet<OpKey>>,
    /// The number that the next fresh name tries first.
    next_suffix: usize,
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

impl Table {
    fn find(&self, ir: &Ir, name: &[u8]) -> Option<OpKey> {
        self.symbols.find(hash(Some(name)), |key| name_of(key.of(ir)) == Some(name)).copied()
    }

    fn add(&mut self, op: Op<'_>) {
        let Some(name) = name_of(op) else { return };
        let name_at = |key: &OpKey| name_of(key.of(op.ir));
        let entry = self.symbols.entry(hash(Some(name)), |key| name_at(key) == Some(name), |key| hash(name_at(key)));
        if *entry.or_insert(op.key).get() != op.key {
            self.repeats.entry(name).or_default().insert(op.key);
        }
    }

    fn remove(&mut self, op: Op<'_>) {
        let Some(name) = name_of(op) else { return };
        let mut repeats = self.repeats.remove(name).unwrap_or_default();
        if !repeats.remove(&op.key)
            && let Ok(mut entry) = self.symbols.find_entry(hash(Some(name)), |&key| key == op.key)
        {
            match repeats.extract_if(|_| true).next() {
                Some(heir) => *entry.get_mut() = heir,
                None => _ = entry.remove(),
            }
        }
        if !repeats.is_empty() {
            self.repeats.insert(name, repeats);
        }
    }
}

impl Symbols {
    fn table(&mut self, op: Op<'_>) -> &mut Table {
        self.tables.entry(op.key).or_insert_with(|| {
            let count = op.children().filter(|op| op.has(OpFlags::SYMBOL)).count();
            let mut table = Table { symbols: HashTable::with_capacity(count), ..Table::default() };
            op.children().for_each(|child| table.add(child));
            table
        })
    }

    fn nearest(&mut self, holder: Op<'_>, flags: OpFlags) -> Option<OpKey> {
        let outwards = || std::iter::once(holder).chain(holder.ancestors());
        let known = |op: Op<'_>| match op.has(flags) {
            true => Some(Some(op.key)),
            false => self.nearest.get(&(op.key, flags)).copied().or(op.parent().is_none().then_some(None)),
        };
        let (distance, found) = outwards().enumerate().find_map(|(distance, op)| Some((distance, known(op)?)))?;
        self.nearest.extend(outwards().take(distance).map(|op| ((op.key, flags), found)));
        found
    }
}

impl Ir {
    fn symbols(&self) -> MutexGuard<'_, Symbols> {
        self.symbols.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn symbols_mut(&mut self) -> &mut Symbols {
        self.symbols.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that an op has come into its block, or has a new name.
    #[inline]
    pub(super) fn enter_symbol(&mut self, op: OpKey) {
        self.update_table_around(op, Table::add);
    }

    /// Notes that an op is about to leave its block, or to lose its name.
    #[inline]
    pub(super) fn withdraw_symbol(&mut self, op: OpKey) {
        self.update_table_around(op, Table::remove);
    }

    #[inline]
    fn update_table_around(&mut self, op: OpKey, update: fn(&mut Table, Op<'_>)) {
        if !self.symbols_mut().nearest.is_empty() && op.of(self).regions().len() > 0 {
            self.symbols_mut().nearest = FxHashMap::default();
        }
        if !self.symbols_mut().tables.is_empty()
            && let Some(parent) = op.of(self).parent().filter(|parent| parent.has(OpFlags::SYMBOL_TABLE))
            && let Some(table) = self.symbols().tables.get_mut(&parent.key)
        {
            update(table, op.of(self));
        }
    }

    /// Notes that whole blocks have come into an op or left it, or that it is gone.
    pub(super) fn forget_symbols_of(&mut self, op: Option<OpKey>) {
        let symbols = self.symbols_mut();
        symbols.nearest = FxHashMap::default();
        op.map(|op| symbols.tables.remove(&op));
    }

    /// Puts a symbol at a position in a symbol table. If its name is taken there, it gets a fresh one such as `name_0`,
    /// which this gives. References to it do not change.
    ///
    /// # Panics
    /// If the op has no `sym_name`, or the position is not directly in a symbol table.
    #[track_caller]
    pub fn insert_symbol(&mut self, symbol: OpId, position: Position) -> &'static str {
        let Some(wanted) = self.op(symbol).symbol_name() else { panic!("'{}' has no name", self.op(symbol).name()) };
        let table = self.locate(position).0.of(self).parent().filter(|op| op.has(OpFlags::SYMBOL_TABLE));
        let table = table.expect("a symbol goes directly in a symbol table");
        let rival = table.other_symbol_named(wanted, symbol.key);
        let fresh = rival.map(|_| Attribute::string(&table.fresh_symbol_name(wanted)));
        self.insert(symbol, position);
        if let Some(name) = fresh {
            self.set_attribute(symbol, "sym_name", name);
        }
        fresh.and_then(Attribute::as_str).unwrap_or(wanted)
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
            from = if near.has(flags) { near } else { self.ir.symbols().nearest(near, flags)?.of(self.ir) };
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
            table.find(self.ir, name.as_bytes()).map(|key| key.of(self.ir))
        })
    }

    /// An op of this name in this symbol table, other than the one given.
    pub(super) fn other_symbol_named(self, name: &str, own: OpKey) -> Option<Op<'a>> {
        let mut symbols = self.ir.symbols();
        let table = symbols.table(self);
        let repeats = table.repeats.get(name.as_bytes()).into_iter().flatten().copied();
        table.find(self.ir, name.as_bytes()).into_iter().chain(repeats).find(|&key| key != own).map(|it| it.of(self.ir))
    }

    /// A name that no op in this symbol table has: the one that is wanted, or else one such as `wanted_0`.
    ///
    /// # Panics
    /// If this op is no symbol table.
    #[track_caller]
    pub fn fresh_symbol_name(self, wanted: &str) -> String {
        assert!(self.has(OpFlags::SYMBOL_TABLE), "'{}' is no symbol table", self.name());
        let mut symbols = self.ir.symbols();
        let table = symbols.table(self);
        let mut name = wanted.to_owned();
        while table.find(self.ir, name.as_bytes()).is_some() {
            name = format!("{wanted}_{}", table.next_suffix);
            table.next_suffix += 1;
        }
        name
    }

    /// The first two ops in this symbol table that share a name.
    pub(crate) fn repeated_symbol(self) -> Option<(Op<'a>, Op<'a>)> {
        if self.ir.symbols().table(self).repeats.is_empty() {
            return None;
        }
        let mut seen = FxHashMap::default();
        self.children().find_map(|op| Some((seen.insert(name_of(op)?, op)?, op)))
    }
}
