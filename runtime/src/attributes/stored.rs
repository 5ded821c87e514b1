//! How attributes are kept in memory.

use std::sync::OnceLock;

use super::{AttributeKind, Location};
use crate::intern::{arena, intern_str, interner, leak};
use crate::types::{Extent, note_malformed};
use crate::{Type, TypeKind};

/// The most bytes that a string holds in place.
const SHORT: usize = 22;

/// A file can have a constant, a name, a type or a location of its own on every line, so those are kept small.
pub(super) enum Stored {
    Integer(Type, i64),
    Float(Type, u64),
    Dense(&'static (Type, &'static [u8], Extent)),
    ShortString(u8, [u8; SHORT]),
    String(&'static [u8]),
    Type(Type),
    Point(&'static &'static str, (u32, u32)),
    Other(&'static (AttributeKind<'static>, Extent)),
}

impl Stored {
    /// The one copy of an attribute.
    #[inline]
    pub fn get(kind: AttributeKind<'_>) -> &'static Self {
        Self::small_integer(kind).unwrap_or_else(|| Self::intern(kind, || Self::new(kind)))
    }

    /// The same, for dense elements whose bytes another attribute holds already.
    pub fn sharing(ty: Type, data: &'static [u8]) -> &'static Self {
        let kind = AttributeKind::DenseElements { ty, data };
        Self::intern(kind, || Self::Dense(arena().alloc((ty, data, kind.extent()))))
    }

    #[inline]
    fn intern(kind: AttributeKind<'_>, make: impl FnOnce() -> Self) -> &'static Self {
        interner!(ATTRIBUTES: Stored);
        let make = || {
            note_malformed(kind.problem().is_some());
            &*arena().alloc(make())
        };
        ATTRIBUTES.get(kind, |stored| stored.kind() == kind, make)
    }

    /// Most lengths, indices and constants are found by their value, in runs that are made on first need.
    #[inline]
    fn small_integer(kind: AttributeKind<'_>) -> Option<&'static Self> {
        const RUN: usize = 8;
        type Lazily<T> = OnceLock<Box<[T]>>;
        static TABLES: [[Lazily<Lazily<Stored>>; 512]; 6] = [const { [const { OnceLock::new() }; _] }; _];
        let AttributeKind::Integer { ty, value } = kind else { return None };
        let TypeKind::Integer { width: width @ (32 | 64), signedness } = ty.kind() else { return None };
        let (table, value) = (&TABLES[2 * signedness as usize + width as usize / 64], usize::try_from(value).ok()?);
        let runs = table.get(value / RUN / 256)?.get_or_init(|| (0..256).map(|_| OnceLock::new()).collect());
        let first = (value - value % RUN) as i64;
        let run = runs[value / RUN % 256].get_or_init(|| (first..).take(RUN).map(|it| Self::Integer(ty, it)).collect());
        Some(&run[value % RUN])
    }

    fn new(kind: AttributeKind<'_>) -> Self {
        interner!(FILES: &'static str);
        match kind {
            AttributeKind::Integer { ty, value } if let Ok(value) = value.try_into() => Self::Integer(ty, value),
            AttributeKind::Float { ty, bits } if let Ok(bits) = bits.try_into() => Self::Float(ty, bits),
            AttributeKind::DenseElements { ty, data } => Self::Dense(arena().alloc((ty, leak(data), kind.extent()))),
            AttributeKind::String { bytes, ty: None } if bytes.len() <= SHORT => Self::ShortString(
                bytes.len() as u8,
                std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0)),
            ),
            AttributeKind::String { bytes, ty: None } => Self::String(leak(bytes)),
            AttributeKind::Type(ty) => Self::Type(ty),
            AttributeKind::Location(Location::File { file, start, end }) if start == end => {
                Self::Point(FILES.get(file, |&known| known == file, || arena().alloc(intern_str(file))), start)
            }
            _ => Self::Other(arena().alloc((kind.to_static(), kind.extent()))),
        }
    }

    #[inline]
    pub fn kind(&self) -> AttributeKind<'_> {
        match *self {
            Self::Integer(ty, value) => AttributeKind::Integer { ty, value: value.into() },
            Self::Float(ty, bits) => AttributeKind::Float { ty, bits: bits.into() },
            Self::Dense(&(ty, data, _)) => AttributeKind::DenseElements { ty, data },
            Self::ShortString(length, ref bytes) => AttributeKind::String { bytes: &bytes[..length.into()], ty: None },
            Self::String(bytes) => AttributeKind::String { bytes, ty: None },
            Self::Type(ty) => AttributeKind::Type(ty),
            Self::Point(file, point) => AttributeKind::Location(Location::File { file, start: point, end: point }),
            Self::Other(&(kind, _)) => kind,
        }
    }

    /// Its extent when it was made.
    #[inline]
    pub fn extent(&self) -> Extent {
        match *self {
            Self::Other(&(_, extent)) | Self::Dense(&(.., extent)) => extent,
            Self::Type(ty) => ty.first_extent(),
            _ => self.kind().extent(),
        }
    }
}

impl AttributeKind<'_> {
    fn to_static(self) -> AttributeKind<'static> {
        use AttributeKind::*;
        match self {
            Unit => Unit,
            Integer { ty, value } => Integer { ty, value },
            WideInteger { ty, value } => WideInteger { ty, value: Box::leak(Box::new(value.clone())) },
            Float { ty, bits } => Float { ty, bits },
            String { bytes, ty } => String { bytes: leak(bytes), ty },
            Type(ty) => Type(ty),
            Array(items) => Array(leak(items)),
            Dictionary(entries) => Dictionary(
                arena().alloc_slice_fill_iter(entries.iter().map(|&(name, value)| (intern_str(name), value))),
            ),
            SymbolRef(path) => SymbolRef(arena().alloc_slice_fill_iter(path.iter().map(|name| intern_str(name)))),
            DenseArray { element, values } => DenseArray { element, values: leak(values) },
            DenseElements { ty, data } => DenseElements { ty, data: leak(data) },
            DenseStrings { ty, values } => DenseStrings { ty, values: leak(values) },
            DenseResource { ty, key } => DenseResource { ty, key: intern_str(key) },
            Sparse { ty, indices, values } => Sparse { ty, indices, values },
            AffineMap { dimensions, symbols, results } => AffineMap { dimensions, symbols, results: leak(results) },
            IntegerSet { dimensions, symbols, constraints } => {
                IntegerSet { dimensions, symbols, constraints: leak(constraints) }
            }
            Strided { strides, offset } => Strided { strides: leak(strides), offset },
            Location(location) => Location(location.to_static()),
            Distinct(cell) => Distinct(cell),
            Dialect { def, parameters } => Dialect { def, parameters: leak(parameters) },
            Opaque { dialect, data, ty } => Opaque { dialect: intern_str(dialect), data: intern_str(data), ty },
        }
    }
}
