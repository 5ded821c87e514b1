// The dialect, its attributes for functions' arguments and results, and what all its ops are built from.

#ifndef LLVM_BASE
#define LLVM_BASE

include "opdef/base.td"

class LLVM_Names<list<string> bare> {
  list<string> names = !foreach(name, bare, "llvm." # name);
}

class LLVM_ParameterRule<code condition, string complaint> : PlainRule<condition, "\"$_name\" " # complaint>;

// A type that is not LLVM's yet may still become the right one.
class LLVM_ParameterTypeRule<code test, string noun>
    : LLVM_ParameterRule<test # " || !is_compatible($_type)", "attribute attached to non-" # noun # " LLVM type">;

defvar LLVM_pointerFlags = ["noalias", "readonly", "readnone", "writeonly", "nest", "nocapture", "nofree", "nonnull"];
defvar LLVM_pointeeTypes = ["sret", "byval", "byref", "elementtype", "inalloca", "preallocated"];
defvar LLVM_pointerNumbers = ["align", "dereferenceable", "dereferenceable_or_null"];
defvar LLVM_integerFlags = ["signext", "zeroext"];

def LLVM_ParameterRules : Rules<[
  OnAttribute<LLVM_Names<LLVM_pointerFlags # LLVM_integerFlags # ["noundef", "inreg", "returned"]>.names,
              [LLVM_ParameterRule<"$_self.is_unit()", "should be a unit attribute">]>,
  OnAttribute<LLVM_Names<LLVM_pointeeTypes>.names,
              [LLVM_ParameterRule<"$_self.as_type().is_some()", "should be a type attribute">]>,
  OnAttribute<LLVM_Names<LLVM_pointerNumbers # ["alignstack"]>.names,
              [LLVM_ParameterRule<"$_self.is_integer()", "should be an integer attribute">]>,
  OnAttribute<LLVM_Names<LLVM_pointerFlags # LLVM_pointeeTypes # LLVM_pointerNumbers>.names,
              [LLVM_ParameterTypeRule<"$_type.is::<PointerType>()", "pointer">]>,
  OnAttribute<LLVM_Names<LLVM_integerFlags>.names, [LLVM_ParameterTypeRule<"$_type.is_integer()", "integer">]>,
]>;

def LLVM_Dialect : Dialect {
  let name = "llvm";
  let summary = "The types, instructions, intrinsics and metadata of LLVM IR";
  let cppNamespace = "::mlir::LLVM";
  let rustPath = "::opdef_llvm";
  let unknownTypeMessage = "unknown LLVM type: ";
  let attributeRules = [
    OnAttribute<["llvm.data_layout"],
                [Rule<"$_self.is_string()", "expected 'llvm.data_layout' to be a string attributes">]>,
  ];
  let argumentAttributeRules = [LLVM_ParameterRules];
  let resultAttributeRules = [
    OnAttribute<LLVM_Names<["allocalign", "allocptr", "byval", "byref", "inalloca", "nest", "nocapture", "nofree",
                            "preallocated", "readnone", "readonly", "returned", "alignstack", "sret",
                            "writeonly"]>.names,
                [LLVM_ParameterRule<"false", "is not a valid result attribute">]>,
    LLVM_ParameterRules,
  ];
}

class LLVM_Op<string mnemonic, string text, list<Trait> traits = []> : Op<LLVM_Dialect, mnemonic, traits> {
  let summary = text;
}

class LLVM_Attr<string name, string keyword, string text, list<Trait> traits = []>
    : AttrDef<LLVM_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = text;
  let assemblyFormat = "`<` struct(params) `>`";
}

// Cases that are named as they are spelled.
class LLVM_Cases<list<string> spellings, list<int> values = !range(spellings)> {
  list<EnumCase> cases = !foreach(i, !range(spellings),
                                  EnumCase<!subst("-", "_", spellings[i]), values[i], spellings[i]>);
}

class LLVM_Enum<string name, string summary, list<EnumCase> cases> : I64Enum<name, summary, cases> {
  let cppNamespace = LLVM_Dialect.cppNamespace;
  let errorsUseSummary = true;
}

// An enum that ops hold as an `i64`.
class LLVM_IntEnum<string name, string summary, list<EnumCase> cases> : I64EnumAttr<name, summary, cases> {
  let cppNamespace = LLVM_Dialect.cppNamespace;
}

// An enum that ops hold as `#llvm.keyword<case>`.
class LLVM_EnumAttr<string keyword, EnumInfo info> : EnumAttr<LLVM_Dialect, info, keyword> {
  let assemblyFormat = "`<` $value `>`";
}

#endif
