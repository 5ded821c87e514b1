//! Moving the contents of one IR into another.

use std::ops::Range;

use super::{
    BlockData, BlockKey, Extras, ExtrasKey, Ir, Key, OpData, OpKey, Owner, RegionData, RegionKey, ValueData, ValueId,
    ValueKey, narrow,
};

/// What is added to each kind of key that moves.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    ops: u32,
    blocks: u32,
    regions: u32,
    values: u32,
}

impl Shift {
    pub fn op(self, key: OpKey) -> OpKey {
        OpKey(key.0.saturating_add(self.ops))
    }

    fn block(self, key: BlockKey) -> BlockKey {
        BlockKey(key.0.saturating_add(self.blocks))
    }

    fn region(self, key: RegionKey) -> RegionKey {
        RegionKey(key.0.saturating_add(self.regions))
    }

    pub fn value(self, key: ValueKey) -> ValueKey {
        ValueKey(key.0.saturating_add(self.values))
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
            ($($($list:ident).+,)*) => {$(self$(.$list)+.reserve(count * other$(.$list)+.len());)*};
        }
        reserve!(ops.items, blocks.items, regions.items, extras.items, values.items, op_locations, argument_offsets,);
        reserve!(value_pool.items, property_pool.items, argument_pool.items, region_pool.items, successor_pool.items,);
    }

    /// Whether [`Ir::merge`] can take it, which it cannot once a hook has erased something.
    pub(crate) fn can_be_merged(&self) -> bool {
        !(self.ops.has_gaps() || self.blocks.has_gaps() || self.regions.has_gaps() || self.values.has_gaps())
    }

    /// Takes in everything that another reader of the same text has read. The ops of its block `from` go at the end
    /// of `to`. Neither IR has a root yet.
    pub(crate) fn merge(&mut self, other: Ir, from: BlockKey, to: BlockKey) -> Shift {
        let shift = Shift {
            ops: narrow(self.ops.len()),
            blocks: narrow(self.blocks.len()),
            regions: narrow(self.regions.len()),
            values: narrow(self.values.len()),
        };
        let op = |key: Option<OpKey>| key.map(|key| shift.op(key));
        let block = |key: Option<BlockKey>| key.map(|key| shift.block(key));
        let tag = self.tag;
        let value = |id: &ValueId| shift.value(id.key).stamped(tag, 0);
        let outermost: Vec<_> = from.of(&other).ops().map(|op| shift.op(op.key)).collect();
        let forms: Vec<_> = other.forms.iter().map(|&form| self.form_index(form)).collect();

        let values = extend(&mut self.value_pool.items, other.value_pool.items.iter().map(value));
        let arguments = extend(&mut self.argument_pool.items, other.argument_pool.items.iter().map(value));
        let regions = extend(&mut self.region_pool.items, other.region_pool.items.iter().map(|&it| shift.region(it)));
        let successors =
            extend(&mut self.successor_pool.items, other.successor_pool.items.iter().map(|&it| shift.block(it)));
        let properties = extend(&mut self.property_pool.items, other.property_pool.items);
        let extras = extend(
            &mut self.extras.items,
            other.extras.items.into_iter().map(|data| Extras {
                attributes: data.attributes,
                regions: moved(data.regions, regions),
                successors: moved(data.successors, successors),
            }),
        );
        self.ops.items.extend(other.ops.items.iter().map(|data| OpData {
            form: forms[data.form as usize],
            values: data.values + values,
            properties: data.properties + properties,
            extras: data.extras.map(|key| ExtrasKey::from_index(key.index() + extras as usize)),
            offset: data.offset,
            parent: block(data.parent),
            previous: op(data.previous),
            next: op(data.next),
        }));
        self.blocks.items.extend(other.blocks.items.into_iter().map(|data| BlockData {
            parent: data.parent.map(|key| shift.region(key)),
            previous: block(data.previous),
            next: block(data.next),
            arguments: moved(data.arguments, arguments),
            first: op(data.first),
            last: op(data.last),
        }));
        self.regions.items.extend(other.regions.items.into_iter().map(|data| RegionData {
            parent: op(data.parent),
            first: block(data.first),
            last: block(data.last),
            block_count: data.block_count,
        }));
        let moved_value = |data: &ValueData| ValueData { ty: data.ty, owner: shift.owner(data.owner) };
        self.values.items.extend(other.values.items.iter().map(moved_value));

        self.argument_offsets.extend(other.argument_offsets.iter().map(|&(key, at)| (shift.value(key), at)));
        self.argument_locations.extend(other.argument_locations.iter().map(|(&key, &at)| (shift.value(key), at)));
        if !other.op_locations.is_empty() {
            self.op_locations.resize(shift.ops as usize, None);
            self.op_locations.extend(other.op_locations);
        }
        self.blocks[shift.block(from)] = BlockData::default();
        outermost.into_iter().for_each(|op| self.append_new_op(to, op));
        // A hook may have asked for these.
        self.value_uses.take();
        self.block_uses.take();
        self.mentions.take();
        shift
    }
}
