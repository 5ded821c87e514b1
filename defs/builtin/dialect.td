#ifndef BUILTIN_DIALECT
#define BUILTIN_DIALECT

include "opdef/base.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let summary = "The ops that every IR can hold";
  let rustPath = "::opdef_builtin";
}

def Builtin_ModuleOp : Op<Builtin_Dialect, "module", [
    AffineScope, IsolatedFromAbove, NoRegionArguments, SymbolTable, OptionalSymbol, GraphRegionNoTerminator]> {
  let summary = "Holds a unit of IR, and is the scope of its symbols";
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $bodyRegion";
  let defaultDialect = "builtin";
  let rules = [
    ForEach<"(name, _)", "$_op.discardable_attributes()", [
      Rule<"name.contains('.')", "can only contain attributes with dialect-prefixed names, found: '${name}'">,
    ]>,
  ];
}

def Builtin_UnrealizedConversionCastOp : Op<Builtin_Dialect, "unrealized_conversion_cast", [Pure]> {
  let summary = "Stands for a conversion between types that has not been worked out yet";
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let rules = [Rule<"!$outputs.is_empty()", "expected at least one result for cast operation">];
  let folds = [
    Fold<"$inputs.types().eq($outputs.types()).then_some($inputs)?">,
    Fold<[{{
      let inner = $inputs.first()?.defining_op().filter(|inner| inner.def() == $_op.def())?;
      (inner.results().ids() == $inputs.ids() && inner.operands().types().eq($outputs.types())).then_some(inner.operands())?
    }}]>,
  ];
}

#endif
