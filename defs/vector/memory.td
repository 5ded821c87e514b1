// Loads and stores.

#ifndef VECTOR_MEMORY
#define VECTOR_MEMORY

include "vector/base.td"

defvar Vector_alignment = (ins OptionalAttr<IntValidAlignment<I64Attr>>:$alignment);
defvar Vector_hints = !con((ins DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal), Vector_alignment);

defvar Vector_Readable = Arg<AnyMemRef, "", [MemRead]>;
defvar Vector_Writable = Arg<AnyMemRef, "", [MemWrite]>;

class Vector_IndexEach<string indices = "indices">
    : Rule<"Some($" # indices # ".len()) == $base.ty().rank()", "requires ${$base.ty().rank()} indices">;

class Vector_IsPlain<string vector, string lowerRank, string otherElements> : Rules<[
  Let<"ty", "$" # vector # ".ty()">,
  Let<"element", "$base.ty().element_or_self()">,
  Rule<"ty.element_count() == Some(1) && !ty.is_scalable() || $base.ty().strides()?.strides.last().is_none_or(|&last| last == 1)",
       "most minor memref dim must have unit stride">,
  Rule<"$base.ty().rank() >= ty.rank()", lowerRank>,
  Rule<"element == ty || !element.is_vector()", "base memref and " # vector # " vector types should match">,
  Rule<"element_of(element) == element_of(ty)", "base and " # vector # " element " # otherElements # " should match">,
  Vector_IndexEach<>,
]>;

def Vector_LoadOp : Vector_Op<"load", "Reads a block of a memref"> {
  let arguments = !con((ins Vector_Readable:$base, Variadic<Index>:$indices), Vector_hints);
  let results = (outs Vector_Any:$result);
  let assemblyFormat = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
  let rules = [Vector_IsPlain<"result", "destination memref has lower rank than the result vector", "types">];
}

def Vector_StoreOp : Vector_Op<"store", "Writes a block of a memref"> {
  let arguments = !con((ins Vector_Any:$valueToStore, Vector_Writable:$base, Variadic<Index>:$indices), Vector_hints);
  let assemblyFormat = "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)";
  let rules = [Vector_IsPlain<"valueToStore", "source memref has lower rank than the vector to store", "type">];
}

class Vector_SuitsBase<string vector, string indices = "indices"> : Rules<[
  Rule<"$" # vector # ".ty().element() == $base.ty().element()", "base and " # vector # " element type should match">,
  Vector_IndexEach<indices>,
]>;

class Vector_SameSizes<string vector, string other, string noun, code part = "">
    : Rule<"sizes($" # vector # ".ty())" # part # " == sizes($" # other # ".ty())" # part,
           "expected " # vector # " " # noun # " to match " # other # " " # noun>;

def Vector_PassesThrough : Rule<"$pass_thru.ty() == $result.ty()", "expected pass_thru of same type as result type">;

class Vector_MaskedReadOp<string mnemonic, string text, Type mask, Rule fits> : Vector_Op<mnemonic, text> {
  let arguments = !con((ins Vector_Readable:$base, Variadic<Index>:$indices, mask:$mask, Vector_NonZeroRank:$pass_thru),
                       Vector_alignment);
  let results = (outs Vector_NonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let rules = [Vector_SuitsBase<"result">, fits, Vector_PassesThrough];
}

class Vector_MaskedWriteOp<string mnemonic, string text, Type mask, Rule fits> : Vector_Op<mnemonic, text> {
  let arguments = !con((ins Vector_Writable:$base, Variadic<Index>:$indices, mask:$mask, Vector_NonZeroRank:$valueToStore),
                       Vector_alignment);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)
  }];
  let rules = [Vector_SuitsBase<"valueToStore">, fits];
}

defvar Vector_FixedMask = FixedVectorOfNonZeroRankOf<[I1]>;

def Vector_MaskedLoadOp : Vector_MaskedReadOp<"maskedload", "Reads the elements that a mask picks", Vector_Mask,
                                              Vector_SameSizes<"result", "mask", "shape">>;
def Vector_MaskedStoreOp : Vector_MaskedWriteOp<"maskedstore", "Writes the elements that a mask picks", Vector_Mask,
                                                Vector_SameSizes<"valueToStore", "mask", "shape">>;
def Vector_ExpandLoadOp : Vector_MaskedReadOp<"expandload", "Spreads neighbouring elements over the places that a mask picks",
                                              Vector_FixedMask, Vector_SameSizes<"result", "mask", "dim", "[0]">>;
def Vector_CompressStoreOp : Vector_MaskedWriteOp<"compressstore", "Writes the elements that a mask picks next to each other",
                                                  Vector_FixedMask, Vector_SameSizes<"valueToStore", "mask", "dim", "[0]">>;

// Only a memref is memory.
defvar Vector_readsMemory = MemRead<when = "$base.ty().is_memref()">;
defvar Vector_writesMemory = MemWrite<when = "$base.ty().is_memref()">;
def Vector_SpeculatableOnTensors : SpeculatableIf<"$base.ty().is_tensor()">;

class Vector_Scattered<string vector> : Rules<[
  Rule<"$base.ty().rank().is_some()", "requires base to be a memref or ranked tensor type">,
  Vector_SuitsBase<vector, "offsets">,
  Vector_SameSizes<vector, "indices", "dim">,
  Vector_SameSizes<vector, "mask", "dim">,
]>;

defvar Vector_places = (ins Variadic<Index>:$offsets, VectorOfNonZeroRankOf<[AnyInteger, Index]>:$indices, Vector_Mask:$mask);

