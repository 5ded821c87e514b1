//! ODS's predicates, which are pieces of C++.

use opdef_tablegen::{Diagnostic, Record};

use crate::import::{ATTRIBUTE, Scope, TYPE};
use crate::lower::{Fields, Lowering};
use crate::model::{Gap, Predicate, Subject};

/// Past this, a predicate's text cannot be translated, so it need not be finished.
const LONGEST_TEXT: usize = 1 << 17;

/// Pairs of a text and its replacement, outermost first.
type Substitutions<'r> = [(&'r str, &'r str)];

pub fn class_of(subject: Subject) -> &'static str {
    if subject == Subject::Type { TYPE } else { ATTRIBUTE }
}

fn substituted(text: &str, substitutions: &Substitutions<'_>) -> String {
    let replace = |text: String, &(from, to): &(&str, &str)| {
        if text.len() > LONGEST_TEXT { text } else { text.replace(from, to) }
    };
    substitutions.iter().rfold(text.to_owned(), replace)
}

fn with_own<'r>(substitutions: &Substitutions<'r>, predicate: Record<'r>) -> Vec<(&'r str, &'r str)> {
    let own = predicate.is_a("SubstLeaves").then(|| (predicate.text("pattern"), predicate.text("replacement")));
    substitutions.iter().copied().chain(own).collect()
}

impl<'r> Lowering<'r, '_> {
    /// The predicate of a constraint on a value of a C++ class.
    pub(in crate::lower) fn cpp_constraint(&mut self, constraint: Record<'r>, class: &str) -> Predicate {
        self.cpp_predicate(constraint, Scope { subject: Some(class), ..self.scope() })
    }

    /// The `predicate` field of a record.
    pub(super) fn cpp_predicate(&mut self, record: Record<'r>, scope: Scope<'_>) -> Predicate {
        record.record("predicate").map_or_else(Predicate::default, |predicate| self.cpp_tree(predicate, scope, &[]))
    }

    /// Keeps the outer `And`s and `Or`s, so that syntax that cannot be read costs only its own leaf.
    fn cpp_tree(&mut self, record: Record<'r>, scope: Scope<'_>, substitutions: &Substitutions<'r>) -> Predicate {
        if !["And", "Or", "SubstLeaves"].iter().any(|class| record.is_a(class)) {
            let mut text = String::new();
            self.expand(record, substitutions, &mut text);
            return self.cpp_leaf(&text, scope);
        }
        let inner = with_own(substitutions, record);
        let children =
            record.records("children").map(|child| self.inside(child, |this| this.cpp_tree(child, scope, &inner)));
        let mut children: Vec<_> = children.collect();
        match &children[..] {
            [_] => children.remove(0),
            _ if record.is_a("Or") && children.iter().any(Predicate::is_trivial) => Predicate::default(),
            _ if record.is_a("Or") => Predicate::Any(children),
            _ => Predicate::All(children.into_iter().filter(|child| !child.is_trivial()).collect()),
        }
    }

    /// Writes a predicate as C++. The halves of a `Concat` mean nothing until they are joined.
    fn expand(&mut self, record: Record<'r>, substitutions: &Substitutions<'r>, text: &mut String) {
        let piece = |field| substituted(record.text(field), substitutions);
        if text.len() > LONGEST_TEXT || !record.is_a("CombinedPred") {
            return text.push_str(&piece("predExpr"));
        }
        let (before, joint, after) = match (record.is_a("Or"), record.items("children").count()) {
            _ if record.is_a("Concat") => (piece("prefix"), "", piece("suffix")),
            _ if record.is_a("Neg") => ("!(".into(), "", ")".into()),
            (is_or, 0) => ((!is_or).to_string(), "", String::new()),
            (_, 1) => (String::new(), "", String::new()),
            (is_or, _) => ("(".into(), if is_or { " || " } else { " && " }, ")".into()),
        };
        let inner = with_own(substitutions, record);
        text.push_str(&before);
        for (index, child) in record.records("children").enumerate() {
            text.push_str(if index == 0 { "" } else { joint });
            self.inside(child, |this| this.expand(child, &inner, text));
        }
        text.push_str(&after);
    }

    fn cpp_leaf(&mut self, text: &str, scope: Scope<'_>) -> Predicate {
        let (condition, omissions) = self.translate(scope, |translator| translator.predicate(text));
        self.gaps.extend(omissions.into_iter().map(Gap::Untranslated));
        if condition == "true" {
            Predicate::default()
        } else {
            Predicate::Test { condition: self.code(&condition), help: None }
        }
    }

    /// A `CPred` among Rust predicates, where nothing may be left out.
    pub(in crate::lower) fn lone_cpp(&mut self, text: &str, subject: Option<Subject>) -> Predicate {
        let scope = Scope { subject: subject.map(class_of), ..self.scope() };
        let (predicate, gaps) = self.gaps_of(|this| this.cpp_leaf(text, scope));
        if let Some(Gap::Untranslated(what)) = gaps.first() {
            let help = r#"write the condition in Rust, as a `RustPred`; `include "import/bindings.td"` gives MLIR's C++ names"#;
            self.report(
                Diagnostic::error(self.site, format!("cannot translate {what} in this `CPred`")).with_help(help),
            );
        }
        predicate
    }
}
