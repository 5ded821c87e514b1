// A range of integers.

#ifndef LLVM_RANGE
#define LLVM_RANGE

include "llvm/base.td"

def LLVM_ConstantRangeAttr : AttrDef<LLVM_Dialect, "ConstantRange"> {
  let mnemonic = "constant_range";
  let summary = "A range of two integers, corresponding to LLVM's ConstantRange";
  let description = "Written `<i32, 0, 64>`. It holds `lower` and not `upper`, and can wrap around.";
  let parameters = (ins "IntegerAttr":$lower, "IntegerAttr":$upper);
  let hasCustomAssemblyFormat = true;
}

#endif
