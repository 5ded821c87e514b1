#ifndef ARITH_FLOATS
#define ARITH_FLOATS

include "arith/folds.td"

class Arith_FloatOp<string mnemonic, string text, list<Trait> traits = [], list<string> names = ["lhs", "rhs"]>
    : Arith_SameTypeOp<Arith_Dialect, mnemonic, text, FloatLike, names, Arith_FastMath,
                       !listconcat(traits, [Pure, ElementwiseMappable])>;

def Arith_NegFOp : Arith_FloatOp<"negf", "Flips the sign of a float", names = ["operand"]> {
  let folds = [Arith_FloatResult<"-$operand", "$operand">];
}
def Arith_AddFOp : Arith_FloatOp<"addf", "Adds floats", [Commutative]> {
  let folds = [Arith_Neutral<"is_exactly(-0.0)">, Arith_FloatResult<"$lhs + $rhs">];
}
def Arith_SubFOp : Arith_FloatOp<"subf", "Subtracts floats"> {
  let folds = [Arith_Neutral<"is_exactly(0.0)">, Arith_FloatResult<"$lhs - $rhs">];
}
def Arith_MulFOp : Arith_FloatOp<"mulf", "Multiplies floats", [Commutative]> {
  let folds = [Arith_Neutral<"is_exactly(1.0)">, Arith_FloatResult<"$lhs * $rhs">];
}
def Arith_DivFOp : Arith_FloatOp<"divf", "Divides floats"> {
  let folds = [Arith_Neutral<"is_exactly(1.0)">, Arith_FloatResult<"$lhs.float_div($rhs)">];
}
def Arith_RemFOp : Arith_FloatOp<"remf", "Gives the remainder of a division, with the sign of the dividend"> {
  let folds = [Arith_FloatResult<"$lhs.float_rem($rhs)">];
}

def Arith_MaximumFOp : Arith_FloatOp<"maximumf", "Picks the greater float, or NaN if either is one", [Commutative]> {
  let folds = [
    Arith_TwinsGiveEither,
    Arith_Neutral<"is_exactly(f64::NEG_INFINITY)">,
    Arith_FloatResult<"extreme($lhs, $rhs, Ordering::Greater)">,
  ];
}
def Arith_MinimumFOp : Arith_FloatOp<"minimumf", "Picks the lesser float, or NaN if either is one", [Commutative]> {
  let folds = [
    Arith_TwinsGiveEither,
    Arith_Neutral<"is_exactly(f64::INFINITY)">,
    Arith_FloatResult<"extreme($lhs, $rhs, Ordering::Less)">,
  ];
}
def Arith_MaxNumFOp : Arith_FloatOp<"maxnumf", "Picks the greater float, passing over a NaN", [Commutative]> {
  let folds = [
    Arith_TwinsGiveEither,
    Arith_Neutral<"is_nan()">,
    Arith_FloatResult<"extreme_number($lhs, $rhs, Ordering::Greater)">,
  ];
}
def Arith_MinNumFOp : Arith_FloatOp<"minnumf", "Picks the lesser float, passing over a NaN", [Commutative]> {
  let folds = [
    Arith_TwinsGiveEither,
    Arith_Neutral<"is_nan()">,
    Arith_FloatResult<"extreme_number($lhs, $rhs, Ordering::Less)">,
  ];
}

#endif
