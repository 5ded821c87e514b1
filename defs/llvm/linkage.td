// How the linker treats functions and globals.

#ifndef LLVM_LINKAGE
#define LLVM_LINKAGE

include "llvm/base.td"

def LinkageAttr : LLVM_EnumAttr<"linkage", LLVM_Enum<"Linkage", "LLVM linkage types",
    LLVM_Cases<["external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "appending",
                "internal", "private", "extern_weak", "common"]>.cases>> {
  let summary = "LLVM Linkage specification";
}

def LLVM_Visibility : LLVM_IntEnum<"Visibility", "LLVM GlobalValue Visibility",
  [EnumCase<"Default", 0, "">, EnumCase<"hidden", 1>, EnumCase<"protected", 2>]>;

def LLVM_UnnamedAddr : LLVM_IntEnum<"UnnamedAddr", "LLVM GlobalValue UnnamedAddr",
  [EnumCase<"None", 0, "">, EnumCase<"Local", 1, "local_unnamed_addr">, EnumCase<"Global", 2, "unnamed_addr">]>;

// What both can say about their symbol.
defvar LLVM_symbolAttributes = (ins
  UnitAttr:$dso_local, DefaultValuedAttr<LLVM_Visibility, "Default">:$visibility_,
  OptionalAttr<LLVM_UnnamedAddr>:$unnamed_addr, OptionalAttr<StrAttr>:$section, OptionalAttr<I64Attr>:$alignment,
  OptionalAttr<SymbolRefAttr>:$comdat);

def LLVM_ComdatIsSelector : When<"let Some(comdat) = $comdat",
  [PlainRule<"$_op.lookup_symbol(comdat)?.is::<ComdatSelectorOp>()", "expected comdat symbol">]>;

def LLVM_IsAtModuleLevel : Rule<"$_op.parent().is_none_or(is_module)", "must appear at the module level">;

#endif
