// The dialect and its types, which other dialects use too.

#ifndef QUANT_TYPES
#define QUANT_TYPES

include "opdef/base.td"

def Quant_Dialect : Dialect {
  let name = "quant";
  let summary = "Integers that stand for real numbers";
  let cppNamespace = "::mlir::quant";
  let rustPath = "::opdef_quant";
  let unknownTypeMessage = "unknown quantized type ";
}

// A type that sets `genVerifyDecl` checks there what only Rust can get wrong, since no text reads as such a type.
class Quant_Type<string name, string keyword, string text> : TypeDef<Quant_Dialect, name> {
  let mnemonic = keyword;
  let summary = text;
  let hasCustomAssemblyFormat = true;
}

// The integers that hold the values, and the part of their range that is used.
defvar Quant_storage = (ins "bool":$isSigned, "u32":$storageWidth, "i64":$storageMin, "i64":$storageMax);
defvar Quant_storageRules = [
  Rule<"(1..=32).contains(&$storageWidth)", "illegal storage type size: $storageWidth">,
  Let<"whole", "Storage::whole($isSigned, $storageWidth)">,
  Rule<"$storageMin >= whole.min", "illegal storage type minimum: $storageMin">,
  Rule<"$storageMax <= whole.max", "illegal storage type maximum: $storageMax">,
  Rule<"$storageMin < $storageMax", "illegal storage min and storage max: ($storageMin:$storageMax)">,
]<RuleStep>;

def Quant_AnyQuantizedType : Quant_Type<"AnyQuantized", "any", "A quantized type whose scale is not yet chosen"> {
  let parameters = !con(Quant_storage, (ins OptionalParameter<"Type">:$expressedType));
  let rules = !listconcat(Quant_storageRules, [
    Rule<"$expressedType.is_none_or(Type::is_float)", "invalid kind of type specified", help = "the expressed type is a float">,
  ]<RuleStep>);
}

def Quant_UniformType : Quant_Type<"Uniform", "uniform", "Integers that each stand for `scale * (stored - zero point)`"> {
  let description = [{
    There is one scale and zero point for a whole tensor, or one for each index along `axis`, or one for each block.
    Blocks span `blockSizes` along `blockAxes` and all of the other axes, and form a grid of the shape `blockGrid`.
  }];
  let parameters = !con(Quant_storage, (ins
    "Type":$expressedType, ArrayRefParameter<"f64">:$scales, ArrayRefParameter<"i64">:$zeroPoints,
    OptionalParameter<"i32">:$axis, OptionalArrayRefParameter<"i32">:$blockAxes, OptionalArrayRefParameter<"i64">:$blockSizes,
    OptionalArrayRefParameter<"i64">:$blockGrid));
  let rules = !listconcat(Quant_storageRules, [
    ForEach<"axis", "$axis.into_iter().chain($blockAxes)", [Rule<"axis >= 0", "illegal quantized dimension: ${axis}">]>,
    ForEach<"size", "$blockSizes", [Rule<"size > 0", "illegal block size: ${size}">]>,
    When<"!$blockGrid.is_empty()", [
      ForEach<"point", "$zeroPoints", [
        Rule<"(whole.min..=whole.max).contains(&point)", "zero point ${point} does not fit the storage type">,
      ]>,
    ]>,
  ]<RuleStep>);
  let genVerifyDecl = true;
}

def Quant_CalibratedType : Quant_Type<"Calibrated", "calibrated", "Real numbers whose range has been measured"> {
  let parameters = (ins "Type":$expressedType, "f64":$min, "f64":$max);
  let rules = [Rule<"$min < $max", "illegal min and max: (${scientific($min)}:${scientific($max)})">];
  let genVerifyDecl = true;
}

def Quant_Quantized : AnyTypeOf<[Quant_AnyQuantizedType, Quant_UniformType, Quant_CalibratedType], "quantized type">;

class Quant_ScalarOrTensorOf<Type element> : AnyTypeOf<[element, TensorOf<[element]>], "scalar or tensor of " # element.summary>;

#endif
