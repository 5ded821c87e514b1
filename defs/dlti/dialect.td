// Data layouts and other facts about targets.

#ifndef DLTI_DIALECT
#define DLTI_DIALECT

include "opdef/base.td"
include "dlti/layouts.td"

class DLTI_Holds<string mnemonic, string view, list<RuleStep> more = []> : OnAttribute<["dlti." # mnemonic], [
  PlainRule<"$_self.is::<" # view # ">()", "'$_name' is expected to be a #$_name attribute">] # more>;

def DLTI_Dialect : Dialect {
  let name = "dlti";
  let summary = "Data layouts and other facts about targets";
  let cppNamespace = "::mlir";
  let rustPath = "::opdef_dlti";
  let attributeRules = [
    PlainRule<[{matches!($_name, "dlti.dl_spec" | "dlti.target_system_spec" | "dlti.map")}],
              "attribute '$_name' not supported by dialect">,
    DLTI_Holds<"dl_spec", "DataLayoutSpecAttr", [When<"is_layout_scope($_op)", [DLTI_LayoutIsValid]>]>,
    DLTI_Holds<"target_system_spec", "TargetSystemSpecAttr">,
    DLTI_Holds<"map", "MapAttr">,
  ];
}

class DLTI_Attr<string name, string keyword, string text> : AttrDef<DLTI_Dialect, name> {
  let mnemonic = keyword;
  let summary = text;
}

def DLTI_DataLayoutEntryAttr : DLTI_Attr<"DataLayoutEntry", "dl_entry", "A value for a type or a name"> {
  let parameters = (ins "Attribute":$key, "Attribute":$value);
  let rules = [Rule<"$key.is_string() || $key.as_type().is_some()", "expected a type or a quoted string">];
}

def DLTI_FunctionPointerAlignmentAttr
    : DLTI_Attr<"FunctionPointerAlignment", "function_pointer_alignment", "How pointers to functions are aligned"> {
  let parameters = (ins "uint64_t":$alignment, "bool":$function_dependent);
  let assemblyFormat = "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`";
}

// A list of entries, written `<key = value, ...>`.
class DLTI_Table<string name, string keyword, string text, list<RuleStep> checks = [],
                 string repeated = "repeated DLTI key"> : DLTI_Attr<name, keyword, text> {
  let parameters = (ins ArrayRefParameter<"DataLayoutEntryAttr">:$entries);
  let assemblyFormat = "`<` custom<Entries>($entries) `>`";
  let rules = checks # [
    Rule<[{$entries.iter().all(|entry| entry.key().as_str() != Some(""))}], "empty string as DLTI key is not allowed">,
    Rule<"repeated_key($entries).is_none()", repeated # ": ${repeated_key($entries)}">,
  ];
}

def DLTI_HasEntries : Rule<"!$entries.is_empty()", "no DLTI entries provided">;

def DLTI_DataLayoutSpecAttr : DLTI_Table<"DataLayoutSpec", "dl_spec", "The sizes and alignments of types">;
def DLTI_MapAttr : DLTI_Table<"Map", "map", "Any facts about a target">;

def DLTI_TargetDeviceSpecAttr : DLTI_Table<"TargetDeviceSpec", "target_device_spec", "Facts about one device", [
  DLTI_HasEntries, Rule<"$entries.iter().all(|entry| entry.key().is_string())", "type as DLTI key is not allowed">]>;

def DLTI_TargetSystemSpecAttr : DLTI_Table<"TargetSystemSpec", "target_system_spec", "The devices of a system", [
  DLTI_HasEntries,
  ForEach<"entry", "$entries", [
    Rule<"entry.key().is_string()", "non-string key of DLTI system spec">,
    Rule<"entry.value().is::<TargetDeviceSpecAttr>()",
         "value associated with key ${entry.key()} is not a DLTI device spec">]>,
], "repeated device ID in dlti.target_system_spec">;

#endif
