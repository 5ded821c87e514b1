include "opdef/base.td"

def Calc_Dialect : Dialect {
  let name = "calc";
  let summary = "Fixed-point arithmetic";
}

class Calc_Op<string mnemonic, list<Trait> traits = []> : Op<Calc_Dialect, mnemonic, traits>;

def Calc_Fixed : TypeDef<Calc_Dialect, "Fixed"> {
  let summary = "fixed-point number";
  let mnemonic = "fixed";
  let parameters = (ins "u32":$fraction);
  let rules = [Rule<"$fraction < 32", "a number has at most 31 fraction bits, not $fraction">];
}

def Timed : OpInterface<"Timed"> {
  let summary = "An op that knows how long it takes";
  let methods = [InterfaceMethod<"How many cycles it takes.", "u64", "cycles">];
}
class Calc_Takes<code cycles> : Implements<Timed, [Method<"cycles", cycles>]>;

def Calc_Budget : Pass<"calc-budget", "func.func"> {
  let summary = "Notes how long each function takes";
  let options = [Option<"limit", "limit", "u64", "100", "Warn of a function that takes more cycles">];
}

def Calc_Rounding : I32EnumAttr<"Rounding", "a way to round", [
  I32EnumAttrCase<"Down", 0, "down">,
  I32EnumAttrCase<"Nearest", 1, "nearest">,
]>;

def Calc_ShiftOp : Calc_Op<"shift", [Pure, SameOperandsAndResultType, Calc_Takes<"1">]> {
  let summary = "Divides a number by a power of two";
  let arguments = (ins Calc_Fixed:$input, I32Attr:$bits, DefaultValuedAttr<Calc_Rounding, "Down">:$rounding);
  let results = (outs Calc_Fixed:$output);
  let assemblyFormat = "$input `by` $bits (`rounding` $rounding^)? attr-dict `:` qualified(type($input))";
  let rules = [Rule<"$bits < 32", "would shift out all $bits bits">];
}

def Calc_YieldOp : Calc_Op<"yield", [Terminator, HasParent<"RepeatOp">]> {
  let summary = "Ends one round of a repetition";
  let arguments = (ins Calc_Fixed:$value);
  let assemblyFormat = "$value attr-dict `:` qualified(type($value))";
}

def Calc_RepeatOp : Calc_Op<"repeat", [
    AllTypesMatch<["start", "result"]>, Calc_Takes<"cycles_in($_op).saturating_mul($times.into())">]> {
  let summary = "Runs its body several times, each on the value that the last round gave";
  let arguments = (ins I32Attr:$times, Calc_Fixed:$start);
  let results = (outs Calc_Fixed:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$times `from` $start `:` qualified(type($start)) $body attr-dict";
  let rules = [Rule<"$body.arguments().types().eq([$start.ty()])", "needs a body that takes one '${$start.ty()}'">];
  let regionRules = [
    Rule<"$body.entry()?.last()?.cast::<YieldOp>()?.value().ty() == $start.ty()", "needs a body that yields a '${$start.ty()}'">,
  ];
}

defvar Calc_Down = ConstantAttr<Calc_Rounding, "Down">;
def Calc_Sum : NativeCodeCall<"Some($0 + $1).filter(|&bits| bits < 32)?">;

def Calc_MergeShifts : Pat<(Calc_ShiftOp (Calc_ShiftOp $x, $first, Calc_Down), $second, Calc_Down),
                           (Calc_ShiftOp $x, (Calc_Sum $first, $second), Calc_Down)>;

include "scf/dialect.td"

def Calc_Half : NativeCodeCall<"Attribute::integer(Type::I32, (1_i64 << $0) / 2)">;

def Calc_Lowering : PatternSet;
let set = Calc_Lowering in {
  def : Pat<(Calc_ShiftOp $x, $bits, Calc_Down), (Arith_ShRSIOp $x, (Arith_ConstantOp $bits), ?)>;
  def : Pat<(Calc_ShiftOp $x, $bits, $_),
            (Arith_ShRSIOp (Arith_AddIOp $x, (Arith_ConstantOp (Calc_Half $bits)), ?), (Arith_ConstantOp $bits), ?)>;
  def : Pat<(Calc_YieldOp $value), (SCF_YieldOp $value)>;
  def : RustPattern<Calc_RepeatOp, "lower::repeat($_rewriter, $_op)">;
}

def Calc_Lower : Pass<"calc-lower"> {
  let summary = "Lowers calc to arith and scf";
  let run = "lower::conversion().apply_full($_ir, $_op)";
}
