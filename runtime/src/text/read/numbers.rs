//! Integer and float literals.

use num_bigint::BigUint;

use super::{ParseResult, Parser};
use crate::{Attribute, AttributeKind, BigInt, FloatKind, Type};

/// Changing a number's base takes quadratic time.
const MAX_INTEGER_BITS: u32 = 1 << 16;
/// For the same reason. It is more than any `f80` or `f128` needs to be exact.
const MAX_WIDE_FLOAT_DIGITS: usize = 20_000;

/// A literal, before its type is known.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub at: usize,
    pub negative: bool,
    /// Without its sign or `0x`.
    digits: &'a str,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Decimal,
    Hexadecimal,
    Float,
}

/// The value of an integer literal within a type.
pub(super) enum Integer {
    Narrow(i128),
    Wide(BigInt),
}

impl Number<'_> {
    pub fn is_float(self) -> bool {
        self.form == Form::Float
    }

    fn radix(self) -> u32 {
        if self.form == Form::Hexadecimal { 16 } else { 10 }
    }

    #[inline(always)]
    pub fn magnitude(self) -> Option<u128> {
        if self.form == Form::Decimal && self.digits.len() <= u64::MAX.ilog10() as usize {
            return Some(self.digits.bytes().fold(0, |sum: u64, digit| sum * 10 + u64::from(digit - b'0')).into());
        }
        u128::from_str_radix(self.digits, self.radix()).ok()
    }

    #[inline(always)]
    pub fn signed(self) -> Option<i128> {
        let magnitude = i128::try_from(self.magnitude()?).ok()?;
        Some(if self.negative { -magnitude } else { magnitude })
    }

    /// Its value, if it is in the range of an integer or index type. A signless type admits both readings.
    #[inline(always)]
    pub fn within(self, ty: Type) -> Option<Integer> {
        let width = u64::from(ty.integer_width().unwrap_or(64).min(MAX_INTEGER_BITS));
        let fits = |bits: u64, is_power_of_two: bool| match self.negative {
            true => bits > 0 && (bits < width || bits == width && is_power_of_two),
            false => bits == 0 || bits + u64::from(ty.is_signed() || ty.is_index()) <= width,
        };
        if let Some(value) = self.signed() {
            let magnitude = value.unsigned_abs();
            let bits = u128::BITS - magnitude.leading_zeros();
            return fits(bits.into(), magnitude.is_power_of_two()).then_some(Integer::Narrow(value));
        }
        let magnitude = self.wide_magnitude(width)?;
        fits(magnitude.bits(), magnitude.count_ones() == 1)
            .then(|| Integer::Wide(if self.negative { -BigInt::from(magnitude) } else { magnitude.into() }))
    }

    #[cold]
    fn wide_magnitude(self, width: u64) -> Option<BigUint> {
        // A digit is worth at least three bits, so a hopeless literal is refused before the slow conversion.
        let digits = Some(self.digits.trim_start_matches('0')).filter(|digits| digits.len() as u64 <= width / 3 + 1)?;
        BigUint::parse_bytes(digits.as_bytes(), self.radix())
    }
}

