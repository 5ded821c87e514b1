//! The names of values and blocks, and uses that come before their definitions.

use hashbrown::HashTable;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Failed, ParseResult, Parser};
use crate::intern::{short_hash, spread};
use crate::ir::ValueKey;
use crate::{BlockId, Ir, OpState, Type, Value, ValueId};

/// A value's name as it was written. [`Parser::resolve`] finds the value once its type is known.
#[derive(Clone, Copy, Debug)]
pub struct OperandUse {
    at: u32,
    key: u32,
    /// What follows `#`.
    number: u32,
}

impl OperandUse {
    /// Where it stands.
    pub fn position(self) -> usize {
        self.at as usize
    }
}

/// Tells the names that are just a number after a prefix, and so can index a table.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// Greater numbers count as words, so that the table stays in proportion to the text.
    limit: usize,
}

impl Numbering {
    pub fn new(text_length: usize) -> Self {
        Self { limit: text_length / 16 }
    }

    #[inline(always)]
    pub fn number(self, prefix: &str, name: &str) -> Option<u32> {
        let digits @ ([b'0'] | [b'1'..=b'9', ..]) = name.as_bytes().strip_prefix(prefix.as_bytes())? else {
            return None;
        };
        let add = |sum, &digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + u32::from(digit - b'0'));
        let number = if digits.len() <= 9 { digits.iter().try_fold(0, add) } else { None };
        number.filter(|&number| number as usize <= self.limit)
    }
}

/// The names in scope. A region's definitions are the last ones, and go when it ends.
struct Scopes<T> {
    /// The words that are not just a number. Each has the key `2 * index + 1`; the number `n` has `2 * n`.
    words: String,
    /// Where each word starts, and where the last ends.
    word_bounds: Vec<u32>,
    /// The hash and the index of each word, so that the table can grow without visiting them.
    word_indices: HashTable<(u32, u32)>,
    /// Short words that were met lately, and their keys.
    recent: Box<[(u64, u32); 256]>,
    numbering: Numbering,
    /// For each key, one more than the index of its definition, or zero.
    innermost: Vec<u32>,
    definitions: Vec<Definition<T>>,
}

struct Definition<T> {
    key: u32,
    hidden: u32,
    at: u32,
    meaning: T,
}

impl<T> Scopes<T> {
    fn new(text_length: usize) -> Self {
        let (words, innermost, definitions) = Default::default();
        Self {
            words,
            word_bounds: vec![0],
            word_indices: HashTable::new(),
            recent: Box::new([(0, 0); 256]),
            numbering: Numbering::new(text_length),
            innermost,
            definitions,
        }
    }

    /// A small number that stands for a name, whose usual form is `prefix` and a number.
    #[inline(always)]
    fn key(&mut self, name: &str, prefix: &str) -> u32 {
        if let Some(number) = self.numbering.number(prefix, name) {
            return 2 * number;
        }
        if name.len() > size_of::<u64>() {
            return self.word_key(name);
        }
        // A name has no zero byte, so a short one is known by its bytes as a number.
        let packed = name.bytes().fold(0, |packed, byte| packed << 8 | u64::from(byte));
        let slot = (packed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize;
        if self.recent[slot].0 != packed {
            self.recent[slot] = (packed, self.word_key(name));
        }
        self.recent[slot].1
    }

    #[inline(never)]
    fn word_key(&mut self, name: &str) -> u32 {
        let (words, bounds, hash) = (&mut self.words, &mut self.word_bounds, short_hash(name));
        let word = |index: usize| &words[bounds[index] as usize..bounds[index + 1] as usize];
        let is_match = |&(other, index): &(u32, u32)| other == hash && word(index as usize) == name;
        let entry = self.word_indices.entry(spread(hash), is_match, |&(hash, _)| spread(hash)).or_insert_with(|| {
            words.push_str(name);
            bounds.push(words.len() as u32);
            (hash, bounds.len() as u32 - 2)
        });
        2 * entry.get().1 + 1
    }

    #[inline]
    fn find(&self, key: u32) -> Option<usize> {
        (*self.innermost.get(key as usize)? as usize).checked_sub(1)
    }

    #[inline]
    fn define(&mut self, key: u32, at: u32, meaning: T) {
        if self.innermost.len() <= key as usize {
            self.innermost.resize(key as usize + 256, 0);
        }
        let hidden = std::mem::replace(&mut self.innermost[key as usize], self.definitions.len() as u32 + 1);
        self.definitions.push(Definition { key, hidden, at, meaning });
    }

    fn truncate(&mut self, length: usize) {
        for definition in self.definitions.drain(length..) {
            self.innermost[definition.key as usize] = definition.hidden;
        }
    }
}

/// What a name stands for: one value, or a run of an op's results.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub first: ValueKey,
    /// The index of the first among the results.
    pub start: u32,
    pub count: u32,
}

impl Named {
    #[inline]
    fn get(self, ir: &Ir, number: u32) -> Option<Value<'_>> {
        match number {
            0 => Some(self.first.of(ir)),
            _ if number < self.count => self.first.of(ir).defining_op()?.results().get((self.start + number) as usize),
            _ => None,
        }
    }
}

