//! `loc(...)`

use super::{ParseResult, Parser};
use crate::{Attribute, Location, OpId, ValueId};

/// What a location can follow.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(OpId),
    Argument(ValueId),
}

/// The location after an op or an argument.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trailing {
    Known(Attribute),
    /// The alias at this position, which is not defined yet.
    Pending(usize),
}

impl Parser<'_> {
    #[inline]
    pub(super) fn trailing_location(&mut self) -> ParseResult<Option<Trailing>> {
        if !self.eat("loc") {
            return Ok(None);
        }
        self.require("(", "expected '(' in location")?;
        let location = match self.peek_name(b'#').filter(|name| !name.contains('.')) {
            Some(name) => {
                let at = self.position;
                self.advance_to(at + 1 + name.len());
                self.location_alias(at)?.map_or(Trailing::Pending(at), Trailing::Known)
            }
            None => Trailing::Known(self.location()?),
        };
        self.require(")", "expected ')' in location")?;
        Ok(Some(location))
    }

    fn location_alias(&mut self, at: usize) -> ParseResult<Option<Attribute>> {
        match self.aliases.attributes.get(self.name_at(at)).copied() {
            Some(other) if !other.is_location() => {
                Err(self.fail(at, format_args!("expected location, but found '{other}'")))
            }
            location => Ok(location),
        }
    }

    pub(super) fn locate(&mut self, subject: Located, location: Trailing) {
        match (subject, location) {
            (Located::Op(op), Trailing::Known(location)) => self.ir.set_location(op, location),
            (Located::Argument(value), Trailing::Known(location)) => {
                self.ir.argument_locations.insert(value, location);
            }
            (_, Trailing::Pending(at)) => self.pending_locations.push((subject, at)),
        }
    }

    pub(super) fn resolve_pending_locations(&mut self) -> ParseResult {
        for (subject, at) in std::mem::take(&mut self.pending_locations) {
            let location = self.location_alias(at)?;
            let location = location.ok_or_else(|| self.fail(at, "operation location alias was never defined"))?;
            self.locate(subject, Trailing::Known(location));
        }
        Ok(())
    }

    /// Reads what stands within `loc(...)`.
    pub(super) fn location(&mut self) -> ParseResult<Attribute> {
        self.nested(|parser| {
            if let Some(name) = parser.peek_name(b'#') {
                let attribute = parser.dialect_attribute(name, None)?;
                let message = format_args!("expected location attribute, but got{attribute}");
                if attribute.is_location() { Ok(attribute) } else { Err(parser.fail_here(message)) }
            } else if let Some(name) = parser.optional_string()? {
                if parser.eat(":") { parser.file_location(&name) } else { parser.name_location(&name) }
            } else if parser.eat("callsite") {
                parser.call_site()
            } else if parser.eat("fused") {
                parser.fused_location()
            } else {
                parser.require("unknown", "expected location instance").map(|()| Location::Unknown.into())
            }
        })
    }

    fn file_location(&mut self, file: &str) -> ParseResult<Attribute> {
        let line = self.coordinate("line")?;
        let has_column = self.eat(":");
        let start = (line, if has_column { self.coordinate("column")? } else { 0 });
        let mut end = start;
        if has_column && self.eat("to") {
            let line = if self.peek().is_ascii_digit() { self.coordinate("line")? } else { line };
            self.require(":", "expected either integer or `:` post `to` in FileLineColRange")?;
            end = (line, self.coordinate("column")?);
        }
        Ok(Location::File { file, start, end }.into())
    }

    fn coordinate(&mut self, noun: &str) -> ParseResult<u32> {
        let at = self.position;
        let value = self.optional_whole_number(false).and_then(|number| number.magnitude()?.try_into().ok());
        value.ok_or_else(|| self.fail(at, format_args!("expected integer {noun} number in FileLineColRange")))
    }

    fn name_location(&mut self, name: &str) -> ParseResult<Attribute> {
        let mut child = Location::Unknown.into();
        if self.eat("(") {
            child = self.location()?;
            self.require(")", "expected ')' after child location of NameLoc")?;
        }
        Ok(Location::Name { name, child }.into())
    }

    fn call_site(&mut self) -> ParseResult<Attribute> {
        self.require("(", "expected '(' in callsite location")?;
        let callee = self.location()?;
        self.require("at", "expected 'at' in callsite location")?;
        let caller = self.location()?;
        self.require(")", "expected ')' in callsite location")?;
        Ok(Location::CallSite { callee, caller }.into())
    }

    fn fused_location(&mut self) -> ParseResult<Attribute> {
        let mut metadata = None;
        if self.eat("<") {
            metadata = Some(self.attribute()?);
            self.require(">", "expected '>' after fused location metadata")?;
        }
        self.require("[", "expected '[' in fused location")?;
        let parts: Vec<_> = if self.at("]") { Vec::new() } else { self.list(Self::location)? };
        self.require("]", "expected ']' in fused location")?;
        let fused = Location::fuse(&parts, metadata);
        if let Some(Location::Fused { parts: all, .. }) = fused.as_location() {
            // The parts of a fused part are copied, and so cost memory as well as text.
            self.expand(size_of_val(all))?;
        }
        Ok(fused)
    }
}
