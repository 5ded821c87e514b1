//! The `custom` parts of ops' formats.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Op, Type, Value, Values};

use super::case_spelled;
use crate::{
    AllReduceOperation, AsyncHooks, Dialect, KernelOperandsHooks, ParsedSizeType, ReductionHooks, ResultsHooks,
    SizeTypeHooks, token_type,
};

/// `async [%a, %b]`, where either part may be left out.
impl AsyncHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Option<Type>, Vec<OperandUse>)> {
        let at = parser.position();
        let token = parser.eat("async").then(token_type);
        if token.is_some() && !parser.names_results() {
            return Err(parser.error(at, "needs to be named when marked 'async'"));
        }
        let awaited = parser.at("[").then(|| parser.delimited(["[", "]"], "operand list", Parser::operand));
        Ok((token, awaited.transpose()?.unwrap_or_default()))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, token: Option<Type>, awaited: Values<'_>) {
        printer.text(if token.is_some() { "async" } else { "" });
        if !awaited.is_empty() {
            printer.text(if token.is_some() { " [" } else { "[" }).values(awaited).text("]");
        }
    }
}

/// `: i32`, for all the sizes of a launch, unless they are indices.
impl SizeTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, cluster: Option<OperandUse>) -> ParseResult<ParsedSizeType> {
        let ty = if parser.eat(":") { parser.ty()? } else { Type::INDEX };
        let of_cluster = cluster.map(|_| ty);
        Ok(ParsedSizeType {
            grid_size_x_type: ty,
            cluster_size_x_type: of_cluster,
            cluster_size_y_type: of_cluster,
            cluster_size_z_type: of_cluster,
        })
    }

    fn print(
        printer: &mut Printer<'_>,
        _: Op<'_>,
        ty: Type,
        _: Option<Value<'_>>,
        _: Option<Type>,
        _: Option<Type>,
        _: Option<Type>,
    ) {
        if !ty.is_index() {
            printer.text(": ").ty(ty);
        }
    }
}

/// `args(%a : f32, %b : i32)`
impl KernelOperandsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Vec<OperandUse>, Vec<Type>)> {
        if !parser.eat("args") {
            return Ok(Default::default());
        }
        let typed =
            parser.delimited(["(", ")"], "argument list", |parser| Ok((parser.operand()?, parser.colon_type()?)))?;
        Ok(typed.into_iter().unzip())
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, operands: Values<'_>, _: &[Type]) {
        if !operands.is_empty() {
            printer
                .text("args(")
                .list(operands.iter(), |printer, it| printer.value(it).text(" : ").ty(it.ty()))
                .text(")");
        }
    }
}

/// `add`, or nothing where a region combines the values.
impl ReductionHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<AllReduceOperation>> {
        let Some(word) = parser.optional_keyword() else { return Ok(None) };
        case_spelled(word).map(Some).ok_or_else(|| parser.error_here("invalid op kind"))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, kind: Option<AllReduceOperation>) {
        if let Some(kind) = kind {
            printer.text(" ").case(kind);
        }
    }
}

/// `-> (f32)`, where the brackets may be left out.
impl ResultsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Vec<Type>> {
        Ok(parser.optional_arrow_types()?.to_vec())
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, types: &[Type]) {
        if !types.is_empty() {
            printer.text(" -> (").types(types.iter().copied()).text(")");
        }
    }
}
