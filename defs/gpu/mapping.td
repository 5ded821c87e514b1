// What the iterations of an `scf.forall` or an `scf.parallel` are spread over.

#ifndef GPU_MAPPING
#define GPU_MAPPING

include "gpu/base.td"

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

def GPU_Processor : GPU_Enum<"Processor", "processor for loop mapping",
                             ["block_x", "block_y", "block_z", "thread_x", "thread_y", "thread_z", "sequential"]>;

def GPU_LoopDimMapAttr : AttrDef<GPU_Dialect, "LoopDimMap"> {
  let mnemonic = "loop_dim_map";
  let summary = "Spreads a dimension of an `scf.parallel` over blocks or threads";
  let description = "`map` gives the loop's index from that of the block or thread, and `bound` their number from the loop's.";
  let parameters = (ins EnumParameter<GPU_Processor>:$processor, AffineMapAttr:$map, AffineMapAttr:$bound);
  let hasCustomAssemblyFormat = true;
}

#endif
