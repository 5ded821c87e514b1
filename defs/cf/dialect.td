#ifndef CF_DIALECT
#define CF_DIALECT

include "opdef/base.td"

def CF_Dialect : Dialect {
  let name = "cf";
  let summary = "Branches between blocks";
  let rustPath = "::opdef_cf";
}

def CF_AssertOp : Op<CF_Dialect, "assert", [MemoryEffects<[MemWrite]>]> {
  let summary = "Stops the program with a message unless a condition holds";
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
}

class CF_BranchOp<string mnemonic, list<string> passed, list<Trait> traits = []>
    : Op<CF_Dialect, mnemonic, traits # [Branches<passed>, Pure, Terminator]>;

// `^block(%a, %b : i1, i8)`
class CF_Target<string block> {
  string format = "$" # block # " (`(` $" # block # "Operands^ `:` type($" # block # "Operands) `)`)?";
}

def CF_BrOp : CF_BranchOp<"br", ["destOperands"]> {
  let summary = "Goes to a block";
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = CF_Target<"dest">.format # " attr-dict";
}

def CF_CondBrOp : CF_BranchOp<"cond_br", ["trueDestOperands", "falseDestOperands"], [AttrSizedOperandSegments]> {
  let summary = "Goes to one of two blocks, by a condition";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueDestOperands, Variadic<AnyType>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? `,` " # CF_Target<"trueDest">.format
                       # " `,` " # CF_Target<"falseDest">.format # " attr-dict";
  let rules = [BranchWeights<"$branch_weights">];
}

def CF_SwitchOp : CF_BranchOp<"switch", ["defaultOperands", "caseOperands"], [AttrSizedOperandSegments]> {
  let summary = "Goes to the block of the case that an integer equals, or else to a default one";
  let arguments = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values, DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination, VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let assemblyFormat = [{
    $flag `:` type($flag) `,` `[` `\n`
    custom<Cases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands),
                  $case_values, $caseDestinations, $caseOperands, type($caseOperands))
    `]` attr-dict
  }];
  let rules = [
    Let<"destinations", "$caseDestinations.len()">,
    When<"let values = $case_values?.ty()?", [
      Rule<"values.element()? == $flag.ty()", "'flag' type ('${$flag.ty()}') should match case value type ('${values.element()}')">,
    ]>,
    Let<"values", "$case_values.and_then(|values| values.ty()?.element_count()).unwrap_or(0)">,
    Rule<"usize::try_from(values) == Ok(destinations)",
         "number of case values (${values}) should match number of case destinations (${destinations})">,
    Rule<"$case_operand_segments.len() == destinations",
         "number of case operand lists (${$case_operand_segments.len()}) should match number of case destinations (${destinations})">,
  ];
}

// These change blocks, which a dag cannot say.
class CF_Pattern<Op root, string function> : RustPattern<root, "simplify::" # function # "($_rewriter, $_op)">;

def CF_DropMetAssertion : Pattern<(CF_AssertOp (ConstantLikeMatcher ConstBoolAttrTrue), $_), []>;

def CF_MergeWithOnlySuccessor : CF_Pattern<CF_BrOp, "merge_with_only_successor">;
def CF_BranchOnConstant : CF_Pattern<CF_CondBrOp, "branch_on_constant">;
def CF_SwitchWithoutCases : CF_Pattern<CF_SwitchOp, "switch_without_cases">;
def CF_DropCasesLikeDefault : CF_Pattern<CF_SwitchOp, "drop_cases_like_default">;
def CF_SwitchOnConstant : CF_Pattern<CF_SwitchOp, "switch_on_constant">;
foreach op = [CF_BrOp, CF_CondBrOp, CF_SwitchOp] in
  def op # SkipsForwardingBlocks : CF_Pattern<op, "skip_forwarding_blocks">;
def CF_BranchToOneBlock : CF_Pattern<CF_CondBrOp, "branch_to_one_block">;
def CF_BranchAfterSameBranch : CF_Pattern<CF_CondBrOp, "branch_after_same_branch">;
def CF_PropagateCondition : CF_Pattern<CF_CondBrOp, "propagate_condition">;
def CF_AvoidUnreachable : CF_Pattern<CF_CondBrOp, "avoid_unreachable">;
def CF_SwitchAfterSameSwitch : CF_Pattern<CF_SwitchOp, "switch_after_same_switch">;

#endif
