//! Fills in the body of a class or def: inheritance, fields and `let`.

use std::mem::take;
use std::sync::Arc;

use super::errors::{Eval, Frame};
use super::resolve::{Env, Stage};
use super::{Evaluator, OpenRecord};
use crate::store::{Body, Field, Kind, Parent, Slot, Symbol, Type, ValueId, Values};
use crate::syntax::ast::{self, ClassRef, Declaration, Member};
use crate::{Diagnostic, RecordId, Span};

/// A `let`, or the initializer of a field.
#[derive(Clone)]
pub struct Assignment {
    field: Symbol,
    field_span: Span,
    /// Where each bit of the value goes. Empty for the whole field.
    bits: Vec<usize>,
    slot: Slot,
}

impl Evaluator {
    /// Reads the body of the open record, and returns the arguments of its first parent.
    pub(super) fn record_body(&mut self, parents: &[ClassRef], members: &[Member]) -> Eval<Values> {
        let OpenRecord { id, name } = self.record.expect("a body is read inside its record");
        let mut first_arguments = None;
        for parent in parents {
            let class = self.class_named(parent.name)?;
            if self.store.class_is_a(class, id) {
                return self.error(parent.span, format!("`{}` cannot inherit from itself", self.store.name_of(id)));
            }
            let arguments = self.arguments(class, parent)?;
            self.edit(id, |this, body| this.inherit(body, name, class, &arguments, parent.span))?;
            if id != RecordId::SCRATCH {
                let ancestors: Vec<_> = self.store.ancestors(id).collect();
                self.charge(ancestors.len(), parent.span)?;
                self.store.template_mut(id).ancestors = ancestors;
            }
            first_arguments.get_or_insert(arguments);
        }
        let span = parents.first().map_or(Span::default(), |parent| parent.span);
        let lets = self.edit(id, |this, body| this.apply_lets(body, span));
        self.for_all(members, |this, member| this.member(id, member)).and(lets)?;
        Ok(first_arguments.unwrap_or_default())
    }

    fn edit(&mut self, id: RecordId, work: impl FnOnce(&mut Self, &mut Body) -> Eval<()>) -> Eval<()> {
        let mut body = take(&mut self.store[id].body);
        let result = work(self, &mut body);
        self.store[id].body = body;
        result
    }

    fn member(&mut self, id: RecordId, member: &Member) -> Eval<()> {
        match member {
            Member::Field(declaration) => self.declare(id, declaration),
            Member::Let(written) => {
                let name = self.symbol(written.name.text);
                let Some(field) = self.store[id].body.layout.get(&name).copied() else {
                    let fields = Arc::clone(&self.store[id].body.layout);
                    let error = |this: &Self| this.no_such_field(fields.keys().copied(), name, written.name.span);
                    return self.unknown(written.name.text, error);
                };
                let assignment = self.assignment(written, Some(field.ty))?;
                self.edit(id, |this, body| this.assign(body, &assignment, None))
            }
            Member::Defvar(name, value) => self.defvar(*name, value),
            Member::Check(check) => self.check(check).map(|check| self.store[id].body.checks.push(check)),
        }
    }

    fn no_such_field(&self, fields: impl Iterator<Item = Symbol>, name: Symbol, span: Span) -> Diagnostic {
        let symbols = &self.store.symbols;
        let error = Diagnostic::error(span, format!("unknown field `{}`", &symbols[name]));
        self.with_hint(error, &symbols[name], fields.map(|field| &symbols[field]))
    }

    fn declare(&mut self, id: RecordId, declaration: &Declaration) -> Eval<()> {
        let ast::Name { text, span } = declaration.name;
        let name = self.declared_name(declaration.name)?;
        let ty = self.lower_type(&declaration.ty).inspect_err(|_| self.poison.add(text))?;
        if self.is_variable_here(name) {
            return self.error(span, format!("there is already a variable called `{text}`"));
        }
        let field = Field { ty, may_stay_unresolved: declaration.has_field_keyword };
        let value = self.field_value(name, ty, ValueId::UNSET, span)?;
        self.edit(id, |this, body| this.merge_field(body, name, field, Slot { value, span }, span))?;
        let Some(written) = &declaration.value else { return Ok(()) };
        let slot = Slot { value: self.lower(written, Some(ty))?, span: written.span };
        let assignment = Assignment { field: name, field_span: span, bits: Vec::new(), slot };
        self.edit(id, |this, body| this.assign(body, &assignment, None))
    }

    /// Adds a field. One that is there already keeps its type, and takes the new value.
    fn merge_field(&mut self, body: &mut Body, name: Symbol, field: Field, slot: Slot, span: Span) -> Eval<()> {
        match body.layout.get_full(&name) {
            Some((index, _, earlier)) => {
                body.slots[index] = Slot { value: self.field_value(name, earlier.ty, slot.value, span)?, ..slot };
            }
            None => {
                if Arc::strong_count(&body.layout) > 1 {
                    self.store.steps += 4 * body.slots.len();
                }
                Arc::make_mut(&mut body.layout).insert(name, field);
                body.slots.push(slot);
            }
        }
        Ok(())
    }

