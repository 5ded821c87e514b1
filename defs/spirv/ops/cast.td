// Conversions between numbers, and between pointers.

class SPIRV_CastOp<string mnemonic, string text, Type from, Type to, list<Trait> traits, string name = "operand">
    : SPIRV_Instruction<mnemonic, text, traits> {
  let arguments = !dag(ins, [from], [name]);
  let results = (outs to:$result);
  let assemblyFormat = "$" # name # " attr-dict `:` type($" # name # ") `to` type($result)";
}

class SPIRV_ConvertOp<string mnemonic, string text, Type from, Type to, list<Trait> traits = []>
    : SPIRV_CastOp<mnemonic, text, SPIRV_ScalarOrVectorOrCoopMatrixOf<from>, SPIRV_ScalarOrVectorOrCoopMatrixOf<to>,
                   traits # [Pure, SameOperandsAndResultShape]>;

// An integer must change its width. A float may change only its format, as from f16 to bf16.
class SPIRV_ResizeOp<string mnemonic, string text, Type element, list<Trait> traits = []>
    : SPIRV_ConvertOp<mnemonic, text, element, element, traits # [UsableInSpecConstantOp]> {
  let rules = [
    Let<"(from, to)", "($operand.ty().element_or_self(), $result.ty().element_or_self())">,
    Rule<"from.bit_width() != to.bit_width() || from.float_kind() != to.float_kind()",
         "expected the different bit widths for operand type and result type, but provided '${from}' and '${to}'">,
  ];
}

def SPIRV_FConvertOp : SPIRV_ResizeOp<"FConvert", "Changes the format of floats", SPIRV_AnyFloat>;

foreach sign = SPIRV_Signednesses in {
  defvar noun = sign.noun # "s";
  def SPIRV_#sign.letter#ConvertOp
      : SPIRV_ResizeOp<sign.letter # "Convert", "Changes the width of " # noun, SPIRV_Integer, sign.traits>;
  def SPIRV_ConvertFTo#sign.letter#"Op"
      : SPIRV_ConvertOp<"ConvertFTo" # sign.letter, "Truncates floats to " # noun, SPIRV_AnyFloat, SPIRV_Integer>;
  def SPIRV_Convert#sign.letter#ToFOp : SPIRV_ConvertOp<
      "Convert" # sign.letter # "ToF", "Turns " # noun # " into floats", SPIRV_Integer, SPIRV_AnyFloat, sign.traits>;
}

class SPIRV_IntelConvertOp<string mnemonic, string text, Type from, Type to>
    : SPIRV_CastOp<"INTEL." # mnemonic, text, SPIRV_ScalarOrVectorOf<from>, SPIRV_ScalarOrVectorOf<to>,
                   [SameOperandsAndResultShape]>;

def SPIRV_INTELConvertFToBF16Op
    : SPIRV_IntelConvertOp<"ConvertFToBF16", "Rounds floats to the bits of bfloat16s", SPIRV_Float32, SPIRV_Int16>;
def SPIRV_INTELConvertBF16ToFOp
    : SPIRV_IntelConvertOp<"ConvertBF16ToF", "Widens the bits of bfloat16s to floats", SPIRV_Int16, SPIRV_Float32>;
def SPIRV_INTELRoundFToTF32Op
    : SPIRV_IntelConvertOp<"RoundFToTF32", "Rounds floats to the precision of tf32", SPIRV_Float32, SPIRV_Float32>;

def SPIRV_BitcastType : AnyTypeOf<[SPIRV_AnyScalar, SPIRV_AnyVector, SPIRV_AnyPtr]>;

def SPIRV_BitcastOp
    : SPIRV_CastOp<"Bitcast", "Reads the same bits as another type", SPIRV_BitcastType, SPIRV_BitcastType, [Pure]> {
  let rules = [
    Let<"(from, to)", "($operand.ty(), $result.ty())">,
    PlainRule<"from != to", "result type must be different from operand type">,
    When<"from.is::<PointerType>()", [
      PlainRule<"to.is::<PointerType>()", "unhandled bit cast conversion from pointer type to non-pointer type">,
    ], [
      PlainRule<"!to.is::<PointerType>()", "unhandled bit cast conversion from non-pointer type to pointer type">,
      Rule<"from.total_bits() == to.total_bits()",
           "mismatch in result type bitwidth ${to.total_bits()} and operand type bitwidth ${from.total_bits()}">,
    ]>,
  ];
}

class SPIRV_AddressRules<code integer, code pointer, string role> : Rules<[
  PlainRule<integer # ".ty().is_signless()", "result must be a scalar type of unsigned integer">,
  PlainRule<"can_be_physical($_op, " # pointer # ".ty().storage_class()?)", role # " must be a physical pointer">,
]>;

def SPIRV_ConvertPtrToUOp
    : SPIRV_CastOp<"ConvertPtrToU", "Gives a pointer's address", SPIRV_AnyPtr, SPIRV_Integer, [], "pointer"> {
  let rules = [SPIRV_AddressRules<"$result", "$pointer", "operand">];
}

def SPIRV_ConvertUToPtrOp
    : SPIRV_CastOp<"ConvertUToPtr", "Makes a pointer from an address", SPIRV_Integer, SPIRV_AnyPtr, [UnsignedOp]> {
  let rules = [SPIRV_AddressRules<"$operand", "$result", "result">];
}

class SPIRV_IsGeneric<string name>
    : PlainRule<"$" # name # ".ty().storage_class()? == StorageClass::Generic",
                name # " type must be of storage class Generic">;
class SPIRV_IsSpecific<string name>
    : PlainRule<"matches!($" # name # ".ty().storage_class()?, "
                "StorageClass::Workgroup | StorageClass::CrossWorkgroup | StorageClass::Function)",
                name # " must point to the Workgroup, CrossWorkgroup, or Function Storage Class">;

class SPIRV_StorageCastOp<string mnemonic, string text, list<RuleStep> classes>
    : SPIRV_CastOp<mnemonic, text, SPIRV_AnyPtr, SPIRV_AnyPtr, [Pure], "pointer"> {
  let rules = classes # [
    Let<"(from, to)", "($pointer.ty().pointee(), $result.ty().pointee())">,
    Rule<"from == to",
         "pointer operand's pointee type must have the same as the op result type, but found '${from}' vs '${to}'">,
  ];
}

defvar fromGeneric = [SPIRV_IsGeneric<"pointer">, SPIRV_IsSpecific<"result">];

def SPIRV_PtrCastToGenericOp : SPIRV_StorageCastOp<
    "PtrCastToGeneric", "Forgets a pointer's storage class", [SPIRV_IsSpecific<"pointer">, SPIRV_IsGeneric<"result">]>;
def SPIRV_GenericCastToPtrOp
    : SPIRV_StorageCastOp<"GenericCastToPtr", "Gives a generic pointer a storage class, unchecked", fromGeneric>;
def SPIRV_GenericCastToPtrExplicitOp : SPIRV_StorageCastOp<
    "GenericCastToPtrExplicit", "Gives a generic pointer a storage class, or else gives null", fromGeneric>;
