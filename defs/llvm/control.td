// The ops that end a block.

#ifndef LLVM_CONTROL
#define LLVM_CONTROL

include "llvm/types.td"
include "llvm/metadata.td"

class LLVM_Jump<string block, string operands> {
  string format = " $" # block # " (`(` $" # operands # "^ `:` type($" # operands # ") `)`)? ";
}

def LLVM_WeighsBranches : RuleTrait<[
  When<"let Some(weights) = $branch_weights && !weights.is_empty()", [
    PlainRule<"weights.len() == $_op.successors().len()",
              "expects number of branch weights to match number of successors: ${weights.len()} vs "
              # "${$_op.successors().len()}">,
    PlainRule<"weights.iter().any(|&weight| weight != 0)", "branch weights cannot all be zero">]>]>;

def LLVM_BrOp : LLVM_Op<"br", "Jumps to a block", [Branches<["destOperands"]>, Pure, Terminator]> {
  let arguments = (ins Variadic<LLVM_Type>:$destOperands, OptionalAttr<LoopAnnotationAttr>:$loop_annotation);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = LLVM_Jump<"dest", "destOperands">.format # "attr-dict";
}

def LLVM_CondBrOp : LLVM_Op<"cond_br", "Jumps to one of two blocks", [
    AttrSizedOperandSegments, Branches<["trueDestOperands", "falseDestOperands"]>, LLVM_WeighsBranches, Pure,
    Terminator]> {
  let arguments = (ins I1:$condition, Variadic<LLVM_Type>:$trueDestOperands, Variadic<LLVM_Type>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights,
                       OptionalAttr<LoopAnnotationAttr>:$loop_annotation);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? "
                       # "`,`" # LLVM_Jump<"trueDest", "trueDestOperands">.format
                       # "`,`" # LLVM_Jump<"falseDest", "falseDestOperands">.format # "attr-dict";
}

def LLVM_SwitchOp : LLVM_Op<"switch", "Jumps to the block for an integer's value", [
    AttrSizedOperandSegments, Branches<["defaultOperands", "caseOperands"]>, LLVM_WeighsBranches, Pure, Terminator]> {
  let arguments = (ins AnySignlessInteger:$value, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values, DenseI32ArrayAttr:$case_operand_segments,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$defaultDestination, VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let assemblyFormat = "$value `:` type($value) `,`" # LLVM_Jump<"defaultDestination", "defaultOperands">.format
    # "custom<Cases>(ref(type($value)), $case_values, $caseDestinations, $caseOperands, type($caseOperands)) attr-dict";
  let rules = [
    Let<"values", "$case_values.and_then(Attribute::ty)">,
    Rule<"values.map_or(Some(0), Type::element_count)? == $_op.successors().len() as i64 - 1",
         "expects number of case values to match number of case destinations">,
    PlainRule<"values.is_none_or(|values| values.element() == Some($value.ty()))",
              "expects case value type to match condition value type">,
    Rule<"$case_operand_segments.len() == $caseDestinations.len()", "needs one list of operands for each case">,
  ];
}

class LLVM_ReturnRule<code condition, string message>
    : Rule<condition, message, true, "", [Note<"when returning from function", "function">]>;

def LLVM_ReturnOp : LLVM_Op<"return", "Leaves a function", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Optional<LLVM_Type>:$arg);
  let assemblyFormat = "attr-dict ($arg^ `:` type($arg))?";
  let rules = [
    Let<"function", "enclosing_function($_op)?">,
    When<"let Some(expected) = signature(function)?.result()", [
      LLVM_ReturnRule<"let Some(value) = $arg", "expected 1 operand">,
      LLVM_ReturnRule<"value.ty() == expected", "mismatching result types">,
    ], [
      LLVM_ReturnRule<"!$_has(arg)", "expected no operands">,
    ]>,
  ];
}

def LLVM_UnreachableOp : LLVM_Op<"unreachable", "Marks a place that is never reached", [Terminator]> {
  let assemblyFormat = "attr-dict";
}

#endif
