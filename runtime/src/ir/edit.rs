//! Creating and changing IR.

use std::num::NonZeroU32;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::{
    BlockData, BlockId, Extras, Form, Ir, NO_OFFSET, OpData, OpId, Owner, RegionData, RegionId, ValueId, append, narrow,
};
use crate::defs::OpDef;
use crate::intern::intern_str;
use crate::{Attribute, NamedAttribute, Registry, Type};

/// Everything that an op is made of, before it exists.
#[derive(Clone, Debug)]
pub struct OpState {
    /// Its definition.
    pub def: &'static OpDef,
    /// All its operands.
    pub operands: SmallVec<[ValueId; 8]>,
    /// The types of all its results.
    pub result_types: SmallVec<[Type; 2]>,
    /// Its property slots: one for each of [`OpDef::attributes`].
    pub properties: SmallVec<[Option<Attribute>; 8]>,
    /// Its discardable attributes.
    pub attributes: Vec<NamedAttribute<'static>>,
    /// Its regions, which no other op holds.
    pub regions: SmallVec<[RegionId; 4]>,
    /// Its successors.
    pub successors: SmallVec<[BlockId; 4]>,
    /// Where its name stands in the source.
    pub(crate) offset: u32,
}

impl OpState {
    /// An op of this definition with no parts yet.
    #[inline]
    pub fn new(def: &'static OpDef) -> Self {
        Self {
            def,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            properties: smallvec![None; def.property_count()],
            attributes: Vec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
            offset: NO_OFFSET,
        }
    }

    /// The same op, whose name starts at this byte of the IR's [source](Ir::set_source).
    #[must_use]
    pub fn written_at(self, offset: u32) -> Self {
        Self { offset, ..self }
    }

    /// Sets the declared attribute of this name, or else a discardable one.
    pub fn set_attribute(&mut self, name: &str, value: Attribute) {
        match self.def.attribute_index(name) {
            Some(index) => self.properties[index] = Some(value),
            None => self.attributes.push((intern_str(name), value)),
        }
    }
}

/// The default of an attribute that may not be absent.
#[inline]
fn initial_value(def: &OpDef, attribute: usize) -> Option<Attribute> {
    Some(**def.attributes.get(attribute).filter(|def| !def.optional)?.default?)
}

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// First in a block.
    Start(BlockId),
    /// Last in a block.
    End(BlockId),
    /// Just before an op that is in a block.
    Before(OpId),
    /// Just after an op that is in a block.
    After(OpId),
}

impl Ir {
    /// IR whose root is an empty `builtin.module`, and the block that is its body.
    pub fn module(registry: &Registry) -> (Self, BlockId) {
        const NAME: &str = "builtin.module";
        let mut ir = Self::new(registry);
        let mut state = OpState::new(registry.op(NAME).unwrap_or_else(|| OpDef::unregistered(NAME)));
        state.regions.push(ir.create_region());
        let body = ir.append_new_block(state.regions[0], &[]);
        ir.root = Some(ir.create_op(&state));
        (ir, body)
    }

    /// The id of an op's result. Panics if it has no such result.
    pub fn result(&self, op: OpId, index: usize) -> ValueId {
        self.op(op).results().ids()[index]
    }

    /// The id of a block's argument. Panics if it has no such argument.
    pub fn argument(&self, block: BlockId, index: usize) -> ValueId {
        self.block(block).arguments().ids()[index]
    }

    /// The id of an op's region. Panics if it has no such region.
    pub fn region_of(&self, op: OpId, index: usize) -> RegionId {
        self.op(op).region(index).id()
    }

    /// Notes that the IR may no longer verify as it did.
    #[inline]
    pub(super) fn touch(&mut self) {
        self.is_valid.take();
    }