pub(super) struct Names {
    values: Scopes<Named>,
    /// Each block, and whether its label has been seen.
    blocks: Scopes<(BlockId, bool)>,
    /// How many blocks belong to outer regions.
    outer_blocks: usize,
    /// By key and number: the stand-in for a value that is not defined yet, and its first use.
    forward: FxHashMap<(u32, u32), (ValueId, u32)>,
    /// What each stand-in turned out to be.
    resolved: Vec<(ValueId, ValueId)>,
}

impl Names {
    pub fn new(text_length: usize) -> Self {
        let (values, blocks) = (Scopes::new(text_length), Scopes::new(text_length));
        Self { values, blocks, outer_blocks: 0, forward: FxHashMap::default(), resolved: Vec::new() }
    }

    /// Whether no name is in scope or awaits its definition.
    pub fn is_empty(&self) -> bool {
        self.values.definitions.is_empty() && self.blocks.definitions.is_empty() && self.forward.is_empty()
    }
}

impl Parser<'_> {
    /// Reads the `%name` that comes next, and no `#number`.
    #[inline]
    pub(super) fn optional_value_name(&mut self) -> Option<OperandUse> {
        let (at, name) = (self.position, self.peek_name(b'%')?);
        self.advance_to(at + 1 + name.len());
        Some(OperandUse { at: at as u32, key: self.names.values.key(name, ""), number: 0 })
    }

    /// Reads `%name` or `%name#number`.
    #[inline]
    pub fn operand(&mut self) -> ParseResult<OperandUse> {
        let mut operand = self.optional_value_name().ok_or_else(|| self.missing("expected SSA operand"))?;
        if self.peek() == b'#'
            && !self.at_spaced_attribute()
            && let Some(digits) = self.peek_name(b'#')
        {
            operand.number = digits.parse().map_err(|_| self.fail_here("invalid SSA value result number"))?;
            self.advance_to(self.position + 1 + digits.len());
        }
        Ok(operand)
    }

    /// Whether the `#` that comes next starts an attribute that a format has printed after an operand.
    fn at_spaced_attribute(&self) -> bool {
        self.previous_end < self.position && !self.byte(self.position + 1).is_ascii_digit()
    }

    /// Whether an operand comes next, and not the results of the op on the next line.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.peek() == b'%' && !(self.at_line_start() && self.at_results())
    }

    #[inline]
    pub(super) fn at_line_start(&self) -> bool {
        match self.text.as_bytes()[self.previous_end..self.position] {
            [] | [b' '] => false,
            ref blanks => blanks.contains(&b'\n'),
        }
    }

    fn at_results(&self) -> bool {
        let is_in_names = |byte| crate::text::continues_identifier(byte) || b"%-:, ".contains(&byte);
        self.byte(self.run_end(self.position, is_in_names)) == b'='
    }

    /// Reads the operand that comes next.
    pub fn optional_operand(&mut self) -> ParseResult<Option<OperandUse>> {
        self.at_operand().then(|| self.operand()).transpose()
    }

    /// Reads any number of operands with commas between them.
    #[inline]
    pub fn operands(&mut self) -> ParseResult<SmallVec<[OperandUse; 8]>> {
        if self.at_operand() { self.list(Self::operand) } else { Ok(SmallVec::new()) }
    }

    /// The value that an operand names, which must have this type. It may be defined further on.
    #[inline]
    pub fn resolve(&mut self, operand: OperandUse, ty: Type) -> ParseResult<ValueId> {
        let (value, at) = match self.names.values.find(operand.key).map(|index| &self.names.values.definitions[index]) {
            Some(&Definition { meaning, at, .. }) if let Some(value) = meaning.get(&self.ir, operand.number) => {
                (value.id(), at)
            }
            Some(_) => return Err(self.fail(operand.position(), "reference to invalid result number")),
            None => self.forward_reference(operand, ty),
        };
        if value.key.of(&self.ir).ty() == ty { Ok(value) } else { Err(self.wrong_use(operand, ty, value, at)) }
    }

    /// The type of the value that an operand names, if its definition has been read.
    #[inline]
    pub fn defined_type(&self, operand: OperandUse) -> Option<Type> {
        let named = self.names.values.definitions[self.names.values.find(operand.key)?].meaning;
        named.get(&self.ir, operand.number).map(Value::ty)
    }

    fn forward_reference(&mut self, operand: OperandUse, ty: Type) -> (ValueId, u32) {
        let stand_in = || (self.ir.create_stand_in(ty), operand.at);
        *self.names.forward.entry((operand.key, operand.number)).or_insert_with(stand_in)
    }

    #[cold]
    fn wrong_use(&mut self, operand: OperandUse, ty: Type, value: ValueId, prior: u32) -> Failed {
        let (name, actual) = (self.name_at(operand.position()), self.ir.value(value).ty());
        let message = format!("use of value '%{name}' expects different type than prior uses: '{ty}' vs '{actual}'");
        self.fail_with_note(operand.position(), message, prior as usize, "prior use here")
    }

    /// Resolves operands against as many types, and adds them to the op. An error about their number points `at`.
    #[inline]
    pub fn resolve_all(
        &mut self,
        operands: &[OperandUse],
        types: &[Type],
        at: usize,
        state: &mut OpState,
    ) -> ParseResult {
        if operands.len() != types.len() {
            let (operands, types) = (operands.len(), types.len());
            let message =
                format!("number of operands and types do not match: got {operands} operands and {types} types");
            return Err(self.error(at, message));
        }
        for (&operand, &ty) in operands.iter().zip(types) {
            state.operands.push(self.resolve(operand, ty)?);
        }
        Ok(())
    }

    /// Where a name was defined or first used, if it has been.
    pub(super) fn earlier_mention(&self, name: OperandUse) -> Option<usize> {
        let defined = self.names.values.find(name.key).map(|index| self.names.values.definitions[index].at);
        Some(defined.or_else(|| Some(self.names.forward.get(&(name.key, 0))?.1))? as usize)
    }

    #[inline]
    pub(super) fn define_values(&mut self, name: OperandUse, named: Named) -> ParseResult {
        let at = name.position();
        if let Some(index) = self.names.values.find(name.key) {
            let (name, previous) = (self.name_at(at), self.names.values.definitions[index].at as usize);
            let message = format!("redefinition of SSA value '%{name}'");
            return Err(self.fail_with_note(at, message, previous, "previously defined here"));
        }
        self.names.values.define(name.key, name.at, named);
        for number in 0..if self.names.forward.is_empty() { 0 } else { named.count } {
            let Some((stand_in, used_at)) = self.names.forward.remove(&(name.key, number)) else { continue };
            let Some(value) = named.get(&self.ir, number).map(Value::id) else { continue };
            let (ty, used) = (self.ir.value(value).ty(), self.ir.value(stand_in).ty());
            if ty != used {
                let message = format!("definition of SSA value '%{}#{number}' has type '{ty}'", self.name_at(at));
                let note = format!("previously used here with type '{used}'");
                return Err(self.fail_with_note(at, message, used_at as usize, note));
            }
            self.names.resolved.push((stand_in, value));
        }
        Ok(())
    }

    /// Puts the values in place of their stand-ins, once the whole text has been read.
    pub(super) fn resolve_forward_references(&mut self) -> ParseResult {
        let undefined = self.names.forward.values().map(|&(_, at)| at).collect();
        self.fail_at_each(undefined, "use of undeclared SSA value name")?;
        if !self.names.resolved.is_empty() {
            self.ir.replace_stand_ins(&self.names.resolved);
        }
        Ok(())
    }

    fn fail_at_each(&mut self, mut positions: Vec<u32>, message: &str) -> ParseResult {
        positions.sort_unstable();
        positions.iter().map(|&at| self.fail(at as usize, message)).last().map_or(Ok(()), Err)
    }

    /// Reads `^name`, and gives the index of its entry in this region, for which `block` makes a block if need be.
    fn block_name(&mut self, block: impl FnOnce(&mut Self) -> BlockId) -> ParseResult<usize> {
        let (at, name) = (self.position, self.peek_name(b'^').ok_or_else(|| self.missing("expected block name"))?);
        self.advance_to(at + 1 + name.len());
        let key = self.names.blocks.key(name, "bb");
        Ok(self.names.blocks.find(key).filter(|&index| index >= self.names.outer_blocks).unwrap_or_else(|| {
            let block = block(self);
            self.names.blocks.define(key, at as u32, (block, false));
            self.names.blocks.definitions.len() - 1
        }))
    }

    /// Reads `^name`, a block of the region being read. It may be defined further on.
    pub fn successor(&mut self) -> ParseResult<BlockId> {
        let index = self.block_name(|parser| parser.ir.create_block())?;
        Ok(self.names.blocks.definitions[index].meaning.0)
    }

    /// Reads the `^name` that starts a block. The entry block exists already.
    pub(super) fn block_label(&mut self, entry: Option<BlockId>) -> ParseResult<BlockId> {
        let at = self.position;
        let index = self.block_name(|parser| entry.unwrap_or_else(|| parser.ir.create_block()))?;
        let (block, is_defined) = &mut self.names.blocks.definitions[index].meaning;
        if std::mem::replace(is_defined, true) {
            return Err(self.fail(at, format_args!("redefinition of block '^{}'", self.name_at(at))));
        }
        Ok(*block)
    }

    /// Reads the contents of a region, whose names end with it.
    pub(super) fn scoped(&mut self, read: impl FnOnce(&mut Self) -> ParseResult) -> ParseResult {
        let (values, blocks) = (self.names.values.definitions.len(), self.names.blocks.definitions.len());
        let outer_blocks = std::mem::replace(&mut self.names.outer_blocks, blocks);
        read(self)?;
        let undefined = self.names.blocks.definitions[blocks..].iter().filter(|block| !block.meaning.1);
        self.fail_at_each(undefined.map(|block| block.at).collect(), "reference to an undefined block")?;
        self.names.values.truncate(values);
        self.names.blocks.truncate(blocks);
        self.names.outer_blocks = outer_blocks;
        Ok(())
    }
}
