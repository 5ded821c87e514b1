//! Questions that rules ask of constants.

use std::fmt;

use opdef_runtime::{Attribute, Op, SymbolPath, Type, Value};

use crate::{
    ArrayType, ConstantOp, EXTConstantCompositeReplicateOp, EXTSpecConstantCompositeReplicateOp, ReferenceOfOp,
    SpecConstantCompositeOp, SpecConstantOp, SpecConstantOperationOp, SpirvType, is_composite,
};

/// Whether the value is a constant or a specialization constant.
pub(crate) fn is_constant(value: Value<'_>) -> bool {
    let is_literal = |op: Op<'_>| op.is::<ConstantOp>() || op.is::<EXTConstantCompositeReplicateOp>();
    value.defining_op().is_some_and(is_literal) || is_spec_constant(value)
}

/// Whether the value is fixed only when the host builds a pipeline.
pub(crate) fn is_spec_constant(value: Value<'_>) -> bool {
    value.defining_op().is_some_and(|op| op.is::<ReferenceOfOp>() || op.is::<SpecConstantOperationOp>())
}

/// The integer that a `spirv.Constant` gives this value.
pub(crate) fn constant_integer(value: Value<'_>) -> Option<i64> {
    let constant = value.defining_op().filter(|op| op.is::<ConstantOp>())?;
    constant.attribute("value")?.as_int().map(|integer| integer.try_into().unwrap_or(i64::MAX))
}

/// The type of the specialization constant that a symbol names.
pub(crate) fn spec_constant_type<'a>(user: Op<'_>, symbol: impl Into<SymbolPath<'a>>) -> Option<Type> {
    let named = user.lookup_symbol(symbol)?;
    if let Some(scalar) = named.cast::<SpecConstantOp>() {
        return scalar.default_value().ty();
    }
    let listed = named.cast().map(SpecConstantCompositeOp::r#type);
    listed.or_else(|| named.cast().map(EXTSpecConstantCompositeReplicateOp::r#type))
}

/// What is left, in order, when each list that stands for an array is taken apart, and the type that each should have.
pub(crate) fn constant_parts(value: Attribute, ty: Type) -> impl Iterator<Item = (Attribute, Type)> {
    let (mut whole, mut waiting) = (Some((value, ty)), Vec::new());
    std::iter::from_fn(move || {
        loop {
            let (part, ty) = whole.take().or_else(|| waiting.pop())?;
            let Some((items, element)) = part.as_array().zip(ty.array_element()) else { return Some((part, ty)) };
            waiting.extend(items.iter().rev().map(|&item| (item, element)));
        }
    })
}

/// The type of a number, or of dense or sparse numbers.
pub(crate) fn literal_type(value: Attribute) -> Option<Type> {
    value.ty().filter(|_| value.is_integer() || value.is_float() || value.is_dense_elements() || value.is_sparse())
}

/// The type of a typed attribute, or the array type of a list of them.
pub(crate) fn value_type(value: Attribute) -> Option<Type> {
    let Some(items) = value.as_array() else { return value.ty() };
    Some(*ArrayType::new(items.len().try_into().ok()?, value_type(*items.first()?)?, None).ok()?)
}

/// How many elements nested arrays hold in all, and their type.
pub(crate) fn flatten_arrays(mut ty: Type) -> (i64, Type) {
    let mut count = 1_i64;
    while let Some(array) = ty.cast::<ArrayType>() {
        (count, ty) = (count.saturating_mul(array.length().into()), array.element_type());
    }
    (count, ty)
}

/// A composite's first member, that one's first member, and so on.
pub(crate) fn first_members(mut ty: Type) -> Vec<Type> {
    let mut found = Vec::new();
    // A named struct can start with itself.
    while let Some(first) = ty.member(0).filter(|first| is_composite(ty) && !found.contains(first)) {
        found.push(first);
        ty = first;
    }
    found
}

/// `'a' or 'b'`
pub(crate) fn alternatives(types: &[Type]) -> String {
    types.iter().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(" or ")
}

/// What MLIR shows where it expects a dense attribute.
pub(crate) fn dense_or_null(value: Attribute) -> String {
    if value.is_dense_elements() { value.to_string() } else { "<<NULL ATTRIBUTE>>".to_owned() }
}

/// What a constant's result is printed as: `true`, `cst4_i32`, `cst_vec_3xf32` or just `cst`.
pub(crate) fn constant_name(value: Attribute, ty: Type) -> impl fmt::Display {
    fmt::from_fn(move |f| match (value.as_bool(), value.as_int(), ty.shape()) {
        (Some(truth), ..) => write!(f, "{truth}"),
        (_, Some(integer), _) => write!(f, "cst{integer}_{ty}"),
        (.., Some([length, ..])) if ty.is_vector() => write!(f, "cst_vec_{length}x{}", ty.lane_type()),
        _ if ty.bit_width().is_some() => write!(f, "cst_{ty}"),
        _ => write!(f, "cst"),
    })
}
