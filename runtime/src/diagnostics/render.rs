//! Diagnostics for people to read.

use std::fmt::{self, Display};
use std::ops::Range;

use opdef_render::{Excerpt, Message};

use super::{Diagnostic, Place, Source};

/// No excerpt shows more of a token than this, so no more of it is measured.
const LONGEST_TOKEN: usize = 256;

impl Diagnostic {
    /// The diagnostic and its notes as text, with no last line break, in a terminal's colours if asked.
    pub fn render(&self, colour: bool) -> impl Display {
        fmt::from_fn(move |f| self.write_text(f, colour))
    }

    fn write_text(&self, f: &mut fmt::Formatter<'_>, colour: bool) -> fmt::Result {
        let place = &fmt::from_fn(|f| match self.place.position() {
            Some((file, line, column)) => write!(f, "{file}:{line}:{column}"),
            None => f.write_str("<unknown>:0"),
        });
        let (text, excerpt) = match &self.place {
            Place::Span(source, span) => (&self.message, Some(excerpt(source, span))),
            Place::Named(location) => (&format!("{location}: {}", self.message), None),
            _ => (&self.message, None),
        };
        Message { place, severity: self.severity, text, excerpt, help: self.help.as_deref(), colour }.fmt(f)?;
        self.notes.iter().try_for_each(|note| f.write_str("\n").and_then(|()| note.write_text(f, colour)))
    }
}

fn excerpt<'a>(source: &'a Source, span: &Range<usize>) -> Excerpt<'a> {
    let (number, column) = source.line_and_column(span.start);
    let line = &source.text[source.line_range(number).unwrap_or_default()];
    let (before, rest) = line.split_at(line.floor_char_boundary(column - 1));
    let token = || token_length(&rest[..rest.floor_char_boundary(LONGEST_TOKEN)]);
    Excerpt { number, before, rest, length: if span.is_empty() { token() } else { span.len() } }
}

/// The length of the string, name or number that a text starts with, or else 1.
fn token_length(text: &str) -> usize {
    let is_word = |character: char| character.is_alphanumeric() || "_.$".contains(character);
    let body = text.strip_prefix(['%', '^', '#', '!', '@', '-']).unwrap_or(text);
    let rest = match body.strip_prefix('"') {
        Some(contents) => {
            let mut is_escaped = false;
            let closes = |character| {
                let closes = character == '"' && !is_escaped;
                is_escaped = character == '\\' && !is_escaped;
                closes
            };
            contents.split_once(closes).map_or("", |(_, rest)| rest)
        }
        None => body.trim_start_matches(is_word),
    };
    (text.len() - rest.len()).max(1)
}
