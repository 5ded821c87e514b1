// Ops that make a new tensor.

#ifndef TENSOR_CREATION
#define TENSOR_CREATION

include "tensor/base.td"

def Tensor_EmptyOp : Tensor_Op<"empty", "Makes a tensor whose elements are not specified", [Pure]> {
  let arguments = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let rules = [DynamicSizesOf<"result", "dynamicSizes">];
}

def Tensor_SplatOp : Tensor_Op<"splat", "Makes a tensor whose elements are all one value", [
    Pure, IsElementOf<"operand type matches element type of result", "aggregate", "input">], "splat"> {
  let arguments = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
  let rules = [DynamicSizesOf<"aggregate", "dynamicSizes">];
}

def Tensor_FromElementsOp : Tensor_Op<"from_elements", "Makes a tensor of a value for each element", [
    Pure, RangedTypesMatchWith<"operand types match result element type", "result", "elements", "repeat_element($_self)?">],
    "from_elements"> {
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$elements attr-dict `:` type($result)";
}

def Tensor_GenerateOp : Tensor_Op<"generate", "Makes a tensor of what a region gives for each position",
                                  [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"tensor.yield">], "generated"> {
  let arguments = (ins Variadic<Index>:$dynamicExtents);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
  let rules = [DynamicSizesOf<"result", "dynamicExtents">];
  let regionRules = [
    PlainRule<"$body.arguments().types().all(Type::is_index)", "all body arguments must be index">,
    PlainRule<"$body.arguments().len() == $result.ty().rank()?", "must have one body argument per input dimension">,
    Rule<"yielded_type($body) == $result.ty().element()",
         "body must be terminated with a `yield` operation of the tensor element type">,
  ];
}

def Tensor_PadOp : Tensor_Op<"pad", "Surrounds a tensor with what a region gives for each new position", [
    AttrSizedOperandSegments, Pure, SingleBlockImplicitTerminator<"tensor.yield">], "padded"> {
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$low, Variadic<Index>:$high, DenseI64ArrayAttr:$static_low,
                       DenseI64ArrayAttr:$static_high, UnitAttr:$nofold);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $source (`nofold` $nofold^)?
    `low` `` custom<DynamicIndexList>($low, $static_low) `high` `` custom<DynamicIndexList>($high, $static_high)
    $region attr-dict `:` type($source) `to` type($result)
  }];
  let rules = [
    PlainRule<"let shape = padded_shape($source.ty(), $static_low, $static_high)?",
              "failed to infer expectedType from sourceType '${$source.ty()}', specified resultType is '${$result.ty()}'">,
    Let<"element", "$source.ty().element()?">,
    PlainRule<"refines($result.ty().shape()?, &shape) && $result.ty().element()? == element",
              "specified type '${$result.ty()}' does not match the inferred type '${Type::tensor(&shape, element)}'">,
    IndexList<"low", "low", "static_low">,
    IndexList<"high", "high", "static_high">,
  ];
  let regionRules = [
    PlainRule<"$region.arguments().len() == $static_low.len()", "expected the block to have ${$static_low.len()} arguments">,
    ForEach<"(number, ty)", "(1..).zip($region.arguments().types())", [
      Rule<"ty.is_index()", "expected block argument ${number} to be an index">,
    ]>,
    Rule<"yielded_type($region) == $result.ty().element()", "expected yield type to match shape element type">,
  ];
}

def Tensor_YieldOp : Tensor_Op<"yield", "Ends a `generate` or a `pad` with an element",
                               [Pure, ReturnLike, Terminator, ParentOneOf<["tensor.generate", "tensor.pad"]>]> {
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Tensor_ConcatOp : Tensor_Op<"concat", "Joins tensors along one dimension", [Pure], "concat"> {
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)";
  let rules = [
    Let<"ty", "$result.ty()">,
    Rule<"!$inputs.is_empty()", "requires at least one input">,
    Rule<"$inputs.types().all(|input| input.rank() == ty.rank())", "rank of concatenated inputs must match result rank">,
    Rule<"$inputs.types().all(|input| input.element() == ty.element())", "inputs and result element type must match">,
    Rule<"$dim < ty.rank()? as u64", "concatenation dim must be less than the tensor rank">,
    ForEach<"index", "(0..ty.rank()?).filter(|&index| index as u64 != $dim)", [
      Rule<"all_equal(sizes_along($inputs.types(), index).filter(|&size| size != rt::DYNAMIC))",
           "static concatenation size mismatch along non-concatenated dimension ${index}">,
    ]>,
    Let<"expected", "concatenated($inputs.types(), $dim)?">,
    Rule<"rt::verify::compatible_shapes(ty, expected)", "result type '${ty}'does not match inferred shape '${expected}' static sizes">,
  ];
}

#endif
