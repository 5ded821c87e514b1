// Constants, and the specialization constants that the host can set when it builds a pipeline.

def SPIRV_UndefOp : SPIRV_Instruction<"Undef", "Gives an arbitrary value", [Pure]> {
  let results = (outs SPIRV_Type:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

// A dense value has its own type, or fills nested arrays of scalars.
defvar denseFillsArrays = [
  Rule<"ty.is::<ArrayType>()",
       "result or element type ('${ty}') does not match value type ('${written}'), must be the same or spirv.array">,
  Let<"(count, element)", "flatten_arrays(ty)">,
  Rule<"element.bit_width().is_some()", "only support nested array result type">,
  Rule<"element == written.element()?",
       "result element type ('${element}') does not match value element type ('${written.element()}')">,
  Rule<"count == written.element_count()?",
       "result number of elements (${count}) does not match value number of elements (${written.element_count()})">,
];

def SPIRV_ConstantOp
    : SPIRV_Instruction<"Constant", "Gives a scalar or a composite that is known now", [Pure, ConstantLike]> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs SPIRV_Type:$constant);
  let assemblyFormat = "custom<Constant>($value, type($constant)) attr-dict";
  let resultName = "constant_name($value, $constant.ty())";
  let rules = [ForEach<"(part, ty)", "constant_parts($value, $constant.ty())", [
    When<"ty.is::<CooperativeMatrixType>()", [
      Rule<"part.is_splat()",
           "expected a splat dense attribute for cooperative matrix constant, but found ${dense_or_null(part)}">,
    ]>,
    Rule<"part.as_array().is_none()", "must have spirv.array result type for array value">,
    Rule<"let Some(written) = literal_type(part)", "cannot have attribute: ${part}">,
    When<"written != ty", [
      Rule<"written.is_shaped()", "result type ('${ty}') does not match value type ('${written}')">,
      Rules<denseFillsArrays>,
    ]>,
  ]>];
}

def SPIRV_EXTConstantCompositeReplicateOp
    : SPIRV_Instruction<"EXT.ConstantCompositeReplicate", "Gives a composite that repeats one constant", [Pure]> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs SPIRV_Composite:$replicated_constant);
  let assemblyFormat = "` ` `[` $value `]` `:` type($replicated_constant) attr-dict";
  let rules = [
    PlainRule<"let Some(written) = value_type($value)", "unknown value attribute type">,
    PlainRule<"first_members($replicated_constant.ty()).contains(&written)",
              "expected value attribute type ${alternatives(&first_members($replicated_constant.ty()))}, "
              "but got: '${written}'">,
  ];
}

class SPIRV_GlobalOp<string mnemonic, string text> : SPIRV_Instruction<mnemonic, text, [InModuleScope, Symbol]>;

// `spirv.SpecConstant @width spec_id(3) = 64 : i32`
def SPIRV_SpecConstantOp : SPIRV_GlobalOp<"SpecConstant", "Declares a scalar that the host can set, and its default"> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypedAttrInterface:$default_value);
  let hasCustomAssemblyFormat = true;
  let rules = [
    When<[{let Some(id) = $_op.attribute("spec_id")?.as_int()}], [Rule<"id >= 0", "SpecId cannot be negative">]>,
    Rule<"$default_value.is_integer() || $default_value.is_float()",
         "default value can only be a bool, integer, or float scalar">,
    Rule<"$SPIRV_AnyScalar.accepts($default_value.ty()?)", "default value bitwidth disallowed">,
  ];
}

def SPIRV_TypeIsComposite
    : PlainRule<"$SPIRV_Composite.accepts($type)", "result type must be a composite type, but provided '$type'">;

def SPIRV_SpecConstantCompositeOp
    : SPIRV_GlobalOp<"SpecConstantComposite", "Declares a composite of specialization constants"> {
  let arguments = (ins TypeAttr:$type, SymbolNameAttr:$sym_name, SymbolRefArrayAttr:$constituents);
  let assemblyFormat = "$sym_name ` ` `(` custom<Symbols>($constituents) `)` `:` $type attr-dict";
  let rules = [
    SPIRV_TypeIsComposite,
    PlainRule<"!$type.is::<CooperativeMatrixType>()", "unsupported composite type  '$type'">,
    Let<"count", "$type.member_count().unwrap_or(0)">,
    PlainRule<"count == $constituents.len()",
              "has incorrect number of operands: expected ${count}, but provided ${$constituents.len()}">,
    ForEach<"(member, symbol)", "$type.members().zip($constituents)", [
      PlainRule<"let Some(part) = spec_constant_type($_op, symbol)",
                "constituent ${symbol} must name a spirv.SpecConstant or a spirv.SpecConstantComposite">,
      PlainRule<"part == member", "has incorrect types of operands: expected '${member}', but provided '${part}'">,
    ]>,
  ];
}

def SPIRV_EXTSpecConstantCompositeReplicateOp
    : SPIRV_GlobalOp<"EXT.SpecConstantCompositeReplicate",
                     "Declares a composite that repeats one specialization constant"> {
  let arguments = (ins TypeAttr:$type, SymbolNameAttr:$sym_name, SymbolRefAttr:$constituent);
  let assemblyFormat = "$sym_name ` ` `(` $constituent `)` `:` $type attr-dict";
  let rules = [
    SPIRV_TypeIsComposite,
    PlainRule<"let Some(named) = $_op.lookup_symbol($constituent)",
              "splat spec constant reference defining constituent not found">,
    PlainRule<"let Some(part) = named.cast::<SpecConstantOp>()?.default_value().ty()",
              "constituent is not a spec constant">,
    PlainRule<"$type.member(0)? == part",
              "constituent has incorrect type: expected '${$type.member(0)}', but provided '${part}'">,
  ];
}

def SPIRV_ReferenceOfOp
    : SPIRV_Instruction<"mlir.referenceof", "Gives the value of a specialization constant", [Pure]> {
  let arguments = (ins FlatSymbolRefAttr:$spec_const);
  let results = (outs SPIRV_Type:$reference);
  let assemblyFormat = "$spec_const attr-dict `:` type($reference)";
  let rules = [
    Rule<"let Some(declared) = spec_constant_type($_op, $spec_const)",
         "expected spirv.SpecConstant or spirv.SpecConstantComposite symbol">,
    Rule<"declared == $reference.ty()", "result type mismatch with the referenced specialization constant's type">,
  ];
}

// `%r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32`
def SPIRV_SpecConstantOperationOp : SPIRV_Instruction<
    "SpecConstantOperation", "Computes a specialization constant from other constants",
    [Pure, InFunctionScope, SingleBlockImplicitTerminator<"spirv.mlir.yield">]> {
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = true;
  let regionRules = [
    Rule<"let Some(wrapped) = $body.entry()?.first() && $_op.children().count() == 2", "expected exactly 2 nested ops">,
    Rule<[{wrapped.has_trait($UsableInSpecConstantOp)}], "invalid enclosed op">,
    ForEach<"operand", "wrapped.operands().iter()", [
      Rule<"is_constant(operand)", "invalid operand, must be defined by a constant operation">,
    ]>,
    SPIRV_GivesResults<"wrapped.next()">,
  ];
}

def SPIRV_YieldOp : SPIRV_Instruction<"mlir.yield", "Gives a `SpecConstantOperation` its result", [
    Pure, Terminator, HasParent<"spirv.SpecConstantOperation">]> {
  let arguments = (ins AnyType:$operand);
  let assemblyFormat = "attr-dict $operand `:` type($operand)";
}
