//! The typing rules of the bang operators.

use std::ops::RangeInclusive;

use smallvec::smallvec;

use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::store::{Op, Type, ValueId, Values};
use crate::syntax::ast::{Expr, Name, Operation, TypeKind};
use crate::{Diagnostic, Span};

/// What an operand must be.
#[derive(Clone, Copy)]
enum Need {
    Anything,
    /// Something that has a common type with this.
    Like(Type),
    Exactly(Type),
    ExactlyOrUnset(Type),
    /// What `!size` can measure.
    Sized,
    /// The index or the name of a dag's argument.
    Key,
}

/// The type of the result and the needs of the operands, for operators where these are fixed. The last need repeats.
fn signature(op: Op) -> Option<(Type, &'static [Need])> {
    use Need::*;
    use Op::*;
    const INT: Type = Type::INT;
    const STRING: Type = Type::STRING;
    const DAG: Type = Type::DAG;
    Some(match op {
        Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => (INT, &[Like(INT)]),
        Not | LogTwo | Initialized | Isa => (INT, &[Anything]),
        Size | Empty => (INT, &[Sized]),
        Exists => (INT, &[Exactly(STRING)]),
        Find => (INT, &[ExactlyOrUnset(STRING), ExactlyOrUnset(STRING), ExactlyOrUnset(INT)]),
        Match => (Type::BIT, &[Like(STRING)]),
        StrConcat => (STRING, &[Like(STRING)]),
        Repr | ToLower | ToUpper | GetDagOpName => (STRING, &[Anything]),
        Substr => (STRING, &[ExactlyOrUnset(STRING), ExactlyOrUnset(INT)]),
        GetDagName => (STRING, &[Like(DAG), Like(INT)]),
        Con => (DAG, &[Like(DAG)]),
        SetDagOperator => (DAG, &[Like(DAG), Like(Type::RECORD)]),
        SetDagOpName => (DAG, &[Like(DAG), Like(STRING)]),
        SetDagArg => (DAG, &[Anything, Key, Anything]),
        SetDagName => (DAG, &[Anything, Key, ExactlyOrUnset(STRING)]),
        // A type argument replaces the type of these.
        Cast | GetDagOperator => (Type::RECORD, &[Anything]),
        GetDagArg => (Type::NONE, &[Like(DAG), Key]),
        Instances => (Type::NONE, &[Exactly(STRING)]),
        _ => return None,
    })
}

impl Evaluator {
    pub(super) fn lower_operation(
        &mut self,
        operation: &Operation,
        expected: Option<Type>,
        span: Span,
    ) -> Eval<ValueId> {
        use Op::*;
        let (mut op, type_argument) = self.operator(operation)?;
        let written = &operation.operands[..];
        let (mut ty, mut operands) = match signature(op) {
            Some((ty, needs)) => {
                let mut operands = Values::new();
                self.for_all(written.iter().enumerate(), |this, (index, operand)| {
                    this.lower_operand(operand, needs[index.min(needs.len() - 1)]).map(|value| operands.push(value))
                })?;
                (ty, operands)
            }
            None => self.lower_generic(op, written, expected, span)?,
        };
        match (op, type_argument) {
            (Isa, Some(argument)) => op = IsOfType(argument),
            (Exists, Some(argument)) => op = ExistsOfType(argument),
            (Instances, Some(argument)) => ty = self.store.list_type(argument),
            (_, argument) => ty = argument.unwrap_or(ty),
        }
        match (op, operands.len()) {
            (Find, 2) => operands.push(self.store.int(0)),
            (Substr, 2) => operands.push(self.store.int(i64::MAX)),
            (Instances, 0) => operands.push(self.store.string(".*")),
            _ => {}
        }
        let is_checked_early = matches!(op, Eq | Ne | Lt | Le | Gt | Ge | Interleave | Find | Substr)
            || matches!(signature(op), Some((_, [Need::Like(_), ..])));
        if let Some(expected) = expected.filter(|&it| is_checked_early && !self.store.is_convertible(ty, it)) {
            let (expected, ty) = (self.store.describe_type(expected), self.store.describe_type(ty));
            return self
                .error(span, format!("expected a value of type `{expected}`, but `{}` gives `{ty}`", op.name()));
        }
        let stage = self.reading();
        if matches!(op, Add | Mul | And | Or | Xor | StrConcat | ListConcat | Con) {
            let last = operands.pop().expect("these take at least two operands");
            return operands.iter().try_rfold(last, |right, &left| self.apply(op, ty, &[left, right], span, stage));
        }
        self.apply(op, ty, &operands, span, stage)
    }

