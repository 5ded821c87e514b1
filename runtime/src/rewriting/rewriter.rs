//! What a pattern edits the IR with.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use super::{Folded, ValueList};
use crate::defs::{OpDef, OpFlags};
use crate::{Attribute, BlockId, Builder, Ir, OpId, OpState, OperandGroup, Position, RegionId, Type, ValueId};

/// The changing of types that goes with a conversion.
pub trait TypeConversion {
    /// The type that takes the place of another, unless it cannot be converted.
    fn convert(&self, ty: Type) -> Option<Type>;

    /// A value as one of another type, through a cast that the conversion later resolves.
    fn cast(&self, builder: &mut Builder<'_>, value: ValueId, ty: Type) -> ValueId;
}

/// A [`Builder`] that starts just before the op being rewritten, with that op's location.
///
/// A pattern gives `Some(())` if it has applied. Otherwise it gives `None`, and must not have changed anything.
pub struct Rewriter<'a> {
    builder: Builder<'a>,
    conversion: Option<&'a dyn TypeConversion>,
    reason: Option<String>,
}

impl<'a> Rewriter<'a> {
    /// A rewriter for an op, within a conversion or not.
    #[inline]
    pub fn new(ir: &'a mut Ir, op: OpId, conversion: Option<&'a dyn TypeConversion>) -> Self {
        Self { builder: Builder::before(ir, op), conversion, reason: None }
    }

    /// Says why the pattern does not apply, for the error of a conversion that fails: `return rewriter.decline("...")`.
    pub fn decline<T>(&mut self, reason: impl Display) -> Option<T> {
        if self.conversion.is_some() && self.reason.is_none() {
            self.reason = Some(reason.to_string());
        }
        None
    }

    /// Takes what [`Rewriter::decline`] was told first.
    pub fn take_reason(&mut self) -> Option<String> {
        self.reason.take()
    }

    /// The type that takes the place of another: itself, outside a conversion.
    pub fn converted(&mut self, ty: Type) -> Option<Type> {
        let converted = self.conversion.map_or(Some(ty), |conversion| conversion.convert(ty));
        converted.or_else(|| self.decline(format_args!("the type '{ty}' cannot be converted")))
    }

    /// A value in its converted type.
    #[inline]
    pub fn adapt(&mut self, value: ValueId) -> Option<ValueId> {
        if self.conversion.is_none() {
            return Some(value);
        }
        let ty = self.converted(self.value(value).ty())?;
        Some(self.cast(value, ty))
    }

    fn cast(&mut self, value: ValueId, ty: Type) -> ValueId {
        match self.conversion {
            Some(conversion) if self.value(value).ty() != ty => conversion.cast(&mut self.builder, value, ty),
            _ => value,
        }
    }

    /// All the operands of an op, in their converted types.
    pub fn adapt_operands(&mut self, op: OpId) -> Option<ValueList> {
        let operands: ValueList = self.op(op).operands().ids().into();
        operands.into_iter().map(|operand| self.adapt(operand)).collect()
    }

    /// One declared operand of an op, in its converted types.
    ///
    /// # Panics
    /// If the op declares no such operand.
    #[track_caller]
    pub fn adapt_operand_group(&mut self, op: OpId, group: impl OperandGroup) -> Option<ValueList> {
        let op = self.op(op);
        let Some(index) = group.index_in(op.def()) else { panic!("'{}' declares no operand {group:?}", op.name()) };
        let operands: ValueList = op.operand_group(index).ids().into();
        operands.into_iter().map(|operand| self.adapt(operand)).collect()
    }

