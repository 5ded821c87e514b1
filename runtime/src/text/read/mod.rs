//! The reader. It has no token stream: a cursor always rests on the first byte of the next token.

mod affine;
mod aliases;
mod attributes;
mod cache;
mod cursor;
mod dialects;
mod dictionaries;
mod elements;
mod file;
mod format;
mod groups;
mod identified;
mod idioms;
mod locations;
mod names;
mod numbers;
mod ops;
mod parameters;
mod pieces;
mod regions;
mod resources;
mod stored;
mod tokens;
mod types;

use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use aliases::Aliases;
use cache::Cache;
pub use groups::ParsedGroups;
pub use idioms::Assignments;
use locations::{AliasUse, Located};
use names::Names;
pub use names::OperandUse;
pub use regions::Argument;
use rustc_hash::FxHashMap;

use super::{MAX_NESTING, with_stack};
use crate::defs::OpDef;
use crate::{Attribute, Diagnostic, Distinct, Ir, Place, Registry, Severity, Source, Type};

/// Some attributes add an error of their own to that of a part. Deeper than this, they add none.
const DEEPEST_ECHO: usize = 6;

/// A step failed, and has said why.
#[derive(Clone, Copy, Debug)]
pub struct Failed;

/// The outcome of a step of reading.
pub type ParseResult<T = ()> = Result<T, Failed>;

/// Reads IR text. A method whose name starts with `optional`, `eat` or `at` reads nothing if its subject is absent.
pub struct Parser<'a> {
    /// The source up to the end of the part being read.
    text: &'a str,
    source: &'a Arc<Source>,
    /// The start of the next token.
    position: usize,
    /// The end of the last token.
    previous_end: usize,
    ir: Ir,
    diagnostics: Vec<Diagnostic>,
    /// The op whose custom syntax is being read, which errors name, and where its name stands.
    custom_op: Option<(&'static str, usize)>,
    /// Whether the op that was started last has names for its results.
    names_results: bool,
    /// Whether a colon after the attribute being read may be the format's own.
    colon_follows: bool,
    /// While a value in a `struct` directive is read, the parameters whose names may follow it.
    struct_keys: &'static [crate::defs::ParameterDef],
    default_dialect: &'static str,
    nesting: usize,
    region_nesting: usize,
    names: Names,
    aliases: Arc<Aliases<'a>>,
    /// The position from which ops may be read in pieces.
    pieces_from: usize,
    /// How many parts the uses of aliases have stood for so far.
    expansion: usize,
    /// The ends of long `<...>` bodies by their starts, so that nested ones are not passed over again at every level.
    body_ends: FxHashMap<usize, usize>,
    /// Uses of location aliases that are defined further on.
    pending_locations: Vec<(Located, AliasUse)>,
    /// Arguments that are to get the location of their op, with where its name stands.
    arguments_to_locate: Vec<(usize, crate::ValueId)>,
    distinct: FxHashMap<u64, Distinct>,
    identified: identified::Identified,
    type_cache: Cache<'a, Type>,
    attribute_cache: Cache<'a, Attribute>,
    op_cache: Cache<'a, &'static OpDef>,
    #[expect(clippy::vec_box, reason = "one is taken and given back for every op, and they are large")]
    spare_groups: Vec<Box<ParsedGroups>>,
}

impl<'a> Parser<'a> {
    /// A reader at the start of a range, with tables sized for it.
    fn new(registry: &Registry, source: &'a Arc<Source>, range: Range<usize>) -> Self {
        let text = &source.text[..range.end];
        let mut ir = Ir::new(registry);
        ir.set_source(Some(source.clone()));
        let mut parser = Self {
            text,
            source,
            position: 0,
            previous_end: 0,
            ir,
            diagnostics: Vec::new(),
            custom_op: None,
            names_results: false,
            colon_follows: false,
            struct_keys: &[],
            default_dialect: "builtin",
            nesting: 0,
            region_nesting: 0,
            names: Names::new(range.len()),
            aliases: Arc::new(Aliases::new(range.len())),
            pieces_from: range.start + pieces::PIECE,
            expansion: 0,
            body_ends: FxHashMap::default(),
            pending_locations: Vec::new(),
            arguments_to_locate: Vec::new(),
            distinct: FxHashMap::default(),
            identified: identified::Identified::default(),
            type_cache: Cache::new(range.len()),
            attribute_cache: Cache::new(range.len()),
            op_cache: Cache::new(range.len()),
            spare_groups: Vec::new(),
        };
        parser.advance_to(text.len() - text[range.start..].trim_start_matches('\u{feff}').len());
        parser
    }

