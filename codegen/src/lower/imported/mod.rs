//! Lowering what only MLIR's base library has: C++ in the definitions, and C++ that they refer to. What cannot be
//! carried over becomes a gap.

mod attributes;
mod op;
mod parametric;
mod predicates;

use opdef_tablegen::Record;
pub use parametric::{dialect_name, subject};
pub use predicates::class_of;

use super::{Fields, Lowering};
use crate::import::{Definitions, Scope, TYPE, Translated, Translator, canonical};
use crate::model::{Code, EnumId, Gap, Model, ParametricId};
use crate::names;

/// A dialect's flags for C++ that checks something, the overlay's field that replaces it, and the words for it.
const DIALECT_HOOKS: [(&str, &str, &str); 3] = [
    ("hasOperationAttrVerify", "attributeRules", "the C++ verifier of its attributes on ops"),
    ("hasRegionArgAttrVerify", "argumentAttributeRules", "the C++ verifier of its attributes on arguments"),
    ("hasRegionResultAttrVerify", "resultAttributeRules", "the C++ verifier of its attributes on results"),
];

impl<'r> Definitions<'r> for Lowering<'r, '_> {
    fn model(&self) -> &Model {
        &self.model
    }

    fn parametric(&mut self, record: Record<'r>) -> ParametricId {
        Lowering::parametric(self, record)
    }

    fn enumeration(&mut self, record: Record<'r>) -> EnumId {
        Lowering::enumeration(self, record)
    }
}

impl<'r> Lowering<'r, '_> {
    /// The record that has a definition's rules and hooks: its overlay if it is imported, and else itself.
    pub(super) fn rust_side(&self, record: Record<'r>) -> Record<'r> {
        let blank = || self.records.def("BlankOverlay").filter(|_| self.is_imported);
        self.overlays.get(&record.id()).copied().or_else(blank).unwrap_or(record)
    }

    /// Notes which overlay each definition has.
    pub(super) fn find_overlays(&mut self) {
        for overlay in self.records.instances_of("Overlay") {
            let Some(target) = overlay.record("overlaid") else { continue };
            if let Some(first) = self.overlays.insert(target.id(), overlay) {
                let message = format!("`{}` has two overlays", target.display_name());
                let error = opdef_tablegen::Diagnostic::error(overlay.span(), message);
                self.errors.list.push(error.with_note(first.span(), "the first is here"));
            }
        }
    }

    /// Runs a job, and takes the gaps that it finds.
    pub(super) fn gaps_of<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> (T, Vec<Gap>) {
        let outer = std::mem::take(&mut self.gaps);
        let result = job(self);
        (result, std::mem::replace(&mut self.gaps, outer).into_iter().collect())
    }

    /// Notes some C++ that lies beyond the definitions.
    fn beyond(&mut self, what: impl Into<String>) {
        self.gaps.insert(Gap::Beyond(what.into()));
    }

    fn scope(&self) -> Scope<'r> {
        Scope { namespace: self.dialect.text("cppNamespace"), ..Scope::default() }
    }

    fn translate<T>(&mut self, scope: Scope<'_>, job: impl FnOnce(Translator<'_, 'r>) -> T) -> T {
        let bindings = self.bindings.clone();
        job(Translator::new(&bindings, self, scope))
    }

    /// A C++ expression that reads nothing. If it fails all the same, it gives `otherwise`, which no constraint on its
    /// value admits.
    fn constant(&mut self, scope: Scope<'_>, text: &str, class: &str, otherwise: &str) -> Translated<Code> {
        let rust = self.translate(scope, |translator| translator.value(text, class))?;
        Ok(self.code(&if rust.contains('?') { format!("(|| Some({rust}))().unwrap_or({otherwise})") } else { rust }))
    }

    /// The type that a constraint's `builderCall` builds.
    pub(super) fn built_type(&mut self, constraint: Record<'r>) -> Option<Code> {
        self.constant(self.scope(), constraint.given_text("builderCall")?, TYPE, "Type::NONE").ok()
    }

    /// A Rust name that no other type, attribute or enum has. Dialects that share files reuse names.
    pub(super) fn free_name(&mut self, name: &str, qualifier: &str) -> String {
        let plain = names::type_name(name);
        if !self.is_imported {
            return plain;
        }
        let qualified = names::type_name(names::unqualified(qualifier)) + &plain;
        let numbered = (2..).map(|number| format!("{qualified}{number}"));
        let mut names = [plain, qualified.clone()].into_iter().chain(numbered);
        names
            .find(|name| !super::uniqueness::GENERATED.contains(&name.as_str()) && self.taken.insert(name.clone()))
            .unwrap_or_default()
    }

    /// Lowers the dialect's types and attributes, and then all the types of each dialect whose types it uses.
    pub(super) fn imported_parametrics(&mut self) {
        let bindings = self.bindings.clone();
        loop {
            let count = self.model.parametrics.len();
            for (class, record) in bindings.defined() {
                let (dialect, subject) = (parametric::dialect_name(record), parametric::subject(record));
                let mut known = self.model.parametrics.iter().filter(|it| it.subject == crate::model::Subject::Type);
                // Another dialect may share the name of one that has bindings.
                let is_own = record.record("dialect") == Some(self.dialect)
                    || dialect == self.model.dialect.name && class.starts_with(canonical(self.scope().namespace));
                if is_own || known.any(|it| (it.dialect.as_str(), it.subject) == (dialect, subject)) {
                    self.parametric(record);
                }
            }
            if count == self.model.parametrics.len() {
                return;
            }
        }
    }

    pub(super) fn dialect_gaps(&mut self) -> Vec<Gap> {
        let (dialect, overlay) = (self.dialect, self.rust_side(self.dialect));
        let unfilled =
            DIALECT_HOOKS.iter().filter(|hook| dialect.flag(hook.0) && overlay.items(hook.1).next().is_none());
        unfilled.map(|hook| Gap::Beyond(hook.2.into())).collect()
    }
}
