//! The dialects that a reader and a verifier know.

use std::sync::Arc;

use crate::defs::{DialectDef, OpDef};

/// A set of dialects. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Registry {
    /// Sorted by name.
    dialects: Arc<Vec<&'static DialectDef>>,
    allows_unregistered: bool,
}

impl Registry {
    /// The same set with a dialect, and those that it depends on, added. The first of a name stays.
    #[must_use]
    pub fn with(mut self, dialect: &'static DialectDef) -> Self {
        let Err(index) = self.dialects.binary_search_by_key(&dialect.name, |known| known.name) else { return self };
        Arc::make_mut(&mut self.dialects).insert(index, dialect);
        dialect.dependencies.iter().fold(self, |registry, dependency| registry.with(dependency))
    }

    /// Sets whether ops, types and attributes of other dialects are accepted, unchecked.
    #[must_use]
    pub fn allow_unregistered(self, allows_unregistered: bool) -> Self {
        Self { allows_unregistered, ..self }
    }

    /// Whether ops, types and attributes of other dialects are accepted.
    pub fn allows_unregistered(&self) -> bool {
        self.allows_unregistered
    }

    /// The dialects, sorted by name.
    pub fn dialects(&self) -> &[&'static DialectDef] {
        &self.dialects
    }

    /// The dialect of this name.
    pub fn dialect(&self, name: &str) -> Option<&'static DialectDef> {
        self.dialects.iter().copied().find(|dialect| dialect.name == name)
    }

    /// The dialect that an op's or a discardable attribute's name starts with.
    pub fn dialect_of(&self, name: &str) -> Option<&'static DialectDef> {
        self.dialect(name.split_once('.')?.0)
    }

    /// The pipeline stages that the dialects' rules refer to, each dialect's in order.
    pub fn stages(&self) -> Vec<&'static str> {
        let mut seen = rustc_hash::FxHashSet::default();
        self.dialects.iter().flat_map(|dialect| dialect.stages).copied().filter(|&stage| seen.insert(stage)).collect()
    }

    /// The ops of every dialect.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpDef> {
        self.dialects.iter().flat_map(|dialect| dialect.ops).copied()
    }

    /// The op named `dialect.mnemonic`.
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        let ops = self.dialect_of(name)?.ops;
        Some(ops[ops.binary_search_by_key(&name, |op| op.name).ok()?])
    }
}
