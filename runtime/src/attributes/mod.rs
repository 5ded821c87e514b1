//! Attributes: uniqued, immutable and `Copy`.

mod cell;
mod convert;
mod elements;
mod location;
mod parts;
mod query;
mod spot;
mod stored;
mod validity;

use std::sync::LazyLock;

pub use cell::Distinct;
pub(crate) use cell::Identity;
pub use convert::{FromAttribute, IntoAttribute, List};
pub(crate) use elements::ElementLayout;
pub use location::Location;
pub use num_bigint::BigInt;
pub(crate) use parts::Part;
pub(crate) use spot::Spot;
use stored::Stored;

use crate::defs::ParametricDef;
use crate::intern::identity_by_address;
use crate::types::Extent;
use crate::{AffineConstraint, AffineExpr, FloatKind, Type};

/// A constant. Equal attributes are the same pointer, so comparing and copying are free.
#[derive(Clone, Copy)]
pub struct Attribute(&'static Stored);

identity_by_address!(Attribute, |attribute| attribute.0);

/// An entry of a dictionary.
pub type NamedAttribute<'a> = (&'a str, Attribute);

/// What an [`Attribute`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the fields are named as MLIR names them")]
#[non_exhaustive]
pub enum AttributeKind<'a> {
    /// `unit`
    Unit,
    /// `4 : i32`, `true`. Sign-extended from the type's width, unless the type is unsigned.
    Integer { ty: Type, value: i128 },
    /// An integer that does not fit [`AttributeKind::Integer`].
    WideInteger { ty: Type, value: &'a BigInt },
    /// `1.5 : f32`, as the bits of the type's format.
    Float { ty: Type, bits: u128 },
    /// `"text"`, which need not be UTF-8.
    String { bytes: &'a [u8], ty: Option<Type> },
    /// A type used as an attribute.
    Type(Type),
    /// `[1, "a"]`
    Array(&'a [Attribute]),
    /// `{a = 1}`, sorted by name.
    Dictionary(&'a [NamedAttribute<'a>]),
    /// `@outer::@inner`
    SymbolRef(&'a [&'a str]),
    /// `array<i32: 1, 2>`. Floats are held as their bits.
    DenseArray { element: Type, values: &'a [i64] },
    /// `dense<[1, 2]> : tensor<2xi32>`, little-endian. A splat holds one element.
    DenseElements { ty: Type, data: &'a [u8] },
    /// `dense<["a", "b"]> : tensor<2x!demo.text>`. A splat holds one string.
    DenseStrings { ty: Type, values: &'a [Attribute] },
    /// `dense_resource<key> : tensor<2xi32>`
    DenseResource { ty: Type, key: &'a str },
    /// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`. Its indices and values are dense.
    Sparse { ty: Type, indices: Attribute, values: Attribute },
    /// `affine_map<(d0)[s0] -> (d0 + s0)>`. See [`AffineMap`](crate::AffineMap).
    AffineMap { dimensions: usize, symbols: usize, results: &'a [AffineExpr] },
    /// `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`. See [`IntegerSet`](crate::IntegerSet).
    IntegerSet { dimensions: usize, symbols: usize, constraints: &'a [AffineConstraint] },
    /// `strided<[4, 1], offset: ?>`, where `?` is [`DYNAMIC`](crate::DYNAMIC).
    Strided { strides: &'a [i64], offset: i64 },
    /// `loc("file":1:2)`
    Location(Location<'a>),
    /// `distinct[0]<...>`, or the body of a recursive type.
    Distinct(Distinct),
    /// An attribute from an `AttrDef`.
    Dialect { def: &'static ParametricDef, parameters: &'a [Option<Attribute>] },
    /// An attribute of an unregistered dialect, kept as written.
    Opaque { dialect: &'a str, data: &'a str, ty: Option<Type> },
}

impl Attribute {
    /// The one attribute of this kind. IR that holds one which could not be read back does not verify.
    pub fn new(kind: AttributeKind<'_>) -> Attribute {
        Attribute(Stored::get(kind))
    }

    /// What the attribute is made of.
    #[inline]
    pub fn kind(self) -> AttributeKind<'static> {
        self.0.kind()
    }

    /// `unit`
    pub fn unit() -> Attribute {
        static UNIT: LazyLock<Attribute> = LazyLock::new(|| Attribute::new(AttributeKind::Unit));
        *UNIT
    }

    /// `true` or `false`
    pub fn bool(value: bool) -> Attribute {
        Self::integer(Type::I1, value)
    }

    /// An integer of an integer or index type, wrapped to the type's width.
    pub fn integer(ty: Type, value: impl Into<i128>) -> Attribute {
        match value.into() {
            value @ ..0 if ty.is_unsigned() && ty.integer_width() >= Some(128) => Self::wide_integer(ty, &value.into()),
            value => Self::new(AttributeKind::Integer { ty, value: wrap(ty, value) }),
        }
    }

    /// The same, for a value of any size.
    pub fn wide_integer(ty: Type, value: &BigInt) -> Attribute {
        let range = BigInt::from(1) << ty.integer_width().unwrap_or(64);
        let mut value = value & (&range - 1);
        if !ty.is_unsigned() && &value << 1 >= range {
            value -= range;
        }
        Self::new(match i128::try_from(&value) {
            Ok(value) => AttributeKind::Integer { ty, value },
            Err(_) => AttributeKind::WideInteger { ty, value: &value },
        })
    }

    /// The value of a float type that is nearest to `value`.
    pub fn float(ty: Type, value: f64) -> Attribute {
        let bits = ty.float_kind().unwrap_or(FloatKind::F64).encode(value);
        Self::new(AttributeKind::Float { ty, bits })
    }

    /// `"text"`
    pub fn string(text: &str) -> Attribute {
        Self::new(AttributeKind::String { bytes: text.as_bytes(), ty: None })
    }

    /// `@name`
    pub fn symbol(name: &str) -> Attribute {
        Self::new(AttributeKind::SymbolRef(&[name]))
    }

    /// `@outer::@inner`
    pub fn symbol_path(names: &[&str]) -> Attribute {
        Self::new(AttributeKind::SymbolRef(names))
    }

    /// `strided<[strides], offset: offset>`, where `?` is [`DYNAMIC`](crate::DYNAMIC).
    pub fn strided(strides: &[i64], offset: i64) -> Attribute {
        Self::new(AttributeKind::Strided { strides, offset })
    }

    /// `[items]`
    pub fn array(items: &[Attribute]) -> Attribute {
        Self::new(AttributeKind::Array(items))
    }

    /// `array<element: values>`. Floats are given as their bits, and any value but zero is `true`.
    pub fn dense_array(element: Type, values: &[i64]) -> Attribute {
        if element == Type::I1 && values.iter().any(|value| !(0..=1).contains(value)) {
            return Self::dense_array(element, &values.iter().map(|&value| (value != 0).into()).collect::<Vec<_>>());
        }
        Self::new(AttributeKind::DenseArray { element, values })
    }

    /// `{entries}`. Of two entries with one name, the last counts.
    pub fn dictionary<'a>(entries: impl IntoIterator<Item = NamedAttribute<'a>>) -> Attribute {
        let mut entries: smallvec::SmallVec<[_; 8]> = entries.into_iter().collect();
        entries.reverse();
        entries.sort_by_key(|&(name, _)| name);
        entries.dedup_by_key(|&mut (name, _)| name);
        Self::new(AttributeKind::Dictionary(&entries))
    }

    #[inline]
    pub(crate) fn extent(self) -> Extent {
        Some(self.0.extent()).filter(|extent| !extent.is_provisional).unwrap_or_else(|| self.kind().extent())
    }

    /// Its extent when it was made.
    pub(crate) fn first_extent(self) -> Extent {
        self.0.extent()
    }

    #[inline]
    pub(crate) fn address(self) -> usize {
        std::ptr::from_ref(self.0).addr()
    }
}

/// An integer wrapped to the width of its type, and sign-extended unless the type is unsigned.
#[inline]
pub(crate) fn wrap(ty: Type, value: i128) -> i128 {
    match 128_u32.saturating_sub(ty.bit_width().unwrap_or(64)) {
        128 => 0,
        unused if ty.is_unsigned() => ((value << unused).cast_unsigned() >> unused).cast_signed(),
        unused => (value << unused) >> unused,
    }
}

impl From<Type> for Attribute {
    fn from(ty: Type) -> Self {
        Self::new(AttributeKind::Type(ty))
    }
}

/// A generated view of the attributes of one `AttrDef`.
pub trait AttributeView: Copy {
    /// The definition that these attributes share.
    fn def() -> &'static ParametricDef;

    /// Wraps an attribute that is known to have this definition. Use [`Attribute::cast`] instead.
    fn wrap(attribute: Attribute) -> Self;
}
