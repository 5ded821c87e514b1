// What a target offers.

def SPIRV_VersionAttr : SPIRV_CaseAttr<SPIRV_Enum<"Version", "valid SPIR-V version",
  !foreach(minor, !range(7), EnumCase<"V1_" # minor, minor, "v1." # minor>)>, "version">;

def SPIRV_DeviceTypeAttr : SPIRV_EnumAttr<"DeviceType", "device_type", (cases
  3:$Other, 2:$IntegratedGPU, 1:$DiscreteGPU, 0:$CPU, 4294967295:$Unknown
), "valid SPIR-V device types">;

def SPIRV_VendorAttr : SPIRV_EnumAttr<"Vendor", "vendor", (cases
  0:$AMD, 1:$Apple, 2:$ARM, 3:$Broadcom, 4:$Imagination, 5:$Intel, 6:$NVIDIA, 7:$Qualcomm, 8:$SwiftShader,
  4294967295:$Unknown
), "recognized SPIR-V vendor strings">;

def SPIRV_ClientAPIAttr : SPIRV_EnumAttr<"ClientAPI", "client_api", (cases
  0:$Metal, 1:$OpenCL, 2:$Vulkan, 3:$WebGPU, 4294967295:$Unknown
), "recognized SPIR-V client APIs">;

def SPIRV_ExtensionAttr : SPIRV_EnumAttr<"Extension", "ext", (cases
  0:$SPV_KHR_16bit_storage, 1:$SPV_KHR_8bit_storage, 2:$SPV_KHR_device_group, 3:$SPV_KHR_float_controls,
  4:$SPV_KHR_physical_storage_buffer, 5:$SPV_KHR_multiview, 6:$SPV_KHR_no_integer_wrap_decoration,
  7:$SPV_KHR_post_depth_coverage, 8:$SPV_KHR_shader_atomic_counter_ops, 9:$SPV_KHR_shader_ballot,
  10:$SPV_KHR_shader_clock, 11:$SPV_KHR_shader_draw_parameters, 12:$SPV_KHR_storage_buffer_storage_class,
  13:$SPV_KHR_subgroup_vote, 14:$SPV_KHR_variable_pointers, 15:$SPV_KHR_vulkan_memory_model, 16:$SPV_KHR_expect_assume,
  17:$SPV_KHR_integer_dot_product, 18:$SPV_KHR_bit_instructions, 19:$SPV_KHR_fragment_shading_rate,
  20:$SPV_KHR_workgroup_memory_explicit_layout, 21:$SPV_KHR_ray_query, 22:$SPV_KHR_ray_tracing,
  23:$SPV_KHR_subgroup_uniform_control_flow, 24:$SPV_KHR_linkonce_odr, 25:$SPV_KHR_fragment_shader_barycentric,
  26:$SPV_KHR_ray_cull_mask, 27:$SPV_KHR_uniform_group_instructions, 28:$SPV_KHR_subgroup_rotate,
  29:$SPV_KHR_non_semantic_info, 30:$SPV_KHR_terminate_invocation, 31:$SPV_KHR_cooperative_matrix, 32:$SPV_KHR_bfloat16,
  1000:$SPV_EXT_demote_to_helper_invocation, 1001:$SPV_EXT_descriptor_indexing, 1002:$SPV_EXT_fragment_fully_covered,
  1003:$SPV_EXT_fragment_invocation_density, 1004:$SPV_EXT_fragment_shader_interlock,
  1005:$SPV_EXT_physical_storage_buffer, 1006:$SPV_EXT_shader_stencil_export, 1007:$SPV_EXT_shader_viewport_index_layer,
  1008:$SPV_EXT_shader_atomic_float_add, 1009:$SPV_EXT_shader_atomic_float_min_max, 1010:$SPV_EXT_shader_image_int64,
  1011:$SPV_EXT_shader_atomic_float16_add, 1012:$SPV_EXT_mesh_shader, 1013:$SPV_EXT_replicated_composites,
  6000:$SPV_ARM_tensors, 6001:$SPV_ARM_graph, 2000:$SPV_AMD_gpu_shader_half_float_fetch, 2001:$SPV_AMD_shader_ballot,
  2002:$SPV_AMD_shader_explicit_vertex_parameter, 2003:$SPV_AMD_shader_fragment_mask,
  2004:$SPV_AMD_shader_image_load_store_lod, 2005:$SPV_AMD_texture_gather_bias_lod,
  2006:$SPV_AMD_shader_early_and_late_fragment_tests, 3000:$SPV_GOOGLE_decorate_string,
  3001:$SPV_GOOGLE_hlsl_functionality1, 3002:$SPV_GOOGLE_user_type, 4000:$SPV_INTEL_device_side_avc_motion_estimation,
  4001:$SPV_INTEL_media_block_io, 4002:$SPV_INTEL_shader_integer_functions2, 4003:$SPV_INTEL_subgroups,
  4007:$SPV_INTEL_vector_compute, 4004:$SPV_INTEL_float_controls2, 4005:$SPV_INTEL_function_pointers,
  4006:$SPV_INTEL_inline_assembly, 4008:$SPV_INTEL_variable_length_array, 4009:$SPV_INTEL_fpga_memory_attributes,
  4012:$SPV_INTEL_unstructured_loop_controls, 4013:$SPV_INTEL_fpga_loop_controls,
  4010:$SPV_INTEL_arbitrary_precision_integers, 4011:$SPV_INTEL_arbitrary_precision_floating_point,
  4014:$SPV_INTEL_kernel_attributes, 4015:$SPV_INTEL_fpga_memory_accesses, 4016:$SPV_INTEL_fpga_cluster_attributes,
  4017:$SPV_INTEL_loop_fuse, 4018:$SPV_INTEL_fpga_buffer_location, 4019:$SPV_INTEL_arbitrary_precision_fixed_point,
  4020:$SPV_INTEL_usm_storage_classes, 4021:$SPV_INTEL_io_pipes, 4022:$SPV_ALTERA_blocking_pipes,
  4023:$SPV_INTEL_fpga_reg, 4024:$SPV_INTEL_long_constant_composite, 4025:$SPV_INTEL_optnone,
  4026:$SPV_INTEL_debug_module, 4027:$SPV_INTEL_fp_fast_math_mode, 4028:$SPV_INTEL_memory_access_aliasing,
  4029:$SPV_INTEL_split_barrier, 4031:$SPV_INTEL_bfloat16_conversion, 4032:$SPV_INTEL_cache_controls,
  4033:$SPV_INTEL_tensor_float32_conversion, 5000:$SPV_NV_compute_shader_derivatives, 5001:$SPV_NV_cooperative_matrix,
  5002:$SPV_NV_fragment_shader_barycentric, 5003:$SPV_NV_geometry_shader_passthrough, 5005:$SPV_NV_ray_tracing,
  5006:$SPV_NV_sample_mask_override_coverage, 5007:$SPV_NV_shader_image_footprint, 5008:$SPV_NV_shader_sm_builtins,
  5009:$SPV_NV_shader_subgroup_partitioned, 5010:$SPV_NV_shading_rate, 5011:$SPV_NV_stereo_view_rendering,
  5012:$SPV_NV_viewport_array2, 5013:$SPV_NV_bindless_texture, 5014:$SPV_NV_ray_tracing_motion_blur,
  5015:$SPV_NVX_multiview_per_view_attributes
), "supported SPIR-V extensions">;

def SPIRV_CapabilityAttr : SPIRV_EnumAttr<"Capability", "capability", (cases
  0:$Matrix, 4:$Addresses, 5:$Linkage, 6:$Kernel, 9:$Float16, 10:$Float64, 11:$Int64, 18:$Groups, 22:$Int16, 39:$Int8,
  43:$Sampled1D, 46:$SampledBuffer, 61:$GroupNonUniform, 69:$ShaderLayer, 70:$ShaderViewportIndex,
  71:$UniformDecoration, 4423:$SubgroupBallotKHR, 4431:$SubgroupVoteKHR, 4433:$StorageBuffer16BitAccess,
  4435:$StoragePushConstant16, 4436:$StorageInputOutput16, 4437:$DeviceGroup, 4445:$AtomicStorageOps,
  4447:$SampleMaskPostDepthCoverage, 4448:$StorageBuffer8BitAccess, 4450:$StoragePushConstant8, 4464:$DenormPreserve,
  4465:$DenormFlushToZero, 4466:$SignedZeroInfNanPreserve, 4467:$RoundingModeRTE, 4468:$RoundingModeRTZ,
  5282:$ImageFootprintNV, 5284:$FragmentBarycentricKHR, 5283:$MeshShadingEXT, 5288:$ComputeDerivativeGroupQuadsNV,
  5297:$GroupNonUniformPartitionedNV, 5345:$VulkanMemoryModel, 5346:$VulkanMemoryModelDeviceScope,
  5350:$ComputeDerivativeGroupLinearNV, 5390:$BindlessTextureNV, 5568:$SubgroupShuffleINTEL,
  5569:$SubgroupBufferBlockIOINTEL, 5570:$SubgroupImageBlockIOINTEL, 5579:$SubgroupImageMediaBlockIOINTEL,
  5582:$RoundToInfinityINTEL, 5583:$FloatingPointModeINTEL, 5603:$FunctionPointersINTEL, 5604:$IndirectReferencesINTEL,
  5606:$AsmINTEL, 5612:$AtomicFloat32MinMaxEXT, 5613:$AtomicFloat64MinMaxEXT, 5616:$AtomicFloat16MinMaxEXT,
  5619:$VectorAnyINTEL, 5629:$ExpectAssumeKHR, 5696:$SubgroupAvcMotionEstimationINTEL,
  5697:$SubgroupAvcMotionEstimationIntraINTEL, 5698:$SubgroupAvcMotionEstimationChromaINTEL,
  5817:$VariableLengthArrayINTEL, 5821:$FunctionFloatControlINTEL, 5824:$FPGAMemoryAttributesINTEL,
  5844:$ArbitraryPrecisionIntegersINTEL, 5845:$ArbitraryPrecisionFloatingPointINTEL,
  5886:$UnstructuredLoopControlsINTEL, 5888:$FPGALoopControlsINTEL, 5892:$KernelAttributesINTEL,
  5897:$FPGAKernelAttributesINTEL, 5898:$FPGAMemoryAccessesINTEL, 5904:$FPGAClusterAttributesINTEL, 5906:$LoopFuseINTEL,
  5910:$MemoryAccessAliasingINTEL, 5920:$FPGABufferLocationINTEL, 5922:$ArbitraryPrecisionFixedPointINTEL,
  5935:$USMStorageClassesINTEL, 5943:$IOPipesINTEL, 5945:$BlockingPipesALTERA, 5948:$FPGARegINTEL,
  6016:$DotProductInputAll, 6018:$DotProductInput4x8BitPacked, 6019:$DotProduct, 6020:$RayCullMaskKHR,
  6022:$CooperativeMatrixKHR, 6024:$ReplicatedCompositesEXT, 6025:$BitInstructions, 6033:$AtomicFloat32AddEXT,
  6034:$AtomicFloat64AddEXT, 6089:$LongConstantCompositeINTEL, 6094:$OptNoneINTEL, 6095:$AtomicFloat16AddEXT,
  6114:$DebugInfoModuleINTEL, 6141:$SplitBarrierINTEL, 6400:$GroupUniformArithmeticKHR, 1:$Shader, 7:$Vector16,
  8:$Float16Buffer, 12:$Int64Atomics, 13:$ImageBasic, 17:$Pipes, 19:$DeviceEnqueue, 20:$LiteralSampler,
  38:$GenericPointer, 44:$Image1D, 47:$ImageBuffer, 59:$NamedBarrier, 62:$GroupNonUniformVote,
  63:$GroupNonUniformArithmetic, 64:$GroupNonUniformBallot, 65:$GroupNonUniformShuffle,
  66:$GroupNonUniformShuffleRelative, 67:$GroupNonUniformClustered, 68:$GroupNonUniformQuad, 4434:$StorageUniform16,
  4449:$UniformAndStorageBuffer8BitAccess, 5304:$UniformTexelBufferArrayDynamicIndexing, 5617:$VectorComputeINTEL,
  5837:$FPFastMathModeINTEL, 6017:$DotProductInput4x8Bit, 6026:$GroupNonUniformRotateKHR, 2:$Geometry, 3:$Tessellation,
  14:$ImageReadWrite, 15:$ImageMipmap, 21:$AtomicStorage, 25:$ImageGatherExtended, 27:$StorageImageMultisample,
  28:$UniformBufferArrayDynamicIndexing, 29:$SampledImageArrayDynamicIndexing, 30:$StorageBufferArrayDynamicIndexing,
  31:$StorageImageArrayDynamicIndexing, 32:$ClipDistance, 33:$CullDistance, 35:$SampleRateShading, 37:$SampledRect,
  40:$InputAttachment, 41:$SparseResidency, 42:$MinLod, 45:$SampledCubeArray, 48:$ImageMSArray,
  49:$StorageImageExtendedFormats, 50:$ImageQuery, 51:$DerivativeControl, 52:$InterpolationFunction,
  53:$TransformFeedback, 55:$StorageImageReadWithoutFormat, 56:$StorageImageWriteWithoutFormat, 58:$SubgroupDispatch,
  60:$PipeStorage, 4422:$FragmentShadingRateKHR, 4427:$DrawParameters, 4428:$WorkgroupMemoryExplicitLayoutKHR,
  4430:$WorkgroupMemoryExplicitLayout16BitAccessKHR, 4439:$MultiView, 4441:$VariablePointersStorageBuffer,
  4471:$RayQueryProvisionalKHR, 4472:$RayQueryKHR, 4479:$RayTracingKHR, 5008:$Float16ImageAMD,
  5009:$ImageGatherBiasLodAMD, 5010:$FragmentMaskAMD, 5013:$StencilExportEXT, 5015:$ImageReadWriteLodAMD,
  5016:$Int64ImageEXT, 5055:$ShaderClockKHR, 5265:$FragmentFullyCoveredEXT, 5291:$FragmentDensityEXT,
  5301:$ShaderNonUniform, 5302:$RuntimeDescriptorArray, 5305:$StorageTexelBufferArrayDynamicIndexing,
  5340:$RayTracingNV, 5341:$RayTracingMotionBlurNV, 5347:$PhysicalStorageBufferAddresses,
  5353:$RayTracingProvisionalKHR, 5363:$FragmentShaderSampleInterlockEXT, 5372:$FragmentShaderShadingRateInterlockEXT,
  5373:$ShaderSMBuiltinsNV, 5378:$FragmentShaderPixelInterlockEXT, 5379:$DemoteToHelperInvocation,
  5584:$IntegerFunctions2INTEL, 23:$TessellationPointSize, 24:$GeometryPointSize, 34:$ImageCubeArray, 36:$ImageRect,
  54:$GeometryStreams, 57:$MultiViewport, 4174:$TensorsARM, 4175:$StorageTensorArrayDynamicIndexingEXT,
  4176:$StorageTensorArrayNonUniformIndexingEXT, 4191:$GraphARM, 4429:$WorkgroupMemoryExplicitLayout8BitAccessKHR,
  4442:$VariablePointers, 4478:$RayTraversalPrimitiveCullingKHR, 5249:$SampleMaskOverrideCoverageNV,
  5251:$GeometryShaderPassthroughNV, 5260:$PerViewAttributesNV, 5303:$InputAttachmentArrayDynamicIndexing,
  5306:$UniformBufferArrayNonUniformIndexing, 5307:$SampledImageArrayNonUniformIndexing,
  5308:$StorageBufferArrayNonUniformIndexing, 5309:$StorageImageArrayNonUniformIndexing,
  5310:$InputAttachmentArrayNonUniformIndexing, 5311:$UniformTexelBufferArrayNonUniformIndexing,
  5312:$StorageTexelBufferArrayNonUniformIndexing, 5254:$ShaderViewportIndexLayerEXT, 5255:$ShaderViewportMaskNV,
  5259:$ShaderStereoViewNV, 6115:$Bfloat16ConversionINTEL, 6441:$CacheControlsINTEL, 5116:$BFloat16TypeKHR,
  5117:$BFloat16DotProductKHR, 5118:$BFloat16CooperativeMatrixKHR, 6425:$TensorFloat32RoundingINTEL
)>;
