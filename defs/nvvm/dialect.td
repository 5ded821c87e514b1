// The NVVM dialect: NVIDIA's PTX instructions, on LLVM's types.

#ifndef NVVM_DIALECT
#define NVVM_DIALECT

include "nvvm/base.td"
include "nvvm/target.td"
include "nvvm/registers.td"
include "nvvm/barriers.td"
include "nvvm/mbarrier.td"
include "nvvm/warp.td"
include "nvvm/scalar.td"
include "nvvm/convert.td"
include "nvvm/copy.td"
include "nvvm/mma.td"
include "nvvm/wmma.td"
include "nvvm/wgmma.td"
include "nvvm/matrix_io.td"
include "nvvm/tcgen05.td"

#endif