    /// Creates an op that is in no block yet. Attributes that have a default and may not be absent get it.
    pub fn create_op(&mut self, state: &OpState) -> OpId {
        let id = OpId::from_index(self.ops.len());
        let (values, properties) =
            (append(&mut self.value_pool, &state.operands).start, narrow(self.property_pool.len()));
        if let Some(uses) = self.uses.get_mut() {
            uses.add_op(id, values, &state.operands);
        }
        for &ty in &state.result_types {
            let result = self.create_value(ty, Owner::of_op(id));
            self.value_pool.push(result);
        }
        for index in 0..state.def.property_count() {
            let given = state.properties.get(index).copied().flatten();
            self.property_pool.push(given.or_else(|| initial_value(state.def, index)));
        }
        let is_plain = state.attributes.is_empty() && state.regions.is_empty() && state.successors.is_empty();
        let extras = if is_plain { None } else { self.create_extras(id, state) };
        let (operand_count, result_count) = (narrow(state.operands.len()), narrow(state.result_types.len()));
        let form = self.form_index(Form { def: state.def, operand_count, result_count });
        self.ops.push(OpData {
            form,
            values,
            properties,
            extras,
            offset: state.offset,
            parent: None,
            previous: None,
            next: None,
        });
        id
    }

    #[inline]
    pub(super) fn form_index(&mut self, form: Form) -> u32 {
        self.form_indices.get(&form).copied().unwrap_or_else(|| {
            self.form_indices.insert(form, narrow(self.forms.len()));
            self.forms.push(form);
            narrow(self.forms.len() - 1)
        })
    }

    fn create_extras(&mut self, op: OpId, state: &OpState) -> Option<NonZeroU32> {
        for region in &state.regions {
            self.regions[region.index()].parent = Some(op);
        }
        self.extras.push(Extras {
            attributes: (!state.attributes.is_empty()).then(|| Attribute::dictionary(state.attributes.iter().copied())),
            regions: append(&mut self.region_pool, &state.regions),
            successors: append(&mut self.successor_pool, &state.successors),
        });
        NonZeroU32::new(narrow(self.extras.len()))
    }

    #[inline]
    pub(crate) fn create_value(&mut self, ty: Type, owner: Owner) -> ValueId {
        self.value_types.push(ty);
        self.value_owners.push(owner);
        ValueId::from_index(self.value_types.len() - 1)
    }

    /// Creates an empty region that no op holds yet.
    pub fn create_region(&mut self) -> RegionId {
        self.regions.push(RegionData::default());
        RegionId::from_index(self.regions.len() - 1)
    }

    /// Creates an empty block that is in no region yet.
    pub fn create_block(&mut self) -> BlockId {
        self.blocks.push(BlockData::default());
        BlockId::from_index(self.blocks.len() - 1)
    }

    /// Puts a block that is in no region at the end of one.
    pub fn append_block(&mut self, region: RegionId, block: BlockId) {
        if self.blocks[block.index()].first.is_some() {
            self.forget_symbols();
        }
        self.blocks[block.index()].parent = Some(region);
        self.regions[region.index()].push(block);
        self.touch();
    }

    /// Creates a block with arguments of these types at the end of a region.
    pub fn append_new_block(&mut self, region: RegionId, argument_types: &[Type]) -> BlockId {
        let block = self.create_block();
        for &ty in argument_types {
            self.add_argument(block, ty);
        }
        self.append_block(region, block);
        block
    }

