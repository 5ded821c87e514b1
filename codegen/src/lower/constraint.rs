//! Constraints and predicates.

use opdef_tablegen::{Diagnostic, Record, Value};

use super::Lowering;
use super::fields::{Fields, kind_of};
use super::ownership::Owner;
use crate::model::{Code, Constraint, ConstraintId, Predicate, Subject};
use crate::names;

/// Pairs of a text and its replacement, outermost first.
type Substitutions<'r> = [(&'r str, &'r str)];

pub fn subject_of(record: Record<'_>) -> Option<Subject> {
    if record.is_a("TypeConstraint") {
        return Some(Subject::Type);
    }
    record.is_a("AttrConstraint").then_some(Subject::Attribute)
}

impl<'r> Lowering<'r, '_> {
    /// The constraint of a record that is a `TypeConstraint` or an `AttrConstraint`.
    pub(super) fn constraint(&mut self, record: Record<'r>) -> ConstraintId {
        if self.is_outlining {
            self.model.constraints.push(Constraint { home: Some(String::new()), ..Constraint::default() });
            return ConstraintId(self.model.constraints.len() - 1);
        }
        if let Some(&id) = self.constraints.get(&record.id()) {
            self.gaps.extend(self.model[id].about.gaps.iter().cloned());
            return id;
        }
        if let Some(plain) = same_as(record) {
            return self.constraint(plain);
        }
        let id = ConstraintId(self.model.constraints.len());
        self.constraints.insert(record.id(), id);
        let (about, is_named) = (self.about(record), !record.is_anonymous());
        let constraint = Constraint {
            subject: subject_of(record).unwrap_or_default(),
            home: if is_named && !self.is_imported { self.home_by_folder(record) } else { None },
            key: names::identifier(&if is_named { about.record.clone() } else { format!("{}_{}", id.0, about.record) }),
            is_public: is_named && self.ownership.of(record) == Owner::Own,
            about,
            predicate: Predicate::default(),
        };
        let is_elsewhere = constraint.home.is_some();
        self.model.constraints.push(constraint);
        if !is_elsewhere {
            let lower = |this: &mut Self| this.inside(record, |this| this.own_predicate(record));
            let is_definition = is_named && !self.places.is_in_base_library(record.span());
            let (predicate, gaps) =
                self.gaps_of(|this| if is_definition { this.defining(record, lower) } else { lower(this) });
            self.gaps.extend(gaps.iter().cloned());
            let constraint = &mut self.model.constraints[id.0];
            (constraint.predicate, constraint.about.gaps) = (predicate, gaps);
        }
        id
    }

    fn own_predicate(&mut self, constraint: Record<'r>) -> Predicate {
        let subject = subject_of(constraint);
        let derived = if constraint.is_a("EnumInfo") {
            Predicate::Enum(self.enumeration(constraint))
        } else if self.is_imported {
            return self.cpp_constraint(constraint, super::imported::class_of(subject.unwrap_or_default()));
        } else if constraint.is_a("Interface") {
            Predicate::Interface(self.interface(constraint))
        } else if constraint.is_a("AttrOrTypeDef") {
            Predicate::Parametric(self.parametric(constraint))
        } else {
            return self.predicate_of(constraint, subject);
        };
        if self.is_imported || constraint.record("predicate").is_none() {
            return derived;
        }
        Predicate::All(vec![derived, self.predicate_of(constraint, subject)])
    }

    /// The `predicate` field of a record. `subject` is what `$_self` is, if that is a type or an attribute.
    pub(super) fn predicate_of(&mut self, record: Record<'r>, subject: Option<Subject>) -> Predicate {
        self.operand(record, record.value("predicate"), subject, &[])
    }

    fn operand(
        &mut self,
        of: Record<'r>,
        value: Option<Value<'r>>,
        subject: Option<Subject>,
        substitutions: &Substitutions<'r>,
    ) -> Predicate {
        if let Some(record) = value.and_then(Value::as_record) {
            return self.inside(record, |this| this.predicate(record, subject, substitutions));
        }
        let help = "the predicate of a `TypeDef`, an `AttrDef` or an enum is derived: write `Is<TheDef>` for it";
        self.report(Diagnostic::error(self.site, format!("`{}` lacks a predicate", of.display_name())).with_help(help));
        Predicate::default()
    }

    fn predicate(
        &mut self,
        record: Record<'r>,
        subject: Option<Subject>,
        substitutions: &Substitutions<'r>,
    ) -> Predicate {
        let mut code = |field| self.substituted(record.text(field), substitutions);
        if record.is_a("RustPred") {
            let (condition, help) = (code("rustExpr"), code("rustHelp"));
            return Predicate::Test { condition, help: Some(help).filter(|help| !help.text.is_empty()) };
        }
        if record.is_a("Is") || record.is_a("Each") {
            let code = code("rustExpr");
            return self.delegation(record, code, subject);
        }
        if record.is_a("CPred") {
            let condition = code("predExpr");
            return self.lone_cpp(&condition.text, subject);
        }
        if !record.is_a("CombinedPred") {
            let help = "write the condition in Rust, as a `RustPred`";
            let message = format!("`{}` is not a predicate that can be checked", record.display_name());
            self.report(Diagnostic::error(self.site, message).with_help(help));
            return Predicate::default();
        }
        let mut inner = substitutions.to_vec();
        inner.extend(record.is_a("SubstLeaves").then(|| (record.text("pattern"), record.text("replacement"))));
        let children = record.items("children").map(|child| self.operand(record, Some(child), subject, &inner));
        let mut children: Vec<_> = children.collect();
        if record.is_a("Or") {
            return if children.len() == 1 { children.remove(0) } else { Predicate::Any(children) };
        }
        children.retain(|child| !child.is_trivial());
        let all = if children.len() == 1 { children.remove(0) } else { Predicate::All(children) };
        if record.is_a("Concat") {
            let text = format!("{} $_inner {}", record.text("prefix"), record.text("suffix"));
            let condition = self.substituted(&text, substitutions);
            if condition.text.matches("$_inner").count() > 1 {
                self.error(self.site, "`$_inner` is a reserved name".to_owned());
                return Predicate::default();
            }
            return Predicate::Around { condition, inner: all.into() };
        }
        if record.is_a("Neg") { Predicate::Not(all.into()) } else { all }
    }

    /// An `Is` or an `Each`.
    fn delegation(&mut self, record: Record<'r>, code: Code, subject: Option<Subject>) -> Predicate {
        let value = record.value("constraint").unwrap_or(Value::Unset);
        let is_about_self = record.is_a("Is") && code.text.trim() == "$_self";
        let fits = |other: &Record<'_>| subject_of(*other).is_some_and(|its| !is_about_self || Some(its) == subject);
        let Some(other) = value.as_record().filter(fits) else {
            let name = value.as_record().map(Record::display_name).unwrap_or_default();
            self.error(self.site, format!("`{name}` is {}, which cannot apply here", kind_of(value)));
            return Predicate::default();
        };
        let constraint = self.constraint(other);
        if is_about_self {
            Predicate::Is(constraint)
        } else if record.is_a("Is") {
            Predicate::Each { noun: "part".into(), parts: code.with_text(format!("[{}]", code.text)), constraint }
        } else {
            Predicate::Each { noun: record.text("partName").into(), parts: code, constraint }
        }
    }

    fn substituted(&mut self, text: &str, substitutions: &Substitutions<'r>) -> Code {
        const LONGEST: usize = 1 << 20;
        let replaced = substitutions.iter().try_rfold(text.to_owned(), |text, (from, to)| {
            (text.len() + text.matches(from).count() * to.len() <= LONGEST).then(|| text.replace(from, to))
        });
        if replaced.is_none() {
            self.error(self.site, "substitutions make this condition longer than 1 MiB".to_owned());
        }
        self.code(replaced.as_deref().unwrap_or("true"))
    }

    /// A Rust expression for the one type that a constraint stands for.
    pub(super) fn fixed_type(&mut self, constraint: Record<'r>) -> Option<Code> {
        if self.is_imported {
            return self.built_type(constraint);
        }
        if constraint.is_a("TypeDef") && constraint.given_text("builderCall").is_none() {
            let has_parameters = constraint.value("parameters")?.as_dag()?.args().len() > 0;
            let id = (!has_parameters).then(|| self.parametric(constraint).0)?;
            return Some(self.code(&format!("Type::new(TypeKind::Dialect {{ def: $_def({id}), parameters: &[] }})")));
        }
        self.inside(constraint, |this| this.given_code(constraint, "builderCall"))
    }
}

/// The constraint that a wrapper such as `OptionalAttr` adds nothing to.
fn same_as(wrapper: Record<'_>) -> Option<Record<'_>> {
    let base = wrapper.record("baseAttr").or(wrapper.record("baseType"));
    let base =
        base.or_else(|| wrapper.records("allowedTypes").next().filter(|_| wrapper.items("allowedTypes").count() == 1))?;
    let predicate = wrapper.record("predicate")?;
    let only_delegates = wrapper.is_a("AnyTypeOf")
        || predicate.is_a("Is") && predicate.record("constraint") == Some(base)
        || Some(predicate) == base.record("predicate");
    (wrapper.is_anonymous() && only_delegates && wrapper.text("summary") == base.text("summary")).then_some(base)
}
