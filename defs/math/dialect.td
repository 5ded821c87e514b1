#ifndef MATH_DIALECT
#define MATH_DIALECT

include "arith/base.td"

def Math_Dialect : Dialect {
  let name = "math";
  let summary = "Mathematical functions, beyond basic arithmetic";
  let cppNamespace = "::mlir::math";
  let rustPath = "::opdef_math";
}

class Math_Op<string mnemonic, string text, list<Trait> traits>
    : Op<Math_Dialect, mnemonic, !listconcat(traits, [Pure, ElementwiseMappable])> {
  let summary = text;
}

class Math_IntegerOp<string mnemonic, string text, list<string> names = ["operand"]>
    : Arith_SameTypeOp<Math_Dialect, mnemonic, text, SignlessIntegerOrIndexLike, names, Arith_NoFlags,
                       [Pure, ElementwiseMappable]>;

def Math_AbsIOp : Math_IntegerOp<"absi", "Gives the magnitude of a signed integer">;
def Math_CountLeadingZerosOp : Math_IntegerOp<"ctlz", "Counts the zeros above the highest set bit">;
def Math_CountTrailingZerosOp : Math_IntegerOp<"cttz", "Counts the zeros below the lowest set bit">;
def Math_CtPopOp : Math_IntegerOp<"ctpop", "Counts the bits that are set">;
def Math_IPowIOp : Math_IntegerOp<"ipowi", "Raises a signed integer to a power", ["lhs", "rhs"]>;

class Math_FloatOp<string mnemonic, string text, list<string> names = ["operand"]>
    : Arith_SameTypeOp<Math_Dialect, mnemonic, text, FloatLike, names, Arith_FastMath, [Pure, ElementwiseMappable]>;

foreach function = [["Sin", "sine"], ["Cos", "cosine"], ["Tan", "tangent"]] in {
  defvar mnemonic = !tolower(function[0]);
  def Math_#function[0]#Op : Math_FloatOp<mnemonic, "Gives the " # function[1]>;
  def Math_#function[0]#hOp : Math_FloatOp<mnemonic # "h", "Gives the hyperbolic " # function[1]>;
  def "Math_A" # mnemonic # "Op" : Math_FloatOp<"a" # mnemonic, "Gives the inverse " # function[1]>;
  def "Math_A" # mnemonic # "hOp" : Math_FloatOp<"a" # mnemonic # "h", "Gives the inverse hyperbolic " # function[1]>;
}
def Math_Atan2Op : Math_FloatOp<"atan2", "Gives the angle of the point (`rhs`, `lhs`)", ["lhs", "rhs"]>;

def Math_ExpOp : Math_FloatOp<"exp", "Raises e to a power">;
def Math_Exp2Op : Math_FloatOp<"exp2", "Raises 2 to a power">;
def Math_ExpM1Op : Math_FloatOp<"expm1", "Raises e to a power, and subtracts 1">;
def Math_LogOp : Math_FloatOp<"log", "Gives the logarithm to base e">;
def Math_Log2Op : Math_FloatOp<"log2", "Gives the logarithm to base 2">;
def Math_Log10Op : Math_FloatOp<"log10", "Gives the logarithm to base 10">;
def Math_Log1pOp : Math_FloatOp<"log1p", "Adds 1, and gives the logarithm to base e">;
def Math_PowFOp : Math_FloatOp<"powf", "Raises a float to a power", ["lhs", "rhs"]>;
def Math_SqrtOp : Math_FloatOp<"sqrt", "Gives the square root">;
def Math_RsqrtOp : Math_FloatOp<"rsqrt", "Divides 1 by the square root">;
def Math_CbrtOp : Math_FloatOp<"cbrt", "Gives the cube root">;
def Math_ErfOp : Math_FloatOp<"erf", "Gives the error function">;
def Math_ErfcOp : Math_FloatOp<"erfc", "Subtracts the error function from 1">;

def Math_CeilOp : Math_FloatOp<"ceil", "Rounds up to a whole number">;
def Math_FloorOp : Math_FloatOp<"floor", "Rounds down to a whole number">;
def Math_TruncOp : Math_FloatOp<"trunc", "Rounds towards zero to a whole number">;
def Math_RoundOp : Math_FloatOp<"round", "Rounds to the nearest whole number, and a tie away from zero">;
def Math_RoundEvenOp : Math_FloatOp<"roundeven", "Rounds to the nearest whole number, and a tie to the even one">;

def Math_AbsFOp : Math_FloatOp<"absf", "Gives the magnitude of a float">;
def Math_CopySignOp : Math_FloatOp<"copysign", "Gives `lhs` the sign of `rhs`", ["lhs", "rhs"]>;
def Math_FmaOp : Math_FloatOp<"fma", "Gives `a * b + c`, rounded once", ["a", "b", "c"]>;
def Math_ClampFOp : Math_FloatOp<"clampf", "Keeps a float between two bounds", ["value", "min", "max"]> {
  let assemblyFormat = !strconcat("$value `to` ` ` `[` $min `,` $max `]`", Arith_FastMath.format, "`:` type($result)");
}

def Math_SincosOp : Math_Op<"sincos", "Gives the sine and the cosine",
                            [SameOperandsAndResultShape, AllTypesMatch<["operand", "sin", "cos"]>]> {
  let arguments = !con((ins FloatLike:$operand), Arith_FastMath.arguments);
  let results = (outs FloatLike:$sin, FloatLike:$cos);
  let assemblyFormat = !strconcat("$operand", Arith_FastMath.format, "`:` type($operand)");
  let resultName = [{ ["sin", "cos"][$_index] }];
}

def Math_FPowIOp : Math_Op<"fpowi", "Raises a float to a whole power",
                           [SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>]> {
  let arguments = !con((ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs), Arith_FastMath.arguments);
  let results = (outs FloatLike:$result);
  let assemblyFormat = !strconcat("$lhs `,` $rhs", Arith_FastMath.format, "`:` type($lhs) `,` type($rhs)");
}

class Math_ClassifyOp<string mnemonic, string kind>
    : Math_Op<mnemonic, "Says whether a float is " # kind, [Arith_GivesBooleans<"operand">]> {
  let arguments = !con((ins FloatLike:$operand), Arith_FastMath.arguments);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
}

def Math_IsFiniteOp : Math_ClassifyOp<"isfinite", "finite">;
def Math_IsInfOp : Math_ClassifyOp<"isinf", "infinite">;
def Math_IsNaNOp : Math_ClassifyOp<"isnan", "NaN">;
def Math_IsNormalOp : Math_ClassifyOp<"isnormal", "finite, and neither zero nor subnormal">;

#endif
