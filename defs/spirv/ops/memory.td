// Local variables, and access through pointers.

// `%p = spirv.Variable init(%c) : !spirv.ptr<f32, Function>`
def SPIRV_VariableOp : SPIRV_Instruction<"Variable", "Reserves memory for the length of a call"> {
  let arguments = (ins SPIRV_StorageClassAttr:$storage_class, Optional<AnyType>:$initializer);
  let results = (outs SPIRV_AnyPtr:$pointer);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$storage_class == StorageClass::Function",
         "can only be used to model function-level variables. Use spirv.GlobalVariable for module-level variables.">,
    Rule<"$pointer.ty().storage_class()? == $storage_class", "storage class must match result pointer's storage class">,
    When<"let Some(value) = $initializer", [
      Rule<"is_constant(value) || value.defining_op()?.is::<AddressOfOp>()",
           "initializer must be the result of a constant or spirv.GlobalVariable op">,
      Rule<"$pointer.ty().pointee()? == value.ty()",
           "initializer must be of type '${$pointer.ty().pointee()}', but got '${value.ty()}'">,
    ]>,
    ForEach<"name", [{["descriptor_set", "binding", "built_in"]}], [
      Rule<"$_op.attribute(name).is_none()", "cannot have '${name}' attribute (only allowed in spirv.GlobalVariable)">,
    ]>,
    When<"let Some(held) = $pointer.ty().pointee() && held.array_element().unwrap_or(held).is_buffer_pointer()", [
      Let<"[aliased, restrict]",
          [{["aliased_pointer", "restrict_pointer"].map(|name| $_op.attribute(name).is_some())}]>,
      Rule<"aliased || restrict",
           " with physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'">,
      Rule<"aliased != restrict", " with physical buffer pointer must have exactly one aliasing decoration">,
    ]>,
  ];
}

// The flags of one access and its alignment, under names that start with `prefix`.
class SPIRV_Access<string prefix = ""> {
  defvar flags = prefix # "memory_access";
  defvar alignment = prefix # "alignment";
  dag attributes = !dag(ins, [OptionalAttr<SPIRV_MemoryAccessAttr>, SPIRV_Alignment], [flags, alignment]);
  RuleStep rules = When<"let Some(flags) = $" # flags, [
    When<"flags.contains(MemoryAccess::Aligned)", [
      Rule<"$_has(" # alignment # ")", "missing alignment value">,
    ], [
      Rule<"!$_has(" # alignment # ")", "invalid alignment specification with non-aligned memory access specification">,
    ]>,
  ], [
    Rule<"!$_has(" # alignment # ")", "invalid alignment specification without aligned memory access specification">,
  ]>;
}

class SPIRV_PointsTo<code type> : Rule<"$ptr.ty().pointee()? == " # type, "mismatch in result type and pointer type">;

let hasCustomAssemblyFormat = true in {
  // `%x = spirv.Load "Function" %p ["Aligned", 4] : f32`
  // It declares no effects, since a decoration of the variable can make it volatile.
  def SPIRV_LoadOp : SPIRV_Instruction<"Load", "Reads through a pointer"> {
    let arguments = !con((ins SPIRV_AnyPtr:$ptr), SPIRV_Access<>.attributes);
    let results = (outs SPIRV_Type:$value);
    let rules = [SPIRV_PointsTo<"$value.ty()">, SPIRV_Access<>.rules];
  }

  // `spirv.Store "Function" %p, %x ["Volatile"] : f32`
  def SPIRV_StoreOp : SPIRV_Instruction<"Store", "Writes through a pointer"> {
    let arguments = !con((ins Arg<SPIRV_AnyPtr, "", [MemWrite]>:$ptr, SPIRV_Type:$value), SPIRV_Access<>.attributes);
    let rules = [SPIRV_PointsTo<"$value.ty()">, SPIRV_Access<>.rules];
  }

  // `spirv.CopyMemory "Function" %to, "Input" %from ["Volatile"], ["None"] : f32`
  def SPIRV_CopyMemoryOp : SPIRV_Instruction<"CopyMemory", "Reads through one pointer and writes through another"> {
    let arguments = !con((ins SPIRV_AnyPtr:$target, SPIRV_AnyPtr:$source),
                         SPIRV_Access<>.attributes, SPIRV_Access<"source_">.attributes);
    let rules = [
      Rule<"$target.ty().pointee() == $source.ty().pointee()", "both operands must be pointers to the same type">,
      SPIRV_Access<>.rules,
      SPIRV_Access<"source_">.rules,
    ];
  }

  // `spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %x : vector<2xi32>`
  def SPIRV_INTELSubgroupBlockWriteOp
      : SPIRV_Instruction<"INTEL.SubgroupBlockWrite", "Writes a subgroup's values as one block"> {
    let arguments = (ins SPIRV_AnyPtr:$ptr, SPIRV_CoreType:$value);
    let rules = [SPIRV_PointsTo<"$value.ty().lane_type()">];
  }
}

