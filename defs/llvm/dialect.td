// The whole LLVM dialect.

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
include "llvm/exceptions.td"
include "llvm/labels.td"
include "llvm/module.td"
include "llvm/intrinsics/arithmetic.td"
include "llvm/intrinsics/vectors.td"
include "llvm/intrinsics/memory.td"
include "llvm/intrinsics/hints.td"

#endif
