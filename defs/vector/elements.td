// Ops that take parts out of vectors and put them in.

#ifndef VECTOR_ELEMENTS
#define VECTOR_ELEMENTS

include "vector/base.td"

defvar Vector_position = (ins Variadic<Index>:$dynamic_position, DenseI64ArrayAttr:$static_position);

def Vector_PositionIsWhole : Rule<"$dynamic_position.len() == dynamic_count($static_position)",
  "mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only "
  # "happen due to an incorrect fold/rewrite">;

// -1 stands for poison.
class Vector_PositionIsWithin<string vector, string words>
    : ForEach<"(number, (&index, &size))", "(1..).zip($static_position.iter().zip(sizes($" # vector # ".ty())))", [
  Rule<"index == rt::DYNAMIC || (-1..size).contains(&index)",
       "expected position attribute #${number} to be a non-negative integer smaller than the corresponding " # words>,
]>;

def Vector_ExtractOp : Vector_PureOp<"extract", "Gives the element or the vector at a position", [
    Vector_SameElements<"operand and result", "source">,
    Implements<InferTypeOpInterface, [
      Method<"infer_result_types", "Some(vec![without_axes($source.ty(), |axis| axis < $static_position.len())])">,
      MethodIf<"has_compatible_results", "are_alike(*$inferred.first()?, $result.ty())">]>]> {
  let arguments = !con((ins Vector_Any:$source), Vector_position);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)
  }];
  let rules = [
    PlainRule<"!is_rank_zero($result.ty())", "expected a scalar instead of a 0-d vector as the result type">,
    Vector_PositionIsWhole,
    Rule<"$static_position.len() <= sizes($source.ty()).len()", "expected position attribute of rank no greater than vector rank">,
    Vector_PositionIsWithin<"source", "vector dimension or poison (-1)">,
  ];
}

