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
    /// The places of each `Class<arguments>` that stands for an anonymous def.
    pub instance_spans: FxHashMap<RecordId, SmallVec<[Span; 2]>>,
    /// Each place where a `defvar` is used, and the place of its value.
    pub defvar_uses: Vec<(Span, Span)>,
    /// The work done so far, which `limits::STEPS` bounds.
    pub steps: usize,
}

impl Store {
    /// Puts the lists of places in the order of the text.
    pub fn sort_spans(&mut self) {
        for spans in self.literals.values_mut().chain(self.instance_spans.values_mut()) {
            spans.sort_unstable();
            spans.dedup();
        }
        self.defvar_uses.sort_unstable();
    }
}
