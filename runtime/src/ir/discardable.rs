//! The attributes of an op that its definition does not declare.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::intern::intern_str;
use crate::{Attribute, NamedAttribute};

/// Up to this many, an edit interns a new dictionary. That is never freed, so longer lists belong to their op.
const MOST_SHARED: usize = 4;

#[derive(Clone, Default)]
pub(super) enum Discardable {
    #[default]
    None,
    Shared(Attribute),
    Own(Box<Own>),
}

#[derive(Clone)]
pub(super) struct Own {
    by_name: BTreeMap<&'static str, Attribute>,
    listed: OnceLock<Vec<NamedAttribute<'static>>>,
}

impl Discardable {
    pub fn new(entries: &[NamedAttribute<'_>]) -> Self {
        if entries.is_empty() { Self::None } else { Self::Shared(Attribute::dictionary(entries.iter().copied())) }
    }

    /// They are sorted by name.
    #[inline]
    pub fn entries(&self) -> &[NamedAttribute<'static>] {
        match self {
            Self::None => &[],
            Self::Shared(dictionary) => dictionary.as_dictionary().unwrap_or_default(),
            Self::Own(own) => own.listed.get_or_init(|| own.by_name.iter().map(|(&name, &it)| (name, it)).collect()),
        }
    }

    pub fn get(&self, name: &str) -> Option<Attribute> {
        match self {
            Self::None => None,
            Self::Shared(dictionary) => dictionary.get(name),
            Self::Own(own) => own.by_name.get(name).copied(),
        }
    }

    /// Sets or removes an attribute, and gives the value that it had.
    pub fn replace(&mut self, name: &str, value: Option<Attribute>) -> Option<Attribute> {
        if let Self::Own(own) = self {
            own.listed.take();
            return match value {
                Some(value) => own.by_name.insert(intern_str(name), value),
                None => own.by_name.remove(name),
            };
        }
        let old = self.get(name);
        let others = self.entries().iter().copied().filter(|entry| entry.0 != name);
        let entries: Vec<_> = others.chain(value.map(|value| (intern_str(name), value))).collect();
        *self = match entries.len() {
            ..=MOST_SHARED => Self::new(&entries),
            _ => Self::Own(Box::new(Own { by_name: entries.into_iter().collect(), listed: OnceLock::new() })),
        };
        old
    }
}
