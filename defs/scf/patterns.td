// Canonicalizations. They move regions, which a dag cannot say. Those of one op are tried in this order.

#ifndef SCF_PATTERNS
#define SCF_PATTERNS

include "arith/dialect.td"
include "cf/dialect.td"

class SCF_Pattern<Op root, string function> : RustPattern<root, "simplify::" # function # "($_rewriter, $_op)"> {
  let builds = [Arith_SelectOp, CF_BrOp];
}

def SCF_SwapNegatedIf : SCF_Pattern<SCF_IfOp, "conditionals::swap_negated">;
def SCF_MergeAdjacentIfs : SCF_Pattern<SCF_IfOp, "conditionals::merge_adjacent">;
def SCF_MergeNestedIfs : SCF_Pattern<SCF_IfOp, "conditionals::merge_nested">;
def SCF_PropagateIfCondition : SCF_Pattern<SCF_IfOp, "conditionals::propagate_condition">;
def SCF_SelectOuterValues : SCF_Pattern<SCF_IfOp, "conditionals::select_outer_values">;
def SCF_DropEmptyElse : SCF_Pattern<SCF_IfOp, "conditionals::drop_empty_else">;
def SCF_IfOnConstant : SCF_Pattern<SCF_IfOp, "conditionals::if_on_constant">;
def SCF_SwitchOnConstant : SCF_Pattern<SCF_IndexSwitchOp, "conditionals::switch_on_constant">;
def SCF_InlineRegion : SCF_Pattern<SCF_ExecuteRegionOp, "conditionals::inline_region">;

def SCF_UnrollShortFor : SCF_Pattern<SCF_ForOp, "loops::unroll_short">;
def SCF_PropagateWhileCondition : SCF_Pattern<SCF_WhileOp, "loops::propagate_condition">;
def SCF_PropagateWhileComparison : SCF_Pattern<SCF_WhileOp, "loops::propagate_comparison">;
def SCF_AlignWhileArguments : SCF_Pattern<SCF_WhileOp, "loops::align_arguments">;
def SCF_SinkIfIntoBody : SCF_Pattern<SCF_WhileOp, "loops::sink_if">;

def SCF_DropShortParallelDimensions : SCF_Pattern<SCF_ParallelOp, "grids::drop_short_dimensions">;
def SCF_MergeNestedParallels : SCF_Pattern<SCF_ParallelOp, "grids::merge_nested">;
def SCF_SimplifyForallBounds : SCF_Pattern<SCF_ForallOp, "grids::simplify_forall">;

foreach op = [SCF_IfOp, SCF_IndexSwitchOp, SCF_ExecuteRegionOp, SCF_ForOp, SCF_WhileOp] in
  def op # Flow : RegionFlowPattern<op>;

#endif
