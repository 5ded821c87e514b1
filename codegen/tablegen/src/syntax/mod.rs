//! From files to statements: preprocess into one text, parse it with pest, and build a syntax tree.

pub mod ast;
mod build;
mod errors;
mod files;
mod outline;
mod preprocess;

use pest::Parser;

pub use self::files::Root;
pub use self::preprocess::preprocess;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/tablegen.pest"]
struct Grammar;

/// The preprocessed text of a root file and all that it includes.
pub struct Program {
    text: String,
    /// Where top-level statements seem to start, for resuming after a syntax error.
    restarts: Vec<usize>,
}

impl Program {
    /// Parses one top-level statement at a time, so that a syntax error costs only that statement.
    pub fn statements(&self) -> impl Iterator<Item = ast::Statement<'_>> {
        let mut next = self.text.find(|c| c > ' ').unwrap_or(self.text.len());
        std::iter::from_fn(move || {
            (next < self.text.len()).then(|| {
                let (statement, end) = self.statement_at(next);
                next = end;
                statement
            })
        })
    }

    fn statement_at(&self, start: usize) -> (ast::Statement<'_>, usize) {
        let (end, error) = match Grammar::parse(Rule::top, &self.text[start..]) {
            Ok(mut pairs) => {
                let pair = pairs.next().expect("`top` is one statement");
                let end = start + pair.as_str().len();
                match (build::Builder { base: start }).statement(pair) {
                    Ok(statement) => return (statement, end),
                    Err(error) => (end, *error),
                }
            }
            Err(error) => {
                let (at, error) = errors::explain(&self.text, start, &error);
                let restart = self.restarts.partition_point(|&restart| restart < at.max(start + 1));
                (self.restarts.get(restart).copied().unwrap_or(self.text.len()), error)
            }
        };
        let declared = errors::declared_names(&self.text[start..end]);
        (ast::Statement::Malformed { error, declared }, end)
    }
}

fn is_word_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_')
}

/// The run of letters, digits and underscores that `text` starts with.
fn leading_word(text: &str) -> &str {
    let bytes = text.as_bytes();
    let mut length = 0;
    while length < bytes.len() && is_word_byte(bytes[length]) {
        length += 1;
    }
    &text[..length]
}

const STATEMENT_KEYWORDS: [&str; 12] =
    ["def", "let", "class", "defvar", "defm", "foreach", "if", "multiclass", "defset", "deftype", "assert", "dump"];
