//! Template parameters, and the arguments given for them.

use super::Evaluator;
use super::errors::{Eval, Failed};
use super::resolve::Bindings;
use crate::store::{Kind, Parameter, Symbol, ValueId, Values};
use crate::syntax::ast::{Argument, ClassRef, Declaration, Name};
use crate::{Diagnostic, RecordId, limits};

impl Evaluator {
    pub(super) fn declare_parameters(&mut self, template: RecordId, declarations: &[Declaration]) -> Eval<()> {
        if let Some(extra) = declarations.get(limits::TEMPLATE_PARAMETERS) {
            let message = format!("there are more than {} template parameters", limits::TEMPLATE_PARAMETERS);
            return self.halt(extra.name.span, message);
        }
        for (index, declaration) in declarations.iter().enumerate() {
            let Name { text, span } = declaration.name;
            let (name, ty) = (self.declared_name(declaration.name)?, self.lower_type(&declaration.ty)?);
            if self.store.template(template).parameters.iter().any(|other| other.name == name) {
                return self.error(span, format!("there is already a template parameter called `{text}`"));
            }
            let qualifier = self.store.symbols[self.store.template(template).name_variable].trim_end_matches("NAME");
            let variable = self.symbol(&[qualifier, text].concat());
            let parameter = Parameter { name, variable, ty, default: ValueId::UNSET, span };
            self.store.template_mut(template).parameters.push(parameter);
            let (value, span) = match &declaration.value {
                Some(written) => (self.lower(written, Some(ty))?, written.span),
                None => (ValueId::UNSET, span),
            };
            if self.store[value].kind == Kind::Variable(variable) {
                return self.error(span, format!("`{text}` cannot default to itself"));
            }
            self.store.template_mut(template).parameters[index].default = self.field_value(name, ty, value, span)?;
        }
        Ok(())
    }

    pub(super) fn declared_name(&mut self, name: Name) -> Eval<Symbol> {
        match self.symbol(name.text) {
            Symbol::NAME => self.error(name.span, "`NAME` is reserved for the name of the record being defined"),
            symbol => Ok(symbol),
        }
    }

    /// Checks the arguments of `reference` against the parameters of `template`.
    pub(super) fn arguments(&mut self, template: RecordId, reference: &ClassRef) -> Eval<Values> {
        if self.store.template(template).is_broken {
            return Err(Failed);
        }
        let mut values = Values::new();
        let mut given =
            smallvec::SmallVec::<[bool; 16]>::from_elem(false, self.store.template(template).parameters.len());
        let mut outcome = Ok(());
        for (position, argument) in reference.arguments.iter().enumerate() {
            let index = self.parameter_index(template, reference, position)?;
            let parameter = self.store.template(template).parameters[index];
            if std::mem::replace(&mut given[index], true) {
                let message = format!("template argument `{}` is given twice", &self.store.symbols[parameter.name]);
                return self.error(argument.name.map_or(argument.value.span, |name| name.span), message);
            }
            match self.argument(argument, parameter) {
                Ok(value) if argument.name.is_none() => values.push(value),
                Ok(value) => values.push(self.store.node(Kind::NamedArgument(index as u32), parameter.ty, &[value])),
                Err(failed) => outcome = Err(failed),
            }
        }
        let mut parameters = self.store.template(template).parameters.iter().zip(given);
        if let Some((missing, _)) = parameters.find(|(it, given)| !given && !self.store.is_complete(it.default)) {
            let (owner, name) = (reference.name.text, &self.store.symbols[missing.name]);
            let error = Diagnostic::error(reference.span, format!("`{owner}` needs a value for `{name}`"));
            return self.report(error.with_note(missing.span, "declared here"));
        }
        outcome.map(|()| values)
    }

    fn parameter_index(&mut self, template: RecordId, reference: &ClassRef, position: usize) -> Eval<usize> {
        let (owner, argument) = (reference.name.text, &reference.arguments[position]);
        let parameters = &self.store.template(template).parameters;
        let mut names = parameters.iter().map(|parameter| &self.store.symbols[parameter.name]);
        let error = match argument.name {
            Some(Name { text, span }) => match names.clone().position(|name| name == text) {
                Some(index) => return Ok(index),
                None => Diagnostic::error(span, format!("`{owner}` has no template argument `{text}`"))
                    .with_suggestion(text, &mut names),
            },
            None if position > 0 && reference.arguments[position - 1].name.is_some() => {
                Diagnostic::error(argument.value.span, "an argument without a name cannot follow one with a name")
            }
            None if position < parameters.len() => return Ok(position),
            None => {
                let message = format!("too many template arguments: `{owner}` takes {}", parameters.len());
                Diagnostic::error(argument.value.span, message).with_note(self.store[template].span, "declared here")
            }
        };
        self.report(error)
    }

    fn argument(&mut self, argument: &Argument, parameter: Parameter) -> Eval<ValueId> {
        let value = self.lower(&argument.value, Some(parameter.ty))?;
        if value == ValueId::UNSET && argument.name.is_some() {
            return self.error(argument.value.span, "an argument with a name cannot be `?`");
        }
        if let Some(value) = self.store.coerce(value, parameter.ty) {
            return Ok(value);
        }
        let (name, ty) = (&self.store.symbols[parameter.name], self.store.describe_type(parameter.ty));
        let message = format!("template argument `{name}` has type `{ty}`, but is given {}", self.typed(value));
        self.report(Diagnostic::error(argument.value.span, message).with_note(parameter.span, "declared here"))
    }

    /// Pairs each parameter's variable with its argument or its default.
    pub(super) fn bind(&self, template: RecordId, arguments: &[ValueId]) -> Bindings {
        let parameters = &self.store.template(template).parameters;
        let mut bindings: Bindings =
            parameters.iter().map(|parameter| (parameter.variable, parameter.default)).collect();
        for (position, &argument) in arguments.iter().enumerate() {
            let (index, value) = self.placed(position, argument);
            bindings[index].1 = value;
        }
        bindings
    }

    /// The index of the parameter that an argument is for, and its value.
    pub(super) fn placed(&self, position: usize, argument: ValueId) -> (usize, ValueId) {
        match self.store[argument].kind {
            Kind::NamedArgument(index) => (index as usize, self.store.children(argument)[0]),
            _ => (position, argument),
        }
    }
}
