//! Which kind of attribute holds a declared value. It decides the value's syntax, and how builders store it.

use super::{EnumDef, Lazy, ParametricDef};
use crate::{Attribute, AttributeKind, Type};

/// The kind of attribute behind an op's attribute or a parameter: ODS's `storageType` and `valueType`.
#[derive(Clone, Copy)]
pub enum Storage {
    /// Any attribute.
    Any,
    /// `unit`; only its presence counts.
    Unit,
    /// `true` or `false`.
    Bool,
    /// An integer. With a type, formats leave the type out.
    Integer(Option<&'static Lazy<Type>>),
    /// A float. With a type, formats leave the type out.
    Float(Option<&'static Lazy<Type>>),
    /// A string.
    String,
    /// A string that formats write as `@name`.
    SymbolName,
    /// `@name`
    FlatSymbolRef,
    /// `@name` or `@outer::@inner`
    SymbolRef,
    /// A type.
    Type,
    /// A type from this `TypeDef`, which formats write without its `!dialect.mnemonic`.
    DialectType(&'static ParametricDef),
    /// An array of these.
    Array(&'static Storage),
    /// A dictionary.
    Dictionary,
    /// A dense array of this element type, which formats write as `[1, 2]`.
    DenseArray(Type),
    /// An integer of this type that stands for an enum's case.
    Enum(&'static EnumDef, &'static Lazy<Type>),
    /// An attribute from this `AttrDef`, which formats write without its `#dialect.mnemonic`. An `EnumAttr` is one.
    Dialect(&'static ParametricDef),
    /// Any attribute that passes this test.
    Other(fn(Attribute) -> bool),
}

impl Storage {
    /// Whether the attribute is of this kind. A constraint may still refuse it.
    pub fn admits(&self, attribute: Attribute) -> bool {
        match self {
            Self::Any => true,
            Self::Unit => attribute.is_unit(),
            Self::Bool => attribute.as_bool().is_some(),
            Self::Integer(_) => attribute.is_integer(),
            Self::Float(_) => attribute.is_float(),
            Self::String | Self::SymbolName => attribute.is_string(),
            Self::FlatSymbolRef => attribute.as_symbol().is_some(),
            Self::SymbolRef => attribute.as_symbol_path().is_some(),
            Self::Type => attribute.as_type().is_some(),
            Self::DialectType(def) => attribute.as_type().and_then(Type::def) == Some(def),
            Self::Array(_) => attribute.as_array().is_some(),
            Self::Dictionary => attribute.as_dictionary().is_some(),
            Self::DenseArray(element) => attribute.as_dense_array(*element).is_some(),
            Self::Enum(def, ty) => attribute.ty() == Some(***ty) && attribute.cast().is_some_and(|n| def.is_valid(n)),
            Self::Dialect(def) => attribute.def() == Some(def),
            Self::Other(test) => test(attribute),
        }
    }

    /// The type that every number stored here has.
    pub fn ty(&self) -> Option<Type> {
        match *self {
            Self::Integer(ty) | Self::Float(ty) => ty.map(|ty| **ty),
            Self::Enum(_, ty) => Some(**ty),
            Self::Bool => Some(Type::I1),
            _ => None,
        }
    }

    /// The type that a format neither writes nor reads after an attribute stored here.
    pub(crate) fn implied_type(&self) -> Option<Type> {
        if matches!(self, Self::String) { Some(Type::NONE) } else { self.ty() }
    }

    /// Whether a format would leave out a type that reading does not put back, as of the string `"a" : i32`.
    #[inline]
    pub(crate) fn hides_type_of(&self, attribute: Attribute) -> bool {
        match self {
            Self::String | Self::SymbolName => attribute.ty() != Some(Type::NONE),
            Self::Integer(Some(ty)) | Self::Float(Some(ty)) => attribute.ty() != Some(***ty),
            _ => false,
        }
    }

    /// Whether an item of a list parameter is written as a plain value. A list needs its brackets, and a number its type.
    pub(crate) fn is_bare_in_list(&self) -> bool {
        !matches!(self, Self::Array(_) | Self::DenseArray(_) | Self::Integer(None) | Self::Float(None))
    }

    /// The enum whose case is stored here, bare or as the one parameter of a dialect's attribute.
    pub fn enum_def(&self) -> Option<&'static EnumDef> {
        match self {
            Self::Enum(def, _) => Some(def),
            Self::Dialect(ParametricDef { parameters: [only], .. }) => only.storage.enum_def(),
            _ => None,
        }
    }

    /// The attribute that stores a number, or an enum's value, here.
    pub fn integer(&self, value: i128) -> Attribute {
        match self {
            Self::Dialect(def @ ParametricDef { parameters: [only], .. }) => {
                Attribute::new(AttributeKind::Dialect { def, parameters: &[Some(only.storage.integer(value))] })
            }
            _ => Attribute::integer(self.ty().unwrap_or(Type::I64), value),
        }
    }
}

/// The number behind an enum's case, stored bare or as the one parameter of a dialect's attribute.
#[inline]
pub fn enum_bits(attribute: Attribute, def: &'static EnumDef) -> Option<u64> {
    // A guest's enum is a copy of the one that another crate has.
    let is_same =
        |own: &EnumDef| std::ptr::eq(own, def) || (own.qualified_name, own.cases) == (def.qualified_name, def.cases);
    match attribute.def() {
        Some(wrapper) if is_same(Storage::Dialect(wrapper).enum_def()?) => attribute.parameters()[0]?.cast(),
        _ => attribute.cast(),
    }
}
