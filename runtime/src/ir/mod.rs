//! The IR: ops, blocks, regions and values in flat arenas, named by 32-bit ids.
//!
//! Ids are for editing, through [`Ir`]. Handles ([`Op`], [`Value`], ...) pair an id with its `Ir`, for reading.

mod block;
mod builder;
mod display;
mod edit;
mod infer;
mod locations;
mod merge;
mod op;
mod origin;
mod symbols;
mod uses;
mod value;

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use block::{Block, Region};
pub use builder::OpBuilder;
pub use edit::{OpState, Position};
pub(crate) use infer::Types;
pub use op::{Op, OpView};
pub use origin::Origin;
use rustc_hash::FxHashMap;
use symbols::SymbolCache;
pub use symbols::SymbolPath;
use uses::UseIndex;
pub use uses::{StillUsed, Use};
pub use value::{Value, Values};

use crate::defs::OpDef;
use crate::{Attribute, Diagnostic, Registry, Source, Spot, Type};

macro_rules! ids {
    ($($id:ident $handle:ident $method:ident,)*) => {$(
        #[doc = concat!("Names one [`", stringify!($handle), "`] of an [`Ir`].")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub(crate) NonZeroU32);

        impl $id {
            #[inline]
            pub(crate) fn from_index(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(narrow(index)))
            }

            /// A small number, unique within the `Ir`, for side tables.
            #[inline]
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl Ir {
            #[doc = concat!("The [`", stringify!($handle), "`] with this id, which must come from this `Ir`.")]
            #[inline]
            pub fn $method(&self, id: $id) -> $handle<'_> {
                $handle { ir: self, id }
            }
        }

        impl<'a> $handle<'a> {
            /// Its id.
            #[inline]
            pub fn id(self) -> $id {
                self.id
            }

            /// The IR that it is part of.
            #[inline]
            pub fn ir(self) -> &'a Ir {
                self.ir
            }
        }

        impl From<$handle<'_>> for $id {
            fn from(handle: $handle<'_>) -> Self {
                handle.id
            }
        }

        impl PartialEq for $handle<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::eq(self.ir, other.ir)
            }
        }

        impl Eq for $handle<'_> {}

        impl std::fmt::Debug for $handle<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.id.fmt(f)
            }
        }
    )*};
}

ids! {
    OpId Op op,
    BlockId Block block,
    RegionId Region region,
    ValueId Value value,
}

#[inline]
fn pooled<'a, T>(pool: &'a [T], range: &Range<u32>) -> &'a [T] {
    &pool[range.start as usize..range.end as usize]
}

#[inline]
fn narrow(index: usize) -> u32 {
    assert!(index < i32::MAX as usize, "an Ir holds fewer than 2^31 items of each kind");
    index as u32
}

/// Adds items to a pool, and gives their range.
#[inline]
fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Range<u32> {
    let start = narrow(pool.len());
    // These lists are too short to be worth a call to copy them.
    items.iter().for_each(|&item| pool.push(item));
    start..narrow(pool.len())
}

/// A tree of ops, with everything that they refer to.
#[derive(Clone, Default)]
pub struct Ir {
    registry: Registry,
    symbols: SymbolCache,
    uses: OnceLock<UseIndex>,
    /// Whether the root verifies, so that displaying many ops verifies once.
    is_valid: OnceLock<bool>,
    pub(crate) root: Option<OpId>,
    pub(crate) ops: Vec<OpData>,
    /// What ops have in common, and the index of each in that list.
    forms: Vec<Form>,
    form_indices: FxHashMap<Form, u32>,
    pub(crate) blocks: Vec<BlockData>,
    pub(crate) regions: Vec<RegionData>,
    pub(crate) value_types: Vec<Type>,
    pub(crate) value_owners: Vec<Owner>,
    /// Each op's operands, followed by its results.
    pub(crate) value_pool: Vec<ValueId>,
    /// Each op's property slots.
    pub(crate) property_pool: Vec<Option<Attribute>>,
    pub(crate) extras: Vec<Extras>,
    argument_pool: Vec<ValueId>,
    region_pool: Vec<RegionId>,
    successor_pool: Vec<BlockId>,
    /// Where the arguments of blocks were written, sorted by id.
    pub(crate) argument_offsets: Vec<(ValueId, u32)>,
    /// The text that offsets point into.
    source: Option<Arc<Source>>,
    /// What the rules of types and attributes warned of while they were read. Verifying reports it.
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) resources: Vec<Resource>,
    /// Locations that were given with `loc(...)`.
    op_locations: Vec<Option<Spot>>,
    pub(crate) argument_locations: FxHashMap<ValueId, Spot>,
}

