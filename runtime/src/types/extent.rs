//! What is known about the whole of a type or an attribute from the moment it is made.

use super::{Type, TypeKind};
use crate::{Attribute, AttributeKind, Location};

/// How many parts an attribute that has an alias can have, and still be printed in place.
const MAX_INLINE_SIZE: u32 = 1 << 12;

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// How many types and attributes it consists of, counting each every time that it occurs, and its
    /// texts and numbers as a part for every few bytes. A dialect's attribute that is printed as an alias counts as one.
    pub size: u32,
    /// The same with those attributes in full. Debug information shares so much that this grows exponentially.
    inline_size: u32,
    pub depth: u16,
    /// Whether the printer may give it, or something within it, an alias.
    pub may_have_alias: bool,
    /// Whether it holds a cell that was still empty, so that it has to be measured again.
    pub is_provisional: bool,
    /// Whether it is or holds a reference to a symbol.
    pub has_symbols: bool,
}

impl Extent {
    pub const LEAF: Self =
        Self { size: 1, inline_size: 1, depth: 1, may_have_alias: false, is_provisional: false, has_symbols: false };

    fn including(self, part: Self) -> Self {
        Self {
            size: self.size.saturating_add(part.size),
            inline_size: self.inline_size.saturating_add(part.inline_size),
            depth: self.depth.max(part.depth.saturating_add(1)),
            may_have_alias: self.may_have_alias || part.may_have_alias,
            is_provisional: self.is_provisional || part.is_provisional,
            has_symbols: self.has_symbols || part.has_symbols,
        }
    }

    fn bytes(self, count: usize) -> Self {
        let parts = u32::try_from(count / 4).unwrap_or(u32::MAX);
        Self { size: self.size.saturating_add(parts), inline_size: self.inline_size.saturating_add(parts), ..self }
    }

    fn types(self, types: &[Type]) -> Self {
        types.iter().map(|ty| ty.extent()).fold(self, Self::including)
    }

    fn attributes<'a>(self, attributes: impl IntoIterator<Item = &'a Attribute>) -> Self {
        attributes.into_iter().map(|attribute| attribute.extent()).fold(self, Self::including)
    }
}

impl TypeKind<'_> {
    /// The name that the printer gives such a type.
    pub(crate) fn alias(self) -> Option<&'static str> {
        match self {
            Self::Tuple(members) if members.len() > 16 => Some("tuple"),
            Self::Dialect { def, .. } => def.traits.contains(&"OpAsmTypeInterface").then_some(def.mnemonic),
            _ => None,
        }
    }

    fn own_bytes(self) -> usize {
        match self {
            Self::Opaque { dialect, data } => dialect.len() + data.len(),
            Self::Vector { shape, .. }
            | Self::Tensor { shape: Some(shape), .. }
            | Self::MemRef { shape: Some(shape), .. } => 2 * shape.len(),
            _ => 0,
        }
    }

    pub(super) fn extent(self) -> Extent {
        let own = Extent { may_have_alias: self.alias().is_some(), ..Extent::LEAF }.bytes(self.own_bytes());
        match self {
            Self::Integer { .. } | Self::Index | Self::Float(_) | Self::None | Self::Opaque { .. } => own,
            Self::Complex(element) | Self::Vector { element, .. } => own.types(&[element]),
            Self::Tuple(members) => own.types(members),
            Self::Function { inputs, results } => own.types(inputs).types(results),
            Self::Tensor { element, encoding, .. } => own.types(&[element]).attributes(&encoding),
            Self::MemRef { element, layout, memory_space, .. } => {
                own.types(&[element]).attributes(&layout).attributes(&memory_space)
            }
            Self::Dialect { parameters, .. } => own.attributes(parameters.iter().flatten()),
        }
    }
}

impl Attribute {
    /// Whether it is a dialect's attribute that is too large to print but as an alias.
    pub(crate) fn needs_alias(self) -> bool {
        self.extent().inline_size > MAX_INLINE_SIZE && self.def().is_some() && self.kind().alias().is_some()
    }
}

impl AttributeKind<'_> {
    /// The name that the printer gives such an attribute.
    pub(crate) fn alias(self) -> Option<&'static str> {
        match self {
            Self::AffineMap { .. } => Some("map"),
            Self::IntegerSet { .. } => Some("set"),
            Self::Location(_) => Some("loc"),
            Self::Dialect { def, .. } => def.traits.contains(&"OpAsmAttrInterface").then_some(def.mnemonic),
            _ => None,
        }
    }

    /// Roughly what it takes to print, apart from the types and attributes in it.
    fn own_bytes(self) -> usize {
        match self {
            Self::String { bytes, .. } | Self::DenseElements { data: bytes, .. } => bytes.len(),
            Self::DenseArray { values, .. } | Self::Strided { strides: values, .. } => size_of_val(values),
            Self::AffineMap { results, .. } => results.iter().map(|it| it.size()).fold(0, usize::saturating_add),
            Self::IntegerSet { constraints, .. } => {
                constraints.iter().map(|it| it.expr().size()).fold(0, usize::saturating_add)
            }
            Self::DenseResource { key, .. } => key.len(),
            Self::Opaque { dialect, data, .. } => dialect.len() + data.len(),
            Self::WideInteger { value, .. } => value.bits() as usize / 3,
            Self::SymbolRef(path) => path.iter().map(|name| name.len() + 3).sum(),
            Self::Dictionary(entries) => entries.iter().map(|entry| entry.0.len()).sum(),
            _ => 0,
        }
    }

    pub(crate) fn extent(self) -> Extent {
        let own = Extent { may_have_alias: self.alias().is_some(), ..Extent::LEAF }.bytes(self.own_bytes());
        match self {
            Self::Type(ty) => ty.extent(),
            Self::DenseElements { ty, .. }
            | Self::DenseResource { ty, .. }
            | Self::String { ty: Some(ty), .. }
            | Self::Opaque { ty: Some(ty), .. } => own.types(&[ty]),
            Self::DenseStrings { ty, values } => own.types(&[ty]).attributes(values),
            Self::Sparse { ty, indices, values } => own.types(&[ty]).attributes([&indices, &values]),
            Self::Array(items) => own.attributes(items),
            Self::Dictionary(entries) => own.attributes(entries.iter().map(|entry| &entry.1)),
            Self::Dialect { parameters, .. } => {
                let whole = own.attributes(parameters.iter().flatten());
                if own.may_have_alias { Extent { size: 1, ..whole } } else { whole }
            }
            Self::SymbolRef(_) => Extent { has_symbols: true, ..own },
            // The cell may be filled later, with anything.
            Self::Distinct(cell) => match cell.get() {
                None => Extent { may_have_alias: true, is_provisional: true, ..own },
                // The contents are not measured again, since they can lead back here.
                Some(contents) => {
                    Extent { may_have_alias: true, is_provisional: false, ..own.including(contents.first_extent()) }
                }
            },
            Self::Location(Location::Name { child, .. }) => own.attributes([&child]),
            Self::Location(Location::CallSite { callee, caller }) => own.attributes([&callee, &caller]),
            Self::Location(Location::Fused { parts, metadata }) => own.attributes(parts).attributes(&metadata),
            _ => own,
        }
    }
}
