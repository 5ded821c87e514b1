//! Starting another reader in the middle of a block.

use std::ops::Range;
use std::sync::Arc;

use super::Parser;
use super::aliases::Aliases;
use crate::Registry;
use crate::diagnostics::Input;

/// What the meaning of a block's ops depends on, apart from the names in scope.
pub(super) struct Surroundings<'a> {
    registry: Registry,
    input: Option<Input>,
    aliases: Arc<Aliases<'a>>,
    default_dialect: &'static str,
    region_nesting: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn surroundings(&self) -> Surroundings<'a> {
        let (registry, input, aliases) = (self.ir.registry().clone(), self.ir.input.clone(), self.aliases.clone());
        let Self { default_dialect, region_nesting, .. } = *self;
        Surroundings { registry, input, aliases, default_dialect, region_nesting }
    }
}

impl<'a> Surroundings<'a> {
    /// A reader of the ops in a range, which starts no others. Its text leaves out `gap`.
    pub fn parser(&self, text: &'a str, range: Range<usize>, gap: Range<usize>) -> Parser<'a> {
        let Self { default_dialect, region_nesting, .. } = *self;
        let (start, aliases) = (range.start, self.aliases.clone());
        let fresh = Parser::new(&self.registry, self.input.clone(), text, range);
        let mut parser = Parser { default_dialect, region_nesting, aliases, gap, pieces_from: usize::MAX, ..fresh };
        // A byte-order mark is passed over only at the start of a file.
        parser.advance_to(start);
        parser
    }
}