    /// Gives a block one more argument.
    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        self.touch();
        let argument = self.create_value(ty, Owner::of_block(block));
        let (pool, range) = (&mut self.argument_pool, &mut self.blocks[block.index()].arguments);
        // Only the last list in the pool can grow.
        if range.end != narrow(pool.len()) {
            let start = narrow(pool.len());
            pool.extend_from_within(range.start as usize..range.end as usize);
            range.start = start;
        }
        pool.push(argument);
        range.end = narrow(pool.len());
        argument
    }

    /// Makes an op that is in no block the outermost one.
    pub fn set_root(&mut self, op: OpId) {
        self.forget_symbols();
        self.touch();
        self.root = Some(op);
    }

    /// Changes a value's type.
    pub fn set_type(&mut self, value: ValueId, ty: Type) {
        self.touch();
        self.value_types[value.index()] = ty;
    }

    /// Changes where a branch goes. Panics if the op has no such successor.
    pub fn set_successor(&mut self, op: OpId, index: usize, block: BlockId) {
        self.touch();
        let Range { start, end } = self.extras_mut(op).successors;
        self.successor_pool[start as usize..end as usize][index] = block;
    }

    /// Sets an op's declared attribute of this name, or else a discardable one.
    pub fn set_attribute(&mut self, op: OpId, name: &str, value: Attribute) {
        self.replace_attribute(op, name, Some(value));
    }

    /// Removes an op's declared or discardable attribute, and gives the value that it had.
    pub fn remove_attribute(&mut self, op: OpId, name: &str) -> Option<Attribute> {
        self.replace_attribute(op, name, None)
    }

    fn replace_attribute(&mut self, op: OpId, name: &str, value: Option<Attribute>) -> Option<Attribute> {
        self.touch();
        if name == "sym_name" {
            self.forget_symbols();
        }
        let (def, properties) = (self.op(op).def(), self.ops[op.index()].properties);
        if let Some(index) = def.attribute_index(name) {
            let value = value.or_else(|| initial_value(def, index));
            return std::mem::replace(&mut self.property_pool[properties as usize + index], value);
        }
        let others = self.op(op).discardable_attributes().iter().copied().filter(|entry| entry.0 != name);
        let mut entries = others.chain(value.map(|value| (name, value))).peekable();
        let dictionary = entries.peek().is_some().then(|| Attribute::dictionary(entries));
        std::mem::replace(&mut self.extras_mut(op).attributes, dictionary)?.get(name)
    }

    fn extras_mut(&mut self, op: OpId) -> &mut Extras {
        let number = *self.ops[op.index()].extras.get_or_insert_with(|| {
            self.extras.push(Extras::default());
            NonZeroU32::MIN.saturating_add(narrow(self.extras.len() - 1))
        });
        &mut self.extras[number.get() as usize - 1]
    }

    /// Moves an op to a position.
    #[inline]
    pub fn insert(&mut self, op: OpId, position: Position) {
        if matches!(position, Position::Before(other) | Position::After(other) if other == op) {
            return;
        }
        self.detach(op);
        let block_of = |other: OpId| self.ops[other.index()].parent.expect("the neighbour is in a block");
        let (block, previous, next) = match position {
            Position::Start(block) => (block, None, self.blocks[block.index()].first),
            Position::End(block) => (block, self.blocks[block.index()].last, None),
            Position::Before(next) => (block_of(next), self.ops[next.index()].previous, Some(next)),
            Position::After(previous) => (block_of(previous), Some(previous), self.ops[previous.index()].next),
        };
        self.ops[op.index()].parent = Some(block);
        self.link(block, previous, Some(op));
        self.link(block, Some(op), next);
        self.forget_symbols_near(op);
    }

    /// Puts an op that has just been created at the end of a block, in IR that has no root yet.
    #[inline]
    pub(crate) fn append_new_op(&mut self, block: BlockId, op: OpId) {
        let previous = self.blocks[block.index()].last.replace(op);
        let data = &mut self.ops[op.index()];
        (data.parent, data.previous) = (Some(block), previous);
        match previous {
            Some(previous) => self.ops[previous.index()].next = Some(op),
            None => self.blocks[block.index()].first = Some(op),
        }
    }

    /// Takes an op out of its block, if it is in one. It can be inserted again.
    #[inline]
    pub fn detach(&mut self, op: OpId) {
        self.touch();
        self.forget_symbols_near(op);
        let data = &mut self.ops[op.index()];
        if let Some(block) = data.parent.take() {
            let (previous, next) = (data.previous.take(), data.next.take());
            self.link(block, previous, next);
        }
    }

    /// Makes two ops neighbours, where `None` is an end of the block.
    #[inline]
    fn link(&mut self, block: BlockId, previous: Option<OpId>, next: Option<OpId>) {
        match previous {
            Some(previous) => self.ops[previous.index()].next = next,
            None => self.blocks[block.index()].first = next,
        }
        match next {
            Some(next) => self.ops[next.index()].previous = previous,
            None => self.blocks[block.index()].last = previous,
        }
    }
}
