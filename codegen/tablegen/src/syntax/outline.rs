//! Follows the rough shape of the token stream, to enforce limits before the recursive parser sees it.

use super::STATEMENT_KEYWORDS;
use crate::limits;

#[derive(Default)]
pub struct Outline {
    /// Where top-level statements start, in the preprocessed text.
    pub restarts: Vec<usize>,
    depth: Depth,
    /// The depth just inside each open `{`.
    braces: Vec<Depth>,
    previous: u8,
    /// In the current top-level statement.
    tokens: usize,
}

#[derive(Clone, Copy, Default)]
struct Depth {
    brackets: usize,
    /// `if`, `let` and `foreach` nest without brackets.
    clauses: usize,
}

impl Outline {
    pub fn word(&mut self, word: &str, position: usize) {
        if word == "in" || word == "then" {
            self.depth.clauses += 1;
        } else if matches!(self.previous, b';' | b'}') && STATEMENT_KEYWORDS.contains(&word) {
            self.depth.clauses = self.braces.last().map_or(0, |outer| outer.clauses);
            if self.braces.is_empty() {
                self.restarts.push(position);
                self.tokens = 0;
            }
        }
        self.symbol(b'a');
    }

    /// Any other token, by its first byte.
    pub fn symbol(&mut self, byte: u8) {
        match byte {
            b'(' | b'[' | b'<' => self.depth.brackets += 1,
            b')' | b']' | b'>' => self.depth.brackets = self.depth.brackets.saturating_sub(1),
            b'{' => {
                self.depth.brackets += 1;
                self.braces.push(self.depth);
            }
            b'}' => {
                self.depth = self.braces.pop().unwrap_or_default();
                self.depth.brackets = self.depth.brackets.saturating_sub(1);
            }
            b';' => self.depth.brackets = self.braces.last().map_or(0, |outer| outer.brackets),
            _ => {}
        }
        self.previous = byte;
        self.tokens += 1;
    }

    /// The limit that the last token broke, if any.
    pub fn excess(&self) -> Option<String> {
        if self.depth.brackets > limits::NESTING || self.depth.clauses > limits::NESTING {
            Some(format!("this is nested more than {} levels deep", limits::NESTING))
        } else if self.tokens > limits::STATEMENT_TOKENS {
            Some(format!("this statement is longer than {} tokens", limits::STATEMENT_TOKENS))
        } else {
            None
        }
    }
}
