// Making and taking apart vectors, arrays, structs and matrices.

class SPIRV_OperandTypeIs<code expected, code provided, string more = "">
    : Rule<expected # " == " # provided,
           "operand type mismatch: expected operand type '${" # expected # "}', "
           "but provided '${" # provided # "}'" # more>;

class SPIRV_CountIs<code expected, code provided>
    : Rule<expected # " == " # provided,
           "has incorrect number of operands: expected ${" # expected # "}, but provided ${" # provided # "}">;

def SPIRV_CompositeConstructOp : SPIRV_Instruction<"CompositeConstruct", "Makes a composite from its parts", [Pure]> {
  let description = "One value fills a cooperative matrix, and a vector can be joined from shorter ones.";
  let arguments = (ins Variadic<SPIRV_Type>:$constituents);
  let results = (outs SPIRV_Composite:$result);
  let assemblyFormat = "$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)";
  let rules = [
    Let<"(whole, given)", "($result.ty(), $constituents.len())">,
    Let<"is_filled", "whole.is::<CooperativeMatrixType>()">,
    When<"is_filled", [SPIRV_CountIs<"1", "given">]>,
    When<"is_filled || whole.member_count() == Some(given)", [
      ForEach<"(member, part)", "whole.members().zip($constituents.types())", [SPIRV_OperandTypeIs<"member", "part">]>,
    ], [
      Rule<"whole.is_vector()",
           "expected to return a vector or cooperative matrix when the number of constituents is less than what the "
           "result needs">,
      ForEach<"part", "$constituents.types()", [
        Rule<"part.is_vector() || part.bit_width().is_some()",
             "operand type mismatch: expected operand to have a scalar or vector type, but provided '${part}'">,
        Rule<"part.element_or_self() == whole.element()?",
             "operand element type mismatch: expected to be '${whole.element()}', "
             "but provided '${part.element_or_self()}'">,
      ]>,
      Let<"lanes", "$constituents.types().map(Type::lanes).sum::<i64>()">,
      SPIRV_CountIs<"whole.lanes()", "lanes">,
    ]>,
  ];
}

// Binds `member` to the type that `indices` lead to. The syntax reports the same problems, so their wording is in Rust.
defvar findMember = [
  Let<"member", "member_at($composite.ty(), $_attr(indices)?)">,
  PlainRule<"!matches!(member, Err(PathError::Empty))", "${member.err()}", help = "there is at least one index">,
  PlainRule<"!matches!(member, Err(PathError::NotComposite(..)))", "${member.err()}",
            help = "each index steps into a composite">,
  PlainRule<"let Ok(member) = member", "${member.err()}", help = "each index is within its composite">,
];

let hasCustomAssemblyFormat = true in {
  // `%r = spirv.CompositeExtract %c[1 : i32] : vector<2xf32>`
  def SPIRV_CompositeExtractOp
      : SPIRV_Instruction<"CompositeExtract", "Reads a part of a composite", [Pure, UsableInSpecConstantOp]> {
    let arguments = (ins SPIRV_Composite:$composite, I32ArrayAttr:$indices);
    let results = (outs SPIRV_Type:$component);
    let rules = findMember # [
      Rule<"member == $component.ty()", "invalid result type: expected '${member}' but provided '${$component.ty()}'">,
    ];
    let folds = [
      Fold<"known_part($composite, $_attr(indices)?.as_array()?)?">,
      Fold<"constant_part($composite, $_attr(indices)?.as_array()?)?">,
    ];
  }

  // `%r = spirv.CompositeInsert %x, %c[1 : i32] : f32 into vector<2xf32>`
  def SPIRV_CompositeInsertOp
      : SPIRV_Instruction<"CompositeInsert", "Copies a composite with one part replaced",
                          [Pure, UsableInSpecConstantOp]> {
    let arguments = (ins SPIRV_Type:$object, SPIRV_Composite:$composite, I32ArrayAttr:$indices);
    let results = (outs SPIRV_Composite:$result);
    let rules = findMember # [
      Rule<"member == $object.ty()", "object operand type should be '${member}', but found '${$object.ty()}'">,
      Rule<"$composite.ty() == $result.ty()",
           "result type should be the same as the composite type, but found '${$composite.ty()}' vs '${$result.ty()}'">,
    ];
  }
}

class SPIRV_IsElementOfVector<string name>
    : TypesMatchWith<"type of '" # name # "' matches element type of 'vector'", "vector", name, "$_self.element()?">;

def SPIRV_VectorExtractDynamicOp : SPIRV_Instruction<
    "VectorExtractDynamic", "Reads the element at a computed index", [Pure, SPIRV_IsElementOfVector<"result">]> {
  let arguments = (ins SPIRV_AnyVector:$vector, SPIRV_Integer:$index);
  let results = (outs SPIRV_AnyScalar:$result);
  let assemblyFormat = "$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)";
}

def SPIRV_VectorInsertDynamicOp : SPIRV_Instruction<
    "VectorInsertDynamic", "Copies a vector with the element at a computed index replaced",
    [Pure, SPIRV_IsElementOfVector<"component">, AllTypesMatch<["vector", "result"]>]> {
  let arguments = (ins SPIRV_AnyVector:$vector, SPIRV_AnyScalar:$component, SPIRV_Integer:$index);
  let results = (outs SPIRV_AnyVector:$result);
  let assemblyFormat = "$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)";
}

def SPIRV_VectorShuffleOp : SPIRV_Instruction<"VectorShuffle", "Picks elements from two vectors laid end to end", [
    Pure, AllElementTypesMatch<["vector1", "vector2", "result"]>]> {
  let arguments = (ins SPIRV_AnyVector:$vector1, SPIRV_AnyVector:$vector2, I32ArrayAttr:$components);
  let results = (outs SPIRV_AnyVector:$result);
  let assemblyFormat = [{
    attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)
  }];
  let rules = [
    Rule<"$result.ty().member_count()? == $components.len()",
         "result type element count (${$result.ty().lanes()}) mismatch with the number of component selectors "
         "(${$components.len()})">,
    Let<"lanes", "$vector1.ty().lanes() + $vector2.ty().lanes()">,
    ForEach<"selector", "$components.iter()", [
      Rule<"i64::from(selector) < lanes || selector == u32::MAX",
           "component selector ${selector} out of range: expected to be in [0, ${lanes}) or 0xffffffff">,
    ]>,
  ];
}
