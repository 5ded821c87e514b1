//! `value.field`, `value{bits}` and `value[elements]`, and the ranges in them.

use crate::eval::Evaluator;
use crate::eval::errors::{Eval, Failed};
use crate::store::{Kind, Op, Type, ValueId, Values};
use crate::syntax::ast::{Expr, Name, Range, Suffix};
use crate::{Diagnostic, Span};

impl Evaluator {
    pub(super) fn lower_suffix(&mut self, value: ValueId, suffix: &Suffix, span: Span) -> Eval<ValueId> {
        match suffix {
            Suffix::Field(name) => self.select_field(value, *name, span),
            Suffix::Bits(ranges) => self.select_bits(value, ranges, span),
            Suffix::Elements { ranges, has_trailing_comma } => {
                self.select_elements(value, ranges, *has_trailing_comma, span)
            }
        }
    }

    fn select_field(&mut self, value: ValueId, field: Name, span: Span) -> Eval<ValueId> {
        let name = self.symbol(field.text);
        let store = &self.store;
        let def = store.as_def(value);
        let Some(owners) = def.as_ref().map(std::slice::from_ref).or(store.classes_of(store[value].ty)) else {
            return self.mismatch(span, &format!("a record before `.{}`", field.text), value);
        };
        if let Some(found) = owners.iter().find_map(|&owner| store[owner].body.layout.get(&name)) {
            return self.field_of(value, name, found.ty, span, None);
        }
        if def.is_none() && owners.iter().any(|&class| store.template(class).is_broken) {
            return Err(Failed);
        }
        let fields = owners.iter().flat_map(|&owner| store[owner].body.layout.keys()).map(|&it| &store.symbols[it]);
        let error = Diagnostic::error(field.span, format!("{} has no field `{}`", self.typed(value), field.text));
        self.report(error.with_suggestion(field.text, fields))
    }

    fn select_bits(&mut self, value: ValueId, ranges: &[Range], span: Span) -> Eval<ValueId> {
        let indices = self.constant_ranges(ranges)?;
        let is_int = matches!(self.store[value].kind, Kind::Int(_));
        let Some(width) = is_int.then_some(64).or(self.store.width(self.store[value].ty)) else {
            return self.mismatch(span, "`bits` or a known `int` to select bits from", value);
        };
        if let Some(index) = indices.iter().find(|&&index| index >= width) {
            return self.error(span, format!("there is no bit {index} in a value of {width} bits"));
        }
        self.check_width(indices.len() as i64, span)?;
        let bits: Values = indices.into_iter().rev().map(|index| self.store.bit_of(value, index)).collect();
        Ok(self.store.bits(&bits))
    }

    /// The numbers in ranges whose ends must be known where they are written.
    pub(in crate::eval) fn constant_ranges(&mut self, ranges: &[Range]) -> Eval<Vec<usize>> {
        let mut numbers = Vec::new();
        for range in ranges {
            let first = self.lower(&range.first, None)?;
            self.push_range(first, range, &mut numbers)?;
        }
        Ok(numbers)
    }

    pub(in crate::eval) fn push_range(&mut self, first: ValueId, range: &Range, numbers: &mut Vec<usize>) -> Eval<()> {
        let first = self.range_end(first, &range.first)?;
        let (last, span) = match &range.last {
            Some(last) => {
                (self.lower(last, None).and_then(|it| self.range_end(it, last))?, range.first.span.to(last.span))
            }
            None => (first, range.first.span),
        };
        self.check_list_length(numbers.len() as u128 + first.abs_diff(last) as u128 + 1, span)?;
        numbers.extend((first..=last).chain((last..=first).rev().filter(|_| last < first)));
        self.charge(first.abs_diff(last), span)
    }

    fn range_end(&mut self, value: ValueId, written: &Expr) -> Eval<usize> {
        match self.store.as_int(value).map(usize::try_from) {
            Some(Ok(number)) => Ok(number),
            Some(Err(_)) => self.error(written.span, "the ends of a range cannot be negative"),
            None => self.mismatch(written.span, "an `int` that is known here", value),
        }
    }

    fn select_elements(
        &mut self,
        list: ValueId,
        ranges: &[Range],
        has_trailing_comma: bool,
        span: Span,
    ) -> Eval<ValueId> {
        let Some(element) = self.store.element_type(self.store[list].ty) else {
            return self.mismatch(span, "a list before `[`", list);
        };
        let (ints, stage) = (self.store.list_type(Type::INT), self.reading());
        // Each piece is a list of indices. Neighbouring single indices share a piece.
        let (mut pieces, mut singles) = (Values::new(), Values::new());
        for Range { first, last } in ranges {
            let index = self.lower(first, None)?;
            let piece = match (self.store[index].ty, last) {
                (Type::INT, None) => {
                    singles.push(index);
                    continue;
                }
                (Type::INT, Some(written)) => {
                    let last = self.lower_exactly(written, Type::INT)?;
                    self.apply(Op::Through, ints, &[index, last], first.span.to(written.span), stage)?
                }
                (ty, None) if ty == ints => index,
                _ => return self.mismatch(first.span, "an `int`, a range or a `list<int>` as the index", index),
            };
            if !singles.is_empty() {
                pieces.push(self.store.list(Type::INT, &std::mem::take(&mut singles)));
            }
            pieces.push(piece);
        }
        if pieces.is_empty() && singles.len() == 1 && !has_trailing_comma {
            return self.apply(Op::Element, element, &[list, singles[0]], span, stage);
        }
        if !singles.is_empty() {
            pieces.push(self.store.list(Type::INT, &singles));
        }
        let join = |all, &piece| self.apply(Op::ListConcat, ints, &[all, piece], span, stage);
        let indices = pieces[1..].iter().try_fold(pieces[0], join)?;
        self.apply(Op::Slice, self.store[list].ty, &[list, indices], span, stage)
    }
}
