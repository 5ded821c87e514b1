include "opdef/base.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let summary = "A dialect to start from";
}

class Toy_Op<string mnemonic, list<Trait> traits = []> : Op<Toy_Dialect, mnemonic, traits>;

def Toy_Number : AnyTypeOf<[I32, F32]>;

def Toy_AddOp : Toy_Op<"add", [Pure, SameOperandsAndResultType]> {
  let summary = "Adds two numbers";
  let arguments = (ins Toy_Number:$lhs, Toy_Number:$rhs);
  let results = (outs Toy_Number:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum)";
}

def Toy_ShiftOp : Toy_Op<"shift", [Pure]> {
  let summary = "Shifts an integer to the left";
  let arguments = (ins I32:$value, I32Attr:$amount);
  let results = (outs I32:$shifted);
  let assemblyFormat = "$value `by` $amount attr-dict";
  let rules = [Rule<"$amount < 32", "shifts by at most 31 bits, not $amount">];
}
