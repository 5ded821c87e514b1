//! `dense<...>`, `sparse<...>` and `array<...>`.

use smallvec::SmallVec;

use super::cursor::hex_byte;
use super::numbers::{Integer, Number};
use super::{ParseResult, Parser};
use crate::attributes::ElementLayout;
use crate::text::joined;
use crate::{Attribute, AttributeKind, Type};

/// An element is stored at its full width, however short its text.
const MAX_ELEMENT_BITS: u32 = 4096;

type Shape = SmallVec<[i64; 4]>;

/// Values that have been checked for form. They are read again once their type, which follows them, is known.
#[derive(Default)]
struct Literal {
    start: usize,
    /// Empty for a single value.
    shape: Shape,
    /// How many numbers and strings it holds.
    count: usize,
}

enum Scalar<'a> {
    Bool(bool),
    Number(Number<'a>),
    String(std::borrow::Cow<'a, [u8]>),
}

impl<'a> Parser<'a> {
    pub(super) fn dense_elements(&mut self, start: usize, ty: Option<Type>) -> ParseResult<Attribute> {
        self.require("<", "expected '<' after 'dense'")?;
        let literal = if self.at(">") { Literal::default() } else { self.literal()? };
        self.expect(">")?;
        let ty = self.elements_type(start, ty)?;
        self.literal_value(&literal, start, ty)
    }

    pub(super) fn sparse_elements(&mut self, start: usize, ty: Option<Type>) -> ParseResult<Attribute> {
        self.require("<", "Expected '<' after 'sparse'")?;
        let (mut indices, mut values) = Default::default();
        if !self.at(">") {
            indices = self.literal()?;
            self.expect(",")?;
            values = self.literal()?;
        }
        self.expect(">")?;
        let ty = self.elements_type(start, ty)?;
        let shape = ty.shape().unwrap_or_default();
        let implied = [indices.count.min(1) as i64, shape.len() as i64];
        let index_shape = if indices.shape.is_empty() { &implied[..] } else { &indices.shape };
        let value_shape = if values.shape.is_empty() { &index_shape[..1] } else { &values.shape };
        let indices = self.literal_value(&indices, start, Type::tensor(index_shape, Type::I64))?;
        let values = self.literal_value(&values, start, Type::tensor(value_shape, ty.element_or_self()))?;
        if value_shape.len() != 1 {
            return Err(self.fail(start, "expected 1-d tensor for sparse element values"));
        }
        let is_list = index_shape[1..] == implied[1..] || index_shape.len() == 1 && shape.len() == 1;
        if !is_list || index_shape[0] != value_shape[0] {
            let [shape, indices, values] = [shape, index_shape, value_shape].map(joined);
            let message = format!(
                "expected shape ([{shape}]); inferred shape of indices literal ([{indices}]); inferred shape of values \
                 literal ([{values}])"
            );
            return Err(self.fail(start, message));
        }
        let numbers: Vec<u64> = indices.dense_values().into_iter().flatten().filter_map(Attribute::cast).collect();
        let numbers = if indices.is_splat() { numbers.repeat(shape.len()) } else { numbers };
        let is_outside = |index: &&[u64]| index.iter().zip(shape).any(|(&at, &size)| at >= size.cast_unsigned());
        if let Some((number, index)) = numbers.chunks(shape.len().max(1)).enumerate().find(|item| is_outside(&item.1)) {
            let index = joined(index);
            let message = format!(
                "sparse index #{number} is not contained within the value shape, with index=[{index}], and type='{ty}'"
            );
            return Err(self.fail(start, message));
        }
        Ok(Attribute::new(AttributeKind::Sparse { ty, indices, values }))
    }

    fn elements_type(&mut self, start: usize, ty: Option<Type>) -> ParseResult<Type> {
        let ty = ty.map_or_else(|| self.colon_type(), Ok)?;
        let element = ty.element_or_self();
        match ty.element_count() {
            Some(_) if element.complex_element().unwrap_or(element).bit_width() > Some(MAX_ELEMENT_BITS) => {
                Err(self
                    .fail(start, format_args!("the elements of a literal can be at most {MAX_ELEMENT_BITS} bits wide")))
            }
            Some(_) => Ok(ty),
            None if !ty.is_shaped() => Err(self.fail(start, "elements literal must be a shaped type")),
            None if !ty.has_static_shape() => Err(self.fail(start, "elements literal type must have static shape")),
            None => Err(self.fail(start, "elements literal type has more than 2^63 elements")),
        }
    }

    fn literal(&mut self) -> ParseResult<Literal> {
        let (start, mut count) = (self.position, 0);
        let shape = self.literal_shape(&mut count)?;
        Ok(Literal { start, shape, count })
    }

    fn literal_shape(&mut self, count: &mut usize) -> ParseResult<Shape> {
        if self.peek() != b'[' {
            return self.literal_element(count).map(|()| Shape::new());
        }
        let (mut length, mut inner) = (0, None::<Shape>);
        self.nested(|parser| {
            parser.list_within::<(), ()>("[", "]", |parser| {
                length += 1;
                let is_consistent = if parser.peek() == b'[' {
                    let shape = parser.literal_shape(count)?;
                    *inner.get_or_insert_with(|| shape.clone()) == shape
                } else {
                    parser.literal_element(count)?;
                    inner.get_or_insert_default().is_empty()
                };
                if !is_consistent {
                    return Err(
                        parser.fail_here("tensor literal is invalid; ranks are not consistent between elements")
                    );
                }
                Ok(())
            })
        })?;
        Ok(std::iter::once(length).chain(inner.unwrap_or_default()).collect())
    }

    #[inline(always)]
    fn literal_element(&mut self, count: &mut usize) -> ParseResult {
        if !self.eat("(") {
            *count += 1;
            return self.scalar().map(drop);
        }
        self.complex_element(count)
    }

    fn complex_element(&mut self, count: &mut usize) -> ParseResult {
        self.nested(|parser| {
            parser.literal_element(count)?;
            parser.require(",", "expected ',' between complex elements")?;
            parser.literal_element(count)?;
            parser.require(")", "expected ')' after complex elements")
        })
    }

    #[inline(always)]
    fn scalar(&mut self) -> ParseResult<Scalar<'a>> {
        let negative = self.eat("-");
        match self.optional_number(negative) {
            Some(number) => Ok(Scalar::Number(number)),
            None if negative => Err(self.fail_here("expected integer or floating point literal")),
            None => (self.optional_bool().map(Scalar::Bool))
                .or_else(|| self.bytes_at(self.position).map(Scalar::String))
                .ok_or_else(|| self.fail_here("expected element literal of primitive type")),
        }
    }

    fn literal_value(&mut self, literal: &Literal, start: usize, ty: Type) -> ParseResult<Attribute> {
        let resume = self.previous_end;
        self.position = literal.start;
        let value = self.reread(literal, start, ty)?;
        self.advance_to(resume);
        Ok(value)
    }

    fn reread(&mut self, literal: &Literal, start: usize, ty: Type) -> ParseResult<Attribute> {
        let layout = ElementLayout::of(ty.element_or_self());
        if let Some(layout) = layout.filter(|_| literal.count == 1 && self.peek() == b'"') {
            return self.hex_elements(start, ty, layout);
        }
        if let Some(problem) = size_problem(literal, ty, layout.map_or(1, |layout| layout.parts)) {
            return Err(self.fail(start, problem));
        }
        let (mut data, mut strings) = (Vec::new(), Vec::new());
        // What is below this is in range, whatever the type's signedness.
        let bound = layout.and_then(|layout| layout.scalar.integer_width()).map_or(0, |width| 1 << width.min(33) >> 1);
        for _ in 0..literal.count {
            while matches!(self.peek(), b'[' | b']' | b'(' | b')' | b',') {
                self.advance_to(self.position + 1);
            }
            if let Some((layout, value)) = layout.zip(self.small_number(bound)) {
                layout.push(value.into(), &mut data);
                continue;
            }
            let at = self.position;
            match (self.scalar()?, layout) {
                (scalar, Some(layout)) => self.push_scalar(scalar, at, layout, &mut data)?,
                (Scalar::String(bytes), None) => {
                    strings.push(Attribute::new(AttributeKind::String { bytes: &bytes, ty: None }));
                }
                (_, None) => {
                    let found = &self.text[at..self.previous_end];
                    return Err(self.fail(start, format_args!("expected string token, got {found}")));
                }
            }
        }
        Ok(if layout.is_some() {
            Attribute::from_dense_data(ty, &data)
        } else {
            Attribute::dense_strings(ty, &strings)
        })
    }

    #[inline]
    fn push_scalar(&mut self, scalar: Scalar<'_>, at: usize, layout: ElementLayout, data: &mut Vec<u8>) -> ParseResult {
        let ty = layout.scalar;
        let bits = match (scalar, ty.float_kind()) {
            (Scalar::Number(number), Some(kind)) => self.float_bits(number, kind)?.cast_signed(),
            (_, Some(_)) => return Err(self.fail(at, "expected floating point literal")),
            (Scalar::Number(number), None) if number.negative && ty.is_unsigned() => {
                return Err(self.fail(number.at, "expected unsigned integer elements, but parsed negative value"));
            }
            (Scalar::Number(number), None) if number.is_float() => {
                return Err(self.fail(number.at, "expected integer elements, but parsed floating-point"));
            }
            (Scalar::Number(number), None) => match number.within(ty) {
                Some(Integer::Narrow(value)) => value,
                Some(Integer::Wide(value)) => {
                    layout.push_wide(&value, data);
                    return Ok(());
                }
                None => return Err(self.fail(number.at, "integer constant out of range for type")),
            },
            (Scalar::Bool(value), None) if ty.integer_width() == Some(1) => value.into(),
            (Scalar::Bool(_), None) => return Err(self.fail(at, "expected i1 type for 'true' or 'false' values")),
            (Scalar::String(_), None) => return Err(self.fail(at, "integer constant out of range for type")),
        };
        layout.push(bits, data);
        Ok(())
    }

    fn hex_elements(&mut self, start: usize, ty: Type, layout: ElementLayout) -> ParseResult<Attribute> {
        let at = self.position;
        let Some(mut data) = self.bytes_at(at).and_then(|text| decode_hex(&text)) else {
            return Err(self.fail(at, "expected string containing hex digits starting with `0x`"));
        };
        let count = ty.element_count().unwrap_or(0) as usize;
        let is_whole = if layout.is_packed() {
            let is_splat = matches!(data[..], [0 | 0xff]);
            let is_whole = is_splat || data.len() == count.div_ceil(8);
            if is_whole && !is_splat {
                data = (0..count).map(|index| data[index / 8] >> (index % 8) & 1).collect();
            }
            is_whole
        } else {
            data.len() == layout.size() || Some(data.len()) == layout.size().checked_mul(count)
        };
        if !is_whole {
            return Err(self.fail(start, format_args!("elements hex data size is invalid for provided type: '{ty}'")));
        }
        layout.clear_padding(&mut data);
        Ok(Attribute::from_dense_data(ty, &data))
    }

    pub(super) fn dense_array(&mut self) -> ParseResult<Attribute> {
        self.require("<", "expected '<' after 'array'")?;
        let at = self.position;
        let element = self.ty().map_err(|_| self.fail(at, "expected an integer or floating point type"))?;
        match element.bit_width() {
            None => return Err(self.fail(at, format_args!("expected integer or float type, got: '{element}'"))),
            Some(width) if width != 1 && width % 8 != 0 => {
                return Err(self.fail(at, "element type bitwidth must be a multiple of 8"));
            }
            Some(65..) => return Err(self.fail(at, "the elements of a dense array can be at most 64 bits wide")),
            Some(_) => {}
        }
        let mut values = SmallVec::<[i64; 8]>::new();
        if !self.eat(">") {
            self.require(":", "expected ':' after dense array type")?;
            values = self.list(|parser| parser.array_element(element))?;
            self.require(">", "expected '>' to close an array attribute")?;
        }
        Ok(Attribute::dense_array(element, &values))
    }

    fn array_element(&mut self, element: Type) -> ParseResult<i64> {
        let negative = self.eat("-");
        let at = self.position;
        if let Some(kind) = element.float_kind() {
            let number =
                self.optional_number(negative).ok_or_else(|| self.fail(at, "expected floating point literal"))?;
            return Ok(self.float_bits(number, kind)? as i64);
        }
        match self.optional_whole_number(negative).map(|number| number.within(element)) {
            Some(_) if element.integer_width() == Some(1) => {
                Err(self.fail(at, "expected 'true' or 'false' values for i1 type"))
            }
            Some(Some(Integer::Narrow(value))) => Ok(crate::attributes::wrap(element, value) as i64),
            Some(_) => Err(self.fail_here("integer constant out of range")),
            None => match self.optional_bool() {
                Some(value) if element.integer_width() == Some(1) => Ok(value.into()),
                Some(_) => Err(self.fail(at, "expected i1 type for 'true' or 'false' values")),
                None => Err(self.fail(at, "expected integer literal")),
            },
        }
    }
}

