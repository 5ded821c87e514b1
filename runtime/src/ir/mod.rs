//! The IR: ops, blocks, regions and values in flat arenas.
//!
//! Ids are for editing, through [`Ir`]. Handles ([`Op`], [`Value`], ...) borrow the `Ir`, for reading.

mod block;
mod discardable;
mod dominance;
mod dominators;
mod edit;
mod ids;
mod infer;
mod listener;
mod locations;
mod merge;
mod op;
mod origin;
mod storage;
mod symbol_uses;
mod symbols;
mod uses;
mod value;

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use block::{Block, Region};
use discardable::Discardable;
pub use dominance::Dominance;
pub(crate) use dominators::Dominators;
pub(crate) use edit::sizes;
pub use edit::{BlockPosition, Mapping, OpState, OperandGroup, Position, StillUsed};
use ids::Tag;
pub use ids::{BlockId, Id, OpId, RegionId, ValueId};
pub(crate) use ids::{BlockKey, OpKey, RegionKey, ValueKey};
pub(crate) use infer::Types;
use listener::Listeners;
pub use listener::{Change, Listener};
pub(crate) use locations::Provenance;
pub use op::{Op, OpKind, OpView};
pub use origin::Origin;
use rustc_hash::FxHashMap;
use storage::{Arena, Pool};
pub(crate) use storage::{Key, SideTable};
use symbol_uses::MentionIndex;
use symbols::SymbolCache;
pub use symbols::SymbolPath;
pub use uses::Use;
use uses::UseIndex;
pub use value::{Value, Values};

use crate::defs::OpDef;
use crate::{Attribute, Diagnostic, Registry, Source, Spot, Type};

#[inline]
pub(crate) fn narrow(index: usize) -> u32 {
    assert!(index < i32::MAX as usize, "an Ir holds fewer than 2^31 items of each kind");
    index as u32
}

/// A tree of ops, with everything that they refer to.
#[derive(Clone, Default)]
pub struct Ir {
    registry: Registry,
    tag: Tag,
    root: Option<OpKey>,

    pub(crate) ops: Arena<OpKey, OpData>,
    pub(crate) blocks: Arena<BlockKey, BlockData>,
    pub(crate) regions: Arena<RegionKey, RegionData>,
    pub(crate) values: Arena<ValueKey, ValueData>,
    extras: Arena<ExtrasKey, Extras>,
    /// What ops have in common, and the index of each in that list.
    forms: Vec<Form>,
    form_indices: FxHashMap<Form, u32>,

    /// Each op's operands, followed by its results.
    value_pool: Pool<ValueId>,
    /// Each op's property slots.
    property_pool: Pool<Option<Attribute>>,
    argument_pool: Pool<ValueId>,
    region_pool: Pool<RegionKey>,
    successor_pool: Pool<BlockKey>,

    // Each index is built on first need and then kept up to date, so reading and verifying never pay for it.
    value_uses: OnceLock<UseIndex>,
    block_uses: OnceLock<UseIndex>,
    mentions: OnceLock<MentionIndex>,
    symbols: SymbolCache,
    listeners: Listeners,
    edit_count: u64,

    /// The text that offsets point into.
    source: Option<Arc<Source>>,
    /// Where the arguments of blocks were written, sorted by key.
    argument_offsets: Vec<(ValueKey, u32)>,
    /// Locations that were given with `loc(...)`.
    op_locations: Vec<Option<Spot>>,
    argument_locations: FxHashMap<ValueKey, Spot>,
    /// What passes, and the rules of the types and attributes that were read, warned of.
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) resources: Vec<Resource>,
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
    form: u32,
    values: u32,
    properties: u32,
    pub extras: Option<ExtrasKey>,
    offset: u32,
    pub parent: Option<BlockKey>,
    previous: Option<OpKey>,
    next: Option<OpKey>,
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
struct Extras {
    attributes: Discardable,
    /// Ranges of `region_pool` and of `successor_pool`.
    regions: Range<u32>,
    successors: Range<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct ExtrasKey(NonZeroU32);

impl Key for ExtrasKey {
    #[inline]
    fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(narrow(index)))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Default)]
pub(crate) struct BlockData {
    parent: Option<RegionKey>,
    previous: Option<BlockKey>,
    next: Option<BlockKey>,
    /// A range of `argument_pool`.
    arguments: Range<u32>,
    first: Option<OpKey>,
    last: Option<OpKey>,
}

#[derive(Clone, Default)]
pub(crate) struct RegionData {
    parent: Option<OpKey>,
    first: Option<BlockKey>,
    last: Option<BlockKey>,
    block_count: u32,
}

/// It is packed because padding would add a third.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(crate) struct ValueData {
    ty: Type,
    owner: Owner,
}

/// What defines a value: an op, a block or, while only its uses exist, nothing. It is the key's number, negated for a
/// block.
#[derive(Clone, Copy)]
struct Owner(i32);

impl Owner {
    const NONE: Self = Self(0);

    #[inline]
    fn of_op(op: OpKey) -> Self {
        Self(op.0.get().cast_signed())
    }

    fn of_block(block: BlockKey) -> Self {
        Self(-block.0.get().cast_signed())
    }

    #[inline]
    fn op(self) -> Option<OpKey> {
        NonZeroU32::new(self.0.try_into().ok()?).map(OpKey)
    }

    #[inline]
    fn block(self) -> Option<BlockKey> {
        Self(-self.0).op().map(|op| BlockKey(op.0))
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
        self.root.map(|key| key.of(self))
    }

    /// The text that the IR was read from.
    pub fn source(&self) -> Option<&Arc<Source>> {
        self.source.as_ref()
    }

    /// Sets the text that [`OpState::written_at`] points into. Without one, such ops have no location.
    pub fn set_source(&mut self, source: Option<Arc<Source>>) {
        self.source = source;
    }

    /// Reports a warning. The pass manager hands it on, and so does [`Ir::verify`].
    pub fn warn(&mut self, warning: Diagnostic) {
        self.warnings.push(warning);
    }

    /// Takes the warnings that reading and passes have given so far.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }

    /// Whether the printer might give an alias to anything but a location. It errs on the side of yes.
    pub(crate) fn may_have_aliases(&self) -> bool {
        let discardable = self.extras.items.iter().flat_map(|extras| extras.attributes.entries()).map(|entry| &entry.1);
        let mut attributes = self.property_pool.items.iter().flatten().chain(discardable);
        self.values.items.iter().any(|value| { value.ty }.extent().may_have_alias)
            || attributes.any(|attribute| attribute.extent().may_have_alias)
    }
}
