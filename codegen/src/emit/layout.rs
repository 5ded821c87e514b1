//! Writes tokens in short lines, which is all that rustc needs and is much quicker than formatting them.
//!
//! An undelimited group holds a place in a `.td` file and the code from there. Each of its lines ends with a comment
//! that names the place, so the place shows in any error that rustc finds in it.

use std::fmt::Write;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Lines are broken past this column, so that rustc does not cut off the comment when it quotes one.
const WIDTH: usize = 70;

#[derive(Default)]
struct Lines {
    text: String,
    line_start: usize,
    source: Option<String>,
}

/// What came last, which decides whether a space follows.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    /// An opening bracket, or the first part of an operator.
    Joint,
    /// `.` or `::`
    Path,
    Name,
    Other,
}

pub fn lay_out(tokens: TokenStream) -> String {
    let mut lines = Lines::default();
    lines.write(tokens);
    lines.break_line();
    lines.text
}

impl Lines {
    fn break_line(&mut self) {
        if self.text.len() > self.line_start {
            self.text.extend(self.source.iter().flat_map(|source| [" // ", source]).chain(["\n"]));
            self.line_start = self.text.len();
        }
    }

    fn write(&mut self, tokens: TokenStream) {
        let mut last = Last::Joint;
        for token in tokens {
            let hugs = match &token {
                TokenTree::Ident(_) => last == Last::Path,
                TokenTree::Punct(punct) => last == Last::Name && ".,;:?".contains(punct.as_char()),
                TokenTree::Group(group) => last == Last::Name && group.delimiter() != Delimiter::Brace,
                TokenTree::Literal(_) => false,
            };
            if last != Last::Joint && self.text.len() > self.line_start + WIDTH {
                self.break_line();
            } else if last != Last::Joint && !hugs && self.text.len() > self.line_start {
                self.text.push(' ');
            }
            last = self.write_token(token, last);
        }
    }

    fn write_token(&mut self, token: TokenTree, last: Last) -> Last {
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ('(', ')'),
                    Delimiter::Bracket => ('[', ']'),
                    Delimiter::Brace => ('{', '}'),
                    Delimiter::None => return self.write_marked(group.stream()),
                };
                // Taking the stream from its only owner saves a copy of it.
                let inner = group.stream();
                drop(group);
                self.text.push(open);
                self.write(inner);
                self.text.push(close);
                Last::Name
            }
            TokenTree::Punct(punct) => {
                self.text.push(punct.as_char());
                match (punct.as_char(), punct.spacing()) {
                    (_, Spacing::Joint) => return Last::Joint,
                    ('.', _) => return Last::Path,
                    (':', _) if last == Last::Joint => return Last::Path,
                    (';', _) => self.break_line(),
                    _ => {}
                }
                Last::Other
            }
            word => {
                let _ = write!(self.text, "{word}");
                if matches!(word, TokenTree::Ident(_)) { Last::Name } else { Last::Other }
            }
        }
    }

    fn write_marked(&mut self, marked: TokenStream) -> Last {
        let mut tokens = marked.into_iter();
        let source = tokens.next().map(|literal| literal.to_string().trim_matches('"').to_owned());
        self.break_line();
        let outer = std::mem::replace(&mut self.source, source);
        self.write(tokens.collect());
        self.break_line();
        self.source = outer;
        Last::Name
    }
}
