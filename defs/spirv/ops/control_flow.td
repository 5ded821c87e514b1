// Calls, branches, and structured selections and loops.

def SPIRV_FunctionCallOp : SPIRV_Instruction<"FunctionCall", "Calls a `spirv.func`",
                                             [InFunctionScope, Calls<"$callee", "$arguments">]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<SPIRV_Type>:$arguments,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<SPIRV_Type>:$return_value);
  let assemblyFormat = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)";
  let symbolRules = [
    Rule<"let Some(function) = $_op.lookup_symbol($callee)?.cast::<FuncOp>()",
         "callee function '$callee' not found in nearest symbol table">,
    Let<"(inputs, outputs)", "(function.function_type().inputs(), function.function_type().results())">,
    Rule<"inputs.len() == $arguments.len()",
         "has incorrect number of operands for callee: expected ${inputs.len()}, but provided ${$arguments.len()}">,
    ForEach<"(index, (given, &input))", "$arguments.types().zip(inputs).enumerate()", [
      SPIRV_OperandTypeIs<"input", "given", " for operand number ${index}">,
    ]>,
    Rule<"outputs.len() == $_op.results().len()",
         "has incorrect number of results has for callee: expected ${outputs.len()}, "
         "but provided ${$_op.results().len()}">,
    ForEach<"(given, &output)", "$_op.results().types().zip(outputs)", [
      Rule<"given == output", "result type mismatch: expected '${output}', but provided '${given}'">,
    ]>,
  ];
}

class SPIRV_TerminatorOp<string mnemonic, string text, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, traits # [InFunctionScope, Terminator]> {
  let assemblyFormat = "attr-dict";
}

