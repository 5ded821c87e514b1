//! Operators on strings. Positions and lengths are in bytes.

use super::{Call, Folded};
use crate::eval::Evaluator;
use crate::store::{Kind, Op, Type, ValueId};
use crate::{Span, limits};

impl Evaluator {
    pub(super) fn fold_text(&mut self, call @ Call { op, operands, span, .. }: Call) -> Folded {
        let store = &self.store;
        let text = |index: usize| store.as_str(operands[index]);
        let (result, is_code) = match op {
            Op::StrConcat => ([text(0)?, text(1)?].concat(), self.is_code(operands[0]) || self.is_code(operands[1])),
            Op::ToLower => (text(0)?.to_ascii_lowercase(), false),
            Op::ToUpper => (text(0)?.to_ascii_uppercase(), false),
            Op::Repr if !store[operands[0]].is_concrete => return None,
            Op::Repr => match store.as_def(operands[0]) {
                Some(def) => (store.print_def(def, limits::STRING_BYTES), false),
                None => (store.print(operands[0]), false),
            },
            Op::Interleave => return self.interleave(operands[0], operands[1], span),
            Op::Subst => return self.replace_all(call),
            Op::Match => {
                let (subject, pattern) = (store.as_symbol(operands[0])?, store.as_symbol(operands[1])?);
                return Some(self.is_match(pattern, subject, span).map(ValueId::bit));
            }
            _ => return self.substr_or_find(call),
        };
        Some(self.check_string_length(result.len(), span).map(|()| self.store.text(&result, is_code)))
    }

    fn is_code(&self, value: ValueId) -> bool {
        matches!(self.store[value].kind, Kind::String { is_code: true, .. })
    }

    fn interleave(&mut self, list: ValueId, separator: ValueId, span: Span) -> Folded {
        let store = &self.store;
        let (items, separator) = (store.as_list(list)?, store.as_str(separator)?);
        let holds_strings = store.element_type(store[list].ty) == Some(Type::STRING);
        let mut result = String::new();
        for (index, &item) in items.iter().enumerate() {
            if result.len() > limits::STRING_BYTES {
                break;
            }
            result.push_str(if index > 0 { separator } else { "" });
            match holds_strings {
                true => result.push_str(store.as_str(item)?),
                false => result.push_str(&store.to_int(item)?.to_string()),
            }
        }
        let is_code = items.iter().skip(1).any(|&item| self.is_code(item));
        self.store.steps += items.len();
        Some(self.check_string_length(result.len(), span).map(|()| self.store.text(&result, is_code)))
    }

    fn replace_all(&mut self, Call { operands, span, .. }: Call) -> Folded {
        let text = |index: usize| self.store.as_str(operands[index]);
        let (target, replacement, subject) = (text(0)?, text(1)?, text(2)?);
        if target.is_empty() {
            return Some(self.error(span, "`!subst` cannot replace the empty string"));
        }
        let (mut result, mut pieces) = (String::new(), 0);
        for piece in subject.split(target) {
            result.push_str(if pieces > 0 { replacement } else { "" });
            result.push_str(piece);
            pieces += 1;
            if result.len() > limits::STRING_BYTES {
                break;
            }
        }
        self.store.steps += subject.len() / 8 + pieces;
        Some(self.check_string_length(result.len(), span).map(|()| self.store.string(&result)))
    }

    fn substr_or_find(&mut self, Call { op, operands, span, .. }: Call) -> Folded {
        let store = &self.store;
        let subject = store.as_str(operands[0])?;
        let (start, needle, length) = match op {
            Op::Find => (store.as_int(operands[2])?, store.as_str(operands[1])?, 0),
            _ => (store.as_int(operands[1])?, "", store.as_int(operands[2])?),
        };
        let Some(start) = usize::try_from(start).ok().filter(|&start| start <= subject.len()) else {
            let message = format!("`{}` must start from 0 to {}, not at {start}", op.name(), subject.len());
            return Some(self.error(span, message));
        };
        if op == Op::Find {
            let from = if needle.is_empty() { start } else { subject.ceil_char_boundary(start) };
            let found = if needle.is_empty() { Some(0) } else { subject[from..].find(needle) };
            self.store.steps += found.unwrap_or(subject.len() - from) / 8;
            return Some(Ok(self.store.int(found.map_or(-1, |offset| (from + offset) as i64))));
        }
        let Ok(length) = usize::try_from(length) else {
            return Some(self.error(span, format!("the length in `!substr` cannot be negative, but is {length}")));
        };
        let bytes = &subject.as_bytes()[start..];
        let part = String::from_utf8_lossy(&bytes[..length.min(bytes.len())]).into_owned();
        Some(Ok(self.store.text(&part, self.is_code(operands[0]))))
    }
}
