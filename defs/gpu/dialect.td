#ifndef GPU_DIALECT
#define GPU_DIALECT

include "gpu/launches.td"
include "gpu/mapping.td"
include "gpu/matrices.td"
include "gpu/memory.td"
include "gpu/modules.td"
include "gpu/sparse.td"
include "gpu/threads.td"

#endif
