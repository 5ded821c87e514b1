//! Aliases, with which a few lines could build what is too deep or too large to print.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::names::Numbering;
use super::{Failed, ParseResult, Parser};
use crate::text::MAX_NESTING;
use crate::types::Extent;
use crate::{Attribute, Spot, Type};

/// How many parts an alias may expand to, beyond a few for each byte of the text.
const MAX_EXPANSION: usize = 1 << 24;

/// How many parts all the uses of aliases may add for each byte of the text.
const EXPANSION_PER_BYTE: usize = 256;

/// What the aliases so far stand for.
#[derive(Clone)]
pub(super) struct Aliases<'a> {
    types: FxHashMap<&'a str, Type>,
    attributes: FxHashMap<&'a str, Spot>,
    /// `#loc1`, `#loc2` and so on, of which there can be one for every op.
    numbered: Vec<Option<Spot>>,
    numbering: Numbering,
}

impl<'a> Aliases<'a> {
    pub fn new(text_length: usize) -> Self {
        let (types, attributes, numbered) = Default::default();
        Self { types, attributes, numbered, numbering: Numbering::new(text_length) }
    }

    #[inline]
    fn number_of(&self, name: &str) -> Option<u32> {
        self.numbering.number("loc", name)
    }

    fn numbered(&self, number: u32) -> Option<Spot> {
        *self.numbered.get(number as usize)?
    }

    pub fn attribute(&self, name: &str) -> Option<Spot> {
        self.number_of(name).map_or_else(|| self.attributes.get(name).copied(), |number| self.numbered(number))
    }

    fn define(&mut self, name: &'a str, value: Spot) {
        let Some(number) = self.number_of(name) else {
            self.attributes.insert(name, value);
            return;
        };
        self.numbered.resize(self.numbered.len().max(number as usize + 1), None);
        self.numbered[number as usize] = Some(value);
    }
}

impl Parser<'_> {
    pub(super) fn attribute_alias(&mut self) -> ParseResult {
        let (at, name) = (self.position, self.name_at(self.position));
        self.alias_name("attribute", name, self.aliases.attribute(name).is_some())?;
        let value = if self.eat("loc") { self.nested(Self::inline_location)? } else { self.attribute()?.into() };
        Arc::make_mut(&mut self.aliases).define(name, value);
        self.check_extent(at, value.base.extent())
    }

    pub(super) fn type_alias(&mut self) -> ParseResult {
        let (at, name) = (self.position, self.name_at(self.position));
        self.alias_name("type", name, self.aliases.types.contains_key(name))?;
        let ty = self.ty()?;
        Arc::make_mut(&mut self.aliases).types.insert(name, ty);
        self.check_extent(at, ty.extent())
    }

    fn alias_name(&mut self, noun: &str, name: &str, is_taken: bool) -> ParseResult {
        if is_taken || name.is_empty() {
            return Err(self.fail_here(format_args!("redefinition of {noun} alias id '{name}'")));
        }
        if name.contains('.') {
            return Err(self.fail_here(format_args!("{noun} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance_to(self.position + 1 + name.len());
        if self.eat("=") { Ok(()) } else { Err(self.missing(format_args!("expected '=' in {noun} alias definition"))) }
    }

    fn check_extent(&mut self, at: usize, extent: Extent) -> ParseResult {
        if usize::from(extent.depth) > MAX_NESTING {
            return Err(self.too_deep(at));
        }
        if extent.size as usize > MAX_EXPANSION + 4 * self.text.len() {
            return Err(self.fail(at, format_args!("an alias can expand to at most {MAX_EXPANSION} parts")));
        }
        Ok(())
    }

    /// Reads `!name`.
    pub(super) fn aliased_type(&mut self, name: &str) -> ParseResult<Type> {
        self.advance_to(self.position + 1 + name.len());
        let ty = self.aliases.types.get(name).copied().ok_or_else(|| self.undefined_alias(name))?;
        self.expand(ty.extent().size as usize).map(|()| ty)
    }

    /// Reads `#name`.
    pub(super) fn aliased_attribute(&mut self, name: &str) -> ParseResult<Attribute> {
        self.advance_to(self.position + 1 + name.len());
        let attribute = self.aliases.attribute(name).map(Spot::intern).ok_or_else(|| self.undefined_alias(name))?;
        // A location is printed as an alias again.
        self.expand(if attribute.is_location() { 1 } else { attribute.extent().size as usize }).map(|()| attribute)
    }

    fn undefined_alias(&mut self, name: &str) -> Failed {
        self.missing(format_args!("undefined symbol alias id '{name}'"))
    }

    pub(super) fn expansion_limit(&self) -> usize {
        4 * MAX_EXPANSION + EXPANSION_PER_BYTE * self.text.len()
    }

    /// Counts parts that the text does not spell out.
    pub(super) fn expand(&mut self, parts: usize) -> ParseResult {
        self.expansion += parts;
        let limit = self.expansion_limit();
        if self.expansion <= limit {
            return Ok(());
        }
        Err(self
            .missing(format_args!("the aliases in a text of this length can expand to at most {limit} parts in all")))
    }
}
