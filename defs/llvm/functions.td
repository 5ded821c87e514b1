// Functions and calls.

#ifndef LLVM_FUNCTIONS
#define LLVM_FUNCTIONS

include "llvm/types.td"
include "llvm/flags.td"
include "llvm/linkage.td"
include "llvm/metadata.td"

// Calling conventions that LLVM numbers in a row.
class LLVM_Conventions<int first, list<string> names>
    : LLVM_Cases<!foreach(name, names, name # "cc"), !range(first, !add(first, !size(names)))>;

def CConvAttr : LLVM_EnumAttr<"cconv", LLVM_Enum<"CConv", "Calling Conventions", !listconcat(
    LLVM_Cases<["ccc", "fastcc", "coldcc", "cc_10", "cc_11"], [0, 8, 9, 10, 11]>.cases,
    LLVM_Conventions<13, ["anyreg", "preserve_most", "preserve_all", "swift", "cxx_fast_tls", "tail", "cfguard_check",
                          "swifttail"]>.cases,
    LLVM_Conventions<64, ["x86_stdcall", "x86_fastcall", "arm_apcs", "arm_aapcs", "arm_aapcs_vfp", "msp430_intr",
                          "x86_thiscall", "ptx_kernel", "ptx_device"]>.cases,
    LLVM_Conventions<75, ["spir_func", "spir_kernel", "intel_ocl_bi", "x86_64_sysv", "win64", "x86_vectorcall", "hhvm",
                          "hhvm_c", "x86_intr", "avr_intr"]>.cases,
    LLVM_Conventions<86, ["avr_builtin", "amdgpu_vs", "amdgpu_gs"]>.cases,
    LLVM_Conventions<90, ["amdgpu_cs", "amdgpu_kernel", "x86_regcall", "amdgpu_hs", "msp430_builtin", "amdgpu_ls",
                          "amdgpu_es", "aarch64_vectorcall", "aarch64_sve_vectorcall", "wasm_emscripten_invoke",
                          "amdgpu_gfx", "m68k_intr"]>.cases)>> {
  let summary = "LLVM Calling Convention specification";
}

def TailCallKindAttr : LLVM_EnumAttr<"tailcallkind",
    LLVM_Enum<"TailCallKind", "Tail Call Kind",
              LLVM_Cases<["none", "notail", "musttail", "tail"], [0, 3, 2, 1]>.cases>> {
  let summary = CConvAttr.summary;
}

def FramePointerKindAttr : LLVM_EnumAttr<"framePointerKind", LLVM_Enum<"FramePointerKind", "LLVM FramePointerKind",
  LLVM_Cases<["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"]>.cases>>;
def UWTableKindAttr : LLVM_EnumAttr<"uwtableKind",
  LLVM_Enum<"UWTableKind", "LLVM Unwind Behavior", LLVM_Cases<["none", "sync", "async"]>.cases>>;

def LLVM_ModRefInfo
    : LLVM_Enum<"ModRefInfo", "LLVM ModRefInfo", LLVM_Cases<["none", "read", "write", "readwrite"]>.cases>;

def LLVM_MemoryEffectsAttr
    : LLVM_Attr<"MemoryEffects", "memory_effects", "What a function does to each kind of memory"> {
  let parameters = !dag(ins, !listsplat("ModRefInfo", 6),
                        ["other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1"]);
}

def LLVM_TargetFeaturesAttr : LLVM_Attr<"TargetFeatures", "target_features", "LLVM target features attribute"> {
  let parameters = (ins OptionalArrayRefParameter<"String">:$features);
  let assemblyFormat = "`<` `[` (`]`) : ($features^ `]`)? `>`";
  let rules = [
    ForEach<"feature", "$features", [
      Rule<"!feature.is_empty()", "target features can not be null or empty">,
      Rule<"feature.starts_with(['+', '-'])", "target features must start with '+' or '-'">,
      Rule<"!feature.contains(',')", "target features can not contain ','">]>,
  ];
}

def LLVM_VScaleRangeAttr : LLVM_Attr<"VScaleRange", "vscale_range", "The bounds on the scale of scalable vectors"> {
  let parameters = (ins "IntegerAttr":$minRange, "IntegerAttr":$maxRange);
}

def LLVM_VecTypeHintAttr : LLVM_Attr<"VecTypeHint", "vec_type_hint", "The type that a kernel is best vectorized with"> {
  let parameters = (ins "TypeAttr":$hint, DefaultValuedParameter<"bool", "false">:$is_signed);
}

def LLVM_WorkgroupAttributionAttr : LLVM_Attr<"WorkgroupAttribution", "mlir.workgroup_attribution",
                                              "The size of a kernel's buffer that a workgroup shares"> {
  let parameters = (ins "IntegerAttr":$num_elements, "TypeAttr":$element_type);
  let assemblyFormat = "`<` params `>`";
}

// Optional attributes of one kind.
class LLVM_Options<Attr attr, list<string> names> {
  dag arguments = !dag(ins, !listsplat(OptionalAttr<attr>, !size(names)), names);
}

def LLVM_FunctionTypeAttr : TypeAttrOf<LLVM_FunctionType>;

defvar LLVM_signatureAttributes = LLVM_Options<DictArrayAttr, ["arg_attrs", "res_attrs"]>.arguments;

// What both a function and a call can have.
defvar LLVM_callableAttributes = !con(
  (ins DefaultValuedAttr<CConvAttr, "ccc">:$CConv, OptionalAttr<LLVM_MemoryEffectsAttr>:$memory_effects),
  LLVM_signatureAttributes,
  LLVM_Options<UnitAttr,
               ["convergent", "no_unwind", "will_return", "no_inline", "always_inline", "inline_hint"]>.arguments);

def LLVM_FuncOp : LLVM_Op<"func", "Defines or declares a function", [
    AffineScope, AutomaticAllocationScope, IsolatedFromAbove, Symbol,
    Implements<CallableOpInterface, [Method<"jump_op", [{Some("llvm.br")}]>]>,
    // An attribute such as `byval` changes what an argument means, and another linkage lets the linker replace the body.
    Implements<InlinableOpInterface, [MethodIf<"allows_inlining", [{
      !$_has(arg_attrs) && matches!($linkage, Linkage::External | Linkage::Internal | Linkage::Private)
        && !$_has(personality) && $_op.walk().all(can_be_inlined)
    }]>]>,
    FunctionLike<"signature($_op)?.params()", "signature($_op)?.result()">]> {
  let arguments = !con(
    (ins StrAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility, LLVM_FunctionTypeAttr:$function_type,
         DefaultValuedAttr<LinkageAttr, "external">:$linkage),
    LLVM_symbolAttributes, LLVM_callableAttributes,
    (ins OptionalAttr<FlatSymbolRefAttr>:$personality, OptionalAttr<ArrayAttr>:$passthrough,
         OptionalAttr<I64Attr>:$function_entry_count, OptionalAttr<FramePointerKindAttr>:$frame_pointer,
         OptionalAttr<LLVM_TargetFeaturesAttr>:$target_features, OptionalAttr<I32Attr>:$intel_reqd_sub_group_size,
         OptionalAttr<UWTableKindAttr>:$uwtable_kind, OptionalAttr<LLVM_VScaleRangeAttr>:$vscale_range,
         OptionalAttr<LLVM_VecTypeHintAttr>:$vec_type_hint),
    LLVM_Options<StrAttr, ["garbageCollector", "target_cpu", "tune_cpu", "reciprocal_estimates", "prefer_vector_width",
                           "denormal_fp_math", "denormal_fp_math_f32", "fp_contract", "instrument_function_entry",
                           "instrument_function_exit"]>.arguments,
    LLVM_Options<BoolAttr, ["no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math"]>.arguments,
    LLVM_Options<DenseI32ArrayAttr, ["work_group_size_hint", "reqd_work_group_size"]>.arguments,
    LLVM_Options<UnitAttr, ["optimize_none"] # !foreach(mode, ["streaming", "locally_streaming", "streaming_compatible",
                            "new_za", "in_za", "out_za", "inout_za", "preserves_za"], "arm_" # mode)>.arguments);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$linkage != Linkage::Common", "functions cannot have 'common' linkage">,
    When<"$body.is_empty()", [
      Rule<"matches!($linkage, Linkage::External | Linkage::ExternWeak)",
           "external functions must have 'external' or 'extern_weak' linkage">,
    ], [
      PlainRule<"!($no_inline && $always_inline)", "no_inline and always_inline attributes are incompatible">,
      Rule<"$no_inline || !$optimize_none", "with optimize_none must also be no_inline">,
      When<"let Some(odd) = first_odd_exception($_op)", [
        PlainRule<"odd.is::<ResumeOp>()", "'llvm.landingpad' should have a consistent result type inside a function">,
        PlainRule<"false", "'llvm.resume' should have a consistent input type inside a function">]>,
      ForEach<"repeated", "repeated_tags($_op)",
              [PlainRule<"false", "duplicate block tag '${repeated.tag().id()}' in the same function: ", true, "*repeated">]>,
    ]>,
  ];
  let symbolRules = [LLVM_ComdatIsSelector];
  let regionRules = [
    ForEach<"(index, ty)", "$body.arguments().types().enumerate()",
            [Rule<"is_compatible(ty)", "entry block argument #${index} is not of LLVM type">]>,
  ];
}

