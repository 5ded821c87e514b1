//! What the standard dialects share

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

/// Marks an op that can stand in an `scf.forall.in_parallel`, and an op such as that which holds them.
def ParallelCombining : NativeOpTrait<"ParallelCombiningOpInterface">;
def HoldsParallelCombining : NativeOpTrait<"InParallelOpInterface">;

/// The arguments and the syntax of a slice, `[%i, 0] [4, 4] [1, 1]`, for an op to join to its own with `!con` and `!strconcat`.
/// The op also needs `AttrSizedOperandSegments` and the rules `SliceLists`.
def SliceFields {
  dag arguments = (ins Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
                       DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  string format = " `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)"
                  # " custom<DynamicIndexList>($strides, $static_strides) ";
}

/// The op's first result is the same memory as one of its operands. `ViewOf` is the short way to say which.
def ViewLikeOpInterface : OpInterface<"ViewLikeOpInterface"> {
  let summary = "An op that gives a view of a buffer";
  let methods = [InterfaceMethod<"The buffer.", "Value", "view_source">];
}
class ViewOf<string operand> : Implements<ViewLikeOpInterface, [Method<"view_source", "$" # operand>]>;

/// The type of `scalar` is the element type of `shaped`. `summary` is what the error says.
class IsElementOf<string summary, string shaped, string scalar> : TypesMatchWith<summary, shaped, scalar, "$_self.element()?">;

/// For an op that gives the size of dimension `index` of `source`: it is speculatable if that dimension surely exists.
def SpeculatableIfDimensionExists
    : SpeculatableIf<"usize::try_from($index.constant()?.as_int()?).ok()? < $source.ty().rank()?">;
