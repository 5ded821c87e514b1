#ifndef MATH_DIALECT
#define MATH_DIALECT

include "arith/folds.td"

def Math_Dialect : Dialect {
  let name = "math";
  let summary = "Mathematical functions, beyond basic arithmetic";
  let cppNamespace = "::mlir::math";
  let rustPath = "::opdef_math";
  let constantOps = ["arith.constant"];
}

class Math_Op<string mnemonic, string text, list<Trait> traits>
    : Op<Math_Dialect, mnemonic, !listconcat(traits, [Pure, ElementwiseMappable])> {
  let summary = text;
}

class Math_IntegerOp<string mnemonic, string text, code result, list<string> names = ["operand"]>
    : Arith_SameTypeOp<Math_Dialect, mnemonic, text, SignlessIntegerOrIndexLike, names, Arith_NoFlags,
                       [Pure, ElementwiseMappable]> {
  let folds = [ScalarFold<result>];
}

def Math_AbsIOp : Math_IntegerOp<"absi", "Gives the magnitude of a signed integer", "$operand.signed().unsigned_abs()">;
def Math_CountLeadingZerosOp : Math_IntegerOp<"ctlz", "Counts the zeros above the highest set bit",
                                              "$operand.unsigned().leading_zeros() + $operand.width() - u128::BITS">;
def Math_CountTrailingZerosOp : Math_IntegerOp<"cttz", "Counts the zeros below the lowest set bit",
                                               "$operand.unsigned().trailing_zeros().min($operand.width())">;
def Math_CtPopOp : Math_IntegerOp<"ctpop", "Counts the bits that are set", "$operand.unsigned().count_ones()">;
def Math_IPowIOp : Math_IntegerOp<"ipowi", "Raises a signed integer to a power", "power($lhs, $rhs)?", ["lhs", "rhs"]>;

class Math_FloatOp<string mnemonic, string text, list<string> names = ["operand"], code result = "">
    : Arith_SameTypeOp<Math_Dialect, mnemonic, text, FloatLike, names, Arith_FastMath, [Pure, ElementwiseMappable]> {
  let folds = !if(!empty(result), []<Fold>, [Arith_FloatResult<result, "$" # !interleave(names, ", $")>]);
}

// A function that is folded for `f32` and `f64`, where its operand meets a condition. `function` is a method of both.
class Math_FunctionOp<string mnemonic, string text, string function = mnemonic, code condition = "true">
    : Math_FloatOp<mnemonic, text, result = "evaluate([$operand], |[x]| x." # function # "(), |[x]| x." # function # "())"
                                            # ".filter(|_| " # condition # ")?">;

// The same for those that Rust lacks, or computes less precisely.
class Math_LibmOp<string mnemonic, string text>
    : Math_FloatOp<mnemonic, text,
                   result = "evaluate([$operand], |[x]| libm::" # mnemonic # "f(x), |[x]| libm::" # mnemonic # "(x))?">;

class Math_BinaryFunctionOp<string mnemonic, string text>
    : Math_FloatOp<mnemonic, text, ["lhs", "rhs"],
                   "evaluate([$lhs, $rhs], |[x, y]| x." # mnemonic # "(y), |[x, y]| x." # mnemonic # "(y))?">;

foreach function = [["Sin", "sine"], ["Cos", "cosine"], ["Tan", "tangent"]] in {
  defvar mnemonic = !tolower(function[0]);
  def Math_#function[0]#Op : Math_FunctionOp<mnemonic, "Gives the " # function[1]>;
  def Math_#function[0]#hOp : Math_FunctionOp<mnemonic # "h", "Gives the hyperbolic " # function[1]>;
  def "Math_A" # mnemonic # "Op" : Math_FunctionOp<"a" # mnemonic, "Gives the inverse " # function[1]>;
  def "Math_A" # mnemonic # "hOp" : Math_LibmOp<"a" # mnemonic # "h", "Gives the inverse hyperbolic " # function[1]>;
}
def Math_Atan2Op : Math_BinaryFunctionOp<"atan2", "Gives the angle of the point (`rhs`, `lhs`)">;

defvar Math_isPositive = "!$operand.is_sign_negative()";

def Math_ExpOp : Math_FunctionOp<"exp", "Raises e to a power">;
def Math_Exp2Op : Math_FunctionOp<"exp2", "Raises 2 to a power">;
def Math_ExpM1Op : Math_FunctionOp<"expm1", "Raises e to a power, and subtracts 1", "exp_m1">;
def Math_LogOp : Math_FunctionOp<"log", "Gives the logarithm to base e", "ln", Math_isPositive>;
def Math_Log2Op : Math_FunctionOp<"log2", "Gives the logarithm to base 2", condition = Math_isPositive>;
def Math_Log10Op : Math_FunctionOp<"log10", "Gives the logarithm to base 10", condition = Math_isPositive>;
def Math_Log1pOp : Math_FunctionOp<"log1p", "Adds 1, and gives the logarithm to base e", "ln_1p",
                                   Math_isPositive # " || $operand.to_f64() >= -1.0">;
def Math_PowFOp : Math_BinaryFunctionOp<"powf", "Raises a float to a power">;
def Math_SqrtOp : Math_FunctionOp<"sqrt", "Gives the square root", condition = Math_isPositive>;
def Math_RsqrtOp : Math_FloatOp<"rsqrt", "Divides 1 by the square root">;
def Math_CbrtOp : Math_FloatOp<"cbrt", "Gives the cube root">;
def Math_ErfOp : Math_LibmOp<"erf", "Gives the error function">;
def Math_ErfcOp : Math_LibmOp<"erfc", "Subtracts the error function from 1">;

def Math_CeilOp : Math_FloatOp<"ceil", "Rounds up to a whole number", result = "$operand.ceil()">;
def Math_FloorOp : Math_FloatOp<"floor", "Rounds down to a whole number", result = "$operand.floor()">;
def Math_TruncOp : Math_FunctionOp<"trunc", "Rounds towards zero to a whole number">;
def Math_RoundOp : Math_FunctionOp<"round", "Rounds to the nearest whole number, and a tie away from zero">;
def Math_RoundEvenOp : Math_FloatOp<"roundeven", "Rounds to the nearest whole number, and a tie to the even one",
                                    result = "$operand.round_ties_even()">;

def Math_AbsFOp : Math_FloatOp<"absf", "Gives the magnitude of a float", result = "with_sign($operand, false)">;
def Math_CopySignOp : Math_FloatOp<"copysign", "Gives `lhs` the sign of `rhs`", ["lhs", "rhs"],
                                   "with_sign($lhs, $rhs.is_sign_negative())">;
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

class Math_ClassifyOp<string mnemonic, string kind, code test>
    : Math_Op<mnemonic, "Says whether a float is " # kind, [Arith_GivesBooleans<"operand">]> {
  let arguments = !con((ins FloatLike:$operand), Arith_FastMath.arguments);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
  // As in MLIR, a test of poison is left as it is.
  let folds = [ScalarFold<test, "$operand.is_poison() || breaks_promise($fastmath, &[$operand])", spreadsPoison = false>];
}

def Math_IsFiniteOp : Math_ClassifyOp<"isfinite", "finite", "$operand.is_finite()">;
def Math_IsInfOp : Math_ClassifyOp<"isinf", "infinite", "!$operand.is_finite() && !$operand.is_nan()">;
def Math_IsNaNOp : Math_ClassifyOp<"isnan", "NaN", "$operand.is_nan()">;
def Math_IsNormalOp : Math_ClassifyOp<"isnormal", "finite, and neither zero nor subnormal", "$operand.is_normal()">;

#endif
