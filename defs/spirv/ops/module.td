// Modules, and the functions, variables and entry points in them.

// `typeRules` run before the attributes of the arguments are checked, and `rules` after.
// Control flow must stay structured, so only a function of one block is inlined, unless it asks not to be.
def SPIRV_Inlinable : Implements<InlinableOpInterface, [MethodIf<"allows_inlining", "may_be_inlined($_op)">]>;

class SPIRV_FunctionOp<string mnemonic, string text, string noun, list<RuleStep> typeRules>
    : SPIRV_Instruction<mnemonic, text, [
        InModuleScope, AutomaticAllocationScope, Symbol, RuleTrait<typeRules>, FunctionOpInterface,
        IsolatedFromAbove, SPIRV_Inlinable]> {
  dag signature = (ins TypeAttrOf<FunctionType, "type attribute of " # noun # " type">:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
}

class SPIRV_ArgumentHasEither<string first, string second, string subject>
    : Rule<"matches!(argument_decoration($_op, index)?, Decoration::" # first # " | Decoration::" # second # ")",
           "with " # subject # " must be decorated either '" # first # "' or '" # second # "'">;

defvar signatureRules = [
  Rule<"$function_type.results().len() <= 1", "cannot have more than one result">,
  ForEach<"(index, &input)", "$function_type.inputs().iter().enumerate()", [
    When<"let Some(pointee) = input.pointee()", [
      When<"pointee.is_buffer_pointer()", [
        SPIRV_ArgumentHasEither<"AliasedPointer", "RestrictPointer", "a pointer points to a physical buffer pointer">,
      ]>,
      When<"!pointee.is::<PointerType>() && pointee.array_element().unwrap_or(input).is_buffer_pointer()", [
        SPIRV_ArgumentHasEither<"Aliased", "Restrict", "physical buffer pointer">,
      ]>,
    ]>,
  ]>,
];

// `spirv.func @f(%x: i32) -> i32 "Inline" { ... }`
def SPIRV_FuncOp : SPIRV_FunctionOp<"func", "Declares or defines a function", "function", signatureRules> {
  let arguments = !con(signature, (ins SymbolNameAttr:$sym_name, SPIRV_FunctionControlAttr:$function_control,
                                       OptionalAttr<SPIRV_LinkageAttributesAttr>:$linkage_attributes));
  let rules = [
    Let<"outputs", "$function_type.results()">,
    ForEach<"exit", "exits($_op)", [
      Rule<"!exit.is::<ReturnOp>() || outputs.is_empty()", "cannot be used in functions returning value", at = "exit">,
      When<"exit.is::<ReturnValueOp>()", [
        Rule<"let &[output] = outputs", "returns 1 value but enclosing function requires 0 results", at = "exit">,
        When<"let Some(given) = exit.operands().types().next()", [
          Rule<"given == output",
               " return value's type ('${given}') mismatch with function's result type ('${output}')",
               at = "exit">,
        ]>,
      ]>,
    ]>,
  ];
}

// `spirv.GlobalVariable @input bind(0, 1) : !spirv.ptr<f32, Uniform>`
def SPIRV_GlobalVariableOp : SPIRV_GlobalOp<"GlobalVariable", "Declares a variable that outlives calls"> {
  let arguments = (ins TypeAttr:$type, SymbolNameAttr:$sym_name, OptionalAttr<FlatSymbolRefAttr>:$initializer,
                       OptionalAttr<I32Attr>:$location, OptionalAttr<I32Attr>:$binding,
                       OptionalAttr<I32Attr>:$descriptor_set, OptionalAttr<StrAttr>:$built_in,
                       OptionalAttr<SPIRV_LinkageAttributesAttr>:$linkage_attributes);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"let Some(class) = $type.storage_class()", "result must be of a !spv.ptr type">,
    Rule<"!matches!(class, StorageClass::Generic | StorageClass::Function)", "storage class cannot be '${class}'">,
    Rule<"$initializer.is_none_or(|symbol| spec_constant_type($_op, symbol).is_some())",
         "initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op">,
    When<"let Some(given) = spec_constant_type($_op, $initializer?)", [
      Rule<"$type.pointee()? == given", "initializer must be of type '${$type.pointee()}', but got '${given}'">,
    ]>,
  ];
}

def SPIRV_AddressOfOp : SPIRV_Instruction<"mlir.addressof", "Points to a global variable", [InFunctionScope, Pure]> {
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs SPIRV_AnyPtr:$pointer);
  let assemblyFormat = "$variable attr-dict `:` type($pointer)";
  let resultName = [{format!("{}_addr", $variable)}];
  let rules = [
    Rule<"let Some(global) = $_op.lookup_symbol($variable)?.cast::<GlobalVariableOp>()",
         "expected spirv.GlobalVariable symbol">,
    Rule<"global.r#type() == $pointer.ty()", "result type mismatch with the referenced global variable's type">,
  ];
}

