// Ops that compute indices.

#ifndef AFFINE_INDICES
#define AFFINE_INDICES

include "affine/base.td"

class Affine_MapOp<string mnemonic, string text, string syntax> : Affine_Op<mnemonic, text, [Pure]> {
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$mapOperands);
  let results = (outs Index:$result);
  let assemblyFormat = "custom<" # syntax # ">($map, $mapOperands) attr-dict";
}

def Affine_OneOperandEach : Rule<"$mapOperands.len() == $map.inputs()",
                                 "operand count and affine map dimension and symbol count must match">;

def Affine_ApplyOp : Affine_MapOp<"apply", "Gives the one result of a map", "CheckedMap"> {
  let rules = [
    Affine_OneOperandEach,
    Rule<"$map.results().len() == 1", "mapping must produce one value">,
    ForEach<"value", "$mapOperands.iter().skip($map.dimensions())", [
      PlainRule<"is_valid_symbol(value, $_op) || !is_valid_dimension(value, $_op)",
                "dimensional operand cannot be used as a symbol">,
    ]>,
  ];
}

class Affine_ExtremumOp<string mnemonic, string which>
    : Affine_MapOp<mnemonic, "Gives the " # which # " result of a map", "Map"> {
  let rules = [Affine_OneOperandEach, Rule<"!$map.results().is_empty()", "affine map expect at least one result">];
}

def Affine_MinOp : Affine_ExtremumOp<"min", "least">;
def Affine_MaxOp : Affine_ExtremumOp<"max", "greatest">;

defvar Affine_basis = (ins Variadic<Index>:$dynamic_basis, DenseI64ArrayAttr:$static_basis);
defvar Affine_basisSyntax = [{ custom<DynamicIndexList>($dynamic_basis, $static_basis, "Paren") attr-dict `:` }];

// The outermost size bounds an index, but takes no part in the arithmetic, so it may be left out.
class Affine_BasisFits<string message> : Rules<[
  Rule<"matches!($multi_index.len().checked_sub($static_basis.len()), Some(0 | 1))", message>,
  Rule<"$dynamic_basis.len() == dynamic_count($static_basis)",
       "mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this "
       # "can only happen due to an incorrect fold/rewrite">,
]>;

def Affine_DelinearizeIndexOp : Affine_Op<"delinearize_index", "Splits a position in a grid into an index for each dimension", [Pure]> {
  let arguments = !con((ins Index:$linear_index), Affine_basis);
  let results = (outs Variadic<Index>:$multi_index);
  let assemblyFormat = !strconcat("$linear_index `into`", Affine_basisSyntax, "type($multi_index)");
  let rules = [
    Affine_BasisFits<"should return an index for each basis element and up to one extra index">,
    Rule<"$static_basis.iter().all(|&size| size > 0 || size == rt::DYNAMIC)", "no basis element may be statically non-positive">,
  ];
}

// MLIR's generic form shows this flag even when it is not set.
def Affine_FlagAttr : Attr<RustPred<"$_self.is_unit() || $_self.as_bool() == Some(false)">, "unit attribute or false">;

def Affine_LinearizeIndexOp : Affine_Op<"linearize_index", "Joins an index for each dimension into a position in a grid",
                                        [Pure, AttrSizedOperandSegments]> {
  let arguments = !con((ins Variadic<Index>:$multi_index), Affine_basis,
                       (ins DefaultValuedAttr<Affine_FlagAttr, "Attribute::bool(false)">:$disjoint));
  let results = (outs Index:$linear_index);
  let assemblyFormat = !strconcat("custom<Disjoint>($disjoint) `` `[` $multi_index `]` `by`", Affine_basisSyntax,
                                  "type($linear_index)");
  let rules = [Affine_BasisFits<"should be passed a basis element for each index except possibly the first">];
}

#endif
