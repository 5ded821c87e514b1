//! MLIR's complex dialect: arithmetic on complex numbers.

#![forbid(unsafe_code)]

opdef_runtime::include_dialect!("complex");

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, FloatKind, Type, TypeKind};

/// `:f32 1.0, 2.0`
impl PartsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedParts> {
        parser.expect(":")?;
        let element = parser.ty()?;
        // A rule refuses any other type.
        let format = element.float_kind().unwrap_or(FloatKind::F64);
        let real = parser.float(format)?;
        parser.expect(",")?;
        let imag = parser.float(format)?;
        Ok(ParsedParts { real, imag, r#type: Type::new(TypeKind::Complex(element)) })
    }

    fn print(printer: &mut Printer<'_>, real: Attribute, imag: Attribute, ty: Type) {
        printer.text(":").types(ty.complex_element()).text(" ").list([real, imag], Printer::attribute_without_type);
    }
}

/// The bits in an integer, a float or both parts of a complex number.
fn total_width(ty: Type) -> Option<u32> {
    ty.complex_element().map_or(ty.bit_width(), |part| Some(2 * part.bit_width()?))
}
