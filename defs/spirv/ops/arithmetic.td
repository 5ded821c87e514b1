// Arithmetic on scalars, vectors and cooperative matrices.

class SPIRV_ArithmeticOp<string mnemonic, string text, Type type, list<Trait> traits = [],
                         list<string> names = ["operand1", "operand2"]>
    : SPIRV_UniformOp<mnemonic, text, type, names, traits # [AllTypesMatch<names # ["result"]>]>;

defvar floatsOrMatrix = SPIRV_ScalarOrVectorOrCoopMatrixOf<SPIRV_Float>;
defvar integersOrMatrix = SPIRV_ScalarOrVectorOrCoopMatrixOf<SPIRV_Integer>;

def SPIRV_FAddOp : SPIRV_ArithmeticOp<"FAdd", "Adds floats", floatsOrMatrix, [Commutative]>;
def SPIRV_FSubOp : SPIRV_ArithmeticOp<"FSub", "Subtracts floats", floatsOrMatrix>;
def SPIRV_FMulOp : SPIRV_ArithmeticOp<"FMul", "Multiplies floats", floatsOrMatrix, [Commutative]>;
def SPIRV_FDivOp : SPIRV_ArithmeticOp<"FDiv", "Divides floats", floatsOrMatrix>;
def SPIRV_FModOp : SPIRV_ArithmeticOp<"FMod", "Gives a float remainder with the divisor's sign", floats>;
def SPIRV_FRemOp : SPIRV_ArithmeticOp<"FRem", "Gives a float remainder with the dividend's sign", floats>;
def SPIRV_FNegateOp : SPIRV_ArithmeticOp<"FNegate", "Flips a float's sign", floatsOrMatrix, [], ["operand"]>;

class SPIRV_IntegerOp<string mnemonic, string text, Type type, list<Trait> traits = [],
                      list<string> names = ["operand1", "operand2"]>
    : SPIRV_ArithmeticOp<mnemonic, text, type, traits # [UsableInSpecConstantOp], names>;

def SPIRV_IAddOp : SPIRV_IntegerOp<"IAdd", "Adds integers, wrapping", integersOrMatrix, [Commutative]> {
  let folds = [SPIRV_Neutral<"is_zero">, SPIRV_Computes<"+">];
}
def SPIRV_ISubOp : SPIRV_IntegerOp<"ISub", "Subtracts integers, wrapping", integersOrMatrix> {
  let folds = [SPIRV_TwinsGive<"0">, SPIRV_Computes<"-">];
}
def SPIRV_IMulOp : SPIRV_IntegerOp<"IMul", "Multiplies integers, wrapping", integersOrMatrix, [Commutative]> {
  let folds = [SPIRV_Absorbing<"is_zero">, SPIRV_Neutral<"is_one">, SPIRV_Computes<"*">];
}
def SPIRV_SDivOp : SPIRV_IntegerOp<"SDiv", "Divides signed integers", integersOrMatrix> {
  let folds = SPIRV_Division<"true">.quotient;
}
def SPIRV_UDivOp : SPIRV_IntegerOp<"UDiv", "Divides unsigned integers", integersOrMatrix, [UnsignedOp]> {
  let folds = SPIRV_Division<"false">.quotient;
}
def SPIRV_SModOp : SPIRV_IntegerOp<"SMod", "Gives a signed remainder with the divisor's sign", integers> {
  let folds = SPIRV_Remainder<"true", "Down">.all;
}
def SPIRV_SRemOp : SPIRV_IntegerOp<"SRem", "Gives a signed remainder with the dividend's sign", integers> {
  let folds = SPIRV_Remainder<"true", "TowardZero">.all;
}
def SPIRV_UModOp : SPIRV_IntegerOp<"UMod", "Gives an unsigned remainder", integers, [UnsignedOp]> {
  let folds = SPIRV_Remainder<"false", "Down">.all;
}
def SPIRV_SNegateOp : SPIRV_IntegerOp<"SNegate", "Subtracts an integer from zero", integersOrMatrix, [Involution],
                                      ["operand"]> {
  let folds = [ScalarFold<"-$operand">];
}

// The result is a struct of the low bits and what overflowed them.
class SPIRV_ExtendedOp<string mnemonic, string text, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, traits # [Pure]> {
  let arguments = (ins integers:$operand1, integers:$operand2);
  let results = (outs SPIRV_AnyStruct:$result);
  let assemblyFormat = "attr-dict operands `:` custom<PairType>(type($result), type($operand1), type($operand2))";
  let rules = [
    Rule<"let Some((low, high)) = $result.ty().pair()", "expected result struct type containing two members">,
    Rule<"all_equal([$operand1.ty(), $operand2.ty(), low, high])",
         "expected all operand types and struct member types are the same">,
  ];
}

