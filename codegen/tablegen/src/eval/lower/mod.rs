//! Type-checks expressions and turns them into values.

mod binder;
mod operation;
mod suffix;
mod types;

use super::Evaluator;
use super::errors::Eval;
use crate::store::{Kind, Op, Type, ValueId, Values};
use crate::syntax::ast::{self, Expr, ExprKind, Name, Suffix};
use crate::{Span, limits};

/// What the surroundings say about an expression.
#[derive(Clone, Copy)]
struct Context {
    /// Gives `[]` its type.
    expected: Option<Type>,
    /// In a record's name, and after `#`.
    names_are_text: bool,
}

impl Evaluator {
    pub(super) fn lower(&mut self, expr: &Expr, expected: Option<Type>) -> Eval<ValueId> {
        self.lower_in(expr, Context { expected, names_are_text: false })
    }

    pub(super) fn lower_name(&mut self, expr: &Expr) -> Eval<ValueId> {
        self.lower_in(expr, Context { expected: Some(Type::STRING), names_are_text: true })
    }

    /// For places that need to know the type, and so refuse `?`.
    fn lower_typed(&mut self, expr: &Expr, expected: Option<Type>) -> Eval<ValueId> {
        let value = self.lower(expr, expected)?;
        self.require_type(value, expr.span)
    }

    fn require_type(&mut self, value: ValueId, span: Span) -> Eval<ValueId> {
        if value == ValueId::UNSET { self.mismatch(span, "a value that has a type", value) } else { Ok(value) }
    }

