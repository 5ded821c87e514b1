//! The printer.

mod affine;
mod aliases;
mod attributes;
mod batches;
mod dialects;
mod display;
mod elements;
mod faithful;
mod floats;
mod format;
mod idioms;
mod names;
mod ops;
mod resources;
mod types;

use std::fmt;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use aliases::{Aliases, Search};
use names::Names;
pub use ops::RegionStyle;
use rustc_hash::FxHashMap;

use super::{is_identifier, with_stack};
use crate::defs::OpFlags;
use crate::{Attribute, Distinct, Op, Type};

/// How to print.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Print every op in generic form. IR that does not verify should be printed this way.
    pub generic: bool,
    /// Print locations.
    pub debug_info: bool,
    /// Use no aliases, and number values from the nearest isolated op.
    pub local_scope: bool,
}

impl PrintOptions {
    /// The same options, with every op in generic form or not.
    #[must_use]
    pub fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// The same options, with locations or without.
    #[must_use]
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// The same options, in a local scope or not.
    #[must_use]
    pub fn local_scope(self, local_scope: bool) -> Self {
        Self { local_scope, ..self }
    }
}

/// Writes IR text. Its methods chain, and `write!` works on it.
#[derive(Default)]
pub struct Printer<'a> {
    options: PrintOptions,
    out: Vec<u8>,
    /// Where `out` is emptied into between ops.
    sink: Option<&'a mut dyn Write>,
    error: Option<io::Error>,
    /// The number of regions around the op being printed.
    level: usize,
    nesting: usize,
    default_dialect: &'static str,
    names: Arc<Names>,
    /// Whether other threads may print parts of the text.
    is_shareable: bool,
    aliases: Arc<Aliases>,
    search: Option<Box<Search>>,
    distinct: FxHashMap<Distinct, usize>,
    /// The keys of the `dense_resource`s so far.
    used_resources: Vec<&'static str>,
    /// The identified types whose bodies are being printed.
    open_cells: Vec<Distinct>,
    /// Where in `texts` the types and attributes that were printed lately stand. A key replaces any of the same hash.
    remembered: Vec<(usize, Range<usize>)>,
    texts: Vec<u8>,
}

/// The size at which the output is passed on, and at which remembered texts are forgotten.
const CHUNK: usize = 1 << 16;

/// How many texts are remembered.
const REMEMBERED: usize = 512;

impl Op<'_> {
    /// Writes the op as `mlir-opt` does. The outermost op comes with its aliases, its resources and a last newline.
    pub fn print(self, options: &PrintOptions, out: &mut impl Write) -> io::Result<()> {
        let mut printer = Printer { sink: Some(out), ..Printer::default() };
        printer.whole(self, options);
        printer.flush();
        printer.error.map_or(Ok(()), Err)
    }

    /// The same, as a string.
    pub fn to_text(self, options: &PrintOptions) -> String {
        Printer::capture(|printer| printer.whole(self, options))
    }
}

impl<'a> Printer<'a> {
    /// What `print` writes, outside of any op.
    pub fn capture(print: impl FnOnce(&mut Printer<'a>)) -> String {
        let mut printer = Self::default();
        print(&mut printer);
        String::from_utf8(printer.out).expect("other bytes are escaped")
    }

    fn whole(&mut self, op: Op<'_>, options: &PrintOptions) {
        let is_scope =
            |op: &Op<'_>| op.parent().is_none() || options.local_scope && op.has(OpFlags::ISOLATED_FROM_ABOVE);
        let scope = std::iter::once(op).chain(op.ancestors()).find(is_scope).unwrap_or(op);
        self.named(op, Names::new(scope, options.generic), options);
    }

    fn named(&mut self, op: Op<'_>, names: Names, options: &PrintOptions) {
        self.options = options.clone();
        self.default_dialect = "builtin";
        self.names = names.into();
        if op.block().is_some() {
            return self.op(op);
        }
        self.choose_aliases(op);
        if options.local_scope {
            self.alias_definitions(false);
            return self.op(op);
        }
        self.is_shareable = true;
        self.alias_definitions(false);
        self.op(op);
        self.text("\n");
        self.alias_definitions(true);
        self.resources(&op.ir().resources);
    }

    fn flush(&mut self) {
        if self.is_choosing_aliases() {
            self.out.clear();
        } else if let Some(sink) = &mut self.sink {
            self.error = self.error.take().or_else(|| sink.write_all(&self.out).err());
            self.out.clear();
        }
    }

    /// Writes text that another printer has made.
    fn pass_on(&mut self, text: &[u8]) {
        self.flush();
        match &mut self.sink {
            Some(sink) => self.error = self.error.take().or_else(|| sink.write_all(text).err()),
            None => self.out.extend_from_slice(text),
        }
    }

    /// Writes text as it is.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        // Most pieces of a format are a few bytes, for which a call to copy them costs the most.
        match *text.as_bytes() {
            [a] => self.out.push(a),
            [a, b] => self.out.extend_from_slice(&[a, b]),
            [a, b, c] => self.out.extend_from_slice(&[a, b, c]),
            ref bytes => self.out.extend_from_slice(bytes),
        }
        self
    }

