// Accesses of memrefs.

#ifndef AFFINE_MEMORY
#define AFFINE_MEMORY

include "affine/base.td"

def Affine_Subscripts : Rules<[
  Rule<"Some($map.results().len()) == $memref.ty().rank()", "affine map num results must equal memref rank">,
  Rule<"$map.inputs() == $indices.len()", "expects as many subscripts as affine map inputs">,
  Affine_Inputs<"$indices", "$map.dimensions()">,
]>;

class Affine_OfSameElements<string vector>
    : Rule<"$" # vector # ".ty().element() == $memref.ty().element()",
           "requires memref and vector types of the same elemental type">;

class Affine_AccessOp<string mnemonic, string text, list<RuleStep> checks>
    : Affine_Op<mnemonic, text, [MemRefsNormalizable]> {
  let hasCustomAssemblyFormat = true;
  let sharedSyntax = "Access";
  let rules = checks;
}

class Affine_ReadOp<string mnemonic, string text, Type type, list<RuleStep> checks> : Affine_AccessOp<mnemonic, text, checks> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let results = (outs type:$result);
}

class Affine_WriteOp<string mnemonic, string text, Type type, list<RuleStep> checks> : Affine_AccessOp<mnemonic, text, checks> {
  let arguments = (ins type:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
}

def Affine_LoadOp : Affine_ReadOp<"load", "Reads an element", AnyType, [
  Rule<"Some($result.ty()) == $memref.ty().element()", "result type must match element type of memref">, Affine_Subscripts]>;
def Affine_StoreOp : Affine_WriteOp<"store", "Writes an element", AnyType, [
  Rule<"Some($value.ty()) == $memref.ty().element()", "value to store must have the same type as memref element type">,
  Affine_Subscripts]>;

def Affine_VectorLoadOp : Affine_ReadOp<"vector_load", "Reads neighbouring elements as a vector", AnyVectorOfNonZeroRank,
                                        [Affine_Subscripts, Affine_OfSameElements<"result">]>;
def Affine_VectorStoreOp : Affine_WriteOp<"vector_store", "Writes a vector to neighbouring elements", AnyVectorOfNonZeroRank,
                                          [Affine_Subscripts, Affine_OfSameElements<"value">]>;

def Affine_PrefetchOp : Affine_Op<"prefetch", "Brings an element into a cache ahead of its use", [MemRefsNormalizable]> {
  let arguments = (ins AnyMemRef:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint, BoolAttr:$isDataCache,
                       AffineMapAttr:$map);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"Some($map.results().len()) == $memref.ty().rank()", "affine.prefetch affine map num results must equal memref rank">,
    Rule<"$map.inputs() == $indices.len()", "too few operands">,
    Rule<"$indices.iter().all(|index| is_valid_dimension(index, $_op))", "index must be a valid dimension or symbol identifier">,
  ];
}

// As in MLIR, the operands are one list that the maps divide up, and the maps are not properties. `accesses` are the
// names of the maps, without `_map`, and `others` are the numbers of operands that may follow their parts.
class Affine_DmaOp<string mnemonic, string text, string accesses, string others>
    : Affine_Op<mnemonic, text, [MemRefsNormalizable]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = true;
  let sharedSyntax = "Dma";
  let rules = [
    Rule<"let Some(transfer) = Transfer::of($_op, " # accesses # ")",
         "expects an affine map for each memref, and an operand for each of their inputs">,
    ForEach<"access", "&transfer.accesses", [
      Rule<"$AnyMemRef.accepts(access.memref.ty())", "expected DMA ${access.noun()} to be of memref type">,
    ]>,
    Rule<"matches!(transfer.others.len(), " # others # ")", "incorrect number of operands">,
    ForEach<"(label, index)", "transfer.labelled_indices()", [
      Rule<"index.ty().is_index()", "${label} to " # mnemonic # " must have 'index' type">,
      Rule<"is_valid_dimension(index, $_op)", "${label} must be a valid dimension or symbol identifier">,
    ]>,
  ];
}

def Affine_DmaStartOp : Affine_DmaOp<"dma_start", "Starts a copy between two memrefs, which signals a tag when it ends", "DMA_START", "1 | 3">;
def Affine_DmaWaitOp : Affine_DmaOp<"dma_wait", "Waits until a copy signals its tag", "DMA_WAIT", "1">;

#endif
