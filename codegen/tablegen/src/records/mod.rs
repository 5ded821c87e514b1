//! The read-only view of what a load produced.

mod json;
mod value;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use self::value::{Bits, Dag, Elements, List, Value};
use crate::store::{RecordData, Slot, Store};
use crate::{Diagnostic, RecordId, Sources, Span};

/// The classes and defs of a TableGen file and all that it includes.
pub struct Records {
    store: Store,
    sources: Sources,
    messages: Vec<Diagnostic>,
}

impl Records {
    pub(crate) fn new(store: Store, sources: Sources, messages: Vec<Diagnostic>) -> Self {
        Self { store, sources, messages }
    }

    /// The files that were read.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Warnings, and the notes that `dump` statements made.
    pub fn messages(&self) -> &[Diagnostic] {
        &self.messages
    }

    /// The record with an id that came from these records.
    pub fn record(&self, id: RecordId) -> Record<'_> {
        Record { store: &self.store, id }
    }

    /// The def called `name`.
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        self.store.defs.get(&self.store.symbols.get(name)?).map(|&id| self.record(id))
    }

    /// The class called `name`.
    pub fn class(&self, name: &str) -> Option<Record<'_>> {
        self.store.first_class(name).map(|id| self.record(id))
    }

    /// Every def, anonymous ones included, in the order defined.
    pub fn defs(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        self.store.defs.values().map(|&id| self.record(id))
    }

    /// Every class, in the order defined.
    pub fn classes(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        self.store.classes.values().map(|&id| self.record(id))
    }

    /// The defs that derive from `class`, in the order defined. There are none if there is no such class.
    pub fn instances_of<'r>(&'r self, class: &str) -> impl Iterator<Item = Record<'r>> + Clone + use<'r> {
        let class = self.class(class);
        self.defs().filter(move |def| class.is_some_and(|class| self.store.derives_from(&def.data().body, class.id)))
    }

    /// Where the contents of each string or code literal that stands for exactly `text` were written, in order.
    pub fn literal_spans(&self, text: &str) -> &[Span] {
        self.store.symbols.get(text).and_then(|text| self.store.literals.get(&text)).map_or(&[], |spans| spans)
    }

    /// The first of some sorted spans that is inside `part`, or inside the value of a `defvar` that `part` uses.
    pub fn first_inside(&self, part: Span, sorted: &[Span]) -> Option<Span> {
        let mut parts = indexmap::IndexSet::from([part]);
        let mut done = 0;
        while let Some(&part) = parts.get_index(done) {
            if let Some(&found) = part.starts_inside(sorted, |&span| span).first() {
                return Some(found);
            }
            parts.extend(part.starts_inside(&self.store.defvar_uses, |used| used.0).iter().map(|used| used.1));
            done += 1;
        }
        None
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.defs()).finish()
    }
}

/// A class or a def.
#[derive(Clone, Copy)]
pub struct Record<'r> {
    store: &'r Store,
    id: RecordId,
}

impl<'r> Record<'r> {
    fn data(self) -> &'r RecordData {
        &self.store[self.id]
    }

    fn slot(self, field: &str) -> Option<Slot> {
        self.data().body.slot(self.store.symbols.get(field)?)
    }

    /// An id that can be kept without borrowing the records.
    pub fn id(self) -> RecordId {
        self.id
    }

    /// The name, which for an anonymous def is made up. See [`display_name`](Self::display_name) for messages.
    pub fn name(self) -> &'r str {
        self.store.name_of(self.id)
    }

    /// The name, or for an anonymous def a shortened `Class<arguments>`.
    pub fn display_name(self) -> String {
        self.store.describe_record(self.id)
    }

    /// Whether this is a `Class<arguments>` value or a `def` without a name.
    pub fn is_anonymous(self) -> bool {
        self.data().anonymous.is_some()
    }

    /// Whether this derives from `class`, directly or not. A class does not derive from itself.
    pub fn is_a(self, class: &str) -> bool {
        self.store.first_class(class).is_some_and(|class| self.store.derives_from(&self.data().body, class))
    }

    /// Every superclass, each after its own superclasses.
    pub fn superclasses(self) -> impl Iterator<Item = Record<'r>> + Clone {
        self.store.ancestors(self.id).map(move |id| Record { id, ..self })
    }

    /// The superclasses named in the definition.
    pub fn direct_superclasses(self) -> impl Iterator<Item = Record<'r>> + Clone {
        self.data().body.parents.iter().map(move |parent| Record { id: parent.class, ..self })
    }

    /// Where the name was written, or for an anonymous def the first `Class<arguments>` that made it.
    pub fn span(self) -> Span {
        self.data().span
    }

    /// Every `Class<arguments>` that stands for this def, in order. Equal arguments make one def.
    pub fn instance_spans(self) -> &'r [Span] {
        self.store.instance_spans.get(&self.id).map_or(&[], |spans| spans)
    }

    /// The pieces of text that its values come from, nearest first: its list of classes, its fields, the statements that
    /// made it, and its superclasses. For a `Class<arguments>`, those arguments are left out, since it may have several.
    pub fn parts(self) -> impl Iterator<Item = Span> + use<'r> {
        let body = &self.data().body;
        let parents = if self.instance_spans().is_empty() { &body.parents[..] } else { &[] };
        let mut classes: Vec<_> = self.store.ancestors(self.id).map(|id| self.store.template(id).extent).collect();
        classes.reverse();
        let own = parents.iter().map(|parent| parent.span).chain(body.slots.iter().map(|slot| slot.span));
        own.chain(self.data().trail.iter().map(|expansion| expansion.span())).chain(classes)
    }

    /// The `defm` and `foreach` statements that made this def, innermost first.
    pub fn instantiations(self) -> impl Iterator<Item = Span> + Clone {
        self.data().trail.iter().map(|expansion| expansion.span())
    }

    /// The value of `field`.
    pub fn get(self, field: &str) -> Option<Value<'r>> {
        self.slot(field).map(|slot| Value::new(self.store, slot.value))
    }

    /// Every field's name and value, in the order declared.
    pub fn fields(self) -> impl Iterator<Item = (&'r str, Value<'r>)> {
        let store = self.store;
        self.data().body.fields().map(move |(name, _, slot)| (&store.symbols[name], Value::new(store, slot.value)))
    }

    /// The value in the `let` or declaration that last set `field`, or the field's name if none did.
    pub fn field_span(self, field: &str) -> Option<Span> {
        self.slot(field).map(|slot| slot.span)
    }

    /// The arguments of an anonymous `Class<arguments>`, in the order of the class's parameters, up to the last given.
    pub fn template_args(self) -> impl ExactSizeIterator<Item = Value<'r>> + Clone {
        let arguments = self.data().anonymous.map_or(&[][..], |list| self.store.children(list));
        arguments.iter().map(move |&argument| Value::new(self.store, argument))
    }

    /// The names of a class's template parameters.
    pub fn template_params(self) -> impl ExactSizeIterator<Item = &'r str> + Clone {
        let parameters = self.data().template.as_ref().map_or(&[][..], |template| &template.parameters);
        parameters.iter().map(move |parameter| &self.store.symbols[parameter.name])
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.store, other.store)
    }
}

impl Eq for Record<'_> {}

impl Hash for Record<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.display_name())
    }
}
