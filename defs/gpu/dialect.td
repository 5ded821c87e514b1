// The GPU dialect's module, which says what its kernels are compiled for.

#ifndef GPU_DIALECT
#define GPU_DIALECT

include "opdef/base.td"

def GPU_Dialect : Dialect {
  let name = "gpu";
  let summary = "Modules of GPU kernels";
  let cppNamespace = "::mlir::gpu";
  let rustPath = "::opdef_gpu";
  let attributeRules = [
    OnAttribute<["gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size"], [
      Rule<"let Some(sizes) = $_self.as_dense_array(Type::I32)", "$_name must be a dense i32 array">,
      Rule<"sizes.len() == 3", "$_name must contain exactly 3 elements">]>,
    OnAttribute<["gpu.container_module"], [
      PlainRule<[{!$_self.is_unit() || $_op.name() == "builtin.module"}],
                "expected 'gpu.container_module' attribute to be attached to 'builtin.module'">]>,
  ];
}

def GPU_AddressSpace : I32Enum<"AddressSpace", "GPU address space",
    [EnumCase<"global", 1>, EnumCase<"workgroup", 2>, EnumCase<"private", 3>]> {
  let cppNamespace = GPU_Dialect.cppNamespace;
}

def GPU_AddressSpaceAttr : EnumAttr<GPU_Dialect, GPU_AddressSpace, "address_space"> {
  let assemblyFormat = "`<` $value `>`";
}

include "gpu/mapping.td"

def GPU_SelectObjectAttr : AttrDef<GPU_Dialect, "SelectObject"> {
  let mnemonic = "select_object";
  let summary = "Picks the target whose code is embedded, by position or by itself";
  let parameters = (ins OptionalParameter<"Attribute">:$target);
  let assemblyFormat = "(`<` $target^ `>`)?";
  let rules = [
    When<"let Some(target) = $target", [
      When<"target.is_integer()", [Rule<"target.as_int()? >= 0", "the object index must be positive">],
           [Rule<"$AnyTargetAttr.accepts(target)", "the target attribute must be a GPU Target attribute">]>]>,
  ];
}

def GPU_Targets : ConfinedAttr<TypedArrayAttrBase<AnyTargetAttr, "array of GPU target attributes">, [ArrayMinCount<1>]>;
def GPU_OffloadingHandler
    : Attr<Is<GPU_SelectObjectAttr>, "any attribute with the `OffloadingTranslationAttrTrait` trait.">;

def GPU_ModuleOp
    : Op<GPU_Dialect, "module", [IsolatedFromAbove, NoRegionArguments, SymbolTable, Symbol, GraphRegionNoTerminator]> {
  let summary = "Holds code for a GPU, and the targets that it must run on";
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<GPU_Targets>:$targets,
                       OptionalAttr<GPU_OffloadingHandler>:$offloadingHandler);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion";
  let hasVerifier = true;
}

#endif