def SPIRV_IAddCarryOp : SPIRV_ExtendedOp<"IAddCarry", "Gives a sum and its carry", [Commutative]>;
def SPIRV_ISubBorrowOp : SPIRV_ExtendedOp<"ISubBorrow", "Gives a difference and its borrow">;
foreach sign = SPIRV_Signednesses in
  def SPIRV_#sign.letter#MulExtendedOp
      : SPIRV_ExtendedOp<sign.letter # "MulExtended", "Gives both halves of a product of " # sign.noun # "s",
                         [Commutative]>;

def SPIRV_VectorTimesScalarOp : SPIRV_Instruction<"VectorTimesScalar", "Scales a vector of floats", [Pure]> {
  defvar vector = VectorOfLengthAndType<[2, 3, 4], [SPIRV_Float]>;
  let arguments = (ins vector:$vector, SPIRV_Float:$scalar);
  let results = (outs vector:$result);
  let assemblyFormat = "operands attr-dict `:` `(` type(operands) `)` `->` type($result)";
  let rules = [
    Rule<"$vector.ty() == $result.ty()", "vector operand and result type mismatch">,
    Rule<"$result.ty().element()? == $scalar.ty()", "scalar operand and result element type match">,
  ];
}

def SPIRV_DotOp : SPIRV_Instruction<"Dot", "Sums the products of two float vectors' elements", [
    Pure, AllTypesMatch<["vector1", "vector2"]>, AllElementTypesMatch<["vector1", "result"]>]> {
  defvar factor = AnyTypeOf<[SPIRV_FloatVector, SPIRV_VectorOf<SPIRV_BFloat16KHR>]>;
  let arguments = (ins factor:$vector1, factor:$vector2);
  let results = (outs AnyTypeOf<[SPIRV_Float, SPIRV_BFloat16KHR]>:$result);
  let assemblyFormat = "operands attr-dict `:` type($vector1) `->` type($result)";
}

// A factor is a vector, or a scalar that packs one in the way that `format` says.
class SPIRV_IntegerDotOp<string mnemonic, string text, bit accumulates, list<Trait> traits>
    : SPIRV_Instruction<mnemonic, text, traits # [Pure, AllTypesMatch<["vector1", "vector2"]>]
                                        # !if(accumulates, [AllTypesMatch<["accumulator", "result"]>], []<Trait>)> {
  let arguments = !con((ins integers:$vector1, integers:$vector2),
                       !if(accumulates, (ins SPIRV_Integer:$accumulator), (ins)),
                       (ins OptionalAttr<SPIRV_PackedVectorFormatAttr>:$format));
  let results = (outs SPIRV_Integer:$result);
  let assemblyFormat = "$vector1 `,` $vector2 " # !if(accumulates, "`,` $accumulator ", "")
                       # "(`,` $format^)? attr-dict `:` type($vector1) `->` type($result)";
  let rules = [
    Let<"factor", "$vector1.ty()">,
    When<"factor.is_vector()", [
      Rule<"$format.is_none()", "with invalid format attribute for vector operands of type '${factor}'">,
    ], [
      Rule<"$format.is_some()", "requires Packed Vector Format attribute for integer vector operands">,
      Rule<"factor.bit_width()? == 32",
           "with specified Packed Vector Format ($format) requires integer vector operands to be 32-bits wide">,
    ]>,
    Rule<"$result.ty().total_bits() >= factor.total_bits()",
         "result type has insufficient bit-width (${$result.ty().total_bits()} bits) for the specified vector operand "
         "type (${factor.total_bits()} bits)">,
  ];
}

multiclass SPIRV_IntegerDot<string mnemonic, string factors, list<Trait> signs, list<Trait> unaccumulated> {
  defvar text = "the dot product of " # factors;
  def "Op" : SPIRV_IntegerDotOp<mnemonic, "Gives " # text, false, signs # unaccumulated>;
  def AccSatOp : SPIRV_IntegerDotOp<mnemonic # "AccSat", "Adds, saturating, " # text # " to a total", true, signs>;
}

defm SPIRV_SDot : SPIRV_IntegerDot<"SDot", "signed vectors", [SignedOp], [Commutative]>;
defm SPIRV_UDot : SPIRV_IntegerDot<"UDot", "unsigned vectors", [UnsignedOp], [Commutative]>;
defm SPIRV_SUDot : SPIRV_IntegerDot<"SUDot", "a signed and an unsigned vector", [SignedOp, UnsignedOp], []>;
