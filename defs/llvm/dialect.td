// The LLVM dialect's types, and the ops that GPU kernels are lowered to.

#ifndef LLVM_DIALECT
#define LLVM_DIALECT

include "llvm/types.td"
include "llvm/range.td"
include "llvm/arithmetic.td"
include "llvm/casts.td"
include "llvm/memory.td"
include "llvm/aggregates.td"
include "llvm/control.td"
include "llvm/functions.td"
include "llvm/constants.td"

#endif
