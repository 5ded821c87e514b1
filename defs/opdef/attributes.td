//! Attributes

/// An attribute constraint that ops can declare. `storageType` names the kind of attribute, as MLIR's classes do
/// (`"IntegerAttr"`, `"StringAttr"`), and decides its syntax and its Rust type. A format leaves a number's `valueType`
/// out. An enum or an `AttrDef` decides both for itself.
class Attr<Pred condition, string summary = ""> : AttrConstraint<condition, summary> {
  string storageType = "Attribute";
  Type valueType = ?;
  string defaultValue = ?;
  bit isOptional = false;
  Attr baseAttr = ?;
  string description = "";
}

class WrappedAttr<Attr attr, Pred condition = Is<attr>, string summary = attr.summary> : Attr<condition, summary> {
  let storageType = attr.storageType;
  let valueType = attr.valueType;
  let defaultValue = attr.defaultValue;
  let baseAttr = attr;
}

/// An attribute that may be absent.
class OptionalAttr<Attr attr> : WrappedAttr<attr> {
  let isOptional = true;
}

/// An attribute that a new op gets if it is left out. `value` is a number that its type can hold, `true` or
/// `false`, a quoted string with Rust's escapes, an enum's case (flags joined by `|`) or a `{...}` list.
class DefaultValuedAttr<Attr attr, string value> : WrappedAttr<attr> {
  let defaultValue = value;
}
class DefaultValuedStrAttr<Attr attr, string value> : DefaultValuedAttr<attr, "\"" # value # "\"">;

/// The same, but the op stays without it, and only its accessor gives the default.
class DefaultValuedOptionalAttr<Attr attr, string value> : OptionalAttr<attr> {
  let defaultValue = value;
}
class DefaultValuedOptionalStrAttr<Attr attr, string value> : DefaultValuedOptionalAttr<attr, "\"" # value # "\"">;

/// Every attribute.
def AnyAttr : Attr<TruePred, "any attribute">;

/// One of these; described as "a or b".
class AnyAttrOf<list<Attr> attrs, string summary = "">
    : Attr<Or<!foreach(attr, attrs, Is<attr>)>, Joined<summary, attrs, " or ">.text>;

class BuiltinAttr<string storage, code condition, string summary, list<Pred> more = []>
    : Attr<And<!listconcat([RustPred<condition>], more)>, summary> {
  let storageType = storage;
}

/// A flag: present or absent.
def UnitAttr : BuiltinAttr<"UnitAttr", "$_self.is_unit()", "unit attribute"> {
  let isOptional = true;
}

/// `true` or `false`.
def BoolAttr : BuiltinAttr<"BoolAttr", "$_self.as_bool().is_some()", "bool attribute">;

/// An attribute that has a type.
def TypedAttrInterface : BuiltinAttr<"TypedAttr", "$_self.ty().is_some()", "TypedAttr instance">;

/// An integer of any type.
def APIntAttr : BuiltinAttr<"IntegerAttr", "$_self.is_integer()", "arbitrary integer attribute">;

/// An integer or a float of one type.
class IntegerAttrOf<Type type, string summary = type.summary # " attribute">
    : BuiltinAttr<"IntegerAttr", "$_self.is_integer()", summary, [Each<"type", "$_self.ty()", type>]> {
  let valueType = type;
}
class FloatAttrBase<Type type, string summary = type.summary # " attribute">
    : BuiltinAttr<"FloatAttr", "$_self.is_float()", summary, [Each<"type", "$_self.ty()", type>]> {
  let valueType = type;
}
def IndexAttr : IntegerAttrOf<Index>;
def F32Attr : FloatAttrBase<F32>;
def F64Attr : FloatAttrBase<F64>;

/// `AnyI1Attr`, `I1Attr`, `SI1Attr` and `UI1Attr`, and the same for 8, 16, 32 and 64 bits.
foreach prefix = ["AnyI", "I", "SI", "UI"] in
  foreach width = [1, 8, 16, 32, 64] in
    def prefix#width#"Attr" : IntegerAttrOf<!cast<Type>(prefix # width)>;

/// A string. A format writes a `SymbolNameAttr` as `@name`.
class StringBasedAttr<Pred condition, string summary>
    : BuiltinAttr<"StringAttr", "$_self.is_string()", summary, [condition]> {
  let valueType = NoneType;
}
def StrAttr : StringBasedAttr<TruePred, "string attribute">;
def SymbolNameAttr : StringBasedAttr<TruePred, "string attribute">;
class TypedStrAttr<Type type>
    : StringBasedAttr<Each<"type", "$_self.ty()", type>, "string attribute of " # type.summary>;

/// A type: any, or one that meets a constraint.
class TypeAttrOf<Type type, string summary = "type attribute of " # type.summary>
    : BuiltinAttr<"TypeAttr", "$_self.as_type().is_some()", summary, [Each<"type", "$_self.as_type()", type>]>;
def TypeAttr : TypeAttrOf<AnyType, "any type attribute">;

/// `@name`, and for a `SymbolRefAttr` also `@outer::@inner`.
def FlatSymbolRefAttr : BuiltinAttr<"FlatSymbolRefAttr", "$_self.as_symbol().is_some()", "flat symbol reference attribute">;
def SymbolRefAttr : BuiltinAttr<"SymbolRefAttr", "$_self.as_symbol_path().is_some()", "symbol reference attribute">;

