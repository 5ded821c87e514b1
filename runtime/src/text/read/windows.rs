//! Reading a long block of a large file in turn, through a window onto the file.

use std::mem::swap;

use super::Parser;
use super::locations::needs_text;
use super::partial::{LOOKAHEAD, WINDOW};
use super::pieces::starts_op_name;
use crate::BlockId;

/// Whether a line defines a value or a block, and no later line is indented so as to end its region.
pub(super) fn has_long_region(text: &str) -> bool {
    let mut lines = text.lines().map(|line| (line.len() - line.trim_start().len(), line.trim_start()));
    let Some((indentation, line)) = lines.find(|(_, line)| line.starts_with(['%', '^'])) else { return false };
    // A label stands as far left as its region's brace.
    let brace = if line.starts_with('^') { indentation } else { indentation.saturating_sub(1) };
    !lines.any(|(indentation, line)| indentation <= brace && line.starts_with('}'))
}

impl Parser<'_> {
    /// Reads the rest of a block from the file.
    pub(super) fn read_windows(&mut self, block: BlockId) {
        let Some(file) = self.unread_file() else { return self.give_up() };
        let mut offset = self.previous_end;
        while let Some(text) = file.part(offset..offset + WINDOW) {
            match self.read_window(&text, offset, block) {
                Some(0) => break,
                Some(length) => offset += length,
                None => return self.give_up(),
            }
        }
        self.resume_file(offset);
    }

    /// Reads the ops that start early enough in a window to end in it, and gives how much text they took.
    fn read_window(&mut self, text: &str, offset: usize, block: BlockId) -> Option<usize> {
        let mut inner = self.surroundings().parser(text, 0..text.len(), 0..offset);
        let (pending, last_start) = (self.pending_locations.len(), text.len().saturating_sub(WINDOW / 4));
        self.swap_results(&mut inner);
        let mut is_read = true;
        while is_read && inner.position < last_start && (inner.peek() == b'%' || starts_op_name(inner.peek())) {
            is_read = inner.op(block).is_ok() && inner.position + LOOKAHEAD <= text.len();
        }
        self.swap_results(&mut inner);
        (is_read && !needs_text(&self.pending_locations[pending..])).then_some(inner.previous_end)
    }

    /// Exchanges all that reading an op can add to.
    fn swap_results(&mut self, other: &mut Parser<'_>) {
        swap(&mut self.ir, &mut other.ir);
        swap(&mut self.names, &mut other.names);
        swap(&mut self.diagnostics, &mut other.diagnostics);
        swap(&mut self.expansion, &mut other.expansion);
        swap(&mut self.pending_locations, &mut other.pending_locations);
        swap(&mut self.distinct, &mut other.distinct);
        swap(&mut self.identified, &mut other.identified);
    }
}
