//! Names of parameter types

// This file needs only the common attribute constraints, so importing includes it beside MLIR's base library.

/// What a name in `parameters` stands for, and the attribute that holds it. A `bare` one is written as a plain value.
/// Namespaces in a name are ignored.
class ParameterType<list<string> spellings, Attr attr, bit bare = true> {
  list<string> names = spellings;
  Attr holder = attr;
  bit isBare = bare;
}

/// `u8` to `u64` and `i8` to `i64`, also as `uint8_t` to `int64_t`, `unsigned`, `int` and `size_t`.
foreach width = [8, 16, 32, 64] in {
  def : ParameterType<["u" # width, "uint" # width # "_t"], !cast<Attr>("UI" # width # "Attr")>;
  def : ParameterType<["i" # width, "int" # width # "_t"], !cast<Attr>("SI" # width # "Attr")>;
}
def : ParameterType<["unsigned", "unsigned int"], UI32Attr>;
def : ParameterType<["int"], SI32Attr>;
def : ParameterType<["size_t"], UI64Attr>;

/// `bool`, `f32` or `float`, `f64` or `double`, `String` or `StringRef`, `APInt`, `Type` and `Attribute`.
def : ParameterType<["bool"], BoolAttr>;
def : ParameterType<["f32", "float"], F32Attr>;
def : ParameterType<["f64", "double"], F64Attr>;
def : ParameterType<["String", "StringRef", "string"], StrAttr>;
def : ParameterType<["APInt"], APIntAttr>;
def : ParameterType<["Type"], TypeAttr>;
def : ParameterType<["Attribute"], AnyAttr, false>;

/// The builtin kinds of attribute, by MLIR's class names: `StringAttr`, `IntegerAttr`, `ArrayAttr`, `BoolAttr`,
/// `DenseI32ArrayAttr` and so on.
def : ParameterType<["StringAttr"], StrAttr, false>;
def : ParameterType<["IntegerAttr"], APIntAttr, false>;
foreach attr = [UnitAttr, BoolAttr, TypeAttr, ArrayAttr, DictionaryAttr, SymbolRefAttr, FlatSymbolRefAttr, LocationAttr,
                ElementsAttr, DenseBoolArrayAttr, DenseI8ArrayAttr, DenseI16ArrayAttr, DenseI32ArrayAttr,
                DenseI64ArrayAttr] in
  def : ParameterType<[!cast<string>(attr)], attr, false>;
