//! The arenas that hold names, types, values and records. Each thing is stored once, and known by a 32-bit id.

mod convert;
mod op;
mod print;
mod record;
mod symbols;
mod types;
mod values;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

pub use self::op::Op;
pub use self::record::*;
pub use self::symbols::{Symbol, Symbols};
pub use self::types::{Type, TypeKind};
pub use self::values::{Kind, ValueId, Values, variable_mask};
use crate::Span;

pub type FxIndexMap<K, V> = IndexMap<K, V, FxBuildHasher>;

#[derive(Default)]
pub struct Store {
    pub symbols: Symbols,
    types: types::Types,
    nodes: values::Nodes,
    pub records: Vec<RecordData>,
    pub defs: FxIndexMap<Symbol, RecordId>,
    pub classes: FxIndexMap<Symbol, RecordId>,
    /// The places of the string and code literals with each text.
    pub literals: FxHashMap<Symbol, SmallVec<[Span; 2]>>,
    /// The classes of the prelude whose names others have taken.
    pub hidden_classes: FxHashMap<Symbol, RecordId>,
    /// The places of each `Class<arguments>` that stands for an anonymous def.
    pub instance_spans: FxHashMap<RecordId, SmallVec<[Span; 2]>>,
    /// Each place where a `defvar` is used, and the place of its value.
    pub defvar_uses: Vec<(Span, Span)>,
    /// The work done so far, which `limits::STEPS` bounds.
    pub steps: usize,
}

impl Store {
    /// The class that was first to have a name.
    #[inline]
    pub fn first_class(&self, name: &str) -> Option<RecordId> {
        let name = self.symbols.get(name)?;
        self.hidden_classes.get(&name).or_else(|| self.classes.get(&name)).copied()
    }

    /// Puts the lists of places in the order of the text.
    pub fn sort_spans(&mut self) {
        for spans in self.literals.values_mut().chain(self.instance_spans.values_mut()) {
            spans.sort_unstable();
            spans.dedup();
        }
        self.defvar_uses.sort_unstable();
    }
}
