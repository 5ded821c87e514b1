//! What a format has read so far, by declared group.

use smallvec::SmallVec;

use super::OperandUse;
use crate::defs::{Arity, Group, OpDef};
use crate::{Attribute, BlockId, NO_OFFSET, OpState, RegionId, Type};

/// The parts of an op that its format has read so far. The glue of a `custom` directive reads and fills it.
///
/// An `index` counts the op's declared operands, regions, successors or attributes; `None` stands for all of a kind.
pub struct ParsedGroups {
    pub(super) state: OpState,
    pub(super) operands: Lists<OperandUse>,
    pub(super) operand_types: Lists<Type>,
    pub(super) result_types: Lists<Type>,
    pub(super) regions: Lists<RegionId>,
    pub(super) successors: Lists<BlockId>,
    /// Where each group of operands stands, even an empty one.
    pub(super) operand_positions: Lists<usize>,
    /// What `attr-dict` and `prop-dict` have read.
    pub(super) dictionary: Option<Attribute>,
    pub(super) properties: Option<Attribute>,
    /// How many attributes have been set.
    attributes_set: usize,
}

impl ParsedGroups {
    pub(super) fn new(def: &'static OpDef) -> Self {
        Self {
            state: OpState::new(def),
            operands: Lists::new(),
            operand_types: Lists::new(),
            result_types: Lists::new(),
            regions: Lists::new(),
            successors: Lists::new(),
            operand_positions: Lists::new(),
            dictionary: None,
            properties: None,
            attributes_set: 0,
        }
    }

    /// Starts on another op, keeping the memory.
    #[inline]
    pub(super) fn reset(&mut self, def: &'static OpDef) {
        let state = &mut self.state;
        (state.def, state.offset) = (def, NO_OFFSET);
        state.operands.clear();
        state.result_types.clear();
        state.properties.clear();
        for _ in 0..def.property_count() {
            state.properties.push(None);
        }
        state.attributes.clear();
        state.regions.clear();
        state.successors.clear();
        self.operands.clear();
        self.operand_types.clear();
        self.result_types.clear();
        self.regions.clear();
        self.successors.clear();
        self.operand_positions.clear();
        (self.dictionary, self.properties) = (None, None);
    }

    /// A number that grows whenever something is filled in.
    pub(super) fn progress(&self) -> usize {
        let values = self.operands.items.len() + self.operand_types.items.len() + self.result_types.items.len();
        values + self.regions.items.len() + self.successors.items.len() + self.attributes_set
    }

    /// Sets a declared attribute. `None` leaves it as it is.
    pub fn set_attribute(&mut self, index: usize, value: impl Into<Option<Attribute>>) {
        if let Some(value) = value.into() {
            self.state.properties[index] = Some(value);
            self.attributes_set += 1;
        }
    }

    /// Sets the operands of a group.
    pub fn set_operands(&mut self, index: impl Into<Option<usize>>, operands: &[OperandUse]) {
        self.operands.set(index.into(), operands.iter().copied());
    }

    /// Sets the lists of a `VariadicOfVariadic` operand, and the attribute that holds their sizes.
    pub fn set_nested_operands(&mut self, index: usize, lists: &[impl AsRef<[OperandUse]>]) {
        self.operands.set(Some(index), lists.iter().flat_map(AsRef::as_ref).copied());
        if let Arity::Nested(attribute) = self.state.def.operands.groups[index].arity {
            let sizes: Vec<_> = lists.iter().map(|list| list.as_ref().len() as i64).collect();
            self.state.properties[attribute] = Some(Attribute::dense_array(Type::I32, &sizes));
        }
    }

    /// Sets the types of a group of operands or results.
    #[inline]
    pub fn set_types(&mut self, group: Group, types: &[Type]) {
        let (lists, index) = self.type_lists_mut(group);
        lists.set(index, types.iter().copied());
    }

    /// Sets the types of the lists of a `VariadicOfVariadic` operand.
    pub fn set_nested_types(&mut self, group: Group, lists: &[impl AsRef<[Type]>]) {
        let (types, index) = self.type_lists_mut(group);
        types.set(index, lists.iter().flat_map(AsRef::as_ref).copied());
    }

    /// Sets a declared region, or the regions of a variadic one.
    pub fn set_regions(&mut self, index: impl Into<Option<usize>>, regions: &[RegionId]) {
        self.regions.set(index.into(), regions.iter().copied());
    }

    /// Sets a declared successor, or the successors of a variadic one.
    pub fn set_successors(&mut self, index: impl Into<Option<usize>>, successors: &[BlockId]) {
        self.successors.set(index.into(), successors.iter().copied());
    }

    /// A declared attribute, if it has been read.
    pub fn attribute(&self, index: usize) -> Option<Attribute> {
        self.state.properties[index]
    }

    /// The operands of a group; empty until they are read.
    #[inline]
    pub fn operands(&self, index: impl Into<Option<usize>>) -> &[OperandUse] {
        self.operands.get(index.into()).unwrap_or_default()
    }

