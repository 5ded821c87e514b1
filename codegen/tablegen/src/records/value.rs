//! The values of fields.

use std::fmt;

use super::Record;
use crate::store::{Kind, Store, ValueId};

/// The value of a field.
#[derive(Clone, Copy, Debug)]
pub enum Value<'r> {
    /// `?`
    Unset,
    /// A `bit`.
    Bit(bool),
    /// A `bits<n>`.
    Bits(Bits<'r>),
    /// An `int`.
    Int(i64),
    /// A `string` or `code`.
    String(&'r str),
    /// A `list<T>`.
    List(List<'r>),
    /// A `dag`.
    Dag(Dag<'r>),
    /// A def.
    Record(Record<'r>),
    /// An expression that depends on something unknown, as a class's field may on a template argument.
    Unresolved,
}

impl<'r> Value<'r> {
    pub(super) fn new(store: &'r Store, id: ValueId) -> Self {
        match store[id].kind {
            Kind::Unset => Self::Unset,
            Kind::Bit(bit) => Self::Bit(bit),
            Kind::Bits => Self::Bits(Bits(List { store, id })),
            Kind::Int(int) => Self::Int(int),
            Kind::String { text, .. } => Self::String(&store.symbols[text]),
            Kind::List => Self::List(List { store, id }),
            Kind::Dag => Self::Dag(Dag(List { store, id })),
            Kind::Def(id) => Self::Record(Record { store, id }),
            _ => Self::Unresolved,
        }
    }

    /// Whether a number of any type is other than zero.
    pub fn as_bool(self) -> Option<bool> {
        self.as_int().map(|int| int != 0)
    }

    /// An `int`, a `bit`, or a `bits` whose bits are all known.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(int) => Some(int),
            Self::Bit(bit) => Some(bit.into()),
            Self::Bits(Bits(bits)) => bits.store.to_int(bits.id),
            _ => None,
        }
    }

    /// A `string` or `code`.
    pub fn as_str(self) -> Option<&'r str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    /// A list.
    pub fn as_list(self) -> Option<List<'r>> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// A dag.
    pub fn as_dag(self) -> Option<Dag<'r>> {
        if let Self::Dag(dag) = self { Some(dag) } else { None }
    }

    /// A def.
    pub fn as_record(self) -> Option<Record<'r>> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

/// A `list<T>`.
#[derive(Clone, Copy)]
pub struct List<'r> {
    store: &'r Store,
    id: ValueId,
}

impl<'r> List<'r> {
    /// The number of elements.
    pub fn len(self) -> usize {
        self.store.children(self.id).len()
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The elements.
    pub fn iter(self) -> Elements<'r> {
        Elements { store: self.store, ids: self.store.children(self.id).iter() }
    }
}

impl<'r> IntoIterator for List<'r> {
    type Item = Value<'r>;
    type IntoIter = Elements<'r>;

    fn into_iter(self) -> Elements<'r> {
        self.iter()
    }
}

impl fmt::Debug for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.store.describe(self.id))
    }
}

/// Iterates over a [`List`] or [`Bits`].
#[derive(Clone)]
pub struct Elements<'r> {
    store: &'r Store,
    ids: std::slice::Iter<'r, ValueId>,
}

impl<'r> Iterator for Elements<'r> {
    type Item = Value<'r>;

    fn next(&mut self) -> Option<Value<'r>> {
        self.ids.next().map(|&id| Value::new(self.store, id))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ids.size_hint()
    }
}

impl DoubleEndedIterator for Elements<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.ids.next_back().map(|&id| Value::new(self.store, id))
    }
}

impl ExactSizeIterator for Elements<'_> {}

/// A `bits<n>`.
#[derive(Clone, Copy, Debug)]
pub struct Bits<'r>(List<'r>);

impl<'r> Bits<'r> {
    /// The bits, least significant first. Each is a `Bit`, `Unset` or `Unresolved`.
    pub fn iter(self) -> Elements<'r> {
        self.0.iter()
    }
}

/// A `dag`: an operator, and arguments that may have names.
#[derive(Clone, Copy, Debug)]
pub struct Dag<'r>(List<'r>);

impl<'r> Dag<'r> {
    /// The operator, such as the `ins` of `(ins I32:$x)`.
    pub fn operator(self) -> Value<'r> {
        let List { store, id } = self.0;
        Value::new(store, store.children(id)[0])
    }

    /// The name of the operator, without the `$`, as in `(op:$name ...)`.
    pub fn name(self) -> Option<&'r str> {
        let List { store, id } = self.0;
        store.as_str(store.children(id)[1])
    }

    /// Each argument's name, without the `$`, and value.
    pub fn args(self) -> impl ExactSizeIterator<Item = (Option<&'r str>, Value<'r>)> + Clone {
        let List { store, id } = self.0;
        store.children(id)[2..].chunks(2).map(move |pair| (store.as_str(pair[1]), Value::new(store, pair[0])))
    }
}
