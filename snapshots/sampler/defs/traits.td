// Traits on types, and traits that depend on how an op declares its fields.

def Sampler_SpoolType : TypeDef<Sampler_Dialect, "Spool", [
    AllTypesMatch<["core", "thread"]>, RuleTrait<[Rule<"$turns > 0", "a spool has no turns">]>]> {
  let mnemonic = "spool";
  let parameters = (ins "Type":$core, "Type":$thread, "u8":$turns);
}

def Sampler_CopyOp : Sampler_Op<"copy", [AllTypesMatch<["originals", "copies"]>]> {
  let arguments = (ins Variadic<AnyType>:$originals);
  let results = (outs Variadic<AnyType>:$copies);
  let assemblyFormat = "`(` $originals `:` type($originals) `)` attr-dict";
}

def Sampler_InspectOp : Sampler_Op<"inspect", [
    TypesMatchWith<"each piece has a mask", "pieces", "masks", "$_self.with_element(Type::I1)">]> {
  let arguments = (ins Variadic<AnyType>:$pieces);
  let results = (outs Variadic<AnyType>:$masks);
  let assemblyFormat = "`(` $pieces `:` type($pieces) `)` attr-dict";
}

def Sampler_BlankOp : Sampler_Op<"blank", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypeAttr:$kind);
  let results = (outs AnyType:$result);
}

// The dialect has a `FuncOp` of its own, which the namespace rules out.
def Sampler_FuncOp : Sampler_Op<"func", [FunctionOpInterface, NoTerminator]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type);
  let regions = (region AnyRegion:$body);
}
def Sampler_GuestOp : Sampler_Op<"guest", [HasParent<"::mlir::func::FuncOp">]>;
