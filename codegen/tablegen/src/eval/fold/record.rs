//! Operations that look at defs.

use std::cmp::Ordering;

use super::{Call, Folded};
use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::eval::resolve::Stage;
use crate::store::{Kind, Symbol, Type, ValueId, Values};
use crate::{Diagnostic, RecordId, Span};

impl Evaluator {
    /// `record.name`, of type `ty`. `completing` is the def whose fields are being resolved.
    pub(in crate::eval) fn field_of(
        &mut self,
        record: ValueId,
        name: Symbol,
        ty: Type,
        span: Span,
        completing: Option<RecordId>,
    ) -> Eval<ValueId> {
        if let Some(def) = self.store.as_def(record) {
            if Some(def) == completing {
                let field = &self.store.symbols[name];
                let error = Diagnostic::error(span, "a def cannot read a field through its own name");
                return self.report(error.with_help(format!("write `{field}` alone")));
            }
            if let Some(slot) = self.store[def].body.slot(name).filter(|slot| self.store[slot.value].is_concrete) {
                return Ok(slot.value);
            }
        }
        let value = self.store.node(Kind::Field(name, span), ty, &[record]);
        self.bounded(value, span)
    }

    /// `class<arguments>`, which becomes a def once no argument has a variable in it.
    pub(in crate::eval) fn instance(&mut self, class: RecordId, arguments: &[ValueId], span: Span) -> Eval<ValueId> {
        if arguments.iter().all(|&argument| self.store[argument].variables == 0) {
            return self.instantiate(class, arguments, span);
        }
        let ty = self.store.record_type(smallvec::smallvec![class]);
        let value = self.store.node(Kind::Instance(class, span), ty, arguments);
        self.bounded(value, span)
    }

    /// A def can find itself by name only at the last.
    fn def_named(&self, name: Symbol, stage: Stage) -> Option<ValueId> {
        let own = if let Stage::Final(def) = stage { def.filter(|&def| self.store[def].name == name) } else { None };
        self.store.defs.get(&name).copied().or(own).map(|def| self.store[def].value)
    }

    pub(super) fn fold_cast(&mut self, Call { ty, operands, span, stage, .. }: Call) -> Folded {
        let value = operands[0];
        match self.store[value].kind {
            Kind::Def(def) if ty == Type::STRING => {
                Some(Ok(self.store.node(Kind::String { text: self.store[def].name, is_code: false }, ty, &[])))
            }
            Kind::Int(_) | Kind::Bit(_) | Kind::Bits if ty == Type::STRING => {
                Some(Ok(self.store.string(&self.store.to_int(value)?.to_string())))
            }
            Kind::String { text, .. } if self.store.classes_of(ty).is_some() => match self.def_named(text, stage) {
                Some(def) if self.store.is_subtype(self.store[def].ty, ty) => Some(Ok(def)),
                Some(def) => {
                    Some(self.mismatch(span, &format!("a def of type `{}`", self.store.describe_type(ty)), def))
                }
                None if stage.is_final() => {
                    let name = &self.store.symbols[text].to_owned();
                    Some(self.unknown_def(name, |this| {
                        Diagnostic::error(span, format!("unknown def `{name}`"))
                            .with_suggestion(name, this.store.defs.keys().map(|&name| &this.store.symbols[name]))
                    }))
                }
                None => None,
            },
            _ => self.store.convert(value, ty).map(Ok),
        }
    }

    pub(super) fn fold_isa(&mut self, value: ValueId, ty: Type) -> Folded {
        let store = &self.store;
        let is_already = store.is_convertible(store[value].ty, ty);
        // An unknown record may yet turn out to be of a subclass.
        let may_become = store.classes_of(ty).is_some() && !store[value].is_concrete;
        (value != ValueId::UNSET && (is_already || !may_become)).then(|| self.flag(is_already))
    }

    pub(super) fn fold_exists(&mut self, Call { operands, stage, .. }: Call, ty: Type) -> Folded {
        let def = self.def_named(self.store.as_symbol(operands[0])?, stage);
        let exists = def.is_some_and(|def| self.store.is_subtype(self.store[def].ty, ty));
        (def.is_some() || stage.is_final()).then(|| self.flag(exists))
    }

    pub(super) fn fold_instances(&mut self, Call { ty, operands, span, stage, .. }: Call) -> Folded {
        let pattern = self.store.as_symbol(operands[0]).filter(|_| stage != Stage::InRecord)?;
        let element = self.store.element_type(ty)?;
        Some(self.instances_matching(element, pattern, span).map(|defs| self.store.list(element, &defs)))
    }

    fn instances_matching(&mut self, ty: Type, pattern: Symbol, span: Span) -> Eval<Values> {
        self.compile(pattern, span)?;
        self.charge(self.store.defs.len(), span)?;
        let store = &self.store;
        let mut defs: Vec<_> = store.defs.iter().map(|(&name, &def)| (name, store[def].value)).collect();
        defs.retain(|&(_, def)| store.is_subtype(store[def].ty, ty));
        defs.sort_by(|a, b| natural_order(&store.symbols[a.0], &store.symbols[b.0]));
        let mut matching = Values::new();
        for (name, def) in defs {
            if self.is_match(pattern, name, span)? {
                matching.push(def);
            }
        }
        Ok(matching)
    }
}

/// Orders by bytes, except that a longer run of digits is greater, so that `R9` comes before `R10`.
fn natural_order(a: &str, b: &str) -> Ordering {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while !a.is_empty() && !b.is_empty() {
        let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (order, length) = match (digits(a), digits(b)) {
            (0, _) | (_, 0) => (a[0].cmp(&b[0]), 1),
            (left, right) => (left.cmp(&right).then_with(|| a[..left].cmp(&b[..left])), left),
        };
        if order.is_ne() {
            return order;
        }
        (a, b) = (&a[length..], &b[length..]);
    }
    a.len().cmp(&b.len())
}
