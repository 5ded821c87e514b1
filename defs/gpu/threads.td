// What a thread can ask and do, alone or with its neighbours.

#ifndef GPU_THREADS
#define GPU_THREADS

include "gpu/base.td"

def GPU_Dimension : GPU_Enum<"Dimension", "a dimension, either 'x', 'y', or 'z'", ["x", "y", "z"]>;
def GPU_DimensionAttr : EnumAttr<GPU_Dialect, GPU_Dimension, "dim">;

// `upper_bound` promises that the size in question is at most that.
class GPU_QueryOp<string mnemonic, string text, string suffix = "`:` type($result)"> : GPU_Op<mnemonic, "Gives " # text, [Pure]> {
  let arguments = (ins OptionalAttr<IndexAttr>:$upper_bound);
  let results = (outs Index:$result);
  let assemblyFormat = "(`upper_bound` $upper_bound^)? attr-dict " # suffix;
}

class GPU_AxisQueryOp<string mnemonic, string text> : GPU_QueryOp<mnemonic, text # " along an axis"> {
  let arguments = (ins GPU_DimensionAttr:$dimension, OptionalAttr<IndexAttr>:$upper_bound);
  let assemblyFormat = "$dimension (`upper_bound` $upper_bound^)? attr-dict";
  let resultName = "format!(\"" # mnemonic # "_{}\", $dimension)";
}

def GPU_ThreadIdOp : GPU_AxisQueryOp<"thread_id", "the thread's position in its block">;
def GPU_GlobalIdOp : GPU_AxisQueryOp<"global_id", "the thread's position in the grid">;
def GPU_BlockIdOp : GPU_AxisQueryOp<"block_id", "the block's position in the grid">;
def GPU_ClusterBlockIdOp : GPU_AxisQueryOp<"cluster_block_id", "the block's position in its cluster">;
def GPU_ClusterIdOp : GPU_AxisQueryOp<"cluster_id", "the cluster's position in the grid">;
def GPU_BlockDimOp : GPU_AxisQueryOp<"block_dim", "the number of threads in a block">;
def GPU_GridDimOp : GPU_AxisQueryOp<"grid_dim", "the number of blocks in the grid">;
def GPU_ClusterDimBlocksOp : GPU_AxisQueryOp<"cluster_dim_blocks", "the number of blocks in a cluster">;
def GPU_ClusterDimOp : GPU_AxisQueryOp<"cluster_dim", "the number of clusters in the grid">;

def GPU_LaneIdOp : GPU_QueryOp<"lane_id", "the thread's position in its subgroup", "">;
def GPU_SubgroupIdOp : GPU_QueryOp<"subgroup_id", "the subgroup's position in its block">;
def GPU_NumSubgroupsOp : GPU_QueryOp<"num_subgroups", "the number of subgroups in a block">;
def GPU_SubgroupSizeOp : GPU_QueryOp<"subgroup_size", "the number of threads in a subgroup">;

def GPU_BarrierOp : GPU_Op<"barrier", "Waits for all the threads of the block, and for what they have written"> {
  let assemblyFormat = "attr-dict";
}

def GPU_PrintfOp : GPU_Op<"printf", "Prints values by a format of C's kind", [MemoryEffects<[MemWrite]>]> {
  let arguments = (ins StrAttr:$format, Variadic<AnyTypeOf<[AnyInteger, Index, AnyFloat]>>:$args);
  let assemblyFormat = "$format attr-dict (`,` $args^ `:` type($args))?";
}

def GPU_YieldOp : GPU_Op<"yield", "Ends a region with the values that it gives", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def GPU_AllReduceOperation : GPU_Enum<"AllReduceOperation", "built-in reduction operations supported by gpu.allreduce.",
  ["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf"]>;
def GPU_AllReduceOperationAttr : EnumAttr<GPU_Dialect, GPU_AllReduceOperation, "all_reduce_op">;

