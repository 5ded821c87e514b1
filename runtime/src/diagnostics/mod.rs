//! Diagnostics as values.

mod json;
mod render;
mod source;

use std::fmt;

pub use opdef_render::Severity;
pub use source::{Place, Source};

use crate::OpId;
use crate::defs::RuleDef;

/// An error, a warning or a note. It displays with its source line, help and notes.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    /// The op that it is about.
    pub op: Option<OpId>,
    /// Whether it is a note that only helps to find the op. `--verify-diagnostics` does not expect those.
    pub is_context: bool,
}

/// A text without its middle, if it shows so large a type or attribute that nobody would read it.
fn shortened(text: String) -> String {
    const KEPT: usize = 4096;
    if text.len() <= 2 * KEPT {
        return text;
    }
    format!("{} [...] {}", &text[..text.floor_char_boundary(KEPT)], &text[text.ceil_char_boundary(text.len() - KEPT)..])
}

impl Diagnostic {
    /// A diagnostic with no notes and no help.
    pub fn new(severity: Severity, place: Place, message: impl Into<String>) -> Self {
        let message = shortened(message.into());
        Self { severity, message, place, notes: Vec::new(), help: None, rule: None, op: None, is_context: false }
    }

    /// The same diagnostic with one more note.
    #[must_use]
    pub fn with_note(mut self, place: Place, message: impl Into<String>) -> Self {
        let own_notes = self.notes.iter().take_while(|note| !note.is_context).count();
        self.notes.insert(own_notes, Self::new(Severity::Note, place, message));
        self
    }

    pub(crate) fn with_context(mut self, place: Place, message: impl Into<String>) -> Self {
        self.notes.push(Self { is_context: true, ..Self::new(Severity::Note, place, message) });
        self
    }

    /// The same diagnostic with this help.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(shortened(help.into())), ..self }
    }

    /// The same diagnostic, as reported by a rule, whose condition and source become the help.
    #[must_use]
    pub fn with_rule(self, rule: Option<&'static RuleDef>) -> Self {
        let Some(RuleDef { condition, source, .. }) = rule else { return self };
        let condition = condition.split_whitespace().collect::<Vec<_>>().join(" ");
        let help = match condition.len() {
            1..=120 => format!("`{condition}` does not hold ({source})"),
            _ => format!("the rule is at {source}"),
        };
        Self { rule, ..self.with_help(help) }
    }

    /// Whether it is an error.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The name of the file that it points at.
    pub fn file(&self) -> Option<&str> {
        self.place.position().map(|(file, ..)| file)
    }

    /// The line that it points at, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.position().map(|(_, line, _)| line)
    }

    /// The column that it points at, in bytes from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.position().map(|(.., column)| column)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.render(false).fmt(f)
    }
}

impl std::error::Error for Diagnostic {}

/// The diagnostics of a step that failed; at least one is an error.
#[derive(Clone)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl std::ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        self.iter().try_for_each(|diagnostic| write!(f, "{}{diagnostic}", std::mem::replace(&mut separator, "\n")))
    }
}

/// As `Display`, because this is what `unwrap` and a `main` that returns an error show.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Diagnostics {}
