// The folds that families of ops share.

#ifndef ARITH_FOLDS
#define ARITH_FOLDS

include "arith/base.td"

// `test` is a method of `Scalar`. Where it holds of `rhs`, the op changes nothing.
class Arith_Neutral<code test> : FoldIf<"$rhs.scalar()?." # test, "$lhs">;

defvar Arith_zero = "Attribute::filled($result.ty(), 0)?";

def Arith_ZeroIsNeutral : Arith_Neutral<"is_zero()">;
def Arith_OneIsNeutral : Arith_Neutral<"is_one()">;
def Arith_ZeroAbsorbs : FoldIf<"$rhs.scalar()?.is_zero()", "$rhs">;
def Arith_TwinsCancel : FoldIf<"$lhs == $rhs", Arith_zero>;
def Arith_TwinsGiveEither : FoldIf<"$lhs == $rhs", "$lhs">;

// How an op reads its integers: the letters in its names, and the value of `is_signed`.
class Arith_Signedness<string initial, code flag> {
  string letter = initial;
  code isSigned = flag;
}
def Arith_Signed : Arith_Signedness<"S", "true">;
def Arith_Unsigned : Arith_Signedness<"U", "false">;
defvar Arith_Signednesses = [Arith_Signed, Arith_Unsigned];

class Arith_Wrapping<code operator>
    : ScalarFold<"$lhs " # operator # " $rhs",
                 "!flags_that_hold($lhs, $rhs, |a, b| a " # operator # " b).contains($overflowFlags)">;

class Arith_Quotient<Arith_Signedness sign, string rounding, code poisonIf = "">
    : ScalarFold<"$lhs.quotient($rhs, " # sign.isSigned # ", Rounding::" # rounding # ")?", poisonIf>;

class Arith_Division<Arith_Signedness sign> {
  list<Fold> truncating = [
    Arith_OneIsNeutral,
    Arith_Quotient<sign, "TowardZero", "$isExact && !$lhs.remainder($rhs, " # sign.isSigned # ")?.is_zero()">,
  ];
  list<Fold> remainder = [
    FoldIf<"$rhs.scalar()?.is_one()", Arith_zero>,
    ScalarFold<"$lhs.remainder($rhs, " # sign.isSigned # ")?">,
  ];
}

class Arith_RightShift<Arith_Signedness sign>
    : ScalarFold<"$lhs.shifted_right($rhs, " # sign.isSigned # ")?", "right_shift_is_poison($lhs, $rhs, $isExact)">;

// `choose` is `max` or `min`. One end of the type's range always wins, and the other always loses.
class Arith_Extreme<Arith_Signedness sign, string choose> {
  defvar ends = !if(!eq(choose, "max"), ["greatest", "least"], ["least", "greatest"]);
  defvar isEnd = !foreach(end, ends, "let number = $rhs.scalar()? && number == number." # end # "(" # sign.isSigned # ")");
  list<Fold> all = [
    Arith_TwinsGiveEither,
    FoldIf<isEnd[0], "$rhs">,
    FoldIf<isEnd[1], "$lhs">,
    ScalarFold<"std::cmp::" # choose # "_by($lhs, $rhs, |a, b| a.integer_cmp(*b, " # sign.isSigned # "))">,
  ];
}

// `nnan` and `ninf` make promises about the operands and the result.
class Arith_FloatResult<code result, code operands = "$lhs, $rhs">
    : ScalarFold<result, "breaks_promise($fastmath, &[" # operands # ", " # result # "])">;

#endif
