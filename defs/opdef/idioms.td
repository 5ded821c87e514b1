//! What the standard dialects share

/// Rules for a list such as `[%i, 4]`. The `DenseI64ArrayAttr` called `numbers` has every item, with `DYNAMIC` for
/// each that the variadic operand `values` supplies. `count`, if given, is the length that it must have. In a format,
/// `custom<DynamicIndexList>($values, $numbers)` reads and prints it.
class IndexList<string noun, string values, string numbers, code count = ""> : Rules<!listconcat(
  !if(!empty(count), []<RuleStep>, [
    PlainRule<"$" # numbers # ".len() == " # count, "expected ${" # count # "} " # noun # " values, got ${$" # numbers # ".len()}">,
  ]<RuleStep>), [
    Let<"dynamic", "dynamic_count($" # numbers # ")">,
    PlainRule<"$" # values # ".len() == dynamic", "expected ${dynamic} dynamic " # noun # " values">,
  ]<RuleStep>)>;

/// The op is a loop that carries values from one iteration to the next. Each argument is a Rust expression for `Values`:
/// what they start as, the body's arguments, what the body yields, and the loop's results.
class IterationArguments<code inits, code arguments, code yielded, code results> : Implements<LoopLikeOpInterface, [
  Method<"inits", inits>, Method<"region_iter_args", arguments>,
  Method<"yielded_values", "Some(" # yielded # ")">, Method<"loop_results", "Some(" # results # ")">]>;

/// Control can go from the op's start, or from the end of the region `$from`, to the listed successors. The first get the
/// operands `entry`.
class FlowsTo<code successors, code entry = "$_op.operands().slice(0..0)">
    : Implements<RegionBranchOpInterface, [Method<"region_successors", successors>, Method<"entry_operands", entry>]>;

/// At most one of the op's regions runs, once.
def RunsOneRegion : FlowsTo<"rt::interfaces::into_one_region($_op, $from)">;

/// Marks an attribute that can stand in the `mapping` of an `scf.forall`: one that names what a dimension is spread
/// over, or one that says which units take part.
def DeviceMapping : NativeAttrTrait<"DeviceMappingAttrInterface">;
def DeviceMask : NativeAttrTrait<"DeviceMaskingAttrInterface">;

/// Marks an op that can stand in an `scf.forall.in_parallel`.
def ParallelCombining : NativeOpTrait<"ParallelCombiningOpInterface">;
