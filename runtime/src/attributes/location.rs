//! Where an op comes from.

use rustc_hash::FxHashSet;

use super::{Attribute, AttributeKind};
use crate::intern::{intern_str, leak};

/// What stands within `loc(...)`. It becomes an attribute with `into`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant shows its fields")]
pub enum Location<'a> {
    /// `unknown`
    Unknown,
    /// `"file":1:2 to 3:4`, as lines and columns. A point ends where it starts.
    File { file: &'a str, start: (u32, u32), end: (u32, u32) },
    /// `"name"(child)`
    Name { name: &'a str, child: Attribute },
    /// `callsite(callee at caller)`
    CallSite { callee: Attribute, caller: Attribute },
    /// `fused<metadata>[parts]`
    Fused { parts: &'a [Attribute], metadata: Option<Attribute> },
}

impl Location<'_> {
    /// One location for several, without repeated or unknown ones.
    pub fn fuse(locations: &[Attribute], metadata: Option<Attribute>) -> Attribute {
        let (unknown, mut seen) = (Attribute::from(Self::Unknown), FxHashSet::default());
        let parts = locations.iter().flat_map(|location| match location.as_location() {
            Some(Location::Fused { parts, metadata: inner }) if inner == metadata => parts,
            _ => std::slice::from_ref(location),
        });
        let parts: Vec<_> = parts.copied().filter(|&part| part != unknown && seen.insert(part)).collect();
        match (&parts[..], metadata) {
            ([], None) => unknown,
            ([only], None) => *only,
            ([], _) => Location::Fused { parts: &[unknown], metadata }.into(),
            (parts, _) => Location::Fused { parts, metadata }.into(),
        }
    }

    pub(super) fn to_static(self) -> Location<'static> {
        match self {
            Self::Unknown => Location::Unknown,
            Self::File { file, start, end } => Location::File { file: intern_str(file), start, end },
            Self::Name { name, child } => Location::Name { name: intern_str(name), child },
            Self::CallSite { callee, caller } => Location::CallSite { callee, caller },
            Self::Fused { parts, metadata } => Location::Fused { parts: leak(parts), metadata },
        }
    }
}

impl From<Location<'_>> for Attribute {
    fn from(location: Location<'_>) -> Self {
        Self::new(AttributeKind::Location(location))
    }
}

impl Attribute {
    /// What a location is made of.
    pub fn as_location(self) -> Option<Location<'static>> {
        if let AttributeKind::Location(location) = self.kind() { Some(location) } else { None }
    }

    /// Whether this is a `loc(...)`.
    pub fn is_location(self) -> bool {
        self.as_location().is_some()
    }

    /// Where the call was, if this location is within a call site.
    pub(crate) fn caller(self) -> Option<Attribute> {
        match self.as_location()? {
            Location::CallSite { caller, .. } => Some(caller),
            Location::Name { child, .. } => child.caller(),
            Location::Fused { parts, .. } => parts.iter().find_map(|part| part.caller()),
            Location::Unknown | Location::File { .. } => None,
        }
    }

    /// The first file, line and column that a location names. For a call site, that is the callee's.
    pub fn file_position(self) -> Option<(&'static str, u32, u32)> {
        let mut pending = vec![self];
        while let Some(location) = pending.pop() {
            match location.as_location()? {
                Location::Unknown => {}
                Location::File { file, start: (line, column), .. } => return Some((file, line, column)),
                Location::Name { child: inner, .. } | Location::CallSite { callee: inner, .. } => pending.push(inner),
                Location::Fused { parts, .. } => pending.extend(parts.iter().rev()),
            }
        }
        None
    }
}
