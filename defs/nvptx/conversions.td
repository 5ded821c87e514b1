// Conversions. A pair of floats of 8 bits or fewer travels in an `i16`.

multiclass NVPTX_FromFloat<string format, Type one, Type pair> {
  foreach relu = ["", ".relu"] in
    foreach finite = ["", ".satfinite"] in {
      foreach rounding = [".rn", ".rz"] in {
        defvar needs = [NVPTX_Since<80, !if(!empty(finite), 70, 81)>];
        def : NVPTX_Op<"f2" # format # rounding # relu # finite, "Narrows a float", one, [F32], needs>;
        def : NVPTX_Op<"ff2" # format # "x2" # rounding # relu # finite, "Narrows two floats", pair, [F32, F32], needs>;
      }
      def : NVPTX_Op<"ff2" # format # "x2.rs" # relu # finite, "Narrows two floats, rounding by random bits", pair,
                     [F32, F32, I32], [NVPTX_OnlyOn<["100a", "103a"], 87>]>;
    }
}
defm : NVPTX_FromFloat<"f16", NVPTX_F16, NVPTX_F16x2>;
defm : NVPTX_FromFloat<"bf16", NVPTX_BF16, NVPTX_BF16x2>;

foreach flush = ["", ".ftz"] in {
  def : NVPTX_Op<"f2h.rn" # flush, "Narrows a float to the bits of a half", I16, [F32]>;
  def : NVPTX_Op<"bf2h.rn" # flush, "Turns a bfloat into the bits of a half", I16, [NVPTX_BF16], [NVPTX_NeverCompiles]>;
}
def : NVPTX_Op<"h2f", "Widens the bits of a half to a float", F32, [I16]>;

defvar NVPTX_BlackwellChips = !listflatten(!foreach(chip, ["100", "101", "103", "110", "120", "121"],
                                                    [chip # "a", chip # "f"]));

// These instructions came with the chips, so each needs a version of PTX that has its chip.
class NVPTX_BlackwellOp<string mnemonic, string words, Type result, Type operand>
    : NVPTX_Op<mnemonic, words, result, [operand], [NVPTX_OnlyOn<NVPTX_BlackwellChips, 86>], [
  When<"let (Some(chip), Some(ptx)) = (chip($_op), ptx($_op))", [
    Let<"first", "first_ptx($NVPTX_Chips, chip.name)?">,
    Rule<"ptx.version >= first", !strconcat("needs a version of PTX that has its chip", NVPTX_butItTargets),
         help = "${chip.name} came with +ptx${first}">,
    Rule<"chip.version != 101 || ptx.version < 90", !strconcat("needs sm_110 in place of sm_101", NVPTX_butItTargets),
         help = "PTX 9.0 renamed sm_101 to sm_110">,
  ]>,
]>;

class NVPTX_Float8Op<string mnemonic, string words, Type result, Type operand>
    : NVPTX_Op<mnemonic, words, result, [operand], [NVPTX_Since<89, 78>], [
  When<"let Some(ptx) = ptx($_op) && chip($_op)?.version == 89", [
    Needs<NVPTX_SincePTX<81>, "ptx", !strconcat("needs ${need} on sm_89", NVPTX_butItTargets)>]>,
]>;

foreach relu = ["", ".relu"] in {
  foreach format = ["e4m3", "e5m2"] in {
    def : NVPTX_Float8Op<format # "x2.to.f16x2.rn" # relu, "Widens a pair", NVPTX_F16x2, I16>;
    def : NVPTX_Float8Op<"f16x2.to." # format # "x2.rn" # relu, "Narrows a pair", I16, NVPTX_F16x2>;
  }
  foreach format = ["e2m1", "e2m3", "e3m2"] in
    def : NVPTX_BlackwellOp<format # "x2.to.f16x2.rn" # relu, "Widens a pair", NVPTX_F16x2, I16>;
}

def : NVPTX_BlackwellOp<"ue8m0x2.to.bf16x2", "Widens a pair of exponents", NVPTX_BF16x2, I16>;
foreach rounding = [".rp", ".rz"] in
  foreach finite = ["", ".satfinite"] in
    def : NVPTX_BlackwellOp<"bf16x2.to.ue8m0x2" # rounding # finite, "Narrows a pair to its exponents", I16,
                            NVPTX_BF16x2>;
