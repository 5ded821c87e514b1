//! Lists in which each index is a number or a value, such as the offsets `[%i, 4]` of a slice.
//!
//! An op keeps one as two fields: a dense array of all the items, with [`DYNAMIC`] for each that is a value, and a
//! variadic operand of those values.

use crate::{DYNAMIC, Op, ValueId, Values};

/// An offset, a size, a stride or a bound. Both an `i64` and a [`ValueId`] convert into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixedIndex {
    /// A number that the op holds.
    Static(i64),
    /// An operand of type `index`.
    Dynamic(ValueId),
}

impl MixedIndex {
    /// The items of a list, from its two fields.
    pub fn join<'a>(values: Values<'a>, numbers: &'a [i64]) -> impl Iterator<Item = Self> + use<'a> {
        let mut values = values.iter();
        numbers.iter().map(move |&number| {
            let value = (number == DYNAMIC).then(|| values.next()).flatten();
            value.map_or(Self::Static(number), |value| Self::Dynamic(value.id()))
        })
    }

    /// The two fields of a list, as a builder takes them.
    pub fn split(items: &[Self]) -> (Vec<ValueId>, Vec<i64>) {
        let mut values = Vec::new();
        let numbers = items.iter().map(|&item| match item {
            Self::Static(number) => number,
            Self::Dynamic(value) => {
                values.push(value);
                DYNAMIC
            }
        });
        let numbers = numbers.collect();
        (values, numbers)
    }
}

/// An array of [`MixedIndex`], from numbers and values: `mixed![row, 4]`.
#[macro_export]
macro_rules! mixed {
    ($($item:expr),* $(,)?) => {
        [$($crate::MixedIndex::from($item)),*]
    };
}

/// A part of a tensor or a memref, with an offset, a size and a stride for each dimension of the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    /// Where it starts.
    pub offsets: Vec<MixedIndex>,
    /// How many elements it takes.
    pub sizes: Vec<MixedIndex>,
    /// How far apart those are in the whole.
    pub strides: Vec<MixedIndex>,
}

impl Slice {
    /// A slice whose strides are 1.
    pub fn new(offsets: impl Into<Vec<MixedIndex>>, sizes: impl Into<Vec<MixedIndex>>) -> Self {
        let sizes = sizes.into();
        Self { offsets: offsets.into(), strides: vec![MixedIndex::Static(1); sizes.len()], sizes }
    }

    /// The same slice with other strides.
    #[must_use]
    pub fn with_strides(self, strides: impl Into<Vec<MixedIndex>>) -> Self {
        Self { strides: strides.into(), ..self }
    }

    /// The slice of an op that has the base library's `SliceFields`.
    pub fn of(op: Op<'_>) -> Option<Self> {
        let list = |name: &str| {
            let values = op.def().operands.groups.iter().position(|group| group.name == name)?;
            let numbers = op.attribute(&format!("static_{name}"))?.cast()?;
            Some(MixedIndex::join(op.operand_group(values), numbers).collect())
        };
        Some(Self { offsets: list("offsets")?, sizes: list("sizes")?, strides: list("strides")? })
    }

    /// The offsets, the sizes and the strides, each as [`MixedIndex::split`] gives it.
    pub fn split(&self) -> [(Vec<ValueId>, Vec<i64>); 3] {
        [&self.offsets, &self.sizes, &self.strides].map(|list| MixedIndex::split(list))
    }
}

impl From<i64> for MixedIndex {
    fn from(number: i64) -> Self {
        Self::Static(number)
    }
}

impl From<ValueId> for MixedIndex {
    fn from(value: ValueId) -> Self {
        Self::Dynamic(value)
    }
}
