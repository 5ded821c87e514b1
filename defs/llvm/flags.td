// The flags that let LLVM assume more about an instruction.

#ifndef LLVM_FLAGS
#define LLVM_FLAGS

include "llvm/base.td"

defvar LLVM_fastmathNames = ["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];
defvar LLVM_fastmathCases = !foreach(i, !range(LLVM_fastmathNames), BitEnumCaseBit<LLVM_fastmathNames[i], i>);

let cppNamespace = LLVM_Dialect.cppNamespace, separator = ", ", printBitEnumPrimaryGroups = true in {
  def LLVM_FastmathFlags : I32BitEnumAttr<"FastmathFlags", "LLVM fastmath flags",
    !listconcat([BitEnumCaseNone<"none">], LLVM_fastmathCases, [BitEnumCaseGroup<"fast", LLVM_fastmathCases>])>;
  def LLVM_OverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags", "LLVM integer overflow flags",
    [BitEnumCaseNone<"none">, BitEnumCaseBit<"nsw", 0>, BitEnumCaseBit<"nuw", 1>]> {
    let errorsUseSummary = true;
  }
}

def LLVM_FastmathFlagsAttr : LLVM_EnumAttr<"fastmath", LLVM_FastmathFlags>;
def LLVM_IntegerOverflowFlagsAttr : LLVM_EnumAttr<"overflow", LLVM_OverflowFlags>;

// A flag's argument, and its syntax.
class LLVM_Flag<dag argument, string leading = "", string trailing = ""> {
  dag arguments = argument;
  string before = leading # " ";
  string after = " " # trailing;
}
class LLVM_KeywordFlag<string keyword, string name>
    : LLVM_Flag<!dag(ins, [UnitAttr], [name]), "(`" # keyword # "` $" # name # "^)?">;

def LLVM_NoFlag : LLVM_Flag<(ins)>;
def LLVM_Exact : LLVM_KeywordFlag<"exact", "isExact">;
def LLVM_Disjoint : LLVM_KeywordFlag<"disjoint", "isDisjoint">;
def LLVM_NonNegative : LLVM_KeywordFlag<"nneg", "nonNeg">;
def LLVM_Fastmath : LLVM_Flag<(ins DefaultValuedAttr<LLVM_FastmathFlagsAttr, "none">:$fastmathFlags)>;
def LLVM_Overflow : LLVM_Flag<(ins DefaultValuedAttr<LLVM_OverflowFlags, "none">:$overflowFlags), "",
                              "(`overflow` `<` custom<Overflow>($overflowFlags)^ `>`)?">;

def LLVM_DereferenceableAttr : LLVM_Attr<"Dereferenceable", "dereferenceable", "LLVM dereferenceable attribute"> {
  let parameters = (ins "uint64_t":$bytes, DefaultValuedParameter<"bool", "false">:$mayBeNull);
}

def LLVM_Dereferenceable : LLVM_Flag<(ins OptionalAttr<LLVM_DereferenceableAttr>:$dereferenceable), "",
                                     "(`dereferenceable` `` $dereferenceable^)?">;

def LLVM_DereferencesPointer : RuleTrait<[
  Rule<"!$_has(dereferenceable) || $res.ty().is::<PointerType>()",
       "expected op to return a single LLVM pointer type">]>;

#endif
