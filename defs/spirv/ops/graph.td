// Arm's graphs: functions of whole tensors.

def InGraphScope : PredOpTrait<"op must appear in a spirv.ARM.Graph op's block",
                               RustPred<"enclosing_functions($_op).any(|function| function.is::<GraphARMOp>())">>;

class SPIRV_AllTensors<string noun, code types> : ForEach<"(index, &ty)", types # ".iter().enumerate()", [
  Rule<"ty.is::<TensorArmType>()", "type of " # noun # " #${index} must be a TensorArmType, but got '${ty}'">,
]>;

def SPIRV_GraphARMOp : SPIRV_FunctionOp<"ARM.Graph", "Declares or defines a graph", "graph", [
    Rule<"!$function_type.results().is_empty()", "there should be at least one result">]> {
  let arguments = !con(signature, (ins OptionalAttr<BoolAttr>:$entry_point, SymbolNameAttr:$sym_name));
  let rules = [
    Let<"outputs", "$function_type.results()">,
    SPIRV_AllTensors<"argument", "$function_type.inputs()">,
    SPIRV_AllTensors<"result", "outputs">,
    ForEach<"exit", "exits($_op).filter(|exit| exit.is::<GraphOutputsARMOp>())", [
      Rule<"exit.operands().len() == outputs.len()",
           "is returning ${exit.operands().len()} value(s) but enclosing spirv.ARM.Graph requires "
           "${outputs.len()} result(s)",
           at = "exit">,
      ForEach<"(index, (given, &output))", "exit.operands().types().zip(outputs).enumerate()", [
        PlainRule<"given == output",
                  "type of return operand ${index} ('${given}') doesn't match graph result type ('${output}')",
                  at = "exit">,
      ]>,
    ]>,
  ];
}

def SPIRV_GraphOutputsARMOp
    : SPIRV_Instruction<"ARM.GraphOutputs", "Ends a graph with its results", [InGraphScope, Pure, Terminator]> {
  let arguments = (ins Variadic<SPIRV_AnyTensorArm>:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def SPIRV_GraphConstantARMOp : SPIRV_Instruction<
    "ARM.GraphConstant", "Gives the tensor that the host supplies under a number", [InGraphScope, Pure, ConstantLike]> {
  let arguments = (ins I32Attr:$graph_constant_id);
  let results = (outs SPIRV_AnyTensorArm:$output);
  let assemblyFormat = "attr-dict `:` type($output)";
}

def SPIRV_GraphEntryPointARMOp : SPIRV_Instruction<
    "ARM.GraphEntryPoint", "Offers a graph to the host, with the variables that it uses", [InModuleScope]> {
  let arguments = (ins FlatSymbolRefAttr:$fn, SymbolRefArrayAttr:$interface);
  let assemblyFormat = "$fn `` custom<Interface>($interface) attr-dict";
}
