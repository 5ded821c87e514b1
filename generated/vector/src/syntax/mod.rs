//! The syntax that formats cannot express.

mod mask;
mod products;
mod transfers;

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Op, Type};

use crate::{Dialect, ParsedShuffleTypes, ShuffleTypesHooks, shuffled};

/// The types of the two operands. The result's follows from the first, even if a constraint then refuses that.
impl ShuffleTypesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, mask: Option<&'static [i64]>) -> ParseResult<ParsedShuffleTypes> {
        let v1_type = parser.ty()?;
        parser.expect(",")?;
        let v2_type = parser.ty()?;
        Ok(ParsedShuffleTypes { v1_type, v2_type, vector_type: shuffled(v1_type, mask.unwrap_or_default().len()) })
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, _: &'static [i64], first: Type, second: Type, _: Type) {
        printer.types([first, second]);
    }
}
