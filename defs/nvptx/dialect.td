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

class NVPTX_Op<string mnemonic, string words, Type result, list<Type> operands, list<Trait> props = []>
    : Op<NVPTX_Dialect, mnemonic, props> {
  let summary = words;
  let arguments = !dag(ins, operands, !foreach(index, !range(operands), ["a", "b", "c"][index]));
  let results = (outs result:$result);
  let rules = [
    Let<"targets", "targets($_op.parent()?).into_iter().flatten()">,
    Let<"unmet", "targets.clone().filter_map(|target| $_op.unmet_requirement(target))">,
    Rule<"unmet.clone().next().is_none()",
         "needs ${all_of(unmet)}, but its function targets ${all_of(targets.map(spelled))}">,
  ];
}

include "nvptx/arithmetic.td"
include "nvptx/conversions.td"

#endif
