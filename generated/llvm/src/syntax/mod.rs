//! The syntax that formats cannot give.

mod bundles;
mod calls;
mod instructions;
mod metadata;
mod symbols;
mod types;

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{Parser, Printer};
use opdef_runtime::{IntoAttribute, OpState};

/// Reads the case of an enum that comes next, or else gives case 0, and stores it as a declared attribute.
fn parse_keyword<E: Enum + IntoAttribute>(parser: &mut Parser<'_>, name: &str, state: &mut OpState) {
    let case = E::from_bits(parser.optional_keyword_as(|word| E::def().parse(word)).unwrap_or(0));
    if let Some((index, case)) = state.def.attribute_index(name).zip(case) {
        state.properties[index] = Some(case.into_attribute(&state.def.attributes[index].storage));
    }
}

/// Writes a case and a space, unless it is case 0.
fn print_keyword<E: Enum>(printer: &mut Printer<'_>, case: E) {
    if case.bits() != 0 {
        printer.case(case).text(" ");
    }
}
