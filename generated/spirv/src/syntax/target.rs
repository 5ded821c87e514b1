//! Parts of the syntax of a target environment.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{FromAttribute, List};

use super::pieces::{SQUARES, between, case_named, known_case, optional_after};
use crate::{ClientAPI, DeviceType, Vendor};

/// `Vendor:Type:id`
pub type Device = (Vendor, DeviceType, Option<u32>);

/// The id that stands for no device in particular.
const UNKNOWN_ID: u32 = 0x7fff_ffff;

/// Reads `, [Case, Case]`.
pub fn cases<E: Enum>(parser: &mut Parser<'_>, noun: &str) -> ParseResult<Vec<E>> {
    parser.expect(",")?;
    between(
        parser,
        SQUARES,
        |parser| if parser.at("]") { Ok(vec![]) } else { parser.list(|p| known_case::<E>(p, noun)) },
    )
}

pub fn print_cases<E: FromAttribute + Enum>(printer: &mut Printer<'_>, cases: List<E>) {
    printer.text(", [").list(cases, |printer, case| printer.case(case)).text("]");
}

/// Reads any `api=Name,`.
pub fn client_api(parser: &mut Parser<'_>) -> ParseResult<ClientAPI> {
    let read = |parser: &mut Parser<'_>| between(parser, ["=", ","], |parser| known_case(parser, "client API"));
    Ok(optional_after(parser, "api", read)?.unwrap_or(ClientAPI::Unknown))
}

/// Reads any `Vendor,`, `Vendor:Type,` or `Vendor:Type:id,`.
pub fn device(parser: &mut Parser<'_>) -> ParseResult<Device> {
    let at = parser.position();
    let Some(vendor) = parser.optional_keyword() else { return Ok((Vendor::Unknown, DeviceType::Unknown, None)) };
    let vendor = case_named(vendor).ok_or_else(|| parser.error(at, format_args!("unknown vendor: {vendor}")))?;
    let kind = optional_after(parser, ":", |parser| known_case(parser, "device type"))?;
    let id = optional_after(parser, ":", Parser::integer)?.filter(|&id| id != UNKNOWN_ID);
    parser.expect(",").map(|()| (vendor, kind.unwrap_or(DeviceType::Unknown), id))
}

/// Prints as much as is known. MLIR would drop what follows an `Unknown`.
pub fn print_device(printer: &mut Printer<'_>, (vendor, kind, id): Device) {
    match (vendor, kind, id) {
        (Vendor::Unknown, DeviceType::Unknown, None) => printer,
        (_, DeviceType::Unknown, None) => write!(printer, ", {vendor}"),
        (_, _, None) => write!(printer, ", {vendor}:{kind}"),
        (_, _, Some(id)) => write!(printer, ", {vendor}:{kind}:{id}"),
    };
}
