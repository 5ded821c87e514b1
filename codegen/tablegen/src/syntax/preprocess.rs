//! Joins a file and its includes into one text, without comments, directives or disabled lines.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::files::{Files, Root};
use super::outline::Outline;
use super::{Program, is_word_byte, leading_word};
use crate::source::Segment;
use crate::{Diagnostic, Loader, Sources, Span, limits};

/// The program is fit to parse only if the diagnostics hold no error.
pub fn preprocess(loader: &Loader, root: Root) -> (Program, Sources, Vec<Diagnostic>) {
    let mut this = Preprocessor {
        files: Files::new(loader),
        macros: loader.defines.iter().cloned().collect(),
        // This space stands for the start of the root file, even one that starts with an include.
        output: " ".into(),
        segments: vec![Segment { start: 0, file: 0, offset: 0 }],
        outline: Outline::default(),
        diagnostics: Vec::new(),
        open_files: Vec::new(),
        includes: 0,
        bytes_read: 0,
    };
    for name in loader.defines.iter().filter(|name| name.is_empty() || macro_name(name) != *name) {
        this.diagnostics.push(Diagnostic::error(Span::default(), format!("`{name}` is not a valid macro name")));
    }
    let unread = |message| Box::new(Diagnostic::error(Span::default(), message));
    let outcome = this.files.open_root(root).map_err(unread).and_then(|root| {
        this.file(root)?;
        let Some((_, path)) = loader.epilogue.filter(|(guard, _)| this.macros.contains(*guard)) else { return Ok(()) };
        let epilogue = this.files.open_in_library(path).map_err(unread)?;
        this.file(epilogue)
    });
    this.diagnostics.extend(outcome.err().map(|error| *error));
    let program = Program { text: this.output, restarts: this.outline.restarts };
    (program, Sources::new(this.files.all, this.segments, this.files.absent), this.diagnostics)
}

/// An error after which the rest of the text cannot be trusted.
type Scanned<T> = Result<T, Box<Diagnostic>>;

struct Preprocessor<'l> {
    files: Files<'l>,
    macros: FxHashSet<String>,
    output: String,
    segments: Vec<Segment>,
    outline: Outline,
    diagnostics: Vec<Diagnostic>,
    open_files: Vec<usize>,
    includes: usize,
    bytes_read: usize,
}

/// The progress through one file.
struct Cursor<'t> {
    file: usize,
    text: &'t str,
    at: usize,
    /// The text before this has been copied to the output, or dropped.
    done: usize,
    conditionals: Vec<Conditional>,
}

/// An open `#ifdef` or `#ifndef`.
struct Conditional {
    directive: Range<usize>,
    outer_is_live: bool,
    holds: bool,
    in_else: bool,
}

impl<'t> Cursor<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn is_live(&self) -> bool {
        self.conditionals.last().is_none_or(|open| open.outer_is_live && open.holds != open.in_else)
    }

    fn skip_line(&mut self) {
        self.at += self.rest().find('\n').unwrap_or(self.rest().len());
    }

    fn at_comment(&self) -> bool {
        matches!(self.rest().as_bytes(), [b'/', b'/' | b'*', ..])
    }

    /// The directive that starts here, without its `#`.
    fn directive(&self) -> Option<&'t str> {
        let rest = self.rest().strip_prefix('#')?;
        let word = leading_word(rest);
        let ends = matches!(&rest.as_bytes()[word.len()..], [] | [b' ' | b'\t' | b'\n', ..] | [b'/', b'/' | b'*', ..]);
        (ends && matches!(word, "define" | "ifdef" | "ifndef" | "else" | "endif")).then_some(word)
    }
}

fn macro_name(text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_digit()) { "" } else { leading_word(text) }
}

/// The length of the string literal that `text` starts with, if it ends on the same line.
fn string_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match bytes[at] {
            b'"' => return Some(at + 1),
            b'\n' => break,
            b'\\' if bytes.get(at + 1) != Some(&b'\n') => at += 2,
            _ => at += 1,
        }
    }
    None
}

