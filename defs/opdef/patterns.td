//! Patterns and folds

/// What an op's results are, as a Rust expression in which `$name` is as in rules: a `Value`, an `Attribute`, or a
/// pair or a `Vec` of those. Where a `?` fails, the op is not folded.
class Fold<code results> {
  code foldResults = results;
}

/// The same, where a condition holds.
class FoldIf<code condition, code results> : Fold<"if " # condition # " { " # results # " } else { return None }">;

/// What an op gives for constant operands. Each operand `$name` is one `Scalar`, and `$_type` is the element type of the
/// result. Vectors, tensors and poison are taken care of. `poisonIf` says when the result is poison, which only the test
/// of soundness needs; a `?` that fails says that it is undefined.
class ScalarFold<code results, code poisonIf = "", bit spreadsPoison = true> : Fold<results> {
  code poisonCondition = poisonIf;
  bit foldSpreadsPoison = spreadsPoison;
}

/// Patterns that are used together, as `patterns::Name` in Rust.
class PatternSet {
  string summary = "";
}

/// Directives in a pattern. [Rewriting](rewriting.md) shows each.
def addBenefit;
def either;
def location;
def replaceWithValue;
def returnType;
def variadic;

class AnyPattern {
  /// The set that it is in. Without one, it is a canonicalization.
  PatternSet set = ?;
  /// It may change results, as fast-math rewrites do, so its soundness is not tested.
  bit isApproximate = false;
}

/// Replaces the ops that match `source` by the last of `results`. Those before are helpers, and the `supplemental`
/// ones are built last. Each of `preds` is a constraint and the names that it is about. The benefit is the number of ops
/// in `source`, and what is added.
class Pattern<dag source, list<dag> results, list<dag> preds = [], list<dag> supplemental = [],
              dag benefitAdded = (addBenefit 0)> : AnyPattern {
  dag sourcePattern = source;
  list<dag> resultPatterns = results;
  list<dag> constraints = preds;
  list<dag> supplementalPatterns = supplemental;
  dag benefitDelta = benefitAdded;
}
class Pat<dag pattern, dag result, list<dag> preds = [], list<dag> supplemental = [], dag benefitAdded = (addBenefit 0)>
    : Pattern<pattern, [result], preds, supplemental, benefitAdded>;

/// A pattern in Rust, for what the others cannot say, such as moving regions. The expression sees `$_rewriter` and the
/// id `$_op`, and gives `Some(())` if it has changed something.
class RustPattern<Op root, code rewrite, int benefit = 1> : AnyPattern {
  Op rootOp = root;
  code rewriteCode = rewrite;
  int fixedBenefit = benefit;
  /// Ops of other dialects that it builds. Those dialects are then registered along with this one.
  list<Op> builds = [];
}

/// A Rust expression as the operator of a dag, whose arguments are `$0`, `$1` and so on. Where a `?` fails, the pattern
/// does not apply. In a source, it takes apart the value `$_self`, and gives what its arguments stand for.
class NativeCodeCall<code expr, int returns = 1> {
  code expression = expr;
  int numReturns = returns;
}
class NativeCodeCallVoid<code expr> : NativeCodeCall<expr, 0>;

/// In a source, `(ConstantLikeMatcher AnyAttr:$value)` matches any constant.
def ConstantLikeMatcher : NativeCodeCall<"$_self.constant()?">;

/// One value of an attribute, written as a default is. A source requires it, and a result gets it.
class ConstantAttr<Attr attribute, string val> {
  Attr attr = attribute;
  string value = val;
}
def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "unit">;
class ConstF32Attr<string val> : ConstantAttr<F32Attr, val>;
class ConstantStrAttr<Attr attribute, string val> : ConstantAttr<attribute, "\"" # val # "\"">;
class ConstantEnumCase<Attr attribute, string case> : ConstantAttr<attribute, case>;

/// Conditions for `preds`, as in `(HasOneUse:$value)`.
def HasNoUseOf : Constraint<RustPred<"!$_self.is_used()">, "has no use">;
def HasOneUse : Constraint<RustPred<"$_self.only_use().is_some()">, "has one use">;

/// A canonicalization for an op with `RegionBranchOpInterface`. It does away with results and region arguments that always
/// have one outer value, that repeat another, or that nothing uses.
class RegionFlowPattern<Op op> : RustPattern<op, "$_rewriter.simplify_region_flow($_op)">;
