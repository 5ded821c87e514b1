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

/// Region rules for the values that a loop carries from one iteration to the next. Each argument is a Rust expression
/// for `Values`: what they start as, the body's arguments, what the body yields, and the loop's results.
class IterationArguments<code inits, code arguments, code yielded, code results> : Rules<[
  Let<"inits", inits>,
  Let<"arguments", arguments>,
  Let<"yielded", yielded>,
  Rule<"inits.len() == arguments.len()", "different number of inits and region iter_args: ${inits.len()} != ${arguments.len()}">,
  Rule<"yielded.is_empty() || yielded.len() == arguments.len()",
       "different number of region iter_args and yielded values: ${arguments.len()} != ${yielded.len()}">,
  ForEach<"(index, (init, argument))", "inits.types().zip(arguments.types()).enumerate()", [
    Rule<"init == argument", "${index}-th init and ${index}-th region iter_arg have different type: '${init}' != '${argument}'">,
    Let<"next", "yielded.get(index)?.ty()">,
    Rule<"argument == next",
         "${index}-th region iter_arg and ${index}-th yielded value have different type: '${argument}' != '${next}'">,
  ]>,
  ForEach<"(index, (argument, result))", "arguments.types().zip(" # results # ".types()).enumerate()", [
    Rule<"argument == result",
         "${index}-th region iter_arg and ${index}-th loop result have different type: '${argument}' != '${result}'">,
  ]>,
]>;

/// The op converts its operands to the types of its results, which it can when the condition holds.
class CastsWhen<code condition> : RuleTrait<[
  Rule<condition, "operand ${counted_types($_op.operands())} and result ${counted_types($_op.results())} are cast incompatible">,
]>;

/// Marks an attribute that can stand in the `mapping` of an `scf.forall`: one that names what a dimension is spread
/// over, or one that says which units take part.
def DeviceMapping : NativeAttrTrait<"DeviceMappingAttrInterface">;
def DeviceMask : NativeAttrTrait<"DeviceMaskingAttrInterface">;

/// Marks an op that can stand in an `scf.forall.in_parallel`.
def ParallelCombining : NativeOpTrait<"ParallelCombiningOpInterface">;
