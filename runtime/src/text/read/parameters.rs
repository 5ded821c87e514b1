//! The formats of a dialect's types and attributes.

use smallvec::{SmallVec, smallvec};

use super::{Failed, ParseResult, Parser};
use crate::defs::shown::{first_visible, sole_anchor};
use crate::defs::{Finding, ParameterDef, ParameterElement, Parameters, ParametricDef, Storage};
use crate::text::continues_identifier;
use crate::{Attribute, AttributeKind, Diagnostic, Severity, Type, TypeKind};

type Values = SmallVec<[Option<Attribute>; 8]>;

/// The storage of each item, if a parameter is a list that is written without brackets.
fn list_item(parameter: &ParameterDef) -> Option<&Storage> {
    match parameter.storage {
        Storage::Array(item) if parameter.bare => Some(item),
        _ => None,
    }
}

fn is_blankable(parameter: &ParameterDef) -> bool {
    parameter.optional || list_item(parameter).is_some()
}

/// Whether an element can have no text.
fn may_be_blank(def: &ParametricDef, element: &ParameterElement) -> bool {
    match *element {
        ParameterElement::Whitespace(_) => true,
        ParameterElement::Literal(..) | ParameterElement::Custom(..) => false,
        ParameterElement::Parameter { index, .. } => is_blankable(&def.parameters[index]),
        ParameterElement::List(_, indices) => indices.iter().all(|&index| is_blankable(&def.parameters[index])),
        ParameterElement::Struct(_, fields) => fields.iter().all(|field| def.parameters[field.0].optional),
        ParameterElement::Optional { otherwise, .. } => otherwise.iter().all(|element| may_be_blank(def, element)),
    }
}

