//! The types and attributes of dialects, and values whose kind a definition declares.

use super::Printer;
use crate::defs::{Enum, EnumDef, ParameterElement, Parameters, ParametricDef, Spacing, Storage};
use crate::text::is_identifier;
use crate::{Attribute, Distinct, Type};

/// Set in the key of a text that lacks its mnemonic. Elisions use the two bits below it.
const STRIPPED: usize = 4;

impl Printer<'_> {
    pub(super) fn dialect_symbol(&mut self, sigil: &str, def: &ParametricDef, values: &Parameters) -> &mut Self {
        self.symbol(sigil, def.dialect, |printer| {
            printer.text(def.mnemonic).parameter_elements(def, def.format, values)
        })
    }

    /// Writes `!dialect.data` if that can be read back, or else `!dialect<data>`.
    pub(super) fn symbol(&mut self, sigil: &str, dialect: &str, data: impl FnOnce(&mut Self)) -> &mut Self {
        let dot = self.text(sigil).text(dialect).out.len();
        data(self.text("."));
        let data = &self.out[dot + 1..];
        let name = data.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte)).count();
        let is_plain =
            data.first().is_some_and(u8::is_ascii_alphabetic) && matches!(data[name..], [] | [b'<', .., b'>']);
        // A last `-` would make an arrow of the closing bracket.
        if !is_plain && !data.ends_with(b"-") {
            self.out[dot] = b'<';
            self.text(">");
        }
        self
    }

    /// Writes the `<...>` of a [verbatim](ParameterElement::VERBATIM) definition, if it has one.
    pub(crate) fn verbatim(&mut self, values: &Parameters) {
        let Some((text, leading)) = values.split_last().filter(|_| values[0].is_some()) else { return };
        self.text("<");
        if let [Some(shape), _] = leading {
            self.dimensions(shape.cast().unwrap_or_default());
        }
        if let Some(ty) = leading.last().and_then(|ty| ty.as_ref()?.as_type()) {
            self.ty(ty);
        }
        let text = text.and_then(Attribute::as_str).unwrap_or_default();
        let is_apart = !leading.is_empty() && !text.is_empty() && !text.starts_with(',');
        self.text(if is_apart { " " } else { "" }).text(text).text(">");
    }

    /// The same for an unregistered dialect's text, in which `a<1>, b<2>` only looks like a name and its body.
    pub(super) fn opaque(&mut self, sigil: &str, dialect: &str, data: &str) -> &mut Self {
        let (mut depth, mut in_string, mut previous) = (0, false, 0);
        let first_close = data.bytes().position(|byte| {
            let (is_escaped, is_arrow) = (in_string && previous == b'\\', previous == b'-');
            let closes = !in_string && byte == b'>' && !is_arrow;
            in_string ^= byte == b'"' && !is_escaped;
            depth += i32::from(!in_string && byte == b'<') - i32::from(closes);
            previous = if is_escaped { 0 } else { byte };
            closes && depth == 0
        });
        if first_close.map_or(data.ends_with('>'), |at| at + 1 < data.len()) {
            return self.text(sigil).text(dialect).text("<").text(data).text(">");
        }
        self.symbol(sigil, dialect, |printer| _ = printer.text(data))
    }

    /// Writes the body of the identified type that has this cell.
    pub fn within(&mut self, cell: Distinct, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.open_cells.push(cell);
        print(self);
        self.open_cells.pop();
        self
    }

    /// Whether the body of this identified type is being written, so that its name alone must stand for it.
    pub fn is_within(&self, cell: Distinct) -> bool {
        self.open_cells.contains(&cell)
    }

    /// Writes a dialect's type without its `!dialect.mnemonic`, unless that leaves nothing.
    pub fn stripped_type(&mut self, ty: Type) -> &mut Self {
        if self.type_alias(ty) || self.stripped(ty.address(), ty.def(), ty.parameters()) { self } else { self.ty(ty) }
    }

    /// Writes a dialect's attribute without its `#dialect.mnemonic`, unless that leaves nothing.
    pub fn stripped_attribute(&mut self, attribute: Attribute) -> &mut Self {
        let def = attribute.def().filter(|def| def.self_type.is_none());
        if self.attribute_alias(attribute) || self.stripped(attribute.address(), def, attribute.parameters()) {
            return self;
        }
        self.attribute(attribute)
    }

    fn stripped(&mut self, address: usize, def: Option<&ParametricDef>, values: &Parameters) -> bool {
        let (Some(def), start) = (def, self.out.len()) else { return false };
        self.remembering(address | STRIPPED, |printer| printer.parameter_elements(def, def.format, values));
        self.out.len() > start
    }

    /// Writes an attribute as a format does, and as [`Parser::stored`](crate::text::Parser::stored) reads it.
    pub fn stored(&mut self, storage: &Storage, attribute: Attribute) -> &mut Self {
        match *storage {
            Storage::SymbolName if let Some(name) = attribute.cast() => self.symbol_name(name),
            Storage::DialectType(_) if let Some(ty) = attribute.as_type() => self.stripped_type(ty),
            Storage::Dialect(_) => self.stripped_attribute(attribute),
            Storage::DenseArray(element) if let Some(values) = attribute.as_dense_array(element) => {
                self.text("[").array_values(element, values).text("]")
            }
            _ => self.qualified(storage, attribute),
        }
    }

    pub(super) fn qualified(&mut self, storage: &Storage, attribute: Attribute) -> &mut Self {
        if storage.implied_type().is_some() {
            self.attribute_without_type(attribute)
        } else {
            self.attribute(attribute)
        }
    }

    /// Writes a case of an enum, or flags with their separator between them.
    pub fn case<E: Enum>(&mut self, case: E) -> &mut Self {
        self.enum_value(E::def(), case.bits(), false)
    }

    /// Quotes a case that is no keyword and, if `quote_flags`, anything but a single flag.
    pub(super) fn enum_value(&mut self, def: &EnumDef, value: u64, quote_flags: bool) -> &mut Self {
        if def.flags.is_none() {
            return self.keyword_or_string(def.cases.iter().find(|case| case.1 == value).map_or("", |case| case.0));
        }
        let mut text = String::new();
        _ = def.write(value, &mut text);
        let is_bare = !quote_flags || value.is_power_of_two() && is_identifier(text.as_bytes());
        if is_bare && !text.is_empty() { self.text(&text) } else { self.string(text) }
    }

    /// Writes a parameter that is a plain Rust value.
    fn bare(&mut self, storage: &Storage, value: Attribute) -> &mut Self {
        match *storage {
            Storage::Enum(def, _) => self.enum_value(def, value.cast().unwrap_or(0), false),
            Storage::Integer(_) | Storage::Float(_) => self.attribute_without_type(value),
            Storage::Array(item) => {
                self.list(value.as_array().unwrap_or_default(), |printer, &value| printer.bare(item, value))
            }
            Storage::DenseArray(element) => self.array_values(element, value.cast().unwrap_or_default()),
            _ => self.stored(storage, value),
        }
    }

    #[inline]
    pub(super) fn space(&mut self, spacing: Spacing) -> &mut Self {
        if spacing == Spacing::Space { self.text(" ") } else { self }
    }

    pub(super) fn whitespace(&mut self, text: &str) -> &mut Self {
        if text == "\n" { self.newline() } else { self.text(text) }
    }

    fn parameter_elements(&mut self, def: &ParametricDef, elements: &[ParameterElement], values: &Parameters) {
        let is_set = |index: usize| values[index].is_some() && values[index] != def.parameters[index].absent_value();
        for element in elements {
            match *element {
                ParameterElement::Literal(spacing, text) => self.space(spacing).text(text),
                ParameterElement::Whitespace(text) => self.whitespace(text),
                ParameterElement::Parameter { spacing, index, qualified } if is_set(index) => {
                    self.space(spacing).parameter(def, index, qualified, values)
                }
                ParameterElement::Parameter { .. } => continue,
                ParameterElement::List(spacing, indices) => {
                    // One that has its default is written all the same if a later one would take its place.
                    let count = indices.iter().rposition(|&index| is_set(index)).map_or(0, |last| last + 1);
                    let shown = indices[..count].iter().filter(|&&index| values[index].is_some());
                    self.space(spacing).list(shown, |printer, &index| printer.parameter(def, index, false, values))
                }
                ParameterElement::Struct(spacing, fields) => self.space(spacing).list(
                    fields.iter().filter(|field| is_set(field.0)),
                    |printer, (index, field)| {
                        printer.text(def.parameters[*index].name).text(" = ");
                        match *field {
                            ParameterElement::Custom(_, _, print) => print(printer, values),
                            ParameterElement::Parameter { qualified, .. } => {
                                _ = printer.parameter(def, *index, qualified, values)
                            }
                            _ => {}
                        }
                        printer
                    },
                ),
                ParameterElement::Optional { anchors, inverted, then, otherwise } => {
                    let is_present = anchors.iter().any(|&index| is_set(index));
                    self.parameter_elements(def, if is_present != inverted { then } else { otherwise }, values);
                    continue;
                }
                ParameterElement::Custom(spacing, _, print) => {
                    print(self.space(spacing), values);
                    continue;
                }
            };
        }
    }

    fn parameter(&mut self, def: &ParametricDef, index: usize, qualified: bool, values: &Parameters) -> &mut Self {
        let (parameter, Some(value)) = (&def.parameters[index], values[index]) else { return self };
        match (parameter.bare, qualified, value.as_array()) {
            (true, true, Some(items)) => self.list(items.iter().copied(), Self::attribute),
            (_, true, _) if matches!(parameter.storage, Storage::Dialect(_) | Storage::DialectType(_)) => {
                self.attribute(value)
            }
            (true, ..) => self.bare(&parameter.storage, value),
            _ => self.stored(&parameter.storage, value),
        }
    }
}
