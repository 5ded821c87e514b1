//! Copying ops and regions, within an IR or into another.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::locations::Provenance;
use crate::ir::{NO_OFFSET, OpKey, Owner};
use crate::{Block, BlockId, BlockPosition, Ir, Op, OpId, OpState, Region, RegionId, Spot, Type, ValueId};

/// What stands for each value, block and op in a copy.
///
/// Before copying, map the values and blocks from outside that the copy should use others for. Copying then adds
/// everything that it makes.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: FxHashMap<ValueId, ValueId>,
    blocks: FxHashMap<BlockId, BlockId>,
    ops: FxHashMap<OpId, OpId>,
}

impl Mapping {
    /// Makes copies use one value in place of another.
    pub fn map_value(&mut self, old: ValueId, new: ValueId) {
        self.values.insert(old, new);
    }

    /// Makes copies branch to one block in place of another.
    pub fn map_block(&mut self, old: BlockId, new: BlockId) {
        self.blocks.insert(old, new);
    }

    /// What stands for a value: itself, unless it is mapped.
    pub fn value(&self, old: ValueId) -> ValueId {
        self.values.get(&old).copied().unwrap_or(old)
    }

    /// What stands for a block: itself, unless it is mapped.
    pub fn block(&self, old: BlockId) -> BlockId {
        self.blocks.get(&old).copied().unwrap_or(old)
    }

    /// The latest copy of an op.
    pub fn op(&self, old: OpId) -> Option<OpId> {
        self.ops.get(&old).copied()
    }
}

impl FromIterator<(ValueId, ValueId)> for Mapping {
    fn from_iter<I: IntoIterator<Item = (ValueId, ValueId)>>(pairs: I) -> Self {
        Self { values: pairs.into_iter().collect(), ..Self::default() }
    }
}

/// What is to be copied, read out beforehand, since the copy may go into the same IR.
#[derive(Default)]
struct Blueprint {
    ops: Vec<OpPlan>,
    /// Each region's blocks, in order.
    blocks: Vec<BlockPlan>,
}

struct OpPlan {
    id: OpId,
    /// The block that holds it, if that is copied too.
    block: Option<BlockId>,
    state: OpState,
    results: SmallVec<[ValueId; 2]>,
    provenance: Provenance,
}

struct BlockPlan {
    id: BlockId,
    region: RegionId,
    arguments: Vec<(ValueId, Type, Option<Spot>)>,
}

impl Blueprint {
    fn add_op(&mut self, outermost: Op<'_>, block: Option<BlockId>, destination: &Ir) {
        for op in outermost.walk() {
            self.ops.push(OpPlan {
                id: op.id(),
                block: if op == outermost { block } else { op.block().map(Block::id) },
                state: OpState { offset: NO_OFFSET, ..op.to_state() },
                results: op.results().ids().into(),
                provenance: op.provenance_for(destination),
            });
            op.regions().for_each(|region| self.add_blocks(region));
        }
    }

    fn add_blocks(&mut self, region: Region<'_>) {
        self.blocks.extend(region.blocks().map(|block| BlockPlan {
            id: block.id(),
            region: region.id(),
            arguments: block.arguments().iter().map(|value| (value.id(), value.ty(), value.known_spot())).collect(),
        }));
    }

    fn of_op(op: Op<'_>, destination: &Ir) -> Self {
        let mut blueprint = Self::default();
        blueprint.add_op(op, None, destination);
        blueprint
    }

    fn of_region(region: Region<'_>, destination: &Ir) -> Self {
        let mut blueprint = Self::default();
        blueprint.add_blocks(region);
        for block in region.blocks() {
            block.ops().for_each(|op| blueprint.add_op(op, Some(block.id()), destination));
        }
        blueprint
    }

    /// Panics unless all that the copy takes from outside exists in its IR.
    #[track_caller]
    fn check(&self, ir: &Ir, mapping: &Mapping, is_foreign: bool) {
        let arguments = self.blocks.iter().flat_map(|block| &block.arguments).map(|argument| &argument.0);
        let values: FxHashSet<_> = self.ops.iter().flat_map(|op| &op.results).chain(arguments).collect();
        let blocks: FxHashSet<_> = self.blocks.iter().map(|block| &block.id).collect();
        for OpState { def, operands, successors, .. } in self.ops.iter().map(|op| &op.state) {
            let name = def.name;
            for value in operands.iter().filter(|value| !values.contains(value)) {
                let is_known = !is_foreign || mapping.values.contains_key(value);
                assert!(is_known, "'{name}' uses a value from outside the copy, which must be mapped into this Ir");
                ir.value(mapping.value(*value));
            }
            for block in successors.iter().filter(|block| !blocks.contains(block)) {
                let is_known = !is_foreign || mapping.blocks.contains_key(block);
                assert!(is_known, "'{name}' branches out of the copy, to a block that must be mapped into this Ir");
                ir.block(mapping.block(*block));
            }
        }
    }

