//! Scalar types and combinations

/// A type constraint that operands and results can use. With a `builderCall`, a Rust expression for the one type
/// that it stands for, formats and builders need not be told the type. A `kind`, named as MLIR's class (`"VectorType"`),
/// makes a format refuse any other kind of builtin type as it reads. One that names a `TypeDef`'s view, after its
/// dialect's `cppNamespace`, lets a format leave out `!dialect.mnemonic`.
class Type<Pred condition, string descr = "", string kind = ""> : TypeConstraint<condition, descr> {
  string cppType = kind;
  string description = "";
  code builderCall = "";
}

/// Gives a `Type` its `builderCall`.
class BuildableType<code builder> {
  code builderCall = builder;
}

/// Exactly the type that a Rust expression builds.
class ExactType<code builder, string summary, string kind = ""> : Type<RustPred<"$_self == " # builder>, summary, kind> {
  let builderCall = builder;
}

/// Another name, and perhaps other words, for a constraint.
class TypeAlias<Type type, string summary = type.summary> : Type<Is<type>, summary, type.cppType> {
  let builderCall = type.builderCall;
}

/// Any number of operands or results.
class Variadic<Type type> : TypeConstraint<Is<type>, "variadic of " # type.summary> {
  Type baseType = type;
}

/// Any number of lists of operands. The named `DenseI32ArrayAttr` holds their sizes.
class VariadicOfVariadic<Type type, string sizes> : Variadic<type> {
  string segmentAttrName = sizes;
}

/// An operand or a result that may be absent.
class Optional<Type type> : TypeConstraint<Is<type>, type.summary> {
  Type baseType = type;
}

/// One of these; described as "a or b".
class AnyTypeOf<list<Type> types, string summary = "", string kind = "">
    : Type<Or<!foreach(type, types, Is<type>)>, Joined<summary, types, " or ">.text, kind> {
  list<Type> allowedTypes = types;
}

/// All of these; described as "a and b".
class AllOfType<list<Type> types, string summary = "", string kind = "">
    : Type<And<!foreach(type, types, Is<type>)>, Joined<summary, types, " and ">.text, kind>;

/// A type that also meets some predicates.
class ConfinedType<Type type, list<Pred> predicates, string summary = "", string kind = type.cppType>
    : Type<And<!listconcat([Is<type>], predicates)>, summary, kind> {
  Type baseType = type;
}

/// Every type.
def AnyType : Type<TruePred, "any type">;

/// `none`
def NoneType : ExactType<"Type::NONE", "none type", "NoneType">;

/// `index`
def Index : ExactType<"Type::INDEX", "index", "IndexType">;

/// A function type.
def FunctionType : Type<RustPred<"$_self.is_function()">, "function type", "FunctionType">;

/// An integer of any width: of any signedness, or of one.
def AnyInteger : Type<RustPred<"$_self.is_integer()">, "integer", "IntegerType">;
def AnySignlessInteger : Type<RustPred<"$_self.is_signless()">, "signless integer", "IntegerType">;
def AnySignedInteger : Type<RustPred<"$_self.is_signed()">, "signed integer">;
def AnyUnsignedInteger : Type<RustPred<"$_self.is_unsigned()">, "unsigned integer">;
def AnySignlessIntegerOrIndex : AnyTypeOf<[AnySignlessInteger, Index]>;

/// An integer of this width and any signedness.
class AnyI<int width> : Type<RustPred<"$_self.integer_width() == Some(" # width # ")">, width # "-bit integer"> {
  int bitwidth = width;
}

// The test avoids building the type, which would take the interner's lock.
class IntegerOf<int width, string signedness>
    : Type<RustPred<"$_self.is_" # signedness # "() && $_self.integer_width() == Some(" # width # ")">,
           width # "-bit " # signedness # " integer", "IntegerType"> {
  let builderCall = "Type::" # signedness # "(" # width # ")";
  int bitwidth = width;
}

/// `iN`, `siN` and `uiN`.
class I<int width> : IntegerOf<width, "signless">;
class SI<int width> : IntegerOf<width, "signed">;
class UI<int width> : IntegerOf<width, "unsigned">;

