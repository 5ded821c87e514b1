//! The parts of debug information and other metadata that formats cannot give.

use opdef_runtime::defs::{Enum, Storage};
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{AttributeView, List};

use crate::*;

/// MLIR has three names for one flag, and prints them all.
const INHERITANCE: &str = "SingleInheritance|MultipleInheritance|VirtualInheritance";

/// `Flag` or `"Flag|Flag"`
fn parse_flags<E: Enum>(parser: &mut Parser<'_>) -> ParseResult<Option<E>> {
    let (at, text) = (parser.position(), parser.keyword_or_string()?);
    let bits = text.split('|').try_fold(0, |bits, name| {
        let name = match name.trim() {
            "Bit0" => "Private",
            "Bit1" => "Protected",
            "MultipleInheritance" | "VirtualInheritance" => "SingleInheritance",
            name => name,
        };
        Some(bits | E::def().parse(name)?)
    });
    let bits = bits.ok_or_else(|| parser.error(at, format_args!("invalid {}: {text}", E::def().summary)))?;
    Ok(E::from_bits(bits).filter(|_| bits != 0))
}

impl NodeFlagsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<DIFlags>> {
        parse_flags(parser)
    }

    fn print(printer: &mut Printer<'_>, flags: DIFlags) {
        printer.keyword_or_string(&flags.to_string().replace("SingleInheritance", INHERITANCE));
    }
}

impl SubprogramFlagsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<DISubprogramFlags>> {
        parse_flags(parser)
    }

    fn print(printer: &mut Printer<'_>, flags: Option<DISubprogramFlags>) {
        printer.keyword_or_string(&flags.map(|flags| flags.to_string()).unwrap_or_default());
    }
}

/// Numbers, but for the second argument of a conversion, which is an encoding.
impl ExpressionArgumentsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, operation: Option<DwarfOperation>) -> ParseResult<Option<Vec<u64>>> {
        let encoding =
            |word| DwarfEncoding::def().parse(word).filter(|_| operation == Some(DwarfOperation::LlvmConvert));
        parser.list(|parser| parser.optional_keyword_as(encoding).map_or_else(|| parser.integer(), Ok)).map(Some)
    }

    fn print(printer: &mut Printer<'_>, operation: DwarfOperation, arguments: List<u64>) {
        printer.list(arguments.iter().enumerate(), |printer, (index, number)| match DwarfEncoding::from_bits(number) {
            Some(encoding) if operation == DwarfOperation::LlvmConvert && index == 1 => printer.case(encoding),
            _ => printer.integer(number),
        });
    }
}

/// `{<type, offset>, ...}`
impl TypeMembersHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Vec<TBAAMemberAttr>> {
        let storage = Storage::Dialect(TBAAMemberAttr::def());
        let members: Vec<_> = parser.list_within("{", "}", |parser| parser.stored(&storage))?;
        Ok(members.into_iter().filter_map(|member| member.cast()).collect())
    }

    fn print(printer: &mut Printer<'_>, members: List<TBAAMemberAttr>) {
        printer.text("{").list(members, |printer, member| printer.stripped_attribute(*member)).text("}");
    }
}
