//! Reading a long run of functions, or of other ops with regions, on several threads.
//!
//! The text is cut by its layout, which is only a guess. So a piece counts only if it starts where the one before
//! ended, and if nothing in it could depend on the rest. Whatever is left, errors included, is read in the usual way.

use std::ops::Range;

use super::Parser;
use super::locations::Located;
use crate::text::starts_identifier;
use crate::{BlockId, parallel};

/// About how many bytes a thread reads at a time.
pub(super) const PIECE: usize = 1 << 18;

/// The search for a place to cut gives up after this many bytes.
const LONGEST_PIECE: usize = 16 * PIECE;

impl<'a> Parser<'a> {
    /// Reads the ops that come next into the end of a block, if they are many and stand alone.
    #[inline]
    pub(super) fn ops_in_pieces(&mut self, block: BlockId) {
        if self.position >= self.pieces_from && self.names.is_empty() && self.at_op_name() {
            self.read_pieces(block);
            // Waiting ever longer bounds the cost of wrong guesses.
            self.pieces_from = self.position + self.position / 4;
        }
    }

    fn at_op_name(&self) -> bool {
        self.peek() == b'"' || starts_identifier(self.peek())
    }

    /// Pieces from here on. Each ends after a line that starts with `}` and is indented as this one is.
    fn cut(&self) -> Vec<Range<usize>> {
        let before = &self.text[..self.position];
        let closing = format!("\n{}}}", &before[before.trim_end_matches([' ', '\t']).len()..]);
        let piece_from = |start: usize| {
            let [from, to] = [PIECE, LONGEST_PIECE].map(|length| self.text.floor_char_boundary(start + length));
            let brace = from + self.text[from..to].find(&closing)? + closing.len();
            Some(start..self.token_start(brace + self.text[brace..to].find('\n')?))
        };
        std::iter::successors(piece_from(self.position), |piece| piece_from(piece.end)).collect()
    }

    #[inline(never)]
    fn read_pieces(&mut self, block: BlockId) {
        let pieces = if parallel::threads() > 1 { self.cut() } else { Vec::new() };
        let Self { source, text, default_dialect, region_nesting, .. } = *self;
        let (registry, aliases) = (self.ir.registry().clone(), self.aliases.clone());
        let read = |piece: &Range<usize>| {
            let fresh = Parser::new(&registry, source, piece.clone());
            let mut parser = Parser { text, default_dialect, region_nesting, aliases: aliases.clone(), ..fresh };
            parser.position = piece.start;
            parser.read_piece(piece.end).map(|ops| (parser, ops))
        };
        parallel::in_order(&pieces, read, |piece, read| {
            read.is_some_and(|(other, ops)| self.position == piece.start && self.take_over(other, ops, block))
        });
    }

    /// Reads ops into a new block, and gives it if they stand alone.
    fn read_piece(&mut self, end: usize) -> Option<BlockId> {
        let block = self.ir.create_block();
        self.pieces_from = usize::MAX;
        while self.position < end && self.at_op_name() {
            self.op(block).ok()?;
        }
        self.resolve_forward_references().ok()?;
        let has_cells = !self.distinct.is_empty() || !self.identified.is_empty();
        let is_empty = self.ir.block(block).first().is_none();
        (self.names.is_empty() && self.diagnostics.is_empty() && !has_cells && !is_empty).then_some(block)
    }

    /// Goes on from where the reader of a piece has ended, unless its aliases would pass the limit.
    fn take_over(&mut self, other: Parser<'a>, from: BlockId, to: BlockId) -> bool {
        if self.expansion + other.expansion > self.expansion_limit() {
            return false;
        }
        let shift = self.ir.merge(other.ir, from, to);
        self.pending_locations.extend(other.pending_locations.into_iter().map(|(subject, at)| match subject {
            Located::Op(op) => (Located::Op(shift.op(op)), at),
            Located::Argument(value) => (Located::Argument(shift.value(value)), at),
        }));
        self.expansion += other.expansion;
        self.advance_to(other.previous_end);
        true
    }
}
