// Reading, writing and sampling images.

class SPIRV_ImageHas<code property, string enum, list<string> values>
    : RustPred<"matches!(image_of($_op)?." # property # "(), "
               # enum # "::" # !interleave(values, " | " # enum # "::") # ")">;

class SPIRV_DimIs<list<string> dims>
    : PredOpTrait<"the Dim operand of the underlying image must be " # !interleave(dims, " or "),
                  SPIRV_ImageHas<"dim", "Dim", dims>>;
class SPIRV_DimIsNot<string dim>
    : PredOpTrait<"the Dim operand of the underlying image must not be " # dim,
                  Neg<SPIRV_ImageHas<"dim", "Dim", [dim]>>>;
class SPIRV_SamplerUseIs<list<string> uses>
    : PredOpTrait<"the sampled operand of the underlying image must be " # !interleave(uses, " or "),
                  SPIRV_ImageHas<"sampler_use", "ImageSamplerUseInfo", uses>>;
class SPIRV_HasSampledType<string name>
    : PredOpTrait<"the " # name # " component type must match the image sampled type",
                  RustPred<"$" # name # ".ty().lane_type() == image_of($_op)?.sampled_type()">>;

def SPIRV_IsSingleSampled : PredOpTrait<"the MS operand of the underlying image type must be SingleSampled",
                                        SPIRV_ImageHas<"sampling", "ImageSamplingInfo", ["SingleSampled"]>>;
def SPIRV_IsStorageImage : SPIRV_SamplerUseIs<["SamplerUnknown", "NoSampler"]>;

// The rules for one flag. An op takes at most one of Bias, Lod and Grad, whose arguments then come first.
class SPIRV_WhenFlag<string flag, list<RuleStep> rules> : When<"flags.contains(ImageOperands::" # flag # ")", rules>;
class SPIRV_NoFlag<string flag, string takers>
    : PlainRule<"!flags.contains(ImageOperands::" # flag # ")",
                flag # " is only valid with " # takers # " instructions">;

class SPIRV_HasLevels<string flag> : PlainRule<
    "has_levels(image_of($_op)?.dim())",
    flag # " must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube">;

class SPIRV_LevelFlag<string flag, string context = ""> : SPIRV_WhenFlag<flag, [
  PlainRule<"let Some(level) = $operand_arguments.first()", flag # " operand requires 1 argument">,
  PlainRule<"$SPIRV_Float.accepts(level.ty())", context # flag # " must be a floating-point type scalar">,
  SPIRV_HasLevels<flag>,
]>;

def SPIRV_GradFlag : SPIRV_WhenFlag<"Grad", [
  PlainRule<"let (Some(dx), Some(dy)) = ($operand_arguments.get(0), $operand_arguments.get(1))",
            "Grad operand requires 2 arguments (scalars or vectors)">,
  Let<"slopes", "[dx.ty(), dy.ty()]">,
  PlainRule<"slopes.iter().all(|ty| ty.is_vector()) || slopes.iter().all(|&ty| $SPIRV_Float.accepts(ty))",
            "Grad arguments must be a scalar or vector of floating-point type">,
  PlainRule<"slopes.map(Type::lanes) == [($coordinate.ty().lanes() - layer_axes(image_of($_op)?)).max(1); 2]",
            "number of components of each Grad argument must equal the number of components in coordinate, minus the "
            "array layer component, if present">,
  PlainRule<"slopes.iter().all(|ty| $SPIRV_Float.accepts(ty.lane_type()))",
            "Grad arguments must be a vector of floating-point type">,
]>;

defvar noBias = SPIRV_NoFlag<"Bias", "implicit-lod">;
defvar noGrad = SPIRV_NoFlag<"Grad", "explicit-lod">;
defvar noLevel = [SPIRV_NoFlag<"Lod", "explicit-lod and fetch">, noGrad];
defvar implicitLevel = [SPIRV_LevelFlag<"Bias">] # noLevel;
defvar explicitLevel = [noBias, SPIRV_LevelFlag<"Lod", "for sampling operations, ">, SPIRV_GradFlag];
defvar fetchedLevel = [noBias, noGrad, SPIRV_WhenFlag<"Lod", [
  SPIRV_HasLevels<"Lod">,
  PlainRule<"image_of($_op)?.sampling() == ImageSamplingInfo::SingleSampled",
            "Lod must only be used with an image type that has a MS operand of 0">,
]>];

// The rules for the other flags. Each sees its `flag`, and the `argument` that belongs to it.
class SPIRV_OnFlags<list<string> flags, list<RuleStep> rules>
    : When<"[ImageOperands::" # !interleave(flags, ", ImageOperands::") # "].contains(&flag)", rules>;
class SPIRV_FlagNeeds<code condition, string what> : PlainRule<condition, "${flag} is only valid " # what>;
class SPIRV_ArgumentIs<code condition, string what>
    : PlainRule<condition, "${flag} must be " # what # ", but got '${argument.ty()}'">;

defvar isInt32 = "argument.ty().integer_width()? == 32";

