//! Classes, multiclasses and defs.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{FxIndexMap, Store, Symbol, Type, ValueId};
use crate::Span;

/// Identifies a class or a def within one [`Records`](crate::Records).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RecordId(u32);

impl RecordId {
    /// Holds a def while it is read or expanded, before it is known how many defs its text makes.
    pub(crate) const SCRATCH: Self = Self(0);
}

pub struct RecordData {
    pub name: Symbol,
    pub span: Span,
    pub body: Body,
    /// A complete def as a value, and otherwise unset.
    pub value: ValueId,
    /// For an anonymous def, the list of the arguments given to its first class, as far as they are known.
    pub anonymous: Option<ValueId>,
    /// The `defm` and `foreach` statements that made a def, innermost first.
    pub trail: Vec<Expansion>,
    /// Present in classes and multiclasses.
    pub template: Option<Box<Template>>,
}

impl RecordData {
    pub fn new(name: Symbol, span: Span, body: Body) -> Self {
        Self { name, span, body, value: ValueId::UNSET, anonymous: None, trail: Vec::new(), template: None }
    }
}

pub struct Template {
    pub parameters: Vec<Parameter>,
    /// The variable that `NAME` means inside.
    pub name_variable: Symbol,
    /// Every superclass, each after its own superclasses. One that is inherited along two paths is listed twice.
    pub ancestors: Vec<RecordId>,
    /// The whole definition.
    pub extent: Span,
    /// Whether the definition had an error, so that its uses need no error of their own.
    pub is_broken: bool,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: Symbol,
    /// The name qualified by the template's, which keeps it apart from fields and other templates' parameters.
    pub variable: Symbol,
    pub ty: Type,
    pub default: ValueId,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Expansion {
    Defm { multiclass: RecordId, span: Span },
    Foreach { variable: Symbol, value: ValueId, span: Span },
}

impl Expansion {
    pub fn span(self) -> Span {
        let (Self::Defm { span, .. } | Self::Foreach { span, .. }) = self;
        span
    }
}

/// What a record inherits and passes on.
#[derive(Clone, Default)]
pub struct Body {
    /// Shared with the parent class until a field is added.
    pub layout: Arc<Layout>,
    /// One for each field of the layout.
    pub slots: Vec<Slot>,
    pub parents: SmallVec<[Parent; 1]>,
    pub checks: Vec<Check>,
}

pub type Layout = FxIndexMap<Symbol, Field>;

#[derive(Clone, Copy)]
pub struct Field {
    pub ty: Type,
    /// Declared with the `field` keyword.
    pub may_stay_unresolved: bool,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub value: ValueId,
    /// Where the value was written.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Parent {
    pub class: RecordId,
    pub span: Span,
}

/// An `assert`, or without a condition a `dump`.
#[derive(Clone, Copy)]
pub struct Check {
    pub condition: Option<ValueId>,
    pub message: ValueId,
    pub span: Span,
}

impl Body {
    pub fn slot(&self, field: Symbol) -> Option<Slot> {
        self.layout.get_index_of(&field).map(|index| self.slots[index])
    }

    pub fn fields(&self) -> impl Iterator<Item = (Symbol, Field, Slot)> {
        self.layout.iter().zip(&self.slots).map(|((&name, &field), &slot)| (name, field, slot))
    }
}

impl Index<RecordId> for Store {
    type Output = RecordData;

    fn index(&self, id: RecordId) -> &RecordData {
        &self.records[id.0 as usize]
    }
}

impl IndexMut<RecordId> for Store {
    fn index_mut(&mut self, id: RecordId) -> &mut RecordData {
        &mut self.records[id.0 as usize]
    }
}

impl Store {
    pub fn add_record(&mut self, record: RecordData) -> RecordId {
        self.records.push(record);
        RecordId(self.records.len() as u32 - 1)
    }

    pub fn name_of(&self, record: RecordId) -> &str {
        &self.symbols[self[record].name]
    }

    pub fn template(&self, class: RecordId) -> &Template {
        self[class].template.as_ref().expect("classes and multiclasses are templates")
    }

    pub fn template_mut(&mut self, class: RecordId) -> &mut Template {
        self[class].template.as_mut().expect("classes and multiclasses are templates")
    }

    /// Whether `class` is `ancestor` or derives from it.
    pub fn class_is_a(&self, class: RecordId, ancestor: RecordId) -> bool {
        class == ancestor || self.template(class).ancestors.contains(&ancestor)
    }

    pub fn derives_from(&self, body: &Body, ancestor: RecordId) -> bool {
        body.parents.iter().any(|parent| self.class_is_a(parent.class, ancestor))
    }

    /// In the order of `Template::ancestors`.
    pub fn ancestors(&self, record: RecordId) -> impl Iterator<Item = RecordId> + Clone {
        let parents = self[record].body.parents.iter();
        parents.flat_map(|parent| self.template(parent.class).ancestors.iter().copied().chain([parent.class]))
    }

    /// The type that a def has, given the classes that it has so far.
    pub fn def_type(&mut self, record: RecordId) -> Type {
        self.record_type(self[record].body.parents.iter().map(|parent| parent.class).collect())
    }
}
