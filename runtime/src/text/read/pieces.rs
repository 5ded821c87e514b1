//! Reading a long run of functions, or of other ops without operands or results, on several threads.
//!
//! The text is cut by its layout, which is only a guess. So a piece counts only if it starts where the one before
//! ended, and if nothing in it could depend on the rest. Whatever is left, errors included, is read in the usual way.

use std::io::{BufRead, BufReader, Cursor, Seek, SeekFrom};
use std::ops::Range;

use super::Parser;
use super::locations::{AliasUse, Located, needs_text};
use super::partial::LOOKAHEAD;
use crate::diagnostics::LargeFile;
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

pub(super) fn starts_op_name(byte: u8) -> bool {
    byte == b'"' || starts_identifier(byte)
}

/// Pieces from a position on. Each ends before a line that has this indentation and then an op's name.
fn cut(mut text: impl BufRead + Seek, start: usize, indentation: &str) -> Vec<Range<usize>> {
    let mut piece_from = |start: usize| {
        let mut end = start + PIECE;
        text.seek(SeekFrom::Start(end as u64)).ok()?;
        while end < start + LONGEST_PIECE {
            end += text.skip_until(b'\n').ok().filter(|&length| length > 0)?;
            if let Some(&[first, ..]) = text.fill_buf().ok()?.strip_prefix(indentation.as_bytes())
                && starts_op_name(first)
            {
                return Some(start..end);
            }
        }
        None
    };
    std::iter::successors(piece_from(start), |piece| piece_from(piece.end)).collect()
}

impl<'a> Parser<'a> {
    /// Reads the ops that come next into the end of a block, if they are many and there is a better way than in turn.
    #[inline]
    pub(super) fn long_run_of_ops(&mut self, block: BlockId) {
        if self.position < self.pieces_from {
            return;
        }
        let may_stand_alone = self.names.is_empty() && starts_op_name(self.peek());
        if may_stand_alone || self.expects_long_region() {
            match self.near_end_of_block() {
                // The ops of an outer block may be many.
                Some(end) => self.pieces_from = end,
                None if may_stand_alone => self.read_pieces(block),
                None => self.read_windows(block),
            }
        }
    }

    fn indentation(&self) -> &'a str {
        let before = &self.text[..self.position];
        &before[before.trim_end_matches([' ', '\t']).len()..]
    }

    #[inline(never)]
    fn read_pieces(&mut self, block: BlockId) {
        let indentation = self.indentation();
        if let Some(file) = self.unread_file() {
            let pieces = cut(BufReader::new(&*file.lock()), self.position, indentation);
            let end = self.take_pieces(&pieces, Some(file), block);
            return self.resume_file(end);
        }
        if parallel::threads() > 1 {
            let end = self.take_pieces(&cut(Cursor::new(self.text), self.position, indentation), None, block);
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

    /// Reads pieces of the text, or of a file, for as long as they count. Gives the end of the last that did.
    fn take_pieces(&mut self, pieces: &[Range<usize>], file: Option<&LargeFile>, block: BlockId) -> usize {
        let (surroundings, text, gap) = (self.surroundings(), self.text, self.gap.clone());
        let read = |&Range { start, end }: &Range<usize>| {
            let Some(file) = file else { return surroundings.parser(text, start..end, gap.clone()).piece(end) };
            let text = file.part(start..end + 2 * LOOKAHEAD).filter(|text| text.is_char_boundary(end - start))?;
            (surroundings.parser(&text, 0..end - start, 0..start).piece(end - start))
                .filter(|piece| piece.next + LOOKAHEAD <= text.len() && !needs_text(&piece.pending_locations))
                .map(|it| Piece { start: start + it.start, end: start + it.end, next: start + it.next, ..it })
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
        counts.then_some(Piece { ir, block, pending_locations, expansion, start, end, next })
    }

    fn merge(&mut self, piece: Piece, block: BlockId) {
        let shift = self.ir.merge(piece.ir, piece.block, block);
        self.pending_locations.extend(piece.pending_locations.into_iter().map(|(subject, alias)| match subject {
            Located::Op(op) => (Located::Op(shift.op(op)), alias),
            Located::Argument(value) => (Located::Argument(shift.value(value)), alias),
        }));
        self.expansion += piece.expansion;
    }
}
