//! Diagnostics as values.

use std::ops::Range;
use std::sync::Arc;

use crate::defs::RuleDef;

/// A text that IR is read from.
#[derive(Debug)]
pub struct Source {
    /// The name that diagnostics show.
    pub name: String,
    /// The whole text.
    pub text: String,
}

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The IR is invalid.
    Error,
    /// The IR is valid, but suspect.
    Warning,
    /// More about another diagnostic.
    Note,
    /// For information.
    Remark,
}

/// What a diagnostic points at.
#[derive(Clone, Debug)]
pub enum Place {
    /// Bytes of a source. An empty range stands for the token that starts there.
    Span(Arc<Source>, Range<usize>),
    /// Nothing in particular.
    Unknown,
}

/// An error, a warning or a note.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// How serious it is.
    pub severity: Severity,
    /// MLIR's words.
    pub message: String,
    /// What it points at.
    pub place: Place,
    /// Its notes.
    pub notes: Vec<Diagnostic>,
    /// What failed, and where that was defined.
    pub help: Option<String>,
    /// The rule that reported it.
    pub rule: Option<&'static RuleDef>,
}

impl Diagnostic {
    /// A diagnostic with no notes and no help.
    pub fn new(severity: Severity, place: Place, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), place, notes: Vec::new(), help: None, rule: None }
    }
}

/// The diagnostics of a step that failed; at least one is an error.
#[derive(Clone, Debug)]
pub struct Diagnostics(pub Vec<Diagnostic>);
