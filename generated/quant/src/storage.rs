//! The integers behind a quantized type.

use opdef_runtime::Type;

use crate::{AnyQuantizedType, UniformType};

/// The integers that hold quantized values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storage {
    /// Whether they can be negative.
    pub is_signed: bool,
    /// In bits, from 1 to 32.
    pub width: u32,
    /// The least that is used.
    pub min: i64,
    /// The greatest that is used.
    pub max: i64,
}

impl Storage {
    /// All the signed integers of a width: `i8`.
    pub fn signed(width: u32) -> Self {
        Self::whole(true, width)
    }

    /// All the unsigned integers of a width: `u8`.
    pub fn unsigned(width: u32) -> Self {
        Self::whole(false, width)
    }

    pub(crate) fn whole(is_signed: bool, width: u32) -> Self {
        // A rule refuses any other width.
        let count = 1_i64 << width.clamp(1, 32);
        let min = if is_signed { -count / 2 } else { 0 };
        Self { is_signed, width, min, max: min + count - 1 }
    }

    /// The storage of a quantized type that has one.
    pub fn of(quantized: Type) -> Option<Self> {
        let storage = |is_signed, width, min, max| Some(Self { is_signed, width, min, max });
        if let Some(ty) = quantized.cast::<UniformType>() {
            return storage(ty.is_signed(), ty.storage_width(), ty.storage_min(), ty.storage_max());
        }
        let ty = quantized.cast::<AnyQuantizedType>()?;
        storage(ty.is_signed(), ty.storage_width(), ty.storage_min(), ty.storage_max())
    }

    /// The signless type that `quant.scast` converts to and from.
    pub fn ty(self) -> Type {
        Type::signless(self.width)
    }

    /// What these integers mean by the bits of a number. One that has too many bits stays as it is, for a rule to refuse.
    pub(crate) fn reinterpret(self, number: i64) -> i64 {
        let whole = Self::whole(self.is_signed, self.width);
        let fits = (Self::signed(self.width).min..=Self::unsigned(self.width).max).contains(&number);
        if fits { (number - whole.min).rem_euclid(whole.max - whole.min + 1) + whole.min } else { number }
    }
}
