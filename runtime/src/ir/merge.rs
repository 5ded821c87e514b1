//! Moving the contents of one IR into another.

use std::ops::Range;

use super::{BlockData, BlockId, Extras, Ir, OpData, OpId, Owner, RegionData, RegionId, ValueId, narrow};

/// What is added to each kind of id that moves.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    ops: u32,
    blocks: u32,
    regions: u32,
    values: u32,
}

impl Shift {
    pub fn op(self, id: OpId) -> OpId {
        OpId(id.0.saturating_add(self.ops))
    }

    fn block(self, id: BlockId) -> BlockId {
        BlockId(id.0.saturating_add(self.blocks))
    }

    fn region(self, id: RegionId) -> RegionId {
        RegionId(id.0.saturating_add(self.regions))
    }

    pub fn value(self, id: ValueId) -> ValueId {
        ValueId(id.0.saturating_add(self.values))
    }

    fn owner(self, owner: Owner) -> Owner {
        let op = owner.op().map(|op| Owner::of_op(self.op(op)));
        op.or_else(|| Some(Owner::of_block(self.block(owner.block()?)))).unwrap_or(owner)
    }
}

/// Adds items to a pool, and gives where they start.
fn extend<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> u32 {
    let start = narrow(pool.len());
    pool.extend(items);
    start
}

fn moved(range: Range<u32>, by: u32) -> Range<u32> {
    range.start + by..range.end + by
}

impl Ir {
    /// Makes room for a number of IRs like another.
    pub(crate) fn reserve_like(&mut self, other: &Ir, count: usize) {
        macro_rules! reserve {
            ($($pool:ident)*) => {$(self.$pool.reserve(count * other.$pool.len());)*};
        }
        reserve!(ops blocks regions extras value_types value_owners op_locations argument_offsets);
        reserve!(value_pool property_pool argument_pool region_pool successor_pool);
    }

    /// Takes in everything that another reader of the same text has read. The ops of its block `from` go at the end
    /// of `to`. Neither IR has a root yet.
    pub(crate) fn merge(&mut self, other: Ir, from: BlockId, to: BlockId) -> Shift {
        let shift = Shift {
            ops: narrow(self.ops.len()),
            blocks: narrow(self.blocks.len()),
            regions: narrow(self.regions.len()),
            values: narrow(self.value_types.len()),
        };
        let op = |id: Option<OpId>| id.map(|id| shift.op(id));
        let outermost: Vec<_> = other.block(from).ops().map(|op| shift.op(op.id())).collect();
        let forms: Vec<_> = other.forms.iter().map(|&form| self.form_index(form)).collect();

        let values = extend(&mut self.value_pool, other.value_pool.iter().map(|&id| shift.value(id)));
        let arguments = extend(&mut self.argument_pool, other.argument_pool.iter().map(|&id| shift.value(id)));
        let regions = extend(&mut self.region_pool, other.region_pool.iter().map(|&id| shift.region(id)));
        let successors = extend(&mut self.successor_pool, other.successor_pool.iter().map(|&id| shift.block(id)));
        let properties = extend(&mut self.property_pool, other.property_pool);
        let extras = extend(
            &mut self.extras,
            other.extras.into_iter().map(|data| Extras {
                attributes: data.attributes,
                regions: moved(data.regions, regions),
                successors: moved(data.successors, successors),
            }),
        );
        self.ops.extend(other.ops.iter().map(|data| OpData {
            form: forms[data.form as usize],
            values: data.values + values,
            properties: data.properties + properties,
            extras: data.extras.map(|number| number.saturating_add(extras)),
            offset: data.offset,
            parent: data.parent.map(|id| shift.block(id)),
            previous: op(data.previous),
            next: op(data.next),
        }));
        self.blocks.extend(other.blocks.into_iter().map(|data| BlockData {
            parent: data.parent.map(|id| shift.region(id)),
            arguments: moved(data.arguments, arguments),
            first: op(data.first),
            last: op(data.last),
        }));
        self.regions.extend(other.regions.into_iter().map(|RegionData { parent, only, mut several }| {
            several.iter_mut().flat_map(|blocks| blocks.iter_mut()).for_each(|id| *id = shift.block(*id));
            RegionData { parent: op(parent), only: only.map(|id| shift.block(id)), several }
        }));
        self.value_types.extend(other.value_types);
        self.value_owners.extend(other.value_owners.iter().map(|&owner| shift.owner(owner)));

        self.argument_offsets.extend(other.argument_offsets.iter().map(|&(id, at)| (shift.value(id), at)));
        self.argument_locations.extend(other.argument_locations.iter().map(|(&id, &at)| (shift.value(id), at)));
        if !other.op_locations.is_empty() {
            self.op_locations.resize(shift.ops as usize, None);
            self.op_locations.extend(other.op_locations);
        }
        self.blocks[shift.block(from).index()] = BlockData::default();
        outermost.into_iter().for_each(|op| self.append_new_op(to, op));
        shift
    }
}
