// MLIR's builtin attributes, as the runtime's.

def : BindClass<["Attribute"], [], "true">;
def : BindMethod<"Attribute", ["hasTrait"], [], "bool", "has_trait($0.def(), $T)">;

foreach kind = [["TypedAttr", "Attribute", "$0.ty().is_some()"],
                ["UnitAttr", "Attribute", "$0.is_unit()"],
                ["BoolAttr", "TypedAttr", "$0.as_bool().is_some()"],
                ["IntegerAttr", "TypedAttr", "$0.is_integer()"],
                ["FloatAttr", "TypedAttr", "$0.is_float()"],
                ["StringAttr", "TypedAttr", "$0.is_string()"],
                ["TypeAttr", "Attribute", "$0.as_type().is_some()"],
                ["ArrayAttr", "Attribute", "$0.as_array().is_some()"],
                ["DictionaryAttr", "Attribute", "$0.as_dictionary().is_some()"],
                ["SymbolRefAttr", "Attribute", "$0.as_symbol_path().is_some()"],
                ["FlatSymbolRefAttr", "SymbolRefAttr", "$0.as_symbol().is_some()"],
                ["AffineMapAttr", "Attribute", "$0.is_affine_map()"],
                ["IntegerSetAttr", "Attribute", "$0.is_integer_set()"],
                ["LocationAttr", "Attribute", "$0.is_location()"],
                ["DistinctAttr", "Attribute", "matches!($0.kind(), AttributeKind::Distinct(_))"],
                ["StridedLayoutAttr", "Attribute", "matches!($0.kind(), AttributeKind::Strided { .. })"],
                ["DenseArrayAttr", "Attribute", "matches!($0.kind(), AttributeKind::DenseArray { .. })"],
                ["ElementsAttr", "TypedAttr", "$0.is_elements()"],
                ["SparseElementsAttr", "ElementsAttr", "$0.is_sparse()"],
                ["DenseResourceElementsAttr", "ElementsAttr", "matches!($0.kind(), AttributeKind::DenseResource { .. })"],
                ["DenseElementsAttr", "ElementsAttr", "$0.is_dense_elements() || $0.is_dense_strings()"],
                ["DenseStringElementsAttr", "DenseElementsAttr", "$0.is_dense_strings()"],
                ["DenseIntOrFPElementsAttr", "DenseElementsAttr", "$0.is_dense_elements()"],
                ["DenseFPElementsAttr", "DenseElementsAttr", "$0.is_dense_elements() && $0.ty()?.element()?.is_float()"],
                ["DenseIntElementsAttr", "DenseElementsAttr",
                 "$0.is_dense_elements() && ($0.ty()?.element()?.is_integer() || $0.ty()?.element()?.is_index())"]] in
  def : BindClass<[kind[0]], [kind[1]], kind[2]>;

foreach getter = [["TypedAttr", "getType", "Type", "$0.ty()?"],
                  ["ElementsAttr", "getType", "ShapedType", "$0.ty()?"],
                  ["ElementsAttr", "getShapedType", "ShapedType", "$0.ty()?"],
                  ["ElementsAttr", "getElementType", "Type", "$0.ty()?.element()?"],
                  ["ElementsAttr", "getNumElements", "int", "$0.ty()?.element_count()?"],
                  ["ElementsAttr", "size", "int", "$0.ty()?.element_count()?"],
                  ["ElementsAttr", "isSplat", "bool", "$0.is_splat()"],
                  ["BoolAttr", "getValue", "bool", "$0.as_bool()?"],
                  ["IntegerAttr", "getValue", "APInt", "$0"],
                  ["IntegerAttr", "getInt", "int", "$0.as_int()? as i64"],
                  ["IntegerAttr", "getSInt", "int", "$0.as_int()? as i64"],
                  ["IntegerAttr", "getUInt", "int", "$0.as_uint()? as i64"],
                  ["StringAttr", "getValue", "string", "$0.cast::<&str>()?"],
                  ["StringAttr", "empty", "bool", "$0.as_bytes()?.is_empty()"],
                  ["StringAttr", "size", "int", "$0.as_bytes()?.len() as i64"],
                  ["FlatSymbolRefAttr", "getValue", "string", "$0.as_symbol()?"],
                  ["TypeAttr", "getValue", "Type", "$0.as_type()?"],
                  ["ArrayAttr", "getValue", "[Attribute]", "$0.as_array()?"],
                  ["ArrayAttr", "operator[]", "[Attribute]", "$0.as_array()?"],
                  ["ArrayAttr", "size", "int", "$0.as_array()?.len() as i64"],
                  ["ArrayAttr", "empty", "bool", "$0.as_array()?.is_empty()"],
                  ["DictionaryAttr", "size", "int", "$0.as_dictionary()?.len() as i64"],
                  ["DenseArrayAttr", "size", "int", "$0.cast::<&[i64]>()?.len() as i64"],
                  ["DenseArrayAttr", "empty", "bool", "$0.cast::<&[i64]>()?.is_empty()"]] in
  def : BindMethod<getter[0], [getter[1]], [], getter[2], getter[3]>;
