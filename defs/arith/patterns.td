// The canonicalizations that look at more than one op, or that build ops.

#ifndef ARITH_PATTERNS
#define ARITH_PATTERNS

include "arith/casts.td"
include "arith/floats.td"
include "arith/integers.td"
include "arith/values.td"

// Leaving a value that exists is better than any rewrite that builds ops.
class Arith_Cancels<dag source, list<dag> conditions = []>
    : Pat<source, (replaceWithValue $x), conditions, [], (addBenefit 10)>;

class Arith_Holds<code condition> : Constraint<RustPred<condition>>;

// A literal is a scalar constant. The other tests take splats too.
class Arith_LiteralThat<code test> : Arith_Holds<"$_self.constant_integer()?.cast::<Scalar>()?." # test>;
def Arith_Literal : Arith_Holds<"$_self.constant_integer().is_some()">;
def Arith_Zero : Arith_Holds<"$_self.scalar()?.is_zero()">;
def Arith_One : Arith_Holds<"$_self.scalar()?.is_one()">;
def Arith_AllOnes : Arith_Holds<"$_self.scalar()?.is_all_ones()">;
def Arith_LiteralZero : Arith_LiteralThat<"is_zero()">;
def Arith_LiteralOne : Arith_LiteralThat<"is_one()">;

def Arith_SameType : Arith_Holds<"$0.ty() == $1.ty()">;
def Arith_Narrower : Arith_Holds<"element_width($0.ty()) < element_width($1.ty())">;
def Arith_NoWider : Arith_Holds<"element_width($0.ty()) <= element_width($1.ty())">;
def Arith_Booleans : Arith_Holds<"$_self.ty().element_or_self() == Type::I1">;

class Arith_Predicate<string name> : ConstantAttr<Arith_CmpIPredicateAttr, name>;
def Arith_Equality : Arith_Holds<"matches!($_self, CmpIPredicate::Eq | CmpIPredicate::Ne)">;

def Arith_CommonFlags : NativeCodeCall<"$0 & $1">;
def Arith_ZeroLike : NativeCodeCall<"Attribute::filled($0.ty(), 0)?">;

class Arith_OpOf<string prefix, Arith_Signedness sign, string suffix> {
  Op op = !cast<Op>("Arith_" # prefix # sign.letter # suffix # "Op");
}

include "arith/patterns/integers.td"
include "arith/patterns/casts.td"
include "arith/patterns/choices.td"

def Arith_NegatedTwice : Arith_Cancels<(Arith_NegFOp (Arith_NegFOp $x, $_), $_)>;

foreach op = [Arith_MulFOp, Arith_DivFOp] in
  def op#OfNegations : Pat<(op (Arith_NegFOp $x, $_), (Arith_NegFOp $y, $_), $flags), (op $x, $y, $flags)>;

// The sign of the zero may change, as `nsz` allows.
let isApproximate = true in
def Arith_FloatTimesZero : Arith_Cancels<(Arith_MulFOp $_, $x, $flags), [
  (Arith_Holds<"$_self.contains(FastMathFlags::Nnan | FastMathFlags::Nsz)"> $flags),
  (Arith_Holds<"let zero = $_self.scalar()? && (zero.is_exactly(0.0) || zero.is_exactly(-0.0))"> $x)]>;

#endif
