//! Diagnostics as text.

use std::fmt::{self, Write};

use crate::diagnostic::abridged;
use crate::{Diagnostic, Severity, Sources, Span};

/// How many characters of a long line are shown before a span, and from its start on.
const BEFORE: usize = 100;
const AFTER: usize = 120;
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

    fn write(&self, out: &mut dyn Write, color: bool) -> fmt::Result {
        for diagnostic in &self.diagnostics {
            let mut margin =
                self.write_message(out, color, diagnostic.severity, diagnostic.span, &diagnostic.message)?;
            for note in &diagnostic.notes {
                margin = self.write_message(out, color, Severity::Note, note.span, &note.message)?;
            }
            if let Some(help) = &diagnostic.help {
                writeln!(out, "{margin} = {}: {help}", paint(color, "1", "help"))?;
            }
        }
        Ok(())
    }

    /// Writes a located line and its excerpt, and returns the blank margin that lines up with them.
    fn write_message(
        &self,
        out: &mut dyn Write,
        color: bool,
        severity: Severity,
        span: Span,
        message: &str,
    ) -> Result<String, fmt::Error> {
        let (label, style, message) = match severity {
            Severity::Error => ("error", "1;31", abridged(message, MESSAGE)),
            Severity::Warning => ("warning", "1;33", abridged(message, MESSAGE)),
            Severity::Note => ("note", "1;36", message.into()),
        };
        let location = self.sources.locate(span);
        writeln!(out, "{location}: {}: {message}", paint(color, style, label))?;

        let margin = " ".repeat(location.line.to_string().len());
        let (before, after) = self.sources.split_line(span);
        if before.is_empty() && after.is_empty() {
            return Ok(margin);
        }
        let before = visible(&match before.char_indices().nth_back(BEFORE) {
            Some((start, _)) => format!("...{}", &before[start..]),
            None => before.into(),
        });
        let marked = self.sources.text(span).lines().next().unwrap_or("");
        let carets = "^".repeat(visible(&abridged(marked, AFTER)).chars().count().max(1));
        let indent = " ".repeat(before.chars().count());
        writeln!(out, "{margin} |")?;
        writeln!(out, "{} | {before}{}", location.line, visible(&abridged(after, AFTER)))?;
        writeln!(out, "{margin} | {indent}{}", paint(color, style, &carets))?;
        Ok(margin)
    }
}

fn paint(color: bool, style: &str, text: &str) -> String {
    if color { format!("\x1b[{style}m{text}\x1b[0m") } else { text.into() }
}

/// Keeps the carets aligned, and control characters away from the terminal.
fn visible(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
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
