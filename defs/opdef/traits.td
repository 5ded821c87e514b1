//! Traits

/// A property of an op, a type or an attribute.
class Trait;

/// Several traits under one name.
class TraitList<list<Trait> members> : Trait {
  list<Trait> traits = members;
}

/// A trait known by its name, which `has_trait` answers for. The runtime checks those that are listed below. All but
/// the first can stand only on ops, only on types or only on attributes.
class NativeTrait<string name> : Trait {
  string trait = name;
}
class NativeOpTrait<string name> : NativeTrait<name>;
class NativeTypeTrait<string name> : NativeTrait<name>;
class NativeAttrTrait<string name> : NativeTrait<name>;

/// Marks a trait that is checked before the op's constraints.
class StructuralOpTrait;

/// A condition that fails as "failed to verify that" and `descr`. It is checked after an op's operands and results, or
/// after the parameters of a type or an attribute.
class PredTrait<string descr, Pred pred> : Trait {
  string summary = descr;
  Pred predicate = pred;
}
class PredOpTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class PredTypeTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class PredAttrTrait<string descr, Pred pred> : PredTrait<descr, pred>;

/// Rules that several ops, types or attributes share. They run among the other traits, before the definition's own rules.
class RuleTrait<list<RuleStep> steps> : Trait {
  list<RuleStep> rules = steps;
}

/// How operands and results with several optional or variadic groups divide: by `operandSegmentSizes` or
/// `resultSegmentSizes`, or equally.
def AttrSizedOperandSegments : NativeOpTrait<"AttrSizedOperandSegments">, StructuralOpTrait;
def AttrSizedResultSegments : NativeOpTrait<"AttrSizedResultSegments">, StructuralOpTrait;
def SameVariadicOperandSize : NativeOpTrait<"SameVariadicOperandSize">;
def SameVariadicResultSize : NativeOpTrait<"SameVariadicResultSize">;

/// Types, element types, shapes or ranks agree. Formats and builders infer types from the first two.
def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameTypeOperands : NativeOpTrait<"SameTypeOperands">;
def SameOperandsElementType : NativeOpTrait<"SameOperandsElementType">;
def SameOperandsAndResultElementType : NativeOpTrait<"SameOperandsAndResultElementType">;
def SameOperandsShape : NativeOpTrait<"SameOperandsShape">;
def SameOperandsAndResultShape : NativeOpTrait<"SameOperandsAndResultShape">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

/// The results are floats, or vectors or tensors of floats.
def ResultsAreFloatLike : NativeOpTrait<"ResultsAreFloatLike">;

/// The result's shape is what the operands' shapes broadcast to.
def ResultsBroadcastableShape : NativeOpTrait<"ResultsBroadcastableShape">;

/// The op works element by element, so its vectors and tensors have one shape.
def Elementwise : NativeOpTrait<"Elementwise">;
def ElementwiseMappable
    : TraitList<[Elementwise, NativeOpTrait<"Scalarizable">, NativeOpTrait<"Vectorizable">, NativeOpTrait<"Tensorizable">]>;

/// The first result has the type that the first attribute holds or has.
def FirstAttrDerivedResultType : NativeOpTrait<"FirstAttrDerivedResultType">;

/// The operands can be in any order; `f(f(x))` is `f(x)`; `f(f(x))` is `x`.
def Commutative : NativeOpTrait<"IsCommutative">;
def Idempotent : NativeOpTrait<"IsIdempotent">;
def Involution : NativeOpTrait<"IsInvolution">;

/// The terminator hands all its operands to the op around it.
def ReturnLike : NativeOpTrait<"ReturnLike">;

/// Facts for passes to read with `has_trait`. Nothing checks them.
def AffineScope : NativeOpTrait<"AffineScope">;
def AutomaticAllocationScope : NativeOpTrait<"AutomaticAllocationScope">;
def MemRefsNormalizable : NativeOpTrait<"MemRefsNormalizable">;

/// The op's result is a constant. `Value::constant` gives the op's attribute `value`, or else the one of the result's type.
def ConstantLike : NativeOpTrait<"ConstantLike">;

/// The op's result is `undef` or `poison`, as `Value::origin` reports.
def UndefinedValue : NativeOpTrait<"UndefinedValue">;

/// The op's result is the constant poison, which folds spread.
def PoisonValue : TraitList<[ConstantLike, UndefinedValue]>;

/// The op ends its block.
def Terminator : NativeOpTrait<"IsTerminator">;

/// The op's parent is one of these, each named as `"dialect.mnemonic"` or by its `def` without the prefix. A
/// namespace picks the dialect, as in `"func::FuncOp"`; without one, the op's own dialect comes first.
class ParentOneOf<list<string> ops> : NativeOpTrait<"HasParent<" # !interleave(ops, ", ") # ">">, StructuralOpTrait;
class HasParent<string op> : ParentOneOf<[op]>;

/// The op's regions use no value from outside.
def IsolatedFromAbove : NativeOpTrait<"IsIsolatedFromAbove">;

/// The op is a function whose body need not have exactly the arguments of its signature. Its own rules check them.
def ChecksOwnEntryBlock : NativeOpTrait<"ChecksOwnEntryBlock">;

/// What the op's regions hold: at most one block, no arguments, no terminator, or ops in any order.
def SingleBlock : NativeOpTrait<"SingleBlock">, StructuralOpTrait;
def NoRegionArguments : NativeOpTrait<"NoRegionArguments">, StructuralOpTrait;
def NoTerminator : NativeOpTrait<"NoTerminator">, StructuralOpTrait;
def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator : TraitList<[NoTerminator, SingleBlock, HasOnlyGraphRegion]>;

class ImplicitTerminator<string op> : NativeOpTrait<"SingleBlockImplicitTerminator<" # op # ">">, StructuralOpTrait;

/// Each region is one block that ends with this op, which the custom syntax may leave out.
class SingleBlockImplicitTerminator<string op> : TraitList<[SingleBlock, ImplicitTerminator<op>]>;

/// The op defines a symbol, named by its `sym_name`; an `OptionalSymbol` may have no name.
def Symbol : NativeOpTrait<"SymbolOpInterface">;
def OptionalSymbol : NativeOpTrait<"SymbolOpInterface">;

/// A symbol that, when the condition holds, only declares something defined elsewhere, and so cannot be public.
class DeclarableSymbol<code condition> : NativeOpTrait<"SymbolOpInterface"> {
  code isDeclaration = condition;
}

/// The op's one block is a scope in which symbols have distinct names.
def SymbolTable : NativeOpTrait<"SymbolTable">;
