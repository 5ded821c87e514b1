//! Converts values from one type to another.

use super::{Kind, Op, Store, Type, TypeKind, ValueId, Values};
use crate::Span;

impl Store {
    /// The number that an `int`, a `bit` or a fully known `bits` stands for.
    pub fn to_int(&self, value: ValueId) -> Option<i64> {
        match self[value].kind {
            Kind::Int(int) => Some(int),
            Kind::Bit(bit) => Some(bit.into()),
            Kind::Bits => self.children(value).iter().rev().try_fold(0, |int, &bit| match self[bit].kind {
                Kind::Bit(bit) => Some(int << 1 | i64::from(bit)),
                _ => None,
            }),
            _ => None,
        }
    }

    pub fn int_to_bits(&mut self, int: i64, width: usize) -> ValueId {
        let bits: Values = (0..width).map(|index| int_bit(int, index)).collect();
        self.bits(&bits)
    }

    pub fn bit_of(&mut self, value: ValueId, index: usize) -> ValueId {
        match self[value].kind {
            Kind::Unset => value,
            Kind::Int(int) => int_bit(int, index),
            Kind::Bits if index < self.children(value).len() => self.children(value)[index],
            _ if self[value].ty == Type::BIT => value,
            _ => self.node(Kind::BitOf(index as u32), Type::BIT, &[value]),
        }
    }

    /// `value` as a `ty`, if that can be had now.
    pub fn convert(&mut self, value: ValueId, ty: Type) -> Option<ValueId> {
        let from = self[value].ty;
        if from == ty || value == ValueId::UNSET {
            return Some(value);
        }
        match (self[value].kind, self.type_kind(ty)) {
            (Kind::Bit(_) | Kind::Bits, TypeKind::Int) => self.to_int(value).map(|int| self.int(int)),
            (Kind::Bits, TypeKind::Bit) => (self.children(value).len() == 1).then(|| self.children(value)[0]),
            (Kind::Int(int @ (0 | 1)), TypeKind::Bit) => Some(ValueId::bit(int == 1)),
            (Kind::Int(int), &TypeKind::Bits(width)) => {
                let fits = width >= 64 || int >> width == 0 || (width > 0 && int >> (width - 1) == -1);
                fits.then(|| self.int_to_bits(int, width))
            }
            (Kind::List, &TypeKind::List(element)) => {
                let mut items = Values::from_slice(self.children(value));
                for item in &mut items {
                    *item = self.convert(*item, element)?;
                }
                Some(self.node(Kind::List, ty, &items))
            }
            (_, TypeKind::Bits(1)) if from == Type::BIT => Some(self.bits(&[value])),
            _ => self.is_subtype(from, ty).then_some(value),
        }
    }

    /// `value` as a `ty`, now or through a cast that waits for the value to be known.
    pub fn coerce(&mut self, value: ValueId, ty: Type) -> Option<ValueId> {
        let from = self[value].ty;
        if self.is_subtype(from, ty) {
            return Some(value);
        }
        self.convert(value, ty).or_else(|| {
            self.is_convertible(from, ty).then(|| self.node(Kind::Op(Op::Cast, Span::default()), ty, &[value]))
        })
    }

    /// Like `coerce`, but a `bits` field always holds its bits one by one, so that `let` can set some of them.
    pub fn coerce_for_field(&mut self, value: ValueId, ty: Type) -> Option<ValueId> {
        let value = self.coerce(value, ty)?;
        Some(match self.width(ty) {
            Some(width) if !matches!(self[value].kind, Kind::Bits) => {
                let bits: Values = (0..width).map(|index| self.bit_of(value, index)).collect();
                self.node(Kind::Bits, ty, &bits)
            }
            _ => value,
        })
    }
}

fn int_bit(int: i64, index: usize) -> ValueId {
    ValueId::bit(index < 64 && int >> index & 1 == 1)
}