def SPIRV_FlagArguments : ForEach<"(flag, argument)", "flags_of_arguments(flags).zip($operand_arguments.iter())", [
  SPIRV_OnFlags<["Bias", "Grad"], [
    SPIRV_ArgumentIs<"argument.ty().lane_type() == Type::F32", "made of 32-bit floats">,
  ]>,
  SPIRV_OnFlags<["Lod"], [
    When<"$_op.is::<ImageFetchOp>()", [SPIRV_ArgumentIs<isInt32, "a 32-bit integer in a fetch">],
         [SPIRV_ArgumentIs<"argument.ty() == Type::F32", "a 32-bit float in a sampling">]>,
  ]>,
  SPIRV_OnFlags<["ConstOffset", "Offset", "ConstOffsets", "Offsets"], [
    SPIRV_FlagNeeds<"offset_flags(flags) == flag", "without the other offset flags">,
    SPIRV_FlagNeeds<"image_of($_op)?.dim() != Dim::Cube", "for an image that is not a Cube">,
  ]>,
  SPIRV_OnFlags<["ConstOffset", "Offset"], [
    SPIRV_ArgumentIs<"is_offset(argument.ty(), plane_axes(image_of($_op)?.dim()))",
                     "one 32-bit integer for each dimension of the image">,
  ]>,
  SPIRV_OnFlags<["ConstOffsets", "Offsets"], [
    SPIRV_FlagNeeds<"$_op.is::<ImageDrefGatherOp>()", "with gather instructions">,
    SPIRV_ArgumentIs<"argument.ty().member_count()? == 4 && is_offset(argument.ty().array_element()?, 2)",
                     "an array of four vectors of two 32-bit integers">,
  ]>,
  SPIRV_OnFlags<["ConstOffset", "ConstOffsets"], [
    PlainRule<"is_constant(argument)", "${flag} must be the result of a constant op">,
  ]>,
  SPIRV_OnFlags<["Sample"], [
    SPIRV_FlagNeeds<"image_of($_op)?.sampling() == ImageSamplingInfo::MultiSampled", "for a MultiSampled image">,
  ]>,
  SPIRV_OnFlags<["MinLod"], [
    SPIRV_FlagNeeds<"$_op.is::<ImageSampleImplicitLodOp>() || $_op.is::<ImageSampleProjDrefImplicitLodOp>()"
                    " || flags.contains(ImageOperands::Grad)", "with implicit-lod instructions or with Grad">,
    SPIRV_ArgumentIs<"argument.ty() == Type::F32", "a 32-bit float">,
    SPIRV_HasLevels<"MinLod">,
  ]>,
  SPIRV_OnFlags<["MakeTexelAvailable"], [SPIRV_FlagNeeds<"$_op.is::<ImageWriteOp>()", "with spirv.ImageWrite">]>,
  SPIRV_OnFlags<["MakeTexelVisible"], [SPIRV_FlagNeeds<"$_op.is::<ImageReadOp>()", "with spirv.ImageRead">]>,
  SPIRV_OnFlags<["MakeTexelAvailable", "MakeTexelVisible"], [
    SPIRV_FlagNeeds<"flags.contains(ImageOperands::NonPrivateTexel)", "with NonPrivateTexel">,
  ]>,
  SPIRV_OnFlags<["Sample", "MakeTexelAvailable", "MakeTexelVisible"], [SPIRV_ArgumentIs<isInt32, "a 32-bit integer">]>,
]>;

