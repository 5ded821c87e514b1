//! Collects the errors in a set of definitions, and points them at what the author wrote.

use std::path::Path;

use opdef_tablegen::{Diagnostic, Records, Span};
use rustc_hash::FxHashSet;

use crate::model::{About, Code};
use crate::places::Places;

pub struct Errors<'r> {
    records: &'r Records,
    pub places: Places<'r>,
    /// A class that is wrong is wrong for each of its defs, and once is enough to say so.
    seen: FxHashSet<(Span, String)>,
    pub list: Vec<Diagnostic>,
}

impl<'r> Errors<'r> {
    pub fn new(records: &'r Records) -> Self {
        Self { records, places: Places::new(records), seen: FxHashSet::default(), list: Vec::new() }
    }

    /// Records an error that was found in a definition, with the instantiations that led to it.
    pub fn push(&mut self, mut error: Diagnostic, within: &About) {
        if !self.seen.insert((error.span, error.message.clone())) {
            return;
        }
        // What comes before a def is in one of the classes that it derives from.
        if error.span < within.span {
            error = error.with_note(within.span, format!("in the definition of `{}`", within.record));
        }
        self.list
            .push(within.instantiations.iter().fold(error, |error, &span| error.with_note(span, "instantiated here")));
    }

    /// `file.td:line`, with the file as it is included, so that generated code holds no path of this machine.
    pub fn label(&self, span: Span) -> String {
        let location = self.records.sources().locate_line(span);
        let path = Path::new(location.include_path);
        let short =
            path.strip_prefix(opdef_defs::FOLDER).ok().or(path.file_name().filter(|_| path.has_root()).map(Path::new));
        format!("{}:{}", short.unwrap_or(path).display(), location.line)
    }

    /// Where a part of some code was written.
    pub fn part(&self, code: &Code, part: std::ops::Range<usize>) -> Span {
        self.places.part(&code.trail, &code.text, part).unwrap_or(code.span)
    }

    /// Where `$name` stands in the source text of a field, such as `arguments`.
    pub fn variable(&self, name: &str, field: Span) -> Span {
        let text = self.records.sources().text(field);
        let is_whole =
            |&(start, found): &(usize, &str)| !text[start + found.len()..].starts_with(crate::names::is_word_char);
        let variable = format!("${name}");
        text.rmatch_indices(&variable)
            .find(is_whole)
            .map_or(field, |(start, _)| field.slice(start..start + variable.len()))
    }
}
