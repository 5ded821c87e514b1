//! Questions that constraints and rules ask of an attribute. None of them panics.

use super::{Attribute, AttributeKind, AttributeView, FromAttribute, NamedAttribute};
use crate::defs::ParametricDef;
use crate::{AffineMap, Type};

impl Attribute {
    /// The attribute as a Rust value or a generated view, if it is one.
    pub fn cast<T: FromAttribute>(self) -> Option<T> {
        T::from_attribute(self)
    }

    /// Whether this attribute comes from that `AttrDef`.
    pub fn is<V: AttributeView>(self) -> bool {
        self.def() == Some(V::def())
    }

    /// The `AttrDef` behind a dialect's attribute.
    pub fn def(self) -> Option<&'static ParametricDef> {
        if let AttributeKind::Dialect { def, .. } = self.kind() { Some(def) } else { None }
    }

    /// The parameters of a dialect's attribute; empty for any other.
    pub fn parameters(self) -> &'static [Option<Attribute>] {
        if let AttributeKind::Dialect { parameters, .. } = self.kind() { parameters } else { &[] }
    }

    /// The type of a typed attribute. A string with no type has `none`.
    pub fn ty(self) -> Option<Type> {
        use AttributeKind::*;
        match self.kind() {
            Integer { ty, .. } | WideInteger { ty, .. } | Float { ty, .. } | DenseElements { ty, .. } => Some(ty),
            DenseStrings { ty, .. } | DenseResource { ty, .. } | Sparse { ty, .. } => Some(ty),
            String { ty, .. } | Opaque { ty, .. } => Some(ty.unwrap_or(crate::Type::NONE)),
            Dialect { def, parameters } => parameters[def.self_type?]?.as_type(),
            _ => None,
        }
    }

    /// Whether this is `unit`.
    pub fn is_unit(self) -> bool {
        matches!(self.kind(), AttributeKind::Unit)
    }

    /// Whether this is an integer of any width, which includes `true` and `false`.
    pub fn is_integer(self) -> bool {
        matches!(self.kind(), AttributeKind::Integer { .. } | AttributeKind::WideInteger { .. })
    }

    /// Whether this is a float of any format.
    pub fn is_float(self) -> bool {
        matches!(self.kind(), AttributeKind::Float { .. })
    }

    /// Whether this is a string.
    pub fn is_string(self) -> bool {
        self.as_bytes().is_some()
    }

    /// Whether this is an `affine_map<...>`.
    pub fn is_affine_map(self) -> bool {
        matches!(self.kind(), AttributeKind::AffineMap { .. })
    }

    /// Whether this is an affine map whose results are its dimensions, in order.
    pub fn is_identity_map(self) -> bool {
        self.cast::<AffineMap>().is_some_and(AffineMap::is_identity)
    }

    /// Whether this is an `affine_set<...>`.
    pub fn is_integer_set(self) -> bool {
        matches!(self.kind(), AttributeKind::IntegerSet { .. })
    }

    /// The value of `true` or `false`.
    pub fn as_bool(self) -> Option<bool> {
        (self.ty()? == Type::I1).then_some(self.as_int()? != 0)
    }

    /// An integer's value, read as signed unless its type is unsigned.
    pub fn as_int(self) -> Option<i128> {
        if let AttributeKind::Integer { value, .. } = self.kind() { Some(value) } else { None }
    }

    /// An integer's value, read as unsigned.
    pub fn as_uint(self) -> Option<u128> {
        let AttributeKind::Integer { ty, value } = self.kind() else { return None };
        let unused = 128_u32.saturating_sub(ty.integer_width().unwrap_or(64));
        Some(value.cast_unsigned() & u128::MAX.unbounded_shr(unused))
    }

    /// The `f64` nearest to a float's value.
    pub fn as_f64(self) -> Option<f64> {
        Some(self.ty()?.float_kind()?.to_f64(self.as_float_bits()?))
    }

    /// The bits of a float, in its type's format.
    pub fn as_float_bits(self) -> Option<u128> {
        if let AttributeKind::Float { bits, .. } = self.kind() { Some(bits) } else { None }
    }

    /// The bytes of a string.
    pub fn as_bytes(self) -> Option<&'static [u8]> {
        if let AttributeKind::String { bytes, .. } = self.kind() { Some(bytes) } else { None }
    }

    /// The text of a string that is UTF-8.
    pub fn as_str(self) -> Option<&'static str> {
        str::from_utf8(self.as_bytes()?).ok()
    }

    /// The type that a type attribute holds.
    pub fn as_type(self) -> Option<Type> {
        if let AttributeKind::Type(ty) = self.kind() { Some(ty) } else { None }
    }

    /// The items of an array.
    pub fn as_array(self) -> Option<&'static [Attribute]> {
        if let AttributeKind::Array(items) = self.kind() { Some(items) } else { None }
    }

    /// The entries of a dictionary, sorted by name.
    pub fn as_dictionary(self) -> Option<&'static [NamedAttribute<'static>]> {
        if let AttributeKind::Dictionary(entries) = self.kind() { Some(entries) } else { None }
    }

    /// The entry of this name in a dictionary.
    pub fn get(self, name: &str) -> Option<Attribute> {
        let entries = self.as_dictionary()?;
        Some(entries[entries.binary_search_by_key(&name, |&(name, _)| name).ok()?].1)
    }

    /// The names of a symbol reference, outermost first.
    pub fn as_symbol_path(self) -> Option<&'static [&'static str]> {
        if let AttributeKind::SymbolRef(path) = self.kind() { Some(path) } else { None }
    }

    /// The name of a symbol reference that is not nested.
    pub fn as_symbol(self) -> Option<&'static str> {
        if let [name] = self.as_symbol_path()? { Some(name) } else { None }
    }

    /// The values of an `array<element: ...>`.
    pub fn as_dense_array(self, element: Type) -> Option<&'static [i64]> {
        match self.kind() {
            AttributeKind::DenseArray { element: actual, values } if actual == element => Some(values),
            _ => None,
        }
    }
}
