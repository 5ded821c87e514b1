//! Operators on dags.

use smallvec::smallvec;

use super::{Call, Folded};
use crate::Span;
use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::store::{Kind, Op, ValueId, Values};

const UNSET: ValueId = ValueId::UNSET;

impl Evaluator {
    pub(super) fn fold_dag(&mut self, call @ Call { op, ty, operands, span, .. }: Call) -> Folded {
        let store = &self.store;
        let pairs = store.as_dag(operands[0])?;
        let (position, replacement) = match op {
            Op::Con => return self.concatenate(call),
            Op::GetDagOpName => return Some(Ok(pairs[1])),
            Op::GetDagOperator if store.is_subtype(store[pairs[0]].ty, ty) => return Some(Ok(pairs[0])),
            Op::GetDagOperator => {
                return Some(self.mismatch(
                    span,
                    &format!("an operator of type `{}`", store.describe_type(ty)),
                    pairs[0],
                ));
            }
            Op::SetDagOperator => (0, store.as_def(operands[1]).map(|_| operands[1])?),
            Op::SetDagOpName => (1, store.as_symbol(operands[1]).map(|_| operands[1])?),
            _ => {
                let value = match self.argument_position(operands[0], operands[1], span)? {
                    Ok(position) => position,
                    Err(failed) => return Some(Err(failed)),
                };
                let (store, name) = (&self.store, value + 1);
                let pairs = store.children(operands[0]);
                match op {
                    Op::GetDagName => return Some(Ok(pairs[name])),
                    Op::GetDagArg if store.is_convertible(store[pairs[value]].ty, ty) => return Some(Ok(pairs[value])),
                    Op::GetDagArg => return Some(Ok(UNSET)),
                    Op::SetDagArg => (value, operands[2]),
                    // As in `llvm-tblgen`, this does not wait for a name that is still unknown.
                    _ => (name, if self.is_name(operands[2]) { operands[2] } else { UNSET }),
                }
            }
        };
        let mut pairs = Values::from_slice(self.store.children(operands[0]));
        pairs[position] = replacement;
        if op == Op::SetDagOperator {
            pairs[1] = UNSET;
        }
        Some(Ok(self.store.dag(&pairs)))
    }

    fn is_name(&self, value: ValueId) -> bool {
        matches!(self.store[value].kind, Kind::Unset | Kind::String { .. })
    }

    /// Where among the dag's children the argument with this index or name is.
    fn argument_position(&mut self, dag: ValueId, key: ValueId, span: Span) -> Option<Eval<usize>> {
        let store = &self.store;
        let mut arguments = store.children(dag)[2..].chunks(2);
        let count = arguments.len();
        let index = match store[key].kind {
            Kind::Int(index) => usize::try_from(index).ok().filter(|&index| index < count),
            Kind::String { text, .. } => arguments.position(|pair| store.as_symbol(pair[1]) == Some(text)),
            _ => return None,
        };
        self.store.steps += (count - arguments.len()) / 4;
        Some(match index {
            Some(index) => Ok(2 + 2 * index),
            None => {
                self.error(span, format!("`{}` has no argument {}", self.store.describe(dag), self.store.describe(key)))
            }
        })
    }

    fn concatenate(&mut self, Call { operands, span, .. }: Call) -> Folded {
        let store = &self.store;
        let (left, right) = (store.as_dag(operands[0])?, store.as_dag(operands[1])?);
        if [left[0], right[0]].iter().any(|&operator| operator != UNSET && store.as_def(operator).is_none()) {
            return None;
        }
        if left[0] != right[0] && left[0] != UNSET && right[0] != UNSET {
            let (left, right) = (store.describe(left[0]), store.describe(right[0]));
            return Some(self.error(span, format!("`!con` needs one operator, but is given `{left}` and `{right}`")));
        }
        let mut pairs = [left, &right[2..]].concat();
        for index in [0, 1] {
            if left[index] == UNSET {
                pairs[index] = right[index];
            }
        }
        Some(self.check_list_length(pairs.len() as u128 / 2 - 1, span).map(|()| self.store.dag(&pairs)))
    }

    /// `!dag(operator, arguments, names)`, where either list may be `?`.
    pub(super) fn build_dag(&mut self, Call { operands, .. }: Call) -> Folded {
        let list = |value| if value == UNSET { Some(None) } else { self.store.as_list(value).map(Some) };
        let (arguments, names) = (list(operands[1])?, list(operands[2])?);
        let count = arguments.or(names)?.len();
        if names.is_some_and(|names| names.len() != count || !names.iter().all(|&name| self.is_name(name))) {
            return None;
        }
        let mut pairs: Values = smallvec![operands[0], UNSET];
        pairs
            .extend((0..count).flat_map(|index| [arguments, names].map(|list| list.map_or(UNSET, |list| list[index]))));
        Some(Ok(self.store.dag(&pairs)))
    }

    /// `!foreach` over a dag reaches the operator and every argument, through nested dags.
    pub(super) fn map_dag(&mut self, dag: ValueId, call: Call) -> Eval<ValueId> {
        let mut pairs = Values::from_slice(self.store.children(dag));
        self.descend(|this| {
            for (index, value) in pairs.iter_mut().step_by(2).enumerate() {
                let is_nested = index > 0 && this.store.as_dag(*value).is_some();
                *value = if is_nested { this.map_dag(*value, call)? } else { this.body_for(*value, call)? };
            }
            Ok(this.store.dag(&pairs))
        })
    }
}
