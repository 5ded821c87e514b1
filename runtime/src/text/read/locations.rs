//! `loc(...)`

use super::{Failed, ParseResult, Parser};
use crate::ir::{OpKey, ValueKey};
use crate::{Attribute, Diagnostic, Location, Severity, Spot};

/// What a location can follow.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(OpKey),
    Argument(ValueKey),
}

/// The location after an op or an argument.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trailing {
    Known(Spot),
    /// An alias that is not defined yet.
    Pending(AliasUse),
}

/// Where the `#` of a location's alias stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct AliasUse(u32);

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
                let alias = AliasUse(at as u32);
                self.location_alias(alias)?.map_or(Trailing::Pending(alias), Trailing::Known)
            }
            None => Trailing::Known(self.spot()?),
        };
        self.require(")", "expected ')' in location")?;
        Ok(Some(location))
    }

    fn location_alias(&mut self, alias: AliasUse) -> ParseResult<Option<Spot>> {
        let value = self.aliases.attribute(self.name_at(alias.0 as usize));
        match value.map(|value| value.base) {
            Some(other) if !other.is_location() => {
                Err(self.wrong_alias(alias, format!("expected location, but found '{other}'")))
            }
            _ => Ok(value),
        }
    }

    fn wrong_alias(&mut self, alias: AliasUse, message: impl Into<String>) -> Failed {
        self.report(Diagnostic::new(Severity::Error, self.place(alias.0 as usize), message))
    }

    pub(super) fn locate(&mut self, subject: Located, location: Trailing) {
        match (subject, location) {
            (Located::Op(op), Trailing::Known(location)) => self.ir.set_spot(op, location),
            (Located::Argument(value), Trailing::Known(location)) => self.ir.set_argument_spot(value, location),
            (_, Trailing::Pending(alias)) => self.pending_locations.push((subject, alias)),
        }
    }

    pub(super) fn resolve_pending_locations(&mut self) -> ParseResult {
        for (subject, alias) in std::mem::take(&mut self.pending_locations) {
            let location = self.location_alias(alias)?;
            let location =
                location.ok_or_else(|| self.wrong_alias(alias, "operation location alias was never defined"))?;
            self.locate(subject, Trailing::Known(location));
        }
        Ok(())
    }

    /// Reads what follows the `loc` of an attribute.
    pub(super) fn inline_location(&mut self) -> ParseResult<Spot> {
        self.require("(", "expected '(' in inline location")?;
        let location = self.spot()?;
        self.require(")", "expected ')' in inline location").map(|()| location)
    }

    fn location(&mut self) -> ParseResult<Attribute> {
        self.spot().map(Spot::intern)
    }

    /// Reads what stands within `loc(...)`.
    fn spot(&mut self) -> ParseResult<Spot> {
        self.nested(|parser| {
            if let Some(name) = parser.peek_name(b'#') {
                let attribute = parser.dialect_attribute(name, None)?;
                let message = format_args!("expected location attribute, but got{attribute}");
                if attribute.is_location() { Ok(attribute.into()) } else { Err(parser.fail_here(message)) }
            } else if let Some(name) = parser.optional_string()? {
                if parser.eat(":") { parser.file_location(&name) } else { parser.name_location(&name) }
            } else if parser.eat("callsite") {
                parser.call_site()
            } else if parser.eat("fused") {
                parser.fused_location().map(Spot::from)
            } else {
                parser.require("unknown", "expected location instance").map(|()| Location::Unknown.into())
            }
        })
    }

    fn file_location(&mut self, file: &str) -> ParseResult<Spot> {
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
        if let Some(value) = self.small_number(1 << u32::BITS) {
            return Ok(value as u32);
        }
        let at = self.position;
        let value = self.optional_whole_number(false).and_then(|number| number.magnitude()?.try_into().ok());
        value.ok_or_else(|| self.fail(at, format_args!("expected integer {noun} number in FileLineColRange")))
    }

    fn name_location(&mut self, name: &str) -> ParseResult<Spot> {
        let mut child = Location::Unknown.into();
        if self.eat("(") {
            child = self.location()?;
            self.require(")", "expected ')' after child location of NameLoc")?;
        }
        Ok(Location::Name { name, child }.into())
    }

    fn call_site(&mut self) -> ParseResult<Spot> {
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
