//! Moving over the text, and finding where tokens end.

use std::borrow::Cow;

use super::{ParseResult, Parser};
use crate::text::{continues_identifier, starts_identifier};

impl<'a> Parser<'a> {
    /// The byte at a position; zero past the end.
    #[inline]
    pub(super) fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// The first byte of the next token.
    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.byte(self.position)
    }

    pub(super) fn at_end(&self) -> bool {
        self.position >= self.text.len()
    }

    /// The end of the run of bytes that pass a test.
    #[inline]
    pub(super) fn run_end(&self, mut at: usize, test: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| test(byte)) {
            at += 1;
        }
        at
    }

    /// Ends a token here, and moves to the next.
    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.previous_end = end;
        self.position = self.token_start(end);
    }

    /// The first position from here on that is neither a space nor in a comment.
    #[inline]
    pub(super) fn token_start(&self, at: usize) -> usize {
        let at = at + usize::from(self.byte(at) == b' ');
        if matches!(self.byte(at), 0..=b' ' | b'/') { self.skip_blanks(at) } else { at }
    }

    fn skip_blanks(&self, mut at: usize) -> usize {
        const SPACES: &[u8; 8] = b"        ";
        let bytes = self.text.as_bytes();
        loop {
            match bytes.get(at) {
                Some(b' ') if bytes[at..].first_chunk() == Some(SPACES) => at += SPACES.len(),
                Some(b' ' | b'\n' | b'\t' | b'\r' | 0) => at += 1,
                Some(b'/') if self.byte(at + 1) == b'/' => at = self.run_end(at, |byte| !matches!(byte, b'\n' | b'\r')),
                _ => return at,
            }
        }
    }

    #[inline]
    pub(super) fn eat_byte(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == byte;
        if is_there {
            self.advance_to(self.position + 1);
        }
        is_there
    }

    /// Reads a keyword or punctuation, or fails with this message.
    #[inline]
    pub fn require(&mut self, token: &str, message: &str) -> ParseResult {
        if self.eat(token) { Ok(()) } else { Err(self.missing(message)) }
    }

    /// The bare identifier that comes next; empty if there is none.
    #[inline]
    pub(super) fn peek_word(&self) -> &'a str {
        if !starts_identifier(self.peek()) {
            return "";
        }
        &self.text[self.position..self.run_end(self.position + 1, continues_identifier)]
    }

    /// Passes a token that has been peeked at.
    #[inline]
    pub(super) fn pass(&mut self, token: &str) {
        self.advance_to(self.position + token.len());
    }

    /// What follows the `%`, `^`, `#` or `!` at a position; empty if it is no name.
    #[inline]
    pub(super) fn name_at(&self, sigil: usize) -> &'a str {
        let start = sigil + 1;
        let end = match self.byte(start) {
            b'0'..=b'9' => self.run_end(start, |byte| byte.is_ascii_digit()),
            _ => self.run_end(start, |byte| continues_identifier(byte) || byte == b'-'),
        };
        &self.text[start..end]
    }

    /// The name after the sigil, if such a token comes next.
    #[inline]
    pub(super) fn peek_name(&self, sigil: u8) -> Option<&'a str> {
        (self.peek() == sigil).then(|| self.name_at(self.position)).filter(|name| !name.is_empty())
    }

    /// The end of the string that starts at a position, or what is wrong with it and where.
    pub(super) fn string_end(&self, quote: usize) -> Result<usize, (usize, &'static str)> {
        // A constant in hexadecimal can be megabytes long. With no early exit, this tests a chunk at once.
        let is_plain = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & (byte > b'"') & (byte != b'\\'));
        let chunks = self.text.as_bytes().get(quote + 1..).unwrap_or_default().as_chunks().0;
        let mut at = quote + 1 + 32 * chunks.iter().take_while(is_plain).count();
        loop {
            at = self.run_end(at, |byte| !matches!(byte, b'"' | b'\\' | b'\n'..=b'\r'));
            match [self.byte(at), self.byte(at + 1), self.byte(at + 2)] {
                [b'"', ..] => return Ok(at + 1),
                [b'\\', b'"' | b'\\' | b'n' | b't', _] => at += 2,
                [b'\\', high, low] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => at += 3,
                [b'\\', ..] => return Err((at, "unknown escape in string literal")),
                [b'\r', next, _] if next != b'\n' => at += 1,
                _ => return Err((at, "expected '\"' in string literal")),
            }
        }
    }

    /// Reads the string that starts at a position, if a well-formed one does, and undoes its escapes.
    pub(super) fn bytes_at(&mut self, quote: usize) -> Option<Cow<'a, [u8]>> {
        let end = (self.byte(quote) == b'"').then(|| self.string_end(quote))?.ok()?;
        self.advance_to(end);
        let mut rest = &self.text.as_bytes()[quote + 1..end - 1];
        if !rest.contains(&b'\\') {
            return Some(rest.into());
        }
        let mut bytes = Vec::with_capacity(rest.len());
        loop {
            let (byte, tail) = match rest {
                [] => return Some(bytes.into()),
                [b'\\', b'n', tail @ ..] => (b'\n', tail),
                [b'\\', b't', tail @ ..] => (b'\t', tail),
                [b'\\', byte @ (b'"' | b'\\'), tail @ ..] => (*byte, tail),
                [b'\\', high, low, tail @ ..] => (hex_byte(*high, *low), tail),
                [byte, tail @ ..] => (*byte, tail),
            };
            bytes.push(byte);
            rest = tail;
        }
    }

    /// What is wrong with the next token, and where, if it is no token at all.
    #[cold]
    pub(super) fn malformed_token(&self) -> Option<(usize, &'static str)> {
        let at = self.position;
        let unnamed = |message| self.name_at(at).is_empty().then_some((at, message));
        match self.peek() {
            b'"' => self.string_end(at).err(),
            b'@' if self.byte(at + 1) == b'"' => self.string_end(at + 1).err(),
            b'@' if starts_identifier(self.byte(at + 1)) => None,
            b'@' => Some((at + 1, "@ identifier expected to start with letter or '_'")),
            b'#' => unnamed("invalid attribute name"),
            b'%' => unnamed("invalid SSA name"),
            b'^' => unnamed("invalid block name"),
            b'!' => unnamed("invalid type identifier"),
            b'.' if !self.at("...") => Some((at + 1, "expected three consecutive dots for an ellipsis")),
            byte if byte.is_ascii_alphanumeric() || b"\0_.:,(){}[]<>=+*-?|/".contains(&byte) => None,
            _ => Some((at, "unexpected character")),
        }
    }
}

/// The byte that two hexadecimal digits spell.
#[inline]
pub(super) fn hex_byte(high: u8, low: u8) -> u8 {
    let value = |digit: u8| (digit & 15) + 9 * (digit >> 6);
    value(high) << 4 | value(low)
}