def LLVM_VariadicTypeFitsCall : When<"let Some(callee) = $var_callee_type?.cast::<FunctionType>()", [
  Rule<"callee.var_arg()", "expected var_callee_type to be a variadic function type">,
  Rule<"callee.params().len() <= arguments.len()",
       "expected var_callee_type to have at most ${arguments.len()} parameters">,
  ForEach<"(expected, actual)", "callee.params().iter().zip(arguments.types())",
          [Rule<"expected == actual", "var_callee_type parameter type mismatch: '${expected}' != '${actual}'">]>,
  When<"let Some(result) = $result",
       [Rule<"result.ty() == callee.return_type()",
             "var_callee_type return type mismatch: '${callee.return_type()}' != '${result.ty()}'">],
       [Rule<"callee.result().is_none()", "expected var_callee_type to return void">]>,
]>;

def LLVM_CallFitsCallee : Rules<[
  Rule<"let Some(symbol) = $_op.lookup_symbol(name)", "'${name}' does not reference a symbol in the current scope">,
  Rule<"let Some(callee) = signature(symbol)", "'${name}' does not reference a valid LLVM function or IFunc">,
  PlainRule<"!(has_subprogram(symbol) && $_op.location() == Location::Unknown.into()"
            " && enclosing_function($_op).is_some_and(has_subprogram))",
            "inlinable function call in a function with a DISubprogram location must have a debug location">,
  Let<"(given, expected)", "(arguments.len(), callee.params().len())">,
  When<"callee.var_arg()", [
    Rule<"$_has(var_callee_type)", "missing var_callee_type attribute for vararg call">,
    Rule<"given >= expected",
         "incorrect number of operands (${given}) for varargs callee (expecting at least: ${expected})">,
  ], [
    Rule<"given == expected", "incorrect number of operands (${given}) for callee (expecting: ${expected})">,
  ]>,
  ForEach<"(index, (actual, expected))", "arguments.types().zip(callee.params()).enumerate()",
          [Rule<"actual == expected", "operand type mismatch for operand ${index}: '${actual}' != '${expected}'">]>,
  When<"let Some(expected) = callee.result()", [
    Rule<"let Some(result) = $result", "expected function call to produce a value">,
    Rule<"result.ty() == expected", "result type mismatch: '${result.ty()}' != '${expected}'">,
  ], [
    Rule<"!$_has(result)", "calling function with void result must not produce values">,
  ]>,
]>;

