//! The syntax of the attributes that describe a target and its interface.

use opdef_runtime::defs::Enum;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{FromAttribute, List};

use super::pieces::*;
use crate::*;

/// `Vendor:Type:id`
type Device = (Vendor, DeviceType, Option<u32>);

/// The id that stands for no device in particular.
const UNKNOWN_ID: u32 = 0x7fff_ffff;

/// Reads `, [Case, Case]`.
fn cases<E: Enum>(parser: &mut Parser<'_>, noun: &str) -> ParseResult<Vec<E>> {
    parser.expect(",")?;
    between(
        parser,
        SQUARES,
        |parser| if parser.at("]") { Ok(vec![]) } else { parser.list(|p| known_case::<E>(p, noun)) },
    )
}

fn print_cases<E: FromAttribute + Enum>(printer: &mut Printer<'_>, cases: List<E>) {
    printer.text(", [").list(cases, |printer, case| printer.case(case)).text("]");
}

/// Reads any `api=Name,`.
fn client_api(parser: &mut Parser<'_>) -> ParseResult<ClientAPI> {
    let read = |parser: &mut Parser<'_>| between(parser, ["=", ","], |parser| known_case(parser, "client API"));
    Ok(optional_after(parser, "api", read)?.unwrap_or(ClientAPI::Unknown))
}

/// Reads any `Vendor,`, `Vendor:Type,` or `Vendor:Type:id,`.
fn device(parser: &mut Parser<'_>) -> ParseResult<Device> {
    let at = parser.position();
    let Some(vendor) = parser.optional_keyword() else { return Ok((Vendor::Unknown, DeviceType::Unknown, None)) };
    let vendor = case_named(vendor).ok_or_else(|| parser.error(at, format_args!("unknown vendor: {vendor}")))?;
    let kind = optional_after(parser, ":", |parser| known_case(parser, "device type"))?;
    let id = optional_after(parser, ":", Parser::integer)?.filter(|&id| id != UNKNOWN_ID);
    parser.expect(",").map(|()| (vendor, kind.unwrap_or(DeviceType::Unknown), id))
}

/// Prints as much as is known. MLIR would drop what follows an `Unknown`.
fn print_device(printer: &mut Printer<'_>, (vendor, kind, id): Device) {
    match (vendor, kind, id) {
        (Vendor::Unknown, DeviceType::Unknown, None) => printer,
        (_, DeviceType::Unknown, None) => write!(printer, ", {vendor}"),
        (_, _, None) => write!(printer, ", {vendor}:{kind}"),
        (_, _, Some(id)) => write!(printer, ", {vendor}:{kind}:{id}"),
    };
}

/// `<v1.3, [Shader], [SPV_KHR_multiview]>`
impl VerCapExtAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedVerCapExtAttr> {
        between(parser, ANGLES, |parser| {
            Ok(ParsedVerCapExtAttr {
                version: known_case(parser, "version")?,
                capabilities: cases(parser, "capability")?,
                extensions: cases(parser, "extension")?,
            })
        })
    }

    fn print(printer: &mut Printer<'_>, version: Version, capabilities: List<Capability>, extensions: List<Extension>) {
        print_cases(printer.text("<").case(version), capabilities);
        print_cases(printer, extensions);
        printer.text(">");
    }
}

/// `<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<...>>`
impl TargetEnvAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedTargetEnvAttr> {
        between(parser, ANGLES, |parser| {
            let triple = qualified(parser)?;
            let client_api = after(parser, ",", client_api)?;
            let (vendor, device_type, device_id) = device(parser)?;
            Ok(ParsedTargetEnvAttr { triple, client_api, vendor, device_type, device_id, limits: qualified(parser)? })
        })
    }

    fn print(
        printer: &mut Printer<'_>,
        triple: VerCapExtAttr,
        api: ClientAPI,
        vendor: Vendor,
        kind: DeviceType,
        id: Option<u32>,
        limits: ResourceLimitsAttr,
    ) {
        printer.text("<").attribute(*triple);
        if api != ClientAPI::Unknown {
            printer.text(", api=").case(api);
        }
        print_device(printer, (vendor, kind, id));
        printer.text(", ").attribute(*limits).text(">");
    }
}

/// `<(0, 1), Uniform>`
impl InterfaceVarABIAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedInterfaceVarABIAttr> {
        let number = |parser: &mut Parser<'_>, noun: &str| {
            parser.optional_integer()?.ok_or_else(|| parser.error_here(format_args!("missing {noun}")))
        };
        between(parser, ANGLES, |parser| {
            let descriptor_set = between(parser, ["(", ","], |parser| number(parser, "descriptor set"))?;
            let binding = number(parser, "binding")?;
            parser.expect(")")?;
            let storage_class = optional_after(parser, ",", |parser| known_case(parser, "storage class"))?;
            Ok(ParsedInterfaceVarABIAttr { descriptor_set, binding, storage_class })
        })
    }

    fn print(printer: &mut Printer<'_>, set: u32, binding: u32, class: Option<StorageClass>) {
        match class {
            Some(class) => write!(printer, "<({set}, {binding}), {class}>"),
            None => write!(printer, "<({set}, {binding})>"),
        };
    }
}
