// The dialect's own types. Include types.td, which adds the constraints on them.

class SPIRV_TypeDef<string name, string keyword, string noun, dag fields = (ins), list<Trait> traits = []>
    : TypeDef<SPIRV_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = "SPIR-V " # noun # " type";
  let parameters = fields;
  let hasCustomAssemblyFormat = !not(!empty(fields));
}

class SPIRV_IsFlatVector<code type>
    : PlainRule<type # ".rank() == Some(1)", "only 1-D vector allowed but found '${" # type # "}'">;

// The type `part` is one that SPIR-V has.
def SPIRV_PartExists : When<[{part.def().is_none_or(|def| def.dialect != "spirv")}], [
  PlainRule<"$SPIRV_AnyScalar.accepts(part.lane_type())", "cannot use '${part.lane_type()}' to compose SPIR-V types",
            help = "SPIR-V has i1, integers of 8, 16, 32 and 64 bits, f16, f32, f64, bf16, f8E4M3FN and f8E5M2">,
  PlainRule<"!part.is_vector() || $SPIRV_AnyVector.accepts(part) && !part.is_scalable()",
            "cannot use '${part}' to compose SPIR-V types", help = "a SPIR-V vector has 2, 3, 4, 8 or 16 components">,
]>;

// What a type can be built from.
class SPIRV_IsComponent<code type> : Rules<[
  Let<"part", type>,
  When<"part.is_vector()", [
    SPIRV_IsFlatVector<"part">,
    PlainRule<"part.element_count()? <= 4",
              "vector length has to be less than or equal to 4 but found ${part.element_count()}">,
  ], [
    PlainRule<"matches!(part.integer_width(), None | Some(1 | 8 | 16 | 32 | 64))",
              "only 1/8/16/32/64-bit integer type allowed but found '${part}'">,
  ]>,
  SPIRV_PartExists,
]>;

def SPIRV_StrideIsPositive : PlainRule<"$stride != Some(0)", "ArrayStride must be greater than zero">;

// `!spirv.array<4 x f32, stride=4>`
def SPIRV_ArrayType : SPIRV_TypeDef<"Array", "array", "array", (ins
    "u32":$length, "Type":$element_type, OptionalParameter<"u32">:$stride)> {
  let rules = [
    PlainRule<"$length > 0", "expected array length greater than 0">,
    SPIRV_IsComponent<"$element_type">,
    SPIRV_StrideIsPositive,
  ];
}

// `!spirv.rtarray<f32, stride=4>`
def SPIRV_RuntimeArrayType : SPIRV_TypeDef<"RuntimeArray", "rtarray", "runtime array", (ins
    "Type":$element_type, OptionalParameter<"u32">:$stride)> {
  let rules = [SPIRV_IsComponent<"$element_type">, SPIRV_StrideIsPositive];
}

// `!spirv.ptr<f32, Function>`
def SPIRV_PointerType
    : SPIRV_TypeDef<"Pointer", "ptr", "pointer", (ins "Type":$pointee, "StorageClass":$storage_class)> {
  let rules = [SPIRV_IsComponent<"$pointee">];
}

// `!spirv.struct<name, (f32 [0, NonWritable], i32 [4]), Block>`. The crate's `StructBody` reads and makes the body.
def SPIRV_StructType : SPIRV_TypeDef<"Struct", "struct", "struct", (ins
    OptionalParameter<"String">:$name, "Attribute":$body)> {
  let rules = [
    PlainRule<"all_equal(StructBody::of($body).members().map(|member| member.offset.is_some()))",
              "offset specification must be given for all members">,
    ForEach<"part", "StructBody::of($body).members().map(|member| member.ty)", [SPIRV_PartExists]>,
    ForEach<"(decoration, value)", "StructBody::of($body).all_decorations()", [
      When<"let Some(value) = value", [
        PlainRule<"$SPIRV_ValuedDecorations.contains(&decoration)", "decoration ${decoration} takes no value">,
        PlainRule<"!$SPIRV_NumberedDecorations.contains(&decoration) || u32::try_from(value.as_int()?).is_ok()",
                  "decoration ${decoration} requires an unsigned 32-bit number, but got ${value}">,
      ], [
        PlainRule<"!$SPIRV_ValuedDecorations.contains(&decoration)", "decoration ${decoration} requires a value">,
      ]>,
    ]>,
  ];
}

