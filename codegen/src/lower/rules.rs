//! Rules, and the defs that their code mentions.

use opdef_tablegen::{Diagnostic, Record};

use super::Lowering;
use super::constraint::subject_of;
use super::fields::Fields;
use crate::model::{Code, Global, Rule, Step};

impl<'r> Lowering<'r, '_> {
    /// A field that is a list of rules.
    pub(super) fn steps(&mut self, record: Record<'r>, field: &str) -> Vec<Step> {
        record.records(field).filter_map(|step| self.inside(step, |this| this.step(step))).collect()
    }

    fn step(&mut self, record: Record<'r>) -> Option<Step> {
        let mut code = |field| self.code(record.text(field));
        Some(if record.is_a("Rule") {
            Step::Rule(self.rule(record))
        } else if record.is_a("When") {
            let guard = code("ruleGuard");
            Step::When { guard, then: self.steps(record, "thenRules"), otherwise: self.steps(record, "elseRules") }
        } else if record.is_a("ForEach") {
            let (pattern, items) = (code("bindingPattern"), code("bindingValue"));
            Step::ForEach { pattern, items, steps: self.steps(record, "thenRules") }
        } else if record.is_a("Let") {
            Step::Let { pattern: code("bindingPattern"), value: code("bindingValue") }
        } else {
            self.error(
                self.site,
                format!("`{}` is not a `Rule`, a `When`, a `ForEach` or a `Let`", record.display_name()),
            );
            return None;
        })
    }

    fn rule(&mut self, record: Record<'r>) -> Rule {
        let notes =
            record.records("ruleNotes").map(|note| (self.code(note.text("message")), self.given_code(note, "at")));
        Rule {
            notes: notes.collect(),
            condition: self.code(record.text("ruleCondition")),
            message: self.code(record.text("ruleMessage")),
            at: self.given_code(record, "ruleAt"),
            help: self.given_code(record, "ruleHelp"),
            stops: record.flag("ruleStops"),
            names_op: record.flag("namesOp"),
            is_warning: record.flag("isWarning"),
        }
    }

    /// Lowers the def of this name, if there is one that code can use.
    pub(super) fn global(&mut self, name: &str) {
        let Some(def) = self.records.def(name).filter(|_| !self.model.globals.contains_key(name)) else { return };
        let global = if subject_of(def).is_some() {
            Global::Constraint(self.constraint(def))
        } else if def.is_a("Stage") {
            let index = self.dialect.records("stages").position(|stage| stage == def);
            if index.is_none() {
                let error = Diagnostic::error(self.site, format!("`{name}` is not one of the dialect's `stages`"));
                self.report(error.with_note(self.dialect.span(), "the dialect is here"));
            }
            Global::Stage(index.unwrap_or_default())
        } else if def.is_a("RustConstant") {
            // A stand-in, so that a constant that mentions itself is left for rustc to judge.
            self.model.globals.insert(name.into(), Global::Constant { ty: Code::default(), value: Code::default() });
            let lower = |this: &mut Self| (this.code(def.text("constantType")), this.code(def.text("constantValue")));
            let (ty, value) = self.inside(def, lower);
            Global::Constant { ty, value }
        } else if def.is_a("Trait") {
            Global::Trait
        } else {
            return;
        };
        self.model.globals.insert(name.into(), global);
    }
}
