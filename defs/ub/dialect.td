#ifndef UB_DIALECT
#define UB_DIALECT

include "opdef/base.td"

def UB_Dialect : Dialect {
  let name = "ub";
  let summary = "Undefined behaviour";
  let cppNamespace = "::mlir::ub";
  let rustPath = "::opdef_ub";
}

// Marks an attribute that says which parts of a value are poison.
def UB_DescribesPoison : NativeAttrTrait<"PoisonAttrInterface">;
def UB_AnyPoisonAttr : Attr<RustPred<[{ $_self.has_trait($UB_DescribesPoison) }]>, "PoisonAttrInterface instance">;

def UB_PoisonAttr : AttrDef<UB_Dialect, "Poison", [UB_DescribesPoison]> {
  let summary = "All of a value is poison";
  let mnemonic = "poison";
}

def UB_PoisonOp : Op<UB_Dialect, "poison", [PoisonValue, Pure]> {
  let summary = "Makes a value that must not decide what the program does";
  let arguments = (ins DefaultValuedAttr<UB_AnyPoisonAttr, [{ PoisonAttr::new().expect("it has no rules") }]>:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict (`<` $value^ `>`)? `:` type($result)";
}

def UB_UnreachableOp : Op<UB_Dialect, "unreachable", [Terminator]> {
  let summary = "Ends a block whose end is never reached";
  let assemblyFormat = "attr-dict";
}

#endif
