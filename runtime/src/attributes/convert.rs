//! Between attributes and the Rust values that accessors return and builders take.

use std::fmt;
use std::marker::PhantomData;

use super::{Attribute, AttributeKind};
use crate::Type;
use crate::defs::Storage;

/// A Rust value that can be read from an attribute.
pub trait FromAttribute: Sized {
    /// The value, if the attribute holds one of this kind.
    fn from_attribute(attribute: Attribute) -> Option<Self>;
}

/// A Rust value that can be stored in an attribute.
pub trait IntoAttribute {
    /// The attribute that holds this value where `storage` is expected.
    fn into_attribute(self, storage: &Storage) -> Attribute;
}

macro_rules! convert {
    ($($type:ty: |$attribute:ident| $read:expr, |$value:ident, $storage:pat_param| $write:expr;)*) => {$(
        impl FromAttribute for $type {
            #[inline]
            fn from_attribute($attribute: Attribute) -> Option<Self> {
                $read
            }
        }

        impl IntoAttribute for $type {
            fn into_attribute(self, $storage: &Storage) -> Attribute {
                let $value = self;
                $write
            }
        }
    )*};
}

macro_rules! convert_integers {
    ($read:ident: $($type:ty),*) => {
        convert! {$(
            $type: |attribute| attribute.$read()?.try_into().ok(), |value, storage| storage.integer(value as i128);
        )*}
    };
}

convert_integers!(as_uint: u8, u16, u32, u64, u128);
convert_integers!(as_int: i8, i16, i32, i64, i128);

convert! {
    Attribute: |attribute| Some(attribute), |attribute, _| attribute;
    Type: |attribute| attribute.as_type(), |ty, _| ty.into();
    bool: |attribute| attribute.as_bool(), |value, _| Attribute::bool(value);
    f64: |attribute| attribute.as_f64(), |value, storage| Attribute::float(storage.ty().unwrap_or(Type::F64), value);
}

/// A string, or the name in a flat symbol reference. A string that is not UTF-8 reads as U+FFFD.
impl FromAttribute for &'static str {
    fn from_attribute(attribute: Attribute) -> Option<Self> {
        attribute.as_str().or(attribute.as_symbol()).or(attribute.is_string().then_some("\u{fffd}"))
    }
}

impl IntoAttribute for &str {
    fn into_attribute(self, storage: &Storage) -> Attribute {
        match storage {
            Storage::FlatSymbolRef | Storage::SymbolRef => Attribute::symbol(self),
            _ => Attribute::string(self),
        }
    }
}

/// The values of a dense array.
impl FromAttribute for &'static [i64] {
    fn from_attribute(attribute: Attribute) -> Option<Self> {
        if let AttributeKind::DenseArray { values, .. } = attribute.kind() { Some(values) } else { None }
    }
}

impl<T: IntoAttribute + Copy> IntoAttribute for &[T] {
    fn into_attribute(self, storage: &Storage) -> Attribute {
        let items = |storage| self.iter().map(move |item| item.into_attribute(storage));
        match storage {
            Storage::DenseArray(element) => {
                let bits = |item: Attribute| match element.float_kind().zip(item.as_f64()) {
                    Some((kind, value)) => Some(kind.encode(value) as i64),
                    None => item.cast(),
                };
                let values: Vec<_> = items(&Storage::Any).filter_map(bits).collect();
                Attribute::dense_array(*element, &values)
            }
            Storage::Array(item) => Attribute::array(&items(item).collect::<Vec<_>>()),
            _ => Attribute::array(&items(&Storage::Any).collect::<Vec<_>>()),
        }
    }
}

/// An array attribute whose items all read as `T`.
pub struct List<T> {
    items: &'static [Attribute],
    item: PhantomData<T>,
}

impl<T: FromAttribute> List<T> {
    /// The number of items.
    pub fn len(self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(self) -> bool {
        self.items.is_empty()
    }

    /// The item at `index`.
    pub fn get(self, index: usize) -> Option<T> {
        self.items.get(index)?.cast()
    }

    /// The items, in order.
    pub fn iter(self) -> <Self as IntoIterator>::IntoIter {
        self.into_iter()
    }

    /// A copy of the items.
    pub fn to_vec(self) -> Vec<T> {
        self.iter().collect()
    }
}

impl<T: FromAttribute> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = std::iter::FilterMap<std::slice::Iter<'static, Attribute>, fn(&Attribute) -> Option<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter().filter_map(|item| item.cast())
    }
}

impl<T> FromAttribute for List<T> {
    fn from_attribute(attribute: Attribute) -> Option<Self> {
        Some(Self { items: attribute.as_array()?, item: PhantomData })
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: &[], item: PhantomData }
    }
}

impl<T> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.items.fmt(f)
    }
}
