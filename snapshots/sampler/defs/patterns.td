// Folds, and each feature of patterns.

defvar Sampler_Number = AnyTypeOf<[SignlessIntegerLike, FloatLike], "a number">;

def Sampler_CountOp : Sampler_Op<"count", [ConstantLike, Pure, AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs Sampler_Number:$result);
  let assemblyFormat = "attr-dict $value";
}

class Sampler_PureOp<string mnemonic, dag operands, list<Trait> traits = [], list<Fold> given = []>
    : Sampler_Op<mnemonic, traits # [Pure, SameOperandsAndResultType]> {
  let arguments = operands;
  let results = (outs Sampler_Number:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
  let folds = given;
}
defvar Sampler_Two = (ins Sampler_Number:$lhs, Sampler_Number:$rhs);

def Sampler_SumOp : Sampler_PureOp<"sum", Sampler_Two, [Commutative], [
  ScalarFold<"$lhs + $rhs">, Fold<"($rhs.scalar()?.unsigned() == 0 && !$rhs.ty().element_or_self().is_float()).then_some($lhs)?">]>;
def Sampler_ShareOp : Sampler_PureOp<"share", Sampler_Two, [], [ScalarFold<"$lhs.unsigned().checked_div($rhs.unsigned())?">]>;
def Sampler_FlipOp : Sampler_PureOp<"flip", (ins Sampler_Number:$input), [Involution], [ScalarFold<"-$input">]>;
def Sampler_TrimOp : Sampler_PureOp<"trim", (ins Sampler_Number:$input), [Idempotent]>;
def Sampler_TimesOp : Sampler_PureOp<"times", (ins Sampler_Number:$input, I32Attr:$factor), [], [
  ScalarFold<"$input * $input.with_bits($factor.into())">]>;
def Sampler_PileOp : Sampler_PureOp<"pile", (ins Variadic<Sampler_Number>:$inputs)>;

def Sampler_RipOp : Sampler_Op<"rip", [Pure]> {
  let arguments = (ins AnyType:$whole);
  let results = (outs AnyType:$left, AnyType:$right);
}
def Sampler_GlueOp : Sampler_Op<"glue", [Pure]> {
  let arguments = (ins AnyType:$left, AnyType:$right);
  let results = (outs AnyType:$whole);
}

class Sampler_Factor<int value> : ConstantAttr<I32Attr, !cast<string>(value)>;

def Sampler_SumOfTwins : Pat<(Sampler_SumOp SignlessIntegerLike:$x, $x), (Sampler_TimesOp $x, Sampler_Factor<2>)>;
def Sampler_OneMore : Pat<(Sampler_SumOp (either $x, (Sampler_TimesOp:$inner $x, $factor))),
                          (Sampler_TimesOp $x, (NativeCodeCall<"$0.checked_add(1)?"> $factor)), [(HasOneUse:$inner)]>;
def Sampler_TimesOne : Pat<(Sampler_TimesOp $x, Sampler_Factor<1>), (replaceWithValue $x)>;
def Sampler_PileOfTwo : Pat<(Sampler_PileOp (variadic $a, $b)), (Sampler_SumOp $a, $b, (location "piled"))>;
def Sampler_GlueBack : Pat<(Sampler_GlueOp:$glued (Sampler_RipOp $x), (Sampler_RipOp $x)), (replaceWithValue $x),
                           [(Constraint<RustPred<"$0.ty() == $1.ty()">, "the same type"> $x, $glued)]>;
def Sampler_RipAgain : Pattern<(Sampler_RipOp (Sampler_GlueOp $a, $b)), [(replaceWithValue $a), (replaceWithValue $b)]>;

// `tests/rewriting.rs` applies these.
def Sampler_Unsound : PatternSet;
def Sampler_Endless : PatternSet;
def Sampler_Widening : PatternSet;

let set = Sampler_Unsound, isApproximate = true in
  def Sampler_RoughShare : Pat<(Sampler_ShareOp $x, $x), (replaceWithValue $x)>;
let set = Sampler_Unsound in
  def Sampler_ShareBack : Pat<(Sampler_ShareOp (Sampler_SumOp $x, $x), (ConstantLikeMatcher ConstantAttr<I8Attr, "2">)),
                              (replaceWithValue $x)>;

let set = Sampler_Endless in {
  def Sampler_There : Pat<(Sampler_FlipOp $x), (Sampler_TrimOp $x)>;
  def Sampler_Back : Pat<(Sampler_TrimOp $x), (Sampler_FlipOp $x)>;
}

let set = Sampler_Widening in {
  def Sampler_FlipBySum : Pat<(Sampler_FlipOp AnyInteger:$x), (Sampler_PileOp (variadic $x, $x))>;
  def Sampler_FlipByRip : Pattern<(Sampler_FlipOp F32:$x), [
    (Sampler_RipOp:$halves $x, (returnType $x, "Type::I1")), (Sampler_GlueOp $halves__1, $halves__0)]>;
}