impl Preprocessor<'_> {
    fn file(&mut self, file: usize) -> Scanned<()> {
        let text = Arc::clone(&self.files.all[file].text);
        let bytes = text.as_bytes();
        let cursor = &mut Cursor { file, text: &text, at: 0, done: 0, conditionals: Vec::new() };
        self.open_files.push(file);
        let mut starts_line = true;
        while cursor.at < bytes.len() {
            match bytes[cursor.at] {
                b' ' | b'\t' | 0 => cursor.at += 1,
                b'\n' => {
                    cursor.at += 1;
                    starts_line = true;
                }
                b'/' if cursor.at_comment() => self.omit(cursor, Self::comment)?,
                b'#' if starts_line && cursor.directive().is_some() => self.omit(cursor, Self::directives)?,
                byte => {
                    self.token(cursor, byte)?;
                    starts_line = false;
                }
            }
        }
        if let Some(open) = cursor.conditionals.pop() {
            return self.fail(cursor, open.directive, "this conditional has no `#endif` in its file");
        }
        self.open_files.pop();
        self.omit(cursor, |_, _| Ok(()))
    }

    fn token(&mut self, cursor: &mut Cursor, first: u8) -> Scanned<()> {
        let (start, rest) = (cursor.at, cursor.rest());
        if is_word_byte(first) {
            let word = leading_word(rest);
            if word == "include" && !cursor.text[..start].ends_with('$') {
                return self.omit(cursor, Self::include);
            }
            self.outline.word(word, self.output.len() + start - cursor.done);
            cursor.at += word.len();
        } else if first == b'"' {
            cursor.at += self.string(cursor)?;
            self.outline.symbol(b'"');
        } else if first == b'[' && rest.starts_with("[{") {
            let Some(end) = rest.find("}]") else {
                return self.fail(cursor, start..start + 2, "this code block has no closing `}]`");
            };
            cursor.at += end + 2;
            self.outline.symbol(b'"');
        } else if first.is_ascii_graphic() {
            cursor.at += 1;
            self.outline.symbol(first);
        } else {
            let character = rest.chars().next().unwrap_or_default();
            let message = format!("unexpected character {character:?} (U+{:04X})", u32::from(character));
            return self.fail(cursor, start..start + character.len_utf8(), message);
        }
        match self.outline.excess() {
            Some(message) => self.fail(cursor, start..cursor.at, message),
            None => Ok(()),
        }
    }

    fn string(&mut self, cursor: &Cursor) -> Scanned<usize> {
        match string_length(cursor.rest()) {
            Some(length) => Ok(length),
            None => self.fail(cursor, cursor.at..cursor.at + 1, "this string has no closing `\"` on its line"),
        }
    }

    /// Leaves out of the output whatever `skip` moves over.
    fn omit(&mut self, cursor: &mut Cursor, skip: fn(&mut Self, &mut Cursor) -> Scanned<()>) -> Scanned<()> {
        let kept = cursor.done..cursor.at;
        if !cursor.text[kept.clone()].trim_ascii().is_empty() {
            self.copy(cursor, kept);
        }
        skip(self, cursor)?;
        cursor.done = cursor.at;
        Ok(())
    }

    /// Appends text to the output, with a space to keep it apart from the next token.
    fn copy(&mut self, cursor: &Cursor, range: Range<usize>) -> Span {
        let start = self.output.len();
        self.segments.push(Segment { start: start as u32, file: cursor.file as u32, offset: range.start as u32 });
        self.output.push_str(&cursor.text[range.clone()]);
        self.output.push(' ');
        Span::new(start..start + range.len())
    }

    /// Only text in the output has a span, so this copies the culprit there.
    fn fail<T>(&mut self, cursor: &Cursor, range: Range<usize>, message: impl Into<String>) -> Scanned<T> {
        Err(Box::new(Diagnostic::error(self.copy(cursor, range), message)))
    }

    fn comment(&mut self, cursor: &mut Cursor) -> Scanned<()> {
        if cursor.rest().starts_with("//") {
            cursor.skip_line();
            return Ok(());
        }
        let start = cursor.at;
        let (mut at, mut depth) = (start + 2, 1);
        while depth > 0 {
            (at, depth) = match &cursor.text.as_bytes()[at..] {
                [b'/', b'*', ..] => (at + 2, depth + 1),
                [b'*', b'/', ..] => (at + 2, depth - 1),
                [_, ..] => (at + 1, depth),
                [] => return self.fail(cursor, start..start + 2, "this comment has no closing `*/`"),
            };
        }
        cursor.at = at;
        Ok(())
    }

    /// Moves over comments and the bytes in `space`.
    fn skip_blanks(&mut self, cursor: &mut Cursor, space: &[u8]) -> Scanned<()> {
        loop {
            match cursor.text.as_bytes().get(cursor.at) {
                Some(b'/') if cursor.at_comment() => self.comment(cursor)?,
                Some(byte) if space.contains(byte) => cursor.at += 1,
                _ => return Ok(()),
            }
        }
    }

    /// Handles a directive, and any disabled lines after it.
    fn directives(&mut self, cursor: &mut Cursor) -> Scanned<()> {
        loop {
            match cursor.directive() {
                Some(word) => self.directive(cursor, word)?,
                None => cursor.skip_line(),
            }
            if cursor.is_live() || cursor.rest().is_empty() {
                return Ok(());
            }
            self.skip_blanks(cursor, b" \t\n")?;
        }
    }

    fn directive(&mut self, cursor: &mut Cursor, word: &str) -> Scanned<()> {
        let directive = cursor.at..cursor.at + 1 + word.len();
        let is_live = cursor.is_live();
        cursor.at = directive.end;
        match (word, cursor.conditionals.last_mut()) {
            ("define", _) if !is_live => {
                cursor.skip_line();
                return Ok(());
            }
            ("else" | "endif", None) => return self.fail(cursor, directive, format!("`#{word}` without `#ifdef`")),
            ("else", Some(open)) if open.in_else => return self.fail(cursor, directive, "a second `#else`"),
            ("else", Some(open)) => open.in_else = true,
            ("endif", _) => drop(cursor.conditionals.pop()),
            _ => {
                cursor.at = cursor.text.len() - cursor.rest().trim_start_matches([' ', '\t']).len();
                let name = macro_name(cursor.rest());
                if name.is_empty() {
                    return self.fail(cursor, directive, format!("expected a macro name after `#{word}`"));
                }
                cursor.at += name.len();
                if word == "define" {
                    self.macros.insert(name.into());
                } else {
                    let holds = self.macros.contains(name) == (word == "ifdef");
                    cursor.conditionals.push(Conditional { directive, outer_is_live: is_live, holds, in_else: false });
                }
            }
        }
        self.skip_blanks(cursor, b" \t")?;
        match cursor.rest().lines().next() {
            None | Some("") => Ok(()),
            Some(extra) => self.fail(
                cursor,
                cursor.at..cursor.at + extra.len(),
                format!("only a comment may follow this `#{word}`"),
            ),
        }
    }

    fn include(&mut self, cursor: &mut Cursor) -> Scanned<()> {
        let keyword = cursor.at..cursor.at + "include".len();
        cursor.at = keyword.end;
        self.skip_blanks(cursor, b" \t\n")?;
        if !cursor.rest().starts_with('"') {
            return self.fail(cursor, keyword, "expected a file name in quotes after `include`");
        }
        let literal = cursor.at..cursor.at + self.string(cursor)?;
        cursor.at = literal.end;
        let written = cursor.text[literal.start + 1..literal.end - 1].replace("\\\\", "\\");
        let file = match self.files.open_include(&written, cursor.file) {
            Ok(file) => file,
            Err(message) => {
                let error = Diagnostic::error(self.copy(cursor, literal), message);
                let error = error.with_suggestion(&written, self.files.library_names());
                if self.diagnostics.len() + 1 >= limits::ERRORS {
                    return Err(Box::new(error));
                }
                self.diagnostics.push(error);
                return Ok(());
            }
        };
        self.includes += 1;
        self.bytes_read += self.files.all[file].text.len();
        let excess = if self.open_files.len() > limits::INCLUDE_DEPTH && self.open_files.contains(&file) {
            format!("`{written}` includes itself, and has no `#ifndef` guard to stop it")
        } else if self.open_files.len() > limits::INCLUDE_DEPTH {
            format!("includes are nested more than {} deep", limits::INCLUDE_DEPTH)
        } else if self.includes > limits::INCLUDES {
            format!("there are more than {} includes", limits::INCLUDES)
        } else if self.bytes_read > limits::SOURCE_BYTES {
            format!("the included files add up to more than {} MiB", limits::SOURCE_BYTES >> 20)
        } else {
            return self.file(file);
        };
        self.fail(cursor, literal, excess)
    }
}
