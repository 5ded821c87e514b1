//! Evaluates operators whose operands are known well enough.

mod dag;
mod list;
mod number;
mod record;
mod regex;
mod text;

use super::Evaluator;
use super::errors::Eval;
use super::resolve::Stage;
use crate::Span;
use crate::store::{Kind, Op, Type, ValueId};

/// `None` if the operator has to wait.
type Folded = Option<Eval<ValueId>>;

/// One use of an operator.
#[derive(Clone, Copy)]
struct Call<'v> {
    op: Op,
    ty: Type,
    operands: &'v [ValueId],
    span: Span,
    stage: Stage,
}

impl Evaluator {
    /// The result of an operator, or the operator itself if it has to wait.
    pub(super) fn apply(&mut self, op: Op, ty: Type, operands: &[ValueId], span: Span, stage: Stage) -> Eval<ValueId> {
        let value = match self.fold(Call { op, ty, operands, span, stage }) {
            Some(result) => result?,
            None => self.store.node(Kind::Op(op, span), ty, operands),
        };
        self.bounded(value, span)
    }

    fn fold(&mut self, call: Call) -> Folded {
        use Op::*;
        let operands = call.operands;
        match call.op {
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl | Not | LogTwo => self.fold_number(call),
            Eq | Ne | Lt | Le | Gt | Ge => self.fold_comparison(call),
            StrConcat | Interleave | Substr | Find | ToLower | ToUpper | Repr | Match => self.fold_text(call),
            Head | Tail | ListConcat | ListSplat | ListRemove | ListFlatten | Element | Slice => self.fold_list(call),
            Range | Through => self.fold_range(call),
            Foreach if call.ty == Type::DAG => {
                self.store.as_dag(operands[1]).is_some().then(|| self.map_dag(operands[1], call))
            }
            Foreach | Filter | Foldl => {
                self.store.as_list(operands[1]).is_some().then(|| self.iterate(call).transpose())?
            }
            Dag => self.build_dag(call),
            Con | GetDagOperator | GetDagOpName | GetDagArg | GetDagName => self.fold_dag(call),
            SetDagOperator | SetDagOpName | SetDagArg | SetDagName => self.fold_dag(call),
            Cast => self.fold_cast(call),
            IsOfType(ty) => self.fold_isa(operands[0], ty),
            ExistsOfType(ty) => self.fold_exists(call, ty),
            Instances => self.fold_instances(call),
            Subst => self.fold_subst(call),
            If => Some(Ok(operands[if self.store.to_int(operands[0])? != 0 { 1 } else { 2 }])),
            Cond => self.fold_cond(call),
            Initialized => self.store[operands[0]].is_concrete.then(|| self.flag(operands[0] != ValueId::UNSET)),
            Size | Empty => {
                let size = self.size(operands[0])?;
                Some(if call.op == Size { Ok(self.store.int(size as i64)) } else { self.flag(size == 0) })
            }
            Isa | Exists => unreachable!("lowering gives these their type"),
        }
    }

    /// A truth value of type `int`.
    fn flag(&mut self, flag: bool) -> Eval<ValueId> {
        Ok(self.store.int(flag.into()))
    }

    fn size(&self, value: ValueId) -> Option<usize> {
        match self.store[value].kind {
            Kind::List => Some(self.store.children(value).len()),
            Kind::Dag => Some(self.store.children(value).len() / 2 - 1),
            _ => self.store.as_str(value).map(str::len),
        }
    }

    fn fold_cond(&mut self, Call { ty, operands, span, .. }: Call) -> Folded {
        for case in operands.chunks(2) {
            if self.store.to_int(case[0])? != 0 {
                return Some(match self.store.convert(case[1], ty).or_else(|| self.store.coerce(case[1], ty)) {
                    Some(value) => Ok(value),
                    None => {
                        self.mismatch(span, &format!("a result of type `{}`", self.store.describe_type(ty)), case[1])
                    }
                });
            }
        }
        Some(self.error(span, "no condition of this `!cond` is true"))
    }

    fn fold_subst(&mut self, call: Call) -> Folded {
        let &[target, replacement, value] = call.operands else { return None };
        match [target, replacement, value].map(|operand| self.store[operand].kind) {
            [a @ Kind::Def(_), Kind::Def(_), b @ Kind::Def(_)]
            | [a @ Kind::Variable(_), Kind::Variable(_), b @ Kind::Variable(_)] => {
                Some(Ok(if a == b { replacement } else { value }))
            }
            _ => self.fold_text(call),
        }
    }
}