// `!spirv.matrix<3 x vector<4xf32>>`
def SPIRV_MatrixType : SPIRV_TypeDef<"Matrix", "matrix", "matrix", (ins "u32":$columns, "Type":$column_type)> {
  let rules = [
    PlainRule<"(2..=4).contains(&$columns)", "matrix is expected to have 2, 3, or 4 columns">,
    PlainRule<"$column_type.is_vector()", "matrix must be composed using vector type, got '$column_type'">,
    SPIRV_IsFlatVector<"$column_type">,
    PlainRule<"(2..=4).contains(&$column_type.element_count()?)",
              "matrix columns size has to be less than or equal to 4 and greater than or equal 2, but found "
              "${$column_type.element_count()}">,
    PlainRule<"$column_type.element()?.is_float()",
              "matrix columns' elements must be of Float type, got '${$column_type.element()}'">,
    Let<"part", "$column_type">,
    SPIRV_PartExists,
  ];
}

// `!spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>`
def SPIRV_CooperativeMatrixType : SPIRV_TypeDef<"CooperativeMatrix", "coopmatrix", "cooperative matrix", (ins
    "DenseI64ArrayAttr":$dimensions, "Type":$element_type, "Scope":$scope, "CooperativeMatrixUseKHR":$role),
    [ShapedType]> {
  let rules = [PlainRule<"$dimensions.len() == 2", "expected row and column count">,
               SPIRV_IsComponent<"$element_type">];
}

// `!spirv.arm.tensor<2x3xi8>`, `!spirv.arm.tensor<?x?xi8>`, `!spirv.arm.tensor<*xi8>`
def SPIRV_TensorArmType : SPIRV_TypeDef<"TensorArm", "arm.tensor", "tensorArm", (ins
    OptionalParameter<"DenseI64ArrayAttr">:$dimensions, "Type":$element_type), [ShapedType]> {
  let rules = [
    When<"let Some(sizes) = $dimensions", [
      PlainRule<"!sizes.is_empty()", "arm.tensors do not support rank zero">,
      PlainRule<"!sizes.contains(&0)", "arm.tensors do not support zero dimensions">,
      PlainRule<"all_equal(sizes.iter().map(|&size| size == DYNAMIC))",
                "arm.tensor shape dimensions must be either fully dynamic or completed shaped">,
    ]>,
    SPIRV_IsComponent<"$element_type">,
  ];
}

// `!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>`
def SPIRV_ImageType : SPIRV_TypeDef<"Image", "image", "image", (ins
    "Type":$sampled_type, "Dim":$dim, "ImageDepthInfo":$depth, "ImageArrayedInfo":$arrayed,
    "ImageSamplingInfo":$sampling, "ImageSamplerUseInfo":$sampler_use, "ImageFormat":$format)> {
  let rules = [SPIRV_IsComponent<"$sampled_type">];
}

// `!spirv.sampled_image<!spirv.image<...>>`
def SPIRV_SampledImageType : SPIRV_TypeDef<"SampledImage", "sampled_image", "sampled image", (ins "Type":$image_type)> {
  let rules = [
    PlainRule<"let Some(image) = $image_type.cast::<ImageType>()",
              "sampled image must be composed using image type, got '$image_type'">,
    PlainRule<"!matches!(image.dim(), Dim::SubpassData | Dim::Buffer)",
              "sampled image Dim must not be SubpassData or Buffer, got ${image.dim()}">,
  ];
}

// `!spirv.sampler`
def SPIRV_SamplerType : SPIRV_TypeDef<"Sampler", "sampler", "sampler">;
