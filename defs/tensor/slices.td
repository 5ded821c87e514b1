// Ops that read or replace a slice.

#ifndef TENSOR_SLICES
#define TENSOR_SLICES

include "tensor/base.td"

// `part` is the slice of `whole`, perhaps without some dimensions of size 1.
class Tensor_IsSliceOf<string part, string whole> : Rules<[
  Let<"(part, whole)", "($" # part # ".ty(), $" # whole # ".ty())">,
  PlainRule<"part.rank() <= whole.rank()", "expected rank to be smaller or equal to the other rank. ">,
  PlainRule<"is_rank_reduction($static_sizes, part.shape()?)",
            "expected type to be '${reshaped(whole, $static_sizes)}' or a rank-reduced version. (size mismatch) ">,
  PlainRule<"part.element() == whole.element()", "expected element type to be '${whole.element()}'">,
  SliceInBounds<whole>,
]>;

def Tensor_ExtractSliceOp : Tensor_Op<"extract_slice", "Gives a slice of a tensor", [
    AttrSizedOperandSegments, Pure, RuleTrait<[SliceLists<"source">]>], "extracted_slice"> {
  let arguments = !con((ins AnyRankedTensor:$source), SliceFields.arguments);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = !strconcat("$source", SliceFields.format, "attr-dict `:` type($source) `to` type($result)");
  let rules = [Tensor_IsSliceOf<"result", "source">];
}

class Tensor_InsertingOp<string mnemonic, string text, list<Trait> traits, string name = "">
    : Tensor_Op<mnemonic, text, !listconcat(traits, [AttrSizedOperandSegments, RuleTrait<[SliceLists<"dest">]>]), name> {
  let arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), SliceFields.arguments);
  let assemblyFormat = !strconcat("$source `into` $dest", SliceFields.format, "attr-dict `:` type($source) `into` type($dest)");
}

def Tensor_InsertSliceOp : Tensor_InsertingOp<"insert_slice", "Gives a tensor with a slice replaced", [
    Tensor_UpdatesDest, Pure, TypesMatchWith<"expected result type to match dest type", "dest", "result", "$_self">],
    "inserted_slice"> {
  let results = (outs AnyRankedTensor:$result);
  let rules = [Tensor_IsSliceOf<"source", "dest">];
}

def Tensor_ParallelInsertSliceOp : Tensor_InsertingOp<"parallel_insert_slice",
    "Replaces one thread's slice of a tensor that a parallel loop fills", [ParallelCombining]> {
  let rules = [
    PlainRule<"$_op.parent()?.has_trait($HoldsParallelCombining)", "expected InParallelOpInterface parent, got:",
              help = "this op belongs in one such as 'scf.forall.in_parallel'">,
    Rule<"$dest.defining_op().is_none() && $dest.block() == $_op.parent()?.block()",
         "may only insert into an output block argument">,
    Tensor_IsSliceOf<"source", "dest">,
  ];
}

#endif
