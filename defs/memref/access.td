// Reading and writing the elements of a buffer.

#ifndef MEMREF_ACCESS
#define MEMREF_ACCESS

include "arith/base.td"
include "memref/base.td"

defvar MemRef_hints = (ins DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal, MemRef_Alignment:$alignment);

def MemRef_LoadOp : MemRef_Op<"load", "Reads an element", [
    IsElementOf<"result type matches element type of 'memref'", "memref", "result">, MemRefsNormalizable]> {
  let arguments = !con((ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices), MemRef_hints);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$memref `[` $indices `]` attr-dict `:` type($memref)";
  let rules = [
    IndicesInto<"memref", "indices", "incorrect number of indices for load, expected ${rank} but got ${$indices.len()}">,
  ];
}

def MemRef_StoreOp : MemRef_Op<"store", "Writes an element", [
    IsElementOf<"type of 'value' matches element type of 'memref'", "memref", "value">, MemRefsNormalizable]> {
  let arguments = !con((ins AnyType:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices), MemRef_hints);
  let assemblyFormat = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)";
  let rules = [IndicesInto<"memref", "indices", "store index operand count not equal to memref rank">];
}

def MemRef_CopyOp : MemRef_Op<"copy", "Copies all the elements of one buffer to another",
                              [SameOperandsElementType, SameOperandsShape]> {
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemRead]>:$source,
                       Arg<AnyRankedOrUnrankedMemRef, "", [MemWrite]>:$target);
  let assemblyFormat = "$source `,` $target attr-dict `:` type($source) `to` type($target)";
}

// It counts as a write, so that nothing removes it.
def MemRef_PrefetchOp : MemRef_Op<"prefetch", "Asks for an element to be brought into a cache"> {
  let arguments = (ins Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint, BoolAttr:$isDataCache);
  let assemblyFormat = [{
    $memref `[` $indices `]` `,` custom<Access>($isWrite) `,` `locality` `<` $localityHint `>` `,`
    custom<Cache>($isDataCache) attr-dict `:` type($memref)
  }];
  let rules = [IndicesInto<"memref", "indices", "too few indices">];
}

defvar MemRef_Number = AnyTypeOf<[AnySignlessInteger, AnyFloat]>;
defvar MemRef_Updated = Arg<MemRefOf<[AnySignlessInteger, AnyFloat]>, "", [MemRead, MemWrite]>;
defvar MemRef_hasSubscripts = IndicesInto<"memref", "indices", "expects the number of subscripts to be equal to memref rank">;

def MemRef_AtomicRMWOp : MemRef_Op<"atomic_rmw", "Combines an element with a value in one step, and gives the old element", [
    AllTypesMatch<["value", "result"]>, IsElementOf<"value type matches element type of memref", "memref", "value">]> {
  let arguments = (ins Arith_AtomicRMWKindAttr:$kind, MemRef_Number:$value, MemRef_Updated:$memref, Variadic<Index>:$indices);
  let results = (outs MemRef_Number:$result);
  let assemblyFormat = [{
    $kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)
  }];
  let rules = [
    MemRef_hasSubscripts,
    When<"combines_floats($kind)",
         [Rule<"$value.ty().is_float()", "with kind '$kind' expects a floating-point type">],
         [Rule<"$value.ty().is_integer() || $kind == AtomicRMWKind::Assign", "with kind '$kind' expects an integer type">]>,
  ];
}

def MemRef_GenericAtomicRMWOp : MemRef_Op<"generic_atomic_rmw", "Replaces an element in one step by what a region makes of it", [
    SingleBlockImplicitTerminator<"memref.atomic_yield">,
    IsElementOf<"result type matches element type of memref", "memref", "result">]> {
  let arguments = (ins MemRef_Updated:$memref, Variadic<Index>:$indices);
  let results = (outs MemRef_Number:$result);
  let regions = (region AnyRegion:$atomic_body);
  let assemblyFormat = "$memref `[` $indices `]` `:` type($memref) custom<WholeBody>($atomic_body) attr-dict";
  let rules = [
    Rule<"let [current] = $atomic_body.arguments().exactly()?", "expected single number of entry block arguments">,
    Rule<"current.ty() == $result.ty()", "expected block argument of the same type result type">,
    MemRef_hasSubscripts,
  ];
  let regionRules = [
    Let<"offender", "first_with_effects($_op)">,
    PlainRule<"offender.is_none()", "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects",
              at = "offender?">,
  ];
}

def MemRef_AtomicYieldOp : MemRef_Op<"atomic_yield", "Ends a `generic_atomic_rmw` with the new element",
                                     [HasParent<"memref.generic_atomic_rmw">, Pure, Terminator, ReturnLike]> {
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let rules = [
    Let<"expected", "$_op.parent()?.results().first()?.ty()">,
    Rule<"$result.ty() == expected", "types mismatch between yield op: '${$result.ty()}' and its parent: '${expected}'">,
  ];
}

// The operand at `position` is a memref, and its indices follow it. Later rules know the memref's rank by `name`.
// `others` counts the operands that the op needs besides those indices.
class MemRef_DmaBuffer<string name, code position, code others> {
  list<RuleStep> rules = [
    Rule<"let " # name # " = memref_rank($operands.get(" # position # ")?)?", "expected " # name # " to be of memref type">,
    Rule<"$operands.len() >= " # others # " + " # name, "expected at least ${" # others # " + " # name # "} operands">,
    Rule<"$operands.types().skip(" # position # " + 1).take(" # name # ").all(Type::is_index)",
         "expected " # name # " indices to be of index type">,
  ];
}

def MemRef_DmaStartOp : MemRef_Op<"dma_start", "Starts to copy elements between buffers, without waiting for that"> {
  let description = [{
    The operands are the source and its indices, the destination and its indices, the number of elements, the tag and its
    indices, and perhaps a stride and the number of elements in each stride.
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = true;
  let rules = !listconcat(
    [Rule<"$operands.len() >= 4", "expected at least 4 operands">]<RuleStep>,
    MemRef_DmaBuffer<"source", "0", "4">.rules,
    MemRef_DmaBuffer<"destination", "source + 1", "source + 4">.rules,
    [Rule<"$operands.get(source + destination + 2)?.ty().is_index()", "expected num elements to be of index type">]<RuleStep>,
    MemRef_DmaBuffer<"tag", "source + destination + 3", "source + destination + 4">.rules, [
    Let<"rest", "$operands.slice(source + destination + tag + 4..$operands.len())">,
    Rule<"matches!(rest.len(), 0 | 2)", "incorrect number of operands">,
    Rule<"rest.types().all(Type::is_index)", "expected stride and num elements per stride to be of type index">]<RuleStep>);
}

def MemRef_DmaWaitOp : MemRef_Op<"dma_wait", "Waits for the end of the copy that has this tag"> {
  let arguments = (ins AnyMemRef:$tagMemRef, Variadic<Index>:$tagIndices, Index:$numElements);
  let assemblyFormat = "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)";
  let rules = [
    IndicesInto<"tagMemRef", "tagIndices", "expected tagIndices to have the same number of elements as the tagMemRef rank, "
                                           # "expected ${rank}, but got ${$tagIndices.len()}">,
  ];
}

#endif
