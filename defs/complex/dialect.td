#ifndef COMPLEX_DIALECT
#define COMPLEX_DIALECT

include "arith/base.td"

def Complex_Dialect : Dialect {
  let name = "complex";
  let summary = "Arithmetic on complex numbers";
  let cppNamespace = "::mlir::complex";
  let rustPath = "::opdef_complex";
}

def Complex_NumberAttr : AttrDef<Complex_Dialect, "Number"> {
  let summary = "A complex number, as in `#complex.number<:f32 1.0, 2.0>`";
  let mnemonic = "number";
  let parameters = (ins "Attribute":$real, "Attribute":$imag, AttributeSelfTypeParameter<>:$type);
  let assemblyFormat = "`<` custom<Parts>($real, $imag, $type) `>`";
  let rules = [
    Rule<"[$real, $imag].iter().all(|part| part.is_float() && part.ty() == $type.complex_element())",
         "expected a complex type of floats and two such floats, but got '$type'">,
  ];
}

defvar Complex_Floats = Complex<AnyFloat>;

class Complex_Op<string mnemonic, string text, list<Trait> traits = []>
    : Op<Complex_Dialect, mnemonic, !listconcat([Pure], traits)> {
  let summary = text;
}

class Complex_BinaryOp<string mnemonic, string text>
    : Arith_SameTypeOp<Complex_Dialect, mnemonic, text, Complex_Floats, ["lhs", "rhs"], Arith_FastMath, [Pure, Elementwise]>;

def Complex_AddOp : Complex_BinaryOp<"add", "Adds">;
def Complex_SubOp : Complex_BinaryOp<"sub", "Subtracts">;
def Complex_MulOp : Complex_BinaryOp<"mul", "Multiplies">;
def Complex_DivOp : Complex_BinaryOp<"div", "Divides">;
def Complex_PowOp : Complex_BinaryOp<"pow", "Raises to a complex power">;
def Complex_Atan2Op : Complex_BinaryOp<"atan2", "Gives the inverse tangent of `lhs / rhs`">;

class Complex_UnaryOp<string mnemonic, string text>
    : Arith_SameTypeOp<Complex_Dialect, mnemonic, text, Complex_Floats, ["complex"], Arith_FastMath, [Pure, Elementwise]>;

def Complex_NegOp : Complex_UnaryOp<"neg", "Flips the signs of both parts">;
def Complex_ConjOp : Complex_UnaryOp<"conj", "Flips the sign of the imaginary part">;
def Complex_SignOp : Complex_UnaryOp<"sign", "Divides a number by its magnitude">;
def Complex_SqrtOp : Complex_UnaryOp<"sqrt", "Gives the square root">;
def Complex_RsqrtOp : Complex_UnaryOp<"rsqrt", "Divides 1 by the square root">;
def Complex_ExpOp : Complex_UnaryOp<"exp", "Raises e to a power">;
def Complex_Expm1Op : Complex_UnaryOp<"expm1", "Raises e to a power, and subtracts 1">;
def Complex_LogOp : Complex_UnaryOp<"log", "Gives the logarithm to base e">;
def Complex_Log1pOp : Complex_UnaryOp<"log1p", "Adds 1, and gives the logarithm to base e">;
def Complex_SinOp : Complex_UnaryOp<"sin", "Gives the sine">;
def Complex_CosOp : Complex_UnaryOp<"cos", "Gives the cosine">;
def Complex_TanOp : Complex_UnaryOp<"tan", "Gives the tangent">;
def Complex_TanhOp : Complex_UnaryOp<"tanh", "Gives the hyperbolic tangent">;

class Complex_IsPart<string name, string noun>
    : TypesMatchWith<"complex element type matches " # noun # " type", "complex", name, "$_self.complex_element()?">;

class Complex_ToFloatOp<string mnemonic, string text, string result = "result">
    : Complex_Op<mnemonic, text, [Complex_IsPart<result, "result">, Elementwise]> {
  let arguments = !con((ins Complex_Floats:$complex), Arith_FastMath.arguments);
  let results = !dag(outs, [AnyFloat], [result]);
  let assemblyFormat = !strconcat("$complex", Arith_FastMath.format, "`:` type($complex)");
}

def Complex_ReOp : Complex_ToFloatOp<"re", "Gives the real part", "real">;
def Complex_ImOp : Complex_ToFloatOp<"im", "Gives the imaginary part", "imaginary">;
def Complex_AbsOp : Complex_ToFloatOp<"abs", "Gives the magnitude">;
def Complex_AngleOp : Complex_ToFloatOp<"angle", "Gives the angle to the real axis">;

class Complex_CompareOp<string mnemonic, string text>
    : Complex_Op<mnemonic, text, [AllTypesMatch<["lhs", "rhs"]>, Elementwise]> {
  let arguments = (ins Complex_Floats:$lhs, Complex_Floats:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Complex_EqualOp : Complex_CompareOp<"eq", "Says whether both parts are equal">;
def Complex_NotEqualOp : Complex_CompareOp<"neq", "Says whether either part differs">;

def Complex_PowiOp : Complex_Op<"powi", "Raises to a whole power",
                                [Elementwise, SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>]> {
  let arguments = !con((ins Complex_Floats:$lhs, AnySignlessInteger:$rhs), Arith_OptionalFastMath.arguments);
  let results = (outs Complex_Floats:$result);
  let assemblyFormat = !strconcat("$lhs `,` $rhs", Arith_OptionalFastMath.format, "`:` type($result) `,` type($rhs)");
}

def Complex_CreateOp : Complex_Op<"create", "Makes a number of its two parts", [
    AllTypesMatch<["real", "imaginary"]>, Complex_IsPart<"real", "real operand">,
    Complex_IsPart<"imaginary", "imaginary operand">]> {
  let arguments = (ins AnyFloat:$real, AnyFloat:$imaginary);
  let results = (outs Complex_Floats:$complex);
  let assemblyFormat = "$real `,` $imaginary attr-dict `:` type($complex)";
}

def Complex_ConstantOp : Complex_Op<"constant", "Makes a value of two numbers", [ConstantLike]> {
  let arguments = (ins ArrayAttr:$value);
  let results = (outs AnyComplex:$complex);
  let assemblyFormat = "$value attr-dict `:` type($complex)";
  let resultName = [{ "cst" }];
  let rules = [
    Rule<"let &[real, imaginary] = $_attr(value)?.as_array()?",
         "requires 'value' to be a complex constant, represented as array of two values">,
    Rule<"[real, imaginary].iter().all(|part| part.is_float() || part.is_integer())",
         "requires attribute's elements to be float or integer attributes">,
    Let<"element", "$complex.ty().complex_element()">,
    Rule<"real.ty() == element && imaginary.ty() == element",
         "requires attribute's element types ('${real.ty()}', '${imaginary.ty()}') to match the element type of the "
         # "op's return type ('${element}')">,
  ];
}

def Complex_BitcastOp : Complex_Op<"bitcast", "Reads the same bits as a complex number, or as an integer or a float"> {
  let arguments = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `to` type($result)";
  let rules = [
    When<"$operand.ty() != $result.ty()", [
      Rule<"let Some(from) = total_width($operand.ty())", "operand must be int/float/complex">,
      Rule<"let Some(to) = total_width($result.ty())", "result must be int/float/complex">,
      Rule<"$AnyComplex.accepts($operand.ty()) != $AnyComplex.accepts($result.ty())",
           "requires that either input or output has a complex type">,
      Rule<"from == to", "casting bitwidths do not match">,
    ]>,
  ];
}

#endif
