// Storage, scopes and the ordering of accesses.

def SPIRV_StorageClassAttr : SPIRV_EnumAttr<"StorageClass", "storage_class", (cases
  0:$UniformConstant, 1:$Input, 2:$Uniform, 3:$Output, 4:$Workgroup, 5:$CrossWorkgroup, 6:$Private, 7:$Function,
  8:$Generic, 9:$PushConstant, 10:$AtomicCounter, 11:$Image, 12:$StorageBuffer, 5328:$CallableDataKHR,
  5329:$IncomingCallableDataKHR, 5338:$RayPayloadKHR, 5339:$HitAttributeKHR, 5342:$IncomingRayPayloadKHR,
  5343:$ShaderRecordBufferKHR, 5349:$PhysicalStorageBuffer, 5402:$TaskPayloadWorkgroupEXT, 5605:$CodeSectionINTEL,
  5936:$DeviceOnlyINTEL, 5937:$HostOnlyINTEL
)>;

def SPIRV_ScopeAttr : SPIRV_EnumAttr<"Scope", "scope", (cases
  0:$CrossDevice, 1:$Device, 2:$Workgroup, 3:$Subgroup, 4:$Invocation, 5:$QueueFamily, 6:$ShaderCallKHR
)>;

def SPIRV_MemoryAccessAttr : SPIRV_FlagsAttr<"MemoryAccess", "memory_access", (cases
  0:$None, 0x1:$Volatile, 0x2:$Aligned, 0x4:$Nontemporal, 0x8:$MakePointerAvailable, 0x10:$MakePointerVisible,
  0x20:$NonPrivatePointer, 0x10000:$AliasScopeINTELMask, 0x20000:$NoAliasINTELMask
)>;

def SPIRV_MemorySemanticsAttr : SPIRV_FlagsAttr<"MemorySemantics", "memory_semantics", (cases
  0:$None, 0x2:$Acquire, 0x4:$Release, 0x8:$AcquireRelease, 0x10:$SequentiallyConsistent, 0x40:$UniformMemory,
  0x80:$SubgroupMemory, 0x100:$WorkgroupMemory, 0x200:$CrossWorkgroupMemory, 0x400:$AtomicCounterMemory,
  0x800:$ImageMemory, 0x1000:$OutputMemory, 0x2000:$MakeAvailable, 0x4000:$MakeVisible, 0x8000:$Volatile
)>;

def SPIRV_INTEL_LoadCacheControlAttr : SPIRV_EnumAttr<"LoadCacheControl", "load_cache_control", (cases
  0:$Uncached, 1:$Cached, 2:$Streaming, 3:$InvalidateAfterR, 4:$ConstCached
)>;

def SPIRV_INTEL_StoreCacheControlAttr : SPIRV_EnumAttr<"StoreCacheControl", "store_cache_control", (cases
  0:$Uncached, 1:$WriteThrough, 2:$WriteBack, 3:$Streaming
)>;