/// `AnyI1` to `AnyI64`, `I1` to `I128`, `SI1` to `SI64` and `UI1` to `UI64`.
foreach width = [1, 8, 16, 32, 64] in {
  def AnyI#width : AnyI<width>;
  def I#width : I<width>;
  def SI#width : SI<width>;
  def UI#width : UI<width>;
}
def I128 : I<128>;

class OfWidths<list<int> widths, Type kind, string noun = kind.summary>
    : Type<And<[Is<kind>, RustPred<RustArray<widths>.text # ".contains(&$_self.bit_width()?)",
                                   "the width here is " # Alternatives<widths>.text # ", not ${$_self.bit_width()?}">]>,
           !interleave(widths, "/") # "-bit " # noun>;

/// An integer of one of these widths.
class AnyIntOfWidths<list<int> widths> : OfWidths<widths, AnyInteger> {
  let cppType = "IntegerType";
}
class SignlessIntOfWidths<list<int> widths> : OfWidths<widths, AnySignlessInteger>;
class SignedIntOfWidths<list<int> widths> : OfWidths<widths, AnySignedInteger>;
class UnsignedIntOfWidths<list<int> widths> : OfWidths<widths, AnyUnsignedInteger>;

/// A float of any format.
def AnyFloat : Type<RustPred<"$_self.is_float()">, "floating-point", "FloatType">;

class FloatOfKind<string kind, string summary>
    : Type<RustPred<"$_self.float_kind() == Some(FloatKind::" # kind # ")">, summary> {
  let builderCall = "Type::float(FloatKind::" # kind # ")";
}

/// The IEEE float of this width.
class F<int width> : FloatOfKind<"F" # width, width # "-bit float"> {
  let cppType = "FloatType";
  int bitwidth = width;
}

/// An IEEE float of one of these widths.
class FloatOfWidths<list<int> widths>
    : AnyTypeOf<!foreach(width, widths, F<width>), !interleave(widths, "/") # "-bit float">;

/// `F16`, `F32`, `F64`, `F80` and `F128`.
foreach width = [16, 32, 64, 80, 128] in
  def F#width : F<width>;

/// `bf16` and `tf32`.
def BF16 : FloatOfKind<"BF16", "bfloat16 type">;
def TF32 : FloatOfKind<"TF32", "tf32 type">;

/// The small formats, each under its name with a capital: `F8E4M3FN` for `f8E4M3FN`.
foreach format = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3FN", "8E4M3FNUZ", "8E4M3B11FNUZ", "8E5M2",
                  "8E5M2FNUZ", "8E8M0FNU"] in
  def F#format : FloatOfKind<"F" # format, "f" # format # " type">;

/// A complex number: of any parts, or of these.
def AnyComplex : Type<RustPred<"$_self.complex_element().is_some()">, "complex-type", "ComplexType">;
class Complex<Type part>
    : ConfinedType<AnyComplex, [Each<"element type", "$_self.complex_element()", part>],
                   "complex type with " # part.summary # " elements"> {
  let builderCall = !if(!empty(part.builderCall), "", "Type::new(TypeKind::Complex(" # part.builderCall # "))");
}

/// The type `!dialect.name` of an unregistered dialect.
class OpaqueType<string dialect, string name, string summary>
    : ExactType<"Type::new(TypeKind::Opaque { dialect: \"" # dialect # "\", data: \"" # name # "\" })", summary>;

/// In LLVM IR, a pointer into any address space.
def LlvmIrPointer : Type<RustPred<[{ $_self.llvm_spelling()?.starts_with("ptr") }]>, "pointer">;

/// A tuple: of anything, of these types, or of these types and tuples of them.
def AnyTuple : Type<RustPred<"$_self.tuple_members().is_some()">, "tuple", "TupleType">;
class TupleOf<list<Type> types, code members = "$_self.tuple_members()?", string noun = "tuple">
    : ConfinedType<AnyTuple, [Each<"member", members, AnyTypeOf<types>>],
                   noun # " with any combination of " # AnyTypeOf<types>.summary # " values">;
class NestedTupleOf<list<Type> types> : TupleOf<types, "tuple_leaves($_self)", "nested tuple">;
