//! Interned text: names and strings alike.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbol(pub(super) u32);

impl Symbol {
    /// As a variable, this stands for an anonymous def's name until the def is complete.
    pub const NAME: Self = Self(0);
}

pub struct Symbols {
    text: String,
    /// Symbol `n` runs from `bounds[n]` to `bounds[n + 1]`.
    bounds: Vec<usize>,
    /// Each symbol has its hash beside it, so that growing the table reads no text.
    table: HashTable<(Symbol, u32)>,
}

/// Spreads a stored hash over the 64 bits that the table looks at.
pub(super) fn widen(hash: u32) -> u64 {
    (hash as u64) << 32 | hash as u64
}

impl Default for Symbols {
    fn default() -> Self {
        let mut symbols = Self { text: String::new(), bounds: vec![0], table: HashTable::new() };
        symbols.intern("NAME");
        symbols
    }
}

impl Symbols {
    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.find(text, FxBuildHasher.hash_one(text) as u32)
    }

    pub fn intern(&mut self, text: &str) -> Symbol {
        let hash = FxBuildHasher.hash_one(text) as u32;
        self.find(text, hash).unwrap_or_else(|| {
            let symbol = Symbol(self.bounds.len() as u32 - 1);
            self.text.push_str(text);
            self.bounds.push(self.text.len());
            self.table.insert_unique(widen(hash), (symbol, hash), |&(_, hash)| widen(hash));
            symbol
        })
    }

    fn find(&self, text: &str, hash: u32) -> Option<Symbol> {
        self.table.find(widen(hash), |&(symbol, other)| other == hash && self[symbol] == *text).map(|found| found.0)
    }
}

impl Index<Symbol> for Symbols {
    type Output = str;

    fn index(&self, Symbol(index): Symbol) -> &str {
        &self.text[self.bounds[index as usize]..self.bounds[index as usize + 1]]
    }
}
