// What opdef reads after a file that rests on MLIR's base library. An overlay's own bindings come first, and so win.

include "opdef/parameter_types.td"
include "import/bindings.td"
include "import/traits.td"
include "import/dialects.td"

// Stands for the overlay of a definition that has none.
def BlankOverlay;
