// The dialect, its kernel attributes, and what all its ops are built from.

#ifndef NVVM_BASE
#define NVVM_BASE

include "opdef/base.td"
include "llvm/types.td"

class NVVM_AttributeRule<code condition, string complaint> : PlainRule<condition, "'\"$_name\"' " # complaint>;

def NVVM_Dialect : Dialect {
  let name = "nvvm";
  let summary = "Instructions of NVIDIA GPUs";
  let cppNamespace = "::mlir::NVVM";
  let rustPath = "::opdef_nvvm";
  let attributeRules = [
    OnAttribute<["nvvm.kernel"], [
      PlainRule<"$_op.is::<opdef_llvm::FuncOp>()", "'nvvm.kernel' attribute attached to unexpected op">]>,
    OnAttribute<["nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim"], [
      NVVM_AttributeRule<"(1..=3).contains(&$_self.as_dense_array(Type::I32)?.len())",
                         "attribute must be integer array with maximum 3 index">]>,
    OnAttribute<["nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks"], [
      NVVM_AttributeRule<"$_self.is_integer()", "attribute must be integer constant">]>,
    OnAttribute<["nvvm.blocksareclusters"], [
      NVVM_AttributeRule<[{$_op.attribute("nvvm.reqntid").and($_op.attribute("nvvm.cluster_dim")).is_some()}],
                         "attribute must be used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'">]>,
  ];
  let argumentAttributeRules = [
    OnAttribute<["nvvm.grid_constant"], [
      NVVM_AttributeRule<[{$_op.attribute("nvvm.kernel").is_some()}],
                         "attribute must be present only on kernel arguments">,
      NVVM_AttributeRule<"$_self.is_unit()", "must be a unit attribute">,
      NVVM_AttributeRule<[{$_op.attribute("arg_attrs")?.as_array()?.get($_index)?.get("llvm.byval").is_some()}],
                         "attribute requires the argument to also have attribute 'llvm.byval'">]>,
  ];
}

class NVVM_Op<string mnemonic, string text, list<Trait> traits = []> : Op<NVVM_Dialect, mnemonic, traits> {
  let summary = text;
}

// An op with nothing to write but its attributes.
class NVVM_BareOp<string mnemonic, string text, list<Trait> traits = []> : NVVM_Op<mnemonic, text, traits> {
  let assemblyFormat = "attr-dict";
}

// An op whose one argument is an enum.
class NVVM_KindOp<string mnemonic, string text, Attr kind, list<Trait> traits = []> : NVVM_Op<mnemonic, text, traits> {
  let arguments = (ins kind:$kind);
  let assemblyFormat = "$kind attr-dict";
}

class NVVM_Attr<string name, string keyword, list<Trait> traits = []> : AttrDef<NVVM_Dialect, name, traits> {
  let mnemonic = keyword;
}

// An enum whose cases are named as they are spelled, and numbered in order unless `values` says otherwise.
class NVVM_Enum<string name, string summary, list<string> spellings, list<int> values = !range(spellings)>
    : I32Enum<name, summary,
              !foreach(i, !range(spellings), EnumCase<!subst(".", "_", spellings[i]), values[i], spellings[i]>)> {
  let cppNamespace = NVVM_Dialect.cppNamespace;
}

// One that MLIR declares in its newer way, with other parse errors.
class NVVM_NewerEnum<string name, string summary, list<string> spellings, list<int> values = !range(spellings)>
    : NVVM_Enum<name, summary, spellings, values> {
  let errorsUseSummary = true;
}

// An enum as an attribute: `#nvvm.keyword<case>`, or `#nvvm<keyword case>`. Parse errors quote the names of these defs.
class NVVM_EnumAttr<string keyword, EnumInfo info> : EnumAttr<NVVM_Dialect, info, keyword> {
  let assemblyFormat = "`<` $value `>`";
}
class NVVM_KeywordAttr<string keyword, EnumInfo info> : EnumAttr<NVVM_Dialect, info, keyword>;

def NVVMMemorySpaceAttr : NVVM_EnumAttr<"memory_space", NVVM_NewerEnum<"NVVMMemorySpace", "NVVM Memory Space",
  ["generic", "global", "shared", "constant", "local", "tensor", "shared_cluster"], [0, 1, 3, 4, 5, 6, 7]>>;
def MemScopeKindAttr : NVVM_EnumAttr<"mem_scope",
  NVVM_Enum<"MemScopeKind", "NVVM Memory Scope kind", ["cta", "cluster", "gpu", "sys"]>>;
def CTAGroupKindAttr : NVVM_EnumAttr<"cta_group", NVVM_Enum<"CTAGroupKind", "NVVM CTA group kind", ["cta_1", "cta_2"]>>;

def NVVM_GenericPointer : LLVM_PointerInAddressSpace<0>;
def NVVM_GlobalPointer : LLVM_PointerInAddressSpace<1>;
def NVVM_SharedPointer : LLVM_PointerInAddressSpace<3>;
def NVVM_ConstantPointer : LLVM_PointerInAddressSpace<4>;
def NVVM_LocalPointer : LLVM_PointerInAddressSpace<5>;
def NVVM_TensorPointer : LLVM_PointerInAddressSpace<6>;
def NVVM_ClusterPointer : LLVM_PointerInAddressSpace<7>;
def NVVM_GenericOrSharedPointer : AnyTypeOf<[NVVM_GenericPointer, NVVM_SharedPointer]>;
def NVVM_SharedOrClusterPointer : AnyTypeOf<[NVVM_SharedPointer, NVVM_ClusterPointer]>;

class NVVM_Vector<int length, Type element> : VectorOfLengthAndType<[length], [element]>;

defvar NVVM_Flag = DefaultValuedAttr<BoolAttr, "false">;

// The instruction runs only where this operand is true.
defvar NVVM_Predicate = Optional<I1>;
defvar NVVM_predicateFormat = "(`,` `predicate` `=` $predicate^)?";

// The GPUs that ops ask for. A chip with an `a` or `f` suffix has instructions that later generations may lack: `f`
// those of its whole family, and `a` also its own.
def NVVM_SM : TargetScale<"SM">;
class NVVM_SinceSM<int version> : AtLeast<NVVM_SM, version, "sm_" # version>;
class NVVM_OnlySM<list<string> chips> : OnlyOn<NVVM_SM, !foreach(chip, chips, "sm_" # chip)>;

defvar NVVM_sm100Family = ["100a", "100f", "103a", "103f"];
defvar NVVM_sm110Family = ["101a", "101f", "110a", "110f"]; // PTX 9.0 renamed sm_101 to sm_110.
defvar NVVM_sm120Family = ["120a", "120f", "121a", "121f"];

defvar NVVM_ampere = NVVM_SinceSM<80>;
defvar NVVM_hopper = NVVM_SinceSM<90>;
defvar NVVM_anyBlackwell = NVVM_OnlySM<NVVM_sm100Family # NVVM_sm110Family # NVVM_sm120Family>;
defvar NVVM_tensorMemory = NVVM_OnlySM<NVVM_sm100Family # NVVM_sm110Family>;

// What only some uses of an op need.
class NVVM_If<code condition, Requirement requirement> : RuleTrait<[When<condition, [
  ForEach<"sm", "enclosing_chips($_op)", [Needs<requirement, "sm", "is not supported on ${sm.name}">]>]>]>;

#endif
