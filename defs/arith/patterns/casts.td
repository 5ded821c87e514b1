// Casts of casts, and ops that can do their work before a cast.

def Arith_SignOfZeroExtension : Pat<(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtUIOp $x)>;

foreach sign = Arith_Signednesses in {
  defvar extend = Arith_OpOf<"Ext", sign, "I">.op;
  def extend#Twice : Pat<(extend (extend $x)), (extend $x)>;
  def extend#Undone : Arith_Cancels<(Arith_TruncIOp:$out (extend $x), $_), [(Arith_SameType $x, $out)]>;
  def extend#PartlyUndone : Pat<(Arith_TruncIOp:$out (extend $x), $_), (extend $x), [(Arith_Narrower $x, $out)]>;
  def extend#MoreThanUndone
      : Pat<(Arith_TruncIOp:$out (extend $x), $flags), (Arith_TruncIOp $x, $flags), [(Arith_Narrower $out, $x)]>;

  foreach op = [Arith_AndIOp, Arith_OrIOp, Arith_XOrIOp] in
    def op#OfExt#sign.letter : Pat<(op (extend $x), (extend $y)), (extend (op $x, $y)), [(Arith_SameType $x, $y)]>;

  defvar cast = !if(!eq(sign, Arith_Signed), Arith_IndexCastOp, Arith_IndexCastUIOp);
  def cast#OfExtension : Pat<(cast (extend $x)), (cast $x)>;
  def cast#AndBack : Arith_Cancels<(cast:$out (cast:$between $x)),
                                   [(Arith_SameType $x, $out), (Arith_NoWider $x, $between)]>;

  defvar toFloat = Arith_OpOf<"", sign, "IToFP">.op;
  def toFloat#Narrowed : Pat<(Arith_TruncFOp:$out (toFloat:$wide $x), $mode, $_), (toFloat $x), [
    (Arith_Holds<"$_self.is_none()"> $mode),
    (Arith_Holds<"rounds_once($0.ty(), " # sign.isSigned # ", $1.ty(), $2.ty())?"> $x, $wide, $out)]>;
}

def Arith_TruncatedTwice
    : Pat<(Arith_TruncIOp (Arith_TruncIOp $x, $inner), $outer), (Arith_TruncIOp $x, (Arith_CommonFlags $inner, $outer))>;

// The bits that the shift brings in are all cut off. They are no longer copies of the sign, so `nsw` goes.
def Arith_HighBits : Pat<
  (Arith_TruncIOp:$out (Arith_ShRSIOp $x, $amount, $exact), $flags),
  (Arith_TruncIOp (Arith_ShRUIOp $x, $amount, $exact), (NativeCodeCall<"$0 & IntegerOverflowFlags::Nuw"> $flags)),
  [(Arith_Holds<"$0.scalar()?.unsigned() == u128::from(element_width($0.ty()) - element_width($1.ty()))"> $amount, $out)]>;

def Arith_BitcastTwice : Pat<(Arith_BitcastOp (Arith_BitcastOp $x)), (Arith_BitcastOp $x)>;

def Arith_LosesNothing : Arith_Holds<"holds_every_float($1.ty(), $0.ty())">;
def Arith_FloatExtensionUndone : Arith_Cancels<(Arith_TruncFOp:$out (Arith_ExtFOp:$wide $x, $_), $_, $_),
                                               [(Arith_SameType $x, $out), (Arith_LosesNothing $x, $wide)]>;
def Arith_FloatExtensionMoreThanUndone : Pat<
  (Arith_TruncFOp:$out (Arith_ExtFOp:$wide $x, $_), $mode, $flags), (Arith_TruncFOp $x, $mode, $flags),
  [(Arith_Narrower $out, $x), (Arith_LosesNothing $x, $wide)]>;

// `contract` allows a rounding to be left out.
def Arith_Contracts : Arith_Holds<"$_self?.contains(FastMathFlags::Contract)">;
let isApproximate = true in
def Arith_RoundingUndone : Arith_Cancels<(Arith_ExtFOp:$out (Arith_TruncFOp $x, $_, Arith_Contracts), Arith_Contracts),
                                         [(Arith_SameType $x, $out)]>;
