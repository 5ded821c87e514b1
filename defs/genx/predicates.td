// Reading and writing a run of a predicate's bits.

// Legal code moves 4, 8 or 16 bits, at a multiple of that `length`.
class GenX_Aligned<string what> : Since<GenX_PostLegalization, [
  Rule<"matches!(length, 4 | 8 | 16)", what # " must be 4, 8 or 16">,
  Rule<"let offset = offset.constant_integer()?.as_uint()?", "offset in elements must be a constant integer">,
  Rule<"offset % length == 0", "offset in elements must be multiple of the number of elements of " # what>,
]>;

class GenX_WriteBitsOp<string mnemonic, list<string> operands, list<RuleStep> first = []>
    : GenX_Op<mnemonic, mnemonic, operands, first # [
  Rule<"let length = lanes(source.ty())?", "subvector to write must be a fixed vector">,
  GenX_Aligned<"subvector to write">,
]>;

def GenX_RdPredRegionOp : GenX_Op<"rdpredregion", "rdpredregion", ["source", "offset"], [
    Rule<"let length = lanes(result)?", "return type must be a vector">,
    GenX_Aligned<"returned vector">]> {
  let summary = "Reads a run of a predicate";
}

def GenX_WrPredRegionOp : GenX_WriteBitsOp<"wrpredregion", ["target", "source", "offset"]> {
  let summary = "Gives a predicate with one run replaced";
}

def GenX_WrPredPredRegionOp : GenX_WriteBitsOp<"wrpredpredregion", ["target", "source", "offset", "mask"], [
    GenX_Check<[{ matches!(source.origin(), Origin::Instruction("icmp" | "fcmp")) }],
               "subvector to write must be the direct result of a cmp instruction">]> {
  let summary = "Gives a predicate with one run replaced by a comparison, where a mask allows";
}
