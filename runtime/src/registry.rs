//! The dialects that a reader and a verifier know.

use std::sync::Arc;

use crate::Language;
use crate::defs::{DialectDef, OpDef, ParametricDef, PassDef};

/// A set of dialects. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Registry {
    /// Sorted by name.
    dialects: Arc<Vec<&'static DialectDef>>,
    pub(crate) languages: Arc<Vec<&'static Language>>,
    passes: Arc<Vec<PassDef>>,
    allows_unregistered: bool,
}

impl Registry {
    /// The same set with a dialect, and those that it depends on, added. It replaces any other of its name, whereas a
    /// dependency does not. Guests stay with the dialects that use them.
    #[must_use]
    pub fn with(self, dialect: &'static DialectDef) -> Self {
        self.add(dialect, true)
    }

    fn add(mut self, dialect: &'static DialectDef, is_named: bool) -> Self {
        match self.dialects.binary_search_by_key(&dialect.name, |known| known.name) {
            _ if dialect.is_guest => return self,
            Err(index) => Arc::make_mut(&mut self.dialects).insert(index, dialect),
            Ok(index) if is_named => Arc::make_mut(&mut self.dialects)[index] = dialect,
            Ok(_) => return self,
        }
        dialect.dependencies.iter().fold(self, |registry, dependency| registry.add(dependency, false))
    }

    /// The same set with one more pass, for pipelines and for the flags of an opt tool. A dialect brings its own.
    #[must_use]
    pub fn with_pass(mut self, pass: PassDef) -> Self {
        Arc::make_mut(&mut self.passes).push(pass);
        self
    }

    /// The passes that were added, latest first, and then those of the dialects.
    pub fn passes(&self) -> impl Iterator<Item = PassDef> {
        self.passes.iter().rev().chain(self.dialects.iter().flat_map(|dialect| dialect.passes)).copied()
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

    /// The dialect that reads `!name.data` or `#name.data`. Failing a real one, it is a guest whose `defs` have it.
    pub(crate) fn reader_of(
        &self,
        name: &str,
        data: &str,
        defs: fn(&DialectDef) -> &'static [&'static ParametricDef],
    ) -> Option<&'static DialectDef> {
        let mnemonic = data.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && !"_$.".contains(c)).next()?;
        let defines = |dialect: &&DialectDef| defs(dialect).iter().any(|def| def.mnemonic == mnemonic);
        match self.dialect(name) {
            Some(dialect) => Some(dialect).filter(|it| !self.allows_unregistered || mnemonic.is_empty() || defines(it)),
            None => {
                let guests = self.dialects.iter().flat_map(|dialect| dialect.dependencies).copied();
                guests.filter(|guest| guest.name == name).find(defines)
            }
        }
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
