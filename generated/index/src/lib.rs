//! MLIR's index dialect: arithmetic on `index`.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("index");

use std::cmp::Ordering;

use opdef_runtime::Type;
use opdef_runtime::rewriting::{Rounding, Scalar};

/// An index on a target where it has 32 bits.
fn narrow(index: Scalar) -> Option<Scalar> {
    Scalar::from_bits(Type::I32, index.unsigned())
}

/// The result for 64 bits, if its low half is the result for 32.
fn on_any_target(a: Scalar, b: Scalar, operation: fn(Scalar, Scalar) -> Option<Scalar>) -> Option<Scalar> {
    let result = operation(a, b)?;
    (narrow(result)? == operation(narrow(a)?, narrow(b)?)?).then_some(result)
}

/// As in MLIR, the one quotient that overflows wraps, so that it is folded where only 32 bits cannot hold it.
fn quotient(a: Scalar, b: Scalar, is_signed: bool, rounding: Rounding) -> Option<Scalar> {
    if is_signed && b.is_all_ones() { Some(-a) } else { a.quotient(b, is_signed, rounding) }
}

/// The answer to a question about two indices, if it is the same for 32 and 64 bits.
fn agreed(a: Scalar, b: Scalar, question: impl Fn(Scalar, Scalar) -> Option<bool>) -> Option<bool> {
    let answer = question(a, b)?;
    (answer == question(narrow(a)?, narrow(b)?)?).then_some(answer)
}

fn compare_on_any_target(predicate: IndexCmpPredicate, a: Scalar, b: Scalar) -> Option<bool> {
    agreed(a, b, |a, b| Some(predicate.holds(a, b)))
}

/// How all indices from `start` to one `end` of the signed or unsigned range compare with another, if they do alike.
fn compare_range(
    predicate: IndexCmpPredicate,
    start: Scalar,
    end: fn(Scalar, bool) -> Scalar,
    is_signed: bool,
    other: Scalar,
) -> Option<bool> {
    agreed(start, other, |start, other| {
        let end = end(start, is_signed);
        // A range within one sign is a range however it is read.
        let has_one_sign = (start.signed() < 0) == (end.signed() < 0);
        let is_decided = match predicate.is_equality() {
            true => has_one_sign && start.integer_cmp(other, is_signed) == end.integer_cmp(other, is_signed),
            false => has_one_sign || predicate.is_signed() == is_signed,
        };
        let answer = predicate.holds(start, other);
        (is_decided && answer == predicate.holds(end, other)).then_some(answer)
    })
}

impl IndexCmpPredicate {
    fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
    }

    fn holds(self, a: Scalar, b: Scalar) -> bool {
        self.accepts(a.integer_cmp(b, self.is_signed()))
    }

    fn accepts(self, order: Ordering) -> bool {
        match order {
            Ordering::Less => matches!(self, Self::Ne | Self::Slt | Self::Ult | Self::Sle | Self::Ule),
            Ordering::Equal => matches!(self, Self::Eq | Self::Sle | Self::Ule | Self::Sge | Self::Uge),
            Ordering::Greater => matches!(self, Self::Ne | Self::Sgt | Self::Ugt | Self::Sge | Self::Uge),
        }
    }
}
