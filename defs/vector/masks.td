#ifndef VECTOR_MASKS
#define VECTOR_MASKS

include "vector/base.td"

def Vector_ConstantMaskOp : Vector_PureOp<"constant_mask", "Makes a mask that is set up to a number in each dimension"> {
  let arguments = (ins DenseI64ArrayAttr:$mask_dim_sizes);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$mask_dim_sizes attr-dict `:` type($result)";
  let rules = [
    When<"is_rank_zero($result.ty())", [
      PlainRule<"let [size] = $mask_dim_sizes", "array attr must have length 1 for 0-D vectors">,
      PlainRule<"matches!(size, 0 | 1)", "mask dim size must be either 0 or 1 for 0-D vectors">,
    ], [
      Rule<"$mask_dim_sizes.len() == sizes($result.ty()).len()", "must specify array attr of size equal vector result rank">,
      ForEach<"(&set, (size, is_scalable))", "$mask_dim_sizes.iter().zip(axes($result.ty()))", [
        Rule<"(0..=size).contains(&set)", "array attr of size out of bounds of vector result dimension size">,
        Rule<"!is_scalable || set == 0 || set == size", "only supports 'none set' or 'all set' scalable dimensions">,
      ]>,
      Rule<"all_equal($mask_dim_sizes.iter().map(|&set| set == 0))",
           "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim">,
    ]>,
  ];
}

def Vector_CreateMaskOp : Vector_PureOp<"create_mask", "Makes a mask that is set up to an index in each dimension"> {
  let arguments = (ins Variadic<Index>:$operands);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$operands attr-dict `:` type($result)";
  let rules = [
    When<"is_rank_zero($result.ty())",
         [Rule<"$operands.len() == 1", "must specify exactly one operand for 0-D create_mask">],
         [Rule<"$operands.len() == sizes($result.ty()).len()", "must specify an operand for each result vector dimension">]>,
  ];
}

def Vector_MaskOp : Vector_Op<"mask", "Restricts the op inside it to the elements that a mask picks",
                              [SingleBlockImplicitTerminator<"vector.yield">, RecursiveMemoryEffects, NoRegionArguments]> {
  let arguments = (ins Vector_Mask:$mask, Optional<AnyType>:$passthru);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$maskRegion);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$_op.children().nth(2).is_none()", "expects only one operation to mask">,
    Rule<"let end = $maskRegion.entry()?.last()? && end.is::<YieldOp>()", "expects a terminator within the mask region">,
    Rule<"end.operands().len() == $results.len()", "expects number of results to match mask region yielded values">,
    Let<"Some(masked)", "end.previous()">,
    Rule<"masked.has_trait($Vector_Maskable)", "expects a MaskableOpInterface within the mask region">,
    Rule<"masked.results().len() == $results.len()", "expects number of results to match maskable operation number of results">,
    Rule<"masked.results().iter().eq(end.operands().iter())",
         "expects all the results from the MaskableOpInterface to match all the values returned by the terminator">,
    Rule<"masked.results().types().eq($results.types())", "expects result type to match maskable operation result type">,
  ];
  // The masked op can be asked about its mask only once it has passed its own checks.
  let regionRules = [
    Let<"masked", "$_op.children().next()?.interface::<DynMaskableOpInterface>()?">,
    Let<"expected", "masked.expected_mask_type()">,
    Rule<"Some($mask.ty()) == expected", "expects a '${expected}' mask for the maskable operation">,
    When<"let Some(passthru) = $passthru", [
      Rule<"masked.supports_passthru()", "doesn't expect a passthru argument for this maskable operation">,
      Rule<"$results.types().eq([passthru.ty()])", "expects passthru type to match result type">,
    ]>,
  ];
}

def Vector_YieldOp : Vector_PureOp<"yield", "Ends a region with the values that it gives", [ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

#endif
