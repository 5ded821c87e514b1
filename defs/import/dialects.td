// The C++ names of upstream's dialects: types that have no `TypeDef`, and functions that predicates call.

// Several dialects each have a function of this name.
def : BindFunction<["getI1SameShape"], ["Type"], "Type", "$0.with_element(Type::I1)">;

// llvm

// Its ops name these types without including them.
#ifdef LLVMIR_OP_BASE
include "mlir/Dialect/LLVMIR/LLVMTypes.td"
#endif

foreach type = ["Void", "Token", "Label", "Metadata"] in
  def : BindPlainType<"LLVM::LLVM" # type # "Type", "llvm", !tolower(type)>;

class BindLLVMTest<string name, code test> : BindFunction<["LLVM::" # name], ["Type"], "bool", [{{
  use FloatKind::*;
  let is_float = |ty: Type| matches!(ty.float_kind(), Some(BF16 | F16 | F32 | F64 | F80 | F128));
  let is_line = |ty: Type| ty.is_vector() && ty.rank() == Some(1);
}] # test # "}">;
def : BindLLVMTest<"isCompatibleFloatingPointType", "is_float($0) || $0.def() == Some($<LLVM::LLVMPPCFP128Type>)">;
def : BindLLVMTest<"isCompatibleVectorType",
    "is_line($0) && $0.element().is_some_and(|it| it.is_signless() || is_float(it) || it.def() == Some($<LLVM::LLVMPointerType>))">;
def : BindLLVMTest<"isCompatibleOuterType",
    "$0.is_signless() || is_float($0) || is_line($0) || $0.def().is_some_and(|def| def.dialect == $<LLVM::LLVMPointerType>.dialect)">;
def : BindFunction<["LLVM::isScalableVectorType"], ["Type"], "bool", "$0.is_scalable()">;

// spirv

def : BindVerbatimType<"spirv::ArrayType", "spirv", "array">;
def : BindVerbatimType<"spirv::RuntimeArrayType", "spirv", "rtarray", ["elementType"]>;
def : BindVerbatimType<"spirv::PointerType", "spirv", "ptr", ["pointeeType"]>;
def : BindVerbatimType<"spirv::ImageType", "spirv", "image", ["elementType"]>;
def : BindVerbatimType<"spirv::SampledImageType", "spirv", "sampled_image", ["imageType"]>;
def : BindVerbatimType<"spirv::StructType", "spirv", "struct">;
def : BindVerbatimType<"spirv::MatrixType", "spirv", "matrix">;
def : BindVerbatimType<"spirv::CooperativeMatrixType", "spirv", "coopmatrix", ["shape", "elementType"], ["ShapedType"]>;
def : BindVerbatimType<"spirv::TensorArmType", "spirv", "arm.tensor", ["shape", "elementType"], ["ShapedType"]>;
def : BindVerbatimAttr<"spirv::VerCapExtAttr", "spirv", "vce">;
def : BindFunction<["spirv::getUnaryOpResultType"], ["Type"], "Type",
                   "if $0.is_vector() { Type::vector(&[$0.element_count()?], Type::I1) } else { Type::I1 }">;
def : BindFunction<["spirv::isDirectInModuleLikeOp"], ["Operation"], "bool", [{$0.has_trait("SymbolTable")}]>;
def : BindFunction<["spirv::isNestedInFunctionOpInterface"], ["Operation"], "bool",
    [{std::iter::successors(Some($0), |op| op.parent()).take_while(|op| !op.has_trait("SymbolTable"))
        .any(|op| op.has_trait("FunctionOpInterface"))}]>;
def : BindTrait<["SignedOp", "UnsignedOp", "UsableInSpecConstantOp"]>;

// gpu

def : BindPlainType<"gpu::AsyncTokenType", "gpu", "async.token">;
def : BindPlainType<"gpu::SparseDnTensorHandleType", "gpu", "sparse.dntensor_handle">;
def : BindPlainType<"gpu::SparseSpMatHandleType", "gpu", "sparse.spmat_handle">;
def : BindPlainType<"gpu::SparseSpGEMMOpHandleType", "gpu", "sparse.spgemmop_handle">;
def : BindVerbatimType<"gpu::MMAMatrixType", "gpu", "mma_matrix", ["shape", "elementType"]>;

// quant, whose types start with the one that stores their values

def : BindVerbatimType<"quant::AnyQuantizedType", "quant", "any", [], ["quant::QuantizedType"]>;
def : BindVerbatimType<"quant::UniformQuantizedType", "quant", "uniform", [], ["quant::QuantizedType"]>;
def : BindVerbatimType<"quant::CalibratedQuantizedType", "quant", "calibrated", [], ["quant::QuantizedType"]>;
def : BindMethod<"quant::QuantizedType", ["getStorageTypeIntegralWidth"], [], "int",
    "$0.parameters().first()?.as_ref()?.as_str()?.get(1..)?.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok()?">;

