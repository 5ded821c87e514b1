// Ops that rearrange elements, or see them in another shape.

#ifndef VECTOR_SHAPES
#define VECTOR_SHAPES

include "vector/base.td"

class Vector_ConversionOp<string mnemonic, string text, Type from, Type to = from, list<Trait> traits = []>
    : Vector_PureOp<mnemonic, text, traits> {
  let arguments = (ins from:$source);
  let results = (outs to:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
}

def Vector_BroadcastOp : Vector_ConversionOp<"broadcast", "Repeats a scalar or a vector along further dimensions", AnyType,
                                             Vector_Any, [Vector_SameElements<"source operand and result", "source">]> {
  let rules = [
    Rule<"$source.ty().is_vector() || !$source.ty().is_shaped()", "source type is not a vector">,
    Rule<"let Some(added) = sizes($result.ty()).len().checked_sub(sizes($source.ty()).len())",
         "source rank higher than destination rank">,
    ForEach<"(from, to)", "axes($source.ty()).zip(axes($result.ty()).skip(added))", [
      Rule<"from == to || from == (1, false)", "dimension mismatch (${axis_text(from)} vs. ${axis_text(to)})">,
    ]>,
  ];
}

def Vector_ShapeCastOp : Vector_ConversionOp<"shape_cast", "Gives the same elements another shape", Vector_Any> {
  let rules = [
    Rule<"$source.ty().element() == $result.ty().element()", "has different source and result element types">,
    Let<"[from, to]", "[$source, $result].map(|value| value.ty().element_count())">,
    Rule<"from == to", "has different number of elements at source (${from}) and result (${to})">,
    Let<"[from, to]", "[$source, $result].map(|value| axes(value.ty()).filter(|axis| axis.1).count())">,
    Rule<"from == to", "has different number of scalable dims at source (${from}) and result (${to})">,
  ];
}

def Vector_BitCastOp : Vector_ConversionOp<"bitcast", "Reads the bits of each innermost row as other elements", Vector_Any,
                                           traits = [AllRanksMatch<["source", "result"]>]> {
  let rules = [
    Let<"outer", "sizes($source.ty()).len().saturating_sub(1)">,
    ForEach<"(axis, (from, to))", "sizes($source.ty()).iter().zip(sizes($result.ty())).take(outer).enumerate()", [
      Rule<"from == to", "dimension size mismatch at: ${axis}">,
    ]>,
    Let<"keeps_bits", "row_bits($source.ty()) == row_bits($result.ty())">,
    When<"is_rank_zero($source.ty())",
         [Rule<"keeps_bits", "source/result bitwidth of the 0-D vector element types must be equal">],
         [Rule<"keeps_bits", "source/result bitwidth of the minor 1-D vectors must be equal">]>,
  ];
}

def Vector_TypeCastOp : Vector_ConversionOp<"type_cast", "Sees the inner dimensions of a memref as vectors, or the other way round",
                                            StaticShapeMemRefOf<[AnyType]>, AnyMemRef> {
  let rules = [
    Rule<"is_contiguous($source.ty())", "expects operand to be a memref with identity layout">,
    Rule<"is_contiguous($result.ty())", "expects result to be a memref with identity layout">,
    Rule<"$source.ty().memory_space() == $result.ty().memory_space()", "expects result in same memory space">,
    Let<"[from, to]", "[$source, $result].map(|value| value.ty().element_or_self())">,
    Rule<"element_of(from) == element_of(to)", "expects result and operand with same underlying scalar type: '${$result.ty()}'">,
    Rule<"[$source.ty().shape()?, sizes(from)].concat() == [$result.ty().shape()?, sizes(to)].concat()",
         "expects concatenated result and operand shapes to be equal: '${$result.ty()}'">,
  ];
}

def Vector_TransposeOp : Vector_PureOp<"transpose", "Puts the dimensions in another order",
                                       [Vector_SameElements<"operand and result", "vector">]> {
  let arguments = (ins Vector_Any:$vector, DenseI64ArrayAttr:$permutation);
  let results = (outs Vector_Any:$result);
  let assemblyFormat = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)";
  let rules = [
    Let<"[from, to]", "[$vector, $result].map(|value| sizes(value.ty()))">,
    Rule<"from.len() == to.len()", "vector result rank mismatch: ${to.len()}">,
    Rule<"$permutation.len() == to.len()", "transposition length mismatch: ${$permutation.len()}">,
    Let<"repeat", "first_repeat($permutation)">,
    ForEach<"(position, &axis)", "$permutation.iter().enumerate()", [
      Rule<"let size = from.get(usize::try_from(axis).ok()?)?", "transposition index out of range: ${axis}">,
      Rule<"repeat != Some(position)", "duplicate position index: ${axis}">,
      Rule<"*size == to[position]", "dimension size mismatch at: ${axis}">,
    ]>,
  ];
}

def Vector_ShuffleOp : Vector_PureOp<"shuffle", "Picks rows from two vectors", [
    Vector_SameElements<"first operand v1 and result", "v1", "vector">,
    Vector_SameElements<"second operand v2 and result", "v2", "vector">, InfersTypes<"[shuffled($v1.ty(), $mask.len())]">]> {
  let arguments = (ins AnyFixedVectorOfAnyRank:$v1, AnyFixedVectorOfAnyRank:$v2, DenseI64ArrayAttr:$mask);
  let results = (outs Vector_NonZeroRank:$vector);
  let assemblyFormat = "$v1 `,` $v2 $mask attr-dict `:` custom<ShuffleTypes>(ref($mask), type($v1), type($v2), type($vector))";
  let rules = [
    Let<"[first, second, result]", "[$v1, $v2, $vector].map(|value| sizes(value.ty()))">,
    Rule<"first.len() == second.len() && first.len().max(1) == result.len()", "rank mismatch">,
    Rule<"first.is_empty() || first[1..] == result[1..] && second[1..] == result[1..]", "dimension mismatch">,
    Rule<"!$mask.is_empty()", "invalid mask length">,
    Rule<"$mask.len() as i64 == result[0]", "mask length mismatch">,
    Let<"rows", "first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1))">,
    ForEach<"(number, index)", "(1..).zip($mask)", [Rule<"(-1..rows).contains(index)", "mask index #${number} out of range">]>,
  ];
}

def Vector_InterleaveOp : Vector_PureOp<"interleave", "Takes elements from two vectors in turn", [
    AllTypesMatch<["lhs", "rhs"]>,
    TypesMatchWith<"type of 'result' is double the width of the inputs", "lhs", "result",
                   "with_last_size($_self, |size| size.checked_mul(2))?">]> {
  let arguments = (ins Vector_Any:$lhs, Vector_Any:$rhs);
  let results = (outs Vector_NonZeroRank:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)";
}

def Vector_DeinterleaveOp : Vector_PureOp<"deinterleave", "Parts the elements at even positions from those at odd ones", [
    PredOpTrait<"the trailing dimension of the source vector has an even number of elements",
                RustPred<"sizes($source.ty()).last()? % 2 == 0">>,
    TypesMatchWith<"the trailing dimension of the results is half the width of source trailing dimension", "source", "res1",
                   "with_last_size($_self, |size| Some((size / 2).max(1)))?">,
    AllTypesMatch<["res1", "res2"]>]> {
  let arguments = (ins Vector_NonZeroRank:$source);
  let results = (outs Vector_NonZeroRank:$res1, Vector_NonZeroRank:$res2);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($res1)";
  let resultName = [{ ["res1", "res2"][$_index] }];
}

#endif
