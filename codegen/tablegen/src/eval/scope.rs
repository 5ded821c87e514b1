//! What names mean.

use rustc_hash::FxHashMap;

use super::Evaluator;
use super::errors::{Eval, Failed};
use crate::store::{Op, Symbol, Type, ValueId};
use crate::syntax::ast::{Expr, Name};
use crate::{Diagnostic, RecordId};

#[derive(Default)]
pub struct Scope {
    pub variables: FxHashMap<Symbol, ValueId>,
    /// The def, class or multiclass whose fields and parameters are visible.
    pub record: Option<RecordId>,
}

impl Evaluator {
    pub(super) fn scoped<T>(&mut self, record: Option<RecordId>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(Scope { record, ..Scope::default() });
        let result = work(self);
        self.scopes.pop();
        result
    }

    pub(super) fn local(&mut self, name: Symbol) -> Option<ValueId> {
        if let Some(&variable) = self.bound.get(&name) {
            return Some(variable);
        }
        for scope in self.scopes.iter().rev() {
            if let Some(&value) = scope.variables.get(&name) {
                return Some(value);
            }
            let Some(record) = scope.record.map(|id| &self.store[id]) else { continue };
            let field = record.body.layout.get(&name).map(|field| (name, field.ty));
            let found = field.or_else(|| {
                let template = record.template.as_ref()?;
                let parameter = template.parameters.iter().find(|parameter| parameter.name == name);
                let own_name = (name == Symbol::NAME).then_some((template.name_variable, Type::STRING));
                parameter.map(|parameter| (parameter.variable, parameter.ty)).or(own_name)
            });
            if let Some((variable, ty)) = found {
                return Some(self.store.variable(variable, ty));
            }
        }
        None
    }

    pub(super) fn global(&self, name: Symbol) -> Option<ValueId> {
        self.store.defs.get(&name).map(|&def| self.store[def].value).or_else(|| self.globals.get(&name).copied())
    }

    /// In a record's name and after `#`, a name that is not local stands for its own text.
    pub(super) fn local_or_text(&mut self, text: &str) -> Eval<ValueId> {
        let name = self.symbol(text);
        match self.local(name) {
            Some(value) => Ok(value),
            None if self.poison.has_name(text) && !self.scopes.is_empty() => Err(Failed),
            None => Ok(self.store.string(text)),
        }
    }

    pub(super) fn look_up(&mut self, Name { text, span }: Name) -> Eval<ValueId> {
        let name = self.symbol(text);
        if let Some(value) = self.local(name).or_else(|| self.global(name)) {
            if let Some(&definition) = self.defvar_spans.get(&(name, value)) {
                self.store.defvar_uses.push((span, definition));
            }
            return Ok(value);
        }
        // A def may mention itself. That becomes a cast, which waits for the def to be complete.
        if let Some(def) =
            self.record.filter(|def| self.multiclass.is_none() && self.store.as_symbol(def.name) == Some(name))
        {
            let ty = self.store.def_type(def.id);
            return self.apply(Op::Cast, ty, &[def.name], span, self.reading());
        }
        self.unknown_def(text, |this| {
            let error = Diagnostic::error(span, format!("unknown name `{text}`"));
            if this.store.classes.contains_key(&name) {
                return error.with_help(format!("`{text}` is a class; `{text}<...>` makes a value of it"));
            }
            this.with_hint(error, text, this.visible_names().into_iter().map(|name| &this.store.symbols[name]))
        })
    }

    /// Adds the loader's advice on an unknown name or, failing that, the nearest name that is known.
    pub(super) fn with_hint<'a>(
        &self,
        error: Diagnostic,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Diagnostic {
        match self.advice.and_then(|advice| advice(name)) {
            Some(help) => error.with_help(help),
            None => error.with_suggestion(name, known),
        }
    }

    fn visible_names(&self) -> Vec<Symbol> {
        let mut names: Vec<_> =
            self.store.defs.keys().chain(self.globals.keys()).chain(self.bound.keys()).copied().collect();
        for scope in &self.scopes {
            names.extend(scope.variables.keys());
            if let Some(record) = scope.record.map(|id| &self.store[id]) {
                names.extend(record.body.layout.keys());
                names.extend(record.template.iter().flat_map(|it| &it.parameters).map(|parameter| parameter.name));
            }
        }
        names
    }

    pub(super) fn is_field(&self, name: Symbol) -> bool {
        self.record.is_some_and(|record| self.store[record.id].body.layout.contains_key(&name))
    }

    pub(super) fn is_variable_here(&self, name: Symbol) -> bool {
        self.scopes.last().is_some_and(|scope| scope.variables.contains_key(&name))
    }

    pub(super) fn defvar(&mut self, Name { text, span }: Name, written: &Expr) -> Eval<()> {
        let name = self.symbol(text);
        if self.is_field(name) {
            return self.error(span, format!("there is already a field called `{text}`"));
        }
        if self.scopes.is_empty() {
            self.take_from_prelude(name, span);
        }
        if self.is_variable_here(name) || (self.scopes.is_empty() && self.global(name).is_some()) {
            return self.error(span, format!("`{text}` is already defined"));
        }
        let value = self.lower(written, None).inspect_err(|_| self.poison.add(text))?;
        self.check_type_depth(self.store[value].ty, span)?;
        self.defvar_spans.insert((name, value), written.span);
        self.scopes.last_mut().map_or(&mut self.globals, |scope| &mut scope.variables).insert(name, value);
        Ok(())
    }

    pub(super) fn class_named(&mut self, Name { text, span }: Name) -> Eval<RecordId> {
        let name = self.symbol(text);
        if let Some(&class) = self.store.classes.get(&name) {
            return Ok(class);
        }
        self.unknown(text, |this| {
            let error = Diagnostic::error(span, format!("unknown class `{text}`"));
            if this.multiclasses.contains_key(&name) {
                error.with_help(format!("`{text}` is a multiclass, which `defm` instantiates"))
            } else if this.store.defs.contains_key(&name) {
                error.with_help(format!("`{text}` is a def, not a class"))
            } else {
                this.with_hint(error, text, this.store.classes.keys().map(|&name| &this.store.symbols[name]))
            }
        })
    }
}
