//! Reading and printing the quantized types.

use std::iter::zip;

use opdef_runtime::defs::Findings;
use opdef_runtime::support::size_product;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, FloatKind, List, Type};

use crate::uniform::{ScaleRange, first_problem, rounded};
use crate::{
    AnyQuantizedTypeHooks, CalibratedTypeHooks, Dialect, ParsedAnyQuantizedType, ParsedCalibratedType,
    ParsedUniformType, Storage, UniformTypeHooks,
};

/// `i8` or `u8`, and perhaps the range that is used: `i8<-127:127>`.
fn storage(parser: &mut Parser<'_>) -> ParseResult<Storage> {
    let at = parser.position();
    let mut storage = match parser.optional_type()? {
        Some(ty) => {
            let width = ty.integer_width().ok_or_else(|| parser.fail(at, "storage type must be integral"))?;
            Storage::whole(!ty.is_unsigned(), width)
        }
        None => {
            let digits = parser.keyword()?.strip_prefix('u');
            let digits = digits.ok_or_else(|| parser.fail(at, "illegal storage type prefix"))?;
            Storage::unsigned(digits.parse().map_err(|_| parser.fail(at, "expected storage type width"))?)
        }
    };
    if parser.eat("<") {
        storage.min = parser.integer()?;
        parser.expect(":")?;
        storage.max = parser.integer()?;
        parser.expect(">")?;
    }
    Ok(storage)
}

fn print_storage(printer: &mut Printer<'_>, storage: Storage) {
    printer.text(if storage.is_signed { "i" } else { "u" }).integer(storage.width);
    if storage != Storage::whole(storage.is_signed, storage.width) {
        write!(printer, "<{}:{}>", storage.min, storage.max);
    }
}

fn real(parser: &mut Parser<'_>) -> ParseResult<f64> {
    Ok(parser.float(FloatKind::F64)?.as_f64().unwrap_or(f64::NAN))
}

/// `<-1.0:1.0>`
fn real_range(parser: &mut Parser<'_>) -> ParseResult<(f64, f64)> {
    parser.expect("<")?;
    let min = real(parser)?;
    parser.expect(":")?;
    let max = real(parser)?;
    parser.expect(">").map(|()| (min, max))
}

fn float_type(parser: &mut Parser<'_>) -> ParseResult<(Type, FloatKind)> {
    let at = parser.position();
    let ty = parser.ty()?;
    let format = ty.float_kind().ok_or_else(|| parser.fail(at, "invalid kind of type specified"))?;
    Ok((ty, format))
}

fn print_real(printer: &mut Printer<'_>, number: f64) {
    printer.attribute_without_type(Attribute::float(Type::F64, number));
}

/// `<i8:f32>`
impl AnyQuantizedTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedAnyQuantizedType> {
        parser.expect("<")?;
        let Storage { is_signed, width, min, max } = storage(parser)?;
        let expressed_type = parser.eat(":").then(|| parser.ty()).transpose()?;
        parser.expect(">")?;
        Ok(ParsedAnyQuantizedType {
            is_signed,
            storage_width: width,
            storage_min: min,
            storage_max: max,
            expressed_type,
        })
    }

    fn print(printer: &mut Printer<'_>, is_signed: bool, width: u32, min: i64, max: i64, expressed: Option<Type>) {
        print_storage(printer.text("<"), Storage { is_signed, width, min, max });
        if let Some(expressed) = expressed {
            printer.text(":").ty(expressed);
        }
        printer.text(">");
    }
}

/// `<f32<-1.0:1.0>>`
impl CalibratedTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedCalibratedType> {
        parser.expect("<")?;
        let at = parser.position();
        let (expressed_type, _) = float_type(parser).map_err(|_| parser.fail(at, "expecting float expressed type"))?;
        let (min, max) = real_range(parser).map_err(|_| parser.fail(at, "calibrated values must be present"))?;
        parser.expect(">").map(|()| ParsedCalibratedType { expressed_type, min, max })
    }

    fn print(printer: &mut Printer<'_>, expressed: Type, min: f64, max: f64) {
        print_real(printer.text("<").ty(expressed).text("<"), min);
        print_real(printer.text(":"), max);
        printer.text(">>");
    }

    fn verify(expressed: Type, _: f64, _: f64, findings: &mut Findings) {
        if !expressed.is_float() {
            findings.error("expressed type must be floating point");
        }
    }
}