/// The bytes that `0x...` spells.
pub(super) fn decode_hex(text: &[u8]) -> Option<Vec<u8>> {
    let (pairs, []) = text.strip_prefix(b"0x")?.as_chunks() else { return None };
    // Neither loop can stop early, so that both work on many bytes at once.
    let is_hex = pairs.as_flattened().iter().fold(true, |all, byte| all & byte.is_ascii_hexdigit());
    is_hex.then(|| pairs.iter().map(|&[high, low]| hex_byte(high, low)).collect())
}

/// Why a literal does not fill a type whose elements have this many parts.
fn size_problem(literal: &Literal, ty: Type, parts: usize) -> Option<String> {
    let (shape, count) = (ty.shape()?, literal.count);
    let elements = ty.element_count()? as usize;
    let (whole, expected) = if literal.shape.is_empty() { (ty.element()?, parts) } else { (ty, elements * parts) };
    if !literal.shape.is_empty() && literal.shape[..] != *shape {
        let (found, shape) = (joined(&literal.shape), joined(shape));
        Some(format!("inferred shape of elements literal ([{found}]) does not match type ([{shape}])"))
    } else if count == 0 {
        (elements > 0).then(|| format!("parsed zero elements, but type ('{ty}') expected at least 1"))
    } else {
        (count != expected)
            .then(|| format!("parsed {count} elements, but type ('{whole}') expected {expected} elements"))
    }
}
