// Products and reductions.

#ifndef VECTOR_ARITHMETIC
#define VECTOR_ARITHMETIC

include "vector/base.td"

def Vector_FMAOp : Vector_PureOp<"fma", "Gives `lhs * rhs + acc`, rounded once",
                                 [AllTypesMatch<["lhs", "rhs", "acc", "result"]>, ElementwiseMappable]> {
  defvar Floats = VectorOfAnyRankOf<[AnyFloat]>;
  let arguments = (ins Floats:$lhs, Floats:$rhs, Floats:$acc);
  let results = (outs Floats:$result);
  let assemblyFormat = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)";
}

def Vector_IteratorTypeArrayAttr : TypedArrayAttrBase<Vector_IteratorTypeEnum, "Iterator type should be an enum.">;

def Vector_ContractionOp : Vector_PureOp<"contract", "Sums products over some dimensions, as a matrix product does", [
    Vector_SameElements<"lhs and rhs", "lhs", "rhs">, Vector_SameElements<"third operand acc and result", "acc">,
    Vector_MaskedBy<"Some(Contraction::of($_op)?.mask_type())">]> {
  let arguments = (ins Vector_NonZeroRank:$lhs, Vector_NonZeroRank:$rhs, AnyType:$acc, ArrayAttr:$indexing_maps,
                       Vector_IteratorTypeArrayAttr:$iterator_types, DefaultValuedAttr<Vector_CombiningKindAttr, "add">:$kind);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"element", "$lhs.ty().element_or_self()">,
    Rule<"element.is_signless() || !element.is_integer()", "only supports signless integer types">,
    Rule<"let Some(maps) = indexing_maps($_op)", "expected an indexing map for each vector operand">,
    ForEach<"(index, (map, ty))", "maps.into_iter().zip($_op.operands().types()).enumerate()", [
      Rule<"map.symbols() == 0", "expected indexing map ${index} to have no symbols">,
      Rule<"map.dimensions() == $iterator_types.len()",
           "expected indexing map ${index} to have ${$iterator_types.len()} number of inputs">,
      Rule<"map.results().len() == sizes(ty).len()", "expected indexing map ${index} to have ${sizes(ty).len()} number of outputs">,
      Rule<"map.is_projected_permutation(false)", "expected indexing map ${index} to be a projected permutation of its inputs">,
    ]>,
    Let<"loops", "Contraction::of($_op)?">,
    Rule<"loops.shared(IteratorType::Reduction).next().is_some()", "expected at least one contracting dimension pair">,
    Rule<"loops.shared(IteratorType::Reduction).all(|(lhs, rhs)| lhs == rhs)", "invalid contracting dimension map">,
    Rule<"loops.shared(IteratorType::Parallel).all(|(lhs, rhs)| lhs == rhs)", "invalid batch dimension map">,
    Rule<"[$acc, $result].iter().all(|value| value.ty().is_vector() != loops.gives_scalar())",
         "invalid accumulator/result vector shape">,
    Rule<"loops.are_all_used()", "expected all dimensions to be either a LHS or a RHS dimension">,
    When<"!loops.gives_scalar()", [
      Let<"expected", "loops.result_type($result.ty())">,
      Rule<"$result.ty() == expected && $acc.ty() == expected", "invalid accumulator/result vector shape, expected: '${expected}'">,
    ]>,
    Rule<"can_combine($kind, element_of($result.ty()))", "unsupported contraction type">,
  ];
}

