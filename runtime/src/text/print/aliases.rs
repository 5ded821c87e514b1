//! Choosing `#map`, `#loc1` and other aliases, by printing everything once and throwing the text away.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Printer;
use super::attributes::Elision;
use super::batches::BATCH_OPS;
use crate::{Attribute, AttributeKind, Location, Op, Spot, Type, parallel};

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Subject {
    Type(Type),
    Attribute(Spot),
}

impl Subject {
    fn hash(self) -> u64 {
        FxBuildHasher.hash_one(self)
    }

    /// Whether it is of the commonest kind, which holds nothing to visit.
    fn is_leaf(self) -> bool {
        matches!(self, Self::Attribute(spot) if matches!(spot.base.as_location(), Some(Location::File { .. })))
    }

    /// What its alias is called, before any number.
    fn stem(self) -> Option<&'static str> {
        match self {
            Self::Type(ty) => ty.kind().alias(),
            Self::Attribute(spot) => match spot.base.kind() {
                AttributeKind::Distinct(cell) => cell.get().filter(|value| !value.is_unit()).map(|_| "distinct"),
                kind => kind.alias(),
            },
        }
    }
}

#[derive(Default)]
pub(super) struct Aliases {
    /// The index of each entry, by its subject.
    indices: HashTable<u32>,
    /// By op: the entry of its location, if locations are printed.
    op_locations: Vec<u32>,
    /// In the order in which they are first printed.
    entries: Vec<Entry>,
    /// The entries that have an alias, in the order of their definitions.
    defined: Vec<u32>,
    stems: Vec<&'static str>,
}

struct Entry {
    subject: Subject,
    /// An index into `stems`, if it has an alias.
    stem: Option<u16>,
    number: u32,
    /// Greater than that of any alias within it, so that those are defined first.
    depth: u32,
    /// Whether only the locations of ops use it, so that it can be defined at the end.
    is_deferred: bool,
}

/// The state of the printing that chooses aliases.
#[derive(Default)]
pub(super) struct Search {
    aliases: Aliases,
    /// The greatest depth found so far within the subject being visited.
    inner_depth: u32,
    is_in_op_location: bool,
    /// Whether nothing but locations can have an alias.
    has_only_locations: bool,
}

impl Aliases {
    fn index_of(&self, subject: Subject) -> Option<u32> {
        self.indices.find(subject.hash(), |&index| self.entries[index as usize].subject == subject).copied()
    }

