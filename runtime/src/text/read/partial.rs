//! Reading a large file without holding its text.
//!
//! The reader starts on the file's head. The first long run of ops is read from the file, in pieces if the ops stand
//! alone, or else a window at a time. The reader goes on with the head joined to what follows, so its text has a gap.

use std::cell::OnceCell;
use std::sync::Arc;

use super::Parser;
use super::windows::has_long_region;
use crate::diagnostics::{Input, LargeFile};
use crate::{Diagnostics, Ir, Registry};

/// How many bytes the head has, and each window.
pub(super) const WINDOW: usize = 1 << 21;

/// Where an op ends depends on what follows it. A part of a file must have this much of that.
pub(super) const LOOKAHEAD: usize = 1 << 12;

/// What a reader needs to go past the head of a file.
#[derive(Clone, Copy)]
pub(super) struct Unread<'a> {
    file: &'a LargeFile,
    /// A home for the text with the gap.
    joined: &'a OnceCell<String>,
    has_long_region: bool,
}

impl Registry {
    /// Reads a file, unless it is not all text.
    #[cfg_attr(not(feature = "driver"), expect(dead_code, reason = "only the driver opens files"))]
    pub(crate) fn parse_large(&self, file: &Arc<LargeFile>) -> Option<Result<Ir, Diagnostics>> {
        self.parse_from_head(file).or_else(|| file.whole().map(|source| self.parse_range(source, 0..source.text.len())))
    }

    /// Gives `None` if the file has to be read again, whole.
    fn parse_from_head(&self, file: &Arc<LargeFile>) -> Option<Result<Ir, Diagnostics>> {
        let (head, joined) = (file.part(0..WINDOW)?, OnceCell::new());
        let has_long_region = has_long_region(&head);
        let mut parser = Parser::new(self, Some(Input::OnDisk(file.clone())), &head, 0..file.length);
        parser.unread = Some(Unread { file, joined: &joined, has_long_region });
        let result = parser.all(Parser::file);
        // The names from a window have positions in that window, which an error could point at.
        (parser.unread.is_none() && (result.is_ok() || !has_long_region)).then(|| result.map(|()| parser.into_ir()))
    }
}

impl<'a> Parser<'a> {
    /// The file that the text is only the head of, if what has been read cannot depend on the rest.
    pub(super) fn unread_file(&self) -> Option<&'a LargeFile> {
        self.unread.filter(|_| self.position + LOOKAHEAD <= self.text.len()).map(|unread| unread.file)
    }

    #[inline]
    pub(super) fn expects_long_region(&self) -> bool {
        self.unread.is_some_and(|unread| unread.has_long_region)
    }

    /// Ends the reading of the head, whose outcome no longer counts.
    pub(super) fn give_up(&mut self) {
        (self.position, self.pieces_from) = (self.text.len(), usize::MAX);
    }

    /// Goes on from an offset in the file, where the ops after the last token have been read up to.
    pub(super) fn resume_file(&mut self, offset: usize) {
        let Some(Unread { file, joined, .. }) = self.unread else { return };
        // A diagnostic loads the whole file, so a small gap could cost more than it saves.
        let gap = if offset > file.length / 2 { self.previous_end..offset } else { offset..offset };
        let text = match gap.is_empty() {
            true => file.whole().map(|source| &source.text),
            false => file.rest_after(&self.text[..gap.start], gap.end).map(|text| joined.get_or_init(|| text)),
        };
        // Earlier positions must still hold, even if the file has changed.
        let head = &self.text[..self.previous_end];
        let Some(text) = text.filter(|text| text.starts_with(head) && text.is_char_boundary(gap.start)) else {
            return self.give_up();
        };
        (self.text, self.unread) = (text, None);
        self.advance_to(gap.start);
        self.gap = gap;
    }

    /// The offset in the source of a position in the text.
    #[inline]
    pub(super) fn offset(&self, at: usize) -> u32 {
        (at + if at < self.gap.start { 0 } else { self.gap.end - self.gap.start }) as u32
    }

    /// The length of the text, with its gap.
    pub(super) fn length(&self) -> usize {
        self.text.len() + self.gap.len()
    }
}
