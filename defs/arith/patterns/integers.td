// Sums, products and bits.

def Arith_AddsBack : Arith_Cancels<(Arith_AddIOp (either (Arith_SubIOp $x, $y, $_), $y), $_)>;
def Arith_TakesBack : Arith_Cancels<(Arith_SubIOp (Arith_AddIOp (either $x, $y), $_), $y, $_)>;

def Arith_TakesMinuend : Pat<
  (Arith_SubIOp (Arith_SubIOp $x, $y, $inner), $x, $outer),
  (Arith_SubIOp (Arith_ConstantOp (Arith_ZeroLike $x)), $y, (Arith_CommonFlags $inner, $outer))>;

def Arith_AddsNegation : Pat<(Arith_AddIOp (either $x, (Arith_MulIOp $y, Arith_AllOnes, $_)), $_), (Arith_SubIOp $x, $y)>;

// Two ops with the literals `$a` and `$b` become one with `$a operator $b`, which stands first or last. A flag that both
// had is kept if that does not wrap. With `keepsNuw`, wrapping shows that the old result was poison or zero anyway.
class Arith_Regroups<dag source, Op op, code operator, bit standsFirst = false, bit keepsNuw = false,
                     bit keepsFlags = true> : Pat<source, ?> {
  defvar constant = (Arith_ConstantOp (NativeCodeCall<"$0.scalar()? " # operator # " $1.scalar()?"> $a, $b));
  defvar allowed = "flags_that_hold($0.scalar()?, $1.scalar()?, |a, b| a " # operator # " b)"
                   # !if(keepsNuw, " | IntegerOverflowFlags::Nuw", "");
  defvar flags = (NativeCodeCall<"$2 & $3 & (" # allowed # ")"> $a, $b, $inner, $outer);
  defvar operands = !if(standsFirst, (op constant, $x), (op $x, constant));
  let resultPatterns = [!if(keepsFlags, !con(operands, (op flags)), operands)];
  let constraints = [(Arith_Literal $a), (Arith_Literal $b)];
}

def Arith_SumPlus
    : Arith_Regroups<(Arith_AddIOp (Arith_AddIOp $x, $a, $inner), $b, $outer), Arith_AddIOp, "+", keepsNuw = true>;
def Arith_DifferencePlus : Arith_Regroups<(Arith_AddIOp (Arith_SubIOp $x, $b, $inner), $a, $outer), Arith_AddIOp, "-">;
def Arith_ComplementPlus
    : Arith_Regroups<(Arith_AddIOp (Arith_SubIOp $a, $x, $inner), $b, $outer), Arith_SubIOp, "+", standsFirst = true>;

// As in MLIR, this one drops its flags.
def Arith_SumMinus
    : Arith_Regroups<(Arith_SubIOp (Arith_AddIOp $x, $a, $inner), $b, $outer), Arith_AddIOp, "-", keepsFlags = false>;
def Arith_DifferenceMinus
    : Arith_Regroups<(Arith_SubIOp (Arith_SubIOp $x, $a, $inner), $b, $outer), Arith_SubIOp, "+", keepsNuw = true>;
def Arith_ComplementMinus : Arith_Regroups<(Arith_SubIOp (Arith_SubIOp $a, $x, $inner), $b, $outer), Arith_SubIOp, "-",
                                           standsFirst = true, keepsNuw = true>;

def Arith_MinusSum : Arith_Regroups<(Arith_SubIOp $a, (Arith_AddIOp $x, $b, $inner), $outer), Arith_SubIOp, "-",
                                    standsFirst = true, keepsNuw = true>;
def Arith_MinusDifference
    : Arith_Regroups<(Arith_SubIOp $a, (Arith_SubIOp $x, $b, $inner), $outer), Arith_SubIOp, "+", standsFirst = true>;
def Arith_MinusComplement : Arith_Regroups<(Arith_SubIOp $a, (Arith_SubIOp $b, $x, $inner), $outer), Arith_AddIOp, "-">;

def Arith_ProductTimes
    : Arith_Regroups<(Arith_MulIOp (Arith_MulIOp $x, $a, $inner), $b, $outer), Arith_MulIOp, "*", keepsNuw = true>;

foreach sign = Arith_Signednesses in {
  defvar divide = Arith_OpOf<"Div", sign, "I">.op;
  def divide#OfProduct : Arith_Cancels<(divide (Arith_MulIOp (either $x, $y), $flags), $y, $_), [
    (Arith_Holds<"$_self.contains(IntegerOverflowFlags::N" # !tolower(sign.letter) # "w)"> $flags)]>;

  defvar multiply = Arith_OpOf<"Mul", sign, "IExtended">.op;
  def multiply#WithoutHigh
      : Pattern<(multiply:$both $x, $y), [(Arith_MulIOp $x, $y), (replaceWithValue $x)], [(HasNoUseOf:$both__1)]>;
}

def Arith_SumWithoutCarry : Pattern<
  (Arith_AddUIExtendedOp:$both $x, $y), [(Arith_AddIOp $x, $y), (replaceWithValue $x)], [(HasNoUseOf:$both__1)]>;

// In one bit, 1 is -1.
def Arith_SignedTimesOne : Pattern<
  (Arith_MulSIExtendedOp $x, $one),
  [(replaceWithValue $x),
   (Arith_ExtSIOp (Arith_CmpIOp Arith_Predicate<"slt">, $x, (Arith_ConstantOp (Arith_ZeroLike $x))))],
  [(Arith_Holds<"$_self.scalar()?.signed() == 1"> $one)], [], (addBenefit 1)>;

def Arith_AndsAgain : Arith_Cancels<(Arith_AndIOp (either (Arith_AndIOp:$x (either $y, $_)), $y))>;
def Arith_XOrsBack : Arith_Cancels<(Arith_XOrIOp (either (Arith_XOrIOp (either $x, $y)), $y))>;
def Arith_OrsComplement : Arith_Cancels<(Arith_OrIOp (either (Arith_XOrIOp $y, Arith_AllOnes:$x), $y))>;
def Arith_AndsComplement
    : Pat<(Arith_AndIOp (either (Arith_XOrIOp $x, Arith_LiteralThat<"is_all_ones()">), $x)),
          (Arith_ConstantOp (Arith_ZeroLike $x))>;
