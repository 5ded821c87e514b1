//! The syntax of types other than structs.

use opdef_runtime::Type;
use opdef_runtime::defs::Enum;
use opdef_runtime::text::{ParseResult, Parser, Printer};

use super::pieces::*;
use crate::*;

/// Reads `4 x`.
fn count(parser: &mut Parser<'_>, complaint: &str) -> ParseResult<u32> {
    let at = parser.position();
    let [count] = parser.dimensions(false)?[..] else { return Err(parser.error(at, complaint)) };
    count.try_into().map_err(|_| parser.error(at, "integer value too large"))
}

fn stride(parser: &mut Parser<'_>) -> ParseResult<Option<u32>> {
    optional_after(parser, ",", |parser| after(parser, "stride", |parser| after(parser, "=", Parser::integer)))
}

fn print_stride(printer: &mut Printer<'_>, stride: Option<u32>) {
    if let Some(stride) = stride {
        printer.text(", stride=").integer(stride);
    }
}

/// Reads a case of an image's parameter or of a decoration.
pub fn property<E: Enum>(parser: &mut Parser<'_>) -> ParseResult<E> {
    case(parser, |word| format!("unknown attribute: '{word}'"))
}

/// The same, after a comma.
fn next_property<E: Enum>(parser: &mut Parser<'_>) -> ParseResult<E> {
    after(parser, ",", property)
}

/// `<4 x f32, stride=4>`
impl ArrayTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedArrayType> {
        let complaint = "expected single integer for array element count";
        between(parser, ANGLES, |parser| {
            Ok(ParsedArrayType {
                length: count(parser, complaint)?,
                element_type: parser.ty()?,
                stride: stride(parser)?,
            })
        })
    }

    fn print(printer: &mut Printer<'_>, length: u32, element: Type, stride: Option<u32>) {
        print_stride(printer.text("<").integer(length).text(" x ").ty(element), stride);
        printer.text(">");
    }
}

/// `<f32, stride=4>`
impl RuntimeArrayTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Type, Option<u32>)> {
        between(parser, ANGLES, |parser| Ok((parser.ty()?, stride(parser)?)))
    }

    fn print(printer: &mut Printer<'_>, element: Type, stride: Option<u32>) {
        print_stride(printer.text("<").ty(element), stride);
        printer.text(">");
    }
}

/// `<f32, Function>`
impl PointerTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Type, StorageClass)> {
        between(parser, ANGLES, |parser| Ok((parser.ty()?, after(parser, ",", |p| known_case(p, "storage class"))?)))
    }

    fn print(printer: &mut Printer<'_>, pointee: Type, class: StorageClass) {
        printer.text("<").ty(pointee).text(", ").case(class).text(">");
    }
}

/// `<3 x vector<2xf32>>`
impl MatrixTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(u32, Type)> {
        let complaint = "expected single unsigned integer for number of columns";
        between(parser, ANGLES, |parser| Ok((count(parser, complaint)?, parser.ty()?)))
    }

    fn print(printer: &mut Printer<'_>, columns: u32, column: Type) {
        printer.text("<").integer(columns).text(" x ").ty(column).text(">");
    }
}

/// `<8x16xf16, Subgroup, MatrixA>`
impl CooperativeMatrixTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedCooperativeMatrixType> {
        between(parser, ANGLES, |parser| {
            Ok(ParsedCooperativeMatrixType {
                dimensions: parser.dimensions(false)?.to_vec(),
                element_type: parser.ty()?,
                scope: after(parser, ",", |parser| bare_case(parser, "scope <id>"))?,
                role: after(parser, ",", |parser| bare_case(parser, "use <id>"))?,
            })
        })
    }

    fn print(
        printer: &mut Printer<'_>,
        sizes: &'static [i64],
        element: Type,
        scope: Scope,
        role: CooperativeMatrixUseKHR,
    ) {
        printer.text("<").dimensions(sizes).ty(element).write_fmt(format_args!(", {scope}, {role}>"));
    }
}

/// `<2x3xi8>` or `<*xi8>`
impl TensorArmTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Option<Vec<i64>>, Type)> {
        between(parser, ANGLES, |parser| {
            let sizes = if parser.eat("*") { parser.times().map(|()| None)? } else { Some(parser.dimensions(true)?) };
            Ok((sizes.map(|sizes| sizes.to_vec()), parser.ty()?))
        })
    }

    fn print(printer: &mut Printer<'_>, sizes: Option<&'static [i64]>, element: Type) {
        printer
            .text(if sizes.is_some() { "<" } else { "<*x" })
            .dimensions(sizes.unwrap_or_default())
            .ty(element)
            .text(">");
    }
}

/// `<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>`
impl ImageTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedImageType> {
        between(parser, ANGLES, |parser| {
            Ok(ParsedImageType {
                sampled_type: parser.ty()?,
                dim: next_property(parser)?,
                depth: next_property(parser)?,
                arrayed: next_property(parser)?,
                sampling: next_property(parser)?,
                sampler_use: next_property(parser)?,
                format: next_property(parser)?,
            })
        })
    }

    fn print(
        printer: &mut Printer<'_>,
        sampled: Type,
        dim: Dim,
        depth: ImageDepthInfo,
        arrayed: ImageArrayedInfo,
        sampling: ImageSamplingInfo,
        sampler: ImageSamplerUseInfo,
        format: ImageFormat,
    ) {
        printer
            .text("<")
            .ty(sampled)
            .write_fmt(format_args!(", {dim}, {depth}, {arrayed}, {sampling}, {sampler}, {format}>"));
    }
}

/// `<!spirv.image<...>>`
impl SampledImageTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Type> {
        between(parser, ANGLES, Parser::ty)
    }

    fn print(printer: &mut Printer<'_>, image: Type) {
        printer.text("<").ty(image).text(">");
    }
}