    /// Makes the copy, and gives the copies of regions.
    fn build(self, ir: &mut Ir, mapping: &mut Mapping) -> FxHashMap<RegionId, RegionId> {
        // A use can come before its definition, so all blocks and values are made first.
        let mut regions = FxHashMap::default();
        for plan in self.blocks {
            let region = *regions.entry(plan.region).or_insert_with(|| ir.create_region());
            let types: Vec<_> = plan.arguments.iter().map(|argument| argument.1).collect();
            let block = ir.append_new_block(region, &types);
            mapping.map_block(plan.id, block);
            for (index, (old, _, location)) in plan.arguments.into_iter().enumerate() {
                let new = ir.argument(block, index);
                ir.argument_locations.extend(location.map(|location| (new.key, location)));
                mapping.map_value(old, new);
            }
        }
        for plan in &self.ops {
            for (&old, &ty) in plan.results.iter().zip(&plan.state.result_types) {
                mapping.map_value(old, ir.create_value(ty, Owner::NONE));
            }
        }
        for OpPlan { id, block, mut state, mut results, provenance } in self.ops {
            state.operands.iter_mut().chain(&mut results).for_each(|value| *value = mapping.value(*value));
            state.successors.iter_mut().for_each(|block| *block = mapping.block(*block));
            for region in &mut state.regions {
                *region = regions.remove(region).unwrap_or_else(|| ir.create_region());
            }
            let op: OpKey = ir.create_op_defining(&state, &results);
            ir.set_provenance(op, provenance);
            if let Some(block) = block {
                ir.append_new_op(mapping.block(block).key, op);
            }
            mapping.ops.insert(id, op.of(ir).id());
        }
        regions
    }
}

impl Ir {
    /// Copies an op and everything in it, with their locations. The copy is in no block yet.
    #[track_caller]
    pub fn clone_op(&mut self, op: OpId, mapping: &mut Mapping) -> OpId {
        let blueprint = Blueprint::of_op(self.op(op), self);
        blueprint.check(self, mapping, false);
        blueprint.build(self, mapping);
        mapping.ops[&op]
    }

    /// The same, for an op of another `Ir`.
    ///
    /// # Panics
    /// If it uses a value or a block from outside that is not mapped, or if the two have different resources of one name.
    #[track_caller]
    pub fn import_op(&mut self, op: Op<'_>, mapping: &mut Mapping) -> OpId {
        let blueprint = Blueprint::of_op(op, self);
        blueprint.check(self, mapping, true);
        self.import_resources(op.ir());
        blueprint.build(self, mapping);
        mapping.ops[&op.id()]
    }

    /// Copies the blocks of a region to a position.
    #[track_caller]
    pub fn clone_region(&mut self, region: RegionId, position: BlockPosition, mapping: &mut Mapping) {
        self.locate_block(position);
        let blueprint = Blueprint::of_region(self.region(region), self);
        blueprint.check(self, mapping, false);
        self.build_blocks(blueprint, position, mapping);
    }

    /// The same, for a region of another `Ir`. It panics as [`Ir::import_op`] does.
    #[track_caller]
    pub fn import_region(&mut self, region: Region<'_>, position: BlockPosition, mapping: &mut Mapping) {
        self.locate_block(position);
        let blueprint = Blueprint::of_region(region, self);
        blueprint.check(self, mapping, true);
        self.import_resources(region.ir());
        self.build_blocks(blueprint, position, mapping);
    }

    fn build_blocks(&mut self, blueprint: Blueprint, position: BlockPosition, mapping: &mut Mapping) {
        // No op has taken the copy of the outermost region.
        for copy in blueprint.build(self, mapping).into_values() {
            self.inline_region(copy, position);
            self.regions.remove(copy.key);
        }
    }

    #[track_caller]
    fn import_resources(&mut self, other: &Ir) {
        let own: FxHashMap<_, _> = self.resources.iter().map(|it| ((it.section, &it.group, &it.key), it)).collect();
        let mut new = Vec::new();
        for resource in &other.resources {
            match own.get(&(resource.section, &resource.group, &resource.key)) {
                Some(own) => assert!(own.value == resource.value, "both Irs have a resource '{}'", resource.key),
                None => new.push(resource.clone()),
            }
        }
        self.resources.extend(new);
    }
}
