//! Lists in which each index is a number or a value, such as the offsets `[%i, 4]` of a slice.
//!
//! An op keeps one as two fields: a dense array of all the items, with [`DYNAMIC`] for each that is a value, and a
//! variadic operand of those values.

use crate::{DYNAMIC, ValueId, Values};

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
