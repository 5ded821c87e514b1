#ifndef TENSOR_BASE
#define TENSOR_BASE

include "opdef/base.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let summary = "Making, slicing and reshaping tensors";
  let cppNamespace = "::mlir::tensor";
  let rustPath = "::opdef_tensor";
}

// `name` is what its result is printed as.
class Tensor_Op<string mnemonic, string text, list<Trait> traits, string name = ""> : Op<Tensor_Dialect, mnemonic, traits> {
  let summary = text;
  let resultName = !if(!empty(name), "", "\"" # name # "\"");
}

// The result is the operand `dest`, with some elements replaced.
def Tensor_UpdatesDest : Implements<DestinationStyleOpInterface, [Method<"destinations", "$_op.operand_group(1)">]>;

#endif
