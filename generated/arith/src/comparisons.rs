//! What the predicates of `cmpi` and `cmpf` mean.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use opdef_runtime::Type;
use opdef_runtime::rewriting::Scalar;

use crate::floats::float_to_integer;
use crate::{CmpFPredicate, CmpIPredicate};

impl CmpIPredicate {
    pub(crate) fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
    }

    pub(crate) fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    /// The one that accepts just these orders, unless they are all or none.
    fn accepting(is_signed: bool, accepts: impl Fn(Ordering) -> bool) -> Option<Self> {
        let either = |signed, unsigned| if is_signed { signed } else { unsigned };
        Some(match [Less, Equal, Greater].map(accepts) {
            [false, true, false] => Self::Eq,
            [true, false, true] => Self::Ne,
            [true, false, false] => either(Self::Slt, Self::Ult),
            [true, true, false] => either(Self::Sle, Self::Ule),
            [false, false, true] => either(Self::Sgt, Self::Ugt),
            [false, true, true] => either(Self::Sge, Self::Uge),
            _ => return None,
        })
    }

    /// The one for the same operands in the other order.
    pub(crate) fn mirrored(self) -> Option<Self> {
        Self::accepting(self.is_signed(), |order| self.accepts(order.reverse()))
    }

    pub(crate) fn negated(self) -> Option<Self> {
        Self::accepting(self.is_signed(), |order| !self.accepts(order))
    }
}

impl CmpFPredicate {
    /// There is no order where an operand is NaN.
    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        let Some(order) = order else { return matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | AlwaysTrue) };
        match self {
            AlwaysFalse | Uno => false,
            AlwaysTrue | Ord => true,
            Oeq | Ueq => order.is_eq(),
            One | Une => order.is_ne(),
            Olt | Ult => order.is_lt(),
            Ole | Ule => order.is_le(),
            Ogt | Ugt => order.is_gt(),
            Oge | Uge => order.is_ge(),
        }
    }
}

/// What it comes to when an integer is made a float and compared with a constant.
#[derive(Clone, Copy)]
pub(crate) enum IntegerTest {
    Answer(bool),
    Comparison(CmpIPredicate, Scalar),
}

impl IntegerTest {
    /// Gives `None` where the rounding of the integer could matter.
    pub fn new(predicate: CmpFPredicate, ty: Type, is_signed: bool, bound: Scalar) -> Option<Self> {
        let integer = Scalar::from_bits(ty, 0).filter(|_| bound.width() >= 16 && !bound.is_nan())?;
        let accepts = |order| predicate.accepts(Some(order));
        let order_of = |integer: Scalar| integer.integer_to_float(bound.ty(), is_signed)?.float_cmp(bound);
        let (least, greatest) = (integer.least(is_signed), integer.greatest(is_signed));
        let precision = u64::from(bound.ty().float_kind()?.precision());
        let value_bits = u64::from(integer.width()).checked_sub(is_signed.into())?;
        let rounding_matters = match bound.whole_part() {
            Some(whole) => (precision + 1..=value_bits + 1).contains(&whole.bits()),
            None => !greatest.integer_to_float(bound.ty(), is_signed)?.is_finite(),
        };
        if rounding_matters && u64::from(integer.width()) > precision {
            return None;
        }
        if order_of(greatest)? == Less {
            return Some(Self::Answer(accepts(Less)));
        }
        if order_of(least)? == Greater {
            return Some(Self::Answer(accepts(Greater)));
        }
        // An integer that equals the bound's whole part lies to one side of a bound with a fraction.
        let whole = float_to_integer(bound, ty, is_signed)?;
        let tie = order_of(whole)?;
        Some(match CmpIPredicate::accepting(is_signed, |order| accepts(order.then(tie))) {
            Some(predicate) => Self::Comparison(predicate, whole),
            None => Self::Answer(accepts(Less)),
        })
    }

    pub fn answer(self) -> Option<Scalar> {
        if let Self::Answer(answer) = self { Scalar::from_bits(Type::I1, answer.into()) } else { None }
    }

    pub fn comparison(self) -> Option<(CmpIPredicate, Scalar)> {
        if let Self::Comparison(predicate, bound) = self { Some((predicate, bound)) } else { None }
    }
}
