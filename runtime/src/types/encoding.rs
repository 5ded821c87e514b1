//! Between the bits of any float format and the numbers that they stand for.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use super::FloatKind;

/// `significand` times two to the `exponent`.
#[derive(Clone, Copy)]
pub(crate) struct Finite {
    pub negative: bool,
    pub significand: u128,
    pub exponent: i32,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The greatest exponent holds infinities and NaNs.
    Ieee,
    /// The greatest magnitude is NaN.
    AllOnes,
    /// Negative zero is NaN.
    NegativeZero,
    None,
}

struct Layout {
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

impl Layout {
    /// The bit above the magnitude.
    fn sign(&self) -> u128 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The greatest magnitude that is a number.
    fn largest(&self) -> u128 {
        match self.specials {
            Specials::Ieee => self.sign() - (1 << self.fraction_bits) - 1,
            Specials::AllOnes => self.sign() - 2,
            Specials::NegativeZero | Specials::None => self.sign() - 1,
        }
    }
}

/// The leading bit of the significand, which `f80` alone stores.
const F80_LEAD: u128 = 1 << 63;

impl FloatKind {
    fn layout(self) -> Layout {
        let (exponent_bits, fraction_bits, bias, specials) = match self {
            Self::F4E2M1FN => (2, 1, 1, Specials::None),
            Self::F6E2M3FN => (2, 3, 1, Specials::None),
            Self::F6E3M2FN => (3, 2, 3, Specials::None),
            Self::F8E5M2 => (5, 2, 15, Specials::Ieee),
            Self::F8E4M3 => (4, 3, 7, Specials::Ieee),
            Self::F8E4M3FN => (4, 3, 7, Specials::AllOnes),
            Self::F8E5M2FNUZ => (5, 2, 16, Specials::NegativeZero),
            Self::F8E4M3FNUZ => (4, 3, 8, Specials::NegativeZero),
            Self::F8E4M3B11FNUZ => (4, 3, 11, Specials::NegativeZero),
            Self::F8E3M4 => (3, 4, 3, Specials::Ieee),
            Self::F8E8M0FNU => (8, 0, 127, Specials::AllOnes),
            Self::BF16 => (8, 7, 127, Specials::Ieee),
            Self::F16 => (5, 10, 15, Specials::Ieee),
            Self::TF32 => (8, 10, 127, Specials::Ieee),
            Self::F32 => (8, 23, 127, Specials::Ieee),
            Self::F64 => (11, 52, 1023, Specials::Ieee),
            Self::F80 => (15, 63, 16383, Specials::Ieee),
            Self::F128 => (15, 112, 16383, Specials::Ieee),
        };
        Layout { exponent_bits, fraction_bits, bias, specials }
    }

    /// The number of bits in the significand, with its leading one.
    pub fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// Whether the bits are negative, and their magnitude with the leading bit implied.
    fn split(self, bits: u128) -> (bool, u128) {
        let bits = if self == Self::F80 { bits >> 64 << 63 | bits & (F80_LEAD - 1) } else { bits };
        let sign = self.layout().sign();
        (bits & sign != 0, bits & (sign - 1))
    }

    /// The number that the bits stand for, unless it is infinite or NaN.
    pub(crate) fn decode(self, bits: u128) -> Option<Finite> {
        let (layout, (negative, magnitude)) = (self.layout(), self.split(bits));
        if magnitude > layout.largest() || layout.specials == Specials::NegativeZero && negative && magnitude == 0 {
            return None;
        }
        let (field, lead) = ((magnitude >> layout.fraction_bits) as i32, 1 << layout.fraction_bits);
        // A format with no fraction has no subnormals.
        let (lead_bit, field) = if field == 0 && lead > 1 { (0, 1) } else { (lead, field) };
        let exponent = field - layout.bias - layout.fraction_bits as i32;
        Some(Finite { negative, significand: magnitude & (lead - 1) | lead_bit, exponent })
    }

    /// The `f64` nearest to what the bits stand for.
    pub fn to_f64(self, bits: u128) -> f64 {
        let (layout, (negative, magnitude)) = (self.layout(), self.split(bits));
        let value = match self.decode(bits) {
            _ if self == Self::F64 => return f64::from_bits(bits as u64),
            // Two steps, so that neither factor leaves the range of `f64` before the product does.
            Some(Finite { significand, exponent, .. }) => {
                significand as f64 * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2)
            }
            None if layout.specials == Specials::Ieee && magnitude == layout.largest() + 1 => f64::INFINITY,
            None => f64::NAN,
        };
        if negative { -value } else { value }
    }

    /// The bits of the value nearest to an `f64`, with ties to even. Past its range a format gives infinity or, failing
    /// that, NaN or its greatest number.
    #[inline]
    pub fn encode(self, value: f64) -> u128 {
        match self {
            Self::F64 => value.to_bits().into(),
            Self::F32 => (value as f32).to_bits().into(),
            Self::F80 => {
                let bits = self.round(value);
                bits >> 63 << 64 | bits & (F80_LEAD - 1) | if bits >> 63 & 0x7fff == 0 { 0 } else { F80_LEAD }
            }
            _ => self.round(value) & u128::MAX >> (128 - self.width()),
        }
    }

    /// The bits of a decimal such as `-1.5e3`. As in MLIR, it is rounded to `f64` first, unless the format is wider.
    #[inline]
    pub(crate) fn encode_decimal(self, text: &str) -> Option<u128> {
        match self {
            Self::F80 => text.parse::<X87DoubleExtended>().ok().map(Float::to_bits),
            Self::F128 => text.parse::<Quad>().ok().map(Float::to_bits),
            _ => text.parse().ok().map(|value| self.encode(value)),
        }
    }

    fn round(self, value: f64) -> u128 {
        let layout = self.layout();
        let magnitude = Self::F64.decode(value.to_bits().into()).map_or(u128::MAX, |value| nearest(value, &layout));
        let sign = if value.is_sign_negative() { layout.sign() } else { 0 };
        match layout.specials {
            Specials::NegativeZero if magnitude > layout.largest() => layout.sign(),
            Specials::NegativeZero if magnitude == 0 => 0,
            Specials::Ieee if value.is_nan() => sign | (layout.largest() + 1) | 1 << (layout.fraction_bits - 1),
            Specials::None => sign | magnitude.min(layout.largest()),
            _ => sign | magnitude.min(layout.largest() + 1),
        }
    }
}

/// The magnitude nearest to an `f64`'s, as if exponents had no upper limit.
fn nearest(Finite { significand, exponent, .. }: Finite, layout: &Layout) -> u128 {
    let Some(top) = significand.checked_ilog2() else { return 0 };
    let has_subnormals = layout.fraction_bits > 0;
    let least = i32::from(has_subnormals) - layout.bias;
    let scale = least.max(exponent + top as i32);
    let steps = match scale - layout.fraction_bits as i32 - exponent {
        shift @ ..=0 => significand << -shift,
        shift @ ..64 => (significand + (1 << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift,
        _ => 0,
    };
    // The leading bit of `steps` carries into the exponent, which is how subnormals become normal.
    ((((scale - least) as u128) << layout.fraction_bits) + steps).saturating_sub(u128::from(!has_subnormals))
}