// `%r = op %image, %at ["Flag"], %argument : type, type, type -> type`
class SPIRV_TexelOp<string mnemonic, string text, dag inputs, dag output, list<Trait> traits,
                    list<RuleStep> levelRules = [noBias] # noLevel, Attr flags = OptionalAttr<SPIRV_ImageOperandsAttr>>
    : SPIRV_Instruction<mnemonic, text, traits> {
  defvar names = !foreach(i, !range(!size(inputs)), "$" # !getdagname(inputs, i));
  let arguments = !con(inputs, (ins flags:$image_operands, Variadic<SPIRV_Type>:$operand_arguments));
  let results = output;
  let assemblyFormat = !interleave(names, " `,` ") # " custom<" # !if(flags.isOptional, "Optional", "")
                       # "ImageOperands>($image_operands) (`,` $operand_arguments^)? "
                       "attr-dict `:` type(" # !interleave(names, ") `,` type(") # ") (`,` type($operand_arguments)^)?"
                       # !if(!empty(output), "", " `->` type($result)");
  let rules = [When<"let Some(flags) = $_attr(image_operands)?.cast::<ImageOperands>()", [
    PlainRule<"!flags.contains(ImageOperands::Lod | ImageOperands::Grad)",
              "it is invalid to set both the Lod and Grad bits">,
    Rules<levelRules>,
    Let<"(given, taken)", "($operand_arguments.len(), flags_of_arguments(flags).count())">,
    PlainRule<"given <= taken", "too many image operand arguments have been provided">,
    PlainRule<"given == taken", "image operands '${flags}' require ${taken} argument(s), but found ${given}">,
    SPIRV_FlagArguments,
  ], [
    PlainRule<"$operand_arguments.is_empty()",
              "the Image Operands should encode what operands follow, as per Image Operands">,
  ]>];
}

defvar numbers = AnyTypeOf<[floats, integers]>;
defvar sample = (outs AnyTypeOf<[SPIRV_IntVec4, SPIRV_Vec4<SPIRV_Float>]>:$result);
defvar sampled = (ins SPIRV_AnySampledImage:$sampled_image);
defvar canBeSampled = [SPIRV_DimIsNot<"Buffer">, SPIRV_IsSingleSampled];

def SPIRV_ImageReadOp : SPIRV_TexelOp<
    "ImageRead", "Reads a texel of a storage image", (ins SPIRV_AnyImage:$image, numbers:$coordinate),
    (outs numbers:$result), [SPIRV_IsStorageImage, SPIRV_HasSampledType<"result">]>;

def SPIRV_ImageWriteOp : SPIRV_TexelOp<
    "ImageWrite", "Writes a texel of a storage image", (ins SPIRV_AnyImage:$image, numbers:$coordinate, numbers:$texel),
    (outs), [SPIRV_IsStorageImage, SPIRV_DimIsNot<"SubpassData">, SPIRV_HasSampledType<"texel">]>;

def SPIRV_ImageFetchOp : SPIRV_TexelOp<
    "ImageFetch", "Reads a texel of a texture, unfiltered", (ins SPIRV_AnyImage:$image, integers:$coordinate),
    (outs AnyTypeOf<[SPIRV_Vec4<SPIRV_Float>, SPIRV_IntVec4]>:$result),
    [SPIRV_DimIsNot<"Cube">, SPIRV_SamplerUseIs<["NeedSampler"]>, SPIRV_HasSampledType<"result">], fetchedLevel>;

def SPIRV_ImageDrefGatherOp : SPIRV_TexelOp<
    "ImageDrefGather", "Compares a depth with each of the four texels around a point",
    !con(sampled, (ins floats:$coordinate, SPIRV_Float32:$dref)), sample,
    [Pure, SPIRV_DimIs<["Dim2D", "Cube", "Rect"]>, SPIRV_IsSingleSampled, SPIRV_HasSampledType<"result">]>;

def SPIRV_ImageSampleImplicitLodOp : SPIRV_TexelOp<
    "ImageSampleImplicitLod", "Samples at the level of detail that the neighbouring fragments imply",
    !con(sampled, (ins floats:$coordinate)), sample, canBeSampled # [SPIRV_HasSampledType<"result">], implicitLevel>;

def SPIRV_ImageSampleExplicitLodOp : SPIRV_TexelOp<
    "ImageSampleExplicitLod", "Samples at a given level of detail", !con(sampled, (ins numbers:$coordinate)), sample,
    canBeSampled # [
      SPIRV_HasSampledType<"result">,
      PredOpTrait<"either Lod or Grad image operands must be present",
                  RustPred<"$image_operands.intersects(ImageOperands::Lod | ImageOperands::Grad)">>],
    explicitLevel, SPIRV_ImageOperandsAttr>;

class SPIRV_ResultFromImage<code type>
    : TypesMatchWith<"type of 'result' matches image type of 'sampled_image'", "sampled_image", "result", type>;

def SPIRV_ImageSampleProjDrefImplicitLodOp : SPIRV_TexelOp<
    "ImageSampleProjDrefImplicitLod", "Compares a depth with the sample at a projected point",
    !con(sampled, (ins numbers:$coordinate, SPIRV_Float32:$dref)), (outs SPIRV_Numerical:$result),
    canBeSampled # [SPIRV_ResultFromImage<"$_self.image()?.sampled_type()">], implicitLevel>;

def SPIRV_ImageOp : SPIRV_Instruction<"Image", "Takes the sampler off a sampled image", [
    Pure, SPIRV_ResultFromImage<"$_self.cast::<SampledImageType>()?.image_type()">]> {
  let arguments = sampled;
  let results = (outs SPIRV_AnyImage:$result);
  let assemblyFormat = "$sampled_image attr-dict `:` type($sampled_image)";
}

def SPIRV_ImageQuerySizeOp : SPIRV_Instruction<"ImageQuerySize", "Gives an image's extent on each axis", [Pure]> {
  let arguments = (ins SPIRV_AnyImage:$image);
  let results = (outs integers:$result);
  let assemblyFormat = "$image attr-dict `:` type($image) `->` type($result)";
  let rules = [
    Let<"image", "image_of($_op)?">,
    PlainRule<"let Some(axes) = axes(image)",
              "the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect">,
    When<"has_levels(image.dim()) && image.sampling() == ImageSamplingInfo::SingleSampled", [
      PlainRule<"image.sampler_use() != ImageSamplerUseInfo::NeedSampler",
                "if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2">,
    ]>,
    PlainRule<"$result.ty().lanes() == axes",
              "expected the result to have ${axes} component(s), but found ${$result.ty().lanes()} component(s)">,
  ];
}
