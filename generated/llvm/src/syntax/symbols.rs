//! Functions, globals and aliases.

use opdef_runtime::defs::{Enum, Storage};
use opdef_runtime::text::{FunctionSignature, ParseResult, Parser, Printer, RegionStyle};
use opdef_runtime::{Attribute, Op, OpState, Type};
use smallvec::SmallVec;

use super::{parse_keyword, print_keyword};
use crate::*;

/// `linkage visibility thread_local unnamed_addr`
fn parse_modifiers(parser: &mut Parser<'_>, state: &mut OpState) {
    parse_keyword::<Linkage>(parser, "linkage", state);
    parse_keyword::<Visibility>(parser, "visibility_", state);
    if parser.eat("thread_local") {
        state.set_attribute("thread_local_", Attribute::unit());
    }
    parse_keyword::<UnnamedAddr>(parser, "unnamed_addr", state);
}

fn print_modifiers(
    printer: &mut Printer<'_>,
    linkage: Linkage,
    visibility: Visibility,
    thread_local: bool,
    address: Option<UnnamedAddr>,
) {
    print_keyword(printer.text(" ").case(linkage).text(" "), visibility);
    printer.text(if thread_local { "thread_local " } else { "" });
    print_keyword(printer, address.unwrap_or(UnnamedAddr::None));
}

fn parse_comdat(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    if parser.eat("comdat") {
        parser.expect("(")?;
        state.set_attribute("comdat", parser.stored(&Storage::SymbolRef)?);
        parser.expect(")")?;
    }
    Ok(())
}

fn print_comdat(printer: &mut Printer<'_>, op: Op<'_>) {
    if let Some(comdat) = op.attribute("comdat") {
        printer.text(" comdat(").attribute(comdat).text(")");
    }
}

fn parse_vscale_range(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    let at = parser.position();
    if parser.eat("vscale_range") {
        let mut bound = |before| {
            parser.expect(before)?;
            Ok(Attribute::integer(Type::I32, parser.integer::<u32>()?))
        };
        let range = VScaleRangeAttr::new(bound("(")?, bound(",")?).map_err(|errors| parser.rejected(at, errors))?;
        state.set_attribute("vscale_range", *range);
        parser.expect(")")?;
    }
    Ok(())
}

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

/// `linkage visibility unnamed_addr convention @name(arguments) -> result vscale_range(1, 2) comdat(@a::@b)
/// attributes {...} {body}`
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
        parse_vscale_range(parser, state)?;
        parse_comdat(parser, state)?;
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
        if let Some(range) = op.vscale_range() {
            let bounds = [range.min_range(), range.max_range()].map(|bound| bound.as_uint().unwrap_or_default());
            printer.text(" vscale_range(").list(bounds, Printer::integer).text(")");
        }
        print_comdat(printer, *op);
        let shown = ["linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat"];
        printer.function_attributes(*op, &shown).function_body(*op);
    }
}

/// `linkage visibility thread_local unnamed_addr constant @name(value) comdat(@a::@b) {attributes} : type {initializer}`
impl GlobalOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_modifiers(parser, state);
        if parser.eat("constant") {
            state.set_attribute("constant", Attribute::unit());
        }
        state.set_attribute("sym_name", parser.symbol_name()?);
        parser.expect("(")?;
        let value = if parser.at(")") { None } else { Some(parser.attribute()?) };
        value.inspect(|&value| state.set_attribute("value", value));
        parser.expect(")")?;
        parse_comdat(parser, state)?;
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
        const SHOWN: [&str; 9] = [
            "linkage",
            "visibility_",
            "thread_local_",
            "unnamed_addr",
            "constant",
            "sym_name",
            "value",
            "global_type",
            "comdat",
        ];
        print_modifiers(printer, op.linkage(), op.visibility(), op.thread_local(), op.unnamed_addr());
        printer.text(if op.constant() { "constant " } else { "" }).symbol_name(op.sym_name());
        printer.text("(").list(op.value(), Printer::attribute).text(")");
        print_comdat(printer, *op);
        printer.attributes(*op, &SHOWN);
        if !op.value().is_some_and(Attribute::is_string) {
            printer.text(" : ").ty(op.global_type());
        }
        if !op.initializer().is_empty() {
            printer.text(" ").region_with(op.initializer(), RegionStyle::BODY);
        }
    }
}

/// `linkage visibility thread_local unnamed_addr @name {attributes} : type {initializer}`
impl AliasOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        parse_modifiers(parser, state);
        state.set_attribute("sym_name", parser.symbol_name()?);
        parser.attributes(state)?;
        state.set_attribute("alias_type", parser.colon_type()?.into());
        parser.region(&[]).map(|initializer| state.regions.push(initializer))
    }

    fn print(printer: &mut Printer<'_>, op: AliasOp<'_>) {
        const SHOWN: [&str; 6] = ["linkage", "visibility_", "thread_local_", "unnamed_addr", "sym_name", "alias_type"];
        print_modifiers(printer, op.linkage(), op.visibility(), op.thread_local(), op.unnamed_addr());
        printer.symbol_name(op.sym_name()).attributes(*op, &SHOWN).text(" : ").ty(op.alias_type());
        printer.text(" ").region_with(op.initializer(), RegionStyle::BODY);
    }
}

impl BareLinkageHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Linkage> {
        let linkage = parser.optional_keyword_as(|word| Linkage::from_bits(Linkage::def().parse(word)?));
        Ok(linkage.unwrap_or(Linkage::External))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, linkage: Linkage) {
        printer.case(linkage);
    }
}
