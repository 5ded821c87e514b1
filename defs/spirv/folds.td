// The folds that families of ops share.

// `test` is a method of `Scalar`. Where it holds of the second operand, the op gives the first, or else the second.
class SPIRV_Neutral<code test> : FoldIf<"$operand2.scalar()?." # test # "()", "$operand1">;
class SPIRV_Absorbing<code test> : FoldIf<"$operand2.scalar()?." # test # "()", "$operand2">;

class SPIRV_FilledIf<code condition, code number> : FoldIf<condition, "Attribute::filled($result.ty(), " # number # ")?">;
class SPIRV_TwinsGive<code number> : SPIRV_FilledIf<"$operand1 == $operand2", number>;
def SPIRV_TwinsGiveEither : FoldIf<"$operand1 == $operand2", "$operand1">;

class SPIRV_Computes<code operator> : ScalarFold<"$operand1 " # operator # " $operand2">;

class SPIRV_Division<code isSigned> {
  list<Fold> quotient = [
    SPIRV_Neutral<"is_one">,
    ScalarFold<"$operand1.quotient($operand2, " # isSigned # ", Rounding::TowardZero)?">,
  ];
}

// What a division leaves over. It is undefined wherever that division is.
class SPIRV_Remainder<code isSigned, string rounding> {
  list<Fold> all = [
    SPIRV_FilledIf<"$operand2.scalar()?.is_one()", "0">,
    ScalarFold<"$operand1 - $operand2 * $operand1.quotient($operand2, " # isSigned # ", Rounding::" # rounding # ")?">,
  ];
}
