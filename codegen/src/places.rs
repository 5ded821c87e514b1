//! Where an author wrote something.
//!
//! TableGen makes one value of equal strings, and one def of equal `Class<arguments>`, so a value has many places. The
//! parser records them all, and the right one is the one inside the definitions that led to the value.

use std::path::Path;
use std::sync::Arc;

use opdef_tablegen::{RecordId, Records, Span};

/// The records that led to a value, innermost first, each with the place where it was written.
#[derive(Clone, Default)]
pub struct Trail(Option<Arc<(RecordId, Span, Trail)>>);

impl Trail {
    /// This trail, and then one more record.
    pub fn then(&self, record: RecordId, written: Span) -> Self {
        Self(Some(Arc::new((record, written, self.clone()))))
    }

    fn links(&self) -> impl Iterator<Item = (RecordId, Span)> {
        std::iter::successors(self.0.as_deref(), |(.., outer)| outer.0.as_deref()).map(|link| (link.0, link.1))
    }
}

#[derive(Clone, Copy)]
pub struct Places<'r> {
    records: &'r Records,
    /// The folder that holds the base library's `opdef/` and `import/`, and whether it is embedded in the tool.
    library: Option<(&'r Path, bool)>,
}

impl<'r> Places<'r> {
    pub fn new(records: &'r Records) -> Self {
        let mut places = Self { records, library: None };
        // Our own base library and importing both have this class.
        places.library = records.class("ParameterType").and_then(|class| places.library_around(class.span()));
        places
    }

    fn library_around(self, span: Span) -> Option<(&'r Path, bool)> {
        let sources = self.records.sources();
        let folder = Path::new(sources.locate_line(span).file).parent()?;
        let is_part = folder.ends_with("opdef") || folder.ends_with("import");
        is_part.then_some((folder.parent()?, sources.is_library(span)))
    }

    pub fn is_in_base_library(self, span: Span) -> bool {
        self.library.is_some() && self.library_around(span) == self.library
    }

    /// The one of a value's places, outside the base library, that a trail leads to.
    pub fn along(self, trail: &Trail, places: &[Span]) -> Option<Span> {
        if places.is_empty() {
            return None;
        }
        let parts =
            trail.links().flat_map(|(id, written)| [written].into_iter().chain(self.records.record(id).parts()));
        let mut found = parts.filter_map(|part| self.records.first_inside(part, places));
        found.find(|&span| !self.is_in_base_library(span))
    }

    /// The literal with exactly this text that a trail leads to.
    pub fn literal(self, trail: &Trail, text: &str) -> Option<Span> {
        self.along(trail, self.records.literal_spans(text))
    }

    /// Where a part of a text was written: within the literal that holds the text, or as a literal of its own.
    pub fn part(self, trail: &Trail, text: &str, part: std::ops::Range<usize>) -> Option<Span> {
        match self.literal(trail, text) {
            // An escape would shift the offsets.
            Some(span) if self.records.sources().text(span) == text => Some(span.slice(part)),
            Some(span) => Some(span),
            None => self.literal(trail, text[part].trim_start_matches('$')),
        }
    }
}
