//! The types and attributes of dialects, and values whose kind a definition declares.

use super::Printer;
use crate::defs::shown::sole_anchor;
use crate::defs::{Enum, EnumDef, ParameterElement, Parameters, ParametricDef, Spacing, Storage};
use crate::text::{continues_identifier, is_identifier};
use crate::{Attribute, AttributeKind, Distinct, Type};

/// Set in the key of a text that lacks its mnemonic. Elisions use the two bits below it.
const STRIPPED: usize = 4;

/// Whether a format is all one hook, or has one `>`, which ends it.
fn closes_once(format: &[ParameterElement]) -> bool {
    fn has_closer(elements: &[ParameterElement]) -> bool {
        elements.iter().any(|element| match *element {
            ParameterElement::Literal(_, text) => text == ">",
            ParameterElement::Optional { then, otherwise, .. } => has_closer(then) || has_closer(otherwise),
            _ => false,
        })
    }
    match format {
        [ParameterElement::Custom(..)] => true,
        [ParameterElement::Literal(_, "<"), inner @ .., ParameterElement::Literal(_, ">")] => !has_closer(inner),
        _ => false,
    }
}

/// Where the first `<` in a text is closed. `a<1>, b<2>` only looks like a name and its body.
fn first_close(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let mut in_string = false;
    let mut previous = 0;
    text.iter().position(|&byte| {
        let is_escaped = in_string && previous == b'\\';
        let closes = !in_string && byte == b'>' && previous != b'-';
        in_string ^= byte == b'"' && !is_escaped;
        depth += i32::from(!in_string && byte == b'<') - i32::from(closes);
        previous = if is_escaped { 0 } else { byte };
        closes && depth == 0
    })
}

/// Whether the last token of a text would take in the byte after it.
fn runs_into(text: &[u8], next: u8) -> bool {
    let (before, word) =
        text.split_at(text.len() - text.iter().rev().take_while(|&&it| continues_identifier(it)).count());
    let sigil = before.last().copied().filter(|byte| b"%^#!".contains(byte));
    match (word, next) {
        ([], _) => matches!((before.last(), next), (Some(b'-'), b'>') | (Some(b':'), b':')),
        (_, b'<') => matches!(sigil, Some(b'#' | b'!')),
        (_, b'-' | b'#') => sigil.is_some(),
        // `4x8` is three tokens.
        (_, b'x') if sigil.is_none() && word.iter().all(u8::is_ascii_digit) => word == b"0",
        _ => continues_identifier(next),
    }
}

