//! Completes defs: resolves references to fields, checks the result, and makes it known.

use std::mem::take;

use super::Evaluator;
use super::errors::{Eval, Frame};
use super::expand::Draft;
use super::resolve::{Env, Stage};
use crate::store::{Body, Check, Kind, Op, RecordData, Slot, Symbol, Type, ValueId, Values};
use crate::{Diagnostic, RecordId, Span, limits};

impl Evaluator {
    pub(super) fn finish_draft(&mut self, Draft { name, span, anonymous, body, trail }: Draft) -> Eval<()> {
        // The trail already has the expansions that are under way.
        let frames = take(&mut self.frames);
        let result = self.add_record(span, body).and_then(|id| {
            self.store[id].anonymous = anonymous.map(|(_, arguments)| arguments);
            let result = self.with_trail(&trail, Frame::Def { name, span, id }, |this| {
                let name = match anonymous {
                    Some((name, _)) => this.free_name(name),
                    None => this.final_name(name, id)?,
                };
                this.resolve_fields(id, name)?;
                this.check_resolved(id)?;
                this.run_checks(id)?;
                this.add_to_defsets(id)?;
                this.store.defs.insert(name, id);
                Ok(())
            });
            self.store[id].trail = trail;
            result
        });
        self.frames = frames;
        result
    }

    /// The anonymous def that `class<arguments>` stands for. Equal arguments give the same def.
    pub(super) fn instantiate(&mut self, class: RecordId, arguments: &[ValueId], span: Span) -> Eval<ValueId> {
        let value = self.shared_instance(class, arguments, span)?;
        if let Some(def) = self.store.as_def(value) {
            let spans = self.store.instance_spans.entry(def).or_default();
            if spans.last() != Some(&span) {
                spans.push(span);
            }
        }
        Ok(value)
    }

    fn shared_instance(&mut self, class: RecordId, arguments: &[ValueId], span: Span) -> Eval<ValueId> {
        let key = self.store.node(Kind::Instance(class, Span::default()), Type::NONE, arguments);
        if let Some(&known) = self.instances.get(&key) {
            return known;
        }
        if self.instantiation_depth >= limits::INSTANTIATION_DEPTH {
            let (class, limit) = (self.store.name_of(class), limits::INSTANTIATION_DEPTH);
            return self.halt(span, format!("instantiating `{class}` goes more than {limit} levels deep"));
        }
        self.instantiation_depth += 1;
        let result = self.within(Frame::Class(class, span), |this| this.new_instance(class, arguments, span));
        self.instantiation_depth -= 1;
        self.instances.insert(key, result);
        result
    }

    fn new_instance(&mut self, class: RecordId, arguments: &[ValueId], span: Span) -> Eval<ValueId> {
        let name = self.anonymous_name();
        let name = self.free_name(name);
        let bindings = self.bind(class, arguments);
        let env = &mut Env::new(&bindings, Stage::InRecord);
        let mut body = Body::default();
        self.copy_class(&mut body, class, span)?;
        self.substitute(&mut body, env)?;

        let given = arguments.iter().enumerate().map(|(position, &it)| self.placed(position, it).0 + 1).max();
        let in_order: Values = env.values().take(given.unwrap_or(0)).collect();
        let id = self.add_record(span, body)?;
        self.store[id].anonymous = Some(self.store.list(Type::NONE, &in_order));
        self.resolve_fields(id, name)?;
        self.store.defs.insert(name, id);
        self.run_checks(id)?;
        Ok(self.store[id].value)
    }

    fn add_record(&mut self, span: Span, body: Body) -> Eval<RecordId> {
        if self.store.records.len() > limits::RECORDS {
            return self.halt(span, format!("there are more than {} records", limits::RECORDS));
        }
        self.charge(20, span)?;
        Ok(self.store.add_record(RecordData::new(Symbol::NAME, span, body)))
    }

    fn free_name(&mut self, mut name: Symbol) -> Symbol {
        while self.store.defs.contains_key(&name) {
            name = self.anonymous_name();
        }
        name
    }

    fn final_name(&mut self, name: ValueId, id: RecordId) -> Eval<Symbol> {
        let span = self.store[id].span;
        let name = self.resolve(name, &mut Env::new(&[], Stage::Final(None)))?;
        let Some(name) = self.store.as_symbol(name) else {
            return self.error(span, format!("the name cannot be worked out: {}", self.why_unresolved(name).0));
        };
        self.take_from_prelude(name, span);
        match self.store.defs.get(&name) {
            Some(&earlier) => self.redefined(&format!("def `{}`", &self.store.symbols[name]), span, earlier),
            None => Ok(name),
        }
    }

