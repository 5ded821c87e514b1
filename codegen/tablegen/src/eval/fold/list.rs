//! Operators on lists.

use rustc_hash::FxHashSet;

use super::{Call, Folded};
use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::eval::resolve::{Env, Stage};
use crate::store::{Kind, Op, Type, ValueId, Values};
use crate::{Span, limits};

impl Evaluator {
    pub(super) fn fold_list(&mut self, Call { op, operands, span, stage, .. }: Call) -> Folded {
        if op == Op::ListSplat {
            return self.splat(operands[0], self.store.as_int(operands[1])?, span);
        }
        let store = &self.store;
        let items = store.as_list(operands[0])?;
        let (mut list_type, mut result) = (store[operands[0]].ty, Values::new());
        match op {
            Op::Head | Op::Tail if items.is_empty() => {
                // This may be in a case of `!cond` that is about to be dropped.
                return (stage != Stage::InRecord)
                    .then(|| self.error(span, format!("`{}` of an empty list", op.name())));
            }
            Op::Head => return Some(Ok(items[0])),
            Op::Tail => result.extend_from_slice(&items[1..]),
            Op::ListConcat => {
                let more = store.as_list(operands[1])?;
                result.reserve(items.len() + more.len());
                result.extend_from_slice(items);
                result.extend_from_slice(more);
            }
            Op::ListRemove => {
                let removed: FxHashSet<_> =
                    store.as_list(operands[1])?.iter().filter_map(|&it| self.identity(it)).collect();
                result.extend(
                    items.iter().copied().filter(|&it| self.identity(it).is_none_or(|it| !removed.contains(&it))),
                );
                self.store.steps += items.len() + store.children(operands[1]).len();
            }
            Op::ListFlatten => {
                list_type = store.element_type(list_type)?;
                if store.element_type(list_type).is_none() {
                    return Some(Ok(operands[0]));
                }
                for &inner in items {
                    if result.len() <= limits::LIST_LENGTH {
                        result.extend_from_slice(store.as_list(inner)?);
                    }
                }
                self.store.steps += items.len();
            }
            _ => {
                let indices = if op == Op::Element { &operands[1..] } else { store.as_list(operands[1])? };
                for &index in indices {
                    // An index out of range is an error only if a named def ends up needing the element.
                    result.push(*items.get(usize::try_from(store.as_int(index)?).ok()?)?);
                }
                if op == Op::Element {
                    return Some(Ok(result[0]));
                }
            }
        }
        Some(
            self.check_list_length(result.len() as u128, span)
                .map(|()| self.store.node(Kind::List, list_type, &result)),
        )
    }

    fn splat(&mut self, value: ValueId, count: i64, span: Span) -> Folded {
        if value == ValueId::UNSET {
            return None;
        }
        let Ok(count) = usize::try_from(count) else {
            return Some(self.error(span, format!("the count in `!listsplat` cannot be negative, but is {count}")));
        };
        let element = self.store[value].ty;
        Some(self.check_list_length(count as u128, span).map(|()| self.store.list(element, &vec![value; count])))
    }

    pub(super) fn fold_range(&mut self, Call { op, operands, span, .. }: Call) -> Folded {
        let int = |index: usize| self.store.as_int(operands[index]).map(i128::from);
        let (start, mut end) = (int(0)?, int(1)?);
        let step = if op == Op::Range {
            int(2)?
        } else if start <= end {
            1
        } else {
            -1
        };
        if op == Op::Through {
            end += step;
        }
        if step == 0 {
            return Some(self.error(span, "the step of `!range` cannot be 0"));
        }
        let count = ((end - start + step - step.signum()) / step).max(0);
        Some(self.check_list_length(count as u128, span).map(|()| {
            let numbers: Values = (0..count).map(|index| self.store.int((start + index * step) as i64)).collect();
            self.store.list(Type::INT, &numbers)
        }))
    }

    /// `!foreach`, `!filter` or `!foldl` over a list of known length.
    pub(super) fn iterate(&mut self, call @ Call { op, ty, operands, span, stage }: Call) -> Eval<Option<ValueId>> {
        let items = Values::from_slice(self.store.children(operands[1]));
        self.charge(items.len(), span)?;
        if let [mut total, _, total_variable, item_variable, body] = *operands {
            let names = (self.variable_name(total_variable), self.variable_name(item_variable));
            for item in items {
                total = self.resolve(body, &mut Env::new(&[(names.0, total), (names.1, item)], stage.provisional()))?;
            }
            return Ok(Some(total));
        }
        let mut results = Values::new();
        for item in items {
            let result = self.body_for(item, call)?;
            match (op, self.store.to_int(result)) {
                (Op::Foreach, _) => results.push(result),
                (_, Some(0)) => {}
                (_, Some(_)) => results.push(item),
                (_, None) => return Ok(None),
            }
        }
        Ok(Some(self.store.node(Kind::List, ty, &results)))
    }

    /// The body of a `!foreach` or `!filter` for one item.
    pub(super) fn body_for(&mut self, item: ValueId, Call { operands, stage, .. }: Call) -> Eval<ValueId> {
        self.resolve(operands[2], &mut Env::new(&[(self.variable_name(operands[0]), item)], stage.provisional()))
    }
}
