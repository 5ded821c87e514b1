#ifndef NVPTX_DIALECT
#define NVPTX_DIALECT

include "opdef/base.td"

def NVPTX_Dialect : Dialect {
  let name = "nvptx";
  let summary = "LLVM's NVPTX intrinsics on 16-bit floats";
  let intrinsicPrefix = "llvm.nvvm";
  let rustPath = "::opdef_nvptx";
}

def NVPTX_SM : TargetScale<"SM">;
def NVPTX_PTX : TargetScale<"PTX">;

class NVPTX_SincePTX<int version, string digits = !cast<string>(version)>
    : AtLeast<NVPTX_PTX, version, "PTX " # !substr(digits, 0, 1) # "." # !substr(digits, 1)>;
class NVPTX_Since<int sm, int ptx> : TraitList<[AtLeast<NVPTX_SM, sm, "sm_" # sm>, NVPTX_SincePTX<ptx>]>;
class NVPTX_OnlyOn<list<string> chips, int ptx>
    : TraitList<[OnlyOn<NVPTX_SM, !foreach(chip, chips, "sm_" # chip)>, NVPTX_SincePTX<ptx>]>;

def NVPTX_F16 : TypeAlias<F16, "half">;
def NVPTX_BF16 : TypeAlias<BF16, "bfloat">;
def NVPTX_F16x2 : TypeAlias<FixedVectorOfShapeAndType<[2], F16>, "<2 x half>">;
def NVPTX_BF16x2 : TypeAlias<FixedVectorOfShapeAndType<[2], BF16>, "<2 x bfloat>">;

// Each chip that llc 22 knows, after the first version of PTX that has it.
def NVPTX_Chips : Table<["u32", "&str"], !listflatten(!foreach(row, [
  ["32", "20", "21", "30", "35"], ["40", "32", "50"], ["41", "37", "52"], ["42", "53"], ["50", "60", "61", "62"],
  ["60", "70"], ["61", "72"], ["63", "75"], ["70", "80"], ["71", "86"], ["74", "87"], ["78", "89", "90"], ["80", "90a"],
  ["86", "100", "100a", "101", "101a"], ["87", "120", "120a"],
  ["88", "100f", "101f", "103", "103a", "103f", "120f", "121", "121a", "121f"], ["90", "88", "110", "110a", "110f"],
], !foreach(chip, !tail(row), [row[0], "\"sm_" # chip # "\""])))>;

defvar NVPTX_butItTargets = ", but its function targets ${all_of(targets($_op).map(spelled))}";

// `moreRules` run once the target is known to be readable, and to meet the op's requirements.
class NVPTX_Op<string mnemonic, string words, Type result, list<Type> operands, list<Trait> props = [],
               list<RuleStep> moreRules = []>
    : Op<NVPTX_Dialect, mnemonic, props> {
  let summary = words;
  let arguments = !dag(ins, operands, !foreach(index, !range(operands), ["a", "b", "c"][index]));
  let results = (outs result:$result);
  let rules = [
    When<"let Some(name) = unknown_chip($NVPTX_Chips, $_op)",
         [Rule<"false", "is in a function that targets the unknown chip '${name}'",
               help = "a chip is one that llc 22 knows, such as sm_80 or sm_100f">]>,
    When<"let Some(name) = unreadable_ptx($_op)",
         [Rule<"false", "is in a function that targets the unknown PTX version '${name}'",
               help = "PTX 7.8 is written +ptx78">]>,
    Let<"unmet", "targets($_op).filter_map(|target| $_op.unmet_requirement(target))">,
    Rule<"unmet.clone().next().is_none()", !strconcat("needs ${all_of(unmet)}", NVPTX_butItTargets),
         help = "--explain=${$_op.name()} shows all that it needs">,
  ] # moreRules;
}

def NVPTX_NeverCompiles : RuleTrait<[
  Rule<"false", "is declared by LLVM, but llc compiles it for no chip", help = "PTX has no such instruction">]>;

include "nvptx/arithmetic.td"
include "nvptx/conversions.td"
include "nvptx/overloaded.td"

#endif
