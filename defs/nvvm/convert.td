// Conversions to and from the narrow float formats, several values at a time.

#ifndef NVVM_CONVERT
#define NVVM_CONVERT

include "nvvm/base.td"

def FPRoundingModeAttr : NVVM_EnumAttr<"fp_rnd_mode",
  NVVM_Enum<"FPRoundingMode", "NVVM FPRoundingMode kind", ["none", "rn", "rm", "rp", "rz", "rna", "rs"]>>;
def SaturationModeAttr
    : NVVM_EnumAttr<"sat_mode", NVVM_Enum<"SaturationMode", "NVVM SaturationMode kind", ["none", "satfinite"]>>;

defvar NVVM_rounding = (ins DefaultValuedAttr<FPRoundingModeAttr, "none">:$rnd,
                            DefaultValuedAttr<SaturationModeAttr, "none">:$sat);
defvar NVVM_relu = (ins NVVM_Flag:$relu);

defvar NVVM_f8 = ["8E4M3FN", "8E5M2"];
defvar NVVM_f8Scale = ["8E8M0FNU"];
defvar NVVM_f6 = ["6E2M3FN", "6E3M2FN"];
defvar NVVM_f4 = ["4E2M1FN"];

defvar NVVM_ada = NVVM_SinceSM<89>;
defvar NVVM_randomRounding = NVVM_OnlySM<["100a", "103a"]>;

def NVVM_TwoBytes : AnyTypeOf<[I16, NVVM_Vector<2, I8>]>;

// A list of float formats, as a test of a type attribute and as words.
class NVVM_Formats<string attribute, list<string> formats> {
  code test = "matches!($" # attribute # ".float_kind(), Some("
              # !interleave(!foreach(format, formats, "FloatKind::F" # format), " | ") # "))";
  string names = "'f" # !interleave(formats, "' and 'f") # "'";
  string noun = names # !if(!eq(!size(formats), 1), " type", " types");
  string nounAndVerb = noun # !if(!eq(!size(formats), 1), " is", " are");
}

class NVVM_RoundsBy<list<string> modes> {
  code test = "matches!($rnd, FPRoundingMode::" # !interleave(modes, " | FPRoundingMode::") # ")";
}

class NVVM_ConvertOp<string from, string to, list<Trait> traits = []>
    : NVVM_Op<"convert." # from # ".to." # to, "Converts " # from # " to " # to, traits>;

class NVVM_FormatIsOneOf<string attribute, list<string> formats, string from, string to>
    : Rule<NVVM_Formats<attribute, formats>.test,
           "Only " # NVVM_Formats<attribute, formats>.nounAndVerb # " supported for conversions from " # from # " to "
           # to # ".">;

// Packs `inputs` into bytes of the format that `dstTy` names.
class NVVM_NarrowOp<string from, string to, list<string> formats, dag inputs, string inputFormat, Type packed,
                    list<Trait> traits = [], list<RuleStep> more = []> : NVVM_ConvertOp<from, to, traits> {
  let arguments = !con(inputs, (ins TypeAttr:$dstTy));
  let results = (outs packed:$dst);
  let assemblyFormat = inputFormat # " type($dst) `(` $dstTy `)`";
  let rules = !listconcat([NVVM_FormatIsOneOf<"dstTy", formats, from, to>], more);
}

class NVVM_NarrowF32x2Op<string to, list<string> formats, Type packed, dag modes = NVVM_relu,
                         list<Trait> needs = [NVVM_anyBlackwell]>
    : NVVM_NarrowOp<"f32x2", to, formats, !con((ins F32:$a, F32:$b), modes), "$a `,` $b attr-dict `:`", packed, needs>;

def NVVM_ConvertF32x2ToF4x2Op : NVVM_NarrowF32x2Op<"f4x2", NVVM_f4, I8>;
def NVVM_ConvertF32x2ToF6x2Op : NVVM_NarrowF32x2Op<"f6x2", NVVM_f6, NVVM_TwoBytes>;

def NVVM_ConvertF32x2ToF8x2Op : NVVM_NarrowF32x2Op<"f8x2", NVVM_f8, NVVM_TwoBytes, !con(NVVM_rounding, NVVM_relu), [
    NVVM_ada, NVVM_If<NVVM_Formats<"dstTy", NVVM_f8Scale>.test, NVVM_anyBlackwell>]> {
  defvar value = NVVM_Formats<"dstTy", NVVM_f8>;
  defvar scale = NVVM_Formats<"dstTy", NVVM_f8Scale>;
  defvar supported = " supported for conversions from f32x2 to ";
  let rules = [
    When<value.test, [
      Rule<NVVM_RoundsBy<["Rn"]>.test, "Only RN rounding mode is" # supported # value.noun>,
      Rule<"$sat == SaturationMode::Satfinite", "Only SATFINITE saturation mode is" # supported # value.noun>,
    ], [
      Rule<scale.test, "Only 'f8E4M3FN', 'f8E5M2', and 'f8E8M0FNU' types are" # supported # "f8x2">,
      Rule<NVVM_RoundsBy<["Rz", "Rp"]>.test, "Only RZ and RP rounding modes are" # supported # scale.noun>,
      Rule<"!$relu", "relu not supported for conversions to " # scale.noun>,
    ]>,
  ];
}

