//! Diagnostics as text.

use std::fmt::{self, Write};

use opdef_render::{Excerpt, Message};

use crate::diagnostic::abridged;
use crate::{Diagnostic, Severity, Sources, Span};

/// Messages quote names, and a name can be as long as its file.
const MESSAGE: usize = 2_000;

/// Diagnostics with the sources that they point into.
#[derive(Clone)]
pub struct Report {
    sources: Sources,
    diagnostics: Vec<Diagnostic>,
}

impl Report {
    /// Bundles `diagnostics`, whose spans must come from `sources`.
    pub fn new(sources: Sources, diagnostics: Vec<Diagnostic>) -> Self {
        Self { sources, diagnostics }
    }

    /// The files that were read.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The diagnostics, in the order found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The text for a terminal or a log. Every line ends in a newline.
    pub fn render(&self, color: bool) -> String {
        let mut text = String::new();
        self.write(&mut text, color).expect("writing to a string succeeds");
        text
    }

    fn write(&self, out: &mut dyn Write, colour: bool) -> fmt::Result {
        for Diagnostic { severity, message, span, notes, help } in &self.diagnostics {
            let notes = notes.iter().map(|note| (Severity::Note, note.span, &note.message));
            let mut messages = std::iter::once((*severity, *span, message)).chain(notes).peekable();
            while let Some((severity, span, text)) = messages.next() {
                let text = if severity == Severity::Note { text } else { &abridged(text, MESSAGE) };
                let place = &self.sources.locate(span);
                let excerpt = self.excerpt(span, place.line);
                // The advice is about the whole chain, so it comes last.
                let help = help.as_deref().filter(|_| messages.peek().is_none());
                writeln!(out, "{}", Message { place, severity, text, excerpt, help, colour })?;
            }
        }
        Ok(())
    }

    fn excerpt(&self, span: Span, number: usize) -> Option<Excerpt<'_>> {
        let (before, rest) = self.sources.split_line(span);
        let length = self.sources.text(span).len();
        (!before.is_empty() || !rest.is_empty()).then_some(Excerpt { number, before, rest, length })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, false)
    }
}

/// The same as `Display`, so that a `main` that returns a report prints something readable.
impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, false)
    }
}

impl std::error::Error for Report {}
