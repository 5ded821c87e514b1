// Modules, entry points, functions and control flow.

def SPIRV_AddressingModelAttr : SPIRV_EnumAttr<"AddressingModel", "addressing_model", (cases
  0:$Logical, 1:$Physical32, 2:$Physical64, 5348:$PhysicalStorageBuffer64
)>;

def SPIRV_MemoryModelAttr : SPIRV_EnumAttr<"MemoryModel", "memory_model", (cases
  0:$Simple, 1:$GLSL450, 2:$OpenCL, 3:$Vulkan
)>;

def SPIRV_ExecutionModelAttr : SPIRV_EnumAttr<"ExecutionModel", "execution_model", (cases
  0:$Vertex, 1:$TessellationControl, 2:$TessellationEvaluation, 3:$Geometry, 4:$Fragment, 5:$GLCompute, 6:$Kernel,
  5313:$RayGenerationKHR, 5314:$IntersectionKHR, 5315:$AnyHitKHR, 5316:$ClosestHitKHR, 5317:$MissKHR, 5318:$CallableKHR,
  5364:$TaskEXT, 5365:$MeshEXT
)>;

def SPIRV_ExecutionModeAttr : SPIRV_EnumAttr<"ExecutionMode", "execution_mode", (cases
  0:$Invocations, 1:$SpacingEqual, 2:$SpacingFractionalEven, 3:$SpacingFractionalOdd, 4:$VertexOrderCw,
  5:$VertexOrderCcw, 6:$PixelCenterInteger, 7:$OriginUpperLeft, 8:$OriginLowerLeft, 9:$EarlyFragmentTests,
  10:$PointMode, 11:$Xfb, 12:$DepthReplacing, 14:$DepthGreater, 15:$DepthLess, 16:$DepthUnchanged, 17:$LocalSize,
  18:$LocalSizeHint, 19:$InputPoints, 20:$InputLines, 21:$InputLinesAdjacency, 22:$Triangles,
  23:$InputTrianglesAdjacency, 24:$Quads, 25:$Isolines, 26:$OutputVertices, 27:$OutputPoints, 28:$OutputLineStrip,
  29:$OutputTriangleStrip, 30:$VecTypeHint, 31:$ContractionOff, 33:$Initializer, 34:$Finalizer, 35:$SubgroupSize,
  36:$SubgroupsPerWorkgroup, 37:$SubgroupsPerWorkgroupId, 38:$LocalSizeId, 39:$LocalSizeHintId,
  4421:$SubgroupUniformControlFlowKHR, 4446:$PostDepthCoverage, 4459:$DenormPreserve, 4460:$DenormFlushToZero,
  4461:$SignedZeroInfNanPreserve, 4462:$RoundingModeRTE, 4463:$RoundingModeRTZ, 5017:$EarlyAndLateFragmentTestsAMD,
  5027:$StencilRefReplacingEXT, 5079:$StencilRefUnchangedFrontAMD, 5080:$StencilRefGreaterFrontAMD,
  5081:$StencilRefLessFrontAMD, 5082:$StencilRefUnchangedBackAMD, 5083:$StencilRefGreaterBackAMD,
  5084:$StencilRefLessBackAMD, 5269:$OutputLinesEXT, 5270:$OutputPrimitivesEXT, 5289:$DerivativeGroupQuadsNV,
  5290:$DerivativeGroupLinearNV, 5298:$OutputTrianglesEXT, 5366:$PixelInterlockOrderedEXT,
  5367:$PixelInterlockUnorderedEXT, 5368:$SampleInterlockOrderedEXT, 5369:$SampleInterlockUnorderedEXT,
  5370:$ShadingRateInterlockOrderedEXT, 5371:$ShadingRateInterlockUnorderedEXT, 5618:$SharedLocalMemorySizeINTEL,
  5620:$RoundingModeRTPINTEL, 5621:$RoundingModeRTNINTEL, 5622:$FloatingPointModeALTINTEL,
  5623:$FloatingPointModeIEEEINTEL, 5893:$MaxWorkgroupSizeINTEL, 5894:$MaxWorkDimINTEL, 5895:$NoGlobalOffsetINTEL,
  5896:$NumSIMDWorkitemsINTEL, 5903:$SchedulerTargetFmaxMhzINTEL, 6154:$StreamingInterfaceINTEL,
  6417:$NamedBarrierCountINTEL
)>;

def SPIRV_LinkageTypeAttr : SPIRV_EnumAttr<"LinkageType", "linkage_type", (cases 0:$Export, 1:$Import, 2:$LinkOnceODR)>;

def SPIRV_FunctionControlAttr : SPIRV_FlagsAttr<"FunctionControl", "function_control", (cases
  0:$None, 0x1:$Inline, 0x2:$DontInline, 0x4:$Pure, 0x8:$Const, 0x10000:$OptNoneINTEL
)>;

def SPIRV_LoopControlAttr : SPIRV_FlagsAttr<"LoopControl", "loop_control", (cases
  0:$None, 0x1:$Unroll, 0x2:$DontUnroll, 0x4:$DependencyInfinite, 0x8:$DependencyLength, 0x10:$MinIterations,
  0x20:$MaxIterations, 0x40:$IterationMultiple, 0x80:$PeelCount, 0x100:$PartialCount, 0x10000:$InitiationIntervalINTEL,
  0x100000:$LoopCoalesceINTEL, 0x20000:$MaxConcurrencyINTEL, 0x200000:$MaxInterleavingINTEL,
  0x40000:$DependencyArrayINTEL, 0x400000:$SpeculatedIterationsINTEL, 0x80000:$PipelineEnableINTEL,
  0x800000:$NoFusionINTEL
)>;

def SPIRV_SelectionControlAttr : SPIRV_FlagsAttr<"SelectionControl", "selection_control", (cases
  0:$None, 0x1:$Flatten, 0x2:$DontFlatten
)>;
