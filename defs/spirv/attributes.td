// Attributes that describe a target, and how a module meets its host.

#ifndef SPIRV_ATTRIBUTES
#define SPIRV_ATTRIBUTES

include "spirv/enums.td"

class SPIRV_Attr<string name, string keyword, string text, dag fields> : AttrDef<SPIRV_Dialect, name> {
  let mnemonic = keyword;
  let summary = text;
  let parameters = fields;
}

// `#spirv.keyword<field = value, ...>`
class SPIRV_StructAttr<string name, string keyword, string text, dag fields> : SPIRV_Attr<name, keyword, text, fields> {
  let assemblyFormat = "`<` struct(params) `>`";
}

defvar SPIRV_OptionalInt = OptionalParameter<"std::optional<int>">;

def SPIRV_EntryPointABIAttr
    : SPIRV_StructAttr<"EntryPointABI", "entry_point_abi", "how an entry point is launched", (ins
  OptionalParameter<"DenseI32ArrayAttr">:$workgroup_size, SPIRV_OptionalInt:$subgroup_size,
  SPIRV_OptionalInt:$target_width)>;

def SPIRV_LinkageAttributesAttr : SPIRV_StructAttr<"LinkageAttributes", "linkage_attributes", "", (ins
  "StringAttr":$linkage_name, "mlir::spirv::LinkageTypeAttr":$linkage_type)> {
  let description = "The name under which a function or a variable is imported or exported.";
}

foreach access = ["Load", "Store"] in {
  defvar lower = !tolower(access);
  def SPIRV_CacheControl#access#INTELAttr : SPIRV_StructAttr<
      "CacheControl" # access # "INTEL", "cache_control_" # lower # "_intel", "how one cache level treats a " # lower,
      !dag(ins, ["unsigned", "mlir::spirv::" # access # "CacheControl"], ["cache_level", lower # "_cache_control"])>;
}

class SPIRV_MatrixPropertiesAttr<string vendor, string size, dag more> : SPIRV_StructAttr<
    "CooperativeMatrixProperties" # vendor, "coop_matrix_props_" # !tolower(vendor),
    "a cooperative matrix product that a device offers",
    !con((ins size:$m_size, size:$n_size, size:$k_size),
         (ins "mlir::Type":$a_type, "mlir::Type":$b_type, "mlir::Type":$c_type, "mlir::Type":$result_type),
         more, (ins "mlir::spirv::ScopeAttr":$scope))>;
def SPIRV_CooperativeMatrixPropertiesKHRAttr : SPIRV_MatrixPropertiesAttr<"KHR", "uint32_t", (ins "bool":$acc_sat)>;
def SPIRV_CooperativeMatrixPropertiesNVAttr : SPIRV_MatrixPropertiesAttr<"NV", "int", (ins)>;

// The defaults are the least that Vulkan requires of a device.
def SPIRV_ResourceLimitsAttr : SPIRV_StructAttr<"ResourceLimits", "resource_limits", "a device's limits", (ins
  DefaultValuedParameter<"int", "16384">:$max_compute_shared_memory_size,
  DefaultValuedParameter<"int", "128">:$max_compute_workgroup_invocations,
  DefaultValuedParameter<"ArrayAttr", "{extent(128), extent(128), extent(64)}">:$max_compute_workgroup_size,
  DefaultValuedParameter<"int", "32">:$subgroup_size,
  SPIRV_OptionalInt:$min_subgroup_size, SPIRV_OptionalInt:$max_subgroup_size,
  OptionalParameter<"ArrayAttr">:$cooperative_matrix_properties_khr,
  OptionalParameter<"ArrayAttr">:$cooperative_matrix_properties_nv)>;

let hasCustomAssemblyFormat = true in {
  // `#spirv.vce<v1.3, [Shader], [SPV_KHR_multiview]>`
  def SPIRV_VerCapExtAttr : SPIRV_Attr<"VerCapExt", "vce", "version-capability-extension attribute", (ins
    "Version":$version, ArrayRefParameter<"Capability">:$capabilities, ArrayRefParameter<"Extension">:$extensions)>;

  // `#spirv.target_env<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>`
  def SPIRV_TargetEnvAttr : SPIRV_Attr<"TargetEnv", "target_env", "the device that code is meant for", (ins
    SPIRV_VerCapExtAttr:$triple, "ClientAPI":$client_api, "Vendor":$vendor, "DeviceType":$device_type,
    OptionalParameter<"u32">:$device_id, SPIRV_ResourceLimitsAttr:$limits)> {
    let traits = [IsTarget];
  }

  // `#spirv.interface_var_abi<(0, 1), Uniform>`
  def SPIRV_InterfaceVarABIAttr
      : SPIRV_Attr<"InterfaceVarABI", "interface_var_abi", "where the host binds a value", (ins
    "u32":$descriptor_set, "u32":$binding, OptionalParameter<"StorageClass">:$storage_class)>;
}

#endif
