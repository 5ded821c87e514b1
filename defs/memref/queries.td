// Facts about a memref, asked for or promised.

#ifndef MEMREF_QUERIES
#define MEMREF_QUERIES

include "memref/base.td"

def MemRef_DimOp : MemRef_Op<"dim", "Gives the size of a dimension",
                             [MemRefsNormalizable, SpeculatableIfDimensionExists, NoMemoryEffect], "dim"> {
  let arguments = (ins AnyNon0RankedOrUnrankedMemRef:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
}

def MemRef_RankOp : MemRef_Op<"rank", "Gives the number of dimensions", [Pure]> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$memref);
  let results = (outs Index:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

def MemRef_ExtractAlignedPointerAsIndexOp
    : MemRef_Op<"extract_aligned_pointer_as_index", "Gives the address that a memref's offset counts from", [Pure], "intptr"> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs Index:$aligned_pointer);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
}

def MemRef_ExtractStridedMetadataOp : MemRef_Op<"extract_strided_metadata", "Takes a memref apart into its buffer and layout", [
    Pure, SameVariadicResultSize, ViewOf<"source">, InfersTypes<"metadata_types($source.ty())?">]> {
  let arguments = (ins AnyStridedMemRef:$source);
  let results = (outs AnyStridedMemRefOfRank<0>:$base_buffer, Index:$offset, Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
  let resultName = "metadata_name($_index, $sizes.len())?";
}

def MemRef_AssumeAlignmentOp : MemRef_Op<"assume_alignment", "Promises that a buffer's address is a multiple of a number",
                                         [Pure, ViewOf<"memref">, SameOperandsAndResultType], "assume_align"> {
  let arguments = (ins AnyMemRef:$memref, ConfinedAttr<I32Attr, [IntPositive]>:$alignment);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref `,` $alignment attr-dict `:` type($memref)";
  let rules = [Rule<"$alignment.is_power_of_two()", "alignment must be power of 2">];
}

def MemRef_ResultsAreDistinct : NativeOpTrait<"DistinctObjectsTrait">;

def MemRef_DistinctObjectsOp : MemRef_Op<"distinct_objects", "Promises that no two of its results overlap",
                                         [Pure, MemRef_ResultsAreDistinct, InfersTypes<"$operands.types()">]> {
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
  let rules = [
    Rule<"$operands.types().eq($results.types())", "operand types and result types must match">,
    Rule<"!$operands.is_empty()", "expected at least one operand">,
  ];
}

#endif
