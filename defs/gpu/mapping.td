// What the iterations of an `scf.forall` are spread over.

#ifndef GPU_MAPPING
#define GPU_MAPPING

defvar GPU_mappingNames = !listconcat(["x", "y", "z"], !foreach(i, !range(10), "linear_dim_" # i));

def GPU_MappingId : I64Enum<"MappingId", "Mapping ids for loop mapping",
                            !foreach(i, !range(GPU_mappingNames), EnumCase<GPU_mappingNames[i], i>)> {
  let cppNamespace = GPU_Dialect.cppNamespace;
}

class GPU_MappingAttr<string name, string keyword, string text, dag parameter, Trait role = DeviceMapping>
    : AttrDef<GPU_Dialect, name, [role]> {
  let summary = text;
  let mnemonic = keyword;
  let parameters = parameter;
}

foreach unit = ["Block", "Warpgroup", "Warp", "Thread", "Lane"] in {
  defvar keyword = !tolower(unit);
  def GPU#unit#MappingAttr : GPU_MappingAttr<unit # "Mapping", keyword, "Spreads a loop over one dimension of " # keyword # "s",
                                             !dag(ins, [EnumParameter<GPU_MappingId>], [keyword])>;
}

def GPUMemorySpaceMappingAttr : GPU_MappingAttr<"MemorySpaceMapping", "memory_space", "Places a loop's data in an address space",
                                                (ins EnumParameter<GPU_AddressSpace>:$address_space)>;
def GPUMappingMaskAttr
    : GPU_MappingAttr<"MappingMask", "mask", "The units that take part, one bit each", (ins "uint64_t":$mask), DeviceMask>;

#endif