// `spirv.func` checks these two against its signature.
def SPIRV_ReturnOp : SPIRV_TerminatorOp<"Return", "Leaves a function that has no result", [Pure, ReturnLike]>;
def SPIRV_ReturnValueOp : SPIRV_TerminatorOp<"ReturnValue", "Leaves a function with its result", [Pure, ReturnLike]> {
  let arguments = (ins SPIRV_Type:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def SPIRV_UnreachableOp : SPIRV_TerminatorOp<"Unreachable", "Ends a block that never runs"> {
  let rules = [Rule<"$_op.block() != $_op.block()?.region()?.entry()", "cannot be used in reachable block">];
}

def SPIRV_BranchOp : SPIRV_TerminatorOp<"Branch", "Jumps to a block", [Pure, Branches<["targetOperands"]>]> {
  let arguments = (ins Variadic<SPIRV_Type>:$targetOperands);
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target (`(` $targetOperands^ `:` type($targetOperands) `)`)? attr-dict";
}

def SPIRV_BranchConditionalOp : SPIRV_TerminatorOp<"BranchConditional", "Jumps to one of two blocks", [
    Pure, AttrSizedOperandSegments, Branches<["trueTargetOperands", "falseTargetOperands"]>]> {
  let arguments = (ins SPIRV_Bool:$condition, Variadic<SPIRV_Type>:$trueTargetOperands,
                       Variadic<SPIRV_Type>:$falseTargetOperands, OptionalAttr<I32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueTarget, AnySuccessor:$falseTarget);
  let assemblyFormat = [{
    $condition `` custom<Weights>($branch_weights) `,`
    $trueTarget (`(` $trueTargetOperands^ `:` type($trueTargetOperands) `)`)? `,`
    $falseTarget (`(` $falseTargetOperands^ `:` type($falseTargetOperands) `)`)? attr-dict
  }];
  let rules = [When<"let Some(weights) = $branch_weights", [
    Rule<"weights.len() == 2", "must have exactly two branch weights">,
    Rule<"weights.iter().any(|weight| weight != 0)", "branch weights cannot both be zero">,
  ]>];
}

def SPIRV_SwitchOp : SPIRV_TerminatorOp<"Switch", "Jumps to the block that an integer selects", [
    Pure, AttrSizedOperandSegments, Branches<["defaultOperands", "targetOperands"]>]> {
  let arguments = (ins SPIRV_Integer:$selector, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$targetOperands,
                       OptionalAttr<AnyIntElementsAttr>:$literals, DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultTarget, VariadicSuccessor<AnySuccessor>:$targets);
  let assemblyFormat = [{
    $selector `:` type($selector) `,` `[` `\n`
    custom<SwitchCases>(ref(type($selector)), $defaultTarget, $defaultOperands, type($defaultOperands), $literals,
                        $targets, $targetOperands, type($targetOperands))
    `]` attr-dict
  }];
  let rules = [
    When<"let Some(literal) = $literals?.ty()?.element()", [
      Rule<"literal == $selector.ty()",
           "'selector' type ('${$selector.ty()}') should match literals type ('${literal}')">,
    ]>,
    Let<"literals", "$literals.and_then(|literals| literals.ty()?.element_count()).unwrap_or(0)">,
    Let<"targets", "$_op.successors().len() - 1">,
    Rule<"usize::try_from(literals) == Ok(targets)",
         "number of literals (${literals}) should match number of targets (${targets})">,
    Rule<"$case_operand_segments.len() == targets",
         "number of case operand lists (${$case_operand_segments.len()}) should match number of targets (${targets})">,
  ];
}

// `%r = spirv.mlir.loop control(Unroll) -> i32 { ... }`. Control leaves by the last block. The region may be empty.
class SPIRV_StructuredOp<string kind, string text, Attr control, list<RuleStep> layout>
    : SPIRV_Instruction<"mlir." # kind, text, [InFunctionScope, RecursiveMemoryEffects]> {
  let arguments = !dag(ins, [control], [kind # "_control"]);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let regionRules = [When<"let Some(merge) = $body.blocks().next_back()", [
    Rule<"only_op(merge)?.is::<MergeOp>()", "last block must be the merge block with only one 'spirv.mlir.merge' op">,
    ForEach<"block", "$body.blocks().filter(|&block| block != merge)", [
      Rule<"!block.last()?.is::<MergeOp>()", "should not have 'spirv.mlir.merge' op outside the merge block">,
    ]>,
    Let<"count", "$body.blocks().len()">,
  ] # layout # [SPIRV_GivesResults<"merge.first()">], [
    Rule<"$results.is_empty()", "cannot have results without a body">,
  ]>];
}

def SPIRV_SelectionOp : SPIRV_StructuredOp<
    "selection", "Holds branches that part at its first block and meet at its last", SPIRV_SelectionControlAttr, [
  Rule<"count > 1", "must have a selection header block">,
]>;

def SPIRV_LoopOp : SPIRV_StructuredOp<
    "loop", "Holds a loop: entry, header, any other blocks, the block that repeats, and the exit",
    SPIRV_LoopControlAttr, [
  Rule<"count > 1", "must have an entry block branching to the loop header block">,
  Rule<"count > 2", "must have a loop header block branched from the entry block">,
  Let<"repeats", "|block: Block<'_>| block.successors().any(|target| Some(target) == $body.block(1))">,
  Rule<"only_op($body.entry()?)?.is::<BranchOp>() && repeats($body.entry()?)",
       "entry block must only have one 'spirv.Branch' op to the second block">,
  Rule<"count > 3", "requires a loop continue block branching to the loop header block">,
  Rule<"repeats($body.block(count - 2)?)",
       "second to last block must be the loop continue block that branches to the loop header block">,
  Rule<"!$body.blocks().take(count - 2).skip(2).any(repeats)",
       "can only have the entry and loop continue block branching to the loop header block">,
]>;

def SPIRV_MergeOp : SPIRV_Instruction<"mlir.merge", "Leaves a selection or a loop with its results", [
    Pure, Terminator, ReturnLike, ParentOneOf<["spirv.mlir.selection", "spirv.mlir.loop"]>]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}