def Vector_InsertOp : Vector_PureOp<"insert", "Replaces the element or the vector at a position", [
    Vector_SameElements<"source operand and result", "valueToStore">, AllTypesMatch<["dest", "result"]>]> {
  let arguments = !con((ins AnyType:$valueToStore, Vector_Any:$dest), Vector_position);
  let results = (outs Vector_Any:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:`
    type($valueToStore) `into` type($dest)
  }];
  let rules = [
    PlainRule<"!is_rank_zero($valueToStore.ty())", "expected a scalar instead of a 0-d vector as the source operand">,
    Vector_PositionIsWhole,
    Rule<"let Some(rest) = sizes($dest.ty()).len().checked_sub($static_position.len())",
         "expected position attribute of rank no greater than dest vector rank">,
    When<"$valueToStore.ty().is_vector()",
         [Rule<"sizes($valueToStore.ty()).len() == rest", "expected position attribute rank + source rank to match dest vector rank">],
         [Rule<"rest == 0", "expected position attribute rank to match the dest vector rank">]>,
    Vector_PositionIsWithin<"dest", "dest vector dimension">,
  ];
}

class Vector_PositionIsAligned<string part, string noun>
    : PredOpTrait<"position is a multiple of the " # noun # " length.",
                  RustPred<"$pos.is_multiple_of($" # part # ".ty().element_count()?.cast_unsigned())">>;

def Vector_ScalableExtractOp : Vector_PureOp<"scalable.extract", "Gives a run of the elements of a scalable vector",
    [AllElementTypesMatch<["source", "result"]>, Vector_PositionIsAligned<"result", "result">]> {
  let arguments = (ins ScalableVectorOfRank<[1]>:$source, I64Attr:$pos);
  let results = (outs VectorOfRank<[1]>:$result);
  let assemblyFormat = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)";
}

def Vector_ScalableInsertOp : Vector_PureOp<"scalable.insert", "Replaces a run of the elements of a scalable vector", [
    AllElementTypesMatch<["valueToStore", "dest"]>, AllTypesMatch<["dest", "result"]>,
    Vector_PositionIsAligned<"valueToStore", "source">]> {
  let arguments = (ins VectorOfRank<[1]>:$valueToStore, ScalableVectorOfRank<[1]>:$dest, I64Attr:$pos);
  let results = (outs ScalableVectorOfRank<[1]>:$result);
  let assemblyFormat = "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)";
}

// Each of `values` is at least `least`, and below the size of its dimension of `shape` plus `slack`.
class Vector_Confined<string noun, code values, int least, int slack, int shownLeast = least>
    : ForEach<"(axis, (value, &size))", "(" # values # ").zip(shape).enumerate()", [
  Let<"end", "i128::from(size) + " # slack>,
  Rule<"(" # least # "..end).contains(&value)",
       "expected " # noun # " dimension ${axis} to be confined to [" # shownLeast # ", ${end})">,
]>;

def Vector_OffsetsAreWithin : Vector_Confined<"offsets", "signed($offsets)", 0, 0>;
def Vector_StridesAreOne : Rule<"$strides.iter().all(|stride| stride == 1)", "expected strides to be confined to [1, 2)">;

// A scalable dimension can only be taken whole.
def Vector_ScalableIsWhole : Rule<"!is_scalable || part == whole",
  "expected size at idx=${axis} to match the corresponding base size from the input vector (${part} vs ${whole})">;

def Vector_ExtractStridedSliceOp : Vector_PureOp<"extract_strided_slice", "Gives a block of a vector",
                                                 [Vector_SameElements<"operand and result", "source">]> {
  let arguments = (ins Vector_NonZeroRank:$source, I64ArrayAttr:$offsets, I64ArrayAttr:$sizes, I64ArrayAttr:$strides);
  let results = (outs Vector_NonZeroRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let rules = [
    Let<"shape", "sizes($source.ty())">,
    Rule<"all_equal([$offsets.len(), $sizes.len(), $strides.len()])", "expected offsets, sizes and strides attributes of same size">,
    Rule<"$offsets.len() <= shape.len()", "expected offsets attribute of rank no greater than vector rank">,
    Vector_OffsetsAreWithin,
    Vector_Confined<"sizes", "signed($sizes)", 1, 1>,
    Vector_StridesAreOne,
    Vector_Confined<"sum(offsets, sizes)", "signed($offsets).zip(signed($sizes)).map(|(offset, size)| offset + size)", 1, 1>,
    Let<"expected", "with_leading_sizes($source.ty(), $sizes)">,
    Rule<"$result.ty() == expected", "expected result type to be '${expected}'">,
    ForEach<"(axis, ((part, is_scalable), &whole))", "axes(expected).zip(shape).enumerate()", [Vector_ScalableIsWhole]>,
  ];
}

def Vector_InsertStridedSliceOp : Vector_PureOp<"insert_strided_slice", "Replaces a block of a vector", [
    Vector_SameElements<"operand #0 and result", "valueToStore">, AllTypesMatch<["dest", "result"]>]> {
  let arguments = (ins Vector_NonZeroRank:$valueToStore, Vector_NonZeroRank:$dest, I64ArrayAttr:$offsets, I64ArrayAttr:$strides);
  let results = (outs Vector_NonZeroRank:$result);
  let assemblyFormat = "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)";
  let rules = [
    Let<"shape", "sizes($dest.ty())">,
    Let<"block", "sizes($valueToStore.ty())">,
    Rule<"$offsets.len() == shape.len()", "expected offsets of same size as destination vector rank">,
    Rule<"$strides.len() == block.len()", "expected strides of same size as source vector rank">,
    Rule<"let Some(leading) = shape.len().checked_sub(block.len())", "expected source rank to be no greater than destination rank">,
    Vector_OffsetsAreWithin,
    Vector_StridesAreOne,
    Let<"extents", "std::iter::repeat_n(0, leading).chain(block.iter().map(|&size| i128::from(size)))">,
    Vector_Confined<"sum(offsets, source vector shape)", "signed($offsets).zip(extents).map(|(offset, size)| offset + size)", 0, 1, 1>,
    ForEach<"(axis, ((part, is_scalable), (whole, fits_scalable)))",
            "axes($valueToStore.ty()).zip(axes($dest.ty()).skip(leading)).enumerate()", [
      Rule<"is_scalable == fits_scalable", "mismatching scalable flags (at source vector idx=${axis})">,
      Vector_ScalableIsWhole,
    ]>,
  ];
}

def Vector_ToElementsOp : Vector_PureOp<"to_elements", "Gives each element of a vector", [
    ShapedTypeMatchesElementCountAndTypes<"source", "elements">]> {
  let arguments = (ins Vector_Any:$source);
  let results = (outs Variadic<AnyType>:$elements);
  let assemblyFormat = "$source attr-dict `:` type($source)";
}

def Vector_FromElementsOp : Vector_PureOp<"from_elements", "Makes a vector of its elements",
                                          [ShapedTypeMatchesElementCountAndTypes<"dest", "elements">]> {
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyFixedVectorOfAnyRank:$dest);
  let assemblyFormat = "$elements attr-dict `:` type($dest)";
}

#endif
