// Images.

def SPIRV_DimAttr : SPIRV_EnumAttr<"Dim", "dim", (cases
  0:$Dim1D, 1:$Dim2D, 2:$Dim3D, 3:$Cube, 4:$Rect, 5:$Buffer, 6:$SubpassData
)>;

def SPIRV_DepthAttr : SPIRV_EnumAttr<"ImageDepthInfo", "image_depth_info", (cases
  0:$NoDepth, 1:$IsDepth, 2:$DepthUnknown
), "valid SPIR-V Image Depth specification">;

def SPIRV_ArrayedAttr : SPIRV_EnumAttr<"ImageArrayedInfo", "image_arrayed_info", (cases
  0:$NonArrayed, 1:$Arrayed
), "valid SPIR-V Image Arrayed specification">;

def SPIRV_SamplingAttr : SPIRV_EnumAttr<"ImageSamplingInfo", "image_sampling_info", (cases
  0:$SingleSampled, 1:$MultiSampled
), "valid SPIR-V Image Sampling specification">;

def SPIRV_SamplerUseAttr : SPIRV_EnumAttr<"ImageSamplerUseInfo", "image_sampler_use_info", (cases
  0:$SamplerUnknown, 1:$NeedSampler, 2:$NoSampler
), "valid SPIR-V Sampler Use specification">;

def SPIRV_ImageFormatAttr : SPIRV_EnumAttr<"ImageFormat", "image_format", (cases
  0:$Unknown, 1:$Rgba32f, 2:$Rgba16f, 3:$R32f, 4:$Rgba8, 5:$Rgba8Snorm, 6:$Rg32f, 7:$Rg16f, 8:$R11fG11fB10f, 9:$R16f,
  10:$Rgba16, 11:$Rgb10A2, 12:$Rg16, 13:$Rg8, 14:$R16, 15:$R8, 16:$Rgba16Snorm, 17:$Rg16Snorm, 18:$Rg8Snorm,
  19:$R16Snorm, 20:$R8Snorm, 21:$Rgba32i, 22:$Rgba16i, 23:$Rgba8i, 24:$R32i, 25:$Rg32i, 26:$Rg16i, 27:$Rg8i, 28:$R16i,
  29:$R8i, 30:$Rgba32ui, 31:$Rgba16ui, 32:$Rgba8ui, 33:$R32ui, 34:$Rgb10a2ui, 35:$Rg32ui, 36:$Rg16ui, 37:$Rg8ui,
  38:$R16ui, 39:$R8ui, 40:$R64ui, 41:$R64i
)>;

def SPIRV_ImageOperandsAttr : SPIRV_FlagsAttr<"ImageOperands", "image_operands", (cases
  0:$None, 0x1:$Bias, 0x2:$Lod, 0x4:$Grad, 0x8:$ConstOffset, 0x10:$Offset, 0x20:$ConstOffsets, 0x40:$Sample,
  0x80:$MinLod, 0x100:$MakeTexelAvailable, 0x200:$MakeTexelVisible, 0x400:$NonPrivateTexel, 0x800:$VolatileTexel,
  0x1000:$SignExtend, 0x10000:$Offsets, 0x2000:$ZeroExtend, 0x4000:$Nontemporal
)>;
