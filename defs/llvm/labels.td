// The addresses of blocks, and jumps to them.

#ifndef LLVM_LABELS
#define LLVM_LABELS

include "llvm/constants.td"

def LLVM_BlockTagAttr : LLVM_Attr<"BlockTag", "blocktag", "The number of a block within its function"> {
  let parameters = (ins "uint32_t":$id);
}

def LLVM_BlockAddressAttr : LLVM_Attr<"BlockAddress", "blockaddress", "A function and the tag of one of its blocks"> {
  let parameters = (ins "FlatSymbolRefAttr":$function, "BlockTagAttr":$tag);
}

def LLVM_BlockTagOp : LLVM_Op<"blocktag", "Gives its block a number, so that its address can be taken"> {
  let arguments = (ins LLVM_BlockTagAttr:$tag);
  let assemblyFormat = "$tag attr-dict";
}

def LLVM_BlockAddressOp : LLVM_Op<"blockaddress", "The address of a tagged block", [Pure, ConstantLike]> {
  let arguments = (ins LLVM_BlockAddressAttr:$block_addr);
  let results = (outs LLVM_AnyPointer:$res);
  let assemblyFormat = "$block_addr attr-dict `:` qualified(type($res))";
  let symbolRules = [
    Rule<"block_tags(module_symbol($_op, $block_addr.function())?).any(|op| op.tag() == $block_addr.tag())",
         "expects an existing block label target in the referenced function">,
  ];
}

def LLVM_IndirectBrOp : LLVM_Op<"indirectbr", "Jumps to the address of one of the listed blocks",
                                [Branches<["succOperands"]>, Pure, Terminator]> {
  let arguments = (ins LLVM_AnyPointer:$addr, VariadicOfVariadic<AnyType, "indbr_operand_segments">:$succOperands,
                       DenseI32ArrayAttr:$indbr_operand_segments);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$destinations);
  let assemblyFormat = "$addr `:` qualified(type($addr)) `,` "
                       # "custom<Destinations>($destinations, $succOperands, type($succOperands)) attr-dict";
  let rules = [
    Rule<"$indbr_operand_segments.len() == $destinations.len()", "needs one list of operands for each destination">,
  ];
}

#endif
