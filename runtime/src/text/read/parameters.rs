//! The formats of a dialect's types and attributes.

use smallvec::{SmallVec, smallvec};

use super::{Failed, ParseResult, Parser};
use crate::defs::{Finding, ParameterElement, Parameters, ParametricDef, Storage};
use crate::{Attribute, AttributeKind, Diagnostic, Severity, Type, TypeKind};

type Values = SmallVec<[Option<Attribute>; 8]>;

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
        self.parameter_elements(def, def.format, &mut values)?;
        let mut result = Ok(());
        for Finding { rule, severity, message, .. } in def.complete(&mut values) {
            let prefix = self.custom_op.map(|(name, _)| format!("custom op '{name}' ")).unwrap_or_default();
            self.report(Diagnostic::new(severity, self.place(at), prefix + &message).with_rule(rule));
            result = if severity == Severity::Error { Err(Failed) } else { result };
        }
        result.map(|()| values)
    }

    fn parameter_elements(
        &mut self,
        def: &ParametricDef,
        elements: &[ParameterElement],
        values: &mut Parameters,
    ) -> ParseResult {
        elements.iter().try_for_each(|element| match *element {
            ParameterElement::Literal(_, token) => self.expect(token),
            ParameterElement::Whitespace(_) => Ok(()),
            ParameterElement::Parameter { index, .. } => self.parameter(def, index, values),
            ParameterElement::List(_, indices) => self.parameter_list(def, indices, values),
            ParameterElement::Struct(_, fields) => self.parameter_struct(def, fields, values),
            ParameterElement::Custom(_, read, _) => read(self, values),
            ParameterElement::Optional { anchors, then, otherwise, .. } => {
                let start = then.iter().position(|element| !matches!(element, ParameterElement::Whitespace(_)));
                let Some((first, rest)) = then[start.unwrap_or(then.len())..].split_first() else { return Ok(()) };
                let before = self.position;
                if matches!(first, ParameterElement::Custom(..)) || self.at_parameter_element(def, first) {
                    self.parameter_elements(def, std::slice::from_ref(first), values)?;
                }
                let chosen = if self.position > before { rest } else { otherwise };
                chosen.iter().try_for_each(|element| match *element {
                    // The group is there because its anchor is.
                    ParameterElement::Parameter { index, .. } if anchors == [index] => {
                        self.required_parameter(def, index, values)
                    }
                    _ => self.parameter_elements(def, std::slice::from_ref(element), values),
                })
            }
        })
    }

    /// Whether the text can start with this element.
    pub(super) fn at_parameter_element(&self, def: &ParametricDef, element: &ParameterElement) -> bool {
        match *element {
            ParameterElement::Literal(_, token) => self.at(token),
            ParameterElement::Parameter { index, .. } | ParameterElement::List(_, &[index, ..]) => {
                self.at_parameter(&def.parameters[index].storage, def.parameters[index].bare)
            }
            ParameterElement::Struct(..) => !self.peek_word().is_empty(),
            ParameterElement::Optional { then, .. } => {
                then.iter().take(1).any(|first| self.at_parameter_element(def, first))
            }
            _ => self.at("<"),
        }
    }

    fn at_parameter(&self, storage: &Storage, bare: bool) -> bool {
        match storage {
            Storage::Array(item) if bare => self.at_parameter(item, true),
            Storage::Enum(..) if bare => self.peek() == b'"' || !self.peek_word().is_empty(),
            _ => self.at_stored(storage),
        }
    }

    fn parameter(&mut self, def: &ParametricDef, index: usize, values: &mut Parameters) -> ParseResult {
        let parameter = &def.parameters[index];
        // An optional parameter is not printed when it has its default, so it may be missing before a closing bracket.
        if parameter.optional && matches!(self.peek(), b'>' | b')' | b']') && self.byte(self.previous_end - 1) != b'=' {
            return Ok(());
        }
        self.required_parameter(def, index, values)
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

    fn parameter_list(&mut self, def: &ParametricDef, indices: &[usize], values: &mut Parameters) -> ParseResult {
        for (position, &index) in indices.iter().enumerate() {
            if position > 0 && !self.at(",") && indices[position..].iter().all(|&rest| def.parameters[rest].optional) {
                break;
            } else if position > 0 {
                self.expect(",")?;
            }
            self.parameter(def, index, values)?;
        }
        Ok(())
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
        let mut goes_on = required > 0 || !self.peek_word().is_empty();
        while goes_on {
            let name = self.keyword().map_err(|_| self.error_here("expected a parameter name in struct"))?;
            self.expect("=")?;
            let Some(position) = left.iter().position(|field| def.parameters[field.0].name == name) else {
                return Err(self.error_here(format_args!("duplicate or unknown struct parameter name: {name}")));
            };
            self.parameter_elements(def, std::slice::from_ref(&left.remove(position).1), values)?;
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
