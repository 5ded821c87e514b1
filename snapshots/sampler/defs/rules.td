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
