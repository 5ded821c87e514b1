//! Syntax that the standard dialects share: the arguments and bodies of loops, and lists of indices.

use super::{Argument, OperandUse, ParseResult, Parser};
use crate::{DYNAMIC, OpState, Type};

/// `(%a = %x, %b = %y)`: arguments of a region, and the values that they start as.
#[derive(Clone, Debug, Default)]
pub struct Assignments {
    arguments: Vec<Argument>,
    /// What stands after each `=`.
    pub values: Vec<OperandUse>,
}

impl Assignments {
    /// All the arguments of a loop's body: its induction variables, and then these with their types.
    pub fn arguments_after(&self, variables: &[Argument], types: &[Type]) -> Vec<Argument> {
        let typed = self.arguments.iter().zip(types).map(|(&argument, &ty)| Argument { ty, ..argument });
        variables.iter().copied().chain(typed).collect()
    }
}

impl Parser<'_> {
    /// Reads `(%a = %x, %b = %y)`.
    pub fn assignments(&mut self) -> ParseResult<Assignments> {
        if !self.eat("(") {
            return Err(self.error_here("expected '('"));
        }
        let mut list = Assignments::default();
        if !self.eat(")") {
            self.each_until(")", |parser| {
                list.arguments.push(parser.untyped_argument()?);
                parser.expect("=")?;
                parser.operand().map(|value| list.values.push(value))
            })?;
        }
        Ok(list)
    }

    /// Reads `-> type` or `-> (types)`.
    pub fn arrow_types(&mut self) -> ParseResult<Vec<Type>> {
        if !self.at("->") {
            return Err(self.missing("expected '->'"));
        }
        Ok(self.optional_arrow_types()?.to_vec())
    }

    /// Reads a region, [completes](Self::complete_region) it and adds it to the op.
    pub fn body(&mut self, arguments: &[Argument], state: &mut OpState) -> ParseResult {
        let region = self.region(arguments)?;
        self.complete_region(region, state.def);
        state.regions.push(region);
        Ok(())
    }

    /// Reads a list such as `[%i, 4]` within these brackets. Gives its values, and all its items with [`DYNAMIC`] for
    /// each value.
    pub fn index_list(&mut self, open: &str, close: &str) -> ParseResult<(Vec<OperandUse>, Vec<i64>)> {
        let mut values = Vec::new();
        let numbers =
            self.delimited([open, close], "dynamic index list", |parser| match parser.optional_operand()? {
                Some(value) => {
                    values.push(value);
                    Ok(DYNAMIC)
                }
                None => parser.integer(),
            });
        let numbers = numbers.map_err(|_| self.error(self.name_position(), "expected SSA value or integer"))?;
        Ok((values, numbers))
    }
}
