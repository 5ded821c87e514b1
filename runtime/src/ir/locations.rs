//! Where ops and values come from, and diagnostics that point there.

use std::fmt::Display;
use std::sync::Arc;

use super::{Ir, Key, NO_OFFSET, Op, OpId, OpKey, Value, ValueId, ValueKey, WHOLE_TEXT};
use crate::{Attribute, Diagnostic, Location, Place, Severity, Spot};

/// Where an op comes from, in a form that costs nothing to pass on.
#[derive(Clone, Copy)]
pub(crate) struct Provenance {
    offset: u32,
    given: Option<Spot>,
}

impl Provenance {
    #[track_caller]
    pub fn given(location: Attribute) -> Self {
        Self { offset: NO_OFFSET, given: Some(spot_of(location)) }
    }

    pub fn spot(self, ir: &Ir) -> Option<Spot> {
        self.given.or_else(|| ir.location_at(self.offset))
    }
}

#[track_caller]
fn spot_of(location: Attribute) -> Spot {
    assert!(location.is_location(), "{location} is not a location");
    location.into()
}

impl Ir {
    /// Gives an op a location, in place of where it was read.
    ///
    /// # Panics
    /// If the attribute is not a location.
    #[track_caller]
    pub fn set_location(&mut self, op: OpId, location: impl Into<Attribute>) {
        self.set_spot(self.op(op).key, spot_of(location.into()));
    }

    /// Gives an op the location of another.
    #[track_caller]
    pub fn copy_location(&mut self, from: OpId, to: OpId) {
        self.set_provenance(self.op(to).key, self.op(from).provenance_for(self));
    }

    /// Gives a block's argument a location.
    ///
    /// # Panics
    /// If the attribute is not a location, or if the value is a result, which has its op's.
    #[track_caller]
    pub fn set_argument_location(&mut self, argument: ValueId, location: impl Into<Attribute>) {
        assert!(self.value(argument).defining_op().is_none(), "a result has the location of its op");
        self.set_argument_spot(argument.key, spot_of(location.into()));
    }

    pub(crate) fn set_spot(&mut self, op: OpKey, location: Spot) {
        self.op_locations.resize(self.ops.len(), None);
        self.op_locations[op.index()] = Some(location);
    }

    pub(crate) fn set_argument_spot(&mut self, argument: ValueKey, location: Spot) {
        self.argument_locations.insert(argument, location);
    }

    /// Notes where an argument stands in the source.
    pub(crate) fn set_argument_offset(&mut self, argument: ValueKey, offset: u32) {
        let offsets = &mut self.argument_offsets;
        if offsets.last().is_none_or(|last| last.0 < argument) {
            return offsets.push((argument, offset));
        }
        match offsets.binary_search_by_key(&argument, |entry| entry.0) {
            Ok(index) => offsets[index].1 = offset,
            Err(index) => offsets.insert(index, (argument, offset)),
        }
    }

    pub(crate) fn set_provenance(&mut self, op: OpKey, provenance: Provenance) {
        self.ops[op].offset = provenance.offset;
        match provenance.given {
            Some(location) => self.set_spot(op, location),
            None => self.forget_op_location(op),
        }
    }

    pub(super) fn forget_op_location(&mut self, op: OpKey) {
        if let Some(location) = self.op_locations.get_mut(op.index()) {
            *location = None;
        }
    }

    pub(super) fn forget_argument_location(&mut self, argument: ValueKey) {
        self.argument_locations.remove(&argument);
        if let Ok(index) = self.argument_offsets.binary_search_by_key(&argument, |entry| entry.0) {
            self.argument_offsets[index].1 = NO_OFFSET;
        }
    }

    fn given_location(&self, op: OpKey) -> Option<Spot> {
        *self.op_locations.get(op.index())?
    }

    fn location_at(&self, offset: u32) -> Option<Spot> {
        let source = self.source().filter(|_| offset != NO_OFFSET)?;
        let (line, column) = if offset == WHOLE_TEXT { (0, 0) } else { source.line_and_column(offset as usize) };
        let point = (line as u32, column as u32);
        Some(Location::File { file: &source.name, start: point, end: point }.into())
    }

