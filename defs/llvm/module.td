// What a module holds besides functions and variables.

#ifndef LLVM_MODULE
#define LLVM_MODULE

include "llvm/constants.td"

// Aliases

class LLVM_LinkageIsOneOf<list<string> cases, string noun, string last> : Rule<
  "matches!($linkage, Linkage::" # !interleave(["Private", "Internal", "Linkonce", "Weak", "LinkonceOdr", "WeakOdr",
                                                "External"] # cases, " | Linkage::") # ")",
  "'$linkage' linkage not supported in " # noun
  # ", available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, " # last>;

def LLVM_AliasOp : LLVM_Op<"mlir.alias", "Gives another name to an address",
                           [IsolatedFromAbove, SingleBlockImplicitTerminator<"llvm.return">, Symbol]> {
  let arguments = (ins TypeAttr:$alias_type, StrAttr:$sym_name, LinkageAttr:$linkage, UnitAttr:$dso_local,
                       UnitAttr:$thread_local_, OptionalAttr<LLVM_UnnamedAddr>:$unnamed_addr,
                       DefaultValuedAttr<LLVM_Visibility, "Default">:$visibility_);
  let regions = (region SizedRegion<1>:$initializer);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"can_be_global($alias_type)", "expects type to be a valid element type for an LLVM global alias">,
    LLVM_LinkageIsOneOf<["AvailableExternally"], "aliases", "external or available_externally">,
  ];
  let regionRules = [
    Rule<"aliased_pointer($_op).is_some()", "initializer region must always return a pointer">,
    ForEach<"op", "$_op.children()", [
      PlainRule<"op.has_no_effects()", "ops with side effects are not allowed in alias initializers", true, "op">]>,
  ];
}

def LLVM_IFuncOp : LLVM_Op<"mlir.ifunc", "A function that a resolver picks when the program is loaded",
                           [IsolatedFromAbove, Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$i_func_type, FlatSymbolRefAttr:$resolver,
                       TypeAttr:$resolver_type, LinkageAttr:$linkage, UnitAttr:$dso_local,
                       DefaultValuedAttr<ConfinedAttr<I32Attr, [IntNonNegative]>, "0">:$address_space,
                       DefaultValuedAttr<LLVM_UnnamedAddr, "None">:$unnamed_addr,
                       DefaultValuedAttr<LLVM_Visibility, "Default">:$visibility_);
  let assemblyFormat = [{
    custom<BareLinkage>($linkage) ($visibility_^)? ($unnamed_addr^)? $sym_name `:` $i_func_type `,` $resolver_type
    $resolver attr-dict
  }];
  let knownAmbiguity = "MLIR has no keyword between the two enums, and either can be written as a string";
  let rules = [LLVM_LinkageIsOneOf<[], "ifuncs", "or external linkage">];
  let symbolRules = [
    Rule<"let Some(resolver) = through_aliases(module_symbol($_op, $resolver)?)?.cast::<FuncOp>()",
         "must have a function resolver">,
    Rule<"!resolver.body().is_empty() && resolver.linkage() != Linkage::AvailableExternally",
         "resolver must be a definition">,
    Rule<"signature(*resolver)?.return_type().is::<PointerType>()", "resolver must return a pointer">,
    Rule<"$resolver_type == pointer($address_space)", "resolver has incorrect type">,
  ];
}

def LLVM_DSOLocalEquivalentAttr
    : LLVM_Attr<"DSOLocalEquivalent", "dso_local_equivalent", "A stand-in for a function, within this binary"> {
  let parameters = (ins "FlatSymbolRefAttr":$sym);
  let assemblyFormat = "$sym";
}

def LLVM_DSOLocalEquivalentOp : LLVM_Op<"dso_local_equivalent",
    "The address of a stand-in for a function, within this binary", [Pure, ConstantLike]> {
  let arguments = (ins FlatSymbolRefAttr:$function_name);
  let results = (outs LLVM_AnyPointer:$res);
  let assemblyFormat = "$function_name attr-dict `:` qualified(type($res))";
  let symbolRules = [
    Rule<"let Some(symbol) = module_symbol($_op, $function_name) && (symbol.is::<FuncOp>() || symbol.is::<AliasOp>())",
         "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'">,
    Rule<"!through_aliases(symbol).is_some_and(|target| target.is::<GlobalOp>())",
         "must reference an alias to a function">,
    Rule<"symbol.cast::<FuncOp>().is_none_or(|function| function.linkage() != Linkage::ExternWeak)",
         "target function with 'extern_weak' linkage not allowed">,
  ];
}

// Comdats

def LLVM_Comdat : LLVM_IntEnum<"Comdat", "LLVM Comdat Types",
  LLVM_Cases<["any", "exactmatch", "largest", "nodeduplicate", "samesize"]>.cases>;
def ComdatAttr : EnumAttr<LLVM_Dialect, LLVM_Comdat, "comdat">;

def LLVM_ComdatOp : LLVM_Op<"comdat", "Holds comdat selectors", [NoTerminator, NoRegionArguments, SymbolTable, Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name $body attr-dict";
  let regionRules = [
    ForEach<"op", "$_op.children()", [
      PlainRule<"op.is::<ComdatSelectorOp>()", "only comdat selector symbols can appear in a comdat region", true,
                "op">]>,
  ];
}

def LLVM_ComdatSelectorOp : LLVM_Op<"comdat_selector", "Says which of several copies the linker keeps", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, LLVM_Comdat:$comdat);
  let assemblyFormat = "$sym_name $comdat attr-dict";
}

