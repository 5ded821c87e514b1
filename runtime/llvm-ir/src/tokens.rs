//! LLVM IR's tokens.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use opdef_runtime::{Diagnostic, Place, Severity, Source};

pub type Read<T = ()> = Result<T, Box<Diagnostic>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A keyword or a number.
    Word,
    /// A name after one of `%@!#$^`.
    Name(u8),
    String,
    /// A word or a string, and its colon.
    Label,
    Punctuation(u8),
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without any sigil or quotes.
    pub text: &'a str,
    pub start: usize,
    pub starts_line: bool,
}

impl<'a> Token<'a> {
    pub fn is(&self, punctuation: u8) -> bool {
        self.kind == Kind::Punctuation(punctuation)
    }

    pub fn word(&self) -> &'a str {
        if self.kind == Kind::Word { self.text } else { "" }
    }

    /// Its text, with each `\XX` as the byte that it stands for.
    pub fn unescaped(&self) -> Cow<'a, str> {
        if !self.text.contains('\\') {
            return self.text.into();
        }
        let (mut bytes, mut rest) = (Vec::new(), self.text);
        while let Some((before, after)) = rest.split_once('\\') {
            let code = after.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
            bytes.extend(before.bytes().chain([code.unwrap_or(b'\\')]));
            rest = if code.is_some() { &after[2..] } else { after.strip_prefix('\\').unwrap_or(after) };
        }
        bytes.extend(rest.bytes());
        String::from_utf8_lossy(&bytes).into_owned().into()
    }
}

/// A place in the text, and the token there.
#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a Arc<Source>,
    /// The source's text, up to the end of what is being read.
    text: &'a str,
    /// Where `next` ends.
    position: usize,
    pub next: Token<'a>,
}

const IS_IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-' | b'+' | b'\\');
        byte += 1;
    }
    table
};

impl<'a> Tokens<'a> {
    pub fn new(source: &'a Arc<Source>, range: Range<usize>) -> Read<Self> {
        let text = &source.text[..range.end];
        let position = range.end - text[range.start..].trim_start_matches('\u{feff}').len();
        let next = Token { kind: Kind::End, text: "", start: position, starts_line: true };
        let mut tokens = Self { source, text, position, next };
        tokens.take()?;
        tokens.next.starts_line = true;
        Ok(tokens)
    }

    /// The same text, from a token that was read before.
    pub fn rewound_to(&self, position: usize) -> Read<Self> {
        Self::new(self.source, position..self.text.len())
    }

    pub fn error<T>(&self, at: usize, message: impl Display) -> Read<T> {
        Err(Diagnostic::new(Severity::Error, Place::Span(self.source.clone(), at..at), message.to_string()).into())
    }

    pub fn expected<T>(&self, what: &str) -> Read<T> {
        let ending = if self.next.kind == Kind::End { ", but the text ends" } else { "" };
        self.error(self.next.start, format_args!("expected {what}{ending}"))
    }

    /// Whether the next token is the first thing on its line, with no indentation.
    pub fn is_at_margin(&self) -> bool {
        self.next.starts_line && !self.text[..self.next.start].ends_with([' ', '\t'])
    }

    pub fn eat(&mut self, punctuation: u8) -> Read<bool> {
        if self.next.is(punctuation) { self.take().map(|_| true) } else { Ok(false) }
    }

    pub fn eat_word(&mut self, word: &str) -> Read<bool> {
        if self.next.word() == word { self.take().map(|_| true) } else { Ok(false) }
    }

