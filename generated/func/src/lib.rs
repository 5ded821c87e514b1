//! MLIR's func dialect: functions and calls.

opdef_runtime::include_dialect!("func");

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Op, OpState, Type};

impl Hooks for Dialect {
    fn parse_func_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parser.function(state)
    }

    fn print_func_op(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        printer.function(*op);
    }
}

/// The type of a `func.func`. Unlike a cast, this does not check the whole op again for each call and return.
fn signature(function: Op<'_>) -> Option<Type> {
    function.is::<FuncOp>().then(|| function.attribute("function_type")?.as_type())?
}
