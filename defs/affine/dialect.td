#ifndef AFFINE_DIALECT
#define AFFINE_DIALECT

include "affine/indices.td"
include "affine/memory.td"

def Affine_Yields : SingleBlockImplicitTerminator<"affine.yield">;

class Affine_Counts<code variables> : Implements<LoopLikeOpInterface, [Method<"induction_variables", "Some(" # variables # ")">]>;

def Affine_ForOp : Affine_Op<"for", "Runs its body for each step from the greatest lower bound up to the least upper one", [
    AttrSizedOperandSegments, AutomaticAllocationScope, Affine_Yields, RecursiveMemoryEffects,
    IterationArguments<"$inits", "split($region.arguments(), 1).1", "$region.entry()?.last()?.operands()", "$results">,
    Affine_Counts<"split($region.arguments(), 1).0">, FlowsTo<"vec![$region.entered(1), $_op.exited()]", "$inits">,
    Implements<ConditionallySpeculatable, [Method<"get_speculatability", "speculatability_by($step)">]>]> {
  let arguments = (ins Variadic<Index>:$lowerBoundOperands, Variadic<Index>:$upperBoundOperands, Variadic<AnyType>:$inits,
                       AffineMapAttr:$lowerBoundMap, AffineMapAttr:$upperBoundMap, IndexAttr:$step);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = true;
  let regionRules = [
    Rule<"$region.arguments().first()?.ty().is_index()",
         "expected body to have a single index argument for the induction variable">,
    Rule<"$lowerBoundOperands.len() == $lowerBoundMap.inputs() && $upperBoundOperands.len() == $upperBoundMap.inputs()",
         "expects an operand for each input of its bound maps">,
    ForEach<"(map, inputs)", "[($lowerBoundMap, $lowerBoundOperands), ($upperBoundMap, $upperBoundOperands)]",
            [Affine_Inputs<"inputs", "map.dimensions()">]>,
    Rule<"!$lowerBoundMap.results().is_empty()", "expected lower bound map to have at least one result">,
    Rule<"!$upperBoundMap.results().is_empty()", "expected upper bound map to have at least one result">,
  ];
}

def Affine_IfOp : Affine_Op<"if", "Runs one of two regions, by whether its operands are in a set", [
    Affine_Yields, RecursivelySpeculatable, RecursiveMemoryEffects, NoRegionArguments, RunsOneRegion]> {
  let arguments = (ins Variadic<AnyType>:$inputs, IntegerSetAttr:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$inputs.len() == $condition.inputs()", "operand count and condition integer set dimension and symbol count must match">,
    Affine_Inputs<"$inputs", "$condition.dimensions()">,
  ];
}

def Affine_ReductionsAttr : TypedArrayAttrBase<Arith_AtomicRMWKindAttr, "Reduction ops">;

def Affine_ParallelOp : Affine_Op<"parallel", "Runs its body for each point of a grid, in any order, and may combine values across them", [
    AutomaticAllocationScope, Affine_Yields, RecursivelySpeculatable, RecursiveMemoryEffects,
    Affine_Counts<"$region.arguments()">, MemRefsNormalizable]> {
  // Each dimension has a group of a map's results, of which the greatest or the least is its bound.
  let arguments = (ins Affine_ReductionsAttr:$reductions, AffineMapAttr:$lowerBoundsMap, I32ElementsAttr:$lowerBoundsGroups,
                       AffineMapAttr:$upperBoundsMap, I32ElementsAttr:$upperBoundsGroups, I64SmallVectorArrayAttr:$steps,
                       Variadic<Index>:$mapOperands);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"[lower, upper]", "[$lowerBoundsGroups, $upperBoundsGroups].map(group_count)">,
    Rule<"all_equal([$region.arguments().len(), lower, upper, $steps.len()])",
         "the number of region arguments (${$region.arguments().len()}) and the number of map groups for lower (${lower}) "
         # "and upper bound (${upper}), and the number of steps (${$steps.len()}) must all match">,
    ForEach<"(side, map, groups)",
            [{ [("lower", $lowerBoundsMap, $lowerBoundsGroups), ("upper", $upperBoundsMap, $upperBoundsGroups)] }], [
      Let<"sizes", "group_sizes(groups)">,
      Rule<"!sizes.contains(&0)", "expected ${side} bound map to have at least one result">,
      Let<"total", "sizes.iter().sum::<usize>()">,
      Rule<"total == map.results().len()", "expected ${side} bounds map to have ${total} results">,
    ]>,
    Rule<"$reductions.len() == $results.len()", "a reduction must be specified for each output">,
    Rule<"$reductions.iter().zip($results.types()).all(|(kind, ty)| can_reduce(kind, ty))",
         "result type cannot match reduction attribute">,
    Rule<"$mapOperands.len() == $lowerBoundsMap.inputs() + $upperBoundsMap.inputs()",
         "expects an operand for each input of its bound maps">,
    Let<"(of_lower, of_upper)", "split($mapOperands, $lowerBoundsMap.inputs())">,
    ForEach<"(map, inputs)", "[($lowerBoundsMap, of_lower), ($upperBoundsMap, of_upper)]",
            [Affine_Inputs<"inputs", "map.dimensions()">]>,
  ];
}

def Affine_YieldOp : Affine_Op<"yield", "Ends a region with the values that it gives",
                               [Pure, Terminator, ReturnLike, MemRefsNormalizable]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let rules = [
    Rule<"let parent = $_op.parent()? && (parent.is::<ForOp>() || parent.is::<IfOp>() || parent.is::<ParallelOp>())",
         "only terminates affine.if/for/parallel regions">,
    Rule<"parent.results().len() == $operands.len()", "parent of yield must have same number of results as the yield operands">,
    Rule<"parent.results().types().eq($operands.types())", "types mismatch between yield op and its parent">,
  ];
}

#endif
