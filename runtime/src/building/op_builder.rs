//! Building an op from its declared parts. Generated builders wrap this one.

use std::marker::PhantomData;

use smallvec::{Array, SmallVec};

use crate::defs::{Arity, OpDef, Split, ValueDefs};
use crate::ir::{narrow, sizes};
use crate::{Attribute, BlockId, IntoAttribute, Ir, OpId, OpState, Position, RegionId, Type, ValueId};

/// Collects an op's parts in any order. An `index` counts the definition's operands, results, attributes, regions or
/// successors, and setting one again replaces it. What is missing or wrong is left for the verifier to report.
#[derive(Clone, Debug)]
#[must_use = "the op exists only after `create` or `insert`"]
pub struct OpBuilder {
    state: OpState,
    operands: Groups,
    results: Groups,
    regions: Groups,
    successors: Groups,
}

/// The size of each declared group of a flat list.
#[derive(Clone, Debug)]
struct Groups(SmallVec<[u32; 6]>);

impl Groups {
    fn new(count: usize) -> Self {
        Self(SmallVec::from_elem(0, count))
    }

    fn set<A: Array<Item: Copy>>(&mut self, list: &mut SmallVec<A>, index: usize, items: &[A::Item]) {
        let start = self.0[..index].iter().sum::<u32>() as usize;
        let old = std::mem::replace(&mut self.0[index], narrow(items.len())) as usize;
        list.drain(start..start + old);
        list.insert_from_slice(start, items);
    }

    fn store(&self, defs: &ValueDefs, noun: &str, state: &mut OpState) {
        let sizes = || sizes(self.0.iter().map(|&size| size as usize));
        if let Split::Segments(attribute) = defs.split {
            state.properties[attribute] = Some(sizes());
        } else if defs.unequal_groups(noun, |index| self.0[index] as usize).is_some() {
            // The op has no other trace of these sizes, and the verifier must report them.
            state.set_attribute(&format!("{noun}SegmentSizes"), sizes());
        }
    }
}

impl OpBuilder {
    /// Starts an op of this definition.
    pub fn new(def: &'static OpDef) -> Self {
        Self {
            state: OpState::new(def),
            operands: Groups::new(def.operands.groups.len()),
            results: Groups::new(def.results.groups.len()),
            regions: Groups::new(def.regions.len()),
            successors: Groups::new(def.successors.len()),
        }
    }

    /// Sets an operand to one value.
    pub fn operand(self, index: usize, value: ValueId) -> Self {
        self.operands(index, &[value])
    }

    /// Sets a variadic or optional operand.
    pub fn operands(mut self, index: usize, values: &[ValueId]) -> Self {
        self.operands.set(&mut self.state.operands, index, values);
        self
    }

    /// Sets a `VariadicOfVariadic` operand, and the attribute that holds its sizes.
    pub fn nested_operands(mut self, index: usize, lists: &[&[ValueId]]) -> Self {
        if let Arity::Nested(attribute) = self.state.def.operands.groups[index].arity {
            self.state.properties[attribute] = Some(sizes(lists.iter().map(|list| list.len())));
        }
        self.operands(index, &lists.concat())
    }

    /// Sets a result to one type.
    pub fn result(self, index: usize, ty: Type) -> Self {
        self.results(index, &[ty])
    }

    /// Sets the types of a variadic or optional result.
    pub fn results(mut self, index: usize, types: &[Type]) -> Self {
        self.results.set(&mut self.state.result_types, index, types);
        self
    }

    /// Sets a declared attribute.
    pub fn attribute(mut self, index: usize, value: impl IntoAttribute) -> Self {
        self.state.properties[index] = Some(value.into_attribute(&self.state.def.attributes[index].storage));
        self
    }

    /// Sets or clears a unit attribute.
    pub fn flag(mut self, index: usize, is_set: bool) -> Self {
        self.state.properties[index] = is_set.then(Attribute::unit);
        self
    }

    /// Sets a declared region. An op that holds one of the regions is left with an empty one.
    pub fn regions(mut self, index: usize, regions: &[RegionId]) -> Self {
        self.regions.set(&mut self.state.regions, index, regions);
        self
    }

    /// Sets a declared successor.
    pub fn successors(mut self, index: usize, blocks: &[BlockId]) -> Self {
        self.successors.set(&mut self.state.successors, index, blocks);
        self
    }

    /// Sets an attribute by name, usually one that the definition does not declare.
    pub fn discardable(mut self, name: &str, value: Attribute) -> Self {
        self.state.set_attribute(name, value);
        self
    }

    /// Creates the op, in no block yet. It gets its segment sizes, an empty region for each one that was not set and,
    /// if no result type was given, those that the definition can infer.
    #[track_caller]
    pub fn create(mut self, ir: &mut Ir) -> OpId {
        let def = self.state.def;
        for (index, region) in def.regions.iter().enumerate() {
            if !region.variadic && self.regions.0[index] == 0 {
                self.regions.set(&mut self.state.regions, index, &[ir.create_region()]);
            }
        }
        for group in def.operands.groups {
            if let Arity::Nested(attribute) = group.arity {
                self.state.properties[attribute].get_or_insert_with(|| sizes(std::iter::empty()));
            }
        }
        self.operands.store(&def.operands, "operand", &mut self.state);
        self.results.store(&def.results, "result", &mut self.state);
        if self.state.result_types.is_empty() && !def.inferred_results.is_empty() {
            self.state.infer_result_types(ir);
        }
        let op = ir.create_op(&self.state);
        ir.infer_through_interface(op.key);
        op
    }

    /// Creates the op at a position.
    #[track_caller]
    pub fn insert(self, ir: &mut Ir, position: Position) -> OpId {
        ir.locate(position);
        let op = self.create(ir);
        ir.insert(op, position);
        op
    }
}

/// Something that an op can be created from: a generated builder, an [`OpBuilder`] or an [`OpState`].
pub trait Build {
    /// The view of the op, or `()` if that is not known.
    type Kind;

    /// Creates the op, in no block yet.
    fn create_in(self, ir: &mut Ir) -> OpId;
}

impl Build for OpBuilder {
    type Kind = ();

    #[track_caller]
    fn create_in(self, ir: &mut Ir) -> OpId {
        self.create(ir)
    }
}

impl Build for &OpState {
    type Kind = ();

    #[track_caller]
    fn create_in(self, ir: &mut Ir) -> OpId {
        ir.create_op(self)
    }
}

/// The builder of an op that has no optional parts, and whose view is `V`.
#[must_use = "the op exists only after `create` or `insert`"]
pub struct BuilderOf<V>(OpBuilder, PhantomData<V>);

impl<V> From<OpBuilder> for BuilderOf<V> {
    #[inline]
    fn from(builder: OpBuilder) -> Self {
        Self(builder, PhantomData)
    }
}

crate::builder_methods! { <V> BuilderOf<V>, V }