impl Printer<'_> {
    /// Puts a space before an element that was written from `start` on, if it would be read as part of the token before.
    #[inline]
    pub(super) fn keep_apart(&mut self, start: usize) {
        if let Some(&next) = self.out.get(start)
            && !matches!(next, b' ' | b',' | b'(' | b')' | b'[' | b']')
            && runs_into(&self.out[..start], next)
        {
            self.out.insert(start, b' ');
        }
    }

    pub(super) fn dialect_symbol(&mut self, sigil: &str, def: &ParametricDef, values: &Parameters) -> &mut Self {
        self.symbol(sigil, def.dialect, closes_once(def.format), |printer| {
            printer.text(def.mnemonic).parameters(def, values);
            // A last `-` would make an arrow of the closing bracket.
            if printer.out.ends_with(b"-") {
                printer.text(" ");
            }
        })
    }

    /// Writes `!dialect.data` if that can be read back, or else `!dialect<data>`. With `closes_once`, a `>` at the end
    /// is known to close the first `<`, which saves searching the text of a deep nest once for each level.
    pub(super) fn symbol(
        &mut self,
        sigil: &str,
        dialect: &str,
        closes_once: bool,
        data: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let dot = self.text(sigil).text(dialect).out.len();
        data(self.text("."));
        let data = &self.out[dot + 1..];
        let name = data.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte)).count();
        let has_one_body = |body: &[u8]| {
            matches!(body, [b'<', .., b'>']) && (closes_once || first_close(body) == Some(body.len() - 1))
        };
        let is_plain =
            data.first().is_some_and(u8::is_ascii_alphabetic) && (name == data.len() || has_one_body(&data[name..]));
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

    /// The same for an unregistered dialect's text.
    pub(super) fn opaque(&mut self, sigil: &str, dialect: &str, data: &str) -> &mut Self {
        self.symbol(sigil, dialect, false, |printer| _ = printer.text(data))
    }

    /// Writes what [`Parser::self_referring`](crate::text::Parser::self_referring) reads.
    pub fn self_referring(&mut self, name: &str, body: Attribute) -> &mut Self {
        self.string(name);
        match body.kind() {
            AttributeKind::Distinct(cell) if self.is_within(cell) => self,
            AttributeKind::Distinct(cell) => self.within(cell, |it| _ = it.text(", ").attribute(body.contents())),
            _ => self.text(", ").attribute(body),
        }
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

    /// Writes a dialect's type without its `!dialect.mnemonic`, unless that leaves nothing, or text that starts with a sigil.
    pub fn stripped_type(&mut self, ty: Type) -> &mut Self {
        if self.type_alias(ty) || self.stripped(b'!', ty.address(), ty.def(), ty.parameters()) {
            self
        } else {
            self.ty(ty)
        }
    }

    /// Writes a dialect's attribute without its `#dialect.mnemonic`, unless that leaves nothing, or text that starts with a sigil.
    pub fn stripped_attribute(&mut self, attribute: Attribute) -> &mut Self {
        let def = attribute.def().filter(|def| def.self_type.is_none());
        if self.attribute_alias(attribute) || self.stripped(b'#', attribute.address(), def, attribute.parameters()) {
            return self;
        }
        self.attribute(attribute)
    }

    fn stripped(&mut self, sigil: u8, address: usize, def: Option<&ParametricDef>, values: &Parameters) -> bool {
        let (Some(def), start) = (def, self.out.len()) else { return false };
        self.remembering(address | STRIPPED, |printer| printer.parameters(def, values));
        let is_readable = self.out[start..].trim_ascii_start().first().is_some_and(|&first| first != sigil);
        if !is_readable {
            self.out.truncate(start);
        }
        is_readable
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
        let separator = def.flags.as_ref().map_or("", |flags| flags.separator);
        let spellings = def.spellings(value);
        if quote_flags && def.flags.is_some() && !(value.is_power_of_two() && is_identifier(spellings[0].as_bytes())) {
            return self.string(spellings.join(separator));
        }
        for (index, spelling) in spellings.into_iter().enumerate() {
            self.text(if index == 0 { "" } else { separator }).keyword_or_string(spelling);
        }
        self
    }

    /// Writes a parameter that is a plain Rust value.
    fn bare(&mut self, storage: &Storage, value: Attribute) -> &mut Self {
        match *storage {
            Storage::Enum(def, _) => self.enum_value(def, value.cast().unwrap_or(0), false),
            Storage::Integer(_) | Storage::Float(_) => self.attribute_without_type(value),
            Storage::Array(item) => self.list(value.as_array().unwrap_or_default(), |printer, &value| {
                if item.is_bare_in_list() { printer.bare(item, value) } else { printer.stored(item, value) }
            }),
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

    fn parameters(&mut self, def: &ParametricDef, values: &Parameters) {
        self.parameter_elements(def, def.format, None, self.out.len(), values);
    }

    /// `anchor` is written even if it has its default, since the reader expects it. The mnemonic ends at `body`.
    fn parameter_elements(
        &mut self,
        def: &ParametricDef,
        elements: &[ParameterElement],
        anchor: Option<usize>,
        body: usize,
        values: &Parameters,
    ) {
        let is_set = |index: usize| def.is_set(index, values);
        for element in elements {
            let start = self.out.len();
            match *element {
                ParameterElement::Literal(spacing, text) => self.space(spacing).text(text),
                ParameterElement::Whitespace(text) => self.whitespace(text),
                ParameterElement::Parameter { spacing, index, qualified } if is_set(index) || anchor == Some(index) => {
                    self.space(spacing).parameter(def, index, qualified, values)
                }
                ParameterElement::Parameter { .. } => continue,
                ParameterElement::List(spacing, indices) => {
                    // Each keeps its place, so one that is absent before a later one leaves its comma.
                    let count = indices.iter().rposition(|&index| is_set(index)).map_or(0, |last| last + 1);
                    self.space(spacing)
                        .list(&indices[..count], |printer, &index| printer.parameter(def, index, false, values))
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
                    let (anchored, other) = if inverted { (otherwise, then) } else { (then, otherwise) };
                    let branch = if def.shows_anchors(anchors, anchored, values) { anchored } else { other };
                    self.parameter_elements(def, branch, sole_anchor(anchors, branch), body, values);
                    continue;
                }
                ParameterElement::Custom(spacing, _, print) => {
                    print(self.space(spacing), values);
                    continue;
                }
            };
            if start > body || self.out.get(start) != Some(&b'<') {
                self.keep_apart(start);
            }
        }
    }

    fn parameter(&mut self, def: &ParametricDef, index: usize, qualified: bool, values: &Parameters) -> &mut Self {
        let (parameter, Some(value)) = (&def.parameters[index], values[index]) else { return self };
        let is_of_dialect = |storage: &Storage| matches!(storage, Storage::Dialect(_) | Storage::DialectType(_));
        match (parameter.bare, &parameter.storage, value.as_array()) {
            (true, Storage::Array(item), Some(items)) if qualified && is_of_dialect(item) => {
                self.list(items.iter().copied(), Self::attribute)
            }
            (_, storage, _) if qualified && is_of_dialect(storage) => self.attribute(value),
            (true, ..) => self.bare(&parameter.storage, value),
            _ => self.stored(&parameter.storage, value),
        }
    }
}
