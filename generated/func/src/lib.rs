//! MLIR's func dialect: functions and calls.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("func");

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Op, OpState, Type};

impl FuncOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parser.function(state)
    }

    fn print(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        printer.function(*op);
    }
}

/// The type of a `func.func`. Unlike a cast, this does not check the whole op again for each call and return.
fn signature(function: Op<'_>) -> Option<Type> {
    function.is::<FuncOp>().then(|| function.attribute("function_type")?.as_type())?
}
