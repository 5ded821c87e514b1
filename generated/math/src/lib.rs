//! MLIR's math dialect: mathematical functions.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("math");

use opdef_arith::breaks_promise;
use opdef_runtime::{Scalar, Type};

/// What a function gives for operands that are `f32` or `f64`.
fn evaluate<const N: usize>(
    operands: [Scalar; N],
    single: fn([f32; N]) -> f32,
    double: fn([f64; N]) -> f64,
) -> Option<Scalar> {
    let first = *operands.first()?;
    let bits = if first.ty() == Type::F32 {
        single(operands.map(|it| f32::from_bits(it.unsigned() as u32))).to_bits().into()
    } else if first.ty() == Type::F64 {
        double(operands.map(Scalar::to_f64)).to_bits().into()
    } else {
        return None;
    };
    Some(first.with_bits(bits))
}

fn with_sign(value: Scalar, is_negative: bool) -> Scalar {
    if value.is_sign_negative() == is_negative { value } else { -value }
}

/// A negative power is a quotient, rounded towards zero.
fn power(base: Scalar, exponent: Scalar) -> Option<Scalar> {
    let (zero, one) = (base.with_bits(0), base.with_bits(1));
    if exponent.signed() < 0 && base.signed().unsigned_abs() != 1 {
        return (base != zero).then_some(zero);
    }
    let bits = (0..exponent.width()).rev().map(|bit| exponent.unsigned() >> bit & 1 == 1);
    Some(bits.fold(one, |power, is_set| power * power * if is_set { base } else { one }))
}
