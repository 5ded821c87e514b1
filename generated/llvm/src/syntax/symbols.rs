//! `llvm.func` and `llvm.mlir.global`.

use opdef_runtime::text::{FunctionSignature, ParseResult, Parser, Printer, RegionStyle};
use opdef_runtime::{Attribute, OpState, Type};
use smallvec::SmallVec;

use super::{parse_keyword, print_keyword};
use crate::{
    ArrayType, CConv, Dialect, FuncOp, FuncOpHooks, FunctionType, GlobalOp, GlobalOpHooks, Linkage, UnnamedAddr,
    Visibility, VoidType, is_compatible,
};

fn function_type(parser: &mut Parser<'_>, at: usize, signature: &FunctionSignature) -> ParseResult<Type> {
    let params = signature.argument_types();
    let expected = match *signature.results {
        [_, _, ..] => "zero or one function result".to_owned(),
        _ if !params.iter().copied().all(is_compatible) => "LLVM type for function arguments".to_owned(),
        [(result, _)] if !is_compatible(result) => format!("LLVM type for function results'{result}'"),
        ref results => {
            let result = results.first().map_or_else(|| VoidType::new().map(|void| *void), |result| Ok(result.0));
            let ty = result.and_then(|result| FunctionType::new(result, &params, signature.is_variadic));
            return ty.map(|ty| *ty).map_err(|errors| parser.rejected(at, errors));
        }
    };
    Err(parser.error(at, format_args!("failed to construct function type: expected {expected}")))
}

/// `linkage visibility unnamed_addr convention @name(arguments) -> result attributes {...} {body}`
impl FuncOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_keyword::<Linkage>(parser, "linkage", state);
        parse_keyword::<Visibility>(parser, "visibility_", state);
        parse_keyword::<UnnamedAddr>(parser, "unnamed_addr", state);
        parse_keyword::<CConv>(parser, "CConv", state);
        let at = parser.position();
        state.set_attribute("sym_name", parser.symbol_name()?);
        let signature = parser.signature(true)?;
        state.set_attribute("function_type", function_type(parser, at, &signature)?.into());
        signature.set_attributes(state);
        parser.attributes_with_keyword(state)?;
        parser.function_body(&signature, state)
    }

    fn print(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        print_keyword(printer.text(" "), op.linkage());
        print_keyword(printer, op.visibility());
        print_keyword(printer, op.unnamed_addr().unwrap_or(UnnamedAddr::None));
        print_keyword(printer, op.c_conv());
        printer.symbol_name(op.sym_name());
        if let Some(ty) = op.function_type().cast::<FunctionType>() {
            let params: SmallVec<[_; 8]> = ty.params().iter().collect();
            printer.signature(*op, &params, ty.var_arg(), ty.result().as_slice());
        }
        printer.function_attributes(*op, &["linkage", "visibility_", "unnamed_addr", "CConv"]).function_body(*op);
    }
}

/// `linkage visibility thread_local unnamed_addr constant @name(value) {attributes} : type {initializer}`
impl GlobalOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_keyword::<Linkage>(parser, "linkage", state);
        parse_keyword::<Visibility>(parser, "visibility_", state);
        if parser.eat("thread_local") {
            state.set_attribute("thread_local_", Attribute::unit());
        }
        parse_keyword::<UnnamedAddr>(parser, "unnamed_addr", state);
        if parser.eat("constant") {
            state.set_attribute("constant", Attribute::unit());
        }
        state.set_attribute("sym_name", parser.symbol_name()?);
        parser.expect("(")?;
        let value = if parser.at(")") { None } else { Some(parser.attribute()?) };
        value.inspect(|&value| state.set_attribute("value", value));
        parser.expect(")")?;
        parser.attributes(state)?;
        let at = parser.name_position();
        let (ty, initializer) = if parser.eat(":") {
            let [ty] = *parser.types()? else { return Err(parser.error(at, "expected zero or one type")) };
            (ty, parser.optional_region(&[])?)
        } else {
            let bytes = value.and_then(Attribute::as_bytes);
            let bytes = bytes.ok_or_else(|| parser.error(at, "type can only be omitted for string globals"))?;
            (*ArrayType::new(Type::I8, bytes.len() as u64).map_err(|errors| parser.rejected(at, errors))?, None)
        };
        state.set_attribute("global_type", ty.into());
        state.regions.push(initializer.unwrap_or_else(|| parser.ir().create_region()));
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: GlobalOp<'_>) {
        const SHOWN: [&str; 8] =
            ["linkage", "visibility_", "thread_local_", "unnamed_addr", "constant", "sym_name", "value", "global_type"];
        print_keyword(printer.text(" ").case(op.linkage()).text(" "), op.visibility());
        printer.text(if op.thread_local() { "thread_local " } else { "" });
        print_keyword(printer, op.unnamed_addr().unwrap_or(UnnamedAddr::None));
        printer.text(if op.constant() { "constant " } else { "" }).symbol_name(op.sym_name());
        printer.text("(").list(op.value(), Printer::attribute).text(")").attributes(*op, &SHOWN);
        if !op.value().is_some_and(Attribute::is_string) {
            printer.text(" : ").ty(op.global_type());
        }
        if !op.initializer().is_empty() {
            printer.text(" ").region_with(op.initializer(), RegionStyle::BODY);
        }
    }
}
