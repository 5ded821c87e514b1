// Arithmetic, on one number and on a pair.

// LLVM still reads the older signatures, in which an integer holds the bits. It knows them by the result's type.
def NVPTX_BF16OrBits : AnyTypeOf<[NVPTX_BF16, I16], "bfloat or i16">;
def NVPTX_BF16x2OrBits : AnyTypeOf<[NVPTX_BF16x2, I32], "<2 x bfloat> or i32">;
def NVPTX_BitsOnlyWithBits : RuleTrait<[
  Rule<"$result.ty().is_integer() || $_op.operands().types().all(|ty| ty == $result.ty())",
       "takes integer operands only in its older signature, which also returns an integer">,
]>;

multiclass NVPTX_Arithmetic<string stem, string words, int arity, list<string> suffixes, list<Type> types,
                            list<Trait> props> {
  foreach index = [0, 1] in
    def : NVPTX_Op<stem # "." # suffixes[index], words # ["", ", for each of a pair"][index], types[index],
                   !listsplat(types[index], arity), props>;
}

multiclass NVPTX_Half<string stem, string words, int arity, Trait needs, string pair = "f16x2">
    : NVPTX_Arithmetic<stem, words, arity, ["f16", pair], [NVPTX_F16, NVPTX_F16x2], [needs]>;

multiclass NVPTX_BFloat<string stem, string words, int arity, Trait needs>
    : NVPTX_Arithmetic<stem, words, arity, ["bf16", "bf16x2"], [NVPTX_BF16OrBits, NVPTX_BF16x2OrBits],
                       [needs, NVPTX_BitsOnlyWithBits]>;

defvar NVPTX_Ampere = NVPTX_Since<80, 70>;

foreach flush = ["", ".ftz"] in {
  defm : NVPTX_Half<"fabs" # flush, "Absolute value", 1, NVPTX_Since<53, 65>, "v2f16">;
  foreach clamp = ["", ".sat", ".relu"] in
    defm : NVPTX_Half<"fma.rn" # flush # clamp, "Fused multiply-add", 3,
                      !if(!eq(clamp, ".relu"), NVPTX_Ampere, NVPTX_Since<53, 42>)>;

  foreach extreme = [["fmin", "The lesser of two"], ["fmax", "The greater of two"]] in
    foreach nan = ["", ".nan"] in {
      defvar stem = extreme[0] # flush # nan;
      defm : NVPTX_Half<stem, extreme[1], 2, NVPTX_Ampere>;
      defm : NVPTX_BFloat<stem, extreme[1], 2, !if(!empty(flush), NVPTX_Ampere, NVPTX_NeverCompiles)>;
      defm : NVPTX_Half<stem # ".xorsign.abs", extreme[1] # " magnitudes", 2, NVPTX_Since<86, 72>>;
      defm : NVPTX_BFloat<stem # ".xorsign.abs", extreme[1] # " magnitudes", 2,
                          !if(!empty(flush), NVPTX_Since<86, 72>, NVPTX_NeverCompiles)>;
    }
}

foreach clamp = ["", ".relu"] in
  defm : NVPTX_BFloat<"fma.rn" # clamp, "Fused multiply-add", 3, NVPTX_Ampere>;
foreach mode = [".ftz", ".ftz.relu", ".ftz.sat", ".sat"] in {
  def : NVPTX_Op<"fma.rn" # mode # ".bf16", "Fused multiply-add", NVPTX_BF16OrBits, !listsplat(NVPTX_BF16OrBits, 3),
                 [NVPTX_Ampere, NVPTX_BitsOnlyWithBits]>;
  def : NVPTX_Op<"fma.rn" # mode # ".bf16x2", "Fused multiply-add, for each of a pair", NVPTX_BF16x2OrBits,
                 !listsplat(NVPTX_BF16x2OrBits, 3), [NVPTX_NeverCompiles]>;
}
defm : NVPTX_BFloat<"abs", "The older name of `fabs`", 1, NVPTX_Ampere>;
defm : NVPTX_BFloat<"neg", "Negation", 1, NVPTX_Ampere>;
defm : NVPTX_Arithmetic<"fabs", "Absolute value", 1, ["bf16", "v2bf16"], [NVPTX_BF16, NVPTX_BF16x2], [NVPTX_Ampere]>;

defm : NVPTX_Half<"ex2.approx", "Two to a power, roughly", 1, NVPTX_Since<75, 70>, "v2f16">;
def : NVPTX_Op<"ex2.approx.f16x2", "The older name of `ex2.approx.v2f16`", NVPTX_F16x2, [NVPTX_F16x2],
               [NVPTX_Since<75, 70>]>;

def : NVPTX_Op<"ldu.global.f.f16", "Loads a number that all threads share", NVPTX_F16, [LlvmIrPointer, I32]>;
def : NVPTX_Op<"ldu.global.f.v2f16", "Loads a pair that all threads share", NVPTX_F16x2, [LlvmIrPointer, I32]>;