// `spirv.module` checks the symbols.
def SPIRV_EntryPointOp
    : SPIRV_Instruction<"EntryPoint", "Offers a function to the host, with the variables that it uses",
                        [InModuleScope]> {
  let arguments = (ins SPIRV_ExecutionModelAttr:$execution_model, FlatSymbolRefAttr:$fn, SymbolRefArrayAttr:$interface);
  let assemblyFormat = "custom<ExecutionModel>($execution_model) $fn `` custom<Interface>($interface) attr-dict";
}

class SPIRV_ModesTaking<int count, list<string> modes> {
  list<list<code>> rows = !foreach(mode, modes, ["ExecutionMode::" # mode, !cast<string>(count)]);
}

// How many values each execution mode takes. The others take none.
def SPIRV_ModeValueCounts : Table<["ExecutionMode", "usize"],
  SPIRV_ModesTaking<3, ["LocalSize", "LocalSizeId", "LocalSizeHint", "LocalSizeHintId", "MaxWorkgroupSizeINTEL"]>.rows #
  SPIRV_ModesTaking<1, [
    "Invocations", "OutputVertices", "OutputPrimitivesEXT", "VecTypeHint",
    "SubgroupSize", "SubgroupsPerWorkgroup", "SubgroupsPerWorkgroupId",
    // These name the width of the floats that they apply to.
    "DenormPreserve", "DenormFlushToZero", "SignedZeroInfNanPreserve", "RoundingModeRTE", "RoundingModeRTZ",
    "RoundingModeRTPINTEL", "RoundingModeRTNINTEL", "FloatingPointModeALTINTEL", "FloatingPointModeIEEEINTEL",
    "SharedLocalMemorySizeINTEL", "MaxWorkDimINTEL", "NumSIMDWorkitemsINTEL", "SchedulerTargetFmaxMhzINTEL",
    "StreamingInterfaceINTEL", "NamedBarrierCountINTEL"]>.rows>;

def SPIRV_ExecutionModeOp : SPIRV_Instruction<"ExecutionMode", "Says how an entry point runs", [InModuleScope]> {
  let arguments = (ins FlatSymbolRefAttr:$fn, SPIRV_ExecutionModeAttr:$execution_mode, I32ArrayAttr:$values);
  let assemblyFormat = "$fn custom<ExecutionMode>($execution_mode, $values) attr-dict";
  let rules = [
    Let<"count", "$SPIRV_ModeValueCounts.iter().find(|row| row.0 == $execution_mode).map_or(0, |row| row.1)">,
    Rule<"$values.len() == count",
         "expected ${count} value(s) for execution mode '$execution_mode', but found ${$values.len()}">,
  ];
}

defvar entryPointRules = [
  PlainRule<"$_op.lookup_symbol_in(entry.r#fn())?.is::<FuncOp>()",
            "function '${entry.r#fn()}' not found in 'spirv.module'", at = "member">,
  ForEach<"symbol", "entry.interface().iter()", [
    PlainRule<"symbol.as_symbol().is_some()",
              "expected symbol reference for interface specification instead of '${symbol}", at = "member">,
    PlainRule<"$_op.lookup_symbol_in(symbol)?.is::<GlobalVariableOp>()",
              "expected spirv.GlobalVariable symbol reference instead of'${symbol}'", at = "member">,
  ]>,
  PlainRule<"repeated != Some(member)", "duplicate of a previous EntryPointOp", at = "member">,
];

defvar functionRules = [
  PlainRule<"!function.body().is_empty() || function.linkage_attributes()?.linkage_type() == LinkageType::Import",
            "'spirv.module' cannot contain external functions without 'Import' linkage_attributes (LinkageAttributes)",
            at = "member">,
  ForEach<"inner", "member.children()", [
    PlainRule<"is_spirv(inner)", "functions in 'spirv.module' can only contain spirv.* ops", at = "inner">,
  ]>,
];

// `spirv.module @name Logical GLSL450 requires #spirv.vce<...> { ... }`
def SPIRV_ModuleOp : SPIRV_Instruction<"module", "Holds what becomes one SPIR-V binary", [
    IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, SymbolTable, OptionalSymbol]> {
  let arguments = (ins SPIRV_AddressingModelAttr:$addressing_model, SPIRV_MemoryModelAttr:$memory_model,
                       OptionalAttr<SPIRV_VerCapExtAttr>:$vce_triple, OptionalAttr<SymbolNameAttr>:$sym_name);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let regionRules = [
    Let<"repeated", "repeated_entry_point($_op)">,
    ForEach<"member", "$_op.children()", [
      PlainRule<"is_spirv(member)", "'spirv.module' can only contain spirv.* ops", at = "member">,
      When<"let Some(entry) = member.cast::<EntryPointOp>()", entryPointRules>,
      When<"let Some(function) = member.cast::<FuncOp>()", functionRules>,
    ]>,
  ];
}