    /// Checks the operator's name, its type argument and the number of its operands.
    fn operator(&mut self, operation: &Operation) -> Eval<(Op, Option<Type>)> {
        let Name { text, span } = operation.operator;
        let Some((op, arity)) = Op::parse(text) else {
            let error = Diagnostic::error(span, format!("unknown operator `{text}`"));
            return self.report(error.with_suggestion(text, Op::NAMES.iter().copied()));
        };
        if !arity.contains(&operation.operands.len()) {
            return self
                .error(span, format!("`{text}` takes {}, not {}", operand_count(arity), operation.operands.len()));
        }
        let needs_type = matches!(op, Op::Cast | Op::Isa | Op::Exists | Op::Instances | Op::GetDagArg);
        match &operation.ty {
            None if needs_type => self.error(span, format!("`{text}` needs a type, as in `{text}<Type>(...)`")),
            None => Ok((op, None)),
            Some(ty) if !needs_type && op != Op::GetDagOperator => {
                self.error(ty.span, format!("`{text}` takes no type"))
            }
            Some(ty) if matches!(ty.kind, TypeKind::Named("code")) => {
                self.error(ty.span, "an operator's type cannot be `code`; write `string`")
            }
            Some(written) => match self.lower_type(written)? {
                ty if op == Op::GetDagOperator && self.store.classes_of(ty).is_none() => {
                    self.error(written.span, "the type of `!getdagop` must be a class")
                }
                ty => Ok((op, Some(ty))),
            },
        }
    }

    fn lower_operand(&mut self, operand: &Expr, need: Need) -> Eval<ValueId> {
        let value = self.lower(operand, if let Need::Like(ty) = need { Some(ty) } else { None })?;
        let ty = self.store[value].ty;
        let expectation = match need {
            Need::Like(like) => {
                self.unify(like, value, operand.span)?;
                return self.require_type(value, operand.span);
            }
            Need::ExactlyOrUnset(_) if value == ValueId::UNSET => return Ok(value),
            Need::Exactly(exact) | Need::ExactlyOrUnset(exact) if ty != exact => {
                &format!("a value of type `{}`", self.store.describe_type(exact))
            }
            Need::Sized if !self.is_list(value) && !matches!(ty, Type::STRING | Type::DAG) => {
                "a list, a string or a dag"
            }
            Need::Key if !matches!(ty, Type::INT | Type::STRING) => "an index or a name",
            _ => return Ok(value),
        };
        self.mismatch(operand.span, expectation, value)
    }

    pub(super) fn lower_exactly(&mut self, operand: &Expr, ty: Type) -> Eval<ValueId> {
        self.lower_operand(operand, Need::Exactly(ty))
    }

    /// Returns the list and the type of its elements.
    pub(super) fn lower_list_operand(&mut self, operand: &Expr, expected: Option<Type>) -> Eval<(ValueId, Type)> {
        let list = self.lower(operand, expected)?;
        match self.store.element_type(self.store[list].ty) {
            Some(element) => Ok((list, element)),
            None => self.mismatch(operand.span, "a list", list),
        }
    }

    /// Operators whose types depend on their operands.
    fn lower_generic(&mut self, op: Op, written: &[Expr], expected: Option<Type>, span: Span) -> Eval<(Type, Values)> {
        match op {
            Op::Foreach | Op::Filter => self.lower_map(op, written, expected),
            Op::Foldl => self.lower_foldl(written),
            Op::If | Op::Cond => self.lower_choice(op, written, expected, span),
            Op::Range => self.lower_range(written),
            Op::Dag => self.lower_dag_operands(written, span),
            Op::Subst => {
                let (target, replacement) = (self.lower(&written[0], None)?, self.lower(&written[1], expected)?);
                let value = self.lower_typed(&written[2], expected)?;
                Ok((self.store[value].ty, smallvec![target, replacement, value]))
            }
            Op::Head | Op::Tail | Op::ListFlatten => {
                let (list, element) = self.lower_list_operand(&written[0], None)?;
                if self.store.as_list(list).is_some_and(<[_]>::is_empty) {
                    return self.error(span, format!("`{}` of an empty list", op.name()));
                }
                let unwraps = op == Op::Head || (op == Op::ListFlatten && self.store.element_type(element).is_some());
                Ok((if unwraps { element } else { self.store[list].ty }, smallvec![list]))
            }
            Op::ListConcat | Op::ListRemove => {
                let (first, _) = self.lower_list_operand(&written[0], expected)?;
                self.lower_alike(first, written, expected)
            }
            Op::ListSplat => {
                let (value, count) =
                    (self.lower_typed(&written[0], None)?, self.lower_exactly(&written[1], Type::INT)?);
                let ty = self.store.list_type(self.store[value].ty);
                if let Some(expected) = expected.filter(|&expected| !self.store.is_convertible(ty, expected)) {
                    let expectation = format!("an element for `{}`", self.store.describe_type(expected));
                    return self.mismatch(written[0].span, &expectation, value);
                }
                Ok((ty, smallvec![value, count]))
            }
            Op::Interleave => {
                let (list, element) = self.lower_list_operand(&written[0], None)?;
                if element != Type::STRING && !self.store.is_convertible(element, Type::INT) {
                    return self.mismatch(written[0].span, "a list of strings or numbers", list);
                }
                Ok((Type::STRING, smallvec![list, self.lower_exactly(&written[1], Type::STRING)?]))
            }
            _ => self.lower_comparison(op, written),
        }
    }