def Vector_OuterProductOp : Vector_PureOp<"outerproduct", "Multiplies each element of a vector by each of another, or by a scalar", [
    Vector_SameElements<"lhs operand and result", "lhs">, Vector_SameElements<"rhs operand and result", "rhs">,
    Vector_MaskedLike<"result">]> {
  let arguments = (ins Vector_NonZeroRank:$lhs, AnyType:$rhs, Optional<Vector_NonZeroRank>:$acc,
                       DefaultValuedAttr<Vector_CombiningKindAttr, "add">:$kind);
  let results = (outs Vector_NonZeroRank:$result);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"product", "sizes($result.ty())">,
    Rule<"let &[rows] = sizes($lhs.ty())", "expected 1-d vector for operand #1">,
    When<"$rhs.ty().is_vector()", [
      Rule<"sizes($rhs.ty()).len() == 1", "expected 1-d vector for operand #2">,
      Rule<"product.len() == 2", "expected 2-d vector result">,
    ], [Rule<"product.len() == 1", "expected 1-d vector result">]>,
    Rule<"product[0] == rows", "expected #1 operand dim to match result dim #1">,
    Rule<"product[1..] == *sizes($rhs.ty())", "expected #2 operand dim to match result dim #2">,
    Rule<"!$lhs.ty().is_scalable() || $rhs.ty().is_scalable() || !$rhs.ty().is_vector()",
         "expected either both or only #2 operand dim to be scalable">,
    Rule<"$acc.is_none_or(|acc| acc.ty() == $result.ty())", "expected operand #3 of same type as result type">,
    Rule<"can_combine($kind, element_of($result.ty()))", "unsupported outerproduct type">,
  ];
}

def Vector_ReductionOp : Vector_PureOp<"reduction", "Combines the elements of a vector into one", [
    Vector_SameElements<"source operand and result", "vector", "dest">,
    OptionalTypesMatchWith<"dest and acc have the same type", "dest", "acc", "$_self">, Vector_MaskedLike<"vector">]> {
  let arguments = !con((ins Vector_CombiningKindAttr:$kind, Vector_Any:$vector, Optional<AnyType>:$acc), Arith_FastMath.arguments);
  let results = (outs AnyType:$dest);
  let assemblyFormat = !strconcat("$kind `,` $vector (`,` $acc^)?", Arith_FastMath.format, "`:` type($vector) `into` type($dest)");
  let rules = [
    Rule<"sizes($vector.ty()).len() <= 1", "unsupported reduction rank: ${$vector.ty().rank()}">,
    Rule<"can_combine($kind, $dest.ty())", "unsupported reduction type ''${$dest.ty()}'' for kind '$kind'">,
  ];
}

def Vector_MultiDimReductionOp : Vector_PureOp<"multi_reduction", "Combines the elements along some dimensions", [
    AllTypesMatch<["dest", "acc"]>, Vector_SameElements<"source operand and result", "source", "dest">,
    Vector_MaskedLike<"source">]> {
  let arguments = (ins Vector_CombiningKindAttr:$kind, Vector_NonZeroRank:$source, AnyType:$acc, DenseI64ArrayAttr:$reduction_dims);
  let results = (outs AnyType:$dest);
  let assemblyFormat = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)";
  let rules = [
    Rule<"$dest.ty() == without_axes($source.ty(), |axis| $reduction_dims.contains(&(axis as i64)))",
         "destination type '${$dest.ty()}' is incompatible with source type '${$source.ty()}'">,
  ];
}

def Vector_ScanOp : Vector_PureOp<"scan", "Gives the running combination of the elements along a dimension",
                                  [AllTypesMatch<["source", "dest"]>, AllTypesMatch<["initial_value", "accumulated_value"]>]> {
  let arguments = (ins Vector_CombiningKindAttr:$kind, Vector_NonZeroRank:$source, Vector_Any:$initial_value,
                       I64Attr:$reduction_dim, BoolAttr:$inclusive);
  let results = (outs Vector_NonZeroRank:$dest, Vector_Any:$accumulated_value);
  let assemblyFormat = "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)";
  let resultName = [{ ["dest", "accumulated_value"][$_index] }];
  let rules = [
    Let<"rank", "sizes($source.ty()).len()">,
    Let<"initial", "sizes($initial_value.ty())">,
    Rule<"$reduction_dim < rank as u64", "reduction dimension ${$reduction_dim.cast_signed()} has to be less than ${rank}">,
    Rule<"initial.len() == rank - 1", "initial value rank ${initial.len()} has to be equal to ${rank - 1}">,
    Rule<"initial == sizes(without_axes($source.ty(), |axis| axis as u64 == $reduction_dim))",
         "incompatible input/initial value shapes">,
    Rule<"can_combine($kind, element_of($dest.ty()))", "unsupported reduction type '${element_of($dest.ty())}' for kind '$kind'">,
  ];
}

#endif
