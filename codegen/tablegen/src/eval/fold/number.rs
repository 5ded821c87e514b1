//! Arithmetic and comparisons.

use super::{Call, Folded};
use crate::eval::Evaluator;
use crate::store::{Op, ValueId};

impl Evaluator {
    pub(super) fn fold_number(&mut self, Call { op, operands, span, .. }: Call) -> Folded {
        let a = self.store.to_int(operands[0])?;
        if matches!((op, a), (Op::And, 0) | (Op::Or, -1)) {
            return Some(Ok(self.store.int(a)));
        }
        let b = self.store.to_int(operands[operands.len() - 1])?;
        let result = match op {
            Op::Add => a.wrapping_add(b),
            Op::Sub => a.wrapping_sub(b),
            Op::Mul => a.wrapping_mul(b),
            Op::Div if b == 0 => return Some(self.error(span, "division by zero")),
            Op::Div if (a, b) == (i64::MIN, -1) => return Some(self.error(span, format!("{a} / -1 overflows"))),
            Op::Div => a / b,
            Op::And => a & b,
            Op::Or => a | b,
            Op::Xor => a ^ b,
            Op::Not => (a == 0).into(),
            Op::LogTwo if a <= 0 => {
                return Some(self.error(span, format!("`!logtwo` needs a positive number, not {a}")));
            }
            Op::LogTwo => a.ilog2().into(),
            _ if !(0..64).contains(&b) => {
                return Some(self.error(span, format!("a shift must be from 0 to 63, not {b}")));
            }
            Op::Shl => a << b,
            Op::Sra => a >> b,
            _ => (a.cast_unsigned() >> b).cast_signed(),
        };
        Some(Ok(self.store.int(result)))
    }

    pub(super) fn fold_comparison(&mut self, Call { op, operands, .. }: Call) -> Folded {
        let (store, a, b) = (&self.store, operands[0], operands[1]);
        let holds = if matches!(op, Op::Eq | Op::Ne) {
            let (a, b) = (self.identity(a)?, self.identity(b)?);
            (std::mem::discriminant(&a) == std::mem::discriminant(&b)).then_some((a == b) == (op == Op::Eq))?
        } else {
            let order = match (store.as_str(a), store.as_str(b)) {
                (Some(a), Some(b)) => a.cmp(b),
                _ => store.to_int(a)?.cmp(&store.to_int(b)?),
            };
            self.store.steps += store.as_str(a).map_or(0, str::len) / 64;
            match op {
                Op::Lt => order.is_lt(),
                Op::Le => order.is_le(),
                Op::Gt => order.is_gt(),
                _ => order.is_ge(),
            }
        };
        Some(Ok(ValueId::bit(holds)))
    }

    /// What `!eq` compares, for the values that it can compare.
    pub(super) fn identity(&self, value: ValueId) -> Option<Identity> {
        let store = &self.store;
        let text = || store.as_symbol(value).map(Identity::Text);
        store.to_int(value).map(Identity::Number).or_else(text).or_else(|| store.as_def(value).map(Identity::Def))
    }
}

#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Number(i64),
    Text(crate::store::Symbol),
    Def(crate::RecordId),
}
