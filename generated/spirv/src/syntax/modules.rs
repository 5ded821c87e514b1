//! The syntax of modules, functions, graphs and entry points.

use opdef_runtime::text::{FunctionSignature, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, List, Op, OpState, Type};

use super::pieces::*;
use crate::*;

/// Reads `@name(arguments) -> results`.
fn head(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<FunctionSignature> {
    set(state, "sym_name", parser.symbol_name()?);
    let signature = parser.signature(false)?;
    set(state, "function_type", Type::function(&signature.argument_types(), &signature.result_types()));
    signature.set_attributes(state);
    Ok(signature)
}

fn print_head(printer: &mut Printer<'_>, op: Op<'_>, name: &str, ty: Type) {
    printer.text(" ").symbol_name(name).signature(op, ty.inputs(), false, ty.results());
}

/// `, @a, @b`, or nothing.
impl InterfaceHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Vec<Attribute>> {
        Ok(optional_after(parser, ",", <Self as SymbolsHooks>::parse)?.unwrap_or_default())
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, symbols: List<Attribute>) {
        symbols.iter().for_each(|symbol| _ = printer.text(", ").attribute(symbol));
    }
}

/// `"GLCompute"`
impl ExecutionModelHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ExecutionModel> {
        quoted_case(parser, "execution_model")
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, model: ExecutionModel) {
        write!(printer, "\"{model}\"");
    }
}

/// `"LocalSize", 8, 8, 1`
impl ExecutionModeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(ExecutionMode, Vec<u32>)> {
        let mode = quoted_case(parser, "execution_mode")?;
        Ok((mode, optional_after(parser, ",", |parser| parser.list(word))?.unwrap_or_default()))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, mode: ExecutionMode, values: List<u32>) {
        write!(printer, "\"{mode}\"");
        values.iter().for_each(|value| _ = printer.text(", ").integer(value.cast_signed()));
    }
}

/// `@name(arguments) -> result "Control" attributes {...} {...}`
impl FuncOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let signature = head(parser, state)?;
        set(state, "function_control", quoted_case::<FunctionControl>(parser, "function_control")?);
        parser.attributes_with_keyword(state)?;
        parser.function_body(&signature, state)
    }

    fn print(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        print_head(printer, *op, op.sym_name(), op.function_type());
        write!(printer, " \"{}\"", op.function_control())
            .function_attributes(*op, &["function_control"])
            .function_body(*op);
    }
}

/// `@name(arguments) -> results attributes {...} {...}`
impl GraphARMOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let signature = head(parser, state)?;
        parser.attributes_with_keyword(state)?;
        parser.function_body(&signature, state)
    }

    fn print(printer: &mut Printer<'_>, op: GraphARMOp<'_>) {
        print_head(printer, *op, op.sym_name(), op.function_type());
        printer.function_attributes(*op, &[]).function_body(*op);
    }
}

/// `@name Logical GLSL450 requires #spirv.vce<...> attributes {...} {...}`
impl ModuleOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if let Some(name) = parser.optional_symbol_name()? {
            set(state, "sym_name", name);
        }
        set(state, "addressing_model", bare_case::<AddressingModel>(parser, "addressing_model")?);
        set(state, "memory_model", bare_case::<MemoryModel>(parser, "memory_model")?);
        if parser.eat("requires") {
            set(state, "vce_triple", qualified::<VerCapExtAttr>(parser)?);
        }
        parser.attributes_with_keyword(state)?;
        let body = parser.region(&[])?;
        parser.complete_region(body, state.def);
        state.regions.push(body);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: ModuleOp<'_>) {
        if let Some(name) = op.sym_name() {
            printer.text(" ").symbol_name(name);
        }
        write!(printer, " {} {}", op.addressing_model(), op.memory_model());
        if let Some(triple) = op.vce_triple() {
            printer.text(" requires ").attribute(*triple);
        }
        printer.attributes_with_keyword(*op, &["sym_name", "addressing_model", "memory_model", "vce_triple"]);
        printer.text(" ").region(op.body());
    }
}
