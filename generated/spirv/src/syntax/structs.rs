//! The syntax of struct types.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, AttributeKind, TypeView};

use super::pieces::*;
use super::types::property;
use crate::*;

/// Reads `name, body`, a body alone, or a name alone within that struct's own body.
fn name_and_body(parser: &mut Parser<'_>) -> ParseResult<(Option<String>, Attribute)> {
    let at = parser.position();
    let Some(name) = parser.optional_keyword() else { return Ok((None, body(parser)?)) };
    let enclosing = parser.enclosing_identified(StructType::def(), name);
    let cell = if parser.at(">") {
        enclosing.ok_or_else(|| parser.error(at, "recursive struct reference not nested in struct definition"))?
    } else {
        parser.expect(",")?;
        if enclosing.is_some() {
            return Err(parser.error(at, "identifier already used for an enclosing struct"));
        }
        let cell = parser.identified(StructType::def(), name, body)?;
        cell.ok_or_else(|| parser.error(at, "identifier already used for a struct with another body"))?
    };
    Ok((Some(name.to_owned()), cell.into()))
}

fn body(parser: &mut Parser<'_>) -> ParseResult<Attribute> {
    let members = between(parser, PARENTHESES, |parser| if parser.at(")") { Ok(vec![]) } else { parser.list(member) })?;
    let decorations = optional_after(parser, ",", decorations)?;
    Ok(StructBody::attribute(&members, &decorations.unwrap_or_default()))
}

fn member(parser: &mut Parser<'_>) -> ParseResult<StructMember> {
    let mut member = StructMember { ty: parser.ty()?, offset: None, decorations: Vec::new() };
    if parser.eat("[") {
        member.offset = parser.optional_integer()?;
        if !parser.at("]") {
            member.offset.map_or(Ok(()), |_| parser.expect(","))?;
            member.decorations = decorations(parser)?;
        }
        parser.expect("]")?;
    }
    Ok(member)
}

fn decorations(parser: &mut Parser<'_>) -> ParseResult<Vec<Decorated>> {
    parser.list(|parser| Ok((property(parser)?, optional_after(parser, "=", Parser::attribute)?)))
}

fn print_name_and_body(printer: &mut Printer<'_>, name: Option<&str>, body: Attribute) {
    printer.text(name.unwrap_or_default());
    let print = |printer: &mut Printer<'_>| {
        printer.text(if name.is_some() { ", (" } else { "(" });
        printer.list(StructBody::of(body).members(), print_member).text(")");
        StructBody::of(body).decorations().for_each(|decorated| _ = print_decoration(printer.text(", "), decorated));
    };
    match body.kind() {
        AttributeKind::Distinct(cell) if printer.is_within(cell) => {}
        AttributeKind::Distinct(cell) => _ = printer.within(cell, print),
        _ => print(printer),
    }
}

fn print_member<'p, 'a>(printer: &'p mut Printer<'a>, member: StructMember) -> &'p mut Printer<'a> {
    printer.ty(member.ty);
    match (member.offset, member.decorations.is_empty()) {
        (None, true) => return printer,
        (None, false) => printer.text(" ["),
        (Some(offset), is_alone) => printer.text(" [").integer(offset).text(if is_alone { "" } else { ", " }),
    };
    printer.list(member.decorations, print_decoration).text("]")
}

fn print_decoration<'p, 'a>(printer: &'p mut Printer<'a>, (decoration, value): Decorated) -> &'p mut Printer<'a> {
    match value {
        Some(value) => printer.case(decoration).text("=").attribute_without_type(value),
        None => printer.case(decoration),
    }
}

/// `<name, (f32 [0, NonWritable]), Block>`
impl StructTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Option<String>, Attribute)> {
        between(parser, ANGLES, name_and_body)
    }

    fn print(printer: &mut Printer<'_>, name: Option<&'static str>, body: Attribute) {
        print_name_and_body(printer.text("<"), name, body);
        printer.text(">");
    }
}