// Constructors and destructors

class LLVM_StructorsOp<string functions, string moment>
    : LLVM_Op<"mlir.global_" # functions, "Lists the functions that run when the program " # moment> {
  let arguments = !dag(ins, [FlatSymbolRefArrayAttr, I32ArrayAttr, ArrayAttr], [functions, "priorities", "data"]);
  let assemblyFormat = "`" # functions # "` `=` $" # functions
                       # " `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict";
  let rules = [
    PlainRule<"$data.iter().all(|item| item.as_symbol().is_some() || item.is::<ZeroAttr>())",
              "data element must be symbol or #llvm.zero">,
    PlainRule<"all_equal([$" # functions # ".len(), $priorities.len(), $data.len()])",
              functions # ", priorities, and data must have the same number of elements">,
  ];
  let symbolRules = [
    ForEach<"name", "$" # functions, [
      Rule<"let Some(function) = $_op.lookup_symbol(name) && function.is::<FuncOp>()",
           "'${name}' does not reference a valid LLVM function">,
      Rule<"!function.regions().next()?.is_empty()", "'${name}' does not have a definition">]>,
  ];
}

def LLVM_GlobalCtorsOp : LLVM_StructorsOp<"ctors", "starts">;
def LLVM_GlobalDtorsOp : LLVM_StructorsOp<"dtors", "ends">;

// Flags and options

def LLVM_LinkerOptionsOp : LLVM_Op<"linker_options", "Passes options to the linker"> {
  let arguments = (ins StrArrayAttr:$options);
  let assemblyFormat = "$options attr-dict";
  let rules = [LLVM_IsAtModuleLevel];
}

def LLVM_DependentLibrariesAttr
    : LLVM_Attr<"DependentLibraries", "dependent_libraries", "The libraries that a module needs"> {
  let parameters = (ins OptionalArrayRefParameter<"StringAttr">:$libs);
  let assemblyFormat = "`<` $libs `>`";
}

def LLVM_TargetAttr : LLVM_Attr<"Target", "target", "The machine that a module is for"> {
  let parameters = (ins "StringAttr":$triple, "StringAttr":$chip, OptionalParameter<"TargetFeaturesAttr">:$features);
}

def LLVM_ModFlagBehavior : LLVM_Enum<"ModFlagBehavior", "LLVM Module Flag Behavior",
  LLVM_Cases<["error", "warning", "require", "override", "append", "append_unique", "max", "min"], !range(1, 9)>.cases>;
def LLVM_ProfileSummaryFormatKind : LLVM_Enum<"ProfileSummaryFormatKind", "LLVM ProfileSummary format kinds",
  LLVM_Cases<["SampleProfile", "InstrProf", "CSInstrProf"]>.cases>;

def ModuleFlagCGProfileEntryAttr
    : LLVM_Attr<"ModuleFlagCGProfileEntry", "cgprofile_entry", "How often one function calls another"> {
  let parameters = !con(LLVM_Maybe<"FlatSymbolRefAttr", ["from", "to"]>.fields, (ins "uint64_t":$count));
}

def ModuleFlagProfileSummaryDetailedAttr
    : LLVM_Attr<"ModuleFlagProfileSummaryDetailed", "profile_summary_detailed", "One percentile of a profile"> {
  let parameters = (ins "uint32_t":$cut_off, "uint64_t":$min_count, "uint32_t":$num_counts);
}

def : LLVM_ParameterKind<"FloatAttr", "$_self.is_float()", "float attribute">;

def ModuleFlagProfileSummaryAttr : LLVM_Attr<"ModuleFlagProfileSummary", "profile_summary", "The totals of a profile"> {
  let parameters = !con(
    (ins "ProfileSummaryFormatKind":$format),
    !dag(ins, !listsplat("uint64_t", 6),
         ["total_count", "max_count", "max_internal_count", "max_function_count", "num_counts", "num_functions"]),
    (ins OptionalParameter<"uint64_t">:$is_partial_profile, OptionalParameter<"FloatAttr">:$partial_profile_ratio,
         ArrayRefParameter<"ModuleFlagProfileSummaryDetailedAttr">:$detailed_summary));
}

def ModuleFlagAttr : LLVM_Attr<"ModuleFlag", "mlir.module_flag", "A setting, and how linking merges it"> {
  let parameters = (ins "ModFlagBehavior":$behavior, "StringAttr":$key, "Attribute":$value);
  let assemblyFormat = "`<` params `>`";
  let rules = [
    When<[{$key == "CG Profile"}], [
      Rule<"$value.as_array()?.iter().all(|entry| entry.is::<ModuleFlagCGProfileEntryAttr>())",
           "'CG Profile' key expects an array of '#llvm.cgprofile_entry'">], [
    When<[{$key == "ProfileSummary"}], [
      Rule<"$value.is::<ModuleFlagProfileSummaryAttr>()",
           "'ProfileSummary' key expects a '#llvm.profile_summary' attribute">], [
      Rule<"$value.is_integer() || $value.is_string()",
           "only integer and string values are currently supported for unknown key '\"$key\"'">]>]>,
  ];
}

def LLVM_ModuleFlagsOp : LLVM_Op<"module_flags", "Lists the settings of a module"> {
  let arguments = (ins ArrayAttr:$flags);
  let assemblyFormat = "$flags attr-dict";
  let rules = [
    LLVM_IsAtModuleLevel,
    Rule<"$flags.iter().all(|flag| flag.is::<ModuleFlagAttr>())", "expected a module flag attribute">,
  ];
}

#endif