    /// Lowers the operands after `first`, and finds the type that all have in common.
    fn lower_alike(&mut self, first: ValueId, written: &[Expr], expected: Option<Type>) -> Eval<(Type, Values)> {
        let mut ty = self.unify(expected.unwrap_or(Type::NONE), first, written[0].span)?;
        let mut operands: Values = smallvec![first];
        for operand in &written[1..] {
            let value = self.lower_typed(operand, Some(ty))?;
            ty = self.unify(ty, value, operand.span)?;
            operands.push(value);
        }
        Ok((ty, operands))
    }

    fn lower_comparison(&mut self, op: Op, written: &[Expr]) -> Eval<(Type, Values)> {
        let first = self.lower_typed(&written[0], None)?;
        let ty = self.store[first].ty;
        let is_ordered = ty == Type::STRING || self.store.is_convertible(ty, Type::INT);
        match op {
            _ if is_ordered => {}
            Op::Eq | Op::Ne if self.store.classes_of(ty).is_some() => {}
            Op::Eq | Op::Ne => return self.mismatch(written[0].span, "a number, a string or a record", first),
            _ => return self.mismatch(written[0].span, "a number or a string", first),
        }
        Ok((Type::BIT, self.lower_alike(first, written, None)?.1))
    }

    /// `!if` and `!cond`.
    fn lower_choice(&mut self, op: Op, written: &[Expr], expected: Option<Type>, span: Span) -> Eval<(Type, Values)> {
        let (mut ty, mut operands) = (Type::NONE, Values::new());
        for (index, operand) in written.iter().enumerate() {
            let is_condition = if op == Op::If { index == 0 } else { index % 2 == 0 };
            let value = self.lower(operand, expected.filter(|_| !is_condition))?;
            if !is_condition {
                ty = self.unify(ty, value, operand.span)?;
            }
            operands.push(value);
        }
        if ty == Type::NONE {
            return self.error(span, format!("this `{}` has no type, because every result is `?`", op.name()));
        }
        Ok((ty, operands))
    }

    /// Fills in the start and the step.
    fn lower_range(&mut self, written: &[Expr]) -> Eval<(Type, Values)> {
        let mut operands = Values::new();
        if let [only] = written {
            let mut end = self.lower(only, None)?;
            if self.is_list(end) {
                end = self.apply(Op::Size, Type::INT, &[end], only.span, self.reading())?;
            } else if self.store[end].ty != Type::INT {
                return self.mismatch(only.span, "a list or an `int`", end);
            }
            operands.extend([self.store.int(0), end]);
        } else {
            for operand in written {
                operands.push(self.lower_exactly(operand, Type::INT)?);
            }
        }
        if operands.len() == 2 {
            operands.push(self.store.int(1));
        }
        Ok((self.store.list_type(Type::INT), operands))
    }

    /// `!dag(operator, arguments, names)`
    fn lower_dag_operands(&mut self, written: &[Expr], span: Span) -> Eval<(Type, Values)> {
        let strings = self.store.list_type(Type::STRING);
        let (operator, arguments) = (self.lower(&written[0], None)?, self.lower(&written[1], None)?);
        let names = self.lower_operand(&written[2], Need::ExactlyOrUnset(strings))?;
        match (arguments, names) {
            (ValueId::UNSET, ValueId::UNSET) => self.error(span, "`!dag` needs arguments or names, but both are `?`"),
            _ if arguments != ValueId::UNSET && !self.is_list(arguments) => {
                self.mismatch(written[1].span, "a list", arguments)
            }
            _ => Ok((Type::DAG, smallvec![operator, arguments, names])),
        }
    }
}

fn operand_count(arity: RangeInclusive<usize>) -> String {
    match arity.into_inner() {
        (1, 1) => "1 operand".into(),
        (least, usize::MAX) => format!("{least} or more operands"),
        (least, most) if least == most => format!("{least} operands"),
        (least, most) => format!("{least} to {most} operands"),
    }
}
