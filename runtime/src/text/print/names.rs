//! MLIR's names for values and blocks.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Printer;
use crate::interfaces::DynOpAsmOpInterface;
use crate::ir::{Key, RegionKey, SideTable};
use crate::{Block, Op, Region, Value, ValueId, Values};

#[derive(Clone, Copy, Default, PartialEq)]
enum Name {
    #[default]
    Unknown,
    /// `%3`
    Number(u32),
    /// `%arg3`
    Argument(u32),
    /// An index into `words`.
    Word(u32),
    /// One of several results that share a name, as an index into `members`.
    Member(u32),
    /// `%v3`
    Id(u32),
}

#[derive(Default)]
pub(super) struct Names {
    values: SideTable<Name>,
    blocks: SideTable<Option<u32>>,
    /// The name of each member's group, and its number there.
    members: Vec<(Name, u32)>,
    /// Whether values and blocks that have no name go by their ids.
    shows_ids: bool,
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
        let mut namer = Namer::new(root, is_generic);
        namer.results(root);
        Self::within(root, namer)
    }

    /// Names only what an op holds. Its own results, and all else, go by their ids.
    pub fn by_id_outside(op: Op<'_>, is_generic: bool) -> Self {
        Self { shows_ids: true, ..Self::within(op, Namer::new(op, is_generic)) }
    }

    fn within(root: Op<'_>, mut namer: Namer) -> Self {
        let mut pending: Vec<_> = root.regions().map(|region| region.key).collect();
        // For each run of `pending`: where it starts, and the counters and number of words that its regions start with.
        let mut runs = vec![(0, namer.next, namer.in_scope.len())];
        while let Some(region) = pending.pop() {
            while runs.pop_if(|run| run.0 > pending.len()).is_some() {}
            let (_, counters, words) = runs[runs.len() - 1];
            if !namer.is_generic {
                namer.next = counters;
            }
            for word in namer.in_scope.drain(words..) {
                namer.is_taken[word as usize] = false;
            }
            let start = pending.len();
            namer.region(region.of(root.ir()), &mut pending);
            runs.push((start, namer.next, namer.in_scope.len()));
        }
        namer.names
    }

    pub fn block_number(&self, block: Block<'_>) -> u32 {
        self.blocks.get(block.key).unwrap_or(if self.shows_ids { block.key.index() as u32 } else { 0 })
    }

    /// A value's name, and its number if it shares the name.
    #[inline]
    fn get(&self, value: impl Key) -> (Name, Option<u32>) {
        match self.values.get(value) {
            Name::Member(index) => (self.members[index as usize].0, Some(self.members[index as usize].1)),
            Name::Unknown if self.shows_ids => (Name::Id(value.index() as u32), None),
            name => (name, None),
        }
    }

    fn add_member(&mut self, value: ValueId, group: Name, number: u32) {
        *self.values.at(value.key) = Name::Member(self.members.len() as u32);
        self.members.push((group, number));
    }
}

impl Namer {
    fn new(root: Op<'_>, is_generic: bool) -> Self {
        let (ir, is_whole) = (root.ir(), root.ir().root() == Some(root));
        let values = SideTable::new(ir.values.len(), is_whole);
        let blocks = SideTable::new(ir.blocks.len(), is_whole);
        Self { names: Names { values, blocks, ..Names::default() }, is_generic, ..Self::default() }
    }

    fn region(&mut self, region: Region<'_>, inner: &mut Vec<RegionKey>) {
        let namer = region.parent().filter(|_| !self.is_generic).and_then(Op::interface::<DynOpAsmOpInterface>);
        for (number, block) in (0..).zip(region.blocks()) {
            *self.names.blocks.at(block.key) = Some(number);
            for argument in block.arguments().iter() {
                *self.names.values.at(argument.key) = match number {
                    _ if let Some(word) = namer.and_then(|op| op.block_argument_name(argument)) => self.word(word),
                    0 => Name::Argument(take(&mut self.next.argument)),
                    _ => Name::Number(take(&mut self.next.value)),
                };
            }
            for op in block.ops() {
                self.results(op);
                op.regions().for_each(|region| inner.push(region.key));
            }
        }
    }

    #[inline]
    fn results(&mut self, op: Op<'_>) {
        let name_of = op.def().result_name.filter(|_| !self.is_generic);
        let results = op.results().ids();
        let (mut group, mut first) = (Name::Unknown, 0);
        for (index, &result) in results.iter().enumerate() {
            group = match name_of.and_then(|name_of| name_of(op, index)) {
                Some(word) if !word.is_empty() => self.word(word),
                None if index > 0 => {
                    if index == first + 1 {
                        self.names.add_member(results[first], group, 0);
                    }
                    self.names.add_member(result, group, (index - first) as u32);
                    continue;
                }
                _ => Name::Number(take(&mut self.next.value)),
            };
            first = index;
            *self.names.values.at(result.key) = group;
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
        match self.names.get(value.key) {
            (name, Some(number)) => self.name(name).text("#").integer(number),
            (name, None) => self.name(name),
        }
    }

    /// Writes values with commas between them.
    #[inline]
    pub fn values(&mut self, values: Values<'_>) -> &mut Self {
        self.list(values.iter(), Self::value)
    }

    #[inline]
    fn name(&mut self, name: Name) -> &mut Self {
        let digit = |number: u32| b'0' + number as u8;
        match name {
            Name::Number(number @ ..10) => self.bytes([b'%', digit(number)]),
            Name::Number(number @ ..100) => self.bytes([b'%', digit(number / 10), digit(number % 10)]),
            Name::Argument(number @ ..10) => self.bytes([b'%', b'a', b'r', b'g', digit(number)]),
            Name::Number(number) => self.text("%").integer(number),
            Name::Argument(number) => self.text("%arg").integer(number),
            Name::Id(index) => self.text("%v").integer(index),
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
            let is_member = |member: &&ValueId| self.names.get(member.key).1 > Some(0);
            let count = 1 + rest[1..].iter().take_while(is_member).count();
            self.name(self.names.get(first.key).0);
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
