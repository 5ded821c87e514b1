// Each kind of rule.

def Sampler_Gauges : Table<["Weave", "u32"], [["Weave::Plain", "10"], ["Weave::Twill", "12"], ["Weave::Twill", "14"]]>;
def Sampler_Thread : AnyTypeOf<[F16, VectorOfLengthAndType<[2, 4], [F16]>]>;

def Sampler_StitchOp : Sampler_Op<"stitch"> {
  let arguments = (ins AnyType:$cloth, Variadic<AnyType>:$threads, OptionalAttr<I32Attr>:$gauge,
                       OptionalAttr<FlatSymbolRefAttr>:$pattern);
  let assemblyFormat = "operands attr-dict `:` type(operands)";
  let rules = [
    AtLeastOneOf<["gauge", "pattern"], "needs a gauge or a pattern">,
    AtMostOneOf<["gauge", "pattern"], "has both the gauge $gauge and a pattern">,
    Rule<"let Some(cloth) = $cloth.ty().cast::<ClothType>() && cloth.width() < 100", "needs a narrow cloth">,
    When<"let Some(gauge) = $gauge", [
      Rule<"$Sampler_Gauges.contains(&(cloth.weave(), gauge))", "cannot stitch ${cloth.weave()} at {${gauge}}, for $$5">,
    ], [
      Warning<"$threads.len() < 3", "has many threads">,
    ]>,
    ForEach<"thread", "$threads.iter()", [
      Rule<"$Sampler_Thread.accepts(thread.ty())", "cannot use '${thread.ty()}'", stops = false,
           notes = [Note<"spun here", "thread.defining_op()">]>,
    ]>,
    Since<Final, [PlainRule<"!$threads.is_empty()", "a final stitch has a thread", at = "$cloth.defining_op()?">]>,
  ];
  let symbolRules = [
    Let<"pattern", "$pattern?">,
    Rule<"$_op.lookup_symbol(pattern).is_some()", "names no pattern '${pattern}'">,
  ];
}

// Overflow is the same failure in every build profile, wherever the arithmetic stands.
def Sampler_MeasureOp : Sampler_Op<"measure"> {
  let arguments = (ins DefaultValuedAttr<I8Attr, "1">:$rows, DefaultValuedAttr<SI8Attr, "1">:$slack,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{1}">:$sizes, DefaultValuedAttr<F64Attr, "1.0">:$scale);
  let assemblyFormat = "attr-dict";
  let rules = [
    Rule<"$rows * 2 <= 64 && 1 << $rows > 0u64 && $scale * 2.0 < 9.0", "has too many rows">,
    Rule<"8 / $slack != 0 && -$slack < 9 && $slack.abs().pow(2) < 50", "has the wrong slack">,
    Rule<"$sizes[$sizes.len() - 1] > 0", "needs a last size">,
    Rule<"$sizes.iter().all(|size| matches!(size + 1, next if next * 2 != 6))", "has a bad size">,
    Let<"area", "$sizes.iter().product::<i64>()">,
    Rule<"area < 1000", "covers ${area + 0}">,
  ];
}

// A `Let` that finds nothing skips only the rules that need it.
def Sampler_ShearOp : Sampler_Op<"shear"> {
  let arguments = (ins AnyType:$fleece, I8Attr:$passes);
  let assemblyFormat = "$fleece `,` $passes attr-dict `:` type($fleece)";
  let rules = [
    Let<"element", "$fleece.ty().element()?">,
    Let<"width", "element.integer_width()?">,
    Rule<"[$passes].iter().all(|&width| width > 0)", "needs a pass">,
    When<"$passes > 1", [
      Rule<"width < 32", "cannot pass twice over '${element}'">,
      Rule<"$passes < 9 || $fleece.ty().element().is_some()", "has too many passes">,
    ]>,
    Rule<"$passes != 4", "has four passes">,
  ];
}
