//! Collects the errors in a set of definitions, and points them at what the author wrote.

use std::path::Path;

use opdef_tablegen::{Diagnostic, Records, Span};
use rustc_hash::FxHashSet;

use crate::model::About;

pub struct Errors<'r> {
    records: &'r Records,
    /// A class that is wrong is wrong for each of its defs, and once is enough to say so.
    seen: FxHashSet<(Span, String)>,
    pub list: Vec<Diagnostic>,
}

impl<'r> Errors<'r> {
    pub fn new(records: &'r Records) -> Self {
        Self { records, seen: FxHashSet::default(), list: Vec::new() }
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

    /// The literal with exactly this text that is nearest to a place, looking forwards first.
    pub fn literal(&self, text: &str, near: Span) -> Option<Span> {
        let file = |span| self.records.sources().locate_line(span).file;
        let spans = self.records.literal_spans(text).filter(|&span| file(span) == file(near));
        let (after, before): (Vec<_>, Vec<_>) = spans.partition(|&span| span >= near);
        after.into_iter().min().or(before.into_iter().max())
    }

    /// Where a part of a text was written: within the literal that holds the text, or as a literal of its own.
    pub fn part(&self, text: &str, part: std::ops::Range<usize>, near: Span) -> Span {
        match self.literal(text, near) {
            // An escape would shift the offsets.
            Some(span) if self.records.sources().text(span) == text => span.slice(part),
            Some(span) => span,
            None => self.literal(text[part].trim_start_matches('$'), near).unwrap_or(near),
        }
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
