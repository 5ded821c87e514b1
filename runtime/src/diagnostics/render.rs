//! Diagnostics for people to read.

use std::fmt::{self, Display};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Diagnostic, Place, Severity, Source};

/// A line of more bytes than this is cut down to what surrounds the carets.
const LONGEST_LINE: usize = 240;
/// How many bytes are then kept before the carets.
const LEAD: usize = 80;

const BOLD: &str = "1";
const GUTTER: &str = "1;34";

impl Diagnostic {
    /// The diagnostic and its notes as text, with no last line break, in a terminal's colours if asked.
    pub fn render(&self, colour: bool) -> impl Display {
        fmt::from_fn(move |f| self.write_text(f, Brush { colour }))
    }

    fn write_text(&self, f: &mut fmt::Formatter<'_>, brush: Brush) -> fmt::Result {
        let accent = match self.severity {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            Severity::Note | Severity::Remark => "1;36",
        };
        match self.place.position() {
            Some((file, line, column)) => brush.paint(BOLD, format_args!("{file}:{line}:{column}:")).fmt(f)?,
            None => brush.paint(BOLD, "<unknown>:0:").fmt(f)?,
        }
        write!(f, " {} ", brush.paint(accent, format_args!("{}:", self.severity)))?;
        if let Place::Named(location) = &self.place {
            write!(f, "{location}: ")?;
        }
        brush.paint(BOLD, &self.message).fmt(f)?;

        let mut margin = " ".to_owned();
        if let Place::Span(source, span) = &self.place {
            let Excerpt { line, before, marked, after } = Excerpt::new(source, span);
            margin = " ".repeat(line.ilog10() as usize + 1);
            let bar = brush.paint(GUTTER, "|");
            let text = format!(" {before}{marked}{after}");
            write!(f, "\n{margin} {bar}\n{} {bar}{}", brush.paint(GUTTER, line), text.trim_end())?;
            let carets = brush.paint(accent, "^".repeat(marked.width().max(1)));
            write!(f, "\n{margin} {bar} {}{carets}", " ".repeat(before.width()))?;
        }
        if let Some(help) = &self.help {
            write!(f, "\n{margin} {} {} {help}", brush.paint(GUTTER, "="), brush.paint(BOLD, "help:"))?;
        }
        self.notes.iter().try_for_each(|note| f.write_str("\n").and_then(|()| note.write_text(f, brush)))
    }
}

#[derive(Clone, Copy)]
struct Brush {
    colour: bool,
}

impl Brush {
    fn paint(self, style: &str, text: impl Display) -> impl Display {
        fmt::from_fn(move |f| if self.colour { write!(f, "\x1b[{style}m{text}\x1b[0m") } else { text.fmt(f) })
    }
}

/// The part of a source line to show, ready for a terminal.
struct Excerpt {
    line: usize,
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    fn new(source: &Source, span: &Range<usize>) -> Self {
        let (line, column) = source.line_and_column(span.start);
        let text = &source.text[source.line_range(line).unwrap_or_default()];
        let (before, rest) = text.split_at(text.floor_char_boundary(column - 1));
        let skipped = if text.len() > LONGEST_LINE { before.len().saturating_sub(LEAD) } else { 0 };
        let before = &before[before.ceil_char_boundary(skipped)..];
        let shown = &rest[..rest.floor_char_boundary(LONGEST_LINE - before.len())];
        let length = if span.is_empty() { token_length(shown) } else { span.len() };
        let (marked, after) = shown.split_at(shown.ceil_char_boundary(length));
        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        Self {
            line,
            before: format!("{}{}", ellipsis(skipped > 0), printable(before)),
            marked: printable(marked),
            after: printable(after) + ellipsis(shown.len() < rest.len()),
        }
    }
}

/// Carets can line up only under characters whose width is known.
fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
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
