//! Which dialect's code holds a constraint or an enum. These name no dialect, so their folder decides.

use std::path::Path;

use opdef_tablegen::{Record, Records, Span};

use super::fields::Fields;
use crate::places::Places;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner<'r> {
    /// The dialect being generated.
    Own,
    /// A dialect that has a `rustPath`.
    Other(&'r str),
    /// A library, from which each dialect generates what it uses.
    Nobody,
}

pub struct Ownership<'r> {
    records: &'r Records,
    places: Places<'r>,
    /// The files that define dialects, and the root file.
    files: Vec<(&'r Path, Owner<'r>)>,
}

/// Where a dialect's code is, as it or its overlay says.
pub fn rust_path<'r>(records: &'r Records, dialect: Record<'r>) -> Option<&'r str> {
    let mut overlays = records.instances_of("DialectOverlay").filter(|it| it.record("overlaid") == Some(dialect));
    dialect.given_text("rustPath").or_else(|| overlays.next()?.given_text("rustPath"))
}

impl<'r> Ownership<'r> {
    pub fn new(records: &'r Records, places: Places<'r>, dialect: Record<'r>) -> Self {
        let file = |span| Path::new(records.sources().locate_line(span).file);
        let others = records.instances_of("Dialect").filter(|&other| other != dialect);
        let others = others.filter_map(|other| Some((file(other.span()), Owner::Other(rust_path(records, other)?))));
        let own = [dialect.span(), Span::default()].map(|span| (file(span), Owner::Own));
        Self { records, places, files: others.chain(own).collect() }
    }

    /// The dialect defined in the record's own file or, failing that, in the nearest folder around it.
    pub fn of(&self, record: Record<'_>) -> Owner<'r> {
        // A pattern from a multiclass belongs with its `defm`.
        let mut spans = std::iter::once(record.span()).chain(record.instantiations());
        let is_pattern = record.is_a("AnyPattern");
        let span =
            if is_pattern { spans.filter(|&it| !self.places.is_in_base_library(it)).last() } else { spans.next() };
        let Some(span) = span.filter(|&span| !self.places.is_in_base_library(span)) else { return Owner::Nobody };
        let file = Path::new(self.records.sources().locate_line(span).file);
        let nearness = |other: &Path| {
            let folder =
                other.parent().filter(|folder| file.starts_with(folder) && file.has_root() == folder.has_root())?;
            Some((other == file, folder.as_os_str().len()))
        };
        let owners = self.files.iter().filter_map(|&(other, owner)| Some((nearness(other)?, owner)));
        owners.max_by_key(|&(nearness, _)| nearness).map_or(Owner::Nobody, |(_, owner)| owner)
    }
}