/// The other builtin kinds.
def DictionaryAttr : BuiltinAttr<"DictionaryAttr", "$_self.as_dictionary().is_some()", "dictionary of named attribute values">;
def LocationAttr : BuiltinAttr<"LocationAttr", "$_self.is_location()", "location attribute">;
def AffineMapAttr : BuiltinAttr<"AffineMapAttr", "$_self.is_affine_map()", "AffineMap attribute">;
def IntegerSetAttr : BuiltinAttr<"IntegerSetAttr", "$_self.is_integer_set()", "IntegerSet attribute">;

/// An array: of anything, or of one kind of attribute.
class TypedArrayAttrBase<Attr element, string summary>
    : BuiltinAttr<"ArrayAttr", "$_self.as_array().is_some()", summary, [Each<"element", "$_self.as_array()?", element>]> {
  Attr elementAttr = element;
}
def ArrayAttr : TypedArrayAttrBase<AnyAttr, "array attribute">;
def BoolArrayAttr : TypedArrayAttrBase<BoolAttr, "1-bit boolean array attribute">;
def I32ArrayAttr : TypedArrayAttrBase<I32Attr, "32-bit integer array attribute">;
def I64ArrayAttr : TypedArrayAttrBase<I64Attr, "64-bit integer array attribute">;
def I64SmallVectorArrayAttr : TypedArrayAttrBase<I64Attr, I64ArrayAttr.summary>;
def IndexListArrayAttr : TypedArrayAttrBase<I64ArrayAttr, "Array of 64-bit integer array attributes">;
def F32ArrayAttr : TypedArrayAttrBase<F32Attr, "32-bit float array attribute">;
def F64ArrayAttr : TypedArrayAttrBase<F64Attr, "64-bit float array attribute">;
def StrArrayAttr : TypedArrayAttrBase<StrAttr, "string array attribute">;
def TypeArrayAttr : TypedArrayAttrBase<TypeAttr, "type array attribute">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;
def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "symbol ref array attribute">;
def FlatSymbolRefArrayAttr : TypedArrayAttrBase<FlatSymbolRefAttr, "flat symbol ref array attribute">;
def AffineMapArrayAttr : TypedArrayAttrBase<AffineMapAttr, "AffineMap array attribute">;
def LocationArrayAttr : TypedArrayAttrBase<LocationAttr, "location array attribute">;

class DenseArrayAttrBase<string name, string element>
    : BuiltinAttr<name, "$_self.as_dense_array(Type::" # element # ").is_some()",
                  !tolower(element) # " dense array attribute">;

/// `array<i32: 1, 2>`: `DenseBoolArrayAttr`, `DenseI8ArrayAttr` to `DenseI64ArrayAttr`, `DenseF32ArrayAttr` and
/// `DenseF64ArrayAttr`.
def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", "I1">;
foreach element = ["I8", "I16", "I32", "I64", "F32", "F64"] in
  def Dense#element#"ArrayAttr" : DenseArrayAttrBase<"Dense" # element # "ArrayAttr", element>;

/// A constant vector or tensor: of any kind, or dense and of these elements.
def ElementsAttr : BuiltinAttr<"ElementsAttr", "$_self.is_elements()", "constant vector/tensor attribute">;
class DenseElementsOf<Type element, string storage, string summary = element.summary # " elements attribute",
                      list<Pred> more = []>
    : BuiltinAttr<storage, "$_self.is_dense_elements()", summary,
                  !listconcat([Each<"element type", "$_self.ty()?.element()", element>], more)>;
def AnyIntElementsAttr : DenseElementsOf<AnyTypeOf<[AnyInteger, Index], "integer">, "DenseIntElementsAttr">;
def IndexElementsAttr : DenseElementsOf<Index, "DenseIntElementsAttr">;
class IntElementsAttrOf<int width> : DenseElementsOf<AnyI<width>, "DenseIntElementsAttr">;
class SignlessIntElementsAttr<int width> : DenseElementsOf<I<width>, "DenseIntElementsAttr">;
class FloatElementsAttr<int width> : DenseElementsOf<F<width>, "DenseElementsAttr">;
def AnyI32ElementsAttr : IntElementsAttrOf<32>;
def AnyI64ElementsAttr : IntElementsAttrOf<64>;
def I32ElementsAttr : SignlessIntElementsAttr<32>;
def I64ElementsAttr : SignlessIntElementsAttr<64>;
def F64ElementsAttr : FloatElementsAttr<64>;
def StringElementsAttr : BuiltinAttr<"DenseElementsAttr", "$_self.is_dense_strings()", "string elements attribute">;

class ShapedElementsOf<Type element, string storage, string noun, list<int> shape>
    : DenseElementsOf<element, storage, noun # " elements attribute of shape " # RustArray<shape>.text,
                      [RustPred<"$_self.ty()?.shape()? == " # RustArray<shape>.text>]>;

/// A dense constant of one shape.
class RankedSignlessIntElementsAttr<int width, list<int> shape>
    : ShapedElementsOf<I<width>, "DenseIntElementsAttr", width # "-bit signless int", shape>;
class RankedFloatElementsAttr<int width, list<int> shape>
    : ShapedElementsOf<F<width>, "DenseFPElementsAttr", width # "-bit float", shape>;
class RankedI32ElementsAttr<list<int> shape> : RankedSignlessIntElementsAttr<32, shape>;
class RankedI64ElementsAttr<list<int> shape> : RankedSignlessIntElementsAttr<64, shape>;
class RankedF32ElementsAttr<list<int> shape> : RankedFloatElementsAttr<32, shape>;
class RankedF64ElementsAttr<list<int> shape> : RankedFloatElementsAttr<64, shape>;
