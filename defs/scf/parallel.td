// Loops whose iterations may run in any order.

#ifndef SCF_PARALLEL
#define SCF_PARALLEL

include "scf/base.td"

def SCF_ParallelOp : SCF_Op<"parallel", "Runs its body for each point of a grid, and may combine values across them", [
    AutomaticAllocationScope, AttrSizedOperandSegments, RecursiveMemoryEffects,
    SingleBlockImplicitTerminator<"scf.reduce">, SCF_Counts<"$step.len()">]> {
  let arguments = (ins Variadic<Index>:$lowerBound, Variadic<Index>:$upperBound, Variadic<Index>:$step,
                       Variadic<AnyType>:$initVals);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"!$step.is_empty()", "needs at least one tuple element for lowerBound, upperBound and step">,
    Rule<"$step.iter().filter_map(|step| step.constant()?.as_int()).all(|step| step > 0)",
         "constant step operand must be positive">,
    Let<"variables", "$region.arguments()">,
    Rule<"variables.len() == $step.len()",
         "expects the same number of induction variables: ${variables.len()} as bound and step values: ${$step.len()}">,
    Rule<"variables.types().all(Type::is_index)", "expects arguments for the induction variable to be of index type">,
    SCF_EndsWith<"region", "scf.reduce", "body">,
    Rule<"$results.len() == end.regions().len()",
         "expects number of results: ${$results.len()} to be the same as number of reductions: ${end.regions().len()}">,
    Rule<"$results.len() == $initVals.len()",
         "expects number of results: ${$results.len()} to be the same as number of initial values: ${$initVals.len()}">,
    ForEach<"(index, (given, expected))", "end.operands().types().zip($results.types()).enumerate()", [
      Rule<"given == expected", "expects type of ${index}-th reduction operand: '${given}' to be the same as the "
                                # "${index}-th result type: '${expected}'", at = "end">,
    ]>,
    Rule<"$lowerBound.len() == $step.len() && $upperBound.len() == $step.len()",
         "expects a lower and an upper bound for each of its ${$step.len()} steps">,
    Rule<"$initVals.types().eq($results.types())", "expects its initial values to have the types of its results">,
  ];
}

def SCF_ReduceOp : SCF_Op<"reduce", "Ends an iteration of a `parallel`, with a region to combine each of its values", [
    Terminator, HasParent<"scf.parallel">, RecursiveMemoryEffects]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<SizedRegion<1>>:$reductions);
  let assemblyFormat = "(`(` $operands^ `:` type($operands) `)` $reductions) : (` `)? attr-dict";
  let knownAmbiguity = "Where there are operands there are regions, so a brace after them starts one.";
  let regionRules = [
    Rule<"$reductions.len() == $operands.len()",
         "expects number of reduction regions: ${$reductions.len()} to be the same as number of reduction operands: "
         # "${$operands.len()}">,
    ForEach<"(index, (region, ty))", "$_op.regions().zip($operands.types()).enumerate()", [
      Rule<"region.arguments().types().eq([ty, ty])",
           "expected two block arguments with type '${ty}' in the ${index}-th reduction region">,
      Rule<[{ terminator(region)?.name() == "scf.reduce.return" }],
           "reduction bodies must be terminated with an 'scf.reduce.return' op">,
    ]>,
  ];
}

def SCF_ReduceReturnOp : SCF_Op<"reduce.return", "Gives the combination of a reduction's two arguments",
                                [HasParent<"scf.reduce">, Pure, Terminator]> {
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
  let rules = [
    Let<"expected", "$_op.block()?.arguments().first()?.ty()">,
    Rule<"$value.ty() == expected", "must have type '${expected}' (the type of the reduction inputs)">,
  ];
}

def SCF_DeviceMappingArrayAttr : TypedArrayAttrBase<
    Attr<RustPred<"is_device_mapping($_self) || is_device_mask($_self)">, "a mapping to a device, or a mask">,
    "Device Mapping array attribute">;

def SCF_ForallOp : SCF_Op<"forall", "Runs its body as one thread for each point of a grid, with tensors that they fill together", [
    AttrSizedOperandSegments, AutomaticAllocationScope, RecursiveMemoryEffects,
    SingleBlockImplicitTerminator<"scf.forall.in_parallel">, SCF_Counts<"$staticLowerBound.len()">,
    Implements<DestinationStyleOpInterface, [Method<"destinations", "$outputs">]>]> {
  let arguments = (ins Variadic<Index>:$dynamicLowerBound, Variadic<Index>:$dynamicUpperBound, Variadic<Index>:$dynamicStep,
                       DenseI64ArrayAttr:$staticLowerBound, DenseI64ArrayAttr:$staticUpperBound,
                       DenseI64ArrayAttr:$staticStep, Variadic<AnyRankedTensor>:$outputs,
                       OptionalAttr<SCF_DeviceMappingArrayAttr>:$mapping);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"rank", "$staticLowerBound.len()">,
    Rule<"$results.len() == $outputs.len()", "produces ${$results.len()} results, but has only ${$outputs.len()} outputs">,
    Rule<"$region.arguments().len() == rank + $outputs.len()", "region expects ${rank} arguments">,
    ForEach<"(index, ty)", "$region.arguments().types().take(rank).enumerate()", [
      Rule<"ty.is_index()", "expects ${index}-th block argument to be an index">,
    ]>,
    ForEach<"(index, (output, argument))", "$outputs.types().zip(arguments_after($region, rank).types()).enumerate()", [
      Rule<"output == argument", "type mismatch between ${index}-th output and corresponding block argument">,
    ]>,
    When<"let Some(mapping) = $mapping && !mapping.is_empty()", [
      Rule<"mapping.iter().filter(|&it| is_device_mapping(it)).count() == rank", "mapping attribute size must match op rank">,
      Rule<"mapping.iter().filter(|&it| is_device_mask(it)).count() <= 1",
           "\"mapping\" supports at most one device masking attribute">,
    ]>,
    IndexList<"lower bound", "dynamicLowerBound", "staticLowerBound">,
    IndexList<"upper bound", "dynamicUpperBound", "staticUpperBound", "rank">,
    IndexList<"step", "dynamicStep", "staticStep", "rank">,
  ];
}

def SCF_InParallelOp : SCF_Op<"forall.in_parallel", "Ends a thread of a `forall`, with the ops that write its part of each tensor",
                              [Pure, Terminator, HasParent<"scf.forall">, GraphRegionNoTerminator, HoldsParallelCombining]> {
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$region attr-dict";
  let rules = [
    Rule<[{ $_op.children().all(|op| op.has_trait($ParallelCombining)) }],
         "expected only ParallelCombiningOpInterface ops">,
  ];
}

#endif
