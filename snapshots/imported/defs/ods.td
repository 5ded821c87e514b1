// A small stand-in for MLIR's base library, with the classes and fields that importing reads.

#ifndef ATTRTYPEBASE_TD
#define ATTRTYPEBASE_TD

class Pred;
class CPred<code text> : Pred { code predExpr = "(" # text # ")"; }
class CombinedPred<list<Pred> parts> : Pred { list<Pred> children = parts; }
class And<list<Pred> parts> : CombinedPred<parts>;
class Or<list<Pred> parts> : CombinedPred<parts>;
class Neg<Pred part> : CombinedPred<[part]>;
class SubstLeaves<string old, string new, Pred part> : CombinedPred<[part]> { string pattern = old; string replacement = new; }
class Concat<string head, Pred part, string tail> : CombinedPred<[part]> { string prefix = head; string suffix = tail; }
class IsA<string name> : CPred<"::llvm::isa<" # name # ">($_self)">;

class Constraint<Pred test, string words> { Pred predicate = test; string summary = words; }
class TypeConstraint<Pred test, string words, code builder = ""> : Constraint<test, words> { code builderCall = builder; }
class Variadic<TypeConstraint each> : TypeConstraint<each.predicate, each.summary> { TypeConstraint baseType = each; }
class Optional<TypeConstraint each> : TypeConstraint<each.predicate, each.summary> { TypeConstraint baseType = each; }
class Region<Pred test, string words> : Constraint<test, words>;
def AnyType : TypeConstraint<CPred<"true">, "anything">;
class I<int width> : TypeConstraint<CPred<"$_self.isSignlessInteger(" # width # ")">, "i" # width,
                                    "$_builder.getIntegerType(" # width # ")"> { int bitwidth = width; }

class AttrConstraint<Pred test, string words> : Constraint<test, words>;
class Attr<string storage, Pred test = IsA<storage>, string words = storage> : AttrConstraint<test, words> {
  string storageType = storage;
  string defaultValue = "";
  code constBuilderCall = "";
}
class DefaultValuedAttr<Attr attr, string value> : Attr<attr.storageType, attr.predicate, attr.summary> {
  Attr baseAttr = attr;
  let defaultValue = value;
  let constBuilderCall = attr.constBuilderCall;
}
foreach name = ["Unit", "Bool", "Type", "Array", "Dictionary", "SymbolRef", "FlatSymbolRef", "Location", "Elements",
                "DenseBoolArray", "DenseI8Array", "DenseI16Array", "DenseI32Array", "DenseI64Array"] in
  def name#"Attr" : Attr<name # "Attr">;
foreach pair = [["Any", "Attribute"], ["Str", "StringAttr"], ["APInt", "IntegerAttr"], ["F32", "FloatAttr"], ["F64", "FloatAttr"]] in
  def pair[0]#"Attr" : Attr<pair[1]>;
foreach sign = ["", "S", "U"] in
  foreach width = [8, 16, 32, 64] in
    def sign#"I"#width#"Attr" : Attr<"IntegerAttr"> { TypeConstraint valueType = I<width>; }

class Property<string storage> { string storageType = storage; string summary = storage; }
class IntProp<string storage> : Property<storage>;

class Trait;
class NativeOpTrait<string name> : Trait { string trait = name; }
class HasParent<string name> : NativeOpTrait<"HasParent<" # name # ">::Impl">;
class Interface<string name> : Trait {
  string cppInterfaceName = name;
  string trait = name # "::Trait";
  code verify = "";
}
class TypeInterface<string name> : Interface<name>, TypeConstraint<IsA<name>, "a " # name>;
class PredOpTrait<string words, Pred test> : Trait { string summary = words; Pred predicate = test; }
class TypesMatchWith<string words, string from, string to, code change>
    : PredOpTrait<words, CPred<"std::equal_to<>()(" # !subst("$_self", "$" # from # ".getType()", change) # ", $" # to # ".getType())">> {
  string lhs = from;
  string rhs = to;
  code transformer = change;
}
def InferTypeOpInterface : Interface<"InferTypeOpInterface">;

def ins;
def outs;
def region;
class Dialect<string prefix> { string name = prefix; string cppNamespace = "::works::" # prefix; }
class Op<Dialect owner, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = owner;
  string opName = mnemonic;
  string cppNamespace = owner.cppNamespace;
  list<Trait> traits = props;
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  bit hasVerifier = false;
  code extraClassDeclaration = "";
}

class AttrOrTypeDef<Dialect owner, string name, string keyword, list<Trait> props> {
  Dialect dialect = owner;
  string cppClassName = name;
  string cppType = owner.cppNamespace # "::" # name;
  string mnemonic = keyword;
  list<Trait> traits = props;
  dag parameters = (ins);
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  bit genVerifyDecl = false;
}
class TypeDef<Dialect owner, string name, string keyword, list<Trait> props = []>
    : AttrOrTypeDef<owner, name, keyword, props>, TypeConstraint<IsA<owner.cppNamespace # "::" # name>, "a " # keyword>;
class AttrDef<Dialect owner, string name, string keyword>
    : AttrOrTypeDef<owner, name, keyword, []>, Attr<owner.cppNamespace # "::" # name>;

class EnumCase<string name, int number> { string symbol = name; string str = !tolower(name); int value = number; }
class EnumInfo<Dialect owner, string name, list<EnumCase> cases> {
  string cppNamespace = owner.cppNamespace;
  string className = name;
  list<EnumCase> enumerants = cases;
}
class EnumAttr<Dialect owner, EnumInfo info, string keyword> : AttrDef<owner, info.className # "Attr", keyword> {
  EnumInfo enum = info;
  let parameters = !dag(ins, [info.className], ["value"]);
  let assemblyFormat = "`<` $value `>`";
}

#endif
