//! LLVM's types. One that stands inside another is written without `!llvm.`.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, AttributeKind, Distinct, List, Type, TypeView};

use crate::*;

fn parse_nested(parser: &mut Parser<'_>) -> ParseResult<Type> {
    if parser.at_type() {
        return parser.ty();
    }
    let (at, keyword) = (parser.position(), parser.keyword()?);
    let def = DIALECT.types.iter().find(|def| def.mnemonic == keyword);
    let def = def.ok_or_else(|| parser.error(at, format_args!("unknown LLVM type: {keyword}")))?;
    parser.stripped_type(def)
}

fn print_nested<'p, 'a>(printer: &'p mut Printer<'a>, ty: Type) -> &'p mut Printer<'a> {
    let is_one_word = ty.parameters().is_empty() || ty.cast::<PointerType>().is_some_and(|ty| ty.address_space() == 0);
    match ty.def().filter(|_| is_compatible(ty) && !ty.is::<PpcFp128Type>()) {
        Some(def) if is_one_word => printer.text(def.mnemonic),
        Some(def) => printer.text(def.mnemonic).stripped_type(ty),
        None => printer.ty(ty),
    }
}

fn parse_body(parser: &mut Parser<'_>) -> ParseResult<(Vec<Type>, bool)> {
    let packed = parser.eat("packed");
    Ok((parser.list_within("(", ")", parse_nested)?, packed))
}

/// Reads what follows a struct's name, and gives its cell.
fn parse_definition(parser: &mut Parser<'_>, name: &str) -> ParseResult<Distinct> {
    let is_reference = parser.at(">");
    if !is_reference {
        parser.expect(",")?;
    }
    let at = parser.position();
    let enclosing = parser.enclosing_identified(StructType::def(), name);
    let read_body = |parser: &mut Parser<'_>| {
        let (members, packed) = parse_body(parser)?;
        let body = StructType::new(&members, packed, None, None).map_err(|errors| parser.rejected(at, errors))?;
        Ok((*body).into())
    };
    let (cell, problem) = if is_reference {
        (enclosing, "struct without a body only allowed in a recursive struct")
    } else if enclosing.is_some() {
        (None, "identifier already used for an enclosing struct")
    } else if parser.eat("opaque") {
        (parser.identified(StructType::def(), name, |_| Ok(Attribute::unit()))?, "redeclaring defined struct as opaque")
    } else {
        (parser.identified(StructType::def(), name, read_body)?, "identified type already used with a different body")
    };
    cell.ok_or_else(|| parser.error(at, problem))
}

fn print_struct(printer: &mut Printer<'_>, members: List<Type>, packed: bool, named: Option<(&str, Attribute)>) {
    printer.text("<");
    if let Some((name, definition)) = named
        && let AttributeKind::Distinct(cell) = definition.kind()
    {
        printer.string(name);
        match cell.get().and_then(Attribute::as_type).and_then(Type::cast::<StructType>) {
            _ if printer.is_within(cell) => {}
            Some(body) => _ = printer.text(", ").within(cell, |it| print_body(it, body.members(), body.packed())),
            None => _ = printer.text(", opaque"),
        }
    } else {
        print_body(printer, members, packed);
    }
    printer.text(">");
}

fn print_body(printer: &mut Printer<'_>, members: List<Type>, packed: bool) {
    printer.text(if packed { "packed (" } else { "(" }).list(members, print_nested).text(")");
}

impl NestedTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Type> {
        parse_nested(parser)
    }

    fn print(printer: &mut Printer<'_>, ty: Type) {
        print_nested(printer, ty);
    }
}

/// `<result (params, ...)>`
impl FunctionTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedFunctionType> {
        parser.expect("<")?;
        let (result, mut params, mut var_arg) = (parse_nested(parser)?, Vec::new(), false);
        parser.expect("(")?;
        let mut goes_on = !parser.at(")");
        while goes_on {
            var_arg = parser.eat("...");
            if !var_arg {
                params.push(parse_nested(parser)?);
            }
            goes_on = !var_arg && parser.eat(",");
        }
        parser.expect(")")?;
        parser.expect(">").map(|()| ParsedFunctionType { return_type: result, params, var_arg })
    }

    fn print(printer: &mut Printer<'_>, result: Type, params: List<Type>, var_arg: bool) {
        print_nested(printer.text("<"), result).text(" (").list(params, print_nested);
        if var_arg {
            printer.text(if params.is_empty() { "..." } else { ", ..." });
        }
        printer.text(")>");
    }
}

/// `<packed (members)>`, `<"name", packed (members)>`, `<"name", opaque>` or, inside its own body, `<"name">`
impl StructTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedStructType> {
        parser.expect("<")?;
        let parameters = if let Some(name) = parser.optional_string()? {
            let definition = Some(parse_definition(parser, &name)?.into());
            ParsedStructType { literal_members: Vec::new(), packed: false, name: Some(name.into_owned()), definition }
        } else if parser.at("opaque") {
            return Err(parser.error_here("only identified structs can be opaque"));
        } else {
            let (literal_members, packed) = parse_body(parser)?;
            ParsedStructType { literal_members, packed, name: None, definition: None }
        };
        parser.expect(">").map(|()| parameters)
    }

    fn print(
        printer: &mut Printer<'_>,
        members: List<Type>,
        packed: bool,
        name: Option<&'static str>,
        definition: Option<Attribute>,
    ) {
        print_struct(printer, members, packed, name.zip(definition));
    }
}

/// `<"name", types, numbers>`
impl TargetExtTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedTargetExtType> {
        parser.expect("<")?;
        let (name, mut types, mut numbers) = (parser.string()?.into_owned(), Vec::new(), Vec::new());
        while parser.eat(",") {
            match parser.optional_integer()? {
                Some(number) => numbers.push(number),
                None if numbers.is_empty() => types.push(parse_nested(parser)?),
                None => return Err(parser.error_here("failed to parse parameter list for target extension type")),
            }
        }
        parser.expect(">").map(|()| ParsedTargetExtType {
            ext_type_name: name,
            type_params: types,
            int_params: numbers,
        })
    }

    fn print(printer: &mut Printer<'_>, name: &'static str, types: List<Type>, numbers: List<u32>) {
        printer.text("<").string(name);
        for ty in types {
            printer.text(", ").ty(ty);
        }
        for number in numbers {
            printer.text(", ").integer(number);
        }
        printer.text(">");
    }
}

impl ConstantRangeAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Attribute, Attribute)> {
        parser.expect("<")?;
        let (at, ty) = (parser.position(), parser.ty()?);
        let width = ty.integer_width().ok_or_else(|| parser.wrong_type(at, "builtin.integer", ty))?;
        let mut bound = || {
            parser.expect(",")?;
            Ok(Attribute::integer(Type::signless(width), parser.integer::<i128>()?))
        };
        let bounds = (bound()?, bound()?);
        parser.expect(">").map(|()| bounds)
    }

    fn print(printer: &mut Printer<'_>, lower: Attribute, upper: Attribute) {
        printer.text("<").types(lower.ty());
        for bound in [lower, upper] {
            printer.text(", ").integer(bound.as_int().unwrap_or_default());
        }
        printer.text(">");
    }
}