    /// What a diagnostic about a location points at: a line of the source, if it names one.
    fn place_of(&self, location: Attribute) -> Option<Place> {
        let (file, line, column) = location.file_position()?;
        let (line, column) = (line as usize, column as usize);
        let in_source = self.source().filter(|source| source.name == file).and_then(|source| {
            let offset = source.line_range(line)?.nth(column.checked_sub(1)?)?;
            source.text.is_char_boundary(offset).then(|| Place::Span(source.clone(), offset..offset))
        });
        Some(in_source.unwrap_or_else(|| Place::Position(file.to_owned(), line, column)))
    }
}

impl Op<'_> {
    /// Its `loc(...)`: the one that it was given, or else where it was read. A terminator that the text left out
    /// has its parent's.
    pub fn location(self) -> Attribute {
        self.spot().intern()
    }

    fn given_spot(self) -> Option<Spot> {
        let offset = self.data().offset;
        let is_last = offset != NO_OFFSET && self.data().next.is_none();
        let implied_by = || is_last.then(|| self.parent())?.filter(|parent| parent.data().offset == offset);
        self.ir.given_location(self.key).or_else(|| self.ir.given_location(implied_by()?.key))
    }

    fn known_spot(self) -> Option<Spot> {
        self.given_spot().or_else(|| self.ir.location_at(self.data().offset))
    }

    pub(crate) fn spot(self) -> Spot {
        self.known_spot().unwrap_or_else(|| Location::Unknown.into())
    }

    /// Its location, for an op of an IR that may have another source.
    pub(crate) fn provenance_for(self, ir: &Ir) -> Provenance {
        if self.ir.source().map(Arc::as_ptr) == ir.source().map(Arc::as_ptr) {
            let given = if self.ir.op_locations.is_empty() { None } else { self.given_spot() };
            Provenance { offset: self.data().offset, given }
        } else {
            Provenance { offset: NO_OFFSET, given: self.known_spot() }
        }
    }

    /// What a diagnostic about it points at: the file that its location names, or else where it was read.
    pub fn place(self) -> Place {
        let (given, offset) = (self.ir.given_location(self.key).map(Spot::intern), self.data().offset as usize);
        if let Some(place) = given.and_then(|location| self.ir.place_of(location)) {
            return place;
        }
        match self.ir.source() {
            Some(source) if offset == WHOLE_TEXT as usize => Place::Position(source.name.clone(), 0, 0),
            Some(source) if offset != NO_OFFSET as usize => Place::Span(source.clone(), offset..offset),
            _ => given.map_or(Place::Unknown, |location| Place::Named(location.to_string())),
        }
    }

    /// An error at the op.
    #[cold]
    pub fn error(self, message: impl Display) -> Diagnostic {
        self.diagnostic(Severity::Error, message)
    }

    /// The same, with `'dialect.name' op ` before the message.
    #[cold]
    pub fn op_error(self, message: impl Display) -> Diagnostic {
        self.error(format_args!("'{}' op {message}", self.name()))
    }

    /// A diagnostic at the op, with its id. Notes name the calls that it was inlined through and, if it was not read
    /// from text, show it.
    #[cold]
    pub fn diagnostic(self, severity: Severity, message: impl Display) -> Diagnostic {
        const MOST_CALLERS: usize = 10;
        let mut diagnostic = Diagnostic::new(severity, self.place(), message.to_string());
        diagnostic.op = Some(self.id());
        let location = self.ir.given_location(self.key).map(Spot::intern);
        let callers = std::iter::successors(location.and_then(Attribute::caller), |location| location.caller());
        for place in callers.take(MOST_CALLERS).filter_map(|caller| self.ir.place_of(caller)) {
            diagnostic = diagnostic.with_context(place, "called from");
        }
        if self.ir.source().is_none() || self.data().offset == NO_OFFSET {
            diagnostic = diagnostic.with_context(self.place(), format!("see current operation: {self:#}"));
        }
        diagnostic
    }
}

impl Value<'_> {
    /// The `loc(...)` of a block's argument, or of a result's op.
    pub fn location(self) -> Attribute {
        self.spot().intern()
    }

    pub(super) fn known_spot(self) -> Option<Spot> {
        if let Some(op) = self.defining_op() {
            return op.known_spot();
        }
        self.ir.argument_locations.get(&self.key).copied().or_else(|| {
            let offsets = &self.ir.argument_offsets;
            self.ir.location_at(offsets[offsets.binary_search_by_key(&self.key, |entry| entry.0).ok()?].1)
        })
    }

    pub(crate) fn spot(self) -> Spot {
        self.known_spot().unwrap_or_else(|| Location::Unknown.into())
    }
}
