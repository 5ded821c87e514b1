// The types, and the constraints that ops put on them. Another dialect can include this file alone.
//
// bf16 and the 8-bit floats are "extended" floats, which few instructions take. Only the constraints in the section of
// that name admit them, so no change to another can let them into an op.

#ifndef SPIRV_TYPES
#define SPIRV_TYPES

include "spirv/enums.td"
include "spirv/type_defs.td"

// Scalars and vectors

def SPIRV_Void : TypeAlias<NoneType, "void">;
def SPIRV_Bool : TypeAlias<I1, "bool">;
def SPIRV_Int16 : TypeAlias<I16, "Int16">;
def SPIRV_Int32 : TypeAlias<I32, "Int32">;
def SPIRV_Float32 : TypeAlias<F32, "Float32">;

defvar SPIRV_IntegerWidths = [8, 16, 32, 64];
defvar SPIRV_VectorLengths = [2, 3, 4, 8, 16];

class SPIRV_UnsignedOfWidths<list<int> widths>
    : OfWidths<widths, AnyTypeOf<[AnySignlessInteger, AnyUnsignedInteger], "signless/unsigned integer">>;

def SPIRV_Integer : AnyIntOfWidths<SPIRV_IntegerWidths>;
def SPIRV_SignedInt : SignedIntOfWidths<SPIRV_IntegerWidths>;
def SPIRV_SignlessOrUnsignedInt : SPIRV_UnsignedOfWidths<SPIRV_IntegerWidths>;
def SPIRV_SignlessOrUnsignedInt32 : SPIRV_UnsignedOfWidths<[32]>;
def SPIRV_Float : FloatOfWidths<[16, 32, 64]>;
def SPIRV_Float16or32 : FloatOfWidths<[16, 32]>;
def SPIRV_Numerical : AnyTypeOf<[SPIRV_Integer, SPIRV_Float]>;
def SPIRV_Scalar : AnyTypeOf<[SPIRV_Numerical, SPIRV_Bool]>;

// One flat test, described as ODS describes its nested ones.
class SPIRV_FlatVector<Pred kind, Type element, Type described>
    : Type<And<[kind, Each<"element type", "$_self.element()", element>, HasLengthPred<SPIRV_VectorLengths>,
                HasAnyRankOfPred<[1]>]>,
           described.summary # VectorOfLength<SPIRV_VectorLengths>.summary # VectorOfRank<[1]>.summary>;

class SPIRV_VectorOfAny<list<Type> elements>
    : SPIRV_FlatVector<IsVectorOfAnyRankTypePred, AnyTypeOf<elements>, VectorOfAnyRankOf<elements>>;
class SPIRV_VectorOf<Type element>
    : SPIRV_FlatVector<IsFixedVectorOfAnyRankTypePred, element, FixedVectorOfAnyRank<[element]>>;
class SPIRV_ScalarOrVectorOf<Type element> : AnyTypeOf<[element, SPIRV_VectorOf<element>]>;
class SPIRV_Vec4<Type element> : VectorOfLengthAndType<[4], [element]>;

def SPIRV_Vector : SPIRV_VectorOfAny<[SPIRV_Bool, SPIRV_Integer, SPIRV_Float]>;
def SPIRV_FloatVector : SPIRV_VectorOfAny<[SPIRV_Float]>;
def SPIRV_ScalarOrVector : AnyTypeOf<[SPIRV_Scalar, SPIRV_Vector]>;
def SPIRV_IntVec4 : SPIRV_Vec4<SPIRV_Integer>;
def SPIRV_IOrUIVec4 : SPIRV_Vec4<SPIRV_SignlessOrUnsignedInt>;
def SPIRV_Int32Vec4 : SPIRV_Vec4<AnyI32>;

// The dialect's own types, whatever they are made of

// A format writes the whole of a type that is constrained in this way, with its `!spirv.` and its keyword.
class SPIRV_Any<TypeDef type> : TypeAlias<type, "any " # type.summary>;

