// Comparisons and `select`.

def Arith_ConstantComparedLast : Pat<
  (Arith_CmpIOp $predicate, $constant, $x), (Arith_CmpIOp (NativeCodeCall<"$0.mirrored()?"> $predicate), $x, $constant),
  [(Arith_Holds<"$0.constant().is_some() && $1.constant().is_none()"> $constant, $x)]>;

def Arith_NotComparison : Pat<(Arith_XOrIOp (Arith_CmpIOp $predicate, $x, $y), Arith_LiteralOne),
                              (Arith_CmpIOp (NativeCodeCall<"$0.negated()?"> $predicate), $x, $y)>;

foreach sign = Arith_Signednesses in {
  defvar extend = Arith_OpOf<"Ext", sign, "I">.op;
  def extend#IsNotZero : Arith_Cancels<(Arith_CmpIOp Arith_Predicate<"ne">, (extend Arith_Booleans:$x), Arith_Zero)>;
  def extend#Compared : Pat<(Arith_CmpIOp Arith_Equality:$predicate, (extend $x), (extend $y)),
                            (Arith_CmpIOp $predicate, $x, $y), [(Arith_SameType $x, $y)]>;

  // A converted integer is compared with a constant as an integer, or not at all if the answer is known.
  defvar toFloat = Arith_OpOf<"", sign, "IToFP">.op;
  defvar source = (Arith_CmpFOp $predicate, (toFloat $x), $bound, $_);
  defvar test = "IntegerTest::new($0, $1.ty(), " # sign.isSigned # ", $2.scalar()?)?";
  def toFloat#ComparedInVain
      : Pat<source, (Arith_ConstantOp (NativeCodeCall<test # ".answer()?"> $predicate, $x, $bound))>;
  def toFloat#Compared : Pat<source, (Arith_CmpIOp
      (NativeCodeCall<test # ".comparison()?.0"> $predicate, $x, $bound), $x,
      (Arith_ConstantOp (NativeCodeCall<test # ".comparison()?.1"> $predicate, $x, $bound)))>;
}

def Arith_PicksIfEqual : Arith_Cancels<(Arith_SelectOp (Arith_CmpIOp Arith_Predicate<"eq">, (either $x, $y)), $y, $x)>;
def Arith_PicksIfUnequal : Arith_Cancels<(Arith_SelectOp (Arith_CmpIOp Arith_Predicate<"ne">, (either $x, $y)), $x, $y)>;

def Arith_AsksAgainIfFalse : Pat<(Arith_SelectOp $c, $x, (Arith_SelectOp $c, $_, $y)), (Arith_SelectOp $c, $x, $y)>;
def Arith_AsksAgainIfTrue : Pat<(Arith_SelectOp $c, (Arith_SelectOp $c, $x, $_), $y), (Arith_SelectOp $c, $x, $y)>;
def Arith_AsksOpposite
    : Pat<(Arith_SelectOp (Arith_XOrIOp $c, Arith_LiteralOne), $x, $y), (Arith_SelectOp $c, $y, $x),
          [], [], (addBenefit 1)>;

def Arith_PicksNegation : Pat<(Arith_SelectOp $c, Arith_LiteralZero, Arith_LiteralOne:$true), (Arith_XOrIOp $c, $true),
                              [(I1 $true)], [], (addBenefit 1)>;

def Arith_WideInteger : Arith_Holds<"$_self.ty().is_signless() && $_self.ty().integer_width()? > 1">;
def Arith_PicksOneOrZero
    : Pat<(Arith_SelectOp:$out $c, Arith_One, Arith_Zero), (Arith_ExtUIOp $c), [(Arith_WideInteger $out)]>;
def Arith_PicksZeroOrOne : Pat<
  (Arith_SelectOp:$out $c, Arith_Zero, Arith_One),
  (Arith_ExtUIOp (Arith_XOrIOp $c, (Arith_ConstantOp ConstBoolAttrTrue))), [(Arith_WideInteger $out)]>;
