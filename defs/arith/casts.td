// Conversions between types.

#ifndef ARITH_CASTS
#define ARITH_CASTS

include "arith/folds.td"

def Arith_FixedWidthIntegers
    : AnyTypeOf<[AnySignlessInteger, VectorOfAnyRankOf<[AnySignlessInteger]>, TensorOf<[AnySignlessInteger]>],
                "signless-fixed-width-integer-like">;
def Arith_IndexCastType : AnyTypeOf<[SignlessIntegerOrIndexLike, MemRefOf<[AnySignlessInteger, Index]>],
                                    "signless-integer-like or memref of signless-integer">;
def Arith_BitcastType : AnyTypeOf<[SignlessIntegerOrFloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>],
                                  "signless-integer-or-float-like or memref of signless-integer or float">;

def Arith_SameTensorDimensions : PredOpTrait<"input and output have the same tensor dimensions",
                                             RustPred<"tensor_dimensions($in.ty()) == tensor_dimensions($out.ty())">>;

// `condition` compares the element types `from` and `to`.
class Arith_Converts<code condition>
    : CastsIf<"let (from, to) = converted_elements($in.ty(), $out.ty())? && " # condition>;

def Arith_AnyConversion : CastsIf<"converted_elements($in.ty(), $out.ty()).is_some()">;
def Arith_Widens : Arith_Converts<"from.bit_width()? < to.bit_width()?">;
def Arith_Narrows : Arith_Converts<"from.bit_width()? > to.bit_width()?">;

def Arith_Rounding : Arith_Flags<!con((ins OptionalAttr<Arith_RoundingModeAttr>:$roundingmode), Arith_OptionalFastMath.arguments),
                                 !strconcat("($roundingmode^)? ", Arith_fastMathSyntax)>;

class Arith_CastOp<string mnemonic, string text, Type from, Type to, Trait check, Arith_Flags flags = Arith_NoFlags>
    : Arith_Op<mnemonic, text, [SameOperandsAndResultShape, Arith_SameTensorDimensions, check]> {
  let arguments = !con((ins from:$in), flags.arguments);
  let results = (outs to:$out);
  let assemblyFormat = "$in" # flags.format # "`:` type($in) `to` type($out)";
}

class Arith_ResizeOp<string mnemonic, string text, Trait check, Arith_Flags flags = Arith_NoFlags>
    : Arith_CastOp<mnemonic, text, Arith_FixedWidthIntegers, Arith_FixedWidthIntegers, check, flags>;

def Arith_KeepsUnsigned : ScalarFold<"$in.unsigned()">;
def Arith_KeepsSigned : ScalarFold<"$in.signed()">;
// Only what needs no rounding is folded.
def Arith_KeepsFloat : ScalarFold<"$in.float_as($_type)?", "breaks_promise($fastmath?, &[$in])">;

def Arith_ExtUIOp : Arith_ResizeOp<"extui", "Widens an integer with zeros", Arith_Widens> {
  let folds = [Arith_KeepsUnsigned];
}
def Arith_ExtSIOp : Arith_ResizeOp<"extsi", "Widens an integer with its sign", Arith_Widens> {
  let folds = [Arith_KeepsSigned];
}
def Arith_TruncIOp : Arith_ResizeOp<"trunci", "Keeps the low bits of an integer", Arith_Narrows, Arith_Overflow> {
  let folds = [ScalarFold<"$in.unsigned()", "!flags_of_truncation($in, $_type)?.contains($overflowFlags)">];
}

def Arith_ExtFOp : Arith_CastOp<"extf", "Widens a float", FloatLike, FloatLike, Arith_Widens, Arith_OptionalFastMath> {
  let folds = [Arith_KeepsFloat];
}
def Arith_TruncFOp
    : Arith_CastOp<"truncf", "Rounds a float to a narrower format", FloatLike, FloatLike, Arith_Narrows, Arith_Rounding> {
  let folds = [Arith_KeepsFloat];
}

class Arith_ToFloatOp<string mnemonic, string source, Arith_Signedness sign>
    : Arith_CastOp<mnemonic, "Turns " # source # " into a float", Arith_FixedWidthIntegers, FloatLike, Arith_AnyConversion> {
  let folds = [ScalarFold<"$in.integer_to_float($_type, " # sign.isSigned # ")?">];
}
class Arith_FromFloatOp<string mnemonic, string target, Arith_Signedness sign>
    : Arith_CastOp<mnemonic, "Turns a float into " # target, FloatLike, Arith_FixedWidthIntegers, Arith_AnyConversion> {
  defvar whole = "float_to_integer($in, $_type, " # sign.isSigned # ")";
  let folds = [ScalarFold<whole # "?", whole # ".is_none()">];
}

def Arith_UIToFPOp : Arith_ToFloatOp<"uitofp", "an unsigned integer", Arith_Unsigned>;
def Arith_SIToFPOp : Arith_ToFloatOp<"sitofp", "a signed integer", Arith_Signed>;
def Arith_FPToUIOp : Arith_FromFloatOp<"fptoui", "an unsigned integer", Arith_Unsigned>;
def Arith_FPToSIOp : Arith_FromFloatOp<"fptosi", "a signed integer", Arith_Signed>;

class Arith_IndexConversionOp<string mnemonic, string filler>
    : Arith_CastOp<mnemonic, "Converts to or from `index`, widening with " # filler, Arith_IndexCastType,
                   Arith_IndexCastType, Arith_Converts<"from.is_index() != to.is_index()">>;

def Arith_IndexCastOp : Arith_IndexConversionOp<"index_cast", "the sign"> {
  let folds = [Arith_KeepsSigned];
}
def Arith_IndexCastUIOp : Arith_IndexConversionOp<"index_castui", "zeros"> {
  let folds = [Arith_KeepsUnsigned];
}

def Arith_BitcastOp : Arith_CastOp<"bitcast", "Reads the same bits as another type", Arith_BitcastType, Arith_BitcastType,
                                   Arith_Converts<"from.bit_width() == to.bit_width()">> {
  let folds = [FoldIf<"$in.ty() == $out.ty()", "$in">, ScalarFold<"Scalar::from_bits($_type, $in.unsigned())?">];
}

class Arith_ScalingOp<string mnemonic, string text, Trait check, Arith_Flags flags>
    : Arith_Op<mnemonic, text, [Arith_SameTensorDimensions, check]> {
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flags.arguments);
  let results = (outs FloatLike:$out);
  let assemblyFormat = "$in `,` $scale" # flags.format # "`:` type($in) `,` type($scale) `to` type($out)";
}

def Arith_ScalingExtFOp
    : Arith_ScalingOp<"scaling_extf", "Widens a float and multiplies it by a scale", Arith_Widens, Arith_OptionalFastMath>;
def Arith_ScalingTruncFOp
    : Arith_ScalingOp<"scaling_truncf", "Divides a float by a scale and narrows it", Arith_Narrows, Arith_Rounding>;

#endif
