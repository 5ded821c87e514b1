// Decorations, and the variables that the pipeline provides.

def SPIRV_DecorationAttr : SPIRV_EnumAttr<"Decoration", "decoration", (cases
  0:$RelaxedPrecision, 1:$SpecId, 2:$Block, 3:$BufferBlock, 4:$RowMajor, 5:$ColMajor, 6:$ArrayStride, 7:$MatrixStride,
  8:$GLSLShared, 9:$GLSLPacked, 10:$CPacked, 11:$BuiltIn, 13:$NoPerspective, 14:$Flat, 15:$Patch, 16:$Centroid,
  17:$Sample, 18:$Invariant, 19:$Restrict, 20:$Aliased, 21:$Volatile, 22:$Constant, 23:$Coherent, 24:$NonWritable,
  25:$NonReadable, 26:$Uniform, 27:$UniformId, 28:$SaturatedConversion, 29:$Stream, 30:$Location, 31:$Component,
  32:$Index, 33:$Binding, 34:$DescriptorSet, 35:$Offset, 36:$XfbBuffer, 37:$XfbStride, 38:$FuncParamAttr,
  39:$FPRoundingMode, 40:$FPFastMathMode, 41:$LinkageAttributes, 42:$NoContraction, 43:$InputAttachmentIndex,
  44:$Alignment, 45:$MaxByteOffset, 46:$AlignmentId, 47:$MaxByteOffsetId, 4469:$NoSignedWrap, 4470:$NoUnsignedWrap,
  4999:$ExplicitInterpAMD, 5248:$OverrideCoverageNV, 5250:$PassthroughNV, 5252:$ViewportRelativeNV,
  5256:$SecondaryViewportRelativeNV, 5271:$PerPrimitiveEXT, 5285:$PerVertexKHR, 5300:$NonUniform, 5355:$RestrictPointer,
  5356:$AliasedPointer, 5398:$BindlessSamplerNV, 5399:$BindlessImageNV, 5400:$BoundSamplerNV, 5401:$BoundImageNV,
  5599:$SIMTCallINTEL, 5602:$ReferencedIndirectlyINTEL, 5607:$ClobberINTEL, 5608:$SideEffectsINTEL,
  5624:$VectorComputeVariableINTEL, 5625:$FuncParamIOKindINTEL, 5626:$VectorComputeFunctionINTEL, 5627:$StackCallINTEL,
  5628:$GlobalVariableOffsetINTEL, 5634:$CounterBuffer, 5635:$UserSemantic, 5636:$UserTypeGOOGLE,
  5822:$FunctionRoundingModeINTEL, 5823:$FunctionDenormModeINTEL, 5825:$RegisterINTEL, 5826:$MemoryINTEL,
  5827:$NumbanksINTEL, 5828:$BankwidthINTEL, 5829:$MaxPrivateCopiesINTEL, 5830:$SinglepumpINTEL, 5831:$DoublepumpINTEL,
  5832:$MaxReplicatesINTEL, 5833:$SimpleDualPortINTEL, 5834:$MergeINTEL, 5835:$BankBitsINTEL, 5836:$ForcePow2DepthINTEL,
  5899:$BurstCoalesceINTEL, 5900:$CacheSizeINTEL, 5901:$DontStaticallyCoalesceINTEL, 5902:$PrefetchINTEL,
  5905:$StallEnableINTEL, 5907:$FuseLoopsInFunctionINTEL, 5914:$AliasScopeINTEL, 5915:$NoAliasINTEL,
  5921:$BufferLocationINTEL, 5944:$IOPipeStorageINTEL, 6080:$FunctionFloatingPointModeINTEL,
  6085:$SingleElementVectorINTEL, 6087:$VectorComputeCallableFunctionINTEL, 6140:$MediaBlockIOINTEL,
  6442:$CacheControlLoadINTEL, 6443:$CacheControlStoreINTEL
)>;

