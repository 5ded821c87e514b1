//! Remembering what a piece of text meant, because a file spells the same few types, attributes and names throughout.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{ParseResult, Parser};

/// A table of fixed size, in which a new entry replaces whatever has the same hash.
pub(super) struct Cache<'a, T>(Box<[Option<(Key<'a>, T)>]>);

/// A number for what was expected, and the text. Their hash comes first, so that a miss does not visit old text.
#[derive(Clone, Copy, PartialEq)]
struct Key<'a> {
    hash: usize,
    context: usize,
    text: &'a [u8],
}

/// Longer texts are seldom repeated, and this bounds the cost of looking ahead.
const LONGEST_KEY: usize = 512;

impl<'a, T: Copy> Cache<'a, T> {
    pub fn new(text_length: usize) -> Self {
        Self(vec![None; (text_length / 256).clamp(8, 4096).next_power_of_two()].into())
    }

    #[inline]
    fn slot(&mut self, key: &Key<'_>) -> &mut Option<(Key<'a>, T)> {
        &mut self.0[key.hash & (self.0.len() - 1)]
    }
}

impl<'a> Parser<'a> {
    /// Guesses where the brackets that open at a position close. A wrong guess only misses the cache.
    #[inline]
    pub(super) fn closing(&self, at: usize, open: u8, close: u8) -> Option<usize> {
        let bytes = self.text.as_bytes().get(at..).filter(|bytes| bytes.first() == Some(&open))?;
        let mut depth = 0;
        for (index, &byte) in bytes[..bytes.len().min(LONGEST_KEY)].iter().enumerate() {
            if byte == open {
                depth += 1;
            } else if byte == close && (close != b'>' || bytes[index - 1] != b'-') {
                depth -= 1;
                if depth == 0 {
                    return Some(at + index + 1);
                }
            }
        }
        None
    }

    /// Reads something that probably stops at `end`, unless the same text has been read in this context.
    #[inline]
    pub(super) fn cached<T: Copy>(
        &mut self,
        cache: impl for<'p> Fn(&'p mut Self) -> &'p mut Cache<'a, T>,
        context: usize,
        end: Option<usize>,
        read: impl FnOnce(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<T> {
        // Within an identified type, the same text can mean something else.
        let Some(end) = end.filter(|_| !self.identified.has_open()) else { return read(self) };
        let text = &self.text.as_bytes()[self.position..end];
        let key = Key { hash: FxBuildHasher.hash_one(text) as usize ^ context >> 3, context, text };
        if let Some((_, value)) = cache(self).slot(&key).filter(|entry| entry.0 == key) {
            self.advance_to(end);
            return Ok(value);
        }
        let expansion = self.expansion;
        let value = read(self)?;
        // Each use of a large alias has to be counted.
        if self.previous_end == end && self.expansion - expansion < LONGEST_KEY {
            *cache(self).slot(&key) = Some((key, value));
        }
        Ok(value)
    }
}