    pub fn expect(&mut self, punctuation: u8) -> Read {
        if self.eat(punctuation)? { Ok(()) } else { self.expected(&format!("'{}'", char::from(punctuation))) }
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Read<T> {
        let Ok(number) = self.next.word().parse() else { return self.expected("a number that is in range") };
        self.take().map(|_| number)
    }

    /// Takes one token or, if that opens a bracket, everything up to its match. Each is shown to `visit`.
    pub fn take_tree(&mut self, mut visit: impl FnMut(Token<'a>)) -> Read {
        let (start, mut closers) = (self.next.start, smallvec::SmallVec::<[u8; 16]>::new());
        loop {
            let token = self.take()?;
            match token.kind {
                Kind::Punctuation(b'(') => closers.push(b')'),
                Kind::Punctuation(open @ (b'[' | b'{' | b'<')) => closers.push(open + 2),
                Kind::Punctuation(close @ (b')' | b']' | b'}' | b'>')) if closers.pop() != Some(close) => {
                    return self
                        .error(token.start, format_args!("this '{}' closes nothing that is open", char::from(close)));
                }
                Kind::End if closers.is_empty() => return self.expected("more"),
                Kind::End => return self.error(start, "this bracket is never closed"),
                _ => {}
            }
            visit(token);
            if closers.is_empty() {
                return Ok(());
            }
        }
    }

    pub fn skip_tree(&mut self) -> Read {
        self.take_tree(|_| {})
    }

    /// Skips the rest of an item in a list: up to a comma or a closing bracket.
    pub fn skip_item(&mut self) -> Read {
        while !matches!(self.next.kind, Kind::Punctuation(b',' | b')' | b']' | b'}' | b'>')) {
            self.skip_tree()?;
        }
        Ok(())
    }

    #[inline]
    pub fn take(&mut self) -> Read<Token<'a>> {
        let starts_line = self.skip_blanks()?;
        let (start, bytes) = (self.position, self.text.as_bytes());
        let (kind, text) = match bytes.get(start) {
            None => (Kind::End, ""),
            Some(&sigil @ (b'%' | b'@' | b'!' | b'#' | b'$' | b'^')) => {
                self.position += 1;
                (Kind::Name(sigil), if bytes.get(start + 1) == Some(&b'"') { self.quoted()? } else { self.bare() })
            }
            Some(&first) if first == b'"' || IS_IN_WORD[usize::from(first)] => {
                let (kind, text) =
                    if first == b'"' { (Kind::String, self.quoted()?) } else { (Kind::Word, self.bare()) };
                let is_label = bytes.get(self.position) == Some(&b':');
                self.position += usize::from(is_label);
                (if is_label { Kind::Label } else { kind }, text)
            }
            Some(
                &punctuation @ (b'=' | b',' | b'*' | b'|' | b':' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<'
                | b'>'),
            ) => {
                self.position += 1;
                (Kind::Punctuation(punctuation), &self.text[start..=start])
            }
            Some(_) => return self.stray_character(),
        };
        Ok(std::mem::replace(&mut self.next, Token { kind, text, start, starts_line }))
    }

    #[cold]
    fn stray_character<T>(&self) -> Read<T> {
        let character = self.text[self.position..].chars().next().unwrap_or_default();
        self.error(
            self.position,
            format_args!("this is not LLVM IR: {character:?} can only be in a string or a comment"),
        )
    }

    /// Skips spaces and comments, and says whether a line ended among them.
    #[inline]
    fn skip_blanks(&mut self) -> Read<bool> {
        let mut starts_line = false;
        loop {
            self.position += match self.text.as_bytes()[self.position..] {
                [b' ' | b'\t', ..] => 1,
                [b'\n' | b'\r', ..] => {
                    starts_line = true;
                    1
                }
                ref rest @ [b';', ..] => rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count(),
                [b'/', b'*', ..] => match self.text[self.position + 2..].find("*/") {
                    Some(length) => length + 4,
                    None => return self.error(self.position, "this comment is never closed"),
                },
                _ => return Ok(starts_line),
            };
        }
    }

    #[inline]
    fn bare(&mut self) -> &'a str {
        let rest = &self.text[self.position..];
        let length = rest.bytes().position(|byte| !IS_IN_WORD[usize::from(byte)]).unwrap_or(rest.len());
        self.position += length;
        &rest[..length]
    }

    fn quoted(&mut self) -> Read<&'a str> {
        let rest = &self.text[self.position + 1..];
        let Some(length) = rest.find('"') else { return self.error(self.position, "this string is never closed") };
        self.position += length + 2;
        Ok(&rest[..length])
    }
}