class GPU_CanReduce<code kind>
    : PlainRule<"can_reduce(" # kind # ", $value.ty().element_or_self())",
                "`${" # kind # "}` reduction operation is not compatible with type '${$value.ty()}'">;

def GPU_AllReduceOp : GPU_Op<"all_reduce", "Combines a value of every thread of the block, by an operation or a region",
                             [SameOperandsAndResultType, IsolatedFromAbove]> {
  let arguments = (ins GPU_Number:$value, OptionalAttr<GPU_AllReduceOperationAttr>:$op, UnitAttr:$uniform);
  let results = (outs GPU_Number:$result);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = [{
    custom<Reduction>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)
  }];
  let regionRules = [
    PlainRule<"$body.is_empty() == $_has(op)", "expected either an op attribute or a non-empty body">,
    When<"let Some(kind) = $op", [GPU_CanReduce<"kind">], [
      PlainRule<"$body.arguments().len() == 2", "expected two region arguments">,
      PlainRule<"$body.arguments().types().all(|ty| ty == $value.ty())", "incorrect region argument type">,
      ForEach<"end", "yields_of($body)", [
        PlainRule<"let [combined] = end.operands().exactly()?", "expected one gpu.yield operand">,
        PlainRule<"combined.ty() == $value.ty()", "incorrect gpu.yield type">,
      ]>,
      PlainRule<"yields_of($body).next().is_some()", "expected gpu.yield op in region">,
    ]>,
  ];
}

defvar GPU_Numbers = AnyTypeOf<[GPU_Number, FixedVectorOfRankAndType<[1], [GPU_Number]>]>;

def GPU_SubgroupReduceOp : GPU_Op<"subgroup_reduce", "Combines a value of every thread of the subgroup, or of each cluster of them",
                                  [SameOperandsAndResultType]> {
  let arguments = (ins GPU_Numbers:$value, GPU_AllReduceOperationAttr:$op, UnitAttr:$uniform, OptionalAttr<I32Attr>:$cluster_size,
                       DefaultValuedAttr<I32Attr, "1">:$cluster_stride);
  let results = (outs GPU_Numbers:$result);
  let assemblyFormat = [{
    $op $value (`uniform` $uniform^)? (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
    attr-dict `:` functional-type(operands, results)
  }];
  let rules = [
    GPU_CanReduce<"$op">,
    Rule<"$cluster_size.is_none_or(u32::is_power_of_two)", "cluster size $cluster_size is not a power of two">,
    Rule<"$cluster_stride == 1 || $_has(cluster_size)", "cluster stride can only be specified if cluster size is specified">,
    Rule<"$cluster_stride.is_power_of_two()", "cluster stride $cluster_stride is not a power of two">,
  ];
}

def GPU_ShuffleMode : I32Enum<"ShuffleMode", "Indexing modes supported by gpu.shuffle.",
                              [EnumCase<"xor", 0>, EnumCase<"up", 2>, EnumCase<"down", 1>, EnumCase<"idx", 3>]> {
  let cppNamespace = GPU_Dialect.cppNamespace;
}
def GPU_ShuffleModeAttr : EnumAttr<GPU_Dialect, GPU_ShuffleMode, "shuffle_mode">;

def GPU_ShuffleOp : GPU_Op<"shuffle", "Gives the value of another thread of the subgroup, and whether there is such a thread",
                           [Pure, AllTypesMatch<["value", "shuffleResult"]>]> {
  let arguments = (ins GPU_Numbers:$value, I32:$offset, I32:$width, GPU_ShuffleModeAttr:$mode);
  let results = (outs GPU_Numbers:$shuffleResult, I1:$valid);
  let resultName = GPU_declaredNames;
  let assemblyFormat = "$mode $value `,` $offset `,` $width attr-dict `:` type($value)";
}

def GPU_RotateOp : GPU_Op<"rotate", "Gives the value of the thread at an offset, counting round the first `width` threads",
                          [Pure, AllTypesMatch<["value", "rotateResult"]>]> {
  let arguments = (ins GPU_Numbers:$value, ConfinedAttr<I32Attr, [IntMinValue<0>]>:$offset,
                       ConfinedAttr<I32Attr, [IntPowerOf2]>:$width);
  let results = (outs GPU_Numbers:$rotateResult, I1:$valid);
  let resultName = GPU_declaredNames;
  let assemblyFormat = "$value `,` $offset `,` $width attr-dict `:` type($value)";
  let rules = [Rule<"$offset < $width", "offset must be in the range [0, $width)">];
}

def GPU_BroadcastType : GPU_Enum<"BroadcastType", "a lane to broadcast from", ["first_active_lane", "specific_lane"]>;
def GPU_BroadcastTypeAttr : EnumAttr<GPU_Dialect, GPU_BroadcastType, "broadcast">;

// Which lane is the first active one depends on where the op stands.
def GPU_SubgroupBroadcastOp : GPU_Op<"subgroup_broadcast", "Gives every thread of the subgroup the value of one of them", [
    NoMemoryEffect, AllTypesMatch<["result", "src"]>, SpeculatableIf<"$_has(lane)">, ElementwiseMappable]> {
  let arguments = (ins AnyType:$src, Optional<I32>:$lane, GPU_BroadcastTypeAttr:$broadcast_type);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)";
  let rules = [
    When<"$broadcast_type == BroadcastType::SpecificLane",
         [Rule<"$_has(lane)", "lane must be specified for `specific_lane` broadcast">],
         [Rule<"!$_has(lane)", "lane can only be specified for `specific_lane` broadcast">]>,
  ];
}