    /// `value` in the form that a field of type `ty` holds it.
    pub(super) fn field_value(&mut self, name: Symbol, ty: Type, value: ValueId, span: Span) -> Eval<ValueId> {
        match self.store.coerce_for_field(value, ty) {
            Some(value) => Ok(value),
            None => {
                let (name, ty) = (&self.store.symbols[name], self.store.describe_type(ty));
                self.error(span, format!("`{name}` has type `{ty}`, but is given {}", self.typed(value)))
            }
        }
    }

    /// `field_type` is unknown for a `let ... in`, which may reach different fields of the same name.
    pub(super) fn assignment(&mut self, written: &ast::Let, field_type: Option<Type>) -> Eval<Assignment> {
        let mut bits = self.constant_ranges(&written.bits)?;
        bits.reverse();
        let expected = match field_type {
            Some(ty) if !bits.is_empty() && self.store.width(ty).is_some() => Some(self.store.bits_type(bits.len())),
            whole => whole,
        };
        let slot = Slot { value: self.lower(&written.value, expected)?, span: written.value.span };
        Ok(Assignment { field: self.symbol(written.name.text), field_span: written.name.span, bits, slot })
    }

    /// Applies every enclosing `let ... in` to the record at `span`.
    pub(super) fn apply_lets(&mut self, body: &mut Body, span: Span) -> Eval<()> {
        let lets = take(&mut self.lets);
        let result =
            self.for_all(&lets, |this, it| this.assign(body, it.as_ref().map_err(|&failed| failed)?, Some(span)));
        self.lets = lets;
        result.and_then(|()| self.charge(self.lets.len(), span))
    }

    fn assign(&mut self, body: &mut Body, assignment: &Assignment, record: Option<Span>) -> Eval<()> {
        let &Assignment { field: name, field_span, ref bits, slot: Slot { mut value, span } } = assignment;
        let Some((index, _, &Field { ty, .. })) = body.layout.get_full(&name) else {
            let error = self.no_such_field(body.layout.keys().copied(), name, field_span);
            let record = record.filter(|&record| record != Span::default());
            return self
                .report(record.into_iter().fold(error, |it, record| it.with_note(record, "this record lacks it")));
        };
        if !bits.is_empty() {
            value = self.overwrite_bits(body.slots[index].value, assignment)?;
        } else if self.store[value].kind == Kind::Variable(name) {
            let error = Diagnostic::error(span, format!("`{}` is set to itself", &self.store.symbols[name]));
            return self.report(error.with_help("a field hides any parameter or variable of the same name"));
        }
        body.slots[index] = Slot { value: self.field_value(name, ty, value, span)?, span };
        Ok(())
    }

    fn overwrite_bits(&mut self, old: ValueId, assignment: &Assignment) -> Eval<ValueId> {
        let &Assignment { field, field_span, ref bits, slot } = assignment;
        if self.store[old].kind != Kind::Bits {
            return self.error(field_span, format!("`{}` is not of a `bits` type", &self.store.symbols[field]));
        }
        let ty = self.store.bits_type(bits.len());
        let Some(new) = self.store.coerce(slot.value, ty) else {
            return self.mismatch(slot.span, &format!("a value of type `bits<{}>`", bits.len()), slot.value);
        };
        let mut merged = Values::from_slice(self.store.children(old));
        let mut is_set = vec![false; merged.len()];
        for (source, &target) in bits.iter().enumerate() {
            match is_set.get_mut(target).map(|is_set| std::mem::replace(is_set, true)) {
                Some(false) => merged[target] = self.store.bit_of(new, source),
                Some(true) => return self.error(field_span, format!("bit {target} is set twice")),
                None => return self.error(field_span, format!("there is no bit {target} in `bits<{}>`", merged.len())),
            }
        }
        Ok(self.store.bits(&merged))
    }

    /// Adds `class` to a record called `name`.
    pub(super) fn inherit(
        &mut self,
        body: &mut Body,
        name: ValueId,
        class: RecordId,
        arguments: &[ValueId],
        span: Span,
    ) -> Eval<()> {
        if self.store.derives_from(body, class) {
            return self.error(span, format!("`{}` is already a superclass", self.store.name_of(class)));
        }
        let mut bindings = self.bind(class, arguments);
        bindings.push((self.store.template(class).name_variable, name));
        self.copy_class(body, class, span)?;
        self.within(Frame::Class(class, span), |this| this.substitute(body, &mut Env::new(&bindings, Stage::InRecord)))
    }

    /// Adds the contents of `class` as they stand, in terms of its parameters.
    pub(super) fn copy_class(&mut self, body: &mut Body, class: RecordId, span: Span) -> Eval<()> {
        let source = &self.store[class].body;
        let steps = 2 * source.slots.len() + 3 * source.checks.len() + self.store.template(class).ancestors.len();
        body.checks.extend_from_slice(&source.checks);
        body.parents.push(Parent { class, span });
        if body.slots.is_empty() {
            (body.layout, body.slots) = (Arc::clone(&source.layout), source.slots.clone());
        } else {
            for (name, field, slot) in source.fields().collect::<Vec<_>>() {
                self.merge_field(body, name, field, slot, span)?;
            }
        }
        self.charge(steps, span)
    }
}
