// MLIR's builtin types, as the runtime's.

def : BindClass<["Type"], [], "true">;
def : BindMethod<"Type", ["hasTrait"], [], "bool",
                 [{has_trait($0.def(), $T) || $T == "ValueSemantics" && ($0.is_vector() || $0.is_tensor())}]>;
foreach owner = ["Type", "Attribute"] in
  def : BindMethod<owner, ["hasPromiseOrImplementsInterface"], [], "bool", "has_trait($0.def(), $T)">;
def : BindMethod<"Type", ["getTypeID"], [], "TypeID",
                 "(std::mem::discriminant(&$0.kind()), $0.def(), $0.float_kind(), $0.rank().is_some())">;

// Scalars

multiclass BindSingleTypes<string stem, string short, string base, code type> {
  def : BindClass<[stem # "Type"], [base], "$0 == " # type>;
  def : BindFunction<[stem # "Type::get"], [], stem # "Type", type>;
  def : BindMethod<"Builder", ["get" # short # "Type"], [], stem # "Type", type>;
  def : BindMethod<"Type", ["is" # short], [], "bool", "$0 == " # type>;
}
defm : BindSingleTypes<"Index", "Index", "Type", "Type::INDEX">;
defm : BindSingleTypes<"None", "None", "Type", "Type::NONE">;

def : BindClass<["FloatType"], ["Type"], "$0.is_float()">;
defm : BindSingleTypes<"BFloat16", "BF16", "FloatType", "Type::BF16">;
defm : BindSingleTypes<"FloatTF32", "TF32", "FloatType", "Type::float(FloatKind::TF32)">;
foreach format = ["16", "32", "64", "80", "128", "4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3FN",
                  "8E4M3FNUZ", "8E4M3B11FNUZ", "8E5M2", "8E5M2FNUZ", "8E8M0FNU"] in
  defm : BindSingleTypes<"Float" # format, "F" # format, "FloatType", "Type::float(FloatKind::F" # format # ")">;

def : BindClass<["IntegerType"], ["Type"], "$0.is_integer()">;
def : BindFunction<["IntegerType::get"], ["int"], "IntegerType", "Type::signless(u32::try_from($0).ok()?)">;
def : BindMethod<"Builder", ["getIntegerType"], ["int"], "IntegerType", "Type::signless(u32::try_from($1).ok()?)">;
def : BindMethod<"Builder", ["getIntegerType"], ["int", "bool"], "IntegerType",
                 "(if $2 { Type::signed } else { Type::unsigned })(u32::try_from($1).ok()?)">;
foreach width = [1, 2, 4, 8, 16, 32, 64] in
  def : BindMethod<"Builder", ["getI" # width # "Type"], [], "IntegerType", "Type::signless(" # width # ")">;
foreach kind = ["", "Signless", "Signed", "Unsigned"] in {
  defvar test = "$0.is_" # !if(!empty(kind), "integer", !tolower(kind)) # "()";
  def : BindMethod<"Type", ["is" # kind # "Integer"], [], "bool", test>;
  def : BindMethod<"Type", ["is" # kind # "Integer"], ["int"], "bool", test # " && $0.integer_width().map(i64::from) == Some($1)">;
  def : BindMethod<"IntegerType", ["is" # kind], [], "bool", test>;
}

foreach test = [["isFloat", "$0.is_float()"],
                ["isIntOrIndex", "$0.is_integer() || $0.is_index()"],
                ["isIntOrFloat", "$0.is_integer() || $0.is_float()"],
                ["isIntOrIndexOrFloat", "$0.is_integer() || $0.is_index() || $0.is_float()"],
                ["isSignlessIntOrIndex", "$0.is_signless() || $0.is_index()"],
                ["isSignlessIntOrFloat", "$0.is_signless() || $0.is_float()"],
                ["isSignlessIntOrIndexOrFloat", "$0.is_signless() || $0.is_index() || $0.is_float()"]] in
  def : BindMethod<"Type", [test[0]], [], "bool", test[1]>;
def : BindMethod<"Type", ["isFloat"], ["int"], "bool", "$0.is_float() && $0.bit_width().map(i64::from) == Some($1)">;
def : BindMethod<"Type", ["getIntOrFloatBitWidth"], [], "int", "i64::from($0.bit_width()?)">;
foreach owner = ["IntegerType", "FloatType"] in
  def : BindMethod<owner, ["getWidth"], [], "int", "i64::from($0.bit_width()?)">;

// Other types that have no shape

def : BindClass<["ComplexType"], ["Type"], "$0.complex_element().is_some()">;
def : BindFunction<["ComplexType::get"], ["Type"], "ComplexType", "Type::new(TypeKind::Complex($0))">;
def : BindMethod<"ComplexType", ["getElementType"], [], "Type", "$0.complex_element()?">;

def : BindClass<["TupleType"], ["Type"], "$0.tuple_members().is_some()">;
def : BindFunction<["TupleType::get"], ["[Type]"], "TupleType", "Type::new(TypeKind::Tuple($0))">;
def : BindFunction<["getFlattenedTypes"], ["TupleType"], "[Type]", "tuple_leaves($0)">;
def : BindMethod<"TupleType", ["getTypes", "operator[]"], [], "[Type]", "$0.tuple_members()?">;
def : BindMethod<"TupleType", ["size"], [], "int", "$0.tuple_members()?.len() as i64">;

def : BindClass<["FunctionType"], ["Type"], "$0.is_function()">;
def : BindFunction<["FunctionType::get"], ["[Type]", "[Type]"], "FunctionType", "Type::function($0, $1)">;
foreach side = ["Inputs", "Results"] in {
  def : BindMethod<"FunctionType", ["get" # side], [], "[Type]", "$0." # !tolower(side) # "()">;
  def : BindMethod<"FunctionType", ["getNum" # side], [], "int", "$0." # !tolower(side) # "().len() as i64">;
}

def : BindClass<["OpaqueType"], ["Type"], "matches!($0.kind(), TypeKind::Opaque { .. })">;
def : BindFunction<["isOpaqueTypeWithName"], ["Type", "string", "string"], "bool",
                   "$0.kind() == (TypeKind::Opaque { dialect: $1, data: $2 })">;

// Shaped types

def : BindClass<["ShapedType"], ["Type"], "$0.is_shaped()">;
def : BindClass<["VectorType"], ["ShapedType"], "$0.is_vector()">;
def : BindClass<["FixedVectorType"], ["VectorType"], "$0.is_vector() && !$0.is_scalable()">;
def : BindClass<["ScalableVectorType"], ["VectorType"], "$0.is_scalable()">;
def : BindClass<["TensorType"], ["ShapedType"], "$0.is_tensor()">;
def : BindClass<["RankedTensorType"], ["TensorType"], "$0.is_tensor() && $0.rank().is_some()">;
def : BindClass<["UnrankedTensorType"], ["TensorType"], "$0.is_tensor() && $0.rank().is_none()">;
def : BindClass<["BaseMemRefType"], ["ShapedType", "PtrLikeTypeInterface"], "$0.is_memref()">;
def : BindClass<["MemRefType"], ["BaseMemRefType"], "$0.is_memref() && $0.rank().is_some()">;
def : BindClass<["UnrankedMemRefType"], ["BaseMemRefType"], "$0.is_memref() && $0.rank().is_none()">;
def : BindClass<["PtrLikeTypeInterface"], ["Type"], [{$0.is_memref() || has_trait($0.def(), "PtrLikeTypeInterface")}]>;

def : BindFunction<["ShapedType::kDynamic"], [], "int", "rt::DYNAMIC">;
def : BindFunction<["ShapedType::isDynamic"], ["int"], "bool", "$0 == rt::DYNAMIC">;
def : BindFunction<["getElementTypeOrSelf"], ["Type"], "Type", "$0.element_or_self()">;
def : BindFunction<["getElementTypeOrSelf"], ["Value"], "Type", "$0.ty().element_or_self()">;
def : BindFunction<["getElementTypeOrSelf"], ["Attribute"], "Type", "$0.ty()?.element_or_self()">;

foreach getter = [["getElementType", "Type", "$0.element()?"],
                  ["getElementTypeBitWidth", "int", "i64::from($0.element()?.bit_width()?)"],
                  ["getShape", "[int]", "$0.shape()?"],
                  ["getRank", "int", "$0.rank()? as i64"],
                  ["getNumElements", "int", "$0.element_count()?"],
                  ["hasRank", "bool", "$0.rank().is_some()"],
                  ["hasStaticShape", "bool", "$0.has_static_shape()"]] in
  def : BindMethod<"ShapedType", [getter[0]], [], getter[1], getter[2]>;
def : BindMethod<"ShapedType", ["getDimSize"], ["int"], "int", "*$0.shape()?.get(usize::try_from($1).ok()?)?">;
def : BindMethod<"ShapedType", ["isDynamicDim"], ["int"], "bool", "*$0.shape()?.get(usize::try_from($1).ok()?)? == rt::DYNAMIC">;
def : BindMethod<"ShapedType", ["clone"], ["Type"], "ShapedType", "$0.with_element($1)">;
def : BindMethod<"ShapedType", ["cloneWith"], ["{}", "Type"], "ShapedType", "$0.with_element($2)">;
def : BindMethod<"MemRefType", ["isStrided"], [], "bool", "$0.is_strided_memref()">;
def : BindMethod<"BaseMemRefType", ["getMemorySpace"], [], "Attribute", "$0.memory_space()?">;
def : BindMethod<"BaseMemRefType", ["getMemorySpaceAsInt"], [], "int", "$0.memory_space().map_or(Some(0), Attribute::as_int)? as i64">;

def : BindFunction<["RankedTensorType::get"], ["[int]", "Type"], "RankedTensorType", "Type::tensor($0, $1)">;
def : BindMethod<"RankedTensorType", ["getEncoding"], [], "Attribute",
                 "if let TypeKind::Tensor { encoding, .. } = $0.kind() { encoding } else { None }?">;

def : BindFunction<["VectorType::get"], ["[int]", "Type"], "VectorType", "Type::vector($0, $1)">;
def : BindFunction<["VectorType::get"], ["[int]", "Type", "[bool]"], "VectorType",
                   "($0.len() == $2.len()).then(|| Type::new(TypeKind::Vector { shape: $0, scalable: $2, element: $1 }))?">;
def : BindMethod<"VectorType", ["isScalable"], [], "bool", "$0.is_scalable()">;
def : BindMethod<"VectorType", ["getScalableDims"], [], "[bool]", "$0.scalable_dims()">;
def : BindMethod<"VectorType", ["allDimsScalable"], [], "bool", "$0.is_scalable() && !$0.scalable_dims().contains(&false)">;
def : BindMethod<"VectorType", ["scaleElementBitwidth"], ["int"], "VectorType", [{{
  let (element, factor) = ($0.element()?, u32::try_from($1).ok()?);
  let width = element.bit_width()?.checked_mul(factor)?;
  $0.with_element(match element.kind() {
    TypeKind::Integer { signedness, .. } => Type::new(TypeKind::Integer { width, signedness }),
    _ => [Type::F32, Type::F64].into_iter().find(|wider| factor > 1 && wider.bit_width() == Some(width))?,
  })
}}]>;

// A `VectorType::Builder` is the vector that it would build.
class BindVectorEdit<string name, list<string> parameters, code edit> : BindMethod<"VectorType", [name], parameters, "VectorType",
    "{ let (mut shape, mut scalable) = ($0.shape()?.to_vec(), $0.scalable_dims().to_vec()); " # edit
    # " Type::new(TypeKind::Vector { shape: &shape, scalable: &scalable, element: $0.element()? }) }">;
def : BindFunction<["VectorType::Builder"], ["VectorType"], "VectorType", "$0">;
def : BindMethod<"VectorType", ["setElementType"], ["Type"], "VectorType", "$0.with_element($1)">;
def : BindVectorEdit<"setShape", ["[int]"], "shape = $1.to_vec(); scalable = vec![false; shape.len()];">;
def : BindVectorEdit<"setDim", ["int", "int"], "*shape.get_mut(usize::try_from($1).ok()?)? = $2;">;
def : BindVectorEdit<"dropDim", ["int"],
    "let index = usize::try_from($1).ok().filter(|&index| index < shape.len())?; shape.remove(index); scalable.remove(index);">;