class SPIRV_Decorations<list<string> names> : Table<["Decoration"], !foreach(name, names, ["Decoration::" # name])>;

defvar SPIRV_NumberedNames = [
  "SpecId", "ArrayStride", "MatrixStride", "Stream", "Location", "Component", "Index", "Binding", "DescriptorSet",
  "Offset", "XfbBuffer", "XfbStride", "InputAttachmentIndex", "Alignment", "MaxByteOffset",
  "SecondaryViewportRelativeNV", "SIMTCallINTEL", "FuncParamIOKindINTEL", "GlobalVariableOffsetINTEL", "NumbanksINTEL",
  "BankwidthINTEL", "MaxPrivateCopiesINTEL", "MaxReplicatesINTEL", "ForcePow2DepthINTEL", "CacheSizeINTEL",
  "PrefetchINTEL", "BufferLocationINTEL", "IOPipeStorageINTEL"];

// The decorations whose value is one number.
def SPIRV_NumberedDecorations : SPIRV_Decorations<SPIRV_NumberedNames>;

// The decorations that mean nothing without a value. The others take none.
def SPIRV_ValuedDecorations : SPIRV_Decorations<SPIRV_NumberedNames # [
  "BuiltIn", "UniformId", "FuncParamAttr", "FPRoundingMode", "FPFastMathMode", "LinkageAttributes", "AlignmentId",
  "MaxByteOffsetId", "CounterBuffer", "UserSemantic", "UserTypeGOOGLE", "ClobberINTEL", "FunctionRoundingModeINTEL",
  "FunctionDenormModeINTEL", "MemoryINTEL", "MergeINTEL", "BankBitsINTEL", "AliasScopeINTEL", "NoAliasINTEL",
  "FunctionFloatingPointModeINTEL", "CacheControlLoadINTEL", "CacheControlStoreINTEL"]>;

def SPIRV_BuiltInAttr : SPIRV_EnumAttr<"BuiltIn", "built_in", (cases
  0:$Position, 1:$PointSize, 3:$ClipDistance, 4:$CullDistance, 5:$VertexId, 6:$InstanceId, 7:$PrimitiveId,
  8:$InvocationId, 9:$Layer, 10:$ViewportIndex, 11:$TessLevelOuter, 12:$TessLevelInner, 13:$TessCoord,
  14:$PatchVertices, 15:$FragCoord, 16:$PointCoord, 17:$FrontFacing, 18:$SampleId, 19:$SamplePosition, 20:$SampleMask,
  22:$FragDepth, 23:$HelperInvocation, 24:$NumWorkgroups, 25:$WorkgroupSize, 26:$WorkgroupId, 27:$LocalInvocationId,
  28:$GlobalInvocationId, 29:$LocalInvocationIndex, 30:$WorkDim, 31:$GlobalSize, 32:$EnqueuedWorkgroupSize,
  33:$GlobalOffset, 34:$GlobalLinearId, 36:$SubgroupSize, 37:$SubgroupMaxSize, 38:$NumSubgroups,
  39:$NumEnqueuedSubgroups, 40:$SubgroupId, 41:$SubgroupLocalInvocationId, 42:$VertexIndex, 43:$InstanceIndex,
  4416:$SubgroupEqMask, 4417:$SubgroupGeMask, 4418:$SubgroupGtMask, 4419:$SubgroupLeMask, 4420:$SubgroupLtMask,
  4424:$BaseVertex, 4425:$BaseInstance, 4426:$DrawIndex, 4432:$PrimitiveShadingRateKHR, 4438:$DeviceIndex,
  4440:$ViewIndex, 4444:$ShadingRateKHR, 4992:$BaryCoordNoPerspAMD, 4993:$BaryCoordNoPerspCentroidAMD,
  4994:$BaryCoordNoPerspSampleAMD, 4995:$BaryCoordSmoothAMD, 4996:$BaryCoordSmoothCentroidAMD,
  4997:$BaryCoordSmoothSampleAMD, 4998:$BaryCoordPullModelAMD, 5014:$FragStencilRefEXT, 5253:$ViewportMaskNV,
  5257:$SecondaryPositionNV, 5258:$SecondaryViewportMaskNV, 5261:$PositionPerViewNV, 5262:$ViewportMaskPerViewNV,
  5264:$FullyCoveredEXT, 5286:$BaryCoordKHR, 5287:$BaryCoordNoPerspKHR, 5292:$FragSizeEXT, 5293:$FragInvocationCountEXT,
  5294:$PrimitivePointIndicesEXT, 5295:$PrimitiveLineIndicesEXT, 5296:$PrimitiveTriangleIndicesEXT,
  5299:$CullPrimitiveEXT, 5319:$LaunchIdKHR, 5320:$LaunchSizeKHR, 5321:$WorldRayOriginKHR, 5322:$WorldRayDirectionKHR,
  5323:$ObjectRayOriginKHR, 5324:$ObjectRayDirectionKHR, 5325:$RayTminKHR, 5326:$RayTmaxKHR,
  5327:$InstanceCustomIndexKHR, 5330:$ObjectToWorldKHR, 5331:$WorldToObjectKHR, 5332:$HitTNV, 5333:$HitKindKHR,
  5334:$CurrentRayTimeNV, 5351:$IncomingRayFlagsKHR, 5352:$RayGeometryIndexKHR, 5374:$WarpsPerSMNV, 5375:$SMCountNV,
  5376:$WarpIDNV, 5377:$SMIDNV, 6021:$CullMaskKHR
)>;
