//! Declared checks, and what they find.

use std::fmt;

use crate::{Op, OpId, Severity};

/// One declared check.
#[derive(Debug)]
pub struct RuleDef {
    /// The condition, as written.
    pub condition: &'static str,
    /// The message, as written, before values are put in.
    pub message: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// An error or a warning.
    pub severity: Severity,
    /// Whether the message follows `'dialect.name' op `.
    pub names_op: bool,
}

/// A list of rules, compiled into one function `F`.
pub struct Rules<F> {
    /// Runs the rules in order.
    pub check: Option<F>,
    /// Every rule that `check` can report.
    pub defs: &'static [&'static RuleDef],
}

impl<F> Rules<F> {
    /// No rules.
    pub const NONE: Self = Self { check: None, defs: &[] };
}

/// Runs rules on an op whose counts and constraints have passed.
pub type OpCheck = fn(Op<'_>, &mut Findings);

/// A check that failed.
#[derive(Debug)]
pub struct Finding {
    /// The rule, unless the check is a hook or built in.
    pub rule: Option<&'static RuleDef>,
    /// An error or a warning.
    pub severity: Severity,
    /// Whether the message follows `'dialect.name' op `.
    pub names_op: bool,
    /// What is wrong.
    pub message: String,
    /// The op to blame, if not the one being checked.
    pub at: Option<OpId>,
    /// Advice, in place of the rule's condition.
    pub help: Option<String>,
    /// Notes, each perhaps at an op of its own.
    pub notes: Vec<(Option<OpId>, String)>,
}

impl Finding {
    /// Blames another op, if one is given.
    pub fn at<'a>(&mut self, op: impl Into<Option<Op<'a>>>) -> &mut Self {
        self.at = op.into().map(Op::id);
        self
    }

    /// Gives advice.
    pub fn help(&mut self, help: impl fmt::Display) -> &mut Self {
        self.help = Some(help.to_string());
        self
    }

    /// Adds a note, at `op` or else where the finding is.
    pub fn note<'a>(&mut self, op: impl Into<Option<Op<'a>>>, message: impl fmt::Display) -> &mut Self {
        self.notes.push((op.into().map(Op::id), message.to_string()));
        self
    }
}

/// Where rules and hooks report.
#[derive(Debug, Default)]
pub struct Findings {
    pub(crate) list: Vec<Finding>,
    /// The pipeline stage that the IR is at; `None` is the last.
    pub(crate) stage: Option<String>,
}

impl Findings {
    /// Reports that a rule failed.
    #[cold]
    pub fn broke(&mut self, rule: &'static RuleDef, message: fmt::Arguments<'_>) -> &mut Finding {
        let finding = self.error(message);
        (finding.rule, finding.severity, finding.names_op) = (Some(rule), rule.severity, rule.names_op);
        finding
    }

    /// Reports an error whose message stands alone.
    #[cold]
    pub fn error(&mut self, message: impl fmt::Display) -> &mut Finding {
        let message = message.to_string();
        let finding = Finding {
            rule: None,
            severity: Severity::Error,
            names_op: false,
            message,
            at: None,
            help: None,
            notes: Vec::new(),
        };
        self.list.push_mut(finding)
    }

    /// Reports an error whose message follows `'dialect.name' op `.
    #[cold]
    pub fn op_error(&mut self, message: impl fmt::Display) -> &mut Finding {
        let finding = self.error(message);
        finding.names_op = true;
        finding
    }

    /// Whether an error has been reported.
    pub fn failed(&self) -> bool {
        self.list.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// Whether the IR is past all of these stages.
    pub fn is_past(&self, stages: &[&str]) -> bool {
        self.stage.as_deref().is_none_or(|stage| !stages.contains(&stage))
    }
}
