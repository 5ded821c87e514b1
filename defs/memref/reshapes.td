// Ops that give the same elements, in the same order, another shape.

#ifndef MEMREF_RESHAPES
#define MEMREF_RESHAPES

include "memref/base.td"

def MemRef_ReshapeOp : MemRef_Op<"reshape", "Gives a contiguous buffer the sizes that another holds",
                                 [Pure, ViewOf<"source">], "reshape"> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source,
                       Arg<MemRefRankOf<[AnySignlessInteger, Index], [1]>, "", [MemRead]>:$shape);
  let results = (outs AnyRankedOrUnrankedMemRef:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let rules = [
    Rule<"$source.ty().element() == $result.ty().element()",
         "element types of source and destination memref types should be the same">,
    Rule<"has_identity_layout($source.ty())", "source memref type should have identity affine map">,
    Rule<"has_identity_layout($result.ty())", "result memref type should have identity affine map">,
    RankFromShapeOperand<"memref">,
  ];
}

// Each group of `reassociation` lists the dimensions of `expanded` that make one of `collapsed`.
class MemRef_Reassociates<string collapsed, string expanded> : Rules<[
  Let<"collapsed", "$" # collapsed # ".ty().shape()?">,
  Let<"expanded", "$" # expanded # ".ty().shape()?">,
  Rule<"$reassociation.len() == collapsed.len()",
       "invalid number of reassociation groups: found ${$reassociation.len()}, expected ${collapsed.len()}">,
  ForEach<"(index, (first, group))", "numbered_groups($reassociation).enumerate()", [
    ForEach<"(expected, position)", "(first..).zip(group)", [
      Rule<"position == expected", "reassociation indices must be contiguous">,
      Rule<"position < expanded.len() as u64", "reassociation index ${position} is out of bounds">,
    ]>,
    Let<"size", "collapsed_size(expanded, group)?">,
    Rule<"(size == rt::DYNAMIC) == (collapsed[index] == rt::DYNAMIC)",
         "collapsed dim (${index}) must be dynamic if and only if reassociation group is dynamic">,
    Rule<"size == collapsed[index]", "collapsed dim size (${collapsed[index]}) must equal reassociation group size (${size})">,
  ]>,
  Let<"listed", "$reassociation.iter().flatten().count()">,
  When<"collapsed.is_empty()",
       [Rule<"is_rank_reduction(expanded, &[])", "rank 0 memrefs can only be extended/collapsed with/from ones">],
       [Rule<"listed == expanded.len()",
             "expanded rank (${expanded.len()}) inconsistent with number of reassociation indices (${listed})">]>,
]>;

class MemRef_RegroupingOp<string mnemonic, string text, dag more, string syntax>
    : MemRef_Op<mnemonic, text, [Pure, ViewOf<"src">], mnemonic> {
  let arguments = !con((ins AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation), more);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$src $reassociation " # syntax # " attr-dict `:` type($src) `into` type($result)";
}

// The source's rank does not stand in the relation `wrong` to the result's.
class MemRef_RanksNever<string wrong, string noun> : Rules<[
  Let<"(from, to)", "($src.ty().rank()?, $result.ty().rank()?)">,
  Rule<"from == to || to " # wrong # " from",
       "has source rank ${from} and result rank ${to}. This is not " # noun # " (${from} " # wrong # " ${to}).">,
]>;

def MemRef_ExpandShapeOp : MemRef_RegroupingOp<"expand_shape", "Splits dimensions of a memref",
    (ins Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape),
    "`output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)"> {
  let rules = [
    MemRef_RanksNever<">", "an expansion">,
    MemRef_Reassociates<"src", "result">,
    Let<"expected", "expanded($src.ty(), $reassociation, $result.ty().shape()?)?">,
    Rule<"$result.ty() == expected", "expected expanded type to be '${expected}' but found '${$result.ty()}'">,
    ExpandedShapeList<"bounds">,
    ForEach<"(index, (&size, &given))", "expected.shape()?.iter().zip($static_output_shape).enumerate()", [
      Rule<"size == given || size == rt::DYNAMIC", "invalid output shape provided at pos ${index}">,
    ]>,
  ];
}

def MemRef_CollapseShapeOp : MemRef_RegroupingOp<"collapse_shape", "Merges neighbouring dimensions of a memref", (ins), ""> {
  let rules = [
    MemRef_RanksNever<"<", "a collapse">,
    MemRef_Reassociates<"result", "src">,
    Rule<"let expected = collapsed($src.ty(), $reassociation)?", "invalid source layout map or collapsing non-contiguous dims">,
    Rule<"$result.ty() == expected", "expected collapsed type to be '${expected}' but found '${$result.ty()}'">,
  ];
}

#endif
