#ifndef MEMREF_DIALECT
#define MEMREF_DIALECT

include "memref/access.td"
include "memref/allocation.td"
include "memref/queries.td"
include "memref/reshapes.td"
include "memref/views.td"

#endif