// Operands that are not arguments, in groups that have a tag each.
defvar LLVM_bundles = (ins VariadicOfVariadic<LLVM_Type, "op_bundle_sizes">:$op_bundle_operands,
                           DenseI32ArrayAttr:$op_bundle_sizes, OptionalAttr<ArrayAttr>:$op_bundle_tags);

def LLVM_BundlesHaveTags : Rules<[
  Let<"tags", "$_attr(op_bundle_tags).and_then(Attribute::as_array).unwrap_or_default()">,
  PlainRule<"tags.iter().all(|tag| tag.is_string())", "operand bundle tag must be a StringAttr">,
  PlainRule<"tags.len() == $op_bundle_sizes.len()",
            "expected ${$op_bundle_sizes.len()} operand bundle tags, but actually got ${tags.len()}">,
]>;

def LLVM_SignatureAttributesFit : Rules<[
  Rule<"$arg_attrs.is_none_or(|all| all.len() == arguments.len())", "needs one entry of arg_attrs for each argument">,
  Rule<"$res_attrs.is_none_or(|all| all.len() == $_op.results().len())", "needs one entry of res_attrs for each result">,
]>;

// Without a `callee`, the first operand is the function.
defvar LLVM_callArguments = "$callee_operands.slice(usize::from(!$_has(callee))..$callee_operands.len())";