/// `0.5` or `0.5:128`
fn scale_and_zero_point(parser: &mut Parser<'_>, range: &ScaleRange) -> ParseResult<(f64, i64)> {
    let at = parser.position();
    let scale = real(parser)?;
    if let Some(problem) = range.problem(scale) {
        return Err(parser.fail(at, problem));
    }
    Ok((scale, if parser.eat(":") { parser.integer()? } else { 0 }))
}

fn print_scale_and_zero_point(printer: &mut Printer<'_>, scale: Attribute, zero_point: i64) {
    printer.attribute_without_type(scale);
    if zero_point != 0 {
        printer.text(":").integer(zero_point);
    }
}

/// The scale of a block is printed with the digits of the expressed type. It is read as an `f64`, so it needs the digits
/// of that if those others are hexadecimal, or just out of range.
fn block_scale(scale: f64, expressed: Type, range: &ScaleRange) -> Attribute {
    let narrow = Attribute::float(expressed, scale);
    let read = narrow.to_string().split(' ').next().and_then(|digits| digits.parse().ok());
    if read.is_some_and(|read| range.problem(read).is_none()) { narrow } else { Attribute::float(Type::F64, scale) }
}

/// `1:32`
fn axis_and_block_size(parser: &mut Parser<'_>) -> ParseResult<(i32, i64)> {
    let axis = parser.integer()?;
    parser.expect(":")?;
    Ok((axis, parser.integer()?))
}

/// Reads lists within lists, such as `{{a, b}, {c, d}}`, and gives their shape.
fn grid(parser: &mut Parser<'_>, mut item: impl FnMut(&mut Parser<'_>) -> ParseResult) -> ParseResult<Vec<i64>> {
    const RAGGED: &str = "tensor literal is invalid; ranks are not consistent between elements";
    parser.expect("{")?;
    // The number of items so far in each list that is open, outermost first.
    let mut open = vec![0];
    while parser.eat("{") {
        open.push(0);
    }
    let mut shape = vec![None; open.len()];
    loop {
        if open.len() != shape.len() {
            return Err(parser.fail(parser.position(), RAGGED));
        }
        item(parser)?;
        while let Some(before) = open.pop() {
            let count = before + 1;
            if parser.eat(",") {
                open.push(count);
                break;
            }
            let at = parser.position();
            parser.expect("}")?;
            if *shape[open.len()].get_or_insert(count) != count {
                return Err(parser.fail(at, RAGGED));
            }
        }
        if open.is_empty() {
            return Ok(shape.into_iter().flatten().collect());
        }
        while parser.eat("{") {
            open.push(0);
        }
    }
}

fn print_grid(printer: &mut Printer<'_>, shape: List<i64>, mut item: impl FnMut(&mut Printer<'_>, usize)) {
    // How many items a list holds in all, for each depth from the innermost.
    let spans = Vec::from_iter(shape.iter().rev().scan(1, |span, size| {
        *span *= size as usize;
        Some(*span)
    }));
    let lists_starting_at = |index: usize| spans.iter().take_while(|&&span| index.is_multiple_of(span)).count();
    printer.list(0..spans.last().copied().unwrap_or(0), |printer, index| {
        item(printer.text(&"{".repeat(lists_starting_at(index))), index);
        printer.text(&"}".repeat(lists_starting_at(index + 1)))
    });
}

/// `<i8:f32, 0.5:1>`; along an axis, `<i8:f32:0, {0.5:1, 2.0}>`; in blocks, `<i8:f32:{0:4}, {{0.5:1}, {2.0}}>`.
impl UniformTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<ParsedUniformType> {
        parser.expect("<")?;
        let storage = storage(parser)?;
        parser.expect(":")?;
        let (expressed_type, format) = float_type(parser)?;
        let range = ScaleRange::of(format);

