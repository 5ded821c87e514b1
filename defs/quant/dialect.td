#ifndef QUANT_DIALECT
#define QUANT_DIALECT

include "quant/types.td"

// The axis or the blocks of `uniform` suit the shape of `input`.
defvar Quant_axisRules = When<"let Some(axis) = uniform.axis()", [
  PlainRule<"$input.ty().is_tensor()", "scalar types may not use per-axis quantization">,
  Let<"shape", "$input.ty().shape()?">,
  PlainRule<"let &size = shape.get(axis as usize)?", "quantized dimension must be less than tensor rank">,
  PlainRule<"sizes_may_agree(size, uniform.scales().len() as i64)", "quantized dimension size does not match number of scales">,
]>;

defvar Quant_blockRules = When<"!uniform.block_grid().is_empty()", [
  PlainRule<"$input.ty().is_tensor()", "scalar types may not use sub-channel quantization">,
  PlainRule<"let shape = $input.ty().shape()?", "tensor containing the sub-channel quantized type must be ranked">,
  ForEach<"(axis, block)", "uniform.block_axes().iter().zip(uniform.block_sizes())", [
    PlainRule<"let &size = shape.get(axis as usize)?", "quantized dimension ${axis} must be less than tensor rank ${shape.len()}">,
    PlainRule<"size == rt::DYNAMIC || size % block == 0",
              "tensor dimension size ${size} at axis ${axis} must be divisible by the corresponding block size ${block}">,
  ]>,
  PlainRule<"!shape.contains(&0)", "tensor dimension size of zero is not allowed with sub-channel quantization">,
  PlainRule<"uniform.block_grid().len() == shape.len()",
            "Rank of scales ${uniform.block_grid().len()} must match the rank of the tensor ${shape.len()}">,
  ForEach<"(axis, (needed, given))", "grid_for(uniform, shape).into_iter().zip(uniform.block_grid()).enumerate()", [
    // MLIR's message has one number twice.
    PlainRule<"sizes_may_agree(needed, given)",
              "dimension size ${needed} of scales tensor at axis ${axis} should match (tensor dimension at axis / block sizes "
              # "at axis) = ${needed}", help = "the scales have size ${given} along that axis">,
  ]>,
]>;

// `agreement` is a rule about `quantized` and `plain`, which are the two element types.
class Quant_CastOp<string mnemonic, string text, Type from, Type to, RuleStep agreement, list<Trait> traits = []>
    : Op<Quant_Dialect, mnemonic, !listconcat([
        Pure,
        PredOpTrait<"input and result are both scalars or both tensors with matching shape",
                    RustPred<"$input.ty().is_tensor() == $result.ty().is_tensor() && $input.ty().shape() == $result.ty().shape()">>],
      traits)> {
  let summary = text;
  let arguments = (ins Quant_ScalarOrTensorOf<from>:$input);
  let results = (outs Quant_ScalarOrTensorOf<to>:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
  let rules = [
    Let<"(quantized, plain)", "quantized_first($input.ty().element_or_self(), $result.ty().element_or_self())">,
    agreement,
    Let<"uniform", "quantized.cast::<UniformType>()?">,
    Quant_axisRules,
    Quant_blockRules,
  ];
}

defvar Quant_expressesFloat
    = PlainRule<"expressed_type(quantized) == Some(plain)", "expressed type in quantized type expected to match float type">;

def Quant_QuantizeCastOp
    : Quant_CastOp<"qcast", "Rounds real numbers to quantized ones", AnyFloat, Quant_Quantized, Quant_expressesFloat>;
def Quant_DequantizeCastOp
    : Quant_CastOp<"dcast", "Gives the real numbers that quantized ones stand for", Quant_Quantized, AnyFloat, Quant_expressesFloat>;

defvar Quant_Stored = AnyTypeOf<[AnySignlessInteger, Quant_Quantized], "signless integer or quantized type">;

def Quant_StorageCastOp : Quant_CastOp<"scast", "Reads quantized numbers as the integers that hold them, or the reverse",
  Quant_Stored, Quant_Stored,
  PlainRule<"Storage::of(quantized)?.ty() == plain", "storage type in quantized type expected to match integer type">,
  [PredOpTrait<"input must be integer and result must be quantized, or vice versa",
               RustPred<"$input.ty().element_or_self().is_integer() != $result.ty().element_or_self().is_integer()">>]>;

#endif
