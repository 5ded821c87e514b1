// What holds kernels: as IR, or compiled.

#ifndef GPU_MODULES
#define GPU_MODULES

include "gpu/base.td"

// Marks an attribute that says how a binary is embedded in the host's code and launched.
def GPU_Offloads : NativeAttrTrait<"OffloadingTranslationAttrTrait">;

def GPU_SelectObjectAttr : AttrDef<GPU_Dialect, "SelectObject", [GPU_Offloads]> {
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
    : Attr<RustPred<"$_self.has_trait($GPU_Offloads)">, "any attribute with the `OffloadingTranslationAttrTrait` trait.">;

def GPU_ModuleOp
    : Op<GPU_Dialect, "module", [IsolatedFromAbove, NoRegionArguments, SymbolTable, Symbol, GraphRegionNoTerminator]> {
  let summary = "Holds code for a GPU, and the targets that it must run on";
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<GPU_Targets>:$targets,
                       OptionalAttr<GPU_OffloadingHandler>:$offloadingHandler);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion";
  let hasVerifier = true;
}

def GPU_KernelMetadataAttr : AttrDef<GPU_Dialect, "KernelMetadata"> {
  let mnemonic = "kernel_metadata";
  let summary = "What is known of a compiled kernel";
  let parameters = (ins "StringAttr":$name, "Type":$function_type, OptionalParameter<"ArrayAttr">:$arg_attrs,
                        OptionalParameter<"DictionaryAttr">:$metadata);
  let assemblyFormat = "`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`";
  let rules = [
    Rule<"!$name.is_empty()", "the kernel name can't be empty">,
    Rule<"$arg_attrs.into_iter().flatten().all(|item| item.as_dictionary().is_some())",
         "all attributes in the array must be a dictionary attribute">,
  ];
}

def GPU_KernelTableAttr : AttrDef<GPU_Dialect, "KernelTable"> {
  let mnemonic = "kernel_table";
  let summary = "The kernels of an object, in the order of their names";
  let parameters = (ins OptionalArrayRefParameter<"KernelMetadataAttr">:$kernel_table);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$kernel_table.iter().is_sorted_by(|a, b| a.name() < b.name())", "expected all kernels to be uniquely named",
         help = "each name must come after the one before it; reading sorts them">,
  ];
}

def GPU_CompilationTarget : GPU_Enum<"CompilationTarget", "GPU compilation format", ["offload", "assembly", "bin", "fatbin"], 1>;

def GPU_ObjectAttr : AttrDef<GPU_Dialect, "Object"> {
  let mnemonic = "object";
  let summary = "The code of a module, compiled for one target";
  let parameters = (ins "Attribute":$target, EnumParameter<GPU_CompilationTarget>:$format, "Attribute":$object,
                        OptionalParameter<"DictionaryAttr">:$properties, OptionalParameter<"KernelTableAttr">:$kernels);
  let assemblyFormat = [{
    `<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)? custom<Code>($format, $object) `>`
  }];
  let rules = [
    Rule<"$AnyTargetAttr.accepts($target)",
         "the target attribute must implement or promise the `gpu::TargetAttrInterface`">,
    Rule<"$object.is_string()", "expected the code to be a string, but got $object">,
  ];
}

def GPU_BinaryOp : GPU_Op<"binary", "Holds a module's code, compiled for each of its targets", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<GPU_OffloadingHandler>:$offloadingHandler,
                       ConfinedAttr<TypedArrayAttrBase<GPU_ObjectAttr, "an array of GPU object attributes">,
                                    [ArrayMinCount<1>]>:$objects);
  let hasCustomAssemblyFormat = true;
}

#endif