def SPIRV_AnyPtr : SPIRV_Any<SPIRV_PointerType>;
def SPIRV_AnyArray : SPIRV_Any<SPIRV_ArrayType>;
def SPIRV_AnyRTArray : SPIRV_Any<SPIRV_RuntimeArrayType>;
def SPIRV_AnyStruct : SPIRV_Any<SPIRV_StructType>;
def SPIRV_AnyMatrix : SPIRV_Any<SPIRV_MatrixType>;
def SPIRV_AnyCooperativeMatrix : SPIRV_Any<SPIRV_CooperativeMatrixType>;
def SPIRV_AnyTensorArm : SPIRV_Any<SPIRV_TensorArmType>;
def SPIRV_AnyImage : SPIRV_Any<SPIRV_ImageType>;
def SPIRV_AnySampledImage : SPIRV_Any<SPIRV_SampledImageType>;
def SPIRV_AnySampler : SPIRV_Any<SPIRV_SamplerType>;
def SPIRV_Aggregate : AnyTypeOf<[SPIRV_AnyArray, SPIRV_AnyRTArray, SPIRV_AnyStruct]>;
def SPIRV_ScalarOrVectorOrPtr : AnyTypeOf<[SPIRV_ScalarOrVector, SPIRV_AnyPtr]>;

class SPIRV_MatrixOf<Type element>
    : ConfinedType<SPIRV_AnyMatrix,
                   [Each<"element type", "$_self.cast::<::opdef_spirv::MatrixType>()?.column_type().element()",
                         element>],
                   "Matrix of " # element.summary # " values">;
class SPIRV_CoopMatrixOfType<list<Type> elements>
    : ShapedContainerType<elements, Is<SPIRV_AnyCooperativeMatrix>, "Cooperative Matrix">;
class SPIRV_ScalarOrVectorOrCoopMatrixOf<Type element>
    : AnyTypeOf<[element, SPIRV_VectorOf<element>, SPIRV_CoopMatrixOfType<[element]>]>;

// Extended floats

def SPIRV_BFloat16KHR : TypeAlias<BF16, "BFloat16">;
def SPIRV_Float8E4M3EXT : TypeAlias<F8E4M3FN, "Float8E4M3">;
def SPIRV_Float8E5M2EXT : TypeAlias<F8E5M2, "Float8E5M2">;
def SPIRV_ExtendedFloat : AnyTypeOf<[SPIRV_BFloat16KHR, SPIRV_Float8E4M3EXT, SPIRV_Float8E5M2EXT]>;
def SPIRV_ExtendedFloatVector : SPIRV_VectorOfAny<[SPIRV_ExtendedFloat]>;
def SPIRV_AnyFloat : AnyTypeOf<[SPIRV_Float, SPIRV_ExtendedFloat]>;
def SPIRV_AnyFloatVector : AnyTypeOf<[SPIRV_FloatVector, SPIRV_ExtendedFloatVector]>;
def SPIRV_AnyScalar : AnyTypeOf<[SPIRV_Scalar, SPIRV_ExtendedFloat]>;
def SPIRV_AnyVector : AnyTypeOf<[SPIRV_Vector, SPIRV_ExtendedFloatVector]>;

def SPIRV_Composite : AnyTypeOf<[
  SPIRV_AnyVector, SPIRV_Aggregate, SPIRV_AnyCooperativeMatrix, SPIRV_AnyMatrix, SPIRV_AnyTensorArm]>;

def SPIRV_SelectType : AnyTypeOf<[
  SPIRV_ScalarOrVectorOrPtr, SPIRV_AnyMatrix, SPIRV_AnyArray, SPIRV_AnyStruct, SPIRV_AnyFloat, SPIRV_AnyFloatVector]>;

def SPIRV_Type : AnyTypeOf<[
  SPIRV_Void, SPIRV_Bool, SPIRV_Integer, SPIRV_AnyFloat, SPIRV_Vector, SPIRV_AnyPtr, SPIRV_Aggregate,
  SPIRV_AnyCooperativeMatrix, SPIRV_AnyMatrix, SPIRV_AnySampledImage, SPIRV_AnySampler, SPIRV_AnyImage,
  SPIRV_AnyTensorArm, SPIRV_AnyFloatVector]>;

defvar SPIRV_CoreShapes = AnyTypeOf<[
  SPIRV_Void, SPIRV_ScalarOrVectorOrPtr, SPIRV_Aggregate, SPIRV_CoopMatrixOfType<[SPIRV_Scalar]>,
  SPIRV_MatrixOf<SPIRV_Float>, SPIRV_AnySampledImage, SPIRV_AnySampler, SPIRV_AnyImage, SPIRV_AnyTensorArm]>;

// `SPIRV_Type` for an instruction that the extensions do not list.
def SPIRV_CoreType : ConfinedType<
    SPIRV_CoreShapes,
    [RustPred<"!::opdef_spirv::SpirvType::holds_extended_float($_self)", "it holds no bf16 or 8-bit float">],
    SPIRV_CoreShapes.summary # ", with no bf16 or 8-bit float inside">;

#endif
