//! Choosing `#map`, `#loc1` and other aliases, by printing everything once and throwing the text away.

use rustc_hash::FxHashMap;

use super::Printer;
use super::attributes::Elision;
use crate::{Attribute, AttributeKind, Op, Type};

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Type(Type),
    Attribute(Attribute),
}

impl Subject {
    fn address(self) -> usize {
        match self {
            Self::Type(ty) => ty.address(),
            Self::Attribute(attribute) => attribute.address(),
        }
    }

    /// What its alias is called, before any number.
    fn stem(self) -> Option<&'static str> {
        match self {
            Self::Type(ty) => ty.kind().alias(),
            Self::Attribute(attribute) => match attribute.kind() {
                AttributeKind::Distinct(cell) => cell.get().filter(|value| !value.is_unit()).map(|_| "distinct"),
                kind => kind.alias(),
            },
        }
    }
}

#[derive(Default)]
pub(super) struct Aliases {
    /// By address: the index of its entry.
    indices: FxHashMap<usize, usize>,
    /// In the order in which they are first printed.
    entries: Vec<Entry>,
    /// The entries that have an alias, in the order of their definitions.
    defined: Vec<usize>,
    search: Option<Search>,
}

struct Entry {
    subject: Subject,
    stem: Option<&'static str>,
    number: usize,
    /// Greater than that of any alias within it, so that those are defined first.
    depth: usize,
    /// Whether only the locations of ops use it, so that it can be defined at the end.
    is_deferred: bool,
}

#[derive(Default)]
struct Search {
    /// The greatest depth found so far within the subject being visited.
    inner_depth: usize,
    is_in_op_location: bool,
}

impl Aliases {
    #[inline]
    pub fn are_being_chosen(&self) -> bool {
        self.search.is_some()
    }

    pub fn set_in_op_location(&mut self, is_in: bool) {
        if let Some(search) = &mut self.search {
            search.is_in_op_location = is_in;
        }
    }
}

impl Printer<'_> {
    pub(super) fn choose_aliases(&mut self, root: Op<'_>) {
        let ir = root.ir();
        let mut attributes = ir.property_pool.iter().chain(ir.extras.iter().map(|extras| &extras.attributes)).flatten();
        if !self.options.debug_info
            && !ir.value_types.iter().any(|ty| ty.extent().may_have_alias)
            && !attributes.any(|attribute| attribute.extent().may_have_alias)
        {
            return;
        }
        self.aliases.search = Some(Search::default());
        self.op(root);
        self.out.clear();
        self.distinct.clear();
        let Aliases { entries, defined, search, .. } = &mut self.aliases;
        *search = None;
        defined.extend((0..entries.len()).filter(|&index| entries[index].stem.is_some()));
        defined.sort_by_key(|&index| {
            let Entry { subject, stem, depth, .. } = entries[index];
            (depth, matches!(subject, Subject::Attribute(_)), stem)
        });
        let mut counts = FxHashMap::default();
        for &index in defined.iter() {
            let count = counts.entry(entries[index].stem).or_insert(0);
            entries[index].number = std::mem::replace(count, *count + 1);
        }
    }

    /// Writes a subject's alias and says so, if it has one. While aliases are being chosen, it visits the subject.
    #[inline]
    pub(super) fn alias(&mut self, subject: Subject) -> bool {
        let extent = match subject {
            Subject::Type(ty) => ty.extent(),
            Subject::Attribute(attribute) => attribute.extent(),
        };
        match (extent.may_have_alias, self.aliases.are_being_chosen()) {
            (true, true) => self.visit(subject),
            (true, false) => {
                return self.aliases.indices.get(&subject.address()).copied().is_some_and(|i| self.alias_name(i));
            }
            (false, is_choosing) => return is_choosing,
        }
        true
    }

    fn alias_name(&mut self, index: usize) -> bool {
        let Entry { subject, stem: Some(stem), number, .. } = self.aliases.entries[index] else { return false };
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

    fn visit(&mut self, subject: Subject) {
        let Aliases { indices, entries, search: Some(search), .. } = &mut self.aliases else { return };
        let (is_deferred, new_index) = (search.is_in_op_location, entries.len());
        let index = *indices.entry(subject.address()).or_insert(new_index);
        if index == new_index {
            let stem = subject.stem();
            entries.push(Entry { subject, stem, number: 0, depth: usize::from(stem.is_some()), is_deferred });
        }
        let outer_depth = std::mem::take(&mut search.inner_depth);
        if index == new_index || entries[index].is_deferred && !is_deferred {
            entries[index].is_deferred = is_deferred;
            self.nested(|printer| printer.in_full(subject));
        }
        let Aliases { entries, search: Some(search), .. } = &mut self.aliases else { return };
        if index == new_index && search.inner_depth > 0 {
            entries[index].depth = search.inner_depth + 1;
        }
        search.inner_depth = outer_depth.max(entries[index].depth);
    }

    fn in_full(&mut self, subject: Subject) {
        match subject {
            Subject::Type(ty) => self.type_in_full(ty),
            Subject::Attribute(attribute) => self.attribute_in_full(attribute, Elision::Never),
        }
    }

    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        for position in 0..self.aliases.defined.len() {
            let index = self.aliases.defined[position];
            let Entry { subject, is_deferred, .. } = self.aliases.entries[index];
            if is_deferred == deferred {
                self.alias_name(index);
                self.text(" = ").in_full(subject);
                self.text("\n").flush_if_full();
            }
        }
    }
}
