//! Control flow

/// The op passes operands to its successors, which must take their types. `Branches` is the short way to say which.
def BranchOpInterface : OpInterface<"BranchOpInterface"> {
  let summary = "A terminator that passes operands to its successors";
  let methods = [
    InterfaceMethod<"Which operands go to the successor at an index.", "rt::interfaces::SuccessorOperands",
                    "successor_operands", (ins "usize":$index)>,
  ];
  let verify = "rt::interfaces::check_branch($_self, $_findings)";
}

/// For each declared successor, the operand that it gets, or `""`. A variadic successor gets a `VariadicOfVariadic`.
class Branches<list<string> operands> : Trait {
  list<string> successorOperands = operands;
  list<Trait> baseInterfaces = [BranchOpInterface];
}

/// Rules for an optional dense array of weights: unless it is empty, one for each successor, and not all zero.
class BranchWeights<code weights> : When<"let Some(weights @ [_, ..]) = " # weights, [
  PlainRule<"weights.len() == $_op.successors().len()",
            "expects number of branch weights to match number of successors: ${weights.len()} vs ${$_op.successors().len()}">,
  PlainRule<"weights.iter().any(|&weight| weight != 0)", "branch weights cannot all be zero">,
]>;

/// Control goes from the op into its regions, between them and out again. The values must fit along each such edge.
/// `$body.entered(skipped)` and `$_op.exited()` make the successors.
def RegionBranchOpInterface : OpInterface<"RegionBranchOpInterface"> {
  let summary = "An op through whose regions control flows";
  let methods = [
    InterfaceMethod<"Where control can go at the end of a region or, for `None`, when the op starts.",
                    "Vec<rt::interfaces::RegionSuccessor<'a>>", "region_successors", (ins "Option<Region>":$from)>,
    InterfaceMethod<"The operands that go to a successor when the op starts; by default none.", "Values",
                    "entry_operands", (ins "rt::interfaces::RegionSuccessor<'a>":$to), "", "$_op.operands().slice(0..0)">,
    InterfaceMethod<"Whether a value of one type may go to one of another; by default, if they are equal.", "bool",
                    "are_types_compatible", (ins "Type":$given, "Type":$taken), "", "$given == $taken">,
  ];
  let verify = "rt::interfaces::check_region_branch($_self, $_findings)";
  let verifyWithRegions = true;
}

/// A terminator in such an op that passes on only some of its operands. One that passes on all is `ReturnLike`.
def RegionBranchTerminatorOpInterface : OpInterface<"RegionBranchTerminatorOpInterface"> {
  let summary = "A terminator that passes operands to a region or to the results of its parent";
  let methods = [
    InterfaceMethod<"The operands that go to a successor.", "Values", "operands_for",
                    (ins "rt::interfaces::RegionSuccessor<'a>":$to), "", "$_op.operands()">,
  ];
}

/// The op is a loop. The values that it starts with, carries, yields and gives must agree.
def LoopLikeOpInterface : OpInterface<"LoopLikeOpInterface"> {
  let summary = "A loop";
  let methods = [
    InterfaceMethod<"The regions that repeat; by default all.", "Vec<Region>", "loop_regions", (ins), "",
                    "$_op.regions().collect()">,
    InterfaceMethod<"Its counters, if it has any.", "Option<Values>", "induction_variables", (ins), "", "None">,
    InterfaceMethod<"The operands that the carried values start as.", "Values", "inits", (ins), "",
                    "$_op.operands().slice(0..0)">,
    InterfaceMethod<"The arguments that hold the carried values.", "Values", "region_iter_args", (ins), "",
                    "$_op.operands().slice(0..0)">,
    InterfaceMethod<"The carried values for the next round, if a terminator lists them.", "Option<Values>",
                    "yielded_values", (ins), "", "None">,
    InterfaceMethod<"The results that hold the last carried values, if there are such.", "Option<Values>",
                    "loop_results", (ins), "", "None">,
  ];
  let verify = "rt::interfaces::check_loop($_self, $_findings)";
  let verifyWithRegions = true;
}

/// Some of the op's regions are graphs, in which a value can be used before it is defined.
def RegionKindInterface : OpInterface<"RegionKindInterface"> {
  let summary = "An op that says which of its regions are graphs";
  let methods = [InterfaceMethod<"Whether one of its regions is a graph.", "bool", "is_graph_region", (ins "Region":$region)>];
}
