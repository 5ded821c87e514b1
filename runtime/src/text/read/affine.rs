//! Affine maps and integer sets, and affine expressions of an op's operands.

use rustc_hash::FxHashMap;

use super::{OperandUse, ParseResult, Parser};
use crate::{AffineConstraint, AffineExpr, AffineMap, AffineOperator, Attribute, IntegerSet};

/// The variables in scope.
#[derive(Default)]
struct Variables<'a> {
    by_name: FxHashMap<&'a str, AffineExpr>,
    dimensions: usize,
    symbols: usize,
    /// The values that stand for the dimensions and for the symbols, where values may.
    operands: Option<(Vec<OperandUse>, Vec<OperandUse>)>,
}

impl<'a> Variables<'a> {
    fn of_operands() -> Self {
        Self { operands: Some(Default::default()), ..Self::default() }
    }

    fn declare(&mut self, name: &'a str, is_symbol: bool) -> AffineExpr {
        let variable =
            if is_symbol { AffineExpr::symbol(self.symbols) } else { AffineExpr::dimension(self.dimensions) };
        *if is_symbol { &mut self.symbols } else { &mut self.dimensions } += 1;
        self.by_name.insert(name, variable);
        variable
    }

    fn into_map(self, results: &[AffineExpr]) -> (AffineMap, Vec<OperandUse>) {
        let (mut operands, symbols) = self.operands.unwrap_or_default();
        operands.extend(symbols);
        (AffineMap::new(self.dimensions, self.symbols, results), operands)
    }
}

impl<'a> Parser<'a> {
    pub(super) fn affine_map(&mut self) -> ParseResult<Attribute> {
        self.affine_attribute("affine map", Attribute::is_affine_map, "expected AffineMap, but got IntegerSet")
    }

    pub(super) fn integer_set(&mut self) -> ParseResult<Attribute> {
        self.affine_attribute("integer set", Attribute::is_integer_set, "expected IntegerSet, but got AffineMap")
    }

    /// Reads expressions of values within brackets, as in `[%i + 1, symbol(%n)]`. Gives their map, and the values that
    /// are its dimensions and then its symbols.
    pub fn affine_map_of_operands(&mut self, open: &str, close: &str) -> ParseResult<(AffineMap, Vec<OperandUse>)> {
        let mut variables = Variables::of_operands();
        let results = self.delimited([open, close], "affine map", |parser| parser.affine_sum(&mut variables))?;
        Ok(variables.into_map(&results))
    }

    /// The same, for one expression with no brackets.
    pub fn affine_expr_of_operands(&mut self) -> ParseResult<(AffineMap, Vec<OperandUse>)> {
        let mut variables = Variables::of_operands();
        let result = self.affine_sum(&mut variables)?;
        Ok(variables.into_map(&[result]))
    }

    /// Reads `(i, j) -> (j, i)`, with no `affine_map<...>` around it.
    pub fn bare_affine_map(&mut self) -> ParseResult<AffineMap> {
        let variables = self.affine_variables()?;
        self.require("->", "expected '->' or ':'")?;
        self.affine_results(variables)
    }

    fn affine_results(&mut self, mut variables: Variables<'a>) -> ParseResult<AffineMap> {
        let results = self.delimited(["(", ")"], "affine map range", |parser| parser.affine_sum(&mut variables))?;
        Ok(AffineMap::new(variables.dimensions, variables.symbols, &results))
    }

    fn affine_attribute(
        &mut self,
        noun: &str,
        is_wanted: fn(Attribute) -> bool,
        other: &str,
    ) -> ParseResult<Attribute> {
        self.require_in("<", noun)?;
        let at = self.position;
        let mut variables = self.affine_variables()?;
        let attribute = if self.eat("->") {
            *self.affine_results(variables)?
        } else {
            self.require(":", "expected '->' or ':'")?;
            let constraint = |parser: &mut Self| parser.affine_constraint(&mut variables);
            let constraints = self.delimited(["(", ")"], "integer set constraint list", constraint)?;
            *IntegerSet::new(variables.dimensions, variables.symbols, &constraints)
        };
        if !is_wanted(attribute) {
            return Err(self.fail(at, other));
        }
        self.require_in(">", noun).map(|()| attribute)
    }

