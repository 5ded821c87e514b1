//! Builtin attributes, locations, and the dictionaries of ops.

use smallvec::SmallVec;

use super::Printer;
use crate::{Attribute, AttributeKind, Location, NamedAttribute, Op, Type};

/// When an attribute's type is left out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Elision {
    Never,
    /// If it is the `i64` or `f64` that a number has when it is read without one.
    Default,
    Always,
}

impl Printer<'_> {
    /// Writes an attribute.
    pub fn attribute(&mut self, attribute: Attribute) -> &mut Self {
        self.elided(attribute, Elision::Never)
    }

    /// Writes an attribute without its `: type`.
    pub fn attribute_without_type(&mut self, attribute: Attribute) -> &mut Self {
        self.elided(attribute, Elision::Always)
    }

    pub(super) fn elided(&mut self, attribute: Attribute, elision: Elision) -> &mut Self {
        match attribute.kind() {
            _ if self.attribute_alias(attribute) => {}
            // These are as quick to write as to look up.
            AttributeKind::Integer { .. } | AttributeKind::String { .. } | AttributeKind::SymbolRef(_) => {
                self.attribute_in_full(attribute, elision);
            }
            _ => {
                let key = attribute.address() | elision as usize;
                self.remembering(key, |printer| printer.attribute_in_full(attribute, elision));
            }
        }
        self
    }

    pub(super) fn attribute_in_full(&mut self, attribute: Attribute, mut elision: Elision) {
        let mut implied = Type::NONE;
        match attribute.kind() {
            AttributeKind::Unit => self.text("unit"),
            AttributeKind::Integer { ty, value } if ty == Type::I1 => {
                elision = Elision::Always;
                self.bool(value != 0)
            }
            AttributeKind::Integer { value, .. } => {
                implied = Type::I64;
                if let Ok(value) = i64::try_from(value) { self.integer(value) } else { self.integer(value) }
            }
            AttributeKind::WideInteger { value, .. } => write!(self, "{value}"),
            AttributeKind::Float { ty, bits } => {
                if ty.float_kind().is_some_and(|kind| self.float_bits(kind, bits)) {
                    implied = Type::F64;
                }
                &mut *self
            }
            AttributeKind::String { bytes, .. } => self.string(bytes),
            AttributeKind::Type(ty) => self.ty(ty),
            AttributeKind::Array(items) => {
                self.text("[").list(items, |printer, &item| printer.elided(item, Elision::Default)).text("]")
            }
            AttributeKind::Dictionary(entries) => self.dictionary(entries),
            AttributeKind::SymbolRef(path) => path.iter().enumerate().fold(&mut *self, |printer, (index, name)| {
                printer.text(if index == 0 { "" } else { "::" }).symbol_name(name)
            }),
            AttributeKind::DenseArray { element, values } => {
                self.text("array<").ty(element).text(if values.is_empty() { "" } else { ": " });
                self.array_values(element, values).text(">")
            }
            AttributeKind::DenseElements { .. } | AttributeKind::DenseStrings { .. } => {
                self.text("dense<").dense_values(attribute, true).text(">")
            }
            AttributeKind::DenseResource { key, .. } => {
                self.used_resources.push(key);
                self.text("dense_resource<").keyword_or_string(key).text(">")
            }
            AttributeKind::Sparse { indices, values, .. } => {
                self.text("sparse<");
                let shape = indices.ty().and_then(Type::shape).unwrap_or_default();
                if let &[count @ (1..), 0] = shape {
                    // Each index into a scalar is an empty list.
                    self.text("[")
                        .list(0..count, |printer, _| printer.text("[]"))
                        .text("], ")
                        .dense_values(values, true);
                } else if !shape.starts_with(&[0]) {
                    self.dense_values(indices, false).text(", ").dense_values(values, true);
                }
                self.text(">")
            }
            AttributeKind::AffineMap { dimensions, symbols, results } => {
                self.text("affine_map<").affine_map(dimensions, symbols, results).text(">")
            }
            AttributeKind::IntegerSet { dimensions, symbols, constraints } => {
                self.text("affine_set<").integer_set(dimensions, symbols, constraints).text(">")
            }
            AttributeKind::Strided { strides, offset } => {
                self.text("strided<[").list(strides.iter().copied(), Self::size).text("]");
                if offset == 0 { self.text(">") } else { self.text(", offset: ").size(offset).text(">") }
            }
            AttributeKind::Location(location) => self.inline_location(location),
            AttributeKind::Distinct(cell) => {
                let count = self.distinct.len();
                let id = *self.distinct.entry(cell).or_insert(count);
                self.text("distinct[").integer(id).text("]<");
                if let Some(value) = cell.get().filter(|value| !value.is_unit() && !self.is_within(cell)) {
                    self.within(cell, |printer| _ = printer.attribute(value));
                }
                self.text(">")
            }
            AttributeKind::Dialect { def, parameters } => self.dialect_symbol("#", def, parameters),
            AttributeKind::Opaque { dialect, data, .. } => self.opaque("#", dialect, data),
        };
        let is_shown = |&ty: &Type| ty != Type::NONE && (elision == Elision::Never || ty != implied);
        if let Some(ty) = attribute.ty().filter(|_| elision != Elision::Always).filter(is_shown) {
            self.text(" : ").ty(ty);
        }
    }

    pub(super) fn bool(&mut self, value: bool) -> &mut Self {
        self.text(if value { "true" } else { "false" })
    }

    /// Writes `loc(...)`.
    pub(super) fn inline_location(&mut self, location: Location<'_>) -> &mut Self {
        self.text("loc(").location(location).text(")")
    }

    fn location(&mut self, location: Location<'_>) -> &mut Self {
        match location {
            Location::Unknown => self.text("unknown"),
            Location::File { file, start, end } => {
                self.string(file).text(":").integer(start.0).text(":").integer(start.1);
                match end {
                    _ if end == start => self,
                    (line, column) if line == start.0 => write!(self, " to :{column}"),
                    (line, column) => write!(self, " to {line}:{column}"),
                }
            }
            Location::Name { name, child } if child.as_location() == Some(Location::Unknown) => self.string(name),
            Location::Name { name, child } => self.string(name).text("(").inner_location(child).text(")"),
            Location::CallSite { callee, caller } => {
                self.text("callsite(").inner_location(callee).text(" at ").inner_location(caller).text(")")
            }
            Location::Fused { parts, metadata } => {
                self.text("fused");
                if let Some(metadata) = metadata {
                    self.text("<").attribute(metadata).text(">");
                }
                self.text("[").list(parts.iter().copied(), Self::inner_location).text("]")
            }
        }
    }

    pub(super) fn inner_location(&mut self, location: Attribute) -> &mut Self {
        if !self.attribute_alias(location) {
            self.nested(|printer| _ = printer.location(location.as_location().unwrap_or(Location::Unknown)));
        }
        self
    }

    /// Writes `{name = value, flag}`.
    pub fn dictionary(&mut self, entries: &[NamedAttribute<'_>]) -> &mut Self {
        self.text("{").list(entries, |printer, &(name, value)| {
            printer.keyword_or_string(name);
            if value.is_unit() { printer } else { printer.text(" = ").attribute(value) }
        });
        self.text("}")
    }

    /// Writes ` {...}` with the op's declared and discardable attributes, unless all of them are `elided`.
    pub fn attributes(&mut self, op: Op<'_>, elided: &[&str]) -> &mut Self {
        self.entries(" ", op, |index| !elided.contains(&op.def().attributes[index].name), elided)
    }

    /// The same, as ` attributes {...}`.
    pub fn attributes_with_keyword(&mut self, op: Op<'_>, elided: &[&str]) -> &mut Self {
        self.entries(" attributes ", op, |index| !elided.contains(&op.def().attributes[index].name), elided)
    }

    #[inline]
    pub(super) fn entries(
        &mut self,
        prefix: &str,
        op: Op<'_>,
        shows: impl Fn(usize) -> bool,
        elided: &[&str],
    ) -> &mut Self {
        let discardable = op.discardable_attributes();
        if op.def().attributes.is_empty() && discardable.is_empty() {
            return self;
        }
        let mut entries = declared_entries(op, shows);
        let declared = entries.len();
        discardable.iter().filter(|entry| !elided.contains(&entry.0)).for_each(|&entry| entries.push(entry));
        if (1..entries.len()).contains(&declared) {
            entries.sort_by_key(|entry| entry.0);
        }
        if entries.is_empty() { self } else { self.text(prefix).dictionary(&entries) }
    }
}

/// The declared attributes that an op has and `shows`, sorted by name.
#[inline]
pub(super) fn declared_entries(op: Op<'_>, shows: impl Fn(usize) -> bool) -> SmallVec<[NamedAttribute<'static>; 8]> {
    let (def, properties, mut entries) = (op.def(), op.properties(), SmallVec::new());
    for &index in def.alphabetical {
        if let Some(value) = properties[index].filter(|_| shows(index)) {
            entries.push((def.attributes[index].name, value));
        }
    }
    entries
}