    /// Puts values in place of an op's results, and erases it. In a conversion, ops that still need the old types get
    /// casts. It always gives `Some`, so that a pattern can end with it.
    #[track_caller]
    pub fn replace(&mut self, op: OpId, values: &[ValueId]) -> Option<()> {
        let mut values = ValueList::from(values);
        if self.conversion.is_some() {
            let position = self.position();
            self.move_to(Position::Before(op));
            for (value, ty) in values.iter_mut().zip(self.op(op).results().types().collect::<Vec<_>>()) {
                *value = self.cast(*value, ty);
            }
            self.move_to(position);
        }
        let next = self.op(op).next().map(|next| Position::Before(next.id()));
        if let (Position::Before(at), Some(block)) = (self.position(), self.op(op).block())
            && at == op
        {
            let place = next.unwrap_or(Position::End(block.id()));
            self.move_to(place);
        }
        self.replace_op(op, &values);
        Some(())
    }

    /// Adds a copy of an op that has other result types, and takes over its regions. The old op is left to be replaced.
    #[track_caller]
    pub fn rebuild(&mut self, op: OpId, result_types: &[Type]) -> OpId {
        let mut state = self.op(op).to_state();
        state.result_types = result_types.into();
        self.at(Position::Before(op)).add(&state)
    }

    /// Moves the ops of a block to the insertion point, with values for its arguments. Erases the block and its
    /// terminator, and gives the operands of that.
    pub fn splice(&mut self, block: BlockId, arguments: &[ValueId]) -> Option<ValueList> {
        let (end, position) = (self.block(block).last()?.id(), self.position());
        self.inline_block(block, position, arguments).ok()?;
        let yielded = self.op(end).operands().ids().into();
        self.erase(end).ok().map(|()| yielded)
    }

    /// Gives a result or an argument its converted type. Its users get a cast back to the old one.
    pub fn convert_value(&mut self, value: ValueId) -> Option<()> {
        let (old, position) = (self.value(value).ty(), self.position());
        let new = self.converted(old)?;
        if new == old {
            return Some(());
        }
        let start = Position::Start(self.value(value).block()?.id());
        let after = self.value(value).defining_op().map_or(start, |op| Position::After(op.id()));
        self.set_type(value, new);
        self.move_to(after);
        let cast = self.cast(value, old);
        self.move_to(position);
        self.replace_uses_if(value, cast, |used| !used.op.results().ids().contains(&cast));
        Some(())
    }

    /// The same, for the arguments of every block in a region.
    pub fn convert_arguments(&mut self, region: RegionId) -> Option<()> {
        let arguments: Vec<_> = self.region(region).blocks().flat_map(|it| it.arguments().ids()).copied().collect();
        arguments.iter().try_for_each(|&argument| self.converted(self.value(argument).ty()).map(drop))?;
        arguments.into_iter().try_for_each(|argument| self.convert_value(argument))
    }

    /// Adds a constant, with the first op that can hold it among those that a dialect makes its constants with.
    pub fn add_constant(&mut self, dialect: &str, value: Attribute, ty: Type) -> Option<ValueId> {
        let registry = self.registry().clone();
        let mut defs = registry.dialect(dialect)?.constant_ops.iter().filter_map(|name| registry.op(name));
        defs.find_map(|def| self.add_constant_with(def, value, ty))
    }

    fn add_constant_with(&mut self, def: &'static OpDef, value: Attribute, ty: Type) -> Option<ValueId> {
        let mut state = OpState::new(def);
        *state.properties.get_mut(def.attribute_index("value").unwrap_or(0))? = Some(value);
        state.result_types.push(ty);
        let op = self.add(&state);
        if self.op(op).is_printable() && self.op(op).has(OpFlags::CONSTANT) {
            return Some(self.result(op, 0));
        }
        _ = self.erase(op);
        None
    }

    /// The value for one result of a fold of an op, unless its dialect has no constant for that.
    pub fn materialize(&mut self, op: OpId, index: usize, folded: Folded) -> Option<ValueId> {
        let (dialect, ty) = (self.op(op).def().dialect(), self.op(op).results().get(index)?.ty());
        match folded {
            Folded::Value(value) => Some(value),
            Folded::Constant(value) => self.add_constant(dialect, value, ty),
            Folded::Poison(def, value) => self.add_constant_with(def, value, ty),
        }
    }
}

impl<'a> Deref for Rewriter<'a> {
    type Target = Builder<'a>;

    #[inline]
    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Rewriter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}