    /// With `is_local`, the subject gets an alias only if it cannot do without.
    fn add(&mut self, subject: Subject, is_deferred: bool, is_local: bool) -> u32 {
        let Self { indices, entries, stems, .. } = self;
        let needs_alias = || matches!(subject, Subject::Attribute(spot) if spot.base.needs_alias());
        let stem = subject.stem().filter(|_| !is_local || needs_alias()).map(|stem| {
            stems.iter().position(|&known| known == stem).unwrap_or_else(|| {
                stems.push(stem);
                stems.len() - 1
            }) as u16
        });
        let index = entries.len() as u32;
        entries.push(Entry { subject, stem, number: 0, depth: u32::from(stem.is_some()), is_deferred });
        indices.insert_unique(subject.hash(), index, |&index| entries[index as usize].subject.hash());
        index
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn is_choosing_aliases(&self) -> bool {
        self.search.is_some()
    }

    fn search(&mut self) -> &mut Search {
        self.search.as_mut().expect("aliases are being chosen")
    }

    pub(super) fn choose_aliases(&mut self, root: Op<'_>) {
        let ir = root.ir();
        let has_only_locations = !ir.may_have_aliases();
        if has_only_locations && !self.options.debug_info {
            return;
        }
        let search = self.search.insert(Box::new(Search { has_only_locations, ..Search::default() }));
        if self.options.debug_info {
            search.aliases.op_locations = vec![u32::MAX; ir.ops.len()];
            search.aliases.indices = HashTable::with_capacity(ir.ops.len() + ir.blocks.len());
        }
        self.op(root);
        self.out.clear();
        self.distinct.clear();
        self.used_resources.clear();
        let mut aliases = self.search.take().unwrap_or_default().aliases;
        let Aliases { entries, defined, stems, .. } = &mut aliases;
        defined.extend((0..).zip(&*entries).filter(|(_, entry)| entry.stem.is_some()).map(|(index, _)| index));
        let ranks: Vec<_> = stems.iter().map(|stem| stems.iter().filter(|&other| other < stem).count()).collect();
        defined.sort_by_key(|&index| {
            let Entry { subject, stem, depth, .. } = entries[index as usize];
            (depth, matches!(subject, Subject::Attribute(_)), stem.map(|stem| ranks[usize::from(stem)]))
        });
        let mut counts = vec![0; stems.len()];
        for &index in defined.iter() {
            let entry = &mut entries[index as usize];
            let count = &mut counts[usize::from(entry.stem.unwrap_or_default())];
            entry.number = std::mem::replace(count, *count + 1);
        }
        self.aliases = aliases.into();
    }

    /// Visits an op's location, and keeps its entry so that it need not be found again. Says whether that is all
    /// that the op has to visit.
    pub(super) fn visit_op_location(&mut self, op: Op<'_>) -> bool {
        self.search().is_in_op_location = true;
        self.search().aliases.op_locations[op.id().index()] = self.visit(Subject::Attribute(op.spot()));
        self.search().is_in_op_location = false;
        self.search().has_only_locations && op.regions().len() == 0
    }

    /// Writes the alias of an op's location and says so, if it has one.
    pub(super) fn op_location_alias(&mut self, op: Op<'_>) -> bool {
        let index = self.aliases.op_locations.get(op.id().index()).copied();
        index.is_some_and(|index| index != u32::MAX && self.alias_name(index))
    }

    /// Writes a type's alias and says so, if it has one. While aliases are being chosen, it visits the type.
    #[inline]
    pub(super) fn type_alias(&mut self, ty: Type) -> bool {
        if ty.extent().may_have_alias { self.alias(Subject::Type(ty)) } else { self.is_choosing_aliases() }
    }

    /// The same, for an attribute.
    #[inline]
    pub(super) fn attribute_alias(&mut self, attribute: Attribute) -> bool {
        let may_have_alias = attribute.extent().may_have_alias;
        if !may_have_alias {
            return self.is_choosing_aliases();
        }
        self.alias(Subject::Attribute(attribute.into())) || self.abridged(attribute)
    }

    /// Writes only the name of an attribute that needs an alias, where none can be defined, and says so.
    fn abridged(&mut self, attribute: Attribute) -> bool {
        let def = attribute.def().filter(|_| attribute.needs_alias());
        def.inspect(|def| _ = write!(self, "#{def:?}<...>")).is_some()
    }

    pub(super) fn alias(&mut self, subject: Subject) -> bool {
        if self.is_choosing_aliases() {
            self.visit(subject);
            return true;
        }
        self.aliases.index_of(subject).is_some_and(|index| self.alias_name(index))
    }

    fn alias_name(&mut self, index: u32) -> bool {
        let Entry { subject, stem: Some(stem), number, .. } = self.aliases.entries[index as usize] else {
            return false;
        };
        let stem = self.aliases.stems[usize::from(stem)];
        self.text(if let Subject::Type(_) = subject { "!" } else { "#" });
        self.out.extend(stem.bytes().map(|byte| if byte == b'.' { b'_' } else { byte }));
        if stem.ends_with(|last: char| last.is_ascii_digit()) {
            self.text("_");
        }
        if number > 0 {
            self.integer(number);
        }
        true
    }

    /// Gives the index of the subject's entry.
    fn visit(&mut self, subject: Subject) -> u32 {
        let is_local = self.options.local_scope;
        let search = self.search();
        let (is_deferred, outer_depth) =
            (search.is_in_op_location && !is_local, std::mem::take(&mut search.inner_depth));
        let known = search.aliases.index_of(subject);
        let index = known.unwrap_or_else(|| search.aliases.add(subject, is_deferred, is_local));
        let entry = &mut search.aliases.entries[index as usize];
        if known.is_none() || entry.is_deferred && !is_deferred {
            entry.is_deferred = is_deferred;
            if !subject.is_leaf() {
                self.nested(|printer| printer.in_full(subject));
            }
        }
        let search = self.search();
        let entry = &mut search.aliases.entries[index as usize];
        if known.is_none() && search.inner_depth > 0 {
            entry.depth = search.inner_depth + 1;
        }
        search.inner_depth = outer_depth.max(entry.depth);
        index
    }

    fn in_full(&mut self, subject: Subject) {
        match subject {
            Subject::Type(ty) => self.type_in_full(ty),
            Subject::Attribute(spot) => match spot.as_location() {
                Some(location) => _ = self.inline_location(location),
                None => self.attribute_in_full(spot.base, Elision::Never),
            },
        }
    }

    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let aliases = self.aliases.clone();
        let define = |printer: &mut Printer<'_>, indices: &&[u32]| {
            for &index in indices.iter().filter(|&&index| aliases.entries[index as usize].is_deferred == deferred) {
                printer.alias_name(index);
                printer.text(" = ").in_full(aliases.entries[index as usize].subject);
                printer.text("\n").flush_if_full();
            }
        };
        if aliases.defined.len() < parallel::FEWEST_OPS {
            return define(self, &&aliases.defined[..]);
        }
        self.in_batches(&aliases.defined.chunks(BATCH_OPS).collect::<Vec<_>>(), |indices| indices.len(), define);
    }
}