impl<'a> Parser<'a> {
    /// Reads the literal that comes next, after any minus.
    #[inline(always)]
    pub(super) fn optional_number(&mut self, negative: bool) -> Option<Number<'a>> {
        let at = self.position;
        let digits_end = |at| self.run_end(at, |byte| byte.is_ascii_digit());
        let (mut start, mut end, mut form) = (at, digits_end(at), Form::Decimal);
        if end == at {
            return None;
        } else if self.byte(end) == b'x' && &self.text[at..end] == "0" && self.byte(end + 1).is_ascii_hexdigit() {
            (start, end, form) = (end + 1, self.run_end(end + 1, |byte| byte.is_ascii_hexdigit()), Form::Hexadecimal);
        } else if self.byte(end) == b'.' {
            (end, form) = (digits_end(end + 1), Form::Float);
            let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), b'+' | b'-'));
            if matches!(self.byte(end), b'e' | b'E') && self.byte(exponent).is_ascii_digit() {
                end = digits_end(exponent);
            }
        }
        self.advance_to(end);
        Some(Number { at, negative, digits: &self.text[start..end], form })
    }

    /// Reads the commonest literal in one pass: a decimal whole number below a bound of at most 2^32.
    #[inline(always)]
    pub(super) fn small_number(&mut self, bound: u64) -> Option<u64> {
        let (mut end, mut value) = (self.position, 0);
        while self.byte(end).is_ascii_digit() && value < bound {
            (end, value) = (end + 1, value * 10 + u64::from(self.byte(end) - b'0'));
        }
        let is_whole = end > self.position && value < bound && !matches!(self.byte(end), b'.' | b'x');
        is_whole.then(|| self.advance_to(end)).map(|()| value)
    }

    /// Reads the literal that comes next, unless it is a float.
    pub(super) fn optional_whole_number(&mut self, negative: bool) -> Option<Number<'a>> {
        let is_float = self.byte(self.run_end(self.position, |byte| byte.is_ascii_digit())) == b'.';
        if is_float { None } else { self.optional_number(negative) }
    }

    /// Reads an integer that fits `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> ParseResult<T> {
        self.optional_integer()?.ok_or_else(|| self.error_here("expected integer value"))
    }

    /// Reads the integer that comes next, which must fit `T`. `false` and `true` are 0 and 1.
    pub fn optional_integer<T: TryFrom<i128>>(&mut self) -> ParseResult<Option<T>> {
        let at = self.position;
        let value = match self.optional_bool() {
            Some(value) => Some(value.into()),
            None if self.at("-") || self.peek().is_ascii_digit() => {
                let negative = self.eat("-");
                match self.optional_whole_number(negative) {
                    Some(number) => number.signed(),
                    None if negative => return Err(self.missing("expected integer value")),
                    None => return Ok(None),
                }
            }
            None => return Ok(None),
        };
        let value = value.and_then(|value: i128| value.try_into().ok());
        value.map(Some).ok_or_else(|| self.error(at, "integer value too large"))
    }

    #[inline]
    pub(super) fn optional_bool(&mut self) -> Option<bool> {
        if self.eat("true") { Some(true) } else { self.eat("false").then_some(false) }
    }

    /// Reads a float, or the bits of one in hexadecimal, as an attribute of a float type.
    pub fn float(&mut self, kind: FloatKind) -> ParseResult<Attribute> {
        let negative = self.eat("-");
        let number =
            self.optional_number(negative).ok_or_else(|| self.error_here("expected floating point literal"))?;
        Ok(Attribute::new(AttributeKind::Float { ty: Type::float(kind), bits: self.float_bits(number, kind)? }))
    }

    #[inline]
    pub(super) fn float_bits(&mut self, number: Number<'_>, kind: FloatKind) -> ParseResult<u128> {
        let Number { at, negative, digits, form } = number;
        match form {
            Form::Float if kind.width() > 64 => {
                if digits.len() > MAX_WIDE_FLOAT_DIGITS {
                    return Err(
                        self.fail(at, format_args!("this literal has more than {MAX_WIDE_FLOAT_DIGITS} digits"))
                    );
                }
                let bits =
                    kind.encode_decimal(digits).ok_or_else(|| self.fail(at, "expected floating point literal"))?;
                Ok(bits | u128::from(negative) << (kind.width() - 1))
            }
            Form::Float => {
                let value: f64 = digits.parse().map_err(|_| self.fail(at, "expected floating point literal"))?;
                Ok(kind.encode(if negative { -value } else { value }))
            }
            Form::Decimal => {
                let message = "unexpected decimal integer literal for a floating point value";
                Err(self.fail_with_note(at, message, at, "add a trailing dot to make the literal a float"))
            }
            Form::Hexadecimal if negative => {
                Err(self.fail(at, "hexadecimal float literal should not have a leading minus"))
            }
            Form::Hexadecimal => (number.magnitude().filter(|bits| bits.unbounded_shr(kind.width()) == 0))
                .ok_or_else(|| self.fail(at, "hexadecimal float constant out of range for type")),
        }
    }

    /// Reads `4`, `-1.5 : f32` and the like. With a type given, none is read.
    pub(super) fn number_attribute(&mut self, ty: Option<Type>) -> ParseResult<Attribute> {
        let negative = self.eat("-");
        let Some(number) = self.optional_number(negative) else {
            return Err(self.missing("expected constant integer or floating point value"));
        };
        let ty = match ty {
            Some(ty) => ty,
            None if self.eat(":") => self.ty()?,
            None if number.is_float() => Type::F64,
            None => Type::I64,
        };
        let problem = match ty.float_kind() {
            Some(kind) => return Ok(Attribute::new(AttributeKind::Float { ty, bits: self.float_bits(number, kind)? })),
            None if number.is_float() => {
                return Err(self.fail_here("floating point value not valid for specified type"));
            }
            None if !ty.is_integer() && !ty.is_index() => "integer literal not valid for specified type",
            None if negative && ty.is_unsigned() => "negative integer literal not valid for unsigned integer type",
            None => match number.within(ty) {
                Some(Integer::Narrow(value)) => return Ok(Attribute::integer(ty, value)),
                Some(Integer::Wide(value)) => return Ok(Attribute::wide_integer(ty, &value)),
                None if ty.integer_width() > Some(MAX_INTEGER_BITS) => {
                    &format!("an integer constant can take at most {MAX_INTEGER_BITS} bits")
                }
                None => "integer constant out of range for attribute",
            },
        };
        Err(self.fail(number.at, problem))
    }
}
