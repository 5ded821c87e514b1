#ifndef ARITH_INTEGERS
#define ARITH_INTEGERS

include "arith/folds.td"

defvar Arith_Integers = SignlessIntegerOrIndexLike;

class Arith_IntegerOp<string mnemonic, string text, list<Trait> traits = [], Arith_Flags flags = Arith_NoFlags,
                      Trait effects = Pure>
    : Arith_SameTypeOp<Arith_Dialect, mnemonic, text, Arith_Integers, ["lhs", "rhs"], flags,
                       !listconcat(traits, [effects, ElementwiseMappable])>;

// Dividing by zero is undefined, and so is the overflow of a signed division by -1.
class Arith_DivisionOp<string mnemonic, string text, Arith_Flags flags = Arith_NoFlags>
    : Arith_IntegerOp<mnemonic, text, [SpeculatableIf<"let divisor = uniform_integer($rhs)? && divisor != 0"
                                                      # !if(!ge(!find(mnemonic, "si"), 0), " && divisor != -1", "")>],
                      flags, NoMemoryEffect>;

def Arith_AddIOp : Arith_IntegerOp<"addi", "Adds integers", [Commutative], Arith_Overflow> {
  let folds = [Arith_ZeroIsNeutral, Arith_Wrapping<"+">];
}
def Arith_SubIOp : Arith_IntegerOp<"subi", "Subtracts integers", [], Arith_Overflow> {
  let folds = [Arith_TwinsCancel, Arith_ZeroIsNeutral, Arith_Wrapping<"-">];
}
def Arith_MulIOp : Arith_IntegerOp<"muli", "Multiplies integers", [Commutative], Arith_Overflow> {
  let folds = [Arith_ZeroAbsorbs, Arith_OneIsNeutral, Arith_Wrapping<"*">];
  let resultName = "vscale_multiple_name($lhs, $rhs).or_else(|| vscale_multiple_name($rhs, $lhs))?";
}

def Arith_DivUIOp : Arith_DivisionOp<"divui", "Divides unsigned integers, rounding down", Arith_Exact> {
  let folds = Arith_Division<Arith_Unsigned>.truncating;
}
def Arith_DivSIOp : Arith_DivisionOp<"divsi", "Divides signed integers, rounding towards zero", Arith_Exact> {
  let folds = Arith_Division<Arith_Signed>.truncating;
}
def Arith_CeilDivUIOp : Arith_DivisionOp<"ceildivui", "Divides unsigned integers, rounding up"> {
  let folds = [Arith_OneIsNeutral, Arith_Quotient<Arith_Unsigned, "Up">];
}
def Arith_CeilDivSIOp : Arith_DivisionOp<"ceildivsi", "Divides signed integers, rounding up"> {
  let folds = [Arith_OneIsNeutral, ScalarFold<"signed_ceiling($lhs, $rhs)?">];
}
def Arith_FloorDivSIOp : Arith_DivisionOp<"floordivsi", "Divides signed integers, rounding down"> {
  let folds = [Arith_OneIsNeutral, Arith_Quotient<Arith_Signed, "Down">];
}
def Arith_RemUIOp : Arith_DivisionOp<"remui", "Gives what `divui` leaves over"> {
  let folds = Arith_Division<Arith_Unsigned>.remainder;
}
def Arith_RemSIOp : Arith_DivisionOp<"remsi", "Gives what `divsi` leaves over"> {
  let folds = Arith_Division<Arith_Signed>.remainder;
}

def Arith_AndIOp : Arith_IntegerOp<"andi", "Keeps the bits that are set in both", [Commutative, Idempotent]> {
  let folds = [Arith_ZeroAbsorbs, Arith_Neutral<"is_all_ones()">, ScalarFold<"$lhs & $rhs">];
}
def Arith_OrIOp : Arith_IntegerOp<"ori", "Keeps the bits that are set in either", [Commutative, Idempotent]> {
  let folds = [
    Arith_ZeroIsNeutral,
    FoldIf<"$rhs.scalar()?.is_all_ones()", "$rhs.constant()?">,
    ScalarFold<"$lhs | $rhs">,
  ];
}
def Arith_XOrIOp : Arith_IntegerOp<"xori", "Keeps the bits that are set in just one", [Commutative]> {
  let folds = [Arith_ZeroIsNeutral, Arith_TwinsCancel, ScalarFold<"$lhs ^ $rhs">];
}

def Arith_ShLIOp : Arith_IntegerOp<"shli", "Shifts left", [], Arith_Overflow> {
  let folds = [
    Arith_ZeroIsNeutral,
    ScalarFold<"$lhs.shifted_left($rhs)?", "left_shift_is_poison($lhs, $rhs, $overflowFlags)">,
  ];
}
def Arith_ShRUIOp : Arith_IntegerOp<"shrui", "Shifts right, filling with zeros", [], Arith_Exact> {
  let folds = [Arith_ZeroIsNeutral, Arith_RightShift<Arith_Unsigned>];
}
def Arith_ShRSIOp : Arith_IntegerOp<"shrsi", "Shifts right, filling with the sign", [], Arith_Exact> {
  let folds = [Arith_ZeroIsNeutral, Arith_RightShift<Arith_Signed>];
}

def Arith_MaxSIOp : Arith_IntegerOp<"maxsi", "Picks the greater signed integer", [Commutative]> {
  let folds = Arith_Extreme<Arith_Signed, "max">.all;
}
def Arith_MaxUIOp : Arith_IntegerOp<"maxui", "Picks the greater unsigned integer", [Commutative]> {
  let folds = Arith_Extreme<Arith_Unsigned, "max">.all;
}
def Arith_MinSIOp : Arith_IntegerOp<"minsi", "Picks the lesser signed integer", [Commutative]> {
  let folds = Arith_Extreme<Arith_Signed, "min">.all;
}
def Arith_MinUIOp : Arith_IntegerOp<"minui", "Picks the lesser unsigned integer", [Commutative]> {
  let folds = Arith_Extreme<Arith_Unsigned, "min">.all;
}

def Arith_AddUIExtendedOp : Arith_Op<"addui_extended", "Adds unsigned integers, and gives the carry too",
                                     [Commutative, AllTypesMatch<["lhs", "rhs", "sum"]>]> {
  let arguments = (ins Arith_Integers:$lhs, Arith_Integers:$rhs);
  let results = (outs Arith_Integers:$sum, BoolLike:$overflow);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
  let resultName = [{ ["sum", "overflow"][$_index] }];
  let folds = [
    FoldIf<"$rhs.scalar()?.is_zero()", "($lhs, Attribute::filled($overflow.ty(), false)?)">,
    ScalarFold<"($lhs + $rhs, ($lhs + $rhs).unsigned() < $lhs.unsigned())">,
  ];
}

class Arith_WideProductOp<string mnemonic, string kind, Arith_Signedness sign, list<Fold> shortcuts = []>
    : Arith_Op<mnemonic, "Multiplies " # kind # " integers, and gives both halves of the product",
               [Commutative, AllTypesMatch<["lhs", "rhs", "low", "high"]>]> {
  let arguments = (ins Arith_Integers:$lhs, Arith_Integers:$rhs);
  let results = (outs Arith_Integers:$low, Arith_Integers:$high);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
  let resultName = [{ ["low", "high"][$_index] }];
  let folds = !listconcat(
    [FoldIf<"$rhs.scalar()?.is_zero()", "($rhs.constant()?, $rhs.constant()?)">],
    shortcuts,
    [ScalarFold<"($lhs * $rhs, $lhs.high_product($rhs, " # sign.isSigned # ")?)">]);
}

def Arith_MulSIExtendedOp : Arith_WideProductOp<"mulsi_extended", "signed", Arith_Signed>;
def Arith_MulUIExtendedOp : Arith_WideProductOp<"mului_extended", "unsigned", Arith_Unsigned, [
  FoldIf<"$rhs.scalar()?.is_one()", "($lhs, Attribute::filled($high.ty(), 0)?)">,
]>;

#endif
