//! Where ops and values come from.

use super::{Ir, NO_OFFSET, Op, OpId, Value, WHOLE_TEXT};
use crate::{Attribute, Location, Place, Spot};

impl Ir {
    /// Gives an op a location, in place of where it was read. Panics if the attribute is not a location.
    pub fn set_location(&mut self, op: OpId, location: impl Into<Attribute>) {
        let location = Some(location.into()).filter(|location| location.is_location());
        self.set_spot(op, location.expect("the attribute is a location").into());
    }

    pub(crate) fn set_spot(&mut self, op: OpId, location: Spot) {
        self.op_locations.resize(self.ops.len(), None);
        self.op_locations[op.index()] = Some(location);
    }

    fn given_location(&self, op: OpId) -> Option<Spot> {
        *self.op_locations.get(op.index())?
    }

    fn location_at(&self, offset: u32) -> Spot {
        let Some(source) = self.source().filter(|_| offset != NO_OFFSET) else { return Location::Unknown.into() };
        let (line, column) = if offset == WHOLE_TEXT { (0, 0) } else { source.line_and_column(offset as usize) };
        let point = (line as u32, column as u32);
        Location::File { file: &source.name, start: point, end: point }.into()
    }
}

impl Op<'_> {
    /// Its `loc(...)`: the one that it was given, or else where it was read. A terminator that the text left out
    /// has its parent's.
    pub fn location(self) -> Attribute {
        self.spot().intern()
    }

    pub(crate) fn spot(self) -> Spot {
        let offset = self.data().offset;
        let implied_by = || self.parent().filter(|parent| offset != NO_OFFSET && parent.data().offset == offset);
        let given = |op: Self| self.ir.given_location(op.id);
        given(self).or_else(|| given(implied_by()?)).unwrap_or_else(|| self.ir.location_at(offset))
    }

    /// What a diagnostic about it points at: the file that its location names, or else where it was read.
    pub fn place(self) -> Place {
        let (given, offset) = (self.ir.given_location(self.id).map(Spot::intern), self.data().offset as usize);
        if let Some((file, line, column)) = given.and_then(Attribute::file_position) {
            return Place::Position(file.to_owned(), line as usize, column as usize);
        }
        match self.ir.source() {
            Some(source) if offset == WHOLE_TEXT as usize => Place::Position(source.name.clone(), 0, 0),
            Some(source) if offset != NO_OFFSET as usize => Place::Span(source.clone(), offset..offset),
            _ => given.map_or(Place::Unknown, |location| Place::Named(location.to_string())),
        }
    }
}

impl Value<'_> {
    /// The `loc(...)` of a block's argument, or of a result's op.
    pub fn location(self) -> Attribute {
        self.spot().intern()
    }

    pub(crate) fn spot(self) -> Spot {
        let given = self.defining_op().map(Op::spot).or_else(|| self.ir.argument_locations.get(&self.id).copied());
        given.unwrap_or_else(|| {
            let offsets = &self.ir.argument_offsets;
            let index = offsets.binary_search_by_key(&self.id, |&(id, _)| id);
            self.ir.location_at(index.map_or(NO_OFFSET, |index| offsets[index].1))
        })
    }
}