    fn resolve_fields(&mut self, id: RecordId, name: Symbol) -> Eval<()> {
        self.store[id].name = name;
        let ty = self.store.def_type(id);
        self.store[id].value = self.store.node(Kind::Def(id), ty, &[]);
        let env = &mut Env::new(&[], Stage::Final(Some(id)));
        // The body stays in the store, where `resolve` looks up the other fields.
        for index in 0..self.store[id].body.slots.len() {
            let slot = self.store[id].body.slots[index];
            if !self.store[slot.value].is_concrete {
                let (&name, field) = self.store[id].body.layout.get_index(index).expect("each slot has a field");
                self.store[id].body.slots[index].value = self.resolve_slot(name, field.ty, slot, env)?;
            }
            self.total_weight += u64::from(self.store[self.store[id].body.slots[index].value].weight);
        }
        if self.total_weight > limits::TOTAL_WEIGHT {
            let message = format!("the defs add up to more than {} GiB", limits::TOTAL_WEIGHT >> 30);
            return self.halt(self.store[id].span, message);
        }
        for index in 0..self.store[id].body.checks.len() {
            self.store[id].body.checks[index] = self.resolve_check(self.store[id].body.checks[index], env)?;
        }
        Ok(())
    }

    fn check_resolved(&mut self, id: RecordId) -> Eval<()> {
        let store = &self.store;
        let body = &store[id].body;
        // A bit may stay as a reference to a bit of another field, which is how encodings are written.
        let is_fine_bit = |&bit: &ValueId| match store[bit].kind {
            Kind::BitOf(_) => {
                matches!(store[store.children(bit)[0]].kind, Kind::Variable(name) if body.layout.contains_key(&name))
            }
            Kind::Variable(_) => true,
            _ => store[bit].is_concrete,
        };
        let culprit = |Slot { value, .. }| match store[value].kind {
            _ if store[value].is_concrete => None,
            Kind::Bits => store.children(value).iter().find(|bit| !is_fine_bit(bit)).copied(),
            _ => Some(value),
        };
        let fields = || body.fields().filter(|(_, field, _)| !field.may_stay_unresolved);
        let Some((name, span, value)) = fields().find_map(|(name, _, slot)| Some((name, slot.span, culprit(slot)?)))
        else {
            return Ok(());
        };
        let (reason, place) = self.why_unresolved(value);
        let error = Diagnostic::error(span, format!("`{}` cannot be worked out: {reason}", &store.symbols[name]));
        self.report(match place.filter(|&place| place != Span::default() && !span.contains(place)) {
            Some(place) => error.with_note(place, "this is the part that is stuck"),
            None => error,
        })
    }

    /// Finds the innermost part of `value` that is stuck, and says why and where.
    fn why_unresolved(&self, mut value: ValueId) -> (String, Option<Span>) {
        let store = &self.store;
        loop {
            let parts = match (store[value].kind, store.children(value)) {
                (Kind::Op(Op::If, _), parts) => &parts[..1],
                (Kind::Op(Op::Foreach | Op::Filter | Op::Foldl, _), parts) => &parts[1..2],
                (_, parts) => parts,
            };
            match parts.iter().find(|&&part| !store[part].is_concrete) {
                Some(&part) => value = part,
                None => break,
            }
        }
        let text = store.describe(value);
        match store[value].kind {
            Kind::Variable(_) if text == "NAME" => ("`NAME` has no value in an anonymous instance".into(), None),
            Kind::Variable(_) => (format!("`{text}` has no value, or depends on itself"), None),
            Kind::Op(Op::Cast, span) => {
                let (operand, ty) = (store.describe(store.children(value)[0]), store.describe_type(store[value].ty));
                (format!("`{operand}` does not convert to `{ty}`"), Some(span))
            }
            Kind::Op(Op::Element | Op::Slice, span) if let Some(items) = store.as_list(store.children(value)[0]) => {
                (format!("`{text}` is out of range for a list of length {}", items.len()), Some(span))
            }
            Kind::Op(_, span) | Kind::Field(_, span) => (format!("`{text}` has no value"), Some(span)),
            _ => (format!("`{text}` is not a value of the right kind"), None),
        }
    }

    fn run_checks(&mut self, id: RecordId) -> Eval<()> {
        let checks = take(&mut self.store[id].body.checks);
        self.for_all(checks, Self::run_check)
    }

    pub(super) fn run_check(&mut self, Check { condition, message, span }: Check) -> Eval<()> {
        let text = self.store.as_str(message);
        match condition.map(|condition| (condition, self.store.to_int(condition))) {
            Some((_, Some(0))) => {
                let text = text.map_or_else(|| self.store.describe(message), String::from);
                self.error(span, format!("assertion failed: {text}"))
            }
            Some((_, Some(_))) => Ok(()),
            Some((condition, None)) => self.mismatch(span, "a condition that is a known number", condition),
            None => match text {
                Some(text) => {
                    let note = Diagnostic::note(span, text);
                    // Printing a note costs far more than making it.
                    self.charge(1_000 + note.message.len(), span)?;
                    self.errors.diagnostics.push(note);
                    Ok(())
                }
                None => self.mismatch(span, "a known string to dump", message),
            },
        }
    }

    fn add_to_defsets(&mut self, id: RecordId) -> Eval<()> {
        let def = self.store[id].value;
        if let Some(defset) = self.defsets.iter().find(|it| !self.store.is_subtype(self.store[def].ty, it.element)) {
            let (name, element) = (self.store.describe(def), self.store.describe_type(defset.element));
            let error = Diagnostic::error(self.store[id].span, format!("`{name}` is not of type `{element}`"));
            return self.report(error.with_note(defset.span, "but this `defset` gathers it"));
        }
        self.defsets.iter_mut().for_each(|defset| defset.defs.push(def));
        self.charge(self.defsets.len(), self.store[id].span)
    }
}