def Vector_GatherOp : Vector_Op<"gather", "Reads an element at each of a vector of indices", [Vector_MaskedLike<"indices">]> {
  let arguments = !con((ins Arg<TensorOrMemRef<[AnyType]>, "", [Vector_readsMemory]>:$base), Vector_places,
                       (ins Vector_NonZeroRank:$pass_thru), Vector_alignment);
  let results = (outs Vector_NonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:`
    type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let rules = [Vector_Scattered<"result">, Vector_PassesThrough];
}

def Vector_ScatterOp : Vector_Op<"scatter", "Writes an element at each of a vector of indices"> {
  let arguments = !con((ins Arg<TensorOrMemRef<[AnyType]>, "", [Vector_writesMemory]>:$base), Vector_places,
                       (ins Vector_NonZeroRank:$valueToStore), Vector_alignment);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:`
    type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?
  }];
  let rules = [Vector_Scattered<"valueToStore">];
}

// What the two transfers check. `ty` is the type of the vector.
def Vector_TransferFits : Rules<[
  Rule<[{ $_op.attribute("masked").is_none() }], "masked attribute has been removed. Use in_bounds instead.">,
  Rule<"is_ranked_storage($base.ty())", "requires source to be a memref or ranked tensor type">,
  Let<"element", "$base.ty().element_or_self()">,
  Let<"is_whole", "row_bits(ty).zip(row_bits(element)).is_none_or(|(row, unit)| row.is_multiple_of(unit))">,
  When<"element.is_vector()", [
    Rule<"is_whole", "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor "
                     # "1-D vector of the source">,
    Rule<"element.rank() <= ty.rank()", "requires source vector element and vector result ranks to match.">,
  ], [
    Rule<"is_whole", "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source "
                     # "element type">,
  ]>,
  Let<"map", "$permutation_map">,
  Rule<"map.results().len() == transferred_rank($base.ty(), ty)",
       "requires a permutation_map with result dims of the same rank as the vector type">,
  Rule<"$mask.is_none() || !element.is_vector()", "does not support masks with vector element type">,
  Rule<"map.symbols() == 0", "requires permutation_map without symbols">,
  Rule<"Some(map.inputs()) == $base.ty().rank()", "requires a permutation_map with input dims of the same rank as the source type">,
  When<"let Some(mask) = $mask", [
    Let<"inferred", "transfer_mask_type(ty, map)">,
    Rule<"mask.ty() == inferred", "inferred mask type ('${inferred}') and mask operand type ('${mask.ty()}') don't match">,
  ]>,
  Rule<"$in_bounds.len() == map.results().len()",
       "expects the in_bounds attr of same rank as permutation_map results: ${map} vs inBounds of size: ${$in_bounds.len()}">,
]>;

def Vector_TransferPermutes : Rules<[
  Let<"repeat", "first_repeat($permutation_map.results().iter().enumerate().map(|(at, it)| it.as_dimension().ok_or(at)))">,
  ForEach<"(position, result)", "$permutation_map.results().iter().enumerate()", [
    Rule<"result.as_dimension().is_some() || result.as_constant() == Some(0)",
         "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)">,
    Rule<"repeat != Some(position)", "requires a permutation_map that is a permutation (found one dim used more than once)">,
  ]>,
]>;

class Vector_TransferOp<string mnemonic, string text, string vector, code destinations, code passthru = "false">
    : Vector_Op<mnemonic, text, [
        AttrSizedOperandSegments, Vector_SpeculatableOnTensors,
        Vector_MaskedBy<"Some(transfer_mask_type($" # vector # ".ty(), $permutation_map))", passthru>,
        Implements<DestinationStyleOpInterface, [Method<"destinations", "$_op.operands().slice(" # destinations # ")">]>]> {
  let hasCustomAssemblyFormat = true;
}

def Vector_TransferReadOp : Vector_TransferOp<"transfer_read", "Reads a block of a memref or a tensor, with padding past its ends",
                                              "vector", "0..0", "true"> {
  let arguments = (ins Arg<AnyShaped, "", [Vector_readsMemory]>:$base, Variadic<Index>:$indices, AffineMapAttr:$permutation_map,
                       AnyType:$padding, Optional<Vector_Mask>:$mask, BoolArrayAttr:$in_bounds);
  let results = (outs Vector_Any:$vector);
  let rules = [
    When<"$base.ty().rank().is_some()", [Vector_IndexEach<>]>,
    Let<"ty", "$vector.ty()">,
    Vector_TransferFits,
    Let<"is_element", "Some($padding.ty()) == $base.ty().element()">,
    When<"$base.ty().element_or_self().is_vector()", [Rule<"is_element", "requires source element type and padding type to match.">], [
      Rule<"can_be_element($padding.ty())", "requires valid padding vector elemental type">,
      Rule<"is_element", "requires formal padding and source of the same elemental type">,
    ]>,
    Vector_TransferPermutes,
  ];
}

def Vector_TransferWriteOp : Vector_TransferOp<"transfer_write", "Writes a block of a memref or a tensor, up to its ends",
                                               "valueToStore", "1..2"> {
  let arguments = (ins Vector_Any:$valueToStore, Arg<AnyShaped, "", [Vector_writesMemory]>:$base, Variadic<Index>:$indices,
                       AffineMapAttr:$permutation_map, Optional<Vector_Mask>:$mask, BoolArrayAttr:$in_bounds);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let rules = [
    When<"$base.ty().rank().is_some()", [Vector_IndexEach<>]>,
    Rule<"!$permutation_map.results().contains(&0.into())", "should not have broadcast dimensions">,
    Let<"ty", "$valueToStore.ty()">,
    Vector_TransferFits,
    Vector_TransferPermutes,
  ];
}

#endif
