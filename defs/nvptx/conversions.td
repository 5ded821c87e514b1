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

foreach flush = ["", ".ftz"] in
  def : NVPTX_Op<"f2h.rn" # flush, "Narrows a float to the bits of a half", I16, [F32]>;

defvar NVPTX_Blackwell = NVPTX_OnlyOn<["100a", "100f", "101a", "103a", "103f", "110a", "120a", "120f", "121a"], 86>;

foreach relu = ["", ".relu"] in {
  foreach format = ["e4m3", "e5m2"] in {
    def : NVPTX_Op<format # "x2.to.f16x2.rn" # relu, "Widens a pair", NVPTX_F16x2, [I16], [NVPTX_Since<89, 81>]>;
    def : NVPTX_Op<"f16x2.to." # format # "x2.rn" # relu, "Narrows a pair", I16, [NVPTX_F16x2], [NVPTX_Since<89, 81>]>;
  }
  foreach format = ["e2m1", "e2m3", "e3m2"] in
    def : NVPTX_Op<format # "x2.to.f16x2.rn" # relu, "Widens a pair", NVPTX_F16x2, [I16], [NVPTX_Blackwell]>;
}

def : NVPTX_Op<"ue8m0x2.to.bf16x2", "Widens a pair of exponents", NVPTX_BF16x2, [I16], [NVPTX_Blackwell]>;
foreach rounding = [".rp", ".rz"] in
  foreach finite = ["", ".satfinite"] in
    def : NVPTX_Op<"bf16x2.to.ue8m0x2" # rounding # finite, "Narrows a pair to its exponents", I16, [NVPTX_BF16x2],
                   [NVPTX_Blackwell]>;