    /// The types of a group of operands or results; empty until they are read.
    #[inline]
    pub fn types(&self, group: Group) -> &[Type] {
        match group {
            Group::Operand(index) => self.operand_types.get(Some(index)),
            Group::Operands => self.operand_types.get(None),
            Group::Result(index) => self.result_types.get(Some(index)),
            Group::Results => self.result_types.get(None),
        }
        .unwrap_or_default()
    }

    /// The regions of a group; empty until they are read.
    pub fn regions(&self, index: impl Into<Option<usize>>) -> &[RegionId] {
        self.regions.get(index.into()).unwrap_or_default()
    }

    /// The successors of a group; empty until they are read.
    pub fn successors(&self, index: impl Into<Option<usize>>) -> &[BlockId] {
        self.successors.get(index.into()).unwrap_or_default()
    }

    /// All the operands that have been read, whether together or one group at a time.
    pub fn all_operands(&self) -> Vec<OperandUse> {
        self.operands.joined(self.state.def.operands.groups.len())
    }

    /// The same for the types of [`Group::Operands`] or [`Group::Results`].
    pub fn all_types(&self, side: Group) -> Vec<Type> {
        match side {
            Group::Results | Group::Result(_) => self.result_types.joined(self.state.def.results.groups.len()),
            Group::Operands | Group::Operand(_) => self.operand_types.joined(self.state.def.operands.groups.len()),
        }
    }

    /// The same for regions.
    pub fn all_regions(&self) -> Vec<RegionId> {
        self.regions.joined(self.state.def.regions.len())
    }

    /// The same for successors.
    pub fn all_successors(&self) -> Vec<BlockId> {
        self.successors.joined(self.state.def.successors.len())
    }

    /// The op being built, for a directive that is given `attr-dict` or `prop-dict`. Only its attributes are set yet.
    pub fn state(&mut self) -> &mut OpState {
        &mut self.state
    }

    #[inline]
    fn type_lists_mut(&mut self, group: Group) -> (&mut Lists<Type>, Option<usize>) {
        match group {
            Group::Operand(index) => (&mut self.operand_types, Some(index)),
            Group::Operands => (&mut self.operand_types, None),
            Group::Result(index) => (&mut self.result_types, Some(index)),
            Group::Results => (&mut self.result_types, None),
        }
    }
}

/// A list for each declared group, and one for all of them together, in shared memory.
pub(super) struct Lists<T> {
    items: Vec<T>,
    spans: Vec<Span>,
    /// How many ops have used it. A span from an earlier one is stale, which saves clearing them.
    round: u64,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
    round: u64,
}

impl<T: Copy> Lists<T> {
    fn new() -> Self {
        Self { items: Vec::new(), spans: Vec::new(), round: 1 }
    }

    #[inline]
    fn clear(&mut self) {
        self.items.clear();
        self.round += 1;
    }

    #[inline]
    pub fn set(&mut self, index: Option<usize>, items: impl IntoIterator<Item = T>) {
        let start = self.start();
        items.into_iter().for_each(|item| self.push(item));
        self.end(index, start);
    }

    /// Where a list would start, that is given by `push` and closed by `end`.
    #[inline]
    pub fn start(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn end(&mut self, index: Option<usize>, start: usize) {
        let slot = index.map_or(0, |index| index + 1);
        if self.spans.len() <= slot {
            self.spans.resize(slot + 1, Span::default());
        }
        self.spans[slot] = Span { start: start as u32, end: self.items.len() as u32, round: self.round };
    }

    #[inline]
    pub fn get(&self, index: Option<usize>) -> Option<&[T]> {
        let span = self.spans.get(index.map_or(0, |index| index + 1)).filter(|span| span.round == self.round)?;
        self.items.get(span.start as usize..span.end as usize)
    }

    /// Visits the list of all or, without one, those of `count` groups in turn.
    #[inline]
    pub fn each(&self, count: usize, mut visit: impl FnMut(T)) {
        match self.get(None) {
            Some(all) => all.iter().copied().for_each(visit),
            None => (0..count).filter_map(|index| self.get(Some(index))).flatten().for_each(|&item| visit(item)),
        }
    }

    /// The list of all or, without one, those of `count` groups joined.
    #[inline]
    pub fn concatenated(&mut self, count: usize) -> &[T] {
        if self.get(None).is_some() {
            return self.get(None).unwrap_or_default();
        }
        let start = self.start();
        for span in self.spans.iter().skip(1).take(count).filter(|span| span.round == self.round) {
            (span.start..span.end).for_each(|index| self.items.push(self.items[index as usize]));
        }
        &self.items[start..]
    }

    /// A copy of that.
    fn joined(&self, count: usize) -> Vec<T> {
        let mut all = Vec::new();
        self.each(count, |item| all.push(item));
        all
    }

    /// The length of that.
    pub fn total(&self, count: usize) -> usize {
        let mut total = 0;
        self.each(count, |_| total += 1);
        total
    }

    /// The attribute that holds the lengths of `count` groups.
    pub fn sizes(&self, count: usize) -> Attribute {
        let size = |index| self.get(Some(index)).map_or(0, |items| items.len() as i64);
        Attribute::dense_array(Type::I32, &(0..count).map(size).collect::<SmallVec<[_; 8]>>())
    }
}
