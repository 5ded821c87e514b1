// The dialect itself, and where its discardable attributes may stand.

#ifndef SPIRV_BASE
#define SPIRV_BASE

include "opdef/base.td"

class SPIRV_AttributeHolds<string name, string attr, string complaint>
    : OnAttribute<[name], [PlainRule<"$SPIRV_" # attr # ".accepts($_self)", "'${$_name}' " # complaint>]>;

// Rules for the attributes of a value that crosses a function's or a graph's boundary.
defvar SPIRV_InterfaceRules = [
  PlainRule<[{matches!($_name, "spirv.interface_var_abi" | "spirv.decoration")}],
            "found unsupported '${$_name}' attribute on region argument">,
  SPIRV_AttributeHolds<"spirv.decoration", "DecorationAttr", "must be a spirv::DecorationAttr">,
  OnAttribute<["spirv.decoration"], [
    PlainRule<"!$SPIRV_ValuedDecorations.contains(&$_self.cast()?)",
              "decoration ${$_self.cast::<Decoration>()} requires a value, which '${$_name}' cannot hold">,
  ]>,
  OnAttribute<["spirv.interface_var_abi"], [
    PlainRule<"let Some(abi) = $_self.cast::<InterfaceVarABIAttr>()",
              "'${$_name}' must be a spirv::InterfaceVarABIAttr">,
    PlainRule<"abi.storage_class().is_none() || $_type.bit_width().is_some() || $_type.is_index()",
              "'${$_name}' attribute cannot specify storage class when attaching to a non-scalar value">,
  ]>,
];

def SPIRV_Dialect : Dialect {
  let name = "spirv";
  let summary = "Khronos's intermediate language for shaders and compute kernels";
  let cppNamespace = "::mlir::spirv";
  let rustPath = "::opdef_spirv";
  let unknownTypeMessage = "unknown SPIR-V type: ";
  let unknownAttributeMessage = "unknown SPIR-V attribute kind: ";
  let attributeRules = [
    PlainRule<[{matches!($_name, "spirv.entry_point_abi" | "spirv.target_env")}],
              "found unsupported '${$_name}' attribute on operation">,
    SPIRV_AttributeHolds<"spirv.entry_point_abi", "EntryPointABIAttr",
                         "attribute must be an entry point ABI attribute">,
    SPIRV_AttributeHolds<"spirv.target_env", "TargetEnvAttr", "must be a spirv::TargetEnvAttr">,
  ];
  let argumentAttributeRules = SPIRV_InterfaceRules;
  let resultAttributeRules = [
    PlainRule<"$_op.is::<GraphARMOp>()",
              "cannot attach SPIR-V attributes to region result which is not part of a spirv::GraphARMOp type">,
    Rules<SPIRV_InterfaceRules>,
  ];
}

#endif
