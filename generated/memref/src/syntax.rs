//! What no format can say.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{AffineMap, Attribute, Op, OpState, Region, RegionId, Type};

use crate::{
    AccessHooks, AllocaScopeOp, AllocaScopeOpHooks, CacheHooks, ContentsHooks, Dialect, DmaStartOp, DmaStartOpHooks,
    PermutationHooks, WholeBodyHooks, memref_rank,
};

/// `-> (types) {...}`
impl AllocaScopeOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        state.result_types.extend(parser.optional_arrow_types()?);
        parser.body(&[], state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: AllocaScopeOp<'_>) {
        // MLIR prints two spaces here.
        printer.text("  ");
        if !op.results().is_empty() {
            printer.text("-> (").types(op.results().types()).text(") ");
        }
        printer.body(op.body_region()).attributes(*op, &[]);
    }
}

/// A region whose terminator has an operand, so that reading cannot supply it.
impl WholeBodyHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<RegionId> {
        parser.region(&[])
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, body: Region<'_>) {
        printer.region(body);
    }
}

fn tensor_like(memref: Type) -> Option<Type> {
    Some(Type::tensor(memref.shape()?, memref.element()?)).filter(|_| memref.is_memref() && memref.has_static_shape())
}

/// `memref<2xi32> = dense<[1, 2]>`
impl ContentsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Type, Option<Attribute>)> {
        let ty = parser.ty()?;
        let at = parser.name_position();
        let Some(tensor) = tensor_like(ty) else {
            return Err(parser.error(at, format_args!("type should be static shaped memref, but got '{ty}'")));
        };
        if !parser.eat("=") {
            return Ok((ty, None));
        }
        if parser.eat("uninitialized") {
            return Ok((ty, Some(Attribute::unit())));
        }
        let value = parser.attribute_of(tensor)?;
        if !value.is_elements() {
            return Err(parser.error(at, "initial value should be a unit or elements attribute"));
        }
        Ok((ty, Some(value)))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, ty: Type, value: Option<Attribute>) {
        printer.ty(ty);
        match value {
            Some(value) if value.is_unit() => printer.text(" = uninitialized"),
            Some(value) => printer.text(" = ").attribute_without_type(value),
            None => printer,
        };
    }
}

/// Reads one of two keywords.
fn choice<'a>(parser: &mut Parser<'a>, noun: &str, [first, second]: [&str; 2]) -> ParseResult<&'a str> {
    let word = parser.keyword()?;
    if word == first || word == second {
        return Ok(word);
    }
    Err(parser.error(parser.name_position(), format_args!("{noun} has to be '{first}' or '{second}'")))
}

impl AccessHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<bool> {
        Ok(choice(parser, "rw specifier", ["read", "write"])? == "write")
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, is_write: bool) {
        printer.text(if is_write { "write" } else { "read" });
    }
}

impl CacheHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<bool> {
        Ok(choice(parser, "cache type", ["data", "instr"])? == "data")
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, is_data: bool) {
        printer.text(if is_data { "data" } else { "instr" });
    }
}

/// `(i, j) -> (j, i)`
impl PermutationHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<AffineMap> {
        parser.bare_affine_map()
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, map: AffineMap) {
        printer.bare_affine_map(map);
    }
}

/// `%buffer[%i, %j]`
fn subscripted(parser: &mut Parser<'_>) -> ParseResult<(OperandUse, Vec<OperandUse>)> {
    Ok((parser.operand()?, parser.delimited(["[", "]"], "operand list", Parser::operand)?))
}

/// `%source[%i], %destination[%j], %count, %tag[%k], %stride, %run : types of the three memrefs`
impl DmaStartOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let source = subscripted(parser)?;
        parser.expect(",")?;
        let mut destination = subscripted(parser)?;
        parser.expect(",")?;
        destination.1.push(parser.operand()?);
        parser.expect(",")?;
        let mut tag = subscripted(parser)?;
        if parser.eat(",") {
            let strides = parser.operands()?;
            if strides.len() != 2 {
                return Err(parser.error(parser.name_position(), "expected two stride related operands"));
            }
            tag.1.extend(strides);
        }
        parser.attributes(state)?;
        parser.expect(":")?;
        let types = parser.types()?;
        if types.len() != 3 {
            return Err(parser.error(parser.name_position(), "fewer/more types expected"));
        }
        for ((buffer, indices), ty) in [source, destination, tag].into_iter().zip(types) {
            state.operands.push(parser.resolve(buffer, ty)?);
            for index in indices {
                state.operands.push(parser.resolve(index, Type::INDEX)?);
            }
        }
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: DmaStartOp<'_>) {
        let mut rest = op.operands();
        printer.text(" ");
        while let Some(operand) = rest.first() {
            let rank = memref_rank(operand);
            let end = 1 + rank.unwrap_or(0);
            printer.value(operand);
            if rank.is_some() {
                printer.text("[").values(rest.slice(1..end)).text("]");
            }
            rest = rest.slice(end..rest.len());
            printer.text(if rest.is_empty() { "" } else { ", " });
        }
        printer.attributes(*op, &[]).text(" : ").types(op.operands().types().filter(|ty| ty.is_memref()));
    }
}