def LLVM_Calls : Implements<CallOpInterface, [
  Method<"call_target", "$callee_operands.first().filter(|_| !$_has(callee))"
                        ".map_or_else(|| $callee.unwrap_or_default().into(), Into::into)">,
  Method<"call_arguments", LLVM_callArguments>]>;

def LLVM_CallOp
    : LLVM_Op<"call", "Calls a function by name, or through its first operand", [AttrSizedOperandSegments, LLVM_Calls]> {
  let arguments = !con(
    (ins OptionalAttr<LLVM_FunctionTypeAttr>:$var_callee_type, OptionalAttr<FlatSymbolRefAttr>:$callee,
         Variadic<LLVM_Type>:$callee_operands, DefaultValuedAttr<TailCallKindAttr, "none">:$TailCallKind),
    LLVM_bundles, LLVM_Fastmath.arguments, LLVM_callableAttributes, LLVM_aliasAttributes);
  let results = (outs Optional<LLVM_Type>:$result);
  let hasCustomAssemblyFormat = true;
  let rules = [LLVM_BundlesHaveTags];
  let symbolRules = [
    Let<"arguments", LLVM_callArguments>,
    LLVM_VariadicTypeFitsCall,
    When<"let Some(name) = $callee", [LLVM_CallFitsCallee], [
      Rule<"let Some(pointer) = $callee_operands.first()",
           "must have either a `callee` attribute or at least an operand">,
      Rule<"pointer.ty().is::<PointerType>()", "indirect call expects a pointer as callee: '${pointer.ty()}'">]>,
    LLVM_SignatureAttributesFit,
  ];
}

def LLVM_CallIntrinsicOp : LLVM_Op<"call_intrinsic", "Calls any intrinsic by name", [AttrSizedOperandSegments]> {
  let arguments = !con((ins StrAttr:$intrin, Variadic<LLVM_Type>:$args), LLVM_Fastmath.arguments, LLVM_bundles,
                       LLVM_signatureAttributes);
  let results = (outs Optional<LLVM_Type>:$result);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<[{$intrin.starts_with("llvm.")}], "intrinsic name must start with 'llvm.'">,
    LLVM_BundlesHaveTags,
    Let<"arguments", "$args">,
    LLVM_SignatureAttributesFit,
  ];
}

def LLVM_AsmDialect
    : LLVM_IntEnum<"AsmDialect", "ATT (0) or Intel (1) asm dialect", LLVM_Cases<["att", "intel"]>.cases>;

def LLVM_InlineAsmOp : LLVM_Op<"inline_asm", "Runs assembly that is given as text"> {
  let arguments = (ins Variadic<LLVM_Type>:$operands, StrAttr:$asm_string, StrAttr:$constraints,
                       UnitAttr:$has_side_effects, UnitAttr:$is_align_stack,
                       DefaultValuedAttr<TailCallKindAttr, "none">:$tail_call_kind,
                       OptionalAttr<LLVM_AsmDialect>:$asm_dialect, OptionalAttr<ArrayAttr>:$operand_attrs);
  let results = (outs Optional<LLVM_Type>:$res);
  let assemblyFormat = [{
    (`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
    (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? (`operand_attrs` `=` $operand_attrs^)?
    attr-dict $asm_string `,` $constraints operands `:` functional-type(operands, results)
  }];
  let rules = [
    Rule<"$tail_call_kind != TailCallKind::Musttail", "tail call kind 'musttail' is not supported by this operation">,
  ];
}

#endif
