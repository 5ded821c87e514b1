//! Creating ops, blocks and regions.

use smallvec::{SmallVec, smallvec};

use crate::defs::OpDef;
use crate::intern::intern_str;
use crate::ir::{
    BlockData, Discardable, Extras, ExtrasKey, Form, NO_OFFSET, OpData, OpKey, Owner, RegionData, ValueData, narrow,
};
use crate::{Attribute, BlockId, Ir, NamedAttribute, Op, OpId, RegionId, Registry, Type, ValueId};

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
    /// Its regions. An op that holds one of them is left with an empty one.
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
pub(super) fn initial_value(def: &OpDef, attribute: usize) -> Option<Attribute> {
    Some(**def.attributes.get(attribute).filter(|def| !def.optional)?.default?)
}

impl Op<'_> {
    /// Its parts, to make a changed op from. Creating that op moves the regions to it.
    pub fn to_state(self) -> OpState {
        OpState {
            def: self.def(),
            operands: self.operands().ids().into(),
            result_types: self.results().types().collect(),
            properties: self.properties().into(),
            attributes: self.discardable_attributes().to_vec(),
            regions: self.regions().map(RegionId::from).collect(),
            successors: self.successors().map(BlockId::from).collect(),
            offset: self.data().offset,
        }
    }
}

impl Ir {
    /// IR whose root is an empty `builtin.module`, and the block that is its body.
    pub fn module(registry: &Registry) -> (Self, BlockId) {
        const NAME: &str = "builtin.module";
        let mut ir = Self::new(registry);
        let mut state = OpState::new(registry.op(NAME).unwrap_or_else(|| OpDef::unregistered(NAME)));
        state.regions.push(ir.create_region());
        let body = ir.append_new_block(state.regions[0], &[]);
        let module = ir.create_op(&state);
        ir.set_root(module);
        (ir, body)
    }

    /// The id of an op's result.
    ///
    /// # Panics
    /// If it has no such result. The message says why, if the type could not be inferred.
    #[inline]
    #[track_caller]
    pub fn result(&self, op: OpId, index: usize) -> ValueId {
        let op = self.op(op);
        let Some(&result) = op.results().ids().get(index) else {
            let cause = op.inference_problem().map(|problem| format!(": {problem}")).unwrap_or_default();
            panic!("'{}' has {} results, so there is no result #{index}{cause}", op.name(), op.results().len());
        };
        result
    }

    /// The id of a block's argument.
    ///
    /// # Panics
    /// If it has no such argument.
    #[track_caller]
    pub fn argument(&self, block: BlockId, index: usize) -> ValueId {
        let arguments = self.block(block).arguments().ids();
        assert!(index < arguments.len(), "the block has {} arguments, so there is no #{index}", arguments.len());
        arguments[index]
    }

    /// The id of an op's region.
    ///
    /// # Panics
    /// If it has no such region.
    #[track_caller]
    pub fn region_of(&self, op: OpId, index: usize) -> RegionId {
        self.op(op).region(index).id()
    }

    /// Creates an op that is in no block yet. Attributes that have a default and may not be absent get it.
    ///
    /// # Panics
    /// If it is given one region twice.
    #[track_caller]
    pub fn create_op(&mut self, state: &OpState) -> OpId {
        self.create_op_defining(state, &[]).of(self).id()
    }

    /// The same, with values that were made beforehand as its results, if there are any.
    #[inline]
    #[track_caller]
    pub(super) fn create_op_defining(&mut self, state: &OpState, results: &[ValueId]) -> OpKey {
        let OpState { def, operands, result_types, .. } = state;
        let (operands, result_types) = (&operands[..], &result_types[..]);
        for &operand in operands {
            self.value(operand);
        }
        let key = self.ops.next_key();
        let is_plain = state.attributes.is_empty() && state.regions.is_empty() && state.successors.is_empty();
        let extras = if is_plain { None } else { Some(self.create_extras(key, state)) };
        let values = self.value_pool.add(operands.len() + result_types.len(), |index| {
            let Some(index) = index.checked_sub(operands.len()) else { return operands[index] };
            let data = ValueData { ty: result_types[index], owner: Owner::of_op(key) };
            if let Some(&result) = results.get(index) {
                self.values[result.key] = data;
                return result;
            }
            let result = self.values.add(data);
            result.stamped(self.tag, self.values.generation(result))
        });
        let properties = self.property_pool.add(def.property_count(), |index| {
            state.properties.get(index).copied().flatten().or_else(|| initial_value(def, index))
        });
        let form = Form { def, operand_count: narrow(operands.len()), result_count: narrow(result_types.len()) };
        let form = self.form_index(form);
        self.ops.add(OpData {
            form,
            values: values.start,
            properties: properties.start,
            extras,
            offset: state.offset,
            parent: None,
            previous: None,
            next: None,
        });
        if let Some(uses) = self.value_uses.get_mut() {
            let slots = values.start..values.start + narrow(operands.len());
            uses.add_all(key, slots, operands.iter().map(|operand| operand.key));
        }
        self.count_mentions_of_op(key, 1);
        key
    }

    #[inline]
    pub(in crate::ir) fn form_index(&mut self, form: Form) -> u32 {
        self.form_indices.get(&form).copied().unwrap_or_else(|| {
            self.form_indices.insert(form, narrow(self.forms.len()));
            self.forms.push(form);
            narrow(self.forms.len() - 1)
        })
    }

    #[track_caller]
    fn create_extras(&mut self, op: OpKey, state: &OpState) -> ExtrasKey {
        for &block in &state.successors {
            self.block(block);
        }
        let mut regions: SmallVec<[_; 4]> = SmallVec::new();
        for &region in &state.regions {
            regions.push(self.region(region).key);
        }
        regions.sort_unstable();
        assert!(regions.windows(2).all(|pair| pair[0] != pair[1]), "'{}' is given one region twice", state.def.name);
        for &region in &state.regions {
            self.take_region(region);
        }
        regions.iter().for_each(|&region| self.regions[region].parent = Some(op));
        let regions = self.region_pool.add(state.regions.len(), |index| state.regions[index].key);
        let successors = self.successor_pool.add(state.successors.len(), |index| state.successors[index].key);
        if let Some(uses) = self.block_uses.get_mut() {
            uses.add_all(op, successors.clone(), state.successors.iter().map(|block| block.key));
        }
        self.extras.add(Extras { attributes: Discardable::new(&state.attributes), regions, successors })
    }

    #[inline]
    pub(in crate::ir) fn create_value(&mut self, ty: Type, owner: Owner) -> ValueId {
        self.values.add(ValueData { ty, owner }).of(self).id()
    }

    /// Creates an empty region that no op holds yet.
    pub fn create_region(&mut self) -> RegionId {
        self.regions.add(RegionData::default()).of(self).id()
    }

    /// Creates an empty block that is in no region yet.
    pub fn create_block(&mut self) -> BlockId {
        self.blocks.add(BlockData::default()).of(self).id()
    }
}
