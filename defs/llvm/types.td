// LLVM's own types, and constraints on the types that LLVM can represent.

#ifndef LLVM_TYPES
#define LLVM_TYPES

include "llvm/base.td"

class LLVM_TypeDef<string name, string keyword, string text, list<Trait> traits = []>
    : TypeDef<LLVM_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = text;
}

defvar LLVM_inVectors = NativeTypeTrait<"VectorElementTypeInterface">;

def LLVM_VoidType : LLVM_TypeDef<"Void", "void", "LLVM void type">;
def LLVM_TokenType : LLVM_TypeDef<"Token", "token", "LLVM token type">;
def LLVM_LabelType : LLVM_TypeDef<"Label", "label", "LLVM label type">;
def LLVM_MetadataType : LLVM_TypeDef<"Metadata", "metadata", "LLVM metadata type">;
def LLVM_X86AmxType : LLVM_TypeDef<"X86Amx", "x86_amx", "x86 tile register">;
def LLVM_PpcFp128Type : LLVM_TypeDef<"PpcFp128", "ppc_fp128", "PowerPC's pair of doubles", [LLVM_inVectors]>;

// Parse errors quote the names of the defs that have no `_`.

def LLVMPointerType : LLVM_TypeDef<"Pointer", "ptr", "LLVM pointer type",
                                   [LLVM_inVectors, NativeTypeTrait<"PointerLayout">]> {
  let parameters = (ins DefaultValuedParameter<"unsigned", "0">:$addressSpace);
  let assemblyFormat = "(`<` $addressSpace^ `>`)?";
}

def LLVMArrayType : LLVM_TypeDef<"Array", "array", "LLVM array type"> {
  let parameters = (ins "Type":$elementType, "uint64_t":$numElements);
  let assemblyFormat = "`<` $numElements `x` custom<NestedType>($elementType) `>`";
  let rules = [Rule<"can_be_member($elementType)", "invalid array element type: '$elementType'">];
}

def LLVM_FunctionType : LLVM_TypeDef<"Function", "func", "LLVM function type"> {
  let parameters = (ins "Type":$returnType, ArrayRefParameter<"Type">:$params, "bool":$varArg);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"!($returnType.is::<FunctionType>() || $returnType.is::<MetadataType>() || $returnType.is::<LabelType>())",
         "invalid function result type: '$returnType'">,
    ForEach<"param", "$params", [
      Rule<"!param.is::<VoidType>() && !param.is::<FunctionType>()", "invalid function argument type: '${param}'">]>,
  ];
}

def LLVM_StructType : LLVM_TypeDef<"Struct", "struct", "LLVM struct type", [NativeTypeTrait<"StructLayout">]> {
  let description = "A literal struct is known by its members, and a named one by its name. `members` reads either.";
  let parameters = (ins
    ArrayRefParameter<"Type", "The members of a literal struct">:$literalMembers,
    AttrOrTypeParameter<"bool", "Whether a literal struct has no padding">:$packed,
    OptionalParameter<"String">:$name,
    OptionalParameter<"Attribute", "The cell that holds a named struct's body">:$definition);
  let hasCustomAssemblyFormat = true;
  let rules = [
    ForEach<"member", "$literalMembers",
            [Rule<"can_be_member(member)", "invalid LLVM structure element type: '${member}'">]>,
  ];
}

def LLVM_TargetExtType : LLVM_TypeDef<"TargetExt", "target", "LLVM target extension type"> {
  let parameters = (ins "String":$extTypeName, ArrayRefParameter<"Type">:$typeParams,
                        ArrayRefParameter<"u32">:$intParams);
  let hasCustomAssemblyFormat = true;
}

// `LLVM_Type` looks at the outermost type only.
def LLVM_Type : DialectType<LLVM_Dialect, RustPred<"is_outwardly_compatible($_self)">, "LLVM dialect-compatible type">;
def LLVM_PrimitiveType
    : ConfinedType<LLVM_Type, [Neg<Is<LLVM_VoidType>>, Neg<Is<LLVM_FunctionType>>], "primitive LLVM type">;
def LLVM_LoadableType : ConfinedType<LLVM_PrimitiveType, [RustPred<"has_size($_self)">], "LLVM type with size">;

def LLVM_AnyPointer : Type<Is<LLVMPointerType>, LLVMPointerType.summary, "::mlir::LLVM::PointerType">;
def LLVM_AnyStruct : TypeAlias<LLVM_StructType, "LLVM structure type">;
def LLVM_AnyAggregate : AnyTypeOf<[LLVM_StructType, LLVMArrayType], "LLVM aggregate type">;
def LLVM_AnyNonAggregate : ConfinedType<LLVM_Type, [Neg<Is<LLVM_AnyAggregate>>], "LLVM-compatible non-aggregate type">;
def LLVM_BuiltinFloat : AnyTypeOf<[F32, F16, BF16, F64, F80, F128]>;
def LLVM_AnyFloat : AnyTypeOf<[LLVM_BuiltinFloat, LLVM_PpcFp128Type], "floating point LLVM type">;

class LLVM_PointerInAddressSpace<int space>
    : ConfinedType<LLVM_AnyPointer,
                   [RustPred<"$_self.cast::<::opdef_llvm::PointerType>()?.address_space() == " # space,
                             "the address space here is " # space>],
                   "LLVM pointer in address space " # space> {
  let cppType = LLVM_AnyPointer.cppType;
  let builderCall = "::opdef_llvm::pointer(" # space # ")";
}

def LLVM_AnyVector
    : Type<Is<VectorOfRankAndType<[1], [AnySignlessInteger, LLVM_BuiltinFloat, LLVM_AnyPointer]>>,
           "LLVM dialect-compatible vector type", "VectorType">;

class LLVM_VectorOf<Type element> : ConfinedType<LLVM_AnyVector, [Each<"element type", "$_self.element()", element>],
                                                 "LLVM dialect-compatible vector of " # element.summary>;
class LLVM_ScalarOrVectorOf<Type element> : AnyTypeOf<[element, LLVM_VectorOf<element>]>;

def LLVM_Bools : LLVM_ScalarOrVectorOf<I1>;
def LLVM_Integers : LLVM_ScalarOrVectorOf<AnySignlessInteger>;
def LLVM_Floats : LLVM_ScalarOrVectorOf<LLVM_AnyFloat>;
def LLVM_Pointers : LLVM_ScalarOrVectorOf<LLVM_AnyPointer>;

#endif
