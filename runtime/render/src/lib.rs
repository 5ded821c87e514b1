//! How a diagnostic looks, whether it is about a `.td` file or about IR.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

/// A line of more bytes than this is cut down to what surrounds the carets.
const LONGEST_LINE: usize = 240;
/// How many bytes are then kept before the carets.
const LEAD: usize = 80;

const BOLD: &str = "1";
const GUTTER: &str = "1;34";

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but suspect.
    Warning,
    /// More about another diagnostic.
    Note,
    /// For information.
    Remark,
}

impl Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Remark => "remark",
        })
    }
}

/// One located message. It displays with no last line break.
pub struct Message<'a> {
    /// What it points at, as `file:line:column`.
    pub place: &'a dyn Display,
    /// How serious it is.
    pub severity: Severity,
    /// What it says.
    pub text: &'a str,
    /// The source line under it.
    pub excerpt: Option<Excerpt<'a>>,
    /// The advice under that.
    pub help: Option<&'a str>,
    /// Whether to use a terminal's colours.
    pub colour: bool,
}

/// A source line, and the part of it to mark.
#[derive(Clone, Copy)]
pub struct Excerpt<'a> {
    /// The number of the line, from 1.
    pub number: usize,
    /// The line up to the mark.
    pub before: &'a str,
    /// The line from the mark on, without its line break.
    pub rest: &'a str,
    /// How many bytes are marked. There is always at least one caret.
    pub length: usize,
}

impl Message<'_> {
    fn paint(&self, style: &str, text: impl Display) -> impl Display {
        fmt::from_fn(move |f| if self.colour { write!(f, "\x1b[{style}m{text}\x1b[0m") } else { text.fmt(f) })
    }
}

impl Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let accent = match self.severity {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            Severity::Note | Severity::Remark => "1;36",
        };
        self.paint(BOLD, format_args!("{}:", self.place)).fmt(f)?;
        write!(f, " {} {}", self.paint(accent, format_args!("{}:", self.severity)), self.paint(BOLD, self.text))?;

        let margin = " ".repeat(self.excerpt.map_or(0, |excerpt| excerpt.number.ilog10() as usize) + 1);
        if let Some(excerpt) = self.excerpt {
            let [before, marked, after] = excerpt.shown();
            let bar = self.paint(GUTTER, "|");
            let line = format!(" {before}{marked}{after}");
            write!(f, "\n{margin} {bar}\n{} {bar}{}", self.paint(GUTTER, excerpt.number), line.trim_end())?;
            let carets = self.paint(accent, "^".repeat(marked.width().max(1)));
            write!(f, "\n{margin} {bar} {}{carets}", " ".repeat(before.width()))?;
        }
        let Some(help) = self.help else { return Ok(()) };
        write!(f, "\n{margin} {} {} {help}", self.paint(GUTTER, "="), self.paint(BOLD, "help:"))
    }
}

impl Excerpt<'_> {
    /// The text before the carets, over them and after them, ready for a terminal.
    fn shown(self) -> [String; 3] {
        let Self { before, rest, length, .. } = self;
        let is_long = before.len() + rest.len() > LONGEST_LINE;
        let skipped = if is_long { before.len().saturating_sub(LEAD) } else { 0 };
        let before = &before[before.ceil_char_boundary(skipped)..];
        let shown = &rest[..rest.floor_char_boundary(LONGEST_LINE - before.len())];
        let (marked, after) = shown.split_at(shown.ceil_char_boundary(length));
        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        [
            format!("{}{}", ellipsis(skipped > 0), printable(before)),
            printable(marked),
            printable(after) + ellipsis(shown.len() < rest.len()),
        ]
    }
}

/// Carets can line up only under characters whose width is known.
fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
