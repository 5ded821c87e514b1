//! Floats, in the first of MLIR's three spellings that reads back to the same bits.

use num_bigint::BigUint;

use super::Printer;
use crate::FloatKind;
use crate::types::Finite;

/// `digits` times ten to the `exponent`, with no zero at the end of the digits unless that is all they are.
#[derive(Clone, Copy, PartialEq)]
struct Decimal {
    digits: u128,
    exponent: i32,
}

/// LLVM's estimate of log2(10), which decides how many digits survive its first, truncating step.
const BITS_PER_DIGIT: (u64, u64) = (196, 59);

impl Decimal {
    /// The value with at most this many digits. LLVM truncates before it rounds, so this is not always the nearest.
    fn new(value: Finite, precision: u32) -> Self {
        if value.significand == 0 {
            return Self { digits: 0, exponent: 0 };
        }
        let zeros = value.significand.trailing_zeros();
        let (odd, power) = (value.significand >> zeros, value.exponent + zeros as i32);
        // Dividing by a power of two is multiplying by that power of five, and moving the point.
        let (base, exponent) = if power < 0 { (5_u128, power) } else { (2, 0) };
        let kept_bits = (u64::from(precision) * BITS_PER_DIGIT.0).div_ceil(BITS_PER_DIGIT.1);
        let excess = |bits: u64| (bits.saturating_sub(kept_bits) * BITS_PER_DIGIT.1 / BITS_PER_DIGIT.0) as u32;
        let (digits, dropped) = match base.checked_pow(power.unsigned_abs()).and_then(|scale| scale.checked_mul(odd)) {
            Some(exact) => {
                let dropped = excess(u64::from(exact.ilog2()) + 1);
                (exact / 10_u128.pow(dropped), dropped)
            }
            None => {
                let exact = BigUint::from(base).pow(power.unsigned_abs()) * odd;
                let dropped = excess(exact.bits());
                (u128::try_from(exact / BigUint::from(10_u8).pow(dropped)).unwrap_or(u128::MAX), dropped)
            }
        };
        Self { digits, exponent: exponent + dropped as i32 }.rounded(precision)
    }

    fn rounded(mut self, precision: u32) -> Self {
        let extra = (self.digits.ilog10() + 1).saturating_sub(precision);
        if extra > 0 {
            self = Self {
                digits: (self.digits / 10_u128.pow(extra - 1) + 5) / 10,
                exponent: self.exponent + extra as i32,
            };
        }
        while self.digits.is_multiple_of(10) {
            self = Self { digits: self.digits / 10, exponent: self.exponent + 1 };
        }
        self
    }
}

/// How many digits tell any two values of a format apart.
fn full_precision(kind: FloatKind) -> u32 {
    2 + (u64::from(kind.precision()) * BITS_PER_DIGIT.1 / BITS_PER_DIGIT.0) as u32
}

impl Printer<'_> {
    /// Writes a float, and says whether it is in decimal.
    pub(super) fn float_bits(&mut self, kind: FloatKind, bits: u128) -> bool {
        let start = self.out.len();
        for write in [Self::short_float, Self::full_float] {
            let Some(value) = kind.decode(bits) else { break };
            write(self.text(if value.negative { "-" } else { "" }), kind, value);
            let text = str::from_utf8(&self.out[start..]).ok().filter(|text| text.contains('.'));
            if text.and_then(|text| kind.encode_decimal(text)) == Some(bits) {
                return true;
            }
            self.out.truncate(start);
        }
        write!(self, "0x{bits:X}");
        false
    }

    /// `1.500000e+00`
    fn short_float(&mut self, _: FloatKind, value: Finite) {
        let (decimal, mut buffer) = (Decimal::new(value, 6), itoa::Buffer::new());
        let (first, rest) = buffer.format(decimal.digits).split_at(1);
        let exponent = decimal.exponent + rest.len() as i32;
        self.text(first).text(".").text(rest).text(&"000000"[rest.len()..]).text(if exponent < 0 {
            "e-"
        } else {
            "e+"
        });
        self.text(if exponent.abs() < 10 { "0" } else { "" }).integer(exponent.abs());
    }

    /// `0.699999988` or `1.17549435E-38`; nothing for a whole number that would have no point.
    fn full_float(&mut self, kind: FloatKind, value: Finite) {
        let precision = full_precision(kind);
        let (Decimal { digits, exponent }, mut buffer) = (Decimal::new(value, precision), itoa::Buffer::new());
        let digits = buffer.format(digits);
        let whole = digits.len() as i32 + exponent;
        match (exponent, whole) {
            (0..=3, _) if whole <= precision as i32 => self,
            (..0, 1..) => self.text(&digits[..whole as usize]).text(".").text(&digits[whole as usize..]),
            (..0, -2..) => self.text("0.").text(&"00"[..-whole as usize]).text(digits),
            _ => write!(self, "{}.{:0<1}E{:+}", &digits[..1], &digits[1..], whole - 1),
        };
    }
}
