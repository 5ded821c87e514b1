// Ops that ask for a tensor's shape, or give the same elements another type.

#ifndef TENSOR_SHAPES
#define TENSOR_SHAPES

include "tensor/base.td"

def Tensor_DimOp : Tensor_Op<"dim", "Gives the size of a dimension", [SpeculatableIfDimensionExists, NoMemoryEffect], "dim"> {
  let arguments = (ins AnyNon0RankedOrUnrankedTensor:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
}

def Tensor_RankOp : Tensor_Op<"rank", "Gives the number of dimensions", [Pure], "rank"> {
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index:$result);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
}

// The shapes may be equal, and the element types give the same for `kept`.
class Tensor_CastingOp<string mnemonic, string text, Type type, code kept, string name = ""> : Tensor_Op<mnemonic, text, [
    CastsIf<"rt::verify::compatible_shapes($source.ty(), $dest.ty()) && $source.ty().element()?" # kept
            # " == $dest.ty().element()?" # kept>, Pure], name> {
  let arguments = (ins type:$source);
  let results = (outs type:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
}

def Tensor_CastOp : Tensor_CastingOp<"cast", "Makes a rank or sizes known or unknown", AnyTensor, "", "cast">;
def Tensor_BitcastOp : Tensor_CastingOp<"bitcast", "Reads the bits of each element as another type",
  TensorOf<[AnySignlessInteger, AnyUnsignedInteger, AnySignedInteger, AnyFloat]>, ".bit_width()">;

def Tensor_ReshapeOp : Tensor_Op<"reshape", "Gives a tensor the sizes that another holds", [Pure], "reshape"> {
  let arguments = (ins AnyTensor:$source, TensorRankOf<[AnySignlessInteger, Index], [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let rules = [
    Rule<"$source.ty().element() == $result.ty().element()",
         "element types of source and destination tensor types should be the same">,
    Rule<"all_equal([$source.ty(), $result.ty()].into_iter().filter_map(Type::element_count))",
         "source and destination tensor should have the same number of elements">,
    RankFromShapeOperand<"tensor">,
  ];
}

// Each group of `reassociation` lists the dimensions of `expanded` that make one of `collapsed`.
class Tensor_Reassociates<string collapsed, string expanded> : Rules<[
  Let<"(collapsed, expanded)", "($" # collapsed # ".ty(), $" # expanded # ".ty())">,
  Rule<"let (few, many) = (collapsed.shape()?, expanded.shape()?)",
       "expected ranked tensors, but got '${$src.ty()}' and '${$result.ty()}'">,
  Rule<"many.len() >= few.len()",
       "expected the expanded type, '${expanded}' to have a higher (or same) rank than the collapsed type, '${collapsed}'.">,
  Rule<"$reassociation.len() == few.len()",
       "expected collapsed rank (${few.len()}) to equal the number of reassociation maps (${$reassociation.len()}).">,
  When<"let Some(highest) = $reassociation.iter().flatten().max()", [
    Rule<"highest.wrapping_add(1) == many.len() as u64", "expected reassociation map #0 to have size equal to the expanded "
         # "rank (${many.len()}), but it is  ${highest.wrapping_add(1)}.">,
  ]>,
  ForEach<"(index, (first, group))", "numbered_groups($reassociation).enumerate()", [
    Rule<"group.iter().eq((first..).take(group.len()))", "expected reassociation map #${index} to be valid and contiguous.">,
  ]>,
  ForEach<"(index, group)", "$reassociation.iter().enumerate()", [
    Let<"size", "collapsed_size(many, group)?">,
    Rule<"size != rt::DYNAMIC || few[index] == size", "expected dimension ${index} of collapsed type to be dynamic since one "
         # "or more of the corresponding dimensions in the expanded type is dynamic">,
    Rule<"few[index] == size", "expected dimension ${index} of collapsed type to be static value of ${size}">,
  ]>,
  Rule<"collapsed.element() == expanded.element()",
       "expected collapsed type to be '${Type::tensor(few, expanded.element_or_self())}', but got '${collapsed}'">,
  Rule<"!few.is_empty() || many.iter().all(|&size| sizes_may_agree(size, 1))",
       "rank 0 tensors can only be extended/collapsed with/from ones">,
]>;

defvar Tensor_hasNoEmptyGroup
    = Rule<"$reassociation.iter().all(|group| !group.is_empty())", "reassociation indices must not be empty">;

class Tensor_RegroupingOp<string mnemonic, string text, string name, dag more, string syntax>
    : Tensor_Op<mnemonic, text, [Pure], name> {
  let arguments = !con((ins AnyTensor:$src, IndexListArrayAttr:$reassociation), more);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$src $reassociation " # syntax # " attr-dict `:` type($src) `into` type($result)";
}

def Tensor_ExpandShapeOp : Tensor_RegroupingOp<"expand_shape", "Splits dimensions of a tensor", "expanded",
    (ins Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape),
    "`output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)"> {
  let rules = [ExpandedShapeList<>, Tensor_Reassociates<"src", "result">, Tensor_hasNoEmptyGroup];
}

def Tensor_CollapseShapeOp
    : Tensor_RegroupingOp<"collapse_shape", "Merges neighbouring dimensions of a tensor", "collapsed", (ins), ""> {
  let rules = [Tensor_hasNoEmptyGroup, Tensor_Reassociates<"result", "src">];
}

#endif
