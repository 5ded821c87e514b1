//! A whole text: its ops, with any aliases and resources between them.

use std::ops::Range;
use std::sync::Arc;

use super::{ParseResult, Parser};
use crate::defs::OpDef;
use crate::ir::WHOLE_TEXT;
use crate::{Attribute, BlockId, Diagnostic, Diagnostics, Ir, OpState, Registry, Source, Type};

const MODULE: &str = "builtin.module";

impl Registry {
    /// Reads IR text, whose ops go into a `builtin.module` unless they are one. The IR is not verified yet.
    pub fn parse(&self, name: &str, text: impl Into<String>) -> Result<Ir, Diagnostics> {
        let source = Arc::new(Source::new(name, text));
        self.parse_range(&source, 0..source.text.len())
    }

    /// The same, for a part of a source. Diagnostics count lines from the start of the whole.
    pub fn parse_range(&self, source: &Arc<Source>, range: Range<usize>) -> Result<Ir, Diagnostics> {
        let mut parser = Parser::new(self, source, range);
        parser.all(Parser::file).map(|()| parser.into_ir())
    }

    /// Reads a type, such as `vector<4xf32>`.
    pub fn parse_type(&self, text: &str) -> Result<Type, Diagnostics> {
        Parser::new(self, &Arc::new(Source::new("<type>", text)), 0..text.len()).all(Parser::ty)
    }

    /// Reads an attribute, such as `4 : i32`.
    pub fn parse_attribute(&self, text: &str) -> Result<Attribute, Diagnostics> {
        Parser::new(self, &Arc::new(Source::new("<attribute>", text)), 0..text.len()).all(Parser::attribute)
    }
}

impl Parser<'_> {
    /// Reads something that is all of the text.
    pub(super) fn all<T>(&mut self, read: fn(&mut Self) -> ParseResult<T>) -> Result<T, Diagnostics> {
        let result = self.check_text().and_then(|()| read(self)).and_then(|value| match self.at_end() {
            true => Ok(value),
            false => Err(self.fail_here("found trailing characters")),
        });
        // A hook can fail without a word, or go on after an error.
        let has_error = self.diagnostics.iter().any(Diagnostic::is_error);
        match result {
            Ok(value) if !has_error => return Ok(value),
            Err(_) if !has_error => _ = self.fail_here("failed to parse"),
            _ => {}
        }
        Err(Diagnostics(std::mem::take(&mut self.diagnostics)))
    }

    pub(super) fn into_ir(mut self) -> Ir {
        self.ir.warnings = self.diagnostics;
        self.ir
    }

    fn check_text(&mut self) -> ParseResult {
        let rest = &self.text[self.position..];
        // The third byte of bytecode is not UTF-8, so it has been replaced or read as Latin-1.
        if rest.starts_with("ML\u{fffd}R") || rest.starts_with("ML\u{ef}R") {
            return Err(self.fail_here("this is MLIR bytecode, and only MLIR text can be read"));
        }
        u32::try_from(self.text.len() + 2).map(drop).map_err(|_| self.fail_here("a file must be smaller than 4 GiB"))
    }

    pub(super) fn file(&mut self) -> ParseResult {
        let block = self.ir.create_block();
        self.scoped(|parser| {
            while !parser.at_end() {
                match parser.peek() {
                    b'#' => parser.attribute_alias()?,
                    b'!' => parser.type_alias()?,
                    _ if parser.eat("{-#") => parser.resources()?,
                    _ => parser.op(block).map(|()| parser.long_run_of_ops(block))?,
                }
            }
            parser.resolve_forward_references()?;
            parser.resolve_pending_locations()
        })?;
        self.set_root(block);
        Ok(())
    }

    fn set_root(&mut self, block: BlockId) {
        let only = self.ir.block(block).first().filter(|op| op.next().is_none() && op.name() == MODULE);
        let root = if let Some(module) = only.map(|op| op.id()) {
            module
        } else {
            let mut state = OpState::new(self.ir.registry().op(MODULE).unwrap_or_else(|| OpDef::unregistered(MODULE)));
            state.regions.push(self.ir.create_region());
            self.ir.append_block(state.regions[0], block);
            state.offset = WHOLE_TEXT;
            self.ir.create_op(&state)
        };
        self.ir.set_root(root);
    }
}
