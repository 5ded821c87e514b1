//! Reading a long run of functions, or of other ops without operands or results, on several threads.
//!
//! The text is cut by its layout, which is only a guess. So a piece counts only if it starts where the one before
//! ended, and if nothing in it could depend on the rest. Whatever is left, errors included, is read in the usual way.

use std::ops::Range;

use super::Parser;
use super::locations::{AliasUse, Located};
use crate::text::starts_identifier;
use crate::{BlockId, Ir, parallel};

/// About how many bytes a thread reads at a time.
pub(super) const PIECE: usize = 1 << 18;

/// The search for a place to cut gives up after this many bytes.
const LONGEST_PIECE: usize = 16 * PIECE;

/// Ops that stand alone, in a block of an IR of their own.
struct Piece {
    ir: Ir,
    block: BlockId,
    pending_locations: Vec<(Located, AliasUse)>,
    expansion: usize,
    /// Where its first token starts, where its last ends, and where the one after starts.
    start: usize,
    end: usize,
    next: usize,
}

fn starts_op_name(byte: u8) -> bool {
    byte == b'"' || starts_identifier(byte)
}

/// Pieces from a position on. Each ends before a line that has this indentation and then an op's name.
fn cut(text: &[u8], start: usize, indentation: &str) -> Vec<Range<usize>> {
    let starts_piece = |line: usize| {
        let rest = text[line..].strip_prefix(indentation.as_bytes());
        text[line - 1] == b'\n' && rest.and_then(<[u8]>::first).is_some_and(|&first| starts_op_name(first))
    };
    let piece_from = |start: usize| {
        let mut ends = start + PIECE..text.len().min(start + LONGEST_PIECE);
        ends.find(|&end| starts_piece(end)).map(|end| start..end)
    };
    std::iter::successors(piece_from(start), |piece| piece_from(piece.end)).collect()
}

impl<'a> Parser<'a> {
    /// Reads the ops that come next into the end of a block, if they are many and there is a better way than in turn.
    #[inline]
    pub(super) fn long_run_of_ops(&mut self, block: BlockId) {
        if self.position >= self.pieces_from && self.names.is_empty() && starts_op_name(self.peek()) {
            match self.near_end_of_block() {
                // The ops of an outer block may be many.
                Some(end) => self.pieces_from = end,
                None => self.read_pieces(block),
            }
        }
    }

    fn indentation(&self) -> &'a str {
        let before = &self.text[..self.position];
        &before[before.trim_end_matches([' ', '\t']).len()..]
    }

    #[inline(never)]
    fn read_pieces(&mut self, block: BlockId) {
        if parallel::threads() > 1 {
            let end = self.take_pieces(&cut(self.text.as_bytes(), self.position, self.indentation()), block);
            self.advance_to(end);
        }
        // Waiting ever longer bounds the cost of wrong guesses.
        self.pieces_from = self.position + self.position / 4;
    }

    /// Where a brace that is indented less than this line starts a line, if one does within the length of a piece.
    fn near_end_of_block(&self) -> Option<usize> {
        let indentation = self.indentation();
        let near = &self.text[self.position..self.text.floor_char_boundary(self.position + PIECE)];
        let is_outer = |&brace: &usize| {
            let before = near[..brace].trim_end_matches([' ', '\t']);
            before.ends_with('\n') && brace - before.len() < indentation.len()
        };
        near.match_indices('}').map(|(brace, _)| brace).find(is_outer).map(|brace| self.position + brace)
    }

    /// Reads pieces of the text for as long as they count. Gives the end of the last that did.
    fn take_pieces(&mut self, pieces: &[Range<usize>], block: BlockId) -> usize {
        let Self { text, source, default_dialect, region_nesting, .. } = *self;
        let registry = self.ir.registry().clone();
        let aliases = self.aliases.clone();
        let read = |piece: &Range<usize>| {
            let fresh = Parser::new(&registry, source, piece.clone());
            let aliases = aliases.clone();
            let mut parser =
                Parser { text, default_dialect, region_nesting, aliases, pieces_from: usize::MAX, ..fresh };
            // A byte-order mark is passed over only at the start of a file.
            parser.advance_to(piece.start);
            parser.piece(piece.end)
        };
        let (mut end, mut next) = (self.previous_end, self.position);
        parallel::in_order(pieces, read, |_, piece| {
            let fits =
                |piece: &Piece| piece.start == next && self.expansion + piece.expansion <= self.expansion_limit();
            let Some(piece) = piece.filter(fits) else { return false };
            if next == self.position {
                self.ir.reserve_like(&piece.ir, pieces.len().min(64));
            }
            (end, next) = (piece.end, piece.next);
            self.merge(piece, block);
            true
        });
        end
    }

    /// Reads the ops that start before a position, and gives them if they stand alone.
    fn piece(mut self, limit: usize) -> Option<Piece> {
        let (start, block) = (self.position, self.ir.create_block());
        while self.position < limit && starts_op_name(self.peek()) {
            self.op(block).ok()?;
        }
        self.resolve_forward_references().ok()?;
        let has_cells = !self.distinct.is_empty() || !self.identified.is_empty();
        let counts = self.position > start && self.names.is_empty() && self.diagnostics.is_empty() && !has_cells;
        let Self { ir, pending_locations, expansion, previous_end: end, position: next, .. } = self;
        (counts && ir.can_be_merged()).then_some(Piece { ir, block, pending_locations, expansion, start, end, next })
    }

    fn merge(&mut self, piece: Piece, block: BlockId) {
        let shift = self.ir.merge(piece.ir, piece.block.key, block.key);
        self.pending_locations.extend(piece.pending_locations.into_iter().map(|(subject, alias)| match subject {
            Located::Op(op) => (Located::Op(shift.op(op)), alias),
            Located::Argument(value) => (Located::Argument(shift.value(value)), alias),
        }));
        self.expansion += piece.expansion;
    }
}
