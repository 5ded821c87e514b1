//! The operators that bind variables: `!foreach`, `!filter` and `!foldl`.

use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::store::{Op, Type, ValueId, Values};
use crate::syntax::ast::{Expr, ExprKind};

impl Evaluator {
    /// `!foreach(variable, sequence, body)` or `!filter` of the same.
    pub(super) fn lower_map(&mut self, op: Op, operands: &[Expr], expected: Option<Type>) -> Eval<(Type, Values)> {
        let sequence = self.lower(&operands[1], None)?;
        let sequence_type = self.store[sequence].ty;
        let element = match self.store.element_type(sequence_type) {
            Some(element) => element,
            None if op == Op::Foreach && sequence_type == Type::DAG => Type::DAG,
            None if op == Op::Foreach => return self.mismatch(operands[1].span, "a list or a dag", sequence),
            None => return self.mismatch(operands[1].span, "a list", sequence),
        };
        let is_dag = sequence_type == Type::DAG;
        let wanted = expected.and_then(|ty| self.store.element_type(ty));
        if let Some(ty) = expected.filter(|&ty| if is_dag { ty != Type::DAG } else { wanted.is_none() }) {
            let (ty, result) = (self.store.describe_type(ty), if is_dag { "a dag" } else { "a list" });
            let message = format!("expected a value of type `{ty}`, but `{}` over this gives {result}", op.name());
            return self.error(operands[1].span, message);
        }
        let wanted = wanted.map(|element| if op == Op::Filter { Type::INT } else { element });
        let (variables, body) = self.lower_bound(&[(&operands[0], element)], &operands[2], wanted)?;
        let ty = if op == Op::Foreach && !is_dag {
            self.require_type(body, operands[2].span)?;
            self.store.list_type(self.store[body].ty)
        } else {
            sequence_type
        };
        Ok((ty, Values::from_slice(&[variables[0], sequence, body])))
    }

    /// `!foldl(start, list, total, item, body)`
    pub(super) fn lower_foldl(&mut self, operands: &[Expr]) -> Eval<(Type, Values)> {
        let start = self.lower_typed(&operands[0], None)?;
        let (list, element) = self.lower_list_operand(&operands[1], None)?;
        let ty = self.store[start].ty;
        let (variables, body) = self.lower_bound(&[(&operands[2], ty), (&operands[3], element)], &operands[4], None)?;
        if self.store[body].ty != ty {
            let expectation = format!("the type of the starting value, `{}`", self.store.describe_type(ty));
            return self.mismatch(operands[4].span, &expectation, body);
        }
        Ok((ty, Values::from_slice(&[start, list, variables[0], variables[1], body])))
    }

    fn lower_bound(
        &mut self,
        variables: &[(&Expr, Type)],
        body: &Expr,
        expected: Option<Type>,
    ) -> Eval<(Values, ValueId)> {
        let outer = self.bound.len();
        let result = (variables.iter().map(|&(name, ty)| self.bind_variable(name, ty)).collect::<Eval<_>>())
            .and_then(|variables| Ok((variables, self.lower(body, expected)?)));
        self.bound.truncate(outer);
        result
    }

    fn bind_variable(&mut self, written: &Expr, ty: Type) -> Eval<ValueId> {
        let ExprKind::Name(text) = written.kind else { return self.error(written.span, "expected a variable's name") };
        let name = self.symbol(text);
        if self.is_field(name) || self.bound.contains_key(&name) {
            return self.error(written.span, format!("there is already a field or iteration variable called `{text}`"));
        }
        let variable = self.store.variable(name, ty);
        self.bound.insert(name, variable);
        Ok(variable)
    }
}