const _: () = {
    const fn can_be_shared<T: Send + Sync>() {}
    can_be_shared::<Ir>();
};

/// The offset of something that was not read from text.
pub(crate) const NO_OFFSET: u32 = u32::MAX;

/// The offset of the module that the reader puts around a text's ops.
pub(crate) const WHOLE_TEXT: u32 = NO_OFFSET - 1;

#[derive(Clone)]
pub(crate) struct OpData {
    /// Indices into `forms`, `value_pool` and `property_pool`.
    pub form: u32,
    pub values: u32,
    pub properties: u32,
    /// One more than an index into `extras`.
    pub extras: Option<NonZeroU32>,
    pub offset: u32,
    pub parent: Option<BlockId>,
    pub previous: Option<OpId>,
    pub next: Option<OpId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    pub def: &'static OpDef,
    pub operand_count: u32,
    pub result_count: u32,
}

/// An entry of `{-# ... #-}`, with its value as written.
#[derive(Clone)]
pub(crate) struct Resource {
    pub section: &'static str,
    pub group: String,
    pub key: String,
    pub value: String,
}

impl Resource {
    pub const SECTIONS: [&str; 2] = ["dialect_resources", "external_resources"];
}

/// What most ops do without.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    /// The dictionary of discardable attributes.
    pub attributes: Option<Attribute>,
    /// Ranges of `region_pool` and of `successor_pool`.
    pub regions: Range<u32>,
    pub successors: Range<u32>,
}

#[derive(Clone, Default)]
pub(crate) struct BlockData {
    pub parent: Option<RegionId>,
    /// A range of `argument_pool`.
    pub arguments: Range<u32>,
    pub first: Option<OpId>,
    pub last: Option<OpId>,
}

#[derive(Clone, Default)]
pub(crate) struct RegionData {
    pub parent: Option<OpId>,
    /// Most regions have at most one block, and need no list.
    only: Option<BlockId>,
    #[expect(clippy::box_collection, reason = "it halves the size of a region")]
    several: Option<Box<Vec<BlockId>>>,
}

impl RegionData {
    #[inline]
    fn blocks(&self) -> &[BlockId] {
        self.several.as_deref().map_or(self.only.as_slice(), Vec::as_slice)
    }

    fn push(&mut self, block: BlockId) {
        match (&mut self.several, self.only.take()) {
            (Some(blocks), _) => blocks.push(block),
            (None, Some(first)) => self.several = Some(Box::new(vec![first, block])),
            (None, None) => self.only = Some(block),
        }
    }
}

/// What defines a value: an op, a block or, while the reader has seen only uses, nothing. It is the id's number,
/// negated for a block.
#[derive(Clone, Copy)]
pub(crate) struct Owner(i32);

impl Owner {
    pub const FORWARD: Self = Self(0);

    fn of_op(op: OpId) -> Self {
        Self(op.0.get().cast_signed())
    }

    fn of_block(block: BlockId) -> Self {
        Self(-block.0.get().cast_signed())
    }

    #[inline]
    fn op(self) -> Option<OpId> {
        NonZeroU32::new(self.0.try_into().ok()?).map(OpId)
    }

    #[inline]
    fn block(self) -> Option<BlockId> {
        Self(-self.0).op().map(|op| BlockId(op.0))
    }
}

impl Ir {
    /// IR with no ops yet, whose discardable attributes these dialects check.
    pub fn new(registry: &Registry) -> Self {
        Self { registry: registry.clone(), ..Self::default() }
    }

    /// The dialects that it was made with.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// The outermost op, once there is one.
    pub fn root(&self) -> Option<Op<'_>> {
        self.root.map(|id| self.op(id))
    }

    /// The text that the IR was read from.
    pub fn source(&self) -> Option<&Arc<Source>> {
        self.source.as_ref()
    }

    /// Sets the text that [`OpState::written_at`] points into. Without one, such ops have no location.
    pub fn set_source(&mut self, source: Option<Arc<Source>>) {
        self.source = source;
    }
}
