//! Affine maps and integer sets. They are checked, and kept as text with MLIR's names and spacing, but not simplified.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{ParseResult, Parser};
use crate::{Attribute, AttributeKind};

/// The variables in scope, and the text so far.
#[derive(Default)]
struct Affine<'a> {
    /// For each name, `d` or `s` and its number.
    variables: FxHashMap<&'a str, (char, usize)>,
    text: String,
}

impl<'a> Parser<'a> {
    pub(super) fn affine_map(&mut self) -> ParseResult<Attribute> {
        self.require("<", "expected '<' in affine map")?;
        let (mut affine, dimensions) = self.affine_variables()?;
        self.require("->", "expected '->' or ':'")?;
        affine.text.push_str(" -> ");
        self.affine_list(&mut affine, ["(", ")"], "affine map range", |parser, affine| {
            parser.affine_sum(affine).map(drop)
        })?;
        self.require(">", "expected '>' in affine map")?;
        Ok(Attribute::new(AttributeKind::AffineMap { dimensions, text: &affine.text }))
    }

    pub(super) fn integer_set(&mut self) -> ParseResult<Attribute> {
        self.require("<", "expected '<' in integer set")?;
        let (mut affine, _) = self.affine_variables()?;
        self.require(":", "expected '->' or ':'")?;
        affine.text.push_str(" : ");
        let count = self.affine_list(&mut affine, ["(", ")"], "integer set constraint list", |parser, affine| {
            parser.affine_sum(affine)?;
            let Some(relation) = [">=", "<=", "=="].into_iter().find(|relation| parser.eat(relation)) else {
                return Err(
                    parser.fail_here("expected '== affine-expr' or '>= affine-expr' at end of affine constraint")
                );
            };
            affine.text.extend([" ", relation, " "]);
            parser.affine_sum(affine).map(drop)
        })?;
        if count == 0 {
            affine.text.insert_str(affine.text.len() - 1, "0 == 0");
        }
        self.require(">", "expected '>' in integer set")?;
        Ok(Attribute::new(AttributeKind::IntegerSet(&affine.text)))
    }

    fn affine_variables(&mut self) -> ParseResult<(Affine<'a>, usize)> {
        let declare = |letter, first: usize| {
            move |parser: &mut Self, affine: &mut Affine<'a>| {
                let (at, number) = (parser.position, affine.variables.len() - first);
                let name = parser.optional_keyword().ok_or_else(|| parser.missing("expected bare identifier"))?;
                if affine.variables.insert(name, (letter, number)).is_some() {
                    return Err(parser.fail(at, format_args!("redefinition of identifier '{name}'")));
                }
                _ = write!(affine.text, "{letter}{number}");
                Ok(())
            }
        };
        let mut affine = Affine::default();
        let dimensions = self.affine_list(&mut affine, ["(", ")"], "dimensional identifier list", declare('d', 0))?;
        if self.at("[") && self.affine_list(&mut affine, ["[", "]"], "symbol list", declare('s', dimensions))? == 0 {
            affine.text.truncate(affine.text.len() - "[]".len());
        }
        Ok((affine, dimensions))
    }

    /// Reads and writes a list in brackets, and gives its length.
    fn affine_list(
        &mut self,
        affine: &mut Affine<'a>,
        [open, close]: [&str; 2],
        noun: &str,
        mut item: impl FnMut(&mut Self, &mut Affine<'a>) -> ParseResult,
    ) -> ParseResult<usize> {
        self.require(open, &format!("expected '{open}' in {noun}"))?;
        affine.text.push_str(open);
        let mut count = 0;
        if !self.at(close) {
            self.each(|parser| {
                affine.text.push_str(if count == 0 { "" } else { ", " });
                count += 1;
                item(parser, affine)
            })?;
        }
        affine.text.push_str(close);
        self.require(close, &format!("expected '{close}' in {noun}")).map(|()| count)
    }

    /// Reads an expression, and says whether it uses a dimension.
    fn affine_sum(&mut self, affine: &mut Affine<'a>) -> ParseResult<bool> {
        let mut varies = self.affine_product(affine, false)?;
        while let Some(operator) = ["+", "-"].into_iter().find(|operator| self.eat(operator)) {
            affine.text.extend([" ", operator, " "]);
            varies |= self.affine_product(affine, true)?;
        }
        Ok(varies)
    }

    fn affine_product(&mut self, affine: &mut Affine<'a>, follows_operator: bool) -> ParseResult<bool> {
        let mut varies = self.affine_operand(affine, follows_operator)?;
        loop {
            let at = self.position;
            let Some(operator) = ["*", "floordiv", "ceildiv", "mod"].into_iter().find(|operator| self.eat(operator))
            else {
                return Ok(varies);
            };
            affine.text.extend([" ", operator, " "]);
            if self.affine_operand(affine, true)? {
                let subject = match operator {
                    "*" if !std::mem::replace(&mut varies, true) => continue,
                    "*" => "at least one of the multiply operands".to_owned(),
                    _ => format!("right operand of {operator}"),
                };
                let message = format!("non-affine expression: {subject} has to be either a constant or symbolic");
                return Err(self.fail(at, message));
            }
        }
    }

    fn affine_operand(&mut self, affine: &mut Affine<'a>, follows_operator: bool) -> ParseResult<bool> {
        let at = self.position;
        if let Some(name) = self.optional_keyword() {
            let &(letter, number) =
                affine.variables.get(name).ok_or_else(|| self.fail(at, "use of undeclared identifier"))?;
            _ = write!(affine.text, "{letter}{number}");
            Ok(letter == 'd')
        } else if let Some(number) = self.optional_whole_number(false) {
            let value = number.signed().and_then(|value| i64::try_from(value).ok());
            _ = write!(affine.text, "{}", value.ok_or_else(|| self.fail(at, "constant too large for index"))?);
            Ok(false)
        } else if self.eat("-") {
            affine.text.push('-');
            self.nested(|parser| {
                parser.affine_operand(affine, false).map_err(|_| parser.fail_here("missing operand of negation"))
            })
        } else if self.eat("(") {
            if self.at(")") {
                return Err(self.fail_here("no expression inside parentheses"));
            }
            affine.text.push('(');
            let varies = self.nested(|parser| parser.affine_sum(affine))?;
            affine.text.push(')');
            self.expect(")").map(|()| varies)
        } else {
            Err(self.fail_here(match self.peek() {
                _ if follows_operator => "missing right operand of binary operator",
                b'+' | b'*' => "missing left operand of binary operator",
                _ => "expected affine expression",
            }))
        }
    }
}
