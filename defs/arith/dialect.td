#ifndef ARITH_DIALECT
#define ARITH_DIALECT

include "arith/casts.td"
include "arith/floats.td"
include "arith/integers.td"
include "arith/values.td"
include "arith/patterns.td"

#endif
