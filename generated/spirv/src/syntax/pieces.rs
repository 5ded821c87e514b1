//! Pieces of syntax that several hooks share.

use std::fmt::Display;

use opdef_runtime::defs::{Enum, Storage};
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, FromAttribute, IntoAttribute, Op, OpState, Type};

pub fn case_named<E: Enum>(text: &str) -> Option<E> {
    E::from_bits(E::def().parse(text)?)
}

/// Reads a case as a bare word. An unknown one gets the message that `complain` makes of it.
pub fn case<E: Enum>(parser: &mut Parser<'_>, complain: impl FnOnce(&str) -> String) -> ParseResult<E> {
    let (at, word) = (parser.position(), parser.keyword()?);
    case_named(word).ok_or_else(|| parser.error(at, complain(word)))
}

/// Reads a case of what messages call `noun`.
pub fn known_case<E: Enum>(parser: &mut Parser<'_>, noun: &str) -> ParseResult<E> {
    case(parser, |word| format!("unknown {noun}: {word}"))
}

/// Reads a case of the attribute that is called `name`.
pub fn bare_case<E: Enum>(parser: &mut Parser<'_>, name: &str) -> ParseResult<E> {
    case(parser, |word| invalid_case(name, word))
}

/// The same, in quotes.
pub fn quoted_case<E: Enum>(parser: &mut Parser<'_>, name: &str) -> ParseResult<E> {
    let at = parser.position();
    let Some(text) = parser.optional_string()? else {
        parser.attribute_of(Type::NONE)?;
        return Err(parser.error(at, format_args!("expected {name} attribute specified as string")));
    };
    case_named(&text).ok_or_else(|| parser.error(at, invalid_case(name, Attribute::string(&text))))
}

pub fn invalid_case(name: &str, written: impl Display) -> String {
    format!("invalid {name} attribute specification: {written}")
}

/// Reads something between two tokens.
pub fn between<'a, T>(
    parser: &mut Parser<'a>,
    [open, close]: [&str; 2],
    read: impl FnOnce(&mut Parser<'a>) -> ParseResult<T>,
) -> ParseResult<T> {
    parser.expect(open)?;
    let value = read(parser)?;
    parser.expect(close).map(|()| value)
}

pub const ANGLES: [&str; 2] = ["<", ">"];
pub const PARENTHESES: [&str; 2] = ["(", ")"];
pub const SQUARES: [&str; 2] = ["[", "]"];

/// Reads a token, and then something.
pub fn after<'a, T>(
    parser: &mut Parser<'a>,
    token: &str,
    read: impl FnOnce(&mut Parser<'a>) -> ParseResult<T>,
) -> ParseResult<T> {
    parser.expect(token)?;
    read(parser)
}

/// The same, if the token comes next.
pub fn optional_after<'a, T>(
    parser: &mut Parser<'a>,
    token: &str,
    read: impl FnOnce(&mut Parser<'a>) -> ParseResult<T>,
) -> ParseResult<Option<T>> {
    parser.eat(token).then(|| read(parser)).transpose()
}

/// Reads an attribute that must pass a test.
pub fn attribute_as<T>(
    parser: &mut Parser<'_>,
    ty: Option<Type>,
    read: impl FnOnce(Attribute) -> Option<T>,
) -> ParseResult<T> {
    let at = parser.position();
    read(parser.attribute_of(ty)?).ok_or_else(|| parser.error(at, "invalid kind of attribute specified"))
}

/// Reads a 32-bit integer of either sign.
pub fn word(parser: &mut Parser<'_>) -> ParseResult<u32> {
    attribute_as(parser, Some(Type::I32), Attribute::cast)
}

pub fn symbol(parser: &mut Parser<'_>) -> ParseResult<Attribute> {
    parser.stored(&Storage::FlatSymbolRef)
}

/// Sets a declared attribute.
pub fn set(state: &mut OpState, name: &str, value: impl IntoAttribute) {
    let storage = state.def.attribute_index(name).map_or(&Storage::Any, |index| &state.def.attributes[index].storage);
    state.set_attribute(name, value.into_attribute(storage));
}

/// Reads `%a, %b`.
pub fn two_operands(parser: &mut Parser<'_>) -> ParseResult<[OperandUse; 2]> {
    let at = parser.position();
    match parser.operands()?[..] {
        [first, second] => Ok([first, second]),
        [] => Err(parser.fail(at, "expected operand")),
        _ => Err(parser.error(at, "expected 2 operands")),
    }
}

/// Reads an attribute of one definition, with its `#spirv.` and its keyword.
pub fn qualified<A: FromAttribute>(parser: &mut Parser<'_>) -> ParseResult<A> {
    attribute_as(parser, None, A::from_attribute)
}

/// Prints ` %a, %b[indices] : `.
pub fn print_indexed<'p, 'a>(printer: &'p mut Printer<'a>, op: Op<'_>) -> &'p mut Printer<'a> {
    printer.text(" ").values(op.operands());
    if let Some(indices) = op.attribute("indices") {
        printer.attribute(indices);
    }
    printer.attributes(op, &["indices"]).text(" : ")
}
