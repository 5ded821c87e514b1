//! Types and attributes.

use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{AffineMap, Attribute, List, Type};

use super::case_spelled;
use crate::{
    CodeHooks, CompilationTarget, Dialect, KernelMetadataAttr, KernelTableAttrHooks, LoopDimMapAttrHooks,
    MatrixShapeHooks, ParsedLoopDimMapAttr, Processor,
};

/// `16x8xf16`
impl MatrixShapeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Vec<i64>, Type)> {
        Ok((parser.dimensions(false)?.to_vec(), parser.ty()?))
    }

    fn print(printer: &mut Printer<'_>, dimensions: &'static [i64], element: Type) {
        printer.dimensions(dimensions).ty(element);
    }
}

/// `bin = "..."`, or the string alone for a fat binary.
impl CodeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(CompilationTarget, Attribute)> {
        let at = parser.position();
        let mut format = CompilationTarget::Fatbin;
        if let Some(word) = parser.optional_keyword() {
            format = case_spelled(word).ok_or_else(|| parser.fail(at, "expected keyword for GPU object format"))?;
            parser.expect("=")?;
        }
        Ok((format, parser.attribute()?))
    }

    fn print(printer: &mut Printer<'_>, format: CompilationTarget, code: Attribute) {
        if format != CompilationTarget::Fatbin {
            printer.case(format).text(" = ");
        }
        printer.attribute(code);
    }
}

/// `<[#gpu.kernel_metadata<...>]>` in any order, or `<>`.
impl KernelTableAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<Vec<KernelMetadataAttr>>> {
        let kernel = |parser: &mut Parser<'_>| {
            let at = parser.position();
            parser
                .attribute()?
                .cast::<KernelMetadataAttr>()
                .ok_or_else(|| parser.fail(at, "invalid kind of attribute specified"))
        };
        parser.expect("<")?;
        let mut kernels: Vec<KernelMetadataAttr> =
            if parser.at("[") { parser.list_within("[", "]", kernel)? } else { Vec::new() };
        kernels.sort_by_key(|kernel| kernel.name());
        parser.expect(">").map(|()| Some(kernels))
    }

    fn print(printer: &mut Printer<'_>, kernels: List<KernelMetadataAttr>) {
        printer.text("<");
        if !kernels.is_empty() {
            printer.text("[").list(kernels, |printer, kernel| printer.attribute(*kernel)).text("]");
        }
        printer.text(">");
    }
}

/// `<processor = block_x, map = (i) -> (i), bound = (i) -> (i)>`, in any order.
impl LoopDimMapAttrHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedLoopDimMapAttr> {
        let mut processor = None;
        let mut map = None;
        let mut bound = None;
        let mut separator = "<";
        loop {
            if let (Some(processor), Some(map), Some(bound)) = (processor, map, bound) {
                return parser.expect(">").map(|()| ParsedLoopDimMapAttr { processor, map, bound });
            }
            parser.expect(std::mem::replace(&mut separator, ","))?;
            let key = parser.keyword()?;
            parser.expect("=")?;
            match key {
                "processor" if processor.is_none() => processor = Some(parser.case()?),
                "map" if map.is_none() => map = Some(parser.bare_affine_map()?),
                "bound" if bound.is_none() => bound = Some(parser.bare_affine_map()?),
                _ => return Err(parser.error_here(format_args!("duplicate or unknown struct parameter name: {key}"))),
            }
        }
    }

    fn print(printer: &mut Printer<'_>, processor: Processor, map: AffineMap, bound: AffineMap) {
        printer.text("<processor = ").case(processor).text(", map = ").bare_affine_map(map);
        printer.text(", bound = ").bare_affine_map(bound).text(">");
    }
}
