//! Reading values.

use std::ops::Range;

use super::{Block, Ir, Op, ValueData, ValueId, ValueKey};
use crate::Type;

/// An op's result or a block's argument, for reading.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(super) ir: &'a Ir,
    pub(crate) key: ValueKey,
}

impl<'a> Value<'a> {
    #[inline]
    pub(super) fn data(self) -> ValueData {
        self.ir.values[self.key]
    }

    /// Its type.
    #[inline]
    pub fn ty(self) -> Type {
        self.data().ty
    }

    /// The op that it is a result of.
    #[inline]
    pub fn defining_op(self) -> Option<Op<'a>> {
        self.data().owner.op().map(|op| op.of(self.ir))
    }

    /// The block that it is an argument of, or that holds its op.
    #[inline]
    pub fn block(self) -> Option<Block<'a>> {
        let argument_of = self.data().owner.block();
        argument_of.map(|block| block.of(self.ir)).or_else(|| self.defining_op()?.block())
    }

    /// Its index among its op's results, or among its block's arguments.
    pub fn position(self) -> usize {
        let list = self.defining_op().map(Op::results).or_else(|| Some(self.block()?.arguments()));
        list.map_or(0, |list| list.ids.iter().take_while(|id| id.key != self.key).count())
    }
}

/// A list of values.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub(super) ir: &'a Ir,
    pub(super) ids: &'a [ValueId],
}

impl Ir {
    /// The [`Values`] with these ids.
    #[inline]
    #[track_caller]
    pub fn values<'a>(&'a self, ids: &'a [ValueId]) -> Values<'a> {
        for &id in ids {
            self.value(id);
        }
        Values { ir: self, ids }
    }
}

impl<'a> Values<'a> {
    /// Their ids.
    #[inline]
    pub fn ids(self) -> &'a [ValueId] {
        self.ids
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.ids.len()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.ids.is_empty()
    }

    /// The value at `index`.
    #[inline]
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        self.ids.get(index).map(|&id| id.key.of(self.ir))
    }

    /// The first value.
    #[inline]
    pub fn first(self) -> Option<Value<'a>> {
        self.get(0)
    }

    /// The values, if there are exactly `N`.
    pub fn exactly<const N: usize>(self) -> Option<[Value<'a>; N]> {
        Some(<[ValueId; N]>::try_from(self.ids).ok()?.map(|id| id.key.of(self.ir)))
    }

    /// A part of the list; empty if the range is out of bounds.
    #[inline]
    pub fn slice(self, range: Range<usize>) -> Values<'a> {
        Values { ir: self.ir, ids: self.ids.get(range).unwrap_or_default() }
    }

    /// The index at which a part of this very list starts, such as one group of an op's operands.
    pub fn offset_of(self, part: Values<'a>) -> Option<usize> {
        self.ids.element_offset(part.ids.first()?)
    }

    /// The values, in order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator + Clone + use<'a> {
        self.ids.iter().map(move |&id| id.key.of(self.ir))
    }

    /// Their types, in order.
    #[inline]
    pub fn types(self) -> impl ExactSizeIterator<Item = Type> + DoubleEndedIterator + Clone + use<'a> {
        self.iter().map(Value::ty)
    }
}
