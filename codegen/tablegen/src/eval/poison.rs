//! Remembers what failed statements would have defined, so that one mistake gets one error.

use rustc_hash::FxHashSet;

use super::Evaluator;
use super::errors::{Eval, Failed};
use crate::Diagnostic;
use crate::syntax::ast::{Expr, ExprKind, Statement};

#[derive(Default)]
pub struct Poison {
    names: FxHashSet<String>,
    /// For defs whose names are computed.
    prefixes: FxHashSet<String>,
}

impl Poison {
    pub fn add(&mut self, name: &str) {
        self.names.insert(name.into());
    }

    pub fn has_name(&self, name: &str) -> bool {
        !self.names.is_empty() && self.names.contains(name)
    }

    pub fn covers(&self, name: &str) -> bool {
        self.has_name(name) || self.prefixes.iter().any(|prefix| name.starts_with(prefix))
    }
}

impl Evaluator {
    /// Reports that `name` is unknown, unless an earlier error explains why.
    pub(super) fn unknown<T>(&mut self, name: &str, error: impl FnOnce(&Self) -> Diagnostic) -> Eval<T> {
        if self.poison.has_name(name) { Err(Failed) } else { self.report(error(self)) }
    }

    /// Like `unknown`, for a name that may be a def's.
    pub(super) fn unknown_def<T>(&mut self, name: &str, error: impl FnOnce(&Self) -> Diagnostic) -> Eval<T> {
        // Looking for a suggestion reads every def's name.
        self.charge(self.store.defs.len(), crate::Span::default())?;
        if self.poison.covers(name) { Err(Failed) } else { self.report(error(self)) }
    }

    pub(super) fn poison(&mut self, statement: &Statement) {
        match statement {
            Statement::Class { header, .. } | Statement::Multiclass { header, .. } => self.poison.add(header.name.text),
            Statement::Defvar(name, _) | Statement::Deftype(name, _) => self.poison.add(name.text),
            // A multiclass's defs get their names from `defm`.
            Statement::Def { .. } | Statement::Defm { .. } if self.multiclass.is_some() => {}
            Statement::Def { name: Some(Expr { kind: ExprKind::Name(name), .. }), .. } if !self.is_local(name) => {
                self.poison.add(name)
            }
            Statement::Def { name: Some(name), .. } | Statement::Defm { name: Some(name), .. } => {
                self.poison.prefixes.insert(self.literal_prefix(name).into());
            }
            Statement::Defset { name, body, .. } => {
                self.poison.add(name.text);
                body.iter().for_each(|inner| self.poison(inner));
            }
            Statement::Let { body, .. } | Statement::Foreach { body, .. } => body.iter().for_each(|it| self.poison(it)),
            Statement::If { then, otherwise, .. } => then.iter().chain(otherwise).for_each(|inner| self.poison(inner)),
            Statement::Malformed { declared, .. } => {
                for &(name, is_prefix) in declared {
                    if is_prefix { &mut self.poison.prefixes } else { &mut self.poison.names }.insert(name.into());
                }
            }
            Statement::Def { .. } | Statement::Defm { .. } | Statement::Check(_) => {}
        }
    }

    fn literal_prefix<'e>(&self, name: &'e Expr) -> &'e str {
        match &name.kind {
            ExprKind::Name(text) if !self.is_local(text) => text,
            ExprKind::String(text) => text,
            ExprKind::Paste { operands, .. } => self.literal_prefix(&operands[0]),
            _ => "",
        }
    }

    fn is_local(&self, name: &str) -> bool {
        self.store.symbols.get(name).is_some_and(|name| self.scopes.iter().any(|it| it.variables.contains_key(&name)))
    }
}
