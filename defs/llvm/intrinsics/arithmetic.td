// Intrinsics on numbers.

#ifndef LLVM_INTRINSICS_ARITHMETIC
#define LLVM_INTRINSICS_ARITHMETIC

include "llvm/intrinsics/base.td"

// Floats

multiclass LLVM_FloatFunctions<list<string> operands, list<string> names>
    : LLVM_Intrinsics<names, !con(LLVM_Operands<LLVM_Floats, operands>.all, LLVM_Fastmath.arguments), LLVM_anyResult,
                      LLVM_keepsType, LLVM_callFormat>;

defm LLVM_Intr : LLVM_FloatFunctions<["in"], [
  "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10", "log", "log2", "log10",
  "sqrt", "fabs", "ceil", "floor", "trunc", "nearbyint", "rint", "round", "roundeven"]>;
defm LLVM_Intr
    : LLVM_FloatFunctions<["a", "b"], ["atan2", "pow", "copysign", "maxnum", "minnum", "maximum", "minimum"]>;
defm LLVM_Intr : LLVM_FloatFunctions<["a", "b", "c"], ["fma", "fmuladd"]>;

defvar LLVM_fastFloat = !con((ins LLVM_Floats:$val), LLVM_Fastmath.arguments);

defm LLVM_Intr : LLVM_Intrinsics<["ldexp", "powi"], !con(LLVM_fastFloat, (ins AnySignlessInteger:$power)),
                                 LLVM_anyResult, [Pure], LLVM_callFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["frexp"], LLVM_fastFloat, LLVM_anyResult, [Pure], LLVM_callFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["sincos"], LLVM_fastFloat, LLVM_anyResult, [Pure], LLVM_callFormat, [
  Rule<"$res.ty().cast::<StructType>()?.members().iter().eq([$val.ty(); 2])",
       "expected result type to be an homogeneous struct with two elements matching the operand type, but got "
       # "'${$res.ty()}'">]>;
defm LLVM_Intr
    : LLVM_Intrinsics<["lrint", "llrint", "lround"], (ins LLVM_Floats:$val), LLVM_anyResult, [Pure], LLVM_callFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["llround"], (ins LLVM_AnyFloat:$val), LLVM_anyResult, [Pure], LLVM_callFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["is.fpclass"], (ins LLVM_Floats:$in, I32Attr:$bit), LLVM_anyResult, [Pure]>;

// Conversions that heed the floating-point environment

def LLVM_FPExceptionBehavior : LLVM_IntEnum<"FPExceptionBehavior", "LLVM Exception Behavior",
                                            LLVM_Cases<["ignore", "maytrap", "strict"]>.cases>;
def LLVM_RoundingMode : LLVM_IntEnum<"RoundingMode", "LLVM Rounding Mode",
  LLVM_Cases<["towardzero", "tonearest", "upward", "downward", "tonearestaway", "dynamic"], [0, 1, 2, 3, 4, 7]>.cases>;

multiclass LLVM_ConstrainedCasts<list<string> names, dag rounding, string format>
    : LLVM_Intrinsics<!foreach(name, names, "experimental.constrained." # name),
                      !con((ins LLVM_Type:$arg), rounding, (ins LLVM_FPExceptionBehavior:$fpExceptionBehavior)),
                      LLVM_anyResult, [Pure],
                      "$arg " # format # " $fpExceptionBehavior attr-dict `:` type($arg) `to` type($res)">;

defm LLVM_Intr : LLVM_ConstrainedCasts<["fpext"], (ins), "">;
defm LLVM_Intr
    : LLVM_ConstrainedCasts<["fptrunc", "sitofp", "uitofp"], (ins LLVM_RoundingMode:$roundingmode), "$roundingmode">;

// Integers

multiclass LLVM_IntegerFunctions<list<string> operands, list<string> names>
    : LLVM_Intrinsics<names, LLVM_Operands<LLVM_Integers, operands>.all, LLVM_anyResult, LLVM_keepsType,
                      LLVM_callFormat>;

defm LLVM_Intr : LLVM_IntegerFunctions<["in"], ["bitreverse", "bswap", "ctpop"]>;
defm LLVM_Intr : LLVM_IntegerFunctions<["a", "b", "c"], ["fshl", "fshr"]>;
defm LLVM_Intr : LLVM_Intrinsics<["abs"], (ins LLVM_Integers:$in, I1Attr:$is_int_min_poison), LLVM_anyResult, [Pure]>;
defm LLVM_Intr
    : LLVM_Intrinsics<["ctlz", "cttz"], (ins LLVM_Integers:$in, I1Attr:$is_zero_poison), LLVM_anyResult, LLVM_keepsType>;

defvar LLVM_twoIntegers = LLVM_Operands<LLVM_Integers, ["a", "b"]>.all;

foreach sign = ["s", "u"] in {
  defm LLVM_Intr : LLVM_IntegerFunctions<["a", "b"],
                                         !foreach(name, ["max", "min", "add.sat", "sub.sat", "shl.sat"], sign # name)>;
  defm LLVM_Intr : LLVM_Intrinsics<!foreach(name, ["add", "sub", "mul"], sign # name # ".with.overflow"),
                                   LLVM_twoIntegers, LLVM_anyResult, [Pure, SameOperandsElementType]>;
  defm LLVM_Intr : LLVM_Intrinsics<[sign # "cmp"], LLVM_twoIntegers, (outs LLVM_Integers:$res),
                                   [Pure, SameTypeOperands], LLVM_callFormat>;
}

#endif
