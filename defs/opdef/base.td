// The base library. The `///` comments in this folder are the text of docs/base-library.md.

#ifndef OPDEF_BASE
#define OPDEF_BASE

include "opdef/predicates.td"
include "opdef/rules.td"
include "opdef/types.td"
include "opdef/shaped.td"
include "opdef/attributes.td"
include "opdef/confined.td"
include "opdef/traits.td"
include "opdef/op_names.td"
include "opdef/ops.td"
include "opdef/interfaces.td"
include "opdef/effects.td"
include "opdef/control_flow.td"
include "opdef/calls.td"
include "opdef/results.td"
include "opdef/patterns.td"
include "opdef/passes.td"
include "opdef/relations.td"
include "opdef/parametric.td"
include "opdef/parameter_types.td"
include "opdef/enums.td"
include "opdef/availability.td"
include "opdef/indexing.td"
include "opdef/idioms.td"

#endif
