// The base library's constraints and relations, so that each one is compiled, described and tried.

def Sampler_TypesOp : Sampler_Op<"types", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Optional<AnyIntOfWidths<[8, 16]>>:$anyIntOfWidths,
    Optional<SignlessIntOfWidths<[1]>>:$signlessIntOfWidths,
    Optional<SignedIntOfWidths<[8]>>:$signedIntOfWidths,
    Optional<UnsignedIntOfWidths<[64]>>:$unsignedIntOfWidths,
    Optional<FloatOfWidths<[32, 64]>>:$floatOfWidths,
    Optional<Complex<F32>>:$complex,
    Optional<OpaqueType<"other", "thing", "a thing">>:$opaqueType,
    Optional<TupleOf<[I1, F32]>>:$tupleOf,
    Optional<NestedTupleOf<[I1]>>:$nestedTupleOf,
    Optional<TypeAlias<I8, "byte">>:$typeAlias,
    Optional<AllOfType<[AnyInteger, AnyI<8>]>>:$allOfType,
    Optional<ConfinedType<AnyFloat, [Neg<Is<F64>>], "narrow float">>:$confinedType,
    Optional<Type<SubstLeaves<"$_self", "$_self.element_or_self()", Is<F32>>, "made of f32">>:$type,
    Optional<Type<Concat<"$_self.is_index() || ", And<[Is<I1>, RustPred<"$_self.is_integer()">]>, "">, "index or bit">>:$type2,
    Optional<VectorOfRankAndType<[1, 2], [F32]>>:$vectorOfRankAndType,
    Optional<FixedVectorOfRankAndType<[1], [I8]>>:$fixedVectorOfRankAndType,
    Optional<VectorOfMinLengthAndType<2, [I8]>>:$vectorOfMinLengthAndType,
    Optional<VectorOfMaxLengthAndType<2, [I8]>>:$vectorOfMaxLengthAndType,
    Optional<FixedVectorOfLengthAndType<[2], [F32]>>:$fixedVectorOfLengthAndType,
    Optional<ScalableVectorOfRankAndLengthAndType<[1], [4], [F32]>>:$scalableVectorOfRankAndLengthAndType,
    Optional<VectorOfRankAndLengthAndType<[1], [2], [F32]>>:$vectorOfRankAndLengthAndType,
    Optional<VectorWithTrailingDimScalableOfSizeAndType<[4], [F32]>>:$vectorWithTrailingDimScalableOfSizeAndType,
    Optional<FixedVectorOfShapeAndType<[2], F32>>:$fixedVectorOfShapeAndType,
    Optional<UnrankedTensorOf<[F32]>>:$unrankedTensorOf,
    Optional<Non0RankedTensorOf<[F32]>>:$non0RankedTensorOf,
    Optional<StaticShapeTensorOf<[F32]>>:$staticShapeTensorOf,
    Optional<2DTensorOf<[F32]>>:$matrix,
    Optional<MemRefRankOf<[F32], [1, 2]>>:$memRefRankOf,
    Optional<StaticShapeMemRefOf<[F32]>>:$staticShapeMemRefOf,
    Optional<AnyStridedMemRefOfRank<1>>:$anyStridedMemRefOfRank,
    Optional<TensorOrMemRef<[F32]>>:$tensorOrMemRef,
    Optional<TypeAlias<SignlessIntegerOrIndexOrFloatLike>>:$typeAlias2,
    Optional<TypeAlias<AnyNon0RankedOrUnrankedMemRef>>:$typeAlias3,
    Optional<AnyTypeOf<[NoneType, FunctionType, BF16, TF32, F8E5M2, F4E2M1FN, SI8, UI64, I128]>>:$anyTypeOf);
}

def Sampler_AttributesOp : Sampler_Op<"attributes"> {
  let arguments = (ins
    OptionalAttr<ConfinedAttr<I32Attr, [IntMinValue<1>, IntMaxValue<9>, IntNEQValue<5>]>>:$confinedAttr,
    OptionalAttr<ConfinedAttr<SI8Attr, [IntIsOneOf<[-1, 1]>]>>:$confinedAttr2,
    OptionalAttr<IntValidAlignment<I64Attr>>:$intValidAlignment,
    OptionalAttr<ConfinedAttr<IndexAttr, [IntNonNegative]>>:$confinedAttr3,
    OptionalAttr<ConfinedAttr<I64ArrayAttr, [ArrayMinCount<1>, IntArrayNthElemInRange<0, 1, 3>]>>:$confinedAttr4,
    OptionalAttr<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>, DenseArrayStrictlySorted<DenseI64ArrayAttr>]>>:$confinedAttr5,
    OptionalAttr<ConfinedAttr<DenseF32ArrayAttr, [DenseArrayNonNegative<DenseF32ArrayAttr>]>>:$confinedAttr6,
    OptionalAttr<AnyAttrOf<[BoolAttr, F32Attr, AnyI8Attr, APIntAttr]>>:$anyAttrOf,
    OptionalAttr<TypedStrAttr<I32>>:$typedStrAttr,
    OptionalAttr<TypeAttrOf<AnyFloat>>:$typeAttrOf,
    OptionalAttr<SymbolRefArrayAttr>:$symbolRefArrayAttr,
    OptionalAttr<IndexListArrayAttr>:$indexListArrayAttr,
    OptionalAttr<StrArrayAttr>:$strArrayAttr,
    OptionalAttr<AffineMapAttr>:$affineMapAttr,
    OptionalAttr<IntegerSetAttr>:$integerSetAttr,
    OptionalAttr<LocationAttr>:$locationAttr,
    OptionalAttr<DictionaryAttr>:$dictionaryAttr,
    OptionalAttr<ElementsAttr>:$elementsAttr,
    OptionalAttr<I32ElementsAttr>:$i32ElementsAttr,
    OptionalAttr<RankedF32ElementsAttr<[2]>>:$rankedF32ElementsAttr,
    OptionalAttr<StringElementsAttr>:$stringElementsAttr,
    OptionalAttr<DenseBoolArrayAttr>:$denseBoolArrayAttr,
    OptionalAttr<I1Attr>:$i1Attr,
    OptionalAttr<Sampler_LabelsAttr>:$labelsAttr,
    OptionalAttr<Sampler_LengthAttr>:$lengthAttr);
}

def Sampler_RelationsOp : Sampler_Op<"relations", [
    AllRanksMatch<["a", "b"]>, AllElementCountsMatch<["a", "b"]>, AllShapesMatch<["a", "b"]>, AllElementTypesMatch<["a", "b"]>,
    ElementTypeIs<"a", F32>, TypeIs<"b", AnyTensor>, InputMatchesTypes<["a", "b"], [AnyVectorOfAnyRank, AnyRankedTensor]>,
    ShapedTypeMatchesElementCountAndTypes<"a", "elements">]> {
  let arguments = (ins AnyShaped:$a, AnyShaped:$b, Variadic<AnyType>:$elements);
  let assemblyFormat = "$a `,` $b `[` $elements `]` attr-dict `:` type($a) `,` type($b)";
}
