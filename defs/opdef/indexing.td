//! Indices, slices and reshapes

// This file needs only `rules.td`, so an overlay can include it beside MLIR's own base library.
#ifndef OPDEF_INDEXING
#define OPDEF_INDEXING

include "opdef/rules.td"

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

/// A rule that the variadic operand `sizes` has a value for each `?` in the type of the operand or result `shaped`.
class DynamicSizesOf<string shaped, string sizes> : Rules<[
  Let<"dynamic", "dynamic_count($" # shaped # ".ty().shape()?)">,
  Rule<"$" # sizes # ".len() == dynamic",
       "incorrect number of dynamic sizes, has ${$" # sizes # ".len()}, expected ${dynamic}">,
]>;

/// A rule that the variadic operand `indices` has a value for each dimension of `shaped`. The message can use `rank`.
class IndicesInto<string shaped, string indices, string message> : Rules<[
  Let<"rank", "$" # shaped # ".ty().rank()?">,
  Rule<"$" # indices # ".len() == rank", message>,
]>;

/// Rules for the lists of a slice, whose fields are `offsets`, `sizes` and `strides`, and the same with `static_` before
/// them. Each list has an item for each dimension of `shaped`, unless the op has `oneOffset` for all of them.
class SliceLists<string shaped, bit oneOffset = false> : Rules<!listconcat(
  !foreach(list_, ["sizes", "strides", "offsets"],
    PlainRule<"$" # list_ # ".len() == dynamic_count($static_" # list_ # ")",
              "expected the number of '" # list_ # "' to match the number of dynamic entries in 'static_" # list_
              # "' (${$" # list_ # ".len()} vs ${dynamic_count($static_" # list_ # ")})">), [
  Let<"rank", "$" # shaped # ".ty().rank()?">,
  Let<"(offset_count, size_count)", "($static_offsets.len(), $static_sizes.len())">,
  Let<"offsets_needed", !if(oneOffset, "1", "rank")>,
  PlainRule<"offset_count == size_count || (offset_count == 1 && offsets_needed == 1)",
            "expected mixed offsets rank to match mixed sizes rank (${offset_count} vs ${size_count}) so the rank of the "
            # "result type is well-formed.">,
  PlainRule<"size_count == $static_strides.len()",
            "expected mixed sizes rank to match mixed strides rank (${size_count} vs ${$static_strides.len()}) so the rank "
            # "of the result type is well-formed.">,
  PlainRule<"offset_count == offsets_needed", "expected ${offsets_needed} offset values, got ${offset_count}">,
  PlainRule<"size_count == rank", "expected ${rank} size values, got ${size_count}">,
  ForEach<"(noun, numbers)", [{ [("offsets", $static_offsets), ("sizes", $static_sizes)] }], [
    ForEach<"&number", "numbers", [
      PlainRule<"number >= 0 || number == rt::DYNAMIC", "expected ${noun} to be non-negative, but got ${number}">,
    ]>,
  ]>]<RuleStep>)>;

/// Rules that such a slice lies within `shaped`, as far as the numbers show.
class SliceInBounds<string shaped> : ForEach<"(index, &bound)", "$" # shaped # ".ty().shape()?.iter().enumerate()", [
  When<"bound != rt::DYNAMIC", [
    Let<"offset", "$static_offsets[index]">,
    PlainRule<"offset < bound", "offset ${index} is out-of-bounds: ${offset} >= ${bound}">,
    Let<"last", "last_of_range(offset, $static_sizes[index], $static_strides[index])?">,
    PlainRule<"last < i128::from(bound)", "slice along dimension ${index} runs out-of-bounds: ${last} >= ${bound}">,
  ]>,
]>;

/// Rules for the list `output_shape`, with `static_output_shape`, of an op that splits dimensions: it has an item for
/// each dimension of `result`. `noun` is what a message calls those.
class ExpandedShapeList<string noun = "dims"> : Rules<[
  Let<"rank", "$result.ty().rank()?">,
  Rule<"$static_output_shape.len() == rank", "expected number of static shape " # noun # " to be equal to the output rank "
       # "(${rank}) but found ${$static_output_shape.len()} inputs instead">,
  Let<"dynamic", "dynamic_count($static_output_shape)">,
  Rule<"$output_shape.len() == dynamic", "mismatch in dynamic dims in output_shape and static_output_shape: "
       # "static_output_shape has ${dynamic} dynamic dims while output_shape has ${$output_shape.len()} values">,
]>;

/// Rules for an op whose `result` has the sizes that its operand `shape` holds. `noun` is `"tensor"` or `"memref"`.
class RankFromShapeOperand<string noun> : When<"let Some(rank) = $result.ty().rank()", [
  Rule<"let Some(length) = $shape.ty().element_count()",
       "cannot use shape operand with dynamic length to reshape to statically-ranked " # noun # " type">,
  Rule<"usize::try_from(length) == Ok(rank)", "length of shape operand differs from the result's " # noun # " rank">,
]>;

#endif
