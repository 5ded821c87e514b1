#ifndef TENSOR_DIALECT
#define TENSOR_DIALECT

include "tensor/creation.td"
include "tensor/elements.td"
include "tensor/shapes.td"
include "tensor/slices.td"

#endif
