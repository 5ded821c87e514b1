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

def Calc_Rounding : I32EnumAttr<"Rounding", "a way to round", [
  I32EnumAttrCase<"Down", 0, "down">,
  I32EnumAttrCase<"Nearest", 1, "nearest">,
]>;

def Calc_ShiftOp : Calc_Op<"shift", [Pure, SameOperandsAndResultType]> {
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

def Calc_RepeatOp : Calc_Op<"repeat", [AllTypesMatch<["start", "result"]>]> {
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
