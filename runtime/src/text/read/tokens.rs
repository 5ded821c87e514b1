//! Keywords, punctuation, strings, symbol names and lists.

use std::borrow::Cow;

use super::{ParseResult, Parser};
use crate::text::{continues_identifier, starts_identifier};
use crate::{Attribute, AttributeKind};

impl<'a> Parser<'a> {
    /// Whether this keyword or punctuation comes next.
    #[inline]
    pub fn at(&self, token: &str) -> bool {
        let rest = self.text.as_bytes().get(self.position..).unwrap_or_default();
        match *token.as_bytes() {
            [first, ..] if first != self.peek() => false,
            [b'-'] => !rest.starts_with(b"->"),
            [b'{'] => !rest.starts_with(b"{-#"),
            [first, ..] if starts_identifier(first) => {
                rest.starts_with(token.as_bytes()) && !continues_identifier(self.byte(self.position + token.len()))
            }
            [_] => true,
            _ => rest.starts_with(token.as_bytes()),
        }
    }

    /// Reads this keyword or punctuation if it comes next, and says whether it did.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_there = self.at(token);
        if is_there {
            self.pass(token);
        }
        is_there
    }

    /// Reads this keyword or punctuation.
    #[inline]
    pub fn expect(&mut self, token: &str) -> ParseResult {
        match self.eat(token) {
            true => Ok(()),
            false if token.bytes().any(starts_identifier) => Err(self.error_here(format_args!("expected '{token}'"))),
            false => Err(self.missing(format_args!("expected '{token}'"))),
        }
    }

    /// Reads any bare identifier.
    pub fn keyword(&mut self) -> ParseResult<&'a str> {
        self.optional_keyword().ok_or_else(|| self.error_here("expected valid keyword"))
    }

    /// Reads any bare identifier that comes next.
    #[inline]
    pub fn optional_keyword(&mut self) -> Option<&'a str> {
        self.optional_keyword_as(Some)
    }

    /// Reads the bare identifier that comes next if it has a meaning, such as a case of an enum.
    #[inline]
    pub fn optional_keyword_as<T>(&mut self, meaning: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        let value = (!word.is_empty()).then(|| meaning(word))??;
        self.pass(word);
        Some(value)
    }

    /// Reads `"text"`, which must be UTF-8. For any bytes, read an attribute.
    pub fn string(&mut self) -> ParseResult<Cow<'a, str>> {
        self.optional_string()?.ok_or_else(|| self.error_here("expected string"))
    }

    /// Reads the `"text"` that comes next.
    pub fn optional_string(&mut self) -> ParseResult<Option<Cow<'a, str>>> {
        self.text_at(self.position)
    }

    /// Reads a bare identifier or a string.
    pub fn keyword_or_string(&mut self) -> ParseResult<Cow<'a, str>> {
        self.optional_keyword_or_string()?.ok_or_else(|| self.error_here("expected valid keyword or string"))
    }

    /// Reads the bare identifier or the string that comes next.
    pub fn optional_keyword_or_string(&mut self) -> ParseResult<Option<Cow<'a, str>>> {
        self.optional_keyword().map_or_else(|| self.optional_string(), |word| Ok(Some(word.into())))
    }

    fn text_at(&mut self, quote: usize) -> ParseResult<Option<Cow<'a, str>>> {
        let text = match self.bytes_at(quote) {
            None => return Ok(None),
            Some(Cow::Borrowed(bytes)) => Ok(self.text[quote + 1..][..bytes.len()].into()),
            Some(Cow::Owned(bytes)) => String::from_utf8(bytes).map(Cow::Owned),
        };
        text.map(Some).map_err(|_| self.fail(quote, "the escapes in a name must spell valid UTF-8"))
    }

    /// Reads `@name`, and gives the name as a string attribute.
    pub fn symbol_name(&mut self) -> ParseResult<Attribute> {
        self.optional_symbol_name()?.ok_or_else(|| self.error_here("expected valid '@'-identifier for symbol name"))
    }

    /// Reads the `@name` that comes next, and gives the name as a string attribute.
    pub fn optional_symbol_name(&mut self) -> ParseResult<Option<Attribute>> {
        let name = self.optional_symbol()?;
        Ok(name.map(|name| Attribute::new(AttributeKind::String { bytes: name.as_bytes(), ty: None })))
    }

    pub(super) fn optional_symbol(&mut self) -> ParseResult<Option<Cow<'a, str>>> {
        let start = self.position + 1;
        if self.peek() != b'@' {
            return Ok(None);
        }
        if !starts_identifier(self.byte(start)) {
            return self.text_at(start);
        }
        let end = self.run_end(start, continues_identifier);
        self.advance_to(end);
        Ok(Some(self.text[start..end].into()))
    }

    /// Reads one or more items with commas between them, into any collection.
    #[inline]
    pub fn list<T, C: Default + Extend<T>>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<C> {
        let mut items = C::default();
        self.each(|parser| item(parser).map(|item| items.extend([item])))?;
        Ok(items)
    }

    /// Reads any number of items with commas between them, within brackets such as `"("` and `")"`.
    #[inline]
    pub fn list_within<T, C: Default + Extend<T>>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<C> {
        self.expect(open)?;
        let items = if self.at(close) { C::default() } else { self.list(item)? };
        self.expect(close)?;
        Ok(items)
    }

    pub(super) fn require_in(&mut self, token: &str, noun: &str) -> ParseResult {
        if self.eat(token) { Ok(()) } else { Err(self.missing(format_args!("expected '{token}' in {noun}"))) }
    }

    /// Like [`Self::list_within`], but a missing bracket is said to be missing in `noun`.
    pub fn delimited<T>(
        &mut self,
        [open, close]: [&str; 2],
        noun: &str,
        item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<Vec<T>> {
        self.require_in(open, noun)?;
        let items = if self.at(close) { Vec::new() } else { self.list(item)? };
        self.require_in(close, noun).map(|()| items)
    }

    /// Calls `item`, and again after each comma.
    #[inline]
    pub fn each(&mut self, mut item: impl FnMut(&mut Self) -> ParseResult) -> ParseResult {
        loop {
            item(self)?;
            if !self.eat_byte(b',') {
                return Ok(());
            }
        }
    }

    /// Reads one or more items and the bracket that closes them.
    pub(super) fn each_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> ParseResult) -> ParseResult {
        if self.at(close) {
            return Err(self.missing("expected list element"));
        }
        self.each(item)?;
        if self.eat(close) { Ok(()) } else { Err(self.missing(format_args!("expected ',' or '{close}'"))) }
    }
}
