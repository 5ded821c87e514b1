//! MLIR's arith dialect: arithmetic on integers and floats.

#![forbid(unsafe_code)]

mod comparisons;
mod floats;
mod integers;

opdef_runtime::include_dialect!("arith");

use std::cmp::Ordering;

use comparisons::IntegerTest;
#[doc(hidden)]
pub use floats::breaks_promise;
use floats::*;
use integers::*;
use opdef_runtime::rewriting::{Rounding, Scalar};
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::verify::all_compatible_shapes;
use opdef_runtime::{Attribute, AttributeKind, Builder, Op, Type, TypeKind, Value, ValueId};

/// Adds an `arith.constant` of type `index`.
pub fn constant_index(builder: &mut Builder<'_>, value: i64) -> ValueId {
    constant_integer(builder, Type::INDEX, value)
}

/// Adds an `arith.constant` of an integer type. The value is wrapped to its width.
pub fn constant_integer(builder: &mut Builder<'_>, ty: Type, value: impl Into<i128>) -> ValueId {
    builder.add_value(ConstantOp::build(Attribute::integer(ty, value)))
}

/// Adds an `arith.constant` of a float type. The value is rounded to its format.
pub fn constant_float(builder: &mut Builder<'_>, ty: Type, value: f64) -> ValueId {
    builder.add_value(ConstantOp::build(Attribute::float(ty, value)))
}

impl SelectTypesHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Type, Type)> {
        let first = parser.ty()?;
        Ok(if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) })
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, condition: Type, result: Type) {
        if condition != Type::I1 {
            printer.ty(condition).text(", ");
        }
        printer.ty(result);
    }
}

/// `true`, `c4`, `c4_i32` or `cst`
fn constant_name(value: Attribute) -> String {
    match value.kind() {
        AttributeKind::Integer { ty, value } if ty == Type::I1 => (value != 0).to_string(),
        AttributeKind::Integer { ty, value } if ty.is_index() => format!("c{value}"),
        AttributeKind::Integer { ty, value } => format!("c{value}_i{}", ty.integer_width().unwrap_or_default()),
        AttributeKind::WideInteger { ty, value } => format!("c{value}_{ty}"),
        _ => "cst".to_owned(),
    }
}

/// `c4_vscale`, for the length of a scalable vector.
fn vscale_multiple_name(factor: Value<'_>, vscale: Value<'_>) -> Option<String> {
    vscale.defining_op().filter(|op| vscale.ty().is_index() && op.name() == "vector.vscale")?;
    Some(format!("c{}_vscale", factor.constant()?.as_int()?))
}

/// The number that a constant holds, in every element if it has several.
fn uniform_integer(value: Value<'_>) -> Option<i128> {
    let constant = value.constant()?;
    if constant.is_splat() { constant.dense_values()?.first()?.as_int() } else { constant.as_int() }
}

/// The shape of a ranked tensor. Any other type has no dimensions.
fn tensor_dimensions(ty: Type) -> &'static [i64] {
    ty.shape().filter(|_| ty.is_tensor()).unwrap_or_default()
}

/// The element types of a cast, unless it would change the shape, or the encoding of a ranked tensor.
fn converted_elements(from: Type, to: Type) -> Option<(Type, Type)> {
    let keeps_encoding = match (from.kind(), to.kind()) {
        (
            TypeKind::Tensor { shape: Some(_), encoding: before, .. },
            TypeKind::Tensor { shape: Some(_), encoding: after, .. },
        ) => before == after,
        _ => true,
    };
    let keeps_shape = all_compatible_shapes([from, to].into_iter());
    (keeps_encoding && keeps_shape).then(|| (from.element_or_self(), to.element_or_self()))
}
