//! MLIR's names for values and blocks.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Printer;
use crate::{Block, Op, Region, RegionId, Value, Values};

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Unknown,
    /// `%3`
    Number(u32),
    /// `%arg3`
    Argument(u32),
    /// An index into `words`.
    Word(u32),
    /// A result that is this far after the first of its group.
    Member(u32),
}

#[derive(Default)]
pub(super) struct Names {
    values: Vec<Name>,
    blocks: Vec<u32>,
    words: Vec<Arc<str>>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

#[derive(Default)]
struct Namer {
    names: Names,
    is_generic: bool,
    next: Counters,
    /// The index of each word, since most functions use the same ones.
    indices: FxHashMap<Arc<str>, u32>,
    /// The words of the region being named and of those around it, by index and in order.
    is_taken: Vec<bool>,
    in_scope: Vec<u32>,
}

fn take(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

impl Names {
    /// Names a region's own values before those of its inner regions. Each of those counts on from the same numbers,
    /// except in generic form, where no number is used twice.
    pub fn new(root: Op<'_>, is_generic: bool) -> Self {
        let (values, blocks) = (vec![Name::Unknown; root.ir().value_types.len()], vec![0; root.ir().blocks.len()]);
        let mut namer = Namer { names: Self { values, blocks, words: Vec::new() }, is_generic, ..Namer::default() };
        namer.results(root);
        let mut pending: Vec<_> = root.regions().map(Region::id).collect();
        // For each run of `pending`: where it starts, and the counters and number of words that its regions start with.
        let mut runs = vec![(0, namer.next, namer.in_scope.len())];
        while let Some(region) = pending.pop() {
            while runs.pop_if(|run| run.0 > pending.len()).is_some() {}
            let (_, counters, words) = runs[runs.len() - 1];
            if !is_generic {
                namer.next = counters;
            }
            for word in namer.in_scope.drain(words..) {
                namer.is_taken[word as usize] = false;
            }
            let start = pending.len();
            namer.region(root.ir().region(region), &mut pending);
            runs.push((start, namer.next, namer.in_scope.len()));
        }
        namer.names
    }

    pub fn block_number(&self, block: Block<'_>) -> u32 {
        self.blocks.get(block.id().index()).copied().unwrap_or(0)
    }

    #[inline]
    fn get(&self, value: usize) -> Name {
        self.values.get(value).copied().unwrap_or(Name::Unknown)
    }
}

impl Namer {
    fn region(&mut self, region: Region<'_>, inner: &mut Vec<RegionId>) {
        for (number, block) in (0..).zip(region.blocks()) {
            self.names.blocks[block.id().index()] = number;
            for argument in block.arguments().ids() {
                self.names.values[argument.index()] = match number {
                    0 => Name::Argument(take(&mut self.next.argument)),
                    _ => Name::Number(take(&mut self.next.value)),
                };
            }
            for op in block.ops() {
                self.results(op);
                op.regions().for_each(|region| inner.push(region.id()));
            }
        }
    }

    #[inline]
    fn results(&mut self, op: Op<'_>) {
        let (name_of, mut member) = (op.def().result_name.filter(|_| !self.is_generic), 0);
        for (index, result) in op.results().ids().iter().enumerate() {
            let name = match name_of.and_then(|name_of| name_of(op, index)) {
                Some(word) if !word.is_empty() => self.word(word),
                None if index > 0 => Name::Member(member + 1),
                _ => Name::Number(take(&mut self.next.value)),
            };
            member = if let Name::Member(member) = name { member } else { 0 };
            self.names.values[result.index()] = name;
        }
    }

    fn word(&mut self, wanted: String) -> Name {
        let mut word = sanitize(wanted);
        let stem = word.len();
        let is_argument = |word: &str| word.strip_prefix("arg").is_some_and(|number| number.parse::<u32>().is_ok());
        loop {
            let index = self.index_of(&word);
            if !is_argument(&word) && !std::mem::replace(&mut self.is_taken[index as usize], true) {
                self.in_scope.push(index);
                return Name::Word(index);
            }
            word.truncate(stem);
            word.extend(["_", itoa::Buffer::new().format(take(&mut self.next.conflict))]);
        }
    }

    fn index_of(&mut self, word: &str) -> u32 {
        self.indices.get(word).copied().unwrap_or_else(|| {
            let (word, index) = (Arc::<str>::from(word), self.is_taken.len() as u32);
            self.indices.insert(word.clone(), index);
            self.names.words.push(word);
            self.is_taken.push(false);
            index
        })
    }
}

fn sanitize(wanted: String) -> String {
    let is_allowed = |byte: u8| crate::text::continues_identifier(byte) || byte == b'-';
    let starts_with_digit = wanted.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit && wanted.bytes().all(is_allowed) {
        return wanted;
    }
    let mut word = String::new();
    for byte in wanted.bytes() {
        match byte {
            b' ' => word.push('_'),
            _ if is_allowed(byte) => word.push(byte.into()),
            _ => _ = write!(word, "{byte:X}"),
        }
    }
    if word.starts_with(|first: char| first.is_ascii_digit()) { format!("_{word}") } else { word }
}

impl Printer<'_> {
    /// Writes `%name` or `%name#number`.
    #[inline]
    pub fn value(&mut self, value: Value<'_>) -> &mut Self {
        let index = value.id().index();
        match (self.names.get(index), self.names.get(index + 1)) {
            (Name::Member(number), _) => self.name(index - number as usize).text("#").integer(number),
            (_, Name::Member(1)) => self.name(index).text("#0"),
            _ => self.name(index),
        }
    }

    /// Writes values with commas between them.
    #[inline]
    pub fn values(&mut self, values: Values<'_>) -> &mut Self {
        self.list(values.iter(), Self::value)
    }

    #[inline]
    fn name(&mut self, index: usize) -> &mut Self {
        let digit = |number: u32| b'0' + number as u8;
        match self.names.get(index) {
            Name::Number(number @ ..10) => self.bytes([b'%', digit(number)]),
            Name::Number(number @ ..100) => self.bytes([b'%', digit(number / 10), digit(number % 10)]),
            Name::Argument(number @ ..10) => self.bytes([b'%', b'a', b'r', b'g', digit(number)]),
            Name::Number(number) => self.text("%").integer(number),
            Name::Argument(number) => self.text("%arg").integer(number),
            Name::Word(word) => {
                self.out.push(b'%');
                self.out.extend_from_slice(self.names.words[word as usize].as_bytes());
                self
            }
            Name::Unknown | Name::Member(_) => self.text("<<UNKNOWN SSA VALUE>>"),
        }
    }

    #[inline]
    fn bytes<const N: usize>(&mut self, bytes: [u8; N]) -> &mut Self {
        self.out.extend_from_slice(&bytes);
        self
    }

    /// Writes `%a, %b:2 = `, if there are results.
    #[inline]
    pub(super) fn result_names(&mut self, results: Values<'_>) {
        let mut rest = results.ids();
        while let Some(first) = rest.first() {
            let is_member = |member: &&crate::ValueId| matches!(self.names.get(member.index()), Name::Member(_));
            let count = 1 + rest[1..].iter().take_while(is_member).count();
            self.name(first.index());
            if count > 1 {
                self.text(":").integer(count);
            }
            rest = &rest[count..];
            self.text(if rest.is_empty() { " = " } else { ", " });
        }
    }

    /// Writes `^name`.
    pub fn successor(&mut self, block: Block<'_>) -> &mut Self {
        let number = self.names.block_number(block);
        self.text("^bb").integer(number)
    }

    /// Writes `^name` or `^name(%a, %b : types)`.
    pub fn successor_with_operands(&mut self, block: Block<'_>, operands: Values<'_>) -> &mut Self {
        self.successor(block);
        if !operands.is_empty() {
            self.text("(").values(operands).text(" : ").types(operands.types()).text(")");
        }
        self
    }
}
