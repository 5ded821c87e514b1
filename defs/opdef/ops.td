//! Dialects and ops

/// The operators of an op's `arguments`, `results`, `regions` and `successors`.
def ins;
def outs;
def region;
def successor;

/// A family of ops, types and attributes.
class Dialect {
  /// The prefix of its names.
  string name = ?;
  string summary = "";
  string description = "";
  /// The namespace that MLIR's messages put before its enums' names.
  string cppNamespace = name;
  /// The Rust path of its generated code, such as `"::my_dialect"`. Dialects that include its files then use that
  /// code, and do not generate their own copy.
  string rustPath = "";
  /// An op with its prefix that it does not define is accepted in generic form, unchecked.
  bit allowUnknownOperations = false;
  /// Its own words for a type or an attribute that it does not define. The mnemonic follows them.
  string unknownTypeMessage = "";
  string unknownAttributeMessage = "";
  /// Makes its ops [intrinsics](llvm-ir.md): with `"llvm.genx"`, the op `rdregioni` checks calls of `llvm.genx.rdregioni`.
  string intrinsicPrefix = "";
  /// The stages of the pipeline that its rules refer to, in order.
  list<Stage> stages = [];
  /// The ops that hold the constants of its folds, by name, in order of preference; by default its own `ConstantLike` ones.
  list<string> constantOps = [];
  /// Rules for discardable attributes whose names start with the dialect's. They see `$_name`, `$_self` and `$_op`.
  list<RuleStep> attributeRules = [];
  /// The same, for attributes of a function's arguments and results. These also see `$_index` and `$_type`.
  list<RuleStep> argumentAttributeRules = [];
  list<RuleStep> resultAttributeRules = [];
  /// Accepted for ODS's sake, with no effect.
  list<string> dependentDialects = [];
  bit useDefaultTypePrinterParser = true;
  bit useDefaultAttributePrinterParser = true;
}

/// A constraint on one of a dialect's types or attributes.
class DialectType<Dialect owner, Pred condition, string summary = "", string kind = ""> : Type<condition, summary, kind> {
  Dialect dialect = owner;
}
class DialectAttr<Dialect owner, Pred condition, string summary = ""> : Attr<condition, summary> {
  Dialect dialect = owner;
}

/// A constraint whose `$_self` is a `Region`.
class Region<Pred condition, string summary = ""> : Constraint<condition, summary>;
def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int count> : Region<RustPred<"$_self.blocks().len() == " # count>, "region with " # count # " blocks">;
class MinSizedRegion<int count>
    : Region<RustPred<"$_self.blocks().len() >= " # count>, "region with at least " # count # " blocks">;
class MaxSizedRegion<int count>
    : Region<RustPred<"$_self.blocks().len() <= " # count>, "region with at most " # count # " blocks">;
class VariadicRegion<Region each> : Region<each.predicate, each.summary>;

/// A constraint whose `$_self` is a `Block`.
class Successor<Pred condition, string summary = ""> : Constraint<condition, summary>;
def AnySuccessor : Successor<TruePred, "any successor">;
class VariadicSuccessor<Successor each> : Successor<each.predicate, each.summary>;

class Fold;
class OpVariableDecorator;
class OpVariable<Constraint what, string desc, list<OpVariableDecorator> effects> {
  Constraint constraint = what;
  string summary = desc;
  list<OpVariableDecorator> decorators = effects;
}

/// An argument or a result with a sentence of its own, for the docs, and the effects that the op has through it.
class Arg<Constraint constraint, string desc = "", list<OpVariableDecorator> effects = []>
    : OpVariable<constraint, desc, effects>;
class Res<Constraint constraint, string desc = "", list<OpVariableDecorator> effects = []>
    : OpVariable<constraint, desc, effects>;

/// An op. Its Rust view is named as its `def`, without the prefix up to the first `_`, and ends in `Op`.
class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  list<Trait> traits = props;
  string summary = "";
  string description = "";
  /// Operands and attributes.
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  /// Checks that run after the constraints and traits.
  list<RuleStep> rules = [];
  /// Checks that run after the ops inside it have passed.
  list<RuleStep> regionRules = [];
  /// Checks of the symbols that it refers to, which run once the enclosing symbol table is whole.
  list<RuleStep> symbolRules = [];
  /// What it gives in special cases, such as for constant operands. The first that applies counts.
  list<Fold> folds = [];
  /// Its syntax. With neither this nor hooks, it has only the generic form.
  string assemblyFormat = ?;
  /// Why a format that is ambiguous must stay so, such as another tool's syntax. It turns that check off.
  string knownAmbiguity = "";
  /// Hooks read and print it, in place of a format. Ops that name one `sharedSyntax` share them.
  bit hasCustomAssemblyFormat = false;
  string sharedSyntax = "";
  /// A hook runs after `rules`, or after `regionRules`.
  bit hasVerifier = false;
  bit hasRegionVerifier = false;
  /// The dialect whose prefix ops in its regions may leave out.
  string defaultDialect = "";
  /// A Rust expression for the name that result `$_index` is printed with. A failed `?` leaves it a number.
  code resultName = "";
}

/// Sets `arguments` or `results` from the list of base classes.
class Arguments<dag list_> {
  dag arguments = list_;
}
class Results<dag list_> {
  dag results = list_;
}
