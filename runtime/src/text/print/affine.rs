//! Affine expressions, maps and sets.

use std::fmt;

use super::Printer;
use crate::{AffineConstraint, AffineExpr, AffineExprKind, AffineMap, AffineOperator, Values};

/// The values that are written in place of dimensions and of symbols.
type Operands<'a> = Option<(Values<'a>, Values<'a>)>;

impl Printer<'_> {
    /// Writes `(d0, d1)[s0] -> (results)`.
    pub(super) fn affine_map(&mut self, dimensions: usize, symbols: usize, results: &[AffineExpr]) -> &mut Self {
        self.affine_variables(dimensions, symbols).text(" -> (");
        self.list(results, |printer, &result| printer.affine_expr(result, None)).text(")")
    }

    /// Writes a map with no `affine_map<...>` around it, and never as an alias.
    pub fn bare_affine_map(&mut self, map: AffineMap) -> &mut Self {
        self.affine_map(map.dimensions(), map.symbols(), map.results())
    }

    /// Writes `(d0, d1)[s0] : (constraints)`.
    pub(super) fn integer_set(&mut self, dimensions: usize, symbols: usize, all: &[AffineConstraint]) -> &mut Self {
        self.affine_variables(dimensions, symbols).text(" : (");
        self.list(all, |printer, &constraint| match constraint {
            AffineConstraint::Zero(expr) => printer.affine_expr(expr, None).text(" == 0"),
            AffineConstraint::NonNegative(expr) => printer.affine_expr(expr, None).text(" >= 0"),
        });
        self.text(")")
    }

    fn affine_variables(&mut self, dimensions: usize, symbols: usize) -> &mut Self {
        self.text("(").list(0..dimensions, |printer, position| printer.text("d").integer(position)).text(")");
        if symbols > 0 {
            self.text("[").list(0..symbols, |printer, position| printer.text("s").integer(position)).text("]");
        }
        self
    }

    /// Writes expressions with values in place of their variables, as in `%i + 1, symbol(%n)`. The first `dimensions`
    /// operands are the dimensions, and the rest are the symbols.
    pub fn affine_exprs_of(&mut self, exprs: &[AffineExpr], dimensions: usize, operands: Values<'_>) -> &mut Self {
        let split = dimensions.min(operands.len());
        let operands = Some((operands.slice(0..split), operands.slice(split..operands.len())));
        self.list(exprs, |printer, &expr| printer.affine_expr(expr, operands))
    }

    fn affine_expr(&mut self, expr: AffineExpr, operands: Operands<'_>) -> &mut Self {
        match expr.kind() {
            AffineExprKind::Constant(value) => self.integer(value),
            AffineExprKind::Dimension(position) => match operands.and_then(|(values, _)| values.get(position)) {
                Some(value) => self.value(value),
                None => self.text("d").integer(position),
            },
            AffineExprKind::Symbol(position) => match operands.and_then(|(_, values)| values.get(position)) {
                Some(value) => self.text("symbol(").value(value).text(")"),
                None => self.text("s").integer(position),
            },
            AffineExprKind::Binary(operator, lhs, rhs) => expr.descend(|| match operator {
                AffineOperator::Add => self.affine_expr(lhs, operands).affine_addend(rhs, operands),
                AffineOperator::Mul if rhs.as_constant() == Some(-1) => self.text("-").affine_operand(lhs, operands),
                _ => {
                    self.affine_operand(lhs, operands).text(" ").text(operator.spelling()).text(" ");
                    self.affine_operand(rhs, operands)
                }
            }),
        }
    }

    /// Writes ` + addend`, or a subtraction if its factor is negative.
    fn affine_addend(&mut self, addend: AffineExpr, operands: Operands<'_>) -> &mut Self {
        let negated = |number: i64| number.checked_neg().filter(|&negated| negated > 0);
        if let Some(value) = addend.as_constant().and_then(negated) {
            return self.text(" - ").integer(value);
        }
        match addend.with_constant(AffineOperator::Mul).and_then(|(term, factor)| Some((term, negated(factor)?))) {
            Some((term, 1)) if term.sides(AffineOperator::Add).is_none() => {
                self.text(" - ").affine_expr(term, operands)
            }
            Some((term, 1)) => self.text(" - ").affine_operand(term, operands),
            Some((term, factor)) => self.text(" - ").affine_operand(term, operands).text(" * ").integer(factor),
            None => self.text(" + ").affine_expr(addend, operands),
        }
    }

    /// Writes an expression, in parentheses if it has an operator.
    fn affine_operand(&mut self, expr: AffineExpr, operands: Operands<'_>) -> &mut Self {
        match expr.kind() {
            AffineExprKind::Binary(..) => self.text("(").affine_expr(expr, operands).text(")"),
            _ => self.affine_expr(expr, operands),
        }
    }
}

impl fmt::Display for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Printer::capture(|printer| _ = printer.affine_expr(*self, None)))
    }
}

impl fmt::Debug for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