    /// What `write!` calls. Printing cannot fail here, so there is no result to handle.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> &mut Self {
        _ = self.out.write_fmt(text);
        self
    }

    /// Starts a new line, indented as the op being printed is.
    #[inline]
    pub fn newline(&mut self) -> &mut Self {
        self.text("\n").indent()
    }

    #[inline]
    fn indent(&mut self) -> &mut Self {
        // Copying a fixed length needs no call.
        const SPACES: [u8; 16] = [b' '; 16];
        let end = self.out.len() + 2 * self.level;
        self.out.extend_from_slice(&SPACES);
        self.out.resize(end, b' ');
        self
    }

    /// Prints with new lines indented one more step.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.level += 1;
        print(self);
        self.level -= 1;
        self
    }

    /// Writes an integer in decimal.
    #[inline]
    pub fn integer(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    /// Writes `"text"`, with escapes.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.text("\"");
        for &byte in bytes.as_ref() {
            match byte {
                b'\\' => self.out.extend_from_slice(b"\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(byte),
                _ => _ = self.text("\\").hex(&[byte]),
            }
        }
        self.text("\"")
    }

    fn hex(&mut self, bytes: &[u8]) -> &mut Self {
        let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
        self.out.extend(bytes.iter().flat_map(|&byte| [digit(byte >> 4), digit(byte & 15)]));
        self
    }

    /// Writes a bare identifier or, if the text is not one, a string.
    #[inline]
    pub fn keyword_or_string(&mut self, text: &str) -> &mut Self {
        if is_identifier(text.as_bytes()) { self.text(text) } else { self.string(text) }
    }

    /// Writes `@name`.
    pub fn symbol_name(&mut self, name: &str) -> &mut Self {
        self.text("@").keyword_or_string(name)
    }

    /// Writes items with commas between them.
    #[inline]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self
    }

    /// Writes a type or an attribute, or copies the text that it had under this key.
    #[inline]
    fn remembering(&mut self, key: usize, print: impl FnOnce(&mut Self)) -> &mut Self {
        // Within an identified type, a reference to it is written differently.
        let is_usual = self.open_cells.is_empty();
        let slot = (key.wrapping_mul(0x9e37_79b9) >> 20) % REMEMBERED;
        if let Some((_, range)) = self.remembered.get(slot).filter(|entry| entry.0 == key && is_usual) {
            self.out.extend_from_slice(&self.texts[range.clone()]);
            return self;
        }
        let start = self.out.len();
        self.nested(print);
        // Without a sink, the text is usually one type for a message.
        let is_worthwhile = self.sink.is_some() || start >= CHUNK / 64;
        if is_usual && is_worthwhile && self.out.len() - start < CHUNK / 64 && !self.is_choosing_aliases() {
            if self.texts.len() > CHUNK {
                self.texts.clear();
                self.remembered.clear();
            }
            self.remembered.resize(REMEMBERED, (0, 0..0));
            self.remembered[slot] = (key, self.texts.len()..self.texts.len() + self.out.len() - start);
            self.texts.extend_from_slice(&self.out[start..]);
        }
        self
    }

    fn nested(&mut self, print: impl FnOnce(&mut Self)) {
        self.nesting += 1;
        with_stack(self.nesting, || print(self));
        self.nesting -= 1;
    }
}

macro_rules! display {
    ($($trait:ident $type:ident $method:ident),*) => {$(
        impl fmt::$trait for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&Printer::capture(|printer| _ = printer.$method(*self)))
            }
        }
    )*};
}
display!(Display Type ty, Debug Type ty, Display Attribute attribute, Debug Attribute attribute);