def SPIRV_INTELSubgroupBlockReadOp
    : SPIRV_Instruction<"INTEL.SubgroupBlockRead", "Reads a subgroup's values as one block"> {
  let arguments = (ins SPIRV_AnyPtr:$ptr);
  let results = (outs SPIRV_CoreType:$value);
  let assemblyFormat = "$ptr attr-dict `:` type($ptr) `->` type($value)";
  let rules = [SPIRV_PointsTo<"$value.ty().lane_type()">];
}

// MLIR names `spirv.AccessChain` in these messages, whichever op of the family is at fault.
class SPIRV_ChainRule<code condition, string message> : PlainRule<condition, "'spirv.AccessChain' " # message>;

class SPIRV_ChainOp<string mnemonic, string text, string result> : SPIRV_Instruction<mnemonic, text, [Pure]> {
  defvar provided = "$" # result # ".ty()";
  let results = !dag(outs, [SPIRV_AnyPtr], [result]);
  let rules = [ForEach<"step", "access_steps($base_ptr.ty(), $indices)", [
    When<"let Some(index) = step.index", [
      SPIRV_ChainRule<"$SPIRV_Composite.accepts(step.ty)",
                      "op cannot extract from non-composite type '${step.ty}' with index ${step.last_member}">,
      When<"step.ty.is::<StructType>()", [
        SPIRV_ChainRule<"let Some(source) = index.defining_op()",
                        "op index must be an integer spirv.Constant to access element of spirv.struct">,
        SPIRV_ChainRule<"let Some(member) = constant_integer(index)",
                        "index must be an integer spirv.Constant to access element of spirv.struct, but provided "
                        "${source.name()}">,
        SPIRV_ChainRule<"step.ty.member(member).is_some()", "op index ${member} out of bounds for '${step.ty}'">,
      ]>,
    ], [
      Let<"class", "$base_ptr.ty().storage_class()">,
      Rule<provided # ".pointee()? == step.ty && " # provided # ".storage_class() == class",
           "invalid result type: expected '!spirv.ptr<${step.ty}, ${class}>', but provided '${" # provided # "}'">,
    ]>,
  ]>];
}

def SPIRV_AccessChainOp : SPIRV_ChainOp<"AccessChain", "Points to a part of a composite", "component_ptr"> {
  let arguments = (ins SPIRV_AnyPtr:$base_ptr, Variadic<SPIRV_Integer>:$indices);
  let assemblyFormat = "$base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) `,` type($indices) `->` type(results)";
}

foreach entry = [["", ""], ["InBounds", ", which is known to be inside it"]] in
  def SPIRV_#entry[0]#PtrAccessChainOp : SPIRV_ChainOp<
      entry[0] # "PtrAccessChain", "Points into an element of the array that a pointer starts" # entry[1], "result"> {
    let arguments = (ins SPIRV_AnyPtr:$base_ptr, SPIRV_Integer:$element, Variadic<SPIRV_Integer>:$indices);
    let assemblyFormat = [{
      $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element) (`,` type($indices)^)?
      `->` type($result)
    }];
  }
