//! What a pattern has bound so far, and the conversions that its generated code makes.

use smallvec::{SmallVec, smallvec};

use crate::defs::Storage;
use crate::{Attribute, FromAttribute, IntoAttribute, Ir, OpId, Type, Value, ValueId, Values};

/// A few values.
pub type ValueList = SmallVec<[ValueId; 3]>;

/// What one register holds. An op also has its results.
#[derive(Clone, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Bound {
    Op(OpId, ValueList),
    Values(ValueList),
    Attribute(Option<Attribute>),
    Types(SmallVec<[Type; 2]>),
}

/// What a pattern has bound so far, starting with its root op.
#[derive(Default)]
pub struct Registers(pub Vec<Bound>);

impl Registers {
    /// The values in a register; none if it holds something else.
    #[inline]
    pub fn ids(&self, register: usize) -> &[ValueId] {
        match &self.0[register] {
            Bound::Op(_, values) | Bound::Values(values) => values,
            Bound::Attribute(_) | Bound::Types(_) => &[],
        }
    }

    /// The same, for reading.
    #[inline]
    pub fn values<'a>(&'a self, ir: &'a Ir, register: usize) -> Values<'a> {
        ir.values(self.ids(register))
    }

    /// The op in a register.
    #[inline]
    pub fn op(&self, register: usize) -> Option<OpId> {
        if let Bound::Op(op, _) = self.0[register] { Some(op) } else { None }
    }

    /// The attribute in a register, if it is there and is a `T`.
    #[inline]
    pub fn attribute<T: FromAttribute>(&self, register: usize) -> Option<T> {
        if let Bound::Attribute(attribute) = self.0[register] { attribute?.cast() } else { None }
    }
}

/// What a `NativeCodeCall` may give where values are needed.
pub trait IntoValues {
    /// Their ids.
    fn into_values(self) -> ValueList;
}

impl IntoValues for ValueId {
    fn into_values(self) -> ValueList {
        smallvec![self]
    }
}

impl IntoValues for Value<'_> {
    fn into_values(self) -> ValueList {
        smallvec![self.id()]
    }
}

impl IntoValues for Values<'_> {
    fn into_values(self) -> ValueList {
        self.ids().into()
    }
}

macro_rules! lists_of_values {
    ($([$($generics:tt)*] $list:ty),*) => {$(
        impl<V: IntoValues, $($generics)*> IntoValues for $list {
            fn into_values(self) -> ValueList {
                self.into_iter().flat_map(V::into_values).collect()
            }
        }
    )*};
}
lists_of_values!([] Option<V>, [] Vec<V>, [const N: usize] [V; N]);

/// What a `NativeCodeCall` may give where an attribute is needed: what a builder takes, or an `Option` of that.
pub trait IntoAttributeSlot {
    /// The attribute, unless it is to be absent.
    fn into_slot(self, storage: &Storage) -> Option<Attribute>;
}

impl<T: IntoAttribute> IntoAttributeSlot for T {
    fn into_slot(self, storage: &Storage) -> Option<Attribute> {
        let attribute = self.into_attribute(storage);
        match (storage, attribute.as_bool()) {
            (Storage::Unit, Some(is_set)) => is_set.then(Attribute::unit),
            _ => Some(attribute),
        }
    }
}

impl<T: IntoAttribute> IntoAttributeSlot for Option<T> {
    fn into_slot(self, storage: &Storage) -> Option<Attribute> {
        self?.into_slot(storage)
    }
}

/// What a `NativeCodeCall` may give in a `returnType`.
pub trait IntoTypes {
    /// The types.
    fn into_types(self) -> SmallVec<[Type; 2]>;
}

impl<T: Into<Type>> IntoTypes for T {
    fn into_types(self) -> SmallVec<[Type; 2]> {
        smallvec![self.into()]
    }
}

impl IntoTypes for Vec<Type> {
    fn into_types(self) -> SmallVec<[Type; 2]> {
        self.into()
    }
}
