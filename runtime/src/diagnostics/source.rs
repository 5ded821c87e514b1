//! Source text, and positions in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A text that IR is read from.
pub struct Source {
    /// The name that diagnostics show.
    pub name: String,
    /// The whole text.
    pub text: String,
    /// Built on first need, because a valid file never asks for a line number.
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    /// A text, and the name that diagnostics show for it.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), line_starts: OnceLock::new() }
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let first = if self.text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
            std::iter::once(first).chain(self.text.match_indices('\n').map(|(offset, _)| offset + 1)).collect()
        })
    }

    /// The line and the column of a byte, both from 1. Columns count bytes, as MLIR's do, after any byte-order mark.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset).max(1);
        (line, offset.saturating_sub(starts[line - 1]) + 1)
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line_range(&self, line: usize) -> Option<Range<usize>> {
        let starts = self.line_starts();
        let start = *starts.get(line.checked_sub(1)?)?;
        let end = starts.get(line).copied().unwrap_or(self.text.len());
        Some(start..start + self.text[start..end].trim_end_matches(['\n', '\r']).len())
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}

/// What a diagnostic points at.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Place {
    /// Bytes of a source. An empty range stands for the token that starts there.
    Span(Arc<Source>, Range<usize>),
    /// A file, a line and a column that a `loc(...)` names, whose text is not at hand.
    Position(String, usize, usize),
    /// A `loc(...)` that names no file, as it is printed.
    Named(String),
    /// Nothing in particular.
    Unknown,
}

impl Place {
    /// Its file, line and column.
    pub fn position(&self) -> Option<(&str, usize, usize)> {
        match self {
            Self::Span(source, span) => {
                let (line, column) = source.line_and_column(span.start);
                Some((&source.name, line, column))
            }
            Self::Position(file, line, column) => Some((file, *line, *column)),
            Self::Named(_) | Self::Unknown => None,
        }
    }
}
