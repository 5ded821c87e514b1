#ifndef VECTOR_DIALECT
#define VECTOR_DIALECT

include "vector/arithmetic.td"
include "vector/elements.td"
include "vector/masks.td"
include "vector/memory.td"
include "vector/shapes.td"

def Vector_VectorScaleOp : Vector_PureOp<"vscale", "Gives the number that the target multiplies scalable sizes by"> {
  let results = (outs Index:$res);
  let assemblyFormat = "attr-dict";
  let resultName = [{ "vscale" }];
}

def Vector_StepOp : Vector_PureOp<"step", "Makes the vector 0, 1, 2 and so on"> {
  let results = (outs VectorOfRankAndType<[1], [Index]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Vector_PrintOp : Vector_Op<"print", "Writes a value or a string to standard output", [
    MemoryEffects<[MemWrite]>,
    PredOpTrait<"`source` or `punctuation` are not set when printing strings",
                RustPred<"$stringLiteral.is_none() || $source.is_none() && $punctuation == PrintPunctuation::Newline">>]> {
  let arguments = (ins Optional<AnyTypeOf<[Vector_Any, AnyInteger, Index, AnyFloat]>>:$source,
                       DefaultValuedAttr<Vector_PrintPunctuation, "newline">:$punctuation, OptionalAttr<StrAttr>:$stringLiteral);
  let assemblyFormat = "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict";
}

#endif