def : BindMethod<"DictionaryAttr", ["get"], ["string"], "Attribute", "$0.get($1)?">;

// An `APInt` is the attribute that holds it. Its sign is its top bit, whatever its type says.
defvar OpdefSignedValue = "Attribute::integer(Type::signless($0.ty()?.integer_width().unwrap_or(64)), $0.as_int()?).as_int()?";
def : BindFunction<["APInt"], ["int", "int"], "APInt", "Attribute::integer(Type::signless(u32::try_from($0).ok()?), $1)">;
foreach test = [["isNegative", "< 0"], ["isNonNegative", ">= 0"], ["isStrictlyPositive", "> 0"], ["isZero", "== 0"]] in
  def : BindMethod<"APInt", [test[0]], [], "bool", OpdefSignedValue # " " # test[1]>;
def : BindMethod<"APInt", ["isPowerOf2"], [], "bool", "$0.as_uint()?.is_power_of_two()">;
def : BindMethod<"APInt", ["eq"], ["APInt"], "bool", "$0.as_uint()? == $1.as_uint()?">;
def : BindMethod<"APInt", ["getSExtValue"], [], "int", OpdefSignedValue # " as i64">;
def : BindMethod<"APInt", ["getZExtValue"], [], "int", "$0.as_uint()? as i64">;

// The two ways to make an attribute: `Class::get(...)`, and the builder's `getClass(...)`.
multiclass BindAttrMakers<string class_, string parameter, code rust> {
  def : BindFunction<[class_ # "::get"], [parameter], class_, rust>;
  def : BindMethod<"Builder", ["get" # class_], [parameter], class_, !subst("$0", "$1", rust)>;
}
defm : BindAttrMakers<"BoolAttr", "bool", "Attribute::bool($0)">;
defm : BindAttrMakers<"StringAttr", "string", "Attribute::string($0)">;
defm : BindAttrMakers<"SymbolRefAttr", "string", "Attribute::symbol($0)">;
defm : BindAttrMakers<"TypeAttr", "Type", "Attribute::from($0)">;
defm : BindAttrMakers<"ArrayAttr", "[Attribute]", "Attribute::array($0)">;
def : BindFunction<["UnitAttr::get"], [], "UnitAttr", "Attribute::unit()">;
def : BindMethod<"Builder", ["getUnitAttr"], [], "UnitAttr", "Attribute::unit()">;
def : BindFunction<["IntegerAttr::get"], ["Type", "int"], "IntegerAttr", "Attribute::integer($0, $1)">;
def : BindMethod<"Builder", ["getIntegerAttr"], ["Type", "int"], "IntegerAttr", "Attribute::integer($1, $2)">;
def : BindMethod<"Builder", ["getIndexAttr"], ["int"], "IntegerAttr", "Attribute::integer(Type::INDEX, $1)">;
def : BindMethod<"Builder", ["getFloatAttr"], ["Type", "float"], "FloatAttr", "Attribute::float($1, $2)">;
def : BindFunction<["DenseElementsAttr::get", "DenseIntElementsAttr::get"], ["ShapedType", "[int]"], "DenseIntElementsAttr",
    "Attribute::dense($0, &$1.iter().map(|&value| Some(Attribute::integer($0.element()?, value))).collect::<Option<Vec<_>>>()?)?">;

foreach element = ["I8", "I16", "I32", "I64"] in {
  defvar dense = "Dense" # element # "ArrayAttr";
  def : BindClass<[dense], ["DenseArrayAttr"], "$0.as_dense_array(Type::" # element # ").is_some()">;
  def : BindMethod<dense, ["asArrayRef", "operator[]"], [], "[int]", "$0.cast::<&[i64]>()?">;
  defm : BindAttrMakers<dense, "[int]", "Attribute::dense_array(Type::" # element # ", $0)">;
  def : BindMethod<"Builder", ["get" # element # "IntegerAttr"], ["int"], "IntegerAttr", "Attribute::integer(Type::" # element # ", $1)">;
  def : BindMethod<"Builder", ["get" # element # "ArrayAttr"], ["[int]"], "ArrayAttr",
      "Attribute::array(&$1.iter().map(|&value| Attribute::integer(Type::" # element # ", value)).collect::<Vec<_>>())">;
}
def : BindMethod<"DenseBoolArrayAttr", ["asArrayRef", "operator[]"], [], "[bool]",
                 "$0.cast::<&[i64]>()?.iter().map(|&bit| bit != 0).collect::<Vec<_>>()">;
foreach element = [["Bool", "I1"], ["F32", "F32"], ["F64", "F64"]] in
  def : BindClass<["Dense" # element[0] # "ArrayAttr"], ["DenseArrayAttr"], "$0.as_dense_array(Type::" # element[1] # ").is_some()">;