    /// The IR read so far, in which a hook can create regions, blocks and ops that the text leaves out.
    pub fn ir(&mut self) -> &mut Ir {
        &mut self.ir
    }

    /// Where the next token starts, for a later [`Parser::error`].
    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Where the name of the op being read starts.
    pub fn name_position(&self) -> usize {
        self.custom_op.map_or(self.position, |(_, position)| position)
    }

    /// Whether `%name =` stands before the op being read. Ask before reading its regions.
    pub fn names_results(&self) -> bool {
        self.names_results
    }

    /// Reports an error at a position. Within an op's syntax it follows `custom op 'dialect.name' `.
    #[cold]
    pub fn error(&mut self, at: usize, message: impl Display) -> Failed {
        match self.custom_op {
            Some((name, _)) => self.fail(at, format_args!("custom op '{name}' {message}")),
            None => self.fail(at, message),
        }
    }

    /// The same, at the next token.
    #[cold]
    pub fn error_here(&mut self, message: impl Display) -> Failed {
        self.error(self.position, message)
    }

    /// Reports an error whose message stands alone. If the next token is malformed, that is reported in its place.
    #[cold]
    pub fn fail(&mut self, at: usize, message: impl Display) -> Failed {
        self.report(Diagnostic::new(Severity::Error, self.place(at), message.to_string()))
    }

    /// Reports, at a position, why a type or an attribute could not be built.
    #[cold]
    pub fn rejected(&mut self, at: usize, errors: crate::Diagnostics) -> Failed {
        for error in errors.0 {
            self.report(Diagnostic { place: self.place(at), ..error });
        }
        Failed
    }

    #[cold]
    fn fail_with_note(&mut self, at: usize, message: impl Display, note_at: usize, note: impl Display) -> Failed {
        let error = Diagnostic::new(Severity::Error, self.place(at), message.to_string());
        self.report(error.with_note(self.place(note_at), note.to_string()))
    }

    #[cold]
    fn fail_here(&mut self, message: impl Display) -> Failed {
        self.fail(self.position - usize::from(self.at_end() && self.position > 0), message)
    }

    /// Reports that something is missing after the last token, which may be lines before the next.
    #[cold]
    fn missing(&mut self, message: impl Display) -> Failed {
        if self.previous_end == 0 || self.previous_end == self.text.len() {
            return self.fail_here(message);
        }
        self.fail(self.previous_end, message)
    }

    fn report(&mut self, diagnostic: Diagnostic) -> Failed {
        match self.malformed_token() {
            _ if self.nesting > DEEPEST_ECHO && self.diagnostics.last().is_some_and(Diagnostic::is_error) => {}
            Some((_, message)) if self.diagnostics.last().is_some_and(|last| last.message == message) => {}
            Some((at, message)) => self.diagnostics.push(Diagnostic::new(Severity::Error, self.place(at), message)),
            None => self.diagnostics.push(diagnostic),
        }
        Failed
    }

    fn place(&self, at: usize) -> Place {
        let at = self.text.floor_char_boundary(at);
        Place::Span(self.source.clone(), at..at)
    }

    /// Reads one level deeper in a type, an attribute or a location.
    #[inline]
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> ParseResult<T>) -> ParseResult<T> {
        if self.nesting == MAX_NESTING {
            return Err(self.too_deep(self.position));
        }
        self.nesting += 1;
        let result = with_stack(self.nesting, || read(self));
        self.nesting -= 1;
        result
    }

    #[cold]
    fn too_deep(&mut self, at: usize) -> Failed {
        self.fail(at, format_args!("types, attributes and locations can be nested at most {MAX_NESTING} deep"))
    }
}
