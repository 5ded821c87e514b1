// The bits of integers.

def SPIRV_NotOp : SPIRV_UnaryOp<"Not", "Flips every bit", SPIRV_Integer, [Involution, UsableInSpecConstantOp]> {
  let folds = [ScalarFold<"!$operand">];
}
def SPIRV_BitCountOp : SPIRV_UnaryOp<"BitCount", "Counts the bits that are set", SPIRV_Integer>;
def SPIRV_BitReverseOp : SPIRV_UnaryOp<"BitReverse", "Mirrors the order of the bits", SPIRV_Integer>;

class SPIRV_BitwiseOp<string gate, code operator, list<Fold> shortcuts> : SPIRV_UniformOp<
    "Bitwise" # gate, "Combines each pair of bits with " # !toupper(gate), integers, ["operand1", "operand2"],
    [Commutative, UsableInSpecConstantOp, SameOperandsAndResultType]> {
  let folds = !listconcat(shortcuts, [SPIRV_Computes<operator>]);
}

def SPIRV_BitwiseAndOp
    : SPIRV_BitwiseOp<"And", "&", [SPIRV_TwinsGiveEither, SPIRV_Absorbing<"is_zero">, SPIRV_Neutral<"is_all_ones">]>;
def SPIRV_BitwiseOrOp
    : SPIRV_BitwiseOp<"Or", "|", [SPIRV_TwinsGiveEither, SPIRV_Neutral<"is_zero">, SPIRV_Absorbing<"is_all_ones">]>;
def SPIRV_BitwiseXorOp : SPIRV_BitwiseOp<"Xor", "^", [SPIRV_Neutral<"is_zero">, SPIRV_TwinsGive<"0">]>;

class SPIRV_ShiftOp<string mnemonic, string text, code shift> : SPIRV_Instruction<mnemonic, text, [
    Pure, UsableInSpecConstantOp, SameOperandsAndResultShape, AllTypesMatch<["operand1", "result"]>]> {
  let arguments = (ins integers:$operand1, integers:$operand2);
  let results = (outs integers:$result);
  let assemblyFormat = "operands attr-dict `:` type($operand1) `,` type($operand2)";
  let folds = [SPIRV_Neutral<"is_zero">, ScalarFold<"$operand1." # shift # "?">];
}

def SPIRV_ShiftLeftLogicalOp
    : SPIRV_ShiftOp<"ShiftLeftLogical", "Shifts left, filling with zeros", "shifted_left($operand2)">;
def SPIRV_ShiftRightLogicalOp
    : SPIRV_ShiftOp<"ShiftRightLogical", "Shifts right, filling with zeros", "shifted_right($operand2, false)">;
def SPIRV_ShiftRightArithmeticOp
    : SPIRV_ShiftOp<"ShiftRightArithmetic", "Shifts right, filling with the sign", "shifted_right($operand2, true)">;

// The field is `count` bits of `base`, from `offset` up.
class SPIRV_BitFieldOp<string mnemonic, string text, list<string> values, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, traits # [Pure, AllTypesMatch<values # ["result"]>]> {
  let arguments = !con(!dag(ins, !listsplat(integers, !size(values)), values),
                       (ins SPIRV_Integer:$offset, SPIRV_Integer:$count));
  let results = (outs integers:$result);
  let assemblyFormat = "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)";
}

def SPIRV_BitFieldInsertOp : SPIRV_BitFieldOp<"BitFieldInsert", "Replaces a field of bits", ["base", "insert"]>;
foreach sign = SPIRV_Signednesses in
  def SPIRV_BitField#sign.letter#ExtractOp : SPIRV_BitFieldOp<
      "BitField" # sign.letter # "Extract", "Reads fields of bits as " # sign.noun # "s", ["base"], sign.traits>;