    fn affine_variables(&mut self) -> ParseResult<Variables<'a>> {
        let mut variables = Variables::default();
        let mut declare = |parser: &mut Self, is_symbol| {
            let at = parser.position;
            let name = parser.optional_keyword().ok_or_else(|| parser.missing("expected bare identifier"))?;
            if variables.by_name.contains_key(name) {
                return Err(parser.fail(at, format_args!("redefinition of identifier '{name}'")));
            }
            variables.declare(name, is_symbol);
            Ok(())
        };
        self.delimited(["(", ")"], "dimensional identifier list", |parser| declare(parser, false))?;
        if self.at("[") {
            self.delimited(["[", "]"], "symbol list", |parser| declare(parser, true))?;
        }
        Ok(variables)
    }

    fn affine_constraint(&mut self, variables: &mut Variables<'a>) -> ParseResult<AffineConstraint> {
        let lhs = self.affine_sum(variables)?;
        let relation = [">", "<", "="].into_iter().find(|first| self.eat(first)).filter(|_| self.eat("="));
        let relation = relation.ok_or_else(|| {
            self.fail_here("expected '== affine-expr' or '>= affine-expr' at end of affine constraint")
        })?;
        let rhs = self.affine_sum(variables)?;
        Ok(match relation {
            ">" => AffineConstraint::NonNegative(lhs - rhs),
            "<" => AffineConstraint::NonNegative(rhs - lhs),
            _ => AffineConstraint::Zero(lhs - rhs),
        })
    }

    fn affine_sum(&mut self, variables: &mut Variables<'a>) -> ParseResult<AffineExpr> {
        let mut sum = self.affine_product(variables, false)?;
        loop {
            sum = match () {
                () if self.eat("+") => sum + self.affine_product(variables, true)?,
                () if self.eat("-") => sum - self.affine_product(variables, true)?,
                () => return Ok(sum),
            };
        }
    }

    fn affine_product(&mut self, variables: &mut Variables<'a>, follows_operator: bool) -> ParseResult<AffineExpr> {
        use AffineOperator::{CeilDiv, FloorDiv, Mod, Mul};
        let mut lhs = self.affine_operand(variables, follows_operator)?;
        loop {
            let at = self.position;
            let Some(operator) = [Mul, FloorDiv, CeilDiv, Mod].into_iter().find(|it| self.eat(it.spelling())) else {
                return Ok(lhs);
            };
            let rhs = self.affine_operand(variables, true)?;
            if !(rhs.is_symbolic() || operator == Mul && lhs.is_symbolic()) {
                let subject = match operator {
                    Mul => "at least one of the multiply operands".to_owned(),
                    _ => format!("right operand of {}", operator.spelling()),
                };
                let message = format!("non-affine expression: {subject} has to be either a constant or symbolic");
                return Err(self.fail(at, message));
            }
            lhs = AffineExpr::binary(operator, lhs, rhs);
        }
    }

    fn affine_operand(&mut self, variables: &mut Variables<'a>, follows_operator: bool) -> ParseResult<AffineExpr> {
        let at = self.position;
        if self.at_operand() {
            self.affine_value(variables, false)
        } else if variables.operands.is_some() && self.eat("symbol") {
            self.require("(", "expected '(' at start of SSA symbol")?;
            let symbol = self.affine_value(variables, true)?;
            self.require(")", "expected ')' at end of SSA symbol").map(|()| symbol)
        } else if let Some(name) = self.optional_keyword() {
            variables.by_name.get(name).copied().ok_or_else(|| self.fail(at, "use of undeclared identifier"))
        } else if let Some(number) = self.optional_affine_number(false)? {
            Ok(number)
        } else if self.eat("-") {
            self.nested(|parser| {
                parser.affine_negation(variables).map_err(|_| parser.fail_here("missing operand of negation"))
            })
        } else if self.eat("(") {
            if self.at(")") {
                return Err(self.fail_here("no expression inside parentheses"));
            }
            let inner = self.nested(|parser| parser.affine_sum(variables))?;
            self.expect(")").map(|()| inner)
        } else {
            Err(self.fail_here(match self.peek() {
                _ if follows_operator => "missing right operand of binary operator",
                b'+' | b'*' => "missing left operand of binary operator",
                _ => "expected affine expression",
            }))
        }
    }

    /// Reads what follows a minus sign. A number is read with its sign, since the least one has no positive twin.
    fn affine_negation(&mut self, variables: &mut Variables<'a>) -> ParseResult<AffineExpr> {
        match self.optional_affine_number(true)? {
            Some(number) => Ok(number),
            None => Ok(-self.affine_operand(variables, false)?),
        }
    }

    fn optional_affine_number(&mut self, is_negative: bool) -> ParseResult<Option<AffineExpr>> {
        let at = self.position;
        let Some(number) = self.optional_whole_number(is_negative) else { return Ok(None) };
        let value = number.signed().and_then(|value| i64::try_from(value).ok());
        Ok(Some(value.ok_or_else(|| self.fail(at, "constant too large for index"))?.into()))
    }

    /// Reads a value. It is a dimension or a symbol according to its first use.
    fn affine_value(&mut self, variables: &mut Variables<'a>, is_symbol: bool) -> ParseResult<AffineExpr> {
        let Some((dimensions, symbols)) = &mut variables.operands else {
            return Err(self.fail_here("unexpected ssa identifier"));
        };
        if !self.at_operand() {
            return Err(self.missing("expected ssa identifier"));
        }
        let start = self.position;
        let operand = self.operand()?;
        let name = &self.text[start..self.previous_end];
        if let Some(&known) = variables.by_name.get(name) {
            return Ok(known);
        }
        if is_symbol { symbols } else { dimensions }.push(operand);
        Ok(variables.declare(name, is_symbol))
    }
}
