//! What makes overflow in a rule's code a failure in every build profile.
//!
//! The generator does not know an operand's type. So it leaves each operator as written, and passes the operands through
//! `checked` first. Integers have that method themselves, and all other types get the one of [`Unchecked`].

use std::cell::Cell;

thread_local! {
    /// A closure in a rule cannot leave the rule early, so it reports an overflow here.
    static OVERFLOWED: Cell<bool> = const { Cell::new(false) };
}

/// What some code gives, unless its arithmetic overflows.
#[inline]
pub fn exactly<T>(code: impl FnOnce() -> T) -> Option<T> {
    let outer = OVERFLOWED.replace(false);
    let value = code();
    (!OVERFLOWED.replace(outer)).then_some(value)
}

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Also the remainder, which fails for the same operands.
    Divide,
    Shift,
    Power,
    Negate,
    Absolute,
}

pub trait Integer: Copy {
    /// A value that no operator fails on, as both operands.
    const HARMLESS: Self;

    /// Its bits, from which `as` gives the value back.
    fn bits(self) -> i128;

    /// The bits of the result, unless it overflows.
    fn apply(left: i128, operator: Operator, right: i128) -> Option<i128>;
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        integers!($ty: $ty = 1, |value| value);
        integers!($ty: &$ty = &1, |value| *value);
        integers!($ty: &&$ty = &&1, |value| **value);
        integers!($ty: Option<$ty> = None, |value| value.unwrap_or(0));
    )*};
    ($ty:ty: $holder:ty = $harmless:expr, |$value:ident| $plain:expr) => {
        impl Integer for $holder {
            const HARMLESS: Self = $harmless;

            #[inline]
            fn bits(self) -> i128 {
                let $value = self;
                $plain as i128
            }

            #[inline]
            fn apply(left: i128, operator: Operator, right: i128) -> Option<i128> {
                let left = left as $ty;
                let result = match operator {
                    Operator::Add => left.checked_add(right as $ty),
                    Operator::Subtract => left.checked_sub(right as $ty),
                    Operator::Multiply => left.checked_mul(right as $ty),
                    Operator::Divide => left.checked_div(right as $ty),
                    Operator::Shift => left.checked_shl(right.try_into().ok()?),
                    Operator::Power => left.checked_pow(right.try_into().ok()?),
                    Operator::Negate => left.checked_neg(),
                    Operator::Absolute => left.checked_neg().or(Some(left).filter(|&left| left > 0)),
                };
                result.map(|result| result as i128)
            }
        }
    };
}

integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

/// The two operands of an operator, or the terms of a sum or a product.
pub struct Operands<T>(pub T);

impl<L: Integer, R: Integer> Operands<(L, R)> {
    /// The operands or, if the operator overflows on them, harmless ones as an error.
    #[inline]
    pub fn checked(self, operator: Operator) -> Result<(L, R), (L, R)> {
        let (left, right) = self.0;
        if L::apply(left.bits(), operator, right.bits()).is_some() {
            return Ok(self.0);
        }
        OVERFLOWED.set(true);
        Err((L::HARMLESS, R::HARMLESS))
    }
}

impl<T: Integer> Operands<Vec<T>> {
    /// The terms or, if joining them by the operator overflows, none as an error.
    pub fn checked(self, operator: Operator) -> Result<Vec<T>, Vec<T>> {
        let start = i128::from(matches!(operator, Operator::Multiply));
        if self.0.iter().try_fold(start, |total, term| T::apply(total, operator, term.bits())).is_some() {
            return Ok(self.0);
        }
        OVERFLOWED.set(true);
        Err(Vec::new())
    }
}

pub trait Unchecked<T> {
    fn checked(self, operator: Operator) -> Result<T, T>;
}

impl<T> Unchecked<T> for Operands<T> {
    #[inline]
    fn checked(self, _: Operator) -> Result<T, T> {
        Ok(self.0)
    }
}
