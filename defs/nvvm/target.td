// The GPU that a module is compiled for.

#ifndef NVVM_TARGET
#define NVVM_TARGET

include "nvvm/base.td"

def NVVM_TargetAttr : NVVM_Attr<"Target", "target", [IsTarget]> {
  let summary = "The GPU that a module is compiled for, and how";
  let parameters = (ins
    DefaultValuedParameter<"int", "2", "The optimization level">:$O,
    StringRefParameter<"The target triple", "\"nvptx64-nvidia-cuda\"">:$triple,
    StringRefParameter<"The GPU generation", "\"sm_50\"">:$chip,
    StringRefParameter<"LLVM's target features", "\"\"">:$features,
    OptionalParameter<"DictionaryAttr", "Options for the compiler">:$flags,
    OptionalParameter<"ArrayAttr", "Files to link with">:$link,
    DefaultValuedParameter<"bool", "true", "Whether the module's ops are checked against the chip">:$verifyTarget);
  let assemblyFormat = "(`<` struct(params)^ `>`)?";
  let rules = [
    Rule<"(0..=3).contains(&$O)", "The optimization level must be a number between 0 and 3.">,
    Rule<"!$triple.is_empty()", "The target triple cannot be empty.">,
    Rule<"!$chip.is_empty()", "The target chip cannot be empty.">,
    Rule<"$link.unwrap_or_default().iter().all(Attribute::is_string)",
         "All the elements in the `link` array must be strings.">,
  ];
  let targetRules = [
    When<"let Some(target) = $_self.cast::<TargetAttr>() && target.verify_target()", [
      PlainRule<"let Some(sm) = sm_target(target.chip())",
                "expected a chip such as sm_80 or sm_90a, but got '${target.chip()}'">,
      PlainRule<"sm.version >= 20", "Minimum NVVM target SM version is sm_20">,
      ContentsAvailableOn<"sm", "is not supported on ${sm.name}">]>,
  ];
}

#endif
