// Loops that run in order.

#ifndef SCF_LOOPS
#define SCF_LOOPS

include "scf/base.td"

def SCF_ForOp : SCF_Op<"for", "Runs its body for each step from one bound up to another", [
    AutomaticAllocationScope, AllTypesMatch<["lowerBound", "upperBound", "step"]>,
    SingleBlockImplicitTerminator<"scf.yield">, RecursiveMemoryEffects,
    IterationArguments<"$initArgs", "arguments_after($region, 1)", "terminator($region)?.operands()", "$results">,
    SCF_Counts<"1">, FlowsTo<"vec![$region.entered(1), $_op.exited()]", "$initArgs">,
    Implements<ConditionallySpeculatable, [Method<"get_speculatability", "speculatability_by($step)">]>]> {
  let arguments = (ins AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound,
                       AnySignlessIntegerOrIndex:$step, Variadic<AnyType>:$initArgs, UnitAttr:$unsignedCmp);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = true;
  let rules = [Rule<"$initArgs.len() == $results.len()", "mismatch in number of loop-carried values and defined values">];
  let regionRules = [
    Rule<"$region.arguments().first()?.ty() == $lowerBound.ty()",
         "expected induction variable to be same type as bounds and step">,
  ];
}

def SCF_WhileOp : SCF_Op<"while", "Runs two regions in turn, until the first says to stop", [
    RecursiveMemoryEffects, SingleBlock,
    FlowsTo<"if $from == Some($before) { vec![$_op.exited(), $after.entered(0)] } else { vec![$before.entered(0)] }", "$inits">,
    Implements<LoopLikeOpInterface, [Method<"inits", "$inits">, Method<"region_iter_args", "$before.arguments()">,
                                     Method<"yielded_values", "Some(terminator($after)?.operands())">]>]> {
  let arguments = (ins Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rules<[SCF_EndsWith<"before", "scf.condition", "the 'before' region">]>,
    Rules<[SCF_EndsWith<"after", "scf.yield", "the 'after' region">]>,
  ];
}

def SCF_ConditionOp : SCF_Op<"condition", "Passes values to the second region of a `while` if a condition holds, and else out of it",
                             [HasParent<"scf.while">, Pure, Terminator, SCF_PassesOn<"$args">]> {
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

#endif
