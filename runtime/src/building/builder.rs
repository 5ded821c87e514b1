//! Building ops one after another.

use std::ops::{Deref, DerefMut};

use crate::ir::Provenance;
use crate::{Attribute, BlockId, BlockPosition, Build, Ir, Mapping, OpId, OpKind, Position, RegionId, Type, ValueId};

/// Adds ops at an insertion point, each after the last, and gives them the current location. It dereferences to its
/// [`Ir`], so every edit is at hand too.
pub struct Builder<'a> {
    ir: &'a mut Ir,
    position: Position,
    location: Option<Provenance>,
}

impl<'a> Builder<'a> {
    /// A builder at a position, with no location.
    pub fn new(ir: &'a mut Ir, position: Position) -> Self {
        Self { ir, position, location: None }
    }

    /// A builder just before an op, with its location. This is where that op's replacement goes.
    #[track_caller]
    pub fn before(ir: &'a mut Ir, op: OpId) -> Self {
        let mut builder = Self::new(ir, Position::Before(op));
        builder.use_location_of(op);
        builder
    }

    /// Where the next op goes.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The block that the next op goes in.
    #[track_caller]
    pub fn current_block(&self) -> BlockId {
        self.ir.locate(self.position).0.of(self.ir).id()
    }

    /// Moves the insertion point.
    pub fn move_to(&mut self, position: Position) {
        self.position = position;
    }

    /// Another builder with the same location, for a while. This one keeps its position.
    pub fn at(&mut self, position: Position) -> Builder<'_> {
        Builder { ir: self.ir, position, location: self.location }
    }

    /// Sets the location of the ops and arguments to come.
    ///
    /// # Panics
    /// If the attribute is not a location.
    #[track_caller]
    pub fn use_location(&mut self, location: impl Into<Attribute>) {
        self.location = Some(Provenance::given(location.into()));
    }

    /// The same, with the location of an op.
    #[track_caller]
    pub fn use_location_of(&mut self, op: OpId) {
        self.location = Some(self.ir.op(op).provenance_for(self.ir));
    }

    /// Creates an op at the insertion point.
    #[track_caller]
    pub fn add(&mut self, op: impl Build) -> OpId {
        self.ir.locate(self.position);
        let op = op.create_in(self.ir);
        if let Some(location) = self.location {
            self.ir.set_provenance(op.key, location);
        }
        self.place(op)
    }

    /// The same, giving the op's first result.
    ///
    /// # Panics
    /// If it has none. The message says why, if the type could not be inferred.
    #[track_caller]
    pub fn add_value(&mut self, op: impl Build) -> ValueId {
        let op = self.add(op);
        self.ir.result(op, 0)
    }

    /// The same, giving the op's typed view.
    ///
    /// # Panics
    /// With the verifier's message, if the op's counts or constraints do not hold.
    #[track_caller]
    pub fn add_typed<B: Build<Kind: OpKind>>(&mut self, op: B) -> <B::Kind as OpKind>::View<'_> {
        let op = self.add(op);
        match self.ir.op(op).try_cast() {
            Ok(view) => view,
            Err(error) => panic!("{error}"),
        }
    }

    /// Puts a copy of an op at the insertion point. The copy has the location of the original.
    #[track_caller]
    pub fn add_clone(&mut self, op: OpId, mapping: &mut Mapping) -> OpId {
        self.ir.locate(self.position);
        let copy = self.ir.clone_op(op, mapping);
        self.place(copy)
    }

    #[track_caller]
    fn place(&mut self, op: OpId) -> OpId {
        self.ir.insert(op, self.position);
        if let Position::Start(_) | Position::After(_) = self.position {
            self.position = Position::After(op);
        }
        op
    }

    /// Creates a block whose arguments have the current location. The insertion point does not move.
    #[track_caller]
    pub fn add_block(&mut self, position: BlockPosition, argument_types: &[Type]) -> BlockId {
        let block = self.ir.insert_new_block(position, argument_types);
        if let Some(location) = self.location.filter(|_| !argument_types.is_empty()).and_then(|it| it.spot(self.ir)) {
            for index in 0..argument_types.len() {
                self.ir.set_argument_spot(self.ir.argument(block, index).key, location);
            }
        }
        block
    }

    /// Adds a block to a region, and has `fill` build its ops from its arguments.
    #[track_caller]
    pub fn fill_region<R>(
        &mut self,
        region: RegionId,
        argument_types: &[Type],
        fill: impl FnOnce(&mut Builder<'_>, &[ValueId]) -> R,
    ) -> R {
        let block = self.add_block(BlockPosition::End(region), argument_types);
        let arguments = self.ir.block(block).arguments().ids().to_vec();
        fill(&mut self.at(Position::End(block)), &arguments)
    }
}

impl Deref for Builder<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}
