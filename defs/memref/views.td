// Ops that give the same memory another type or layout.

#ifndef MEMREF_VIEWS
#define MEMREF_VIEWS

include "memref/base.td"

class MemRef_CastingOp<string mnemonic, string text, list<Trait> traits, string name>
    : MemRef_Op<mnemonic, text, !listconcat(traits, [SameOperandsAndResultShape, MemRefsNormalizable, Pure, ViewOf<"source">]),
                name> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
}

def MemRef_CastOp : MemRef_CastingOp<"cast", "Makes a rank, sizes, strides or an offset known or unknown",
                                     [CastsIf<"can_cast($source.ty(), $dest.ty())">], "cast">;

def MemRef_MemorySpaceCastOp : MemRef_CastingOp<"memory_space_cast", "Reaches a buffer through another memory space", [
  CastsIf<"differ_only_in_space($source.ty(), $dest.ty())">, SameOperandsAndResultElementType], "memspacecast">;

def MemRef_ReinterpretCastOp : MemRef_Op<"reinterpret_cast", "Gives a buffer a new offset, sizes and strides", [
    AttrSizedOperandSegments, MemRefsNormalizable, Pure, RuleTrait<[SliceLists<"result", oneOffset = true>]>,
    ViewOf<"source">], "reinterpret_cast"> {
  let arguments = !con((ins AnyRankedOrUnrankedMemRef:$source), SliceFields.arguments);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = [{
    $source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
    `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
    `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)
  }];
  let rules = [
    MemRef_KeepsSpace<"source">,
    MemRef_KeepsElements<"source">,
    ForEach<"(index, (&found, &given))", "$result.ty().shape()?.iter().zip($static_sizes).enumerate()", [
      PlainRule<"found == given || found == rt::DYNAMIC",
                "expected result type with size = ${number_or_dynamic(given)} instead of ${found} in dim = ${index}">,
    ]>,
    Let<"layout", "$result.ty().strides()?">,
    PlainRule<"layout.offset == $static_offsets[0] || layout.offset == rt::DYNAMIC",
              "expected result type with offset = ${number_or_dynamic($static_offsets[0])} instead of ${layout.offset}">,
    ForEach<"(index, (&found, &given))", "layout.strides.iter().zip($static_strides).enumerate()", [
      PlainRule<"found == given || found == rt::DYNAMIC",
                "expected result type with stride = ${number_or_dynamic(given)} instead of ${found} in dim = ${index}">,
    ]>,
  ];
}

// The type of a subview is not `expected`, nor that without some dimensions of size 1.
class MemRef_IsSliceIn<string respect, code condition>
    : PlainRule<condition, "expected result type to be '${expected}' or a rank-reduced version. (mismatch of result "
                           # respect # "), but got '${$result.ty()}'">;

def MemRef_SubViewOp : MemRef_Op<"subview", "Gives a slice of a memref, perhaps without dimensions of size 1", [
    ViewOf<"source">, AttrSizedOperandSegments, RuleTrait<[SliceLists<"source">]>, Pure], "subview"> {
  let arguments = !con((ins AnyMemRef:$source), SliceFields.arguments);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = !strconcat("$source", SliceFields.format, "attr-dict `:` type($source) `to` type($result)");
  let rules = [
    MemRef_KeepsSpace<"base memref", "subview">,
    PlainRule<"let expected = sliced($source.ty(), $static_offsets, $static_sizes, $static_strides)?",
              "base type '${$source.ty()}' is not strided">,
    PlainRule<"$result.ty().rank() <= expected.rank()",
              "expected result rank to be smaller or equal to the source rank, but got '${$result.ty()}'">,
    MemRef_IsSliceIn<"sizes", "is_rank_reduction($static_sizes, $result.ty().shape()?)">,
    PlainRule<"$result.ty().element() == expected.element()",
              "expected result element type to be '${expected.element()}', but got '${$result.ty()}'">,
    MemRef_IsSliceIn<"layout", "is_reduced_layout(expected, $result.ty())?">,
    SliceInBounds<"source">,
  ];
}

def MemRef_TransposeOp : MemRef_Op<"transpose", "Puts the dimensions of a memref in another order", [Pure], "transpose"> {
  let arguments = (ins AnyStridedMemRef:$in, AffineMapAttr:$permutation);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$in custom<Permutation>($permutation) attr-dict `:` type($in) `to` type($result)";
  let rules = [
    Rule<"let order = $permutation.positions()? && $permutation.is_permutation()", "expected a permutation map">,
    Rule<"order.len() == $in.ty().rank()?", "expected a permutation map of same rank as the input">,
    Let<"expected", "transposed($in.ty(), &order)?">,
    Rule<"with_strided_layout($result.ty())? == expected",
         "result type '${$result.ty()}' is not equivalent to the canonical transposed input type '${with_map_layout(expected)}'">,
  ];
}

def MemRef_ViewOp : MemRef_Op<"view", "Reads bytes, from an offset on, as a memref of other elements",
                              [ViewOf<"source">, Pure], "view"> {
  let arguments = (ins MemRefRankOf<[I8], [1]>:$source, Index:$byte_shift, Variadic<Index>:$sizes);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)";
  let rules = [
    MemRef_HasIdentityLayout<"source", "map for base">,
    MemRef_HasIdentityLayout<"result", "map for result">,
    MemRef_KeepsSpace<"base memref", "view">,
    DynamicSizesOf<"result", "sizes">,
  ];
}

#endif
