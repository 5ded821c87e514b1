//! Formats tokens, an item at a time. A formatter that parses them would take longer than all the other stages together,
//! and could not add comments.
//!
//! An undelimited group holds a place in a `.td` file and the code from there. Each line of that code ends with a comment
//! that names the place, so the place shows in any error that rustc finds in it.

mod flat;

use flat::{Flat, Mark};
use proc_macro2::TokenStream;

/// Lines are kept to about this, so that rustc does not cut off the comment when it quotes one.
const WIDTH: usize = 100;
const INDENT: &str = "    ";

/// Items at some depth of modules.
#[derive(Default)]
pub struct Items {
    text: String,
    depth: usize,
    line_start: usize,
    /// The places of the code that is open, and of all the code on this line.
    open_sources: Vec<String>,
    line_sources: Vec<String>,
}

impl Items {
    pub fn at_depth(depth: usize) -> Self {
        Self { depth, ..Self::default() }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn extend(&mut self, items: TokenStream) {
        let flat = Flat::of(items);
        let (mut index, mut written) = (0, 0);
        self.sequence(&flat, &mut index, &mut written, true);
        self.write(&flat.text[written..]);
        self.end_line();
    }

    /// Adds a module, whose contents `fill` adds.
    pub fn module(&mut self, header: TokenStream, fill: impl FnOnce(&mut Self)) {
        self.extend(header);
        self.text.pop();
        self.text.push_str(" {\n");
        (self.line_start, self.depth) = (self.text.len(), self.depth + 1);
        fill(self);
        self.depth -= 1;
        self.write("}");
        self.end_line();
    }

    /// Adds items that were laid out for this depth.
    pub fn append(&mut self, items: &Self) {
        self.text.push_str(&items.text);
        self.line_start = self.text.len();
    }

    /// Writes up to the end of the current group, with a line for each of its parts if it `is_broken`.
    fn sequence(&mut self, flat: &Flat, index: &mut usize, written: &mut usize, is_broken: bool) {
        while let Some((offset, mark)) = flat.marks.get(*index) {
            self.write(&flat.text[std::mem::replace(written, *offset)..*offset]);
            *index += 1;
            match mark {
                Mark::Close => return,
                Mark::Separator if is_broken => self.end_line(),
                Mark::Separator => {}
                Mark::Operator if self.column() > WIDTH * 3 / 4 => {
                    self.end_line();
                    self.text.extend(std::iter::repeat_n(INDENT, self.depth + 1));
                    *written += usize::from(flat.text[*written..].starts_with(' '));
                }
                Mark::Operator => {}
                Mark::Open(group) => {
                    let breaks = !group.only_wraps && (group.has_statements || self.column() + group.length > WIDTH);
                    self.open_sources.extend(group.source.clone());
                    self.indented(breaks && group.length > 0, |this| this.sequence(flat, index, written, breaks));
                    self.open_sources.pop_if(|_| group.source.is_some());
                }
            }
        }
    }

    fn indented(&mut self, is_indented: bool, write: impl FnOnce(&mut Self)) {
        if !is_indented {
            return write(self);
        }
        self.end_line();
        self.depth += 1;
        write(self);
        self.end_line();
        self.depth -= 1;
    }

    fn column(&self) -> usize {
        self.text.len() - self.line_start
    }

    fn write(&mut self, mut text: &str) {
        if self.column() == 0 {
            text = text.trim_start();
            self.text.extend(std::iter::repeat_n(INDENT, if text.is_empty() { 0 } else { self.depth }));
        }
        if let Some(source) =
            self.open_sources.last().filter(|source| !text.is_empty() && !self.line_sources.contains(source))
        {
            self.line_sources.push(source.clone());
        }
        self.text.push_str(text);
    }

    fn end_line(&mut self) {
        if self.column() > 0 {
            self.text.truncate(self.text.trim_end().len());
            for source in self.line_sources.drain(..) {
                self.text.extend([" // ", &source]);
            }
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }
}
