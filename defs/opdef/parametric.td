//! Type and attribute definitions

/// What `TypeDef` and `AttrDef` share.
class AttrOrTypeDef<string name, list<Trait> props> {
  /// Its Rust view.
  string cppClassName = name;
  list<Trait> traits = props;
  /// What follows `!dialect.` or `#dialect.`.
  string mnemonic = ?;
  /// Each is a type's name as a string (see below), a parameter class, or another `TypeDef` or `AttrDef`.
  dag parameters = (ins);
  /// What follows the mnemonic.
  string assemblyFormat = ?;
  /// Hooks read and print what follows the mnemonic, in place of a format.
  bit hasCustomAssemblyFormat = false;
  /// Checks that run whenever a value is read or built. `$name` is a parameter.
  list<RuleStep> rules = [];
  /// A hook runs after `rules`.
  bit genVerifyDecl = false;
}

/// A type of a dialect, with the Rust view `NameType`. It is also the constraint that admits these types, or those of
/// them that meet its `predicate`.
class TypeDef<Dialect dialect, string name, list<Trait> traits = []>
    : DialectType<dialect, ?>, AttrOrTypeDef<name # "Type", traits>;

/// An attribute of a dialect, with the Rust view `NameAttr`. It is also the constraint that admits these attributes.
class AttrDef<Dialect dialect, string name, list<Trait> traits = []>
    : DialectAttr<dialect, ?>, AttrOrTypeDef<name # "Attr", traits> {
  /// For an `IsTarget`: checks of an op, `$_op`, that has `$_self` as a target.
  list<RuleStep> targetRules = [];
}

/// A parameter with a sentence of its own. `type` is one of the names below, or the Rust name of an enum, a
/// `TypeDef` or an `AttrDef`. Parse errors quote it as written, so MLIR's C++ spelling gives MLIR's messages.
class AttrOrTypeParameter<string type, string desc = ""> {
  string cppType = type;
  string summary = desc;
  string defaultValue = "";
}
class AttrParameter<string type, string desc = ""> : AttrOrTypeParameter<type, desc>;
class TypeParameter<string type, string desc = ""> : AttrOrTypeParameter<type, desc>;

/// A parameter that may be left out: it is then absent, or has a default. `"Option<u32>"` is short for the first.
class OptionalParameter<string type, string desc = ""> : AttrOrTypeParameter<type, desc>;
class DefaultValuedParameter<string type, string value, string desc = ""> : AttrOrTypeParameter<type, desc> {
  let defaultValue = value;
}

/// A string, perhaps with a default in quotes.
class StringRefParameter<string desc = "", string value = ""> : DefaultValuedParameter<"::llvm::StringRef", value, desc>;

/// An integer of any width, held as an attribute.
class APIntParameter<string desc = ""> : AttrOrTypeParameter<"::llvm::APInt", desc>;

/// A list, written with commas. An optional one may be empty.
class ArrayRefParameter<string item, string desc = ""> : AttrOrTypeParameter<"::llvm::ArrayRef<" # item # ">", desc>;
class OptionalArrayRefParameter<string item, string desc = ""> : OptionalParameter<"::llvm::ArrayRef<" # item # ">", desc>;

/// An attribute's own type, written after it and a colon.
class AttributeSelfTypeParameter<string desc = ""> : AttrOrTypeParameter<"::mlir::Type", desc>;

/// An attribute that is a list of one kind of item, written `[a, b]`.
class ArrayOfAttr<Dialect dialect, string name, string keyword, string item, list<Trait> traits = []>
    : AttrDef<dialect, name, traits> {
  let mnemonic = keyword;
  let parameters = (ins OptionalArrayRefParameter<item>:$value);
  let assemblyFormat = "`[` (`]`) : ($value^ `]`)?";
}

/// The type has a shape and elements, as a tensor does, so that shape traits and `dense<...>` apply to it. Its first
/// parameter is a `DenseI64ArrayAttr` of its dimensions, absent if it is unranked, and its second is its element type.
def ShapedType : NativeTypeTrait<"ShapedType">;