class NVVM_NarrowHalvesOp<string from, Type half, list<string> formats, dag modes, Trait needs,
                          list<RuleStep> more = []>
    : NVVM_NarrowOp<from, "f8x2", formats, !con((ins NVVM_Vector<2, half>:$a), modes), "$a attr-dict `:` type($a) `->`",
                    NVVM_TwoBytes, [needs], more>;

def NVVM_ConvertF16x2ToF8x2Op : NVVM_NarrowHalvesOp<"f16x2", F16, NVVM_f8, NVVM_relu, NVVM_ada>;
def NVVM_ConvertBF16x2ToF8x2Op : NVVM_NarrowHalvesOp<"bf16x2", BF16, NVVM_f8Scale, NVVM_rounding, NVVM_anyBlackwell, [
  Rule<NVVM_RoundsBy<["Rz", "Rp"]>.test,
       "Only RZ and RP rounding modes are supported for conversions from bf16x2 to f8x2.">]>;

// These round stochastically, by `rbits`.
class NVVM_NarrowF32x4Op<string to, list<string> formats, Type packed>
    : NVVM_NarrowOp<"f32x4", to, formats, !con((ins NVVM_Vector<4, F32>:$src, I32:$rbits), NVVM_relu),
                    "$src `,` $rbits attr-dict `:` type($src) `->`", packed, [Pure, NVVM_randomRounding]>;

def NVVM_ConvertF32x4ToF8x4Op : NVVM_NarrowF32x4Op<"f8x4", NVVM_f8, NVVM_Vector<4, I8>>;
def NVVM_ConvertF32x4ToF6x4Op : NVVM_NarrowF32x4Op<"f6x4", NVVM_f6, NVVM_Vector<4, I8>>;
def NVVM_ConvertF32x4ToF4x4Op : NVVM_NarrowF32x4Op<"f4x4", NVVM_f4, I16>;

// Unpacks two values of the format that `srcType` names.
class NVVM_WidenOp<string from, list<string> formats, Type packed, string to = "f16x2", Type half = F16,
                   dag modes = NVVM_relu, Trait needs = NVVM_anyBlackwell> : NVVM_ConvertOp<from, to, [needs]> {
  let arguments = !con((ins packed:$src), modes, (ins TypeAttr:$srcType));
  let results = (outs NVVM_Vector<2, half>:$dst);
  let assemblyFormat = "$src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)";
  let rules = [NVVM_FormatIsOneOf<"srcType", formats, from, to>];
}

def NVVM_ConvertF8x2ToF16x2Op : NVVM_WidenOp<"f8x2", NVVM_f8, NVVM_Vector<2, I8>, needs = NVVM_ada>;
def NVVM_ConvertF6x2ToF16x2Op : NVVM_WidenOp<"f6x2", NVVM_f6, NVVM_Vector<2, I8>>;
def NVVM_ConvertF4x2ToF16x2Op : NVVM_WidenOp<"f4x2", NVVM_f4, I8>;
def NVVM_ConvertF8x2ToBF16x2Op : NVVM_WidenOp<"f8x2", NVVM_f8Scale, NVVM_Vector<2, I8>, "bf16x2", BF16, (ins)>;

class NVVM_HalveOp<string to, Type half>
    : NVVM_ConvertOp<"f32x2", to, [Pure, NVVM_ampere, NVVM_If<NVVM_RoundsBy<["Rs"]>.test, NVVM_randomRounding>]> {
  let arguments = !con((ins F32:$src_hi, F32:$src_lo, Optional<I32>:$random_bits), NVVM_rounding, NVVM_relu);
  let results = (outs NVVM_Vector<2, half>:$dst);
  let assemblyFormat = "$src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)";
  let rules = [
    Rule<NVVM_RoundsBy<["Rn", "Rz", "Rs"]>.test,
         "Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to " # to # ".">,
    When<NVVM_RoundsBy<["Rs"]>.test,
         [Rule<"$_has(random_bits)", "random_bits is required for RS rounding mode.">],
         [Rule<"!$_has(random_bits)", "random_bits not supported for RN and RZ rounding modes.">]>,
  ];
}

def NVVM_ConvertF32x2ToF16x2Op : NVVM_HalveOp<"f16x2", F16>;
def NVVM_ConvertF32x2ToBF16x2Op : NVVM_HalveOp<"bf16x2", BF16>;

def NVVM_ConvertFloatToTF32Op : NVVM_ConvertOp<"float", "tf32", [
    NVVM_ampere,
    NVVM_If<NVVM_RoundsBy<["Rn", "Rz"]>.test # " && $sat == SaturationMode::Satfinite", NVVM_SinceSM<100>>,
    NVVM_If<NVVM_RoundsBy<["Rn", "Rz"]>.test, NVVM_hopper>]> {
  let arguments = !con((ins F32:$src), NVVM_rounding, NVVM_relu);
  let results = (outs I32:$res);
  let assemblyFormat = "$src attr-dict";
  let rules = [
    PlainRule<NVVM_RoundsBy<["Rn", "Rz", "Rna"]>.test,
              "Only {rn,rz,rna} rounding modes supported for ConvertFloatToTF32Op.">,
    PlainRule<"!$relu || $rnd != FPRoundingMode::Rna", "Relu not supported with rna rounding mode.">,
  ];
}

#endif
