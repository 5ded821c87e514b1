//! Aliases, with which a few lines could build what is too deep or too large to print.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Failed, ParseResult, Parser};
use crate::text::MAX_NESTING;
use crate::types::Extent;
use crate::{Attribute, Type};

/// How many parts an alias may expand to, beyond a few for each byte of the text.
const MAX_EXPANSION: usize = 1 << 24;

/// How many parts all the uses of aliases may add for each byte of the text.
const EXPANSION_PER_BYTE: usize = 256;

/// What the aliases so far stand for.
#[derive(Clone, Default)]
pub(super) struct Aliases<'a> {
    types: FxHashMap<&'a str, Type>,
    pub attributes: FxHashMap<&'a str, Attribute>,
}

impl Parser<'_> {
    pub(super) fn attribute_alias(&mut self) -> ParseResult {
        let (at, name) = (self.position, self.name_at(self.position));
        self.alias_name("attribute", self.aliases.attributes.contains_key(name))?;
        let attribute = self.attribute()?;
        Arc::make_mut(&mut self.aliases).attributes.insert(name, attribute);
        self.check_extent(at, attribute.extent())
    }

    pub(super) fn type_alias(&mut self) -> ParseResult {
        let (at, name) = (self.position, self.name_at(self.position));
        self.alias_name("type", self.aliases.types.contains_key(name))?;
        let ty = self.ty()?;
        Arc::make_mut(&mut self.aliases).types.insert(name, ty);
        self.check_extent(at, ty.extent())
    }

    fn alias_name(&mut self, noun: &str, is_taken: bool) -> ParseResult {
        let name = self.name_at(self.position);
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
        if extent.size as usize > MAX_EXPANSION + 4 * self.length() {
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
        let attribute = self.aliases.attributes.get(name).copied().ok_or_else(|| self.undefined_alias(name))?;
        // A location is printed as an alias again.
        self.expand(if attribute.is_location() { 1 } else { attribute.extent().size as usize }).map(|()| attribute)
    }

    fn undefined_alias(&mut self, name: &str) -> Failed {
        self.missing(format_args!("undefined symbol alias id '{name}'"))
    }

    pub(super) fn expansion_limit(&self) -> usize {
        4 * MAX_EXPANSION + EXPANSION_PER_BYTE * self.length()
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