def GPU_WarpExecuteOnLane0Op : GPU_Op<"warp_execute_on_lane_0",
    "Runs a region on one thread of a warp, on whole vectors of which each thread has a part outside", [
    // The rules say which types go together.
    Implements<RegionBranchOpInterface, [Method<"region_successors", "rt::interfaces::into_one_region($_op, $from)">,
                                         Method<"entry_operands", "$args">, Method<"are_types_compatible", "true">]>,
    SingleBlockImplicitTerminator<"gpu.yield">, RecursiveMemoryEffects]> {
  let arguments = (ins Index:$laneid, I64Attr:$warp_size, Variadic<AnyType>:$args);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$warpRegion);
  let assemblyFormat = [{
    `(` $laneid `)` `` `[` $warp_size `]` (`args` `(` $args^ `:` type($args) `)`)? `` custom<Results>(type($results))
    $warpRegion attr-dict
  }];
  let rules = [
    Rule<"$args.len() == $warpRegion.arguments().len()", "expected same number op arguments and block arguments.">,
    Let<"yielded", "yields_of($warpRegion).next()?.operands()">,
    Rule<"yielded.len() == $results.len()", "expected same number of yield operands and return values.">,
    Let<"inside", "$warpRegion.arguments().types().chain(yielded.types())">,
    ForEach<"(whole, part)", "inside.zip($args.types().chain($results.types())).filter(|(whole, part)| whole != part)", [
      Rule<"whole.is_vector() && part.is_vector()", "expected vector type for distributed operands.">,
      Rule<"whole.rank() == part.rank() && whole.element() == part.element()",
           "expected distributed vectors to have same rank and element type.">,
      Let<"sizes", "whole.shape()?.iter().zip(part.shape()?)">,
      ForEach<"(index, (&all, &each))", "sizes.clone().enumerate()", [
        Rule<"all % each == 0",
             "expected expanded vector dimension #${index} (${all}) to be a multipler of the distributed vector dimension (${each})">,
      ]>,
      Rule<"size_product(sizes.clone().map(|(&all, &each)| all / each)) == $warp_size as i64",
           "incompatible distribution dimensions from '${whole}' to '${part}' with warp size = $warp_size">,
    ]>,
  ];
}

#endif