impl Parser<'_> {
    /// Reads what follows the mnemonic of a dialect's type.
    pub(super) fn type_body(&mut self, def: &'static ParametricDef) -> ParseResult<Type> {
        Ok(Type::new(TypeKind::Dialect { def, parameters: &self.parameters(def, None)? }))
    }

    /// Reads what follows the mnemonic of a dialect's attribute.
    pub(super) fn attribute_body(&mut self, def: &'static ParametricDef, ty: Option<Type>) -> ParseResult<Attribute> {
        Ok(Attribute::new(AttributeKind::Dialect { def, parameters: &self.parameters(def, ty)? }))
    }

    fn parameters(&mut self, def: &'static ParametricDef, ty: Option<Type>) -> ParseResult<Values> {
        let at = self.position;
        let mut values = smallvec![None; def.parameters.len()];
        if let Some(index) = def.self_type {
            values[index] = Some(ty.unwrap_or(Type::NONE).into());
        }
        let outer_keys = std::mem::take(&mut self.struct_keys);
        let read = self.parameter_elements(def, def.format, None, &mut values);
        self.struct_keys = outer_keys;
        read?;
        let mut result = Ok(());
        for Finding { rule, severity, message, .. } in def.complete(&mut values) {
            let prefix = self.custom_op.map(|(name, _)| format!("custom op '{name}' ")).unwrap_or_default();
            self.report(Diagnostic::new(severity, self.place(at), prefix + &message).with_rule(rule));
            result = if severity == Severity::Error { Err(Failed) } else { result };
        }
        result.map(|()| values)
    }

    /// `anchor` must be there, because the group that holds it is.
    fn parameter_elements(
        &mut self,
        def: &ParametricDef,
        elements: &[ParameterElement],
        anchor: Option<usize>,
        values: &mut Parameters,
    ) -> ParseResult {
        for (position, element) in elements.iter().enumerate() {
            let rest = &elements[position + 1..];
            match *element {
                ParameterElement::Literal(_, token) => self.expect(token)?,
                ParameterElement::Whitespace(_) => {}
                ParameterElement::Parameter { index, .. } => {
                    self.parameter(def, index, anchor == Some(index), self.lacks_literal(rest), values)?;
                }
                ParameterElement::List(_, indices) => self.parameter_list(def, indices, rest, values)?,
                ParameterElement::Struct(_, fields) => {
                    let has_required = fields.iter().any(|field| !def.parameters[field.0].optional);
                    let is_misspelt = self.lacks_literal(rest) && !self.peek_word().is_empty();
                    if has_required || is_misspelt || self.at_parameter_element(def, element) {
                        self.parameter_struct(def, fields, values)?;
                    }
                }
                ParameterElement::Custom(_, read, _) => read(self, values)?,
                ParameterElement::Optional { anchors, then, otherwise, .. } => {
                    let before = self.position;
                    let branch = match first_visible(then) {
                        Some(ParameterElement::Custom(_, read, _)) => {
                            read(self, values)?;
                            let after =
                                then.iter().skip_while(|it| !matches!(it, ParameterElement::Custom(..))).count();
                            if self.position > before { &then[then.len() + 1 - after..] } else { otherwise }
                        }
                        Some(ParameterElement::Parameter { .. })
                            if otherwise.is_empty() && self.lacks_literal(rest) && self.at_attribute() =>
                        {
                            then
                        }
                        Some(first) if self.at_parameter_element(def, first) => then,
                        _ => otherwise,
                    };
                    self.parameter_elements(def, branch, sole_anchor(anchors, branch), values)?;
                }
            }
        }
        Ok(())
    }

    /// Whether some elements start with a literal that does not come next. What does come next is then an attempt at
    /// the optional element before them, whose own error says more.
    fn lacks_literal(&self, elements: &[ParameterElement]) -> bool {
        matches!(first_visible(elements), Some(ParameterElement::Literal(_, token)) if !self.at(token))
    }

    /// Whether the text can start with these elements, and with more than nothing of them.
    pub(super) fn at_parameter_elements(&self, def: &ParametricDef, elements: &[ParameterElement]) -> bool {
        let count = elements.iter().position(|element| !may_be_blank(def, element)).map_or(elements.len(), |at| at + 1);
        elements[..count].iter().any(|element| self.at_parameter_element(def, element))
    }

    fn at_parameter_element(&self, def: &ParametricDef, element: &ParameterElement) -> bool {
        match *element {
            ParameterElement::Literal(_, token) => self.at(token),
            ParameterElement::Whitespace(_) | ParameterElement::List(_, []) => false,
            ParameterElement::Parameter { index, .. } => self.at_parameter(&def.parameters[index]),
            ParameterElement::List(_, &[index, ref others @ ..]) => {
                let first = &def.parameters[index];
                self.at_parameter(first) || !others.is_empty() && is_blankable(first) && self.at(",")
            }
            ParameterElement::Struct(_, fields) => fields.iter().any(|field| self.at(def.parameters[field.0].name)),
            ParameterElement::Optional { then, otherwise, .. } => {
                self.at_parameter_elements(def, then) || self.at_parameter_elements(def, otherwise)
            }
            ParameterElement::Custom(..) => self.at("<"),
        }
    }

    fn at_parameter(&self, parameter: &ParameterDef) -> bool {
        self.at_stored(list_item(parameter).unwrap_or(&parameter.storage))
    }

    /// Reads a parameter, unless it can be left out and is not there. With `is_attempted`, something is there.
    fn parameter(
        &mut self,
        def: &ParametricDef,
        index: usize,
        is_required: bool,
        is_attempted: bool,
        values: &mut Parameters,
    ) -> ParseResult {
        let parameter = &def.parameters[index];
        let is_required = is_required || !parameter.optional;
        let is_list = list_item(parameter).is_some();
        if is_required && !is_list || is_attempted || self.at_parameter(parameter) {
            return self.required_parameter(def, index, values);
        }
        if is_required {
            values[index] = Some(Attribute::array(&[]));
        }
        Ok(())
    }

    fn required_parameter(&mut self, def: &ParametricDef, index: usize, values: &mut Parameters) -> ParseResult {
        let parameter = &def.parameters[index];
        let value = match parameter.storage {
            Storage::Enum(cases, _) if parameter.bare && def.parameters.len() == 1 && !cases.errors_use_summary => {
                self.enum_value(cases).map(|value| parameter.storage.integer(value.into()))
            }
            _ if parameter.bare => self.bare(&parameter.storage),
            _ => self.stored(&parameter.storage),
        };
        values[index] = Some(value.map_err(|_| {
            let (record, name, ty) = (def.record, parameter.name, parameter.type_name);
            self.error_here(format_args!("failed to parse {record} parameter '{name}' which is to be a `{ty}`"))
        })?);
        Ok(())
    }

    fn parameter_list(
        &mut self,
        def: &ParametricDef,
        indices: &[usize],
        rest: &[ParameterElement],
        values: &mut Parameters,
    ) -> ParseResult {
        for (position, &index) in indices.iter().enumerate() {
            if position > 0 && !self.at(",") && indices[position..].iter().all(|&rest| def.parameters[rest].optional) {
                break;
            } else if position > 0 {
                self.expect(",")?;
            }
            self.parameter(def, index, false, self.lacks_literal(rest) && !self.at(","), values)?;
        }
        Ok(())
    }

    /// Reads a separator within one parameter. In a struct, a comma before `name =` ends the parameter instead.
    pub(super) fn eat_separator(&mut self, separator: &str) -> bool {
        if !self.struct_keys.is_empty() && separator == "," && self.at(",") {
            let word = self.token_start(self.position + 1);
            let word_end = self.run_end(word, continues_identifier);
            let is_key = self.struct_keys.iter().any(|key| key.name == &self.text[word..word_end]);
            if is_key && self.byte(self.token_start(word_end)) == b'=' {
                return false;
            }
        }
        self.eat(separator)
    }

    fn parameter_struct(
        &mut self,
        def: &ParametricDef,
        fields: &[(usize, ParameterElement)],
        values: &mut Parameters,
    ) -> ParseResult {
        let is_required = |field: &&(usize, _)| !def.parameters[field.0].optional;
        let required = fields.iter().filter(is_required).count();
        let mut left: SmallVec<[_; 8]> = fields.iter().collect();
        let mut goes_on = !fields.is_empty();
        while goes_on {
            let name = self.keyword().map_err(|_| self.error_here("expected a parameter name in struct"))?;
            self.expect("=")?;
            let Some(position) = left.iter().position(|field| def.parameters[field.0].name == name) else {
                return Err(self.error_here(format_args!("duplicate or unknown struct parameter name: {name}")));
            };
            self.struct_keys = def.parameters;
            let (index, field) = left.remove(position);
            self.parameter_elements(def, std::slice::from_ref(field), Some(*index), values)?;
            self.struct_keys = &[];
            goes_on = match required == fields.len() {
                true => !left.is_empty() && self.expect(",").map(|()| true)?,
                false => self.eat(","),
            };
        }
        left.into_iter().find(is_required).map_or(Ok(()), |field| {
            let name = def.parameters[field.0].name;
            Err(self.error_here(format_args!("struct is missing required parameter: {name}")))
        })
    }
}