        let has_many = parser.eat(":");
        let has_blocks = has_many && parser.at("{");
        let axis = (has_many && !has_blocks).then(|| parser.integer()).transpose()?;
        let blocks = has_blocks.then(|| parser.list_within("{", "}", axis_and_block_size)).transpose()?;
        parser.expect(",")?;

        let mut pairs = Vec::new();
        let mut block_grid = None;
        if has_blocks {
            let shape = grid(parser, |parser| {
                let (scale, zero_point) = scale_and_zero_point(parser, &range)?;
                pairs.push((rounded(scale, expressed_type), storage.reinterpret(zero_point)));
                Ok(())
            })?;
            block_grid = Some(shape);
        } else if has_many {
            parser.expect("{")?;
            pairs = parser.list(|parser| scale_and_zero_point(parser, &range))?;
            parser.expect("}")?;
        } else {
            pairs.push(scale_and_zero_point(parser, &range)?);
        }
        parser.expect(">")?;

        let (scales, zero_points) = pairs.into_iter().unzip();
        let (block_axes, block_sizes) = blocks.unzip();
        Ok(ParsedUniformType {
            is_signed: storage.is_signed,
            storage_width: storage.width,
            storage_min: storage.min,
            storage_max: storage.max,
            expressed_type,
            scales,
            zero_points,
            axis,
            block_axes,
            block_sizes,
            block_grid,
        })
    }

    fn print(
        printer: &mut Printer<'_>,
        is_signed: bool,
        width: u32,
        min: i64,
        max: i64,
        expressed: Type,
        scales: List<f64>,
        zero_points: List<i64>,
        axis: Option<i32>,
        block_axes: List<i32>,
        block_sizes: List<i64>,
        block_grid: List<i64>,
    ) {
        print_storage(printer.text("<"), Storage { is_signed, width, min, max });
        printer.text(":").ty(expressed);
        let pairs = Vec::from_iter(zip(scales, zero_points));
        if block_grid.is_empty() {
            match axis {
                Some(axis) => write!(printer, ":{axis}, {{"),
                None => printer.text(", "),
            };
            for (index, &(scale, zero_point)) in pairs.iter().enumerate() {
                let scale = Attribute::float(Type::F64, scale);
                print_scale_and_zero_point(printer.text(if index > 0 { "," } else { "" }), scale, zero_point);
            }
            printer.text(if axis.is_some() { "}" } else { "" });
        } else {
            printer
                .text(":{")
                .list(zip(block_axes, block_sizes), |printer, (axis, size)| write!(printer, "{axis}:{size}"));
            let range = ScaleRange::of(expressed.float_kind().unwrap_or(FloatKind::F64));
            print_grid(printer.text("}, "), block_grid, |printer, index| {
                let (scale, zero_point) = pairs[index];
                let scale = block_scale(scale, expressed, &range);
                // MLIR shows the bits of these zero points as signed, whatever the storage is.
                print_scale_and_zero_point(printer, scale, Storage::signed(width).reinterpret(zero_point));
            });
        }
        printer.text(">");
    }

    fn verify(
        _: bool,
        _: u32,
        _: i64,
        _: i64,
        expressed: Type,
        scales: List<f64>,
        zero_points: List<i64>,
        axis: Option<i32>,
        block_axes: List<i32>,
        block_sizes: List<i64>,
        block_grid: List<i64>,
        findings: &mut Findings,
    ) {
        let count = match axis {
            Some(_) => scales.len().max(1) as i64,
            None => size_product(block_grid),
        };
        let is_one_form = axis.is_none() || block_grid.is_empty();
        let has_whole_blocks =
            block_axes.len() == block_sizes.len() && (block_axes.is_empty() || !block_grid.is_empty());
        if !is_one_form || !has_whole_blocks || block_grid.iter().any(|size| size < 1) {
            findings.error("expected either an axis, or a grid of blocks with a size for each of their axes");
        } else if scales.len() as i64 != count || zero_points.len() != scales.len() {
            findings.error(format!("illegal number of scales and zeroPoints: {}, {}", scales.len(), zero_points.len()));
        } else if let Some(problem) = first_problem(scales, expressed, !block_grid.is_empty()) {
            findings.error(problem);
        }
    }
}
