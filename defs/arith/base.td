// The dialect, and the flags and enums that other dialects use too.

#ifndef ARITH_BASE
#define ARITH_BASE

include "opdef/base.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let summary = "Arithmetic on integers and floats, and on vectors and tensors of them";
  let cppNamespace = "::mlir::arith";
  let rustPath = "::opdef_arith";
}

// Cases that are numbered from 0.
class Arith_Cases<list<string> names> {
  list<EnumCase> cases = !foreach(i, !range(names), EnumCase<names[i], i>);
}

defvar Arith_fastMathNames = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"];
defvar Arith_fastMathCases = !foreach(i, !range(Arith_fastMathNames), BitEnumCaseBit<Arith_fastMathNames[i], i>);

let cppNamespace = Arith_Dialect.cppNamespace in {
  def Arith_CmpIPredicateAttr : I64EnumAttr<"CmpIPredicate", "",
    Arith_Cases<["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>.cases>;

  def Arith_CmpFPredicateAttr : I64EnumAttr<"CmpFPredicate", "", !listconcat(
    [EnumCase<"AlwaysFalse", 0, "false">],
    !tail(Arith_Cases<["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                       "ueq", "ugt", "uge", "ult", "ule", "une", "uno"]>.cases),
    [EnumCase<"AlwaysTrue", 15, "true">])>;

  def Arith_RoundingModeAttr : I32EnumAttr<"RoundingMode", "Floating point rounding mode",
    Arith_Cases<["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"]>.cases>;

  // How an atomic update or a reduction combines two values.
  def Arith_AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "",
    Arith_Cases<["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
                 "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"]>.cases>;

  let printBitEnumPrimaryGroups = true in {
    def Arith_FastMathFlags : I32BitEnumAttr<"FastMathFlags", "Floating point fast math flags",
      !listconcat([BitEnumCaseNone<"none">], Arith_fastMathCases, [BitEnumCaseGroup<"fast", Arith_fastMathCases>])> {
      let separator = ",";
    }
    def Arith_IntegerOverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags", "Integer overflow arith flags",
      [BitEnumCaseNone<"none">, BitEnumCaseBit<"nsw", 0>, BitEnumCaseBit<"nuw", 1>]> {
      let separator = ", ";
    }
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, Arith_FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

// The attributes that refine an op, and their syntax, which follows its operands.
class Arith_Flags<dag attributes, string syntax> {
  dag arguments = attributes;
  string format = " " # syntax # " attr-dict ";
}

defvar Arith_fastMathSyntax = "(`fastmath` `` $fastmath^)?";

def Arith_NoFlags : Arith_Flags<(ins), "">;
def Arith_Exact : Arith_Flags<(ins UnitAttr:$isExact), "(`exact` $isExact^)?">;
def Arith_Overflow : Arith_Flags<(ins DefaultValuedAttr<Arith_IntegerOverflowAttr, "none">:$overflowFlags),
                                 "(`overflow` `` $overflowFlags^)?">;
def Arith_FastMath : Arith_Flags<(ins DefaultValuedAttr<Arith_FastMathAttr, "none">:$fastmath), Arith_fastMathSyntax>;
def Arith_OptionalFastMath : Arith_Flags<(ins OptionalAttr<Arith_FastMathAttr>:$fastmath), Arith_fastMathSyntax>;

// An op whose operands and result have one type: `%a, %b flags : type`.
class Arith_SameTypeOp<Dialect dialect, string mnemonic, string text, Type type, list<string> names, Arith_Flags flags,
                       list<Trait> traits>
    : Op<dialect, mnemonic, !listconcat([SameOperandsAndResultType], traits)> {
  let summary = text;
  let arguments = !con(!dag(ins, !listsplat(type, !size(names)), names), flags.arguments);
  let results = (outs type:$result);
  let assemblyFormat = "$" # !interleave(names, " `,` $") # flags.format # "`:` type($result)";
}

class Arith_GivesBooleans<string operand>
    : TypesMatchWith<"result type has i1 element type and same shape as operands", operand, "result",
                     "$_self.with_element(Type::I1)">;

class Arith_Op<string mnemonic, string text, list<Trait> traits>
    : Op<Arith_Dialect, mnemonic, !listconcat(traits, [Pure, ElementwiseMappable])> {
  let summary = text;
}

#endif
