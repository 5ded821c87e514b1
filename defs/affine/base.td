#ifndef AFFINE_BASE
#define AFFINE_BASE

include "arith/base.td"

def Affine_Dialect : Dialect {
  let name = "affine";
  let summary = "Loops, conditions and memory accesses whose indices are affine expressions";
  let cppNamespace = "::mlir::affine";
  let rustPath = "::opdef_affine";
}

class Affine_Op<string mnemonic, string text, list<Trait> traits = []> : Op<Affine_Dialect, mnemonic, traits> {
  let summary = text;
}

// The first `dimensions` of these values can be dimensions, and the others can be symbols.
class Affine_Inputs<code values, code dimensions> : ForEach<"(position, value)", values # ".iter().enumerate()", [
  When<"position < " # dimensions,
       [Rule<"is_valid_dimension(value, $_op)", "operand cannot be used as a dimension id">],
       [Rule<"is_valid_symbol(value, $_op)", "operand cannot be used as a symbol">]>,
]>;

#endif