// Interfaces that C++ attaches to other dialects' types

foreach interface = ["acc::PointerLikeType", "omp::PointerLikeType"] in
  def : BindClass<[interface], ["Type"], [{$0.is_memref() && $0.rank().is_some() || has_trait($0.def(), "PointerLikeType")
      || $0.def().is_some_and(|def| (def.dialect, def.mnemonic) == ("llvm", "ptr"))}]>;
def : BindClass<["bufferization::TensorLikeType"], ["Type"], [{$0.is_tensor() || has_trait($0.def(), "TensorLikeType")}]>;
def : BindClass<["bufferization::BufferLikeType"], ["Type"], [{$0.is_memref() || has_trait($0.def(), "BufferLikeType")}]>;

// emitc

class BindEmitCTest<string name, code test> : BindFunction<["emitc::" # name], ["Type"], "bool", [{{
  fn is(ty: Type, mnemonics: &[&str]) -> bool {
    ty.def().is_some_and(|def| def.dialect == "emitc" && mnemonics.contains(&def.mnemonic))
  }
  fn is_float(ty: Type) -> bool { [Type::F16, Type::BF16, Type::F32, Type::F64].contains(&ty) }
  fn is_integral(ty: Type) -> bool {
    ty.is_index() || matches!(ty.integer_width(), Some(1 | 8 | 16 | 32 | 64)) || is(ty, &["opaque", "size_t", "ssize_t", "ptrdiff_t"])
  }
  fn is_member(ty: Type) -> bool { !is(ty, &["array"]) && is_supported(ty) }
  fn is_supported(ty: Type) -> bool {
    match ty.kind() {
      TypeKind::Tuple(members) => members.iter().all(|&member| is_member(member)),
      TypeKind::Tensor { element, .. } => ty.has_static_shape() && is_member(element),
      _ if is(ty, &["array"]) => ty.element().is_some_and(is_member),
      _ if is(ty, &["ptr"]) => ty.parameters()[0].and_then(Attribute::as_type).is_some_and(is_supported),
      _ => is_integral(ty) || is_float(ty),
    }
  }
}] # test # "($0) }">;
def : BindEmitCTest<"isSupportedEmitCType", "is_supported">;
def : BindEmitCTest<"isSupportedFloatType", "is_float">;
def : BindEmitCTest<"isIntegerIndexOrOpaqueType", "is_integral">;

// pdl, whose ranges name their element by its mnemonic

def : BindMethod<"pdl::RangeType", ["getElementType"], [], "Type",
    "[$<pdl::AttributeType>, $<pdl::OperationType>, $<pdl::TypeType>, $<pdl::ValueType>].into_iter()"
    # ".find(|def| $0.parameters()[0].and_then(Attribute::as_str).map(str::trim) == Some(def.mnemonic))?.make_type(&[]).ok()?">;
def : BindFunction<["pdl::RangeType::get"], ["Type"], "pdl::RangeType",
                   "$<pdl::RangeType>.make_type(&[Some(Attribute::string($0.def()?.mnemonic))]).ok()?">;

// tosa

def : BindFunction<["tosa::isa_tosa_shape_type"], ["Type"], "bool", "$0.def() == Some($<tosa::shapeType>)">;
def : BindTrait<["TosaElementwiseOperator", "TosaShapeOperator"]>;
def : BindTrait<["TosaResolvableShapeOperands"],
    [{$_op.operands().iter().filter(|it| it.ty().def().is_some_and(|def| (def.dialect, def.mnemonic) == ("tosa", "shape")))
        .all(|shape| shape.defining_op().is_some_and(|op| op.has_trait("TosaShapeOperator")))}],
    "shape operand is not compile time resolvable">;

// Others

def : BindFunctionSyntax<["async.func", "emitc.func", "func.func", "ml_program.func", "ml_program.subgraph", "shape.func"]>;
def : BindOp<"linalg::YieldOp", "linalg.yield">;
def : BindVerbatimType<"async::ValueType", "async", "value", ["valueType"]>;
def : BindFunction<["sparse_tensor::getSparseTensorEncoding"], ["Type"], "Attribute",
    "if let TypeKind::Tensor { encoding, .. } = $0.kind() { encoding } else { None }"
    # ".filter(|it| it.def() == Some($<sparse_tensor::SparseTensorEncodingAttr>))?">;
def : BindFunction<["smt::isAnySMTValueType"], ["Type"], "bool", [{$0.def().is_some_and(|def| def.dialect == "smt")}]>;
def : BindFunction<["smt::isAnyNonFuncSMTValueType"], ["Type"], "bool",
                   [{$0.def().is_some_and(|def| def.dialect == "smt" && def.mnemonic != "func")}]>;
