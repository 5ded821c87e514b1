//! Cells, through which a type or an attribute can contain itself.

use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::{Attribute, AttributeKind};
use crate::defs::ParametricDef;
use crate::intern::identity_by_address;

/// A cell that equals only itself and is filled once, so that a type can contain itself.
#[derive(Clone, Copy)]
pub struct Distinct(&'static OnceLock<Attribute>);

identity_by_address!(Distinct, |cell| cell.0);

/// The definition and the name of an identified type.
pub(crate) type Identity = (&'static ParametricDef, Attribute);

impl Distinct {
    /// A new, empty cell.
    pub fn empty() -> Self {
        Self(Box::leak(Box::default()))
    }

    /// The one cell that holds this body for a type of this definition and name, as reading such a type gives it.
    pub fn named(def: &'static ParametricDef, name: &str, body: Attribute) -> Self {
        let cell = Self::empty();
        cell.fill(body);
        let mut group = [((def, Attribute::string(name)), cell)];
        Self::share(&mut group);
        group[0].1
    }

    /// The contents, once there are any.
    pub fn get(self) -> Option<Attribute> {
        self.0.get().copied()
    }

    /// Fills an empty cell. Returns whether the cell now holds `value`.
    pub fn fill(self, value: Attribute) -> bool {
        *self.0.get_or_init(|| value) == value
    }

    /// Takes the filled cells of types that contain each other, and puts in their place the cells that the process
    /// first had for those names and bodies.
    pub(crate) fn share(group: &mut [(Identity, Distinct)]) {
        type Key = Vec<(Identity, Option<Attribute>)>;
        static GROUPS: LazyLock<Mutex<FxHashMap<Key, Vec<Distinct>>>> = LazyLock::new(Mutex::default);
        group.sort_by_key(|&((def, name), _)| (def.dialect, def.mnemonic, name.as_bytes()));
        // With names in place of the group's own cells, a body says nothing of which parse it came from.
        let names: FxHashMap<_, _> = group.iter().map(|&((_, name), cell)| (cell, name)).collect();
        let name_of = |attribute: Attribute| match attribute.kind() {
            AttributeKind::Distinct(cell) => names.get(&cell).copied(),
            _ => None,
        };
        let key = group.iter().map(|&(identity, cell)| (identity, cell.get().map(|body| body.replace(&name_of))));
        let key = key.collect();
        let mut groups = GROUPS.lock().unwrap_or_else(PoisonError::into_inner);
        let first = groups.entry(key).or_insert_with(|| group.iter().map(|member| member.1).collect());
        group.iter_mut().zip(first).for_each(|(member, first)| member.1 = *first);
    }
}

impl Attribute {
    /// What it holds, if it is a filled [`Distinct`], or else itself.
    pub fn contents(self) -> Attribute {
        if let AttributeKind::Distinct(cell) = self.kind() { cell.get().unwrap_or(self) } else { self }
    }
}

impl From<Distinct> for Attribute {
    fn from(cell: Distinct) -> Self {
        Self::new(AttributeKind::Distinct(cell))
    }
}

impl std::fmt::Debug for Distinct {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Distinct({:p})", self.0)
    }
}
