//! Constant vectors and tensors.

use num_bigint::Sign;

use super::{Attribute, AttributeKind, BigInt, Stored, wrap};
use crate::Type;

/// How the elements of one type are stored: little-endian, in whole bytes whose unused bits are zero.
#[derive(Clone, Copy)]
pub(crate) struct ElementLayout {
    /// The element type or, for a complex one, the type of its parts.
    pub scalar: Type,
    pub scalar_size: usize,
    pub parts: usize,
    width: u32,
}

impl ElementLayout {
    /// The layout, if the elements are numbers.
    pub fn of(element: Type) -> Option<Self> {
        let (scalar, parts) = element.complex_element().map_or((element, 1), |part| (part, 2));
        let width = scalar.bit_width().or(scalar.is_index().then_some(64))?;
        Some(Self { scalar, scalar_size: width.div_ceil(8).max(1) as usize, parts, width })
    }

    /// The bytes of one element.
    pub fn size(self) -> usize {
        self.scalar_size * self.parts
    }

    /// Whether a hexadecimal string holds eight elements in a byte.
    pub fn is_packed(self) -> bool {
        self.width == 1 && self.parts == 1
    }

    /// Appends an integer's value or a float's bits.
    #[inline(always)]
    pub fn push(self, value: i128, data: &mut Vec<u8>) {
        self.push_bytes(&value.to_le_bytes(), value < 0, data);
    }

    pub fn push_wide(self, value: &BigInt, data: &mut Vec<u8>) {
        self.push_bytes(&value.to_signed_bytes_le(), value.sign() == Sign::Minus, data);
    }

    #[inline(always)]
    fn push_bytes(self, bytes: &[u8], negative: bool, data: &mut Vec<u8>) {
        let start = data.len();
        data.extend_from_slice(bytes);
        data.resize(start + self.scalar_size, if negative { 0xff } else { 0 });
        self.clear_padding(&mut data[start..]);
    }

    #[inline]
    pub fn clear_padding(self, data: &mut [u8]) {
        let unused = self.scalar_size as u32 * 8 - self.width;
        if unused > 0 {
            data.iter_mut()
                .skip(self.scalar_size - 1)
                .step_by(self.scalar_size)
                .for_each(|top| *top &= 0xff_u8.unbounded_shr(unused));
        }
    }

    /// An integer's value or a float's bits, unless the type is too wide for that.
    pub fn narrow_value(self, bytes: &[u8]) -> Option<i128> {
        let bits = || bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i128::from(byte));
        (self.width < 128 || self.scalar.is_float()).then(|| wrap(self.scalar, bits()))
    }

    /// The attribute for one scalar.
    pub fn value(self, bytes: &[u8]) -> Attribute {
        let ty = self.scalar;
        match self.narrow_value(bytes) {
            Some(bits) if ty.is_float() => Attribute::new(AttributeKind::Float {
                ty,
                bits: bits.cast_unsigned() & u128::MAX >> (128 - self.width),
            }),
            Some(value) => Attribute::integer(ty, value),
            None => Attribute::wide_integer(ty, &BigInt::from_bytes_le(Sign::Plus, bytes)),
        }
    }
}

/// The one element, if all are the same.
fn compact<T: PartialEq>(data: &[T], size: usize) -> &[T] {
    match data.split_at_checked(size) {
        Some((first, rest)) if *rest == data[..rest.len()] => first,
        _ => data,
    }
}

impl Attribute {
    /// `dense<values> : ty`, from one value or one for each element. A complex element is an array of two.
    /// Gives `None` if their number or their types do not suit `ty`.
    pub fn dense(ty: Type, values: &[Attribute]) -> Option<Attribute> {
        (values.len() == 1 || values.len() as i64 == ty.element_count()?).then_some(())?;
        let Some(layout) = ElementLayout::of(ty.element().filter(|_| ty.has_static_shape())?) else {
            return values.iter().all(|value| value.is_string()).then(|| Self::dense_strings(ty, values));
        };
        let mut data = Vec::with_capacity(values.len() * layout.size());
        for value in values {
            let parts = Some(value.as_array().unwrap_or(std::slice::from_ref(value)));
            for part in parts.filter(|parts| parts.len() == layout.parts)? {
                match Some(part).filter(|part| part.ty() == Some(layout.scalar))?.kind() {
                    AttributeKind::Integer { value, .. } => layout.push(value, &mut data),
                    AttributeKind::WideInteger { value, .. } => layout.push_wide(value, &mut data),
                    _ => layout.push(part.as_float_bits()?.cast_signed(), &mut data),
                }
            }
        }
        Some(Self::from_dense_data(ty, &data))
    }

    /// `dense<values> : ty`, from one float or one for each element, each rounded to the element type.
    /// Gives `None` if their number does not suit `ty`, or if its elements are not floats.
    pub fn dense_floats(ty: Type, values: &[f64]) -> Option<Attribute> {
        let kind = ty.element()?.float_kind()?;
        Self::dense_scalars(ty, values.iter().map(|&value| kind.encode(value).cast_signed()))
    }

