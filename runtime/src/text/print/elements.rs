//! The values within `dense<...>` and `array<...>`.

use smallvec::SmallVec;

use super::Printer;
use crate::attributes::{ElementLayout, wrap};
use crate::{Attribute, AttributeKind, Type};

/// More elements than this are written as one hexadecimal string.
const MOST_LISTED: usize = 100;

impl Printer<'_> {
    pub(super) fn array_values(&mut self, element: Type, values: &[i64]) -> &mut Self {
        self.list(values, |printer, &value| printer.scalar(element, wrap(element, value.into())))
    }

    /// Writes an integer's value or a float's bits.
    fn scalar(&mut self, ty: Type, value: i128) -> &mut Self {
        match ty.float_kind() {
            Some(kind) => _ = self.float_bits(kind, value.cast_unsigned() & u128::MAX >> (128 - kind.width())),
            None if ty.integer_width() == Some(1) => _ = self.bool(value != 0),
            None => _ = self.integer(value),
        }
        self
    }

    pub(super) fn dense_values(&mut self, dense: Attribute, allow_hex: bool) -> &mut Self {
        match dense.kind() {
            AttributeKind::DenseStrings { ty, values } => {
                self.nested_lists(ty, values.len(), |printer, index| _ = printer.attribute(values[index]))
            }
            AttributeKind::DenseElements { ty, data } if let Some(layout) = ElementLayout::of(ty.element_or_self()) => {
                let size = layout.size();
                if !allow_hex || data.len() / size <= MOST_LISTED {
                    let element =
                        |printer: &mut Self, index: usize| printer.dense_element(layout, &data[index * size..][..size]);
                    self.nested_lists(ty, data.len() / size, element)
                } else if layout.is_packed() {
                    let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
                    self.text("\"0x").hex(&data.chunks(8).map(pack).collect::<Vec<_>>()).text("\"")
                } else {
                    self.text("\"0x").hex(data).text("\"")
                }
            }
            _ => self,
        }
    }

    fn dense_element(&mut self, layout: ElementLayout, bytes: &[u8]) {
        let (open, close) = if layout.parts == 1 { ("", "") } else { ("(", ")") };
        self.text(open);
        for (index, part) in bytes.chunks(layout.scalar_size).enumerate() {
            self.text(if index == 0 { "" } else { "," });
            match layout.narrow_value(part) {
                Some(value) => self.scalar(layout.scalar, value),
                None => self.attribute_without_type(layout.value(part)),
            };
        }
        self.text(close);
    }

    /// Writes `count` elements within the brackets of a shape, or a splat's one without any.
    fn nested_lists(&mut self, ty: Type, count: usize, mut element: impl FnMut(&mut Self, usize)) -> &mut Self {
        let shape = ty.shape().filter(|_| count > 1).unwrap_or_default();
        let mut lengths = SmallVec::<[usize; 8]>::new();
        shape.iter().rev().for_each(|&size| lengths.push(lengths.last().unwrap_or(&1).saturating_mul(size as usize)));
        let boundaries = |index: usize| lengths.iter().take_while(|&&length| index.is_multiple_of(length)).count();
        self.list(0..count, |printer, index| {
            printer.out.resize(printer.out.len() + boundaries(index), b'[');
            element(printer, index);
            printer.out.resize(printer.out.len() + boundaries(index + 1), b']');
            printer
        })
    }
}
