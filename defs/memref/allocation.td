// Where buffers come from, and where they end.

#ifndef MEMREF_ALLOCATION
#define MEMREF_ALLOCATION

include "memref/base.td"

class MemRef_AllocatingOp<string mnemonic, string text, Resource resource, list<RuleStep> first = []>
    : MemRef_Op<mnemonic, text, [AttrSizedOperandSegments], mnemonic> {
  let arguments = (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands, MemRef_Alignment:$alignment);
  let results = (outs Res<AnyMemRef, "", [MemAlloc<resource>]>:$memref);
  let assemblyFormat = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
  let rules = !listconcat(first, [
    DynamicSizesOf<"memref", "dynamicSizes">,
    Let<"symbols", "layout_symbols($memref.ty())?">,
    Rule<"$symbolOperands.len() == symbols",
         "symbol operand count does not equal memref symbol count: expected ${symbols}, got ${$symbolOperands.len()}">,
  ]);
}

def MemRef_AllocOp : MemRef_AllocatingOp<"alloc", "Makes a buffer on the heap", DefaultResource>;

def MemRef_AllocaOp : MemRef_AllocatingOp<"alloca", "Makes a buffer that lasts until the scope around it ends",
                                          AutomaticAllocationScopeResource, [
  Rule<"$_op.ancestors().any(|op| op.has_trait($AutomaticAllocationScope))",
       "requires an ancestor op with AutomaticAllocationScope trait">,
]>;

def MemRef_ReallocOp : MemRef_Op<"realloc", "Gives a buffer another length, and frees the old one"> {
  let arguments = (ins Arg<MemRefRankOf<[AnyType], [1]>, "", [MemFree]>:$source, Optional<Index>:$dynamicResultSize,
                       MemRef_Alignment:$alignment);
  let results = (outs Res<MemRefRankOf<[AnyType], [1]>, "", [MemAlloc]>:$result);
  let assemblyFormat = "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)";
  let rules = [
    MemRef_HasIdentityLayout<"source", "layout for source">,
    MemRef_HasIdentityLayout<"result", "layout for result">,
    MemRef_KeepsSpace<"source memref">,
    MemRef_KeepsElements<"source memref">,
    When<"$result.ty().has_static_shape()",
         [PlainRule<"!$_has(dynamicResultSize)", "unnecessary dimension operand for result type '${$result.ty()}'">],
         [PlainRule<"$_has(dynamicResultSize)", "missing dimension operand for result type '${$result.ty()}'">]>,
  ];
}

def MemRef_DeallocOp : MemRef_Op<"dealloc", "Frees a buffer on the heap", [MemRefsNormalizable]> {
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemFree]>:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

def MemRef_AllocaScopeOp : MemRef_Op<"alloca_scope", "Runs a region once, and then frees what `alloca` made in it", [
    AutomaticAllocationScope, RunsOneRegion,
    SingleBlockImplicitTerminator<"memref.alloca_scope.return">, RecursiveMemoryEffects, NoRegionArguments]> {
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let hasCustomAssemblyFormat = true;
}

def MemRef_AllocaScopeReturnOp : MemRef_Op<"alloca_scope.return", "Ends an `alloca_scope` with its results",
                                           [HasParent<"memref.alloca_scope">, Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def MemRef_GlobalOp : MemRef_Op<"global", "Names a buffer that lasts as long as the program", [Symbol]> {
  let description = "Without an initial value it is defined elsewhere. A unit attribute leaves it uninitialized.";
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                       TypeAttrOf<AnyMemRef, "memref type attribute">:$type, OptionalAttr<AnyAttr>:$initial_value,
                       UnitAttr:$constant, MemRef_Alignment:$alignment);
  let assemblyFormat = [{
    ($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($type, $initial_value) attr-dict
  }];
  let rules = [
    Rule<"let shape = $type.shape()? && $type.has_static_shape()", "type should be static shaped memref, but got '$type'">,
    When<"let Some(value) = $initial_value && !value.is_unit()", [
      Rule<"let ty = value.ty()? && value.is_elements()", "initial value should be a unit or elements attribute, but got ${value}">,
      Rule<"ty.element() == $type.element()",
           "initial value element expected to be of type '${$type.element()}', but was of type '${ty.element()}'">,
      Rule<"ty.shape()? == shape",
           "initial value shape expected to be ${joined(shape)} but was ${ty.shape().map(joined)}">,
      Rule<"ty == Type::tensor(shape, ty.element()?)", "initial value should be a tensor with no encoding, but got '${ty}'">,
    ]>,
  ];
}

def MemRef_GetGlobalOp : MemRef_Op<"get_global", "Gives the buffer of a `global`", [Pure]> {
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
  let symbolRules = [
    Rule<"let global = $_op.lookup_symbol($name)?.cast::<GlobalOp>()?", "'$name' does not reference a valid global memref">,
    Rule<"global.r#type() == $result.ty()",
         "result type '${$result.ty()}' does not match type '${global.r#type()}' of the global memref @$name">,
  ];
}

#endif
