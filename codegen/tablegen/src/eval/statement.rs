//! Statements, other than those that define records.

use super::errors::Eval;
use super::expand::{Entry, Loop};
use super::resolve::{Env, Stage};
use super::{Defset, Evaluator};
use crate::Span;
use crate::store::{Check, Op, Symbol, Type, ValueId, Values};
use crate::syntax::ast::{self, Expr, Name, Statement};

impl Evaluator {
    pub(super) fn statement(&mut self, statement: &Statement) -> Eval<()> {
        let result = self.run(statement);
        if result.is_err() {
            self.poison(statement);
        }
        result
    }

    fn run(&mut self, statement: &Statement) -> Eval<()> {
        if let Statement::Class { header: ast::Header { name, .. }, .. }
        | Statement::Multiclass { header: ast::Header { name, .. }, .. } = statement
            && !self.gathered.is_empty()
        {
            return self
                .error(name.span, "classes and multiclasses cannot be defined in a multiclass, `foreach` or `if`");
        }
        match statement {
            Statement::Class { header, members } => self.class(header, members),
            Statement::Multiclass { header, body } => self.multiclass(header, body.as_deref()),
            Statement::Def { keyword, name, parents, members } => self.def(*keyword, name.as_ref(), parents, members),
            Statement::Defm { name, parents } => self.defm(name.as_ref(), parents),
            Statement::Defvar(name, value) => self.defvar(*name, value),
            Statement::Defset { ty, name, body } => self.defset(ty, *name, body),
            Statement::Deftype(name, ty) => self.deftype(*name, ty),
            Statement::Let { bindings, body, has_braces } => self.let_in(bindings, body, *has_braces),
            Statement::Foreach { variable, ranges, has_braces, body } => {
                let list = self.loop_values(ranges, *has_braces)?;
                self.gather_loop(Some(*variable), list, ranges[0].first.span, body)
            }
            Statement::If { condition, then, otherwise } => self.if_then(condition, then, otherwise),
            Statement::Check(check) => self.check(check).and_then(|check| self.emit(Entry::Check(check))),
            Statement::Malformed { error, .. } => self.report(error.clone()),
        }
    }

    /// Runs `work` on every item even if some fail, so that each gets to report its own errors.
    pub(super) fn for_all<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut work: impl FnMut(&mut Self, T) -> Eval<()>,
    ) -> Eval<()> {
        let mut outcome = Ok(());
        for item in items {
            outcome = work(self, item).and(outcome);
            if self.errors.is_halted {
                return Err(super::errors::Failed);
            }
        }
        outcome
    }

    pub(super) fn block(&mut self, body: &[Statement]) -> Eval<()> {
        self.for_all(body, Self::statement)
    }

    pub(super) fn check(&mut self, ast::Check { condition, message }: &ast::Check) -> Eval<Check> {
        let span = condition.as_ref().unwrap_or(message).span;
        let condition = condition.as_ref().map(|condition| self.lower(condition, None)).transpose()?;
        let mut message = self.lower(message, None)?;
        if condition.is_none() && self.store.as_def(message).is_some() {
            message = self.apply(Op::Repr, Type::STRING, &[message], span, self.reading())?;
        }
        if condition.is_none() && self.record.is_none() {
            message = self.resolve(message, &mut Env::new(&[], Stage::Final(None)))?;
        }
        Ok(Check { condition, message, span })
    }

    fn let_in(&mut self, bindings: &[ast::Let], body: &[Statement], has_braces: bool) -> Eval<()> {
        let outer = self.lets.len();
        for binding in bindings {
            let assignment = self.assignment(binding, None);
            self.lets.push(assignment);
        }
        let result = if has_braces { self.scoped(None, |this| this.block(body)) } else { self.block(body) };
        self.lets.drain(outer..).try_for_each(|assignment| assignment.map(drop)).and(result)
    }

    fn deftype(&mut self, Name { text, span }: Name, written: &ast::Type) -> Eval<()> {
        let name = self.symbol(text);
        if self.type_aliases.contains_key(&name) || self.store.classes.contains_key(&name) {
            return self.error(span, format!("there is already a type called `{text}`"));
        }
        let ty = self.lower_type(written)?;
        if self.store.classes_of(ty).is_some() {
            return self.error(written.span, "`deftype` cannot give another name to a class");
        }
        self.check_type_depth(ty, span)?;
        self.type_aliases.insert(name, ty);
        Ok(())
    }

    fn defset(&mut self, written: &ast::Type, Name { text, span }: Name, body: &[Statement]) -> Eval<()> {
        if self.multiclass.is_some() {
            return self.error(span, "a `defset` cannot be inside a multiclass");
        }
        let ty = self.lower_type(written)?;
        let Some(element) = self.store.element_type(ty) else {
            return self.error(written.span, "the type of a `defset` must be a list");
        };
        let name = self.symbol(text);
        self.take_from_prelude(name, span);
        if self.global(name).is_some() {
            return self.error(span, format!("`{text}` is already defined"));
        }
        self.defsets.push(Defset { element, defs: Vec::new(), span: written.span });
        let result = self.block(body);
        let defs = self.defsets.pop().map(|defset| defset.defs).unwrap_or_default();
        result?;
        self.globals.insert(name, self.store.list(element, &defs));
        Ok(())
    }

    /// The list that a `foreach` runs over.
    fn loop_values(&mut self, ranges: &[ast::Range], has_braces: bool) -> Eval<ValueId> {
        let mut numbers = Vec::new();
        if has_braces {
            numbers = self.constant_ranges(ranges)?;
        } else {
            let first = self.lower(&ranges[0].first, None)?;
            if ranges[0].last.is_none() && self.store.element_type(self.store[first].ty).is_some() {
                return Ok(first);
            }
            if ranges[0].last.is_none() && self.store.as_int(first).is_none() {
                return self.mismatch(ranges[0].first.span, "a list or a range to loop over", first);
            }
            self.push_range(first, &ranges[0], &mut numbers)?;
        }
        let values: Values = numbers.into_iter().map(|number| self.store.int(number as i64)).collect();
        Ok(self.store.list(Type::INT, &values))
    }

    /// Each branch is a loop that runs once or not at all, which lets the condition wait for its variables.
    fn if_then(&mut self, written: &Expr, then: &[Statement], otherwise: &[Statement]) -> Eval<()> {
        let condition = self.lower(written, None)?;
        let (once, never) = (self.store.list(Type::BIT, &[ValueId::bit(true)]), self.store.list(Type::BIT, &[]));
        let branches = [([condition, once, never], then), ([condition, never, once], otherwise)];
        self.for_all(branches, |this, (operands, body)| {
            let list = this.apply(Op::If, this.store[once].ty, &operands, written.span, this.reading())?;
            this.gather_loop(None, list, written.span, body)
        })
    }

    fn gather_loop(&mut self, variable: Option<Name>, list: ValueId, span: Span, body: &[Statement]) -> Eval<()> {
        let name: Option<Symbol> = variable.map(|variable| self.symbol(variable.text));
        self.gathered.push(Vec::new());
        let read = self.scoped(None, |this| {
            if let (Some(name), Some(element)) = (name, this.store.element_type(this.store[list].ty)) {
                let variable = this.store.variable(name, element);
                this.scopes.last_mut().map(|scope| scope.variables.insert(name, variable));
            }
            this.scoped(None, |this| this.block(body))
        });
        let entries = self.gathered.pop().unwrap_or_default();
        let span = variable.map_or(span, |variable| variable.span.to(span));
        self.emit(Entry::Loop(Loop { variable: name, list, span, entries })).and(read)
    }
}