    /// The same for integers, each wrapped to the element type.
    pub fn dense_integers(ty: Type, values: &[i64]) -> Option<Attribute> {
        ty.element().filter(|element| element.is_integer() || element.is_index())?;
        Self::dense_scalars(ty, values.iter().map(|&value| value.into()))
    }

    pub(crate) fn dense_scalars(ty: Type, values: impl ExactSizeIterator<Item = i128>) -> Option<Attribute> {
        let count = ty.element_count()?;
        (values.len() == 1 || values.len() as i64 == count).then_some(())?;
        let layout = ElementLayout::of(ty.element()?)?;
        let mut data = Vec::with_capacity(values.len() * layout.size());
        values.for_each(|value| layout.push(value, &mut data));
        Some(Self::from_dense_data(ty, &data))
    }

    /// Every element of a `dense<...>` of floats, in row-major order. A splat's value is repeated.
    pub fn to_floats(self) -> Option<Vec<f64>> {
        let kind = self.ty()?.element()?.float_kind()?;
        self.to_scalars(|bits| Some(kind.to_f64(bits.cast_unsigned() & u128::MAX >> (128 - kind.width()))))
    }

    /// The same for integers, if each fits. They are read as [`Attribute::as_int`] reads them.
    pub fn to_integers(self) -> Option<Vec<i64>> {
        self.ty()?.element().filter(|element| element.is_integer() || element.is_index())?;
        self.to_scalars(|value| value.try_into().ok())
    }

    fn to_scalars<T: Clone>(self, convert: impl Fn(i128) -> Option<T>) -> Option<Vec<T>> {
        let AttributeKind::DenseElements { ty, data } = self.kind() else { return None };
        let layout = ElementLayout::of(ty.element()?)?;
        let scalar = |bytes| convert(layout.narrow_value(bytes).or_else(|| layout.value(bytes).as_int())?);
        if self.is_splat() {
            return Some(vec![scalar(data)?; ty.element_count()?.try_into().ok()?]);
        }
        data.chunks_exact(layout.size()).map(scalar).collect()
    }

    /// The same `dense<...>` with another shape. The two share their elements. Gives `None` unless the type has the same
    /// element type and as many elements.
    pub fn reshape(self, ty: Type) -> Option<Attribute> {
        let old = self.ty()?;
        (old.element()? == ty.element()? && old.element_count()? == ty.element_count()?).then_some(())?;
        match self.kind() {
            AttributeKind::DenseElements { data, .. } => Some(Attribute(Stored::sharing(ty, data))),
            AttributeKind::DenseStrings { values, .. } => Some(Self::dense_strings(ty, values)),
            _ => None,
        }
    }

    pub(crate) fn from_dense_data(ty: Type, data: &[u8]) -> Attribute {
        let size = ElementLayout::of(ty.element_or_self()).map_or(1, ElementLayout::size);
        Self::new(AttributeKind::DenseElements { ty, data: compact(data, size) })
    }

    pub(crate) fn dense_strings(ty: Type, values: &[Attribute]) -> Attribute {
        Self::new(AttributeKind::DenseStrings { ty, values: compact(values, 1) })
    }

    /// The values that a `dense<...>` holds: one for a splat, or else one for each element, as [`Attribute::dense`]
    /// takes them.
    pub fn dense_values(self) -> Option<Vec<Attribute>> {
        match self.kind() {
            AttributeKind::DenseStrings { values, .. } => Some(values.to_vec()),
            AttributeKind::DenseElements { ty, data } => {
                let layout = ElementLayout::of(ty.element()?)?;
                let element = |bytes: &[u8]| match bytes.split_at(layout.scalar_size) {
                    (only, []) => layout.value(only),
                    (real, imaginary) => Self::array(&[layout.value(real), layout.value(imaginary)]),
                };
                Some(data.chunks_exact(layout.size()).map(element).collect())
            }
            _ => None,
        }
    }

    /// Whether this is a `dense<...>` whose elements are all the same.
    pub fn is_splat(self) -> bool {
        match self.kind() {
            AttributeKind::DenseStrings { values, .. } => values.len() == 1,
            AttributeKind::DenseElements { ty, data } => {
                ElementLayout::of(ty.element_or_self()).is_some_and(|layout| layout.size() == data.len())
            }
            _ => false,
        }
    }

    /// Whether this is a `dense<...>` of integers, floats or complex numbers.
    pub fn is_dense_elements(self) -> bool {
        matches!(self.kind(), AttributeKind::DenseElements { .. })
    }

    /// Whether this is a `dense<...>` of strings.
    pub fn is_dense_strings(self) -> bool {
        matches!(self.kind(), AttributeKind::DenseStrings { .. })
    }

    /// Whether this is a `sparse<...>`.
    pub fn is_sparse(self) -> bool {
        matches!(self.kind(), AttributeKind::Sparse { .. })
    }

    /// Whether this is any attribute with a shape and elements: dense, sparse or a resource.
    pub fn is_elements(self) -> bool {
        let is_resource = matches!(self.kind(), AttributeKind::DenseResource { .. });
        self.is_dense_elements() || self.is_dense_strings() || self.is_sparse() || is_resource
    }
}