    /// Lowers every expression, so that each reports its own errors.
    fn lower_all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr<'e>>, expected: Option<Type>) -> Eval<Values> {
        let mut values = Values::new();
        self.for_all(exprs, |this, expr| this.lower(expr, expected).map(|value| values.push(value)))?;
        Ok(values)
    }

    fn lower_in(&mut self, expr: &Expr, context: Context) -> Eval<ValueId> {
        let span = expr.span;
        let value = match &expr.kind {
            ExprKind::Unset => ValueId::UNSET,
            ExprKind::Int(int) => self.store.int(*int),
            ExprKind::Binary { value, width } => {
                self.check_width(*width as i64, span)?;
                self.store.int_to_bits(*value, *width)
            }
            ExprKind::String(text) => self.literal(text, false, span)?,
            ExprKind::Code(text) => self.literal(text, true, span)?,
            ExprKind::Name(text) if context.names_are_text => self.local_or_text(text)?,
            ExprKind::Name(text) => self.look_up(Name { text, span })?,
            ExprKind::Instance(reference) => {
                let class = self.class_named(reference.name)?;
                let arguments = self.arguments(class, reference)?;
                self.instance(class, &arguments, span)?
            }
            ExprKind::Bits(items) => self.lower_bits(items, span)?,
            ExprKind::List(items, ty) => self.lower_list(items, ty.as_deref(), context.expected, span)?,
            ExprKind::Dag(items) => {
                let values = self.lower_all(items.iter().map(|(value, _)| value), None)?;
                let names = items.iter().map(|(_, name)| name.map_or(ValueId::UNSET, |name| self.store.string(name)));
                let pairs: Values = values.into_iter().zip(names).flat_map(<[_; 2]>::from).collect();
                self.store.dag(&pairs)
            }
            ExprKind::Operation(operation) => self.lower_operation(operation, context.expected, span)?,
            ExprKind::Suffixed(base, suffixes) => {
                let mut value = self.lower_in(base, context)?;
                for (suffix, span) in suffixes {
                    if context.names_are_text && matches!(suffix, Suffix::Bits(_)) {
                        return self.error(*span, "bits cannot be selected after `#`; wrap this in `!cast<string>`");
                    }
                    value = self.lower_suffix(value, suffix, *span)?;
                }
                value
            }
            ExprKind::Paste { operands, has_trailing_paste } => {
                self.lower_paste(operands, *has_trailing_paste, context)?
            }
        };
        self.bounded(value, span)
    }

    fn literal(&mut self, text: &str, is_code: bool, span: Span) -> Eval<ValueId> {
        self.check_string_length(text.len(), span)?;
        let value = self.store.text(text, is_code);
        let contents = span.trimmed(if is_code { "[{".len() } else { 1 });
        if let Some(text) = self.store.as_symbol(value) {
            self.store.literals.entry(text).or_default().push(contents);
        }
        Ok(value)
    }

    fn check_width(&mut self, width: i64, span: Span) -> Eval<usize> {
        match usize::try_from(width) {
            Ok(width @ ..=limits::BITS_WIDTH) => Ok(width),
            _ => self.error(span, format!("the width of `bits` must be from 0 to {}, not {width}", limits::BITS_WIDTH)),
        }
    }

    fn lower_bits(&mut self, items: &[Expr], span: Span) -> Eval<ValueId> {
        let mut bits = Values::new();
        for (value, item) in self.lower_all(items, None)?.into_iter().zip(items).rev() {
            match (self.store[value].kind, self.store.width(self.store[value].ty)) {
                (Kind::Bits | Kind::Variable(_), Some(width)) => {
                    bits.extend((0..width).map(|index| self.store.bit_of(value, index)));
                }
                _ => match self.store.coerce(value, Type::BIT) {
                    Some(bit) => bits.push(bit),
                    None => return self.mismatch(item.span, "a bit", value),
                },
            }
            self.check_width(bits.len() as i64, span)?;
        }
        Ok(self.store.bits(&bits))
    }

    fn lower_list(
        &mut self,
        items: &[Expr],
        written: Option<&ast::Type>,
        expected: Option<Type>,
        span: Span,
    ) -> Eval<ValueId> {
        let wanted = match expected.map(|ty| (ty, self.store.element_type(ty))) {
            Some((ty, None)) => {
                let message = format!("expected a value of type `{}`, found a list", self.store.describe_type(ty));
                return self.error(span, message);
            }
            found => found.and_then(|(_, element)| element),
        };
        self.check_list_length(items.len() as u128, span)?;
        let values = self.lower_all(items, wanted)?;
        let given = written.map(|ty| self.lower_type(ty)).transpose()?;
        let mut element = Type::NONE;
        for (&value, item) in values.iter().zip(items) {
            element = self.unify(element, value, item.span)?;
        }
        for required in [given, wanted].into_iter().flatten() {
            if element != Type::NONE && !self.store.is_convertible(element, required) {
                let store = &self.store;
                let is_misfit =
                    |&value: &ValueId| value != ValueId::UNSET && !store.is_convertible(store[value].ty, required);
                let expectation = format!("an element of type `{}`", store.describe_type(required));
                return match values.iter().position(is_misfit) {
                    Some(index) => self.mismatch(items[index].span, &expectation, values[index]),
                    None => self.error(span, format!("expected {expectation}, not `{}`", store.describe_type(element))),
                };
            }
            element = given.unwrap_or(element);
        }
        match (element, wanted) {
            (Type::NONE, None) => self.error(span, "the type of this list is unknown; write it as in `[]<int>`"),
            (Type::NONE, Some(element)) | (element, _) => Ok(self.store.list(element, &values)),
        }
    }

    /// A type that holds both `ty` and `value`.
    fn unify(&mut self, ty: Type, value: ValueId, span: Span) -> Eval<Type> {
        match self.store.common_type(ty, self.store[value].ty) {
            Some(common) => Ok(common),
            None => self.mismatch(span, &format!("a value of type `{}`", self.store.describe_type(ty)), value),
        }
    }

    /// `#` joins lists if its left operand is one, and otherwise strings. It groups to the right.
    fn lower_paste(&mut self, operands: &[Expr], has_trailing_paste: bool, mut context: Context) -> Eval<ValueId> {
        let mut values = Values::new();
        for (index, operand) in operands.iter().enumerate() {
            let value = self.lower_in(operand, context)?;
            let follows_list = values.last().is_some_and(|&left| self.is_list(left));
            let is_last = index + 1 == operands.len() && !has_trailing_paste;
            values.push(if is_last && follows_list { value } else { self.require_type(value, operand.span)? });
            context = match self.is_list(value) {
                true => Context { names_are_text: false, ..context },
                false => Context { expected: None, names_are_text: true },
            };
        }
        if has_trailing_paste && !self.is_list(values[values.len() - 1]) {
            values.push(self.store.string(""));
        }
        let span = operands[0].span.to(operands[operands.len() - 1].span);
        let stage = self.reading();
        let mut right = values.pop().expect("a paste has an operand");
        for left in values.into_iter().rev() {
            right = if self.is_list(left) {
                self.apply(Op::ListConcat, self.store[left].ty, &[left, right], span, stage)?
            } else {
                let strings = [self.as_text(left, span)?, self.as_text(right, span)?];
                self.apply(Op::StrConcat, Type::STRING, &strings, span, stage)?
            };
        }
        Ok(right)
    }

    fn as_text(&mut self, value: ValueId, span: Span) -> Eval<ValueId> {
        match self.store[value].ty {
            Type::STRING => Ok(value),
            _ => self.apply(Op::Cast, Type::STRING, &[value], span, self.reading()),
        }
    }

    fn is_list(&self, value: ValueId) -> bool {
        self.store.element_type(self.store[value].ty).is_some()
    }
}
