//! Vectors, tensors and memrefs

/// What kind of shaped type `$_self` is.
def IsShapedTypePred : RustPred<"$_self.is_shaped()">;
def IsVectorOfAnyRankTypePred : RustPred<"$_self.is_vector()">;
def IsVectorOfNonZeroRankTypePred : RustPred<"$_self.is_vector() && $_self.rank() != Some(0)">;
def IsFixedVectorOfAnyRankTypePred : RustPred<"$_self.is_vector() && !$_self.is_scalable()">;
def IsFixedVectorOfNonZeroRankTypePred : And<[IsFixedVectorOfAnyRankTypePred, IsVectorOfNonZeroRankTypePred]>;
def IsVectorTypeWithAnyDimScalablePred : RustPred<"$_self.is_scalable()">;
def IsVectorTypeWithOnlyTrailingDimScalablePred
    : RustPred<"matches!($_self.scalable_dims(), [leading @ .., true] if !leading.contains(&true))">;
def IsTensorTypePred : RustPred<"$_self.is_tensor()">;
def IsBaseMemRefTypePred : RustPred<"$_self.is_memref()">;
def HasRankPred : RustPred<"$_self.rank().is_some()">;
def IsRankedTensorTypePred : And<[IsTensorTypePred, HasRankPred]>;
def IsUnrankedTensorTypePred : And<[IsTensorTypePred, Neg<HasRankPred>]>;
def IsMemRefTypePred : And<[IsBaseMemRefTypePred, HasRankPred]>;
def IsUnrankedMemRefTypePred : And<[IsBaseMemRefTypePred, Neg<HasRankPred>]>;
def HasValueSemanticsPred : Or<[IsVectorOfAnyRankTypePred, IsRankedTensorTypePred, IsUnrankedTensorTypePred]>;

/// What the shape of `$_self` is. A negative `dimension` counts from the end.
def HasStaticShapePred : RustPred<"$_self.has_static_shape()", "no dimension here can be dynamic">;
def HasStridesPred : RustPred<"$_self.is_strided_memref()", "the layout here is a strided one">;
class HasAnyRankOfPred<list<int> ranks>
    : RustPred<RustArray<ranks>.text # ".contains(&$_self.rank()?)",
               "the rank here is " # Alternatives<ranks>.text # ", not ${$_self.rank()?}">;
class HasRankGreaterOrEqualPred<int rank> : RustPred<"$_self.rank()? >= " # rank, "the rank here is at least " # rank>;
class HasLengthPred<list<int> lengths>
    : RustPred<RustArray<lengths>.text # ".contains(&$_self.element_count()?)",
               "a vector here has length " # Alternatives<lengths>.text # ", not ${$_self.element_count()?}">;
class IsVectorOfShape<list<int> shape> : RustPred<"$_self.is_vector() && $_self.shape()? == " # RustArray<shape>.text>;
class IsNthDimSizeIsOneOfPred<int dimension, list<int> sizes>
    : RustPred<RustArray<sizes>.text # ".contains($_self.shape()?.iter()."
               # !if(!lt(dimension, 0), "nth_back(" # !sub(-1, dimension), "nth(" # dimension) # ")?)">;

/// A shaped type of one kind whose elements are one of `types`; described as "noun of elements values".
class ShapedContainerType<list<Type> types, Pred container, string noun, string kind = "">
    : Type<And<[container, Each<"element type", "$_self.element()", AnyTypeOf<types>>]>,
           noun # " of " # AnyTypeOf<types>.summary # " values", kind>;

class VectorContainer<list<Type> types, Pred container, string noun>
    : ShapedContainerType<types, container, noun, "VectorType">;

/// A vector of these elements.
class VectorOfAnyRankOf<list<Type> types> : VectorContainer<types, IsVectorOfAnyRankTypePred, "vector">;
class VectorOfNonZeroRankOf<list<Type> types> : VectorContainer<types, IsVectorOfNonZeroRankTypePred, "vector">;
class FixedVectorOfAnyRank<list<Type> types>
    : VectorContainer<types, IsFixedVectorOfAnyRankTypePred, "fixed-length vector">;
class FixedVectorOfNonZeroRankOf<list<Type> types>
    : VectorContainer<types, IsFixedVectorOfNonZeroRankTypePred, "fixed-length vector">;
class ScalableVectorOfAnyRank<list<Type> types>
    : VectorContainer<types, IsVectorTypeWithAnyDimScalablePred, "scalable vector">;
class VectorWithTrailingDimScalableOf<list<Type> types>
    : VectorContainer<types, IsVectorTypeWithOnlyTrailingDimScalablePred, "trailing scalable vector">;

class OfRanks<Pred kind, list<int> ranks>
    : Type<And<[kind, HasAnyRankOfPred<ranks>]>, " of ranks " # !interleave(ranks, "/"), "VectorType">;
class OfLengths<Pred kind, list<int> lengths>
    : Type<And<[kind, HasLengthPred<lengths>]>, " of length " # !interleave(lengths, "/"), "VectorType">;

/// A vector of some rank or number of elements. Each description is a suffix, such as " of length 2/4".
class VectorOfRank<list<int> ranks> : OfRanks<IsVectorOfNonZeroRankTypePred, ranks>;
class FixedVectorOfRank<list<int> ranks> : OfRanks<IsFixedVectorOfAnyRankTypePred, ranks>;
class ScalableVectorOfRank<list<int> ranks> : OfRanks<IsVectorTypeWithAnyDimScalablePred, ranks>;
class VectorOfLength<list<int> lengths> : OfLengths<IsVectorOfNonZeroRankTypePred, lengths>;
class FixedVectorOfLength<list<int> lengths> : OfLengths<IsFixedVectorOfAnyRankTypePred, lengths>;
class ScalableVectorOfLength<list<int> lengths> : OfLengths<IsVectorTypeWithAnyDimScalablePred, lengths>;
class VectorOfMinLength<int length>
    : Type<And<[IsVectorOfNonZeroRankTypePred, RustPred<"$_self.element_count()? >= " # length>]>,
           " of at least length " # length>;
class VectorOfMaxLength<int length>
    : Type<And<[IsVectorOfNonZeroRankTypePred, RustPred<"$_self.element_count()? <= " # length>]>,
           " of at most length " # length>;
class ShapedTypeWithNthDimOfSize<int dimension, list<int> sizes>
    : Type<IsNthDimSizeIsOneOfPred<dimension, sizes>,
           " with dim " # dimension # " having a size of {" # !interleave(sizes, ", ") # "}">;

/// All of these, with their descriptions run together.
class Qualified<list<Type> parts> : AllOfType<parts, Joined<"", parts, "">.text, "VectorType">;

/// A vector of these elements and some rank or number of elements.
class VectorOfRankAndType<list<int> ranks, list<Type> types>
    : Qualified<[VectorOfNonZeroRankOf<types>, VectorOfRank<ranks>]>;
class FixedVectorOfRankAndType<list<int> ranks, list<Type> types>
    : Qualified<[FixedVectorOfAnyRank<types>, VectorOfRank<ranks>]>;
class VectorOfLengthAndType<list<int> lengths, list<Type> types>
    : Qualified<[VectorOfNonZeroRankOf<types>, VectorOfLength<lengths>]>;
class VectorOfMinLengthAndType<int length, list<Type> types>
    : Qualified<[VectorOfNonZeroRankOf<types>, VectorOfMinLength<length>]>;
class VectorOfMaxLengthAndType<int length, list<Type> types>
    : Qualified<[VectorOfNonZeroRankOf<types>, VectorOfMaxLength<length>]>;
class FixedVectorOfLengthAndType<list<int> lengths, list<Type> types>
    : Qualified<[FixedVectorOfAnyRank<types>, FixedVectorOfLength<lengths>]>;
class ScalableVectorOfLengthAndType<list<int> lengths, list<Type> types>
    : Qualified<[ScalableVectorOfAnyRank<types>, ScalableVectorOfLength<lengths>]>;
class VectorOfRankAndLengthAndType<list<int> ranks, list<int> lengths, list<Type> types>
    : Qualified<[VectorOfLengthAndType<lengths, types>, VectorOfRank<ranks>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> ranks, list<int> lengths, list<Type> types>
    : Qualified<[ScalableVectorOfRank<ranks>, ScalableVectorOfLengthAndType<lengths, types>]>;
class VectorWithTrailingDimScalableOfSizeAndType<list<int> sizes, list<Type> types>
    : Qualified<[VectorWithTrailingDimScalableOf<types>, ShapedTypeWithNthDimOfSize<-1, sizes>]>;

/// Exactly one vector type.
class FixedVectorOfShapeAndType<list<int> shape, Type element>
    : VectorContainer<[element], And<[IsVectorOfShape<shape>, IsFixedVectorOfAnyRankTypePred]>,
                          "vector<" # !interleave(shape, "x") # "x" # element # ">"> {
  let builderCall = "Type::vector(&" # RustArray<shape>.text # ", " # element.builderCall # ")";
}

/// A tensor of these elements.
class TensorOf<list<Type> types, list<Pred> preds = [], string noun = "tensor">
    : ShapedContainerType<types, And<!listconcat([IsTensorTypePred], preds)>, noun, "TensorType">;
class RankedTensorOf<list<Type> types, list<Pred> preds = [], string noun = "ranked tensor">
    : TensorOf<types, !listconcat([HasRankPred], preds), noun> {
  let cppType = "RankedTensorType";
}
class UnrankedTensorOf<list<Type> types, list<Pred> preds = [], string noun = "unranked tensor">
    : TensorOf<types, !listconcat([Neg<HasRankPred>], preds), noun> {
  let cppType = "UnrankedTensorType";
}
class Non0RankedTensorOf<list<Type> types> : TensorOf<types, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.tensor">;
class StaticShapeTensorOf<list<Type> types> : RankedTensorOf<types, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> types, list<int> ranks>
    : RankedTensorOf<types, [HasAnyRankOfPred<ranks>], !interleave(ranks, "D/") # "D tensor">;
class 0DTensorOf<list<Type> types> : TensorRankOf<types, [0]>;
class 1DTensorOf<list<Type> types> : TensorRankOf<types, [1]>;
class 2DTensorOf<list<Type> types> : TensorRankOf<types, [2]>;
class 3DTensorOf<list<Type> types> : TensorRankOf<types, [3]>;
class 4DTensorOf<list<Type> types> : TensorRankOf<types, [4]>;

/// A memref of these elements.
class RankedOrUnrankedMemRefOf<list<Type> types, list<Pred> preds = [], string noun = "ranked or unranked memref">
    : ShapedContainerType<types, And<!listconcat([IsBaseMemRefTypePred], preds)>, noun, "BaseMemRefType">;
class RankedMemRefOf<list<Type> types, Pred pred, string noun> : RankedOrUnrankedMemRefOf<types, [pred], noun> {
  let cppType = "MemRefType";
}
class MemRefOf<list<Type> types> : RankedMemRefOf<types, HasRankPred, "memref">;
class UnrankedMemRefOf<list<Type> types> : RankedOrUnrankedMemRefOf<types, [Neg<HasRankPred>], "unranked.memref"> {
  let cppType = "UnrankedMemRefType";
}
class Non0RankedMemRefOf<list<Type> types>
    : RankedMemRefOf<types, HasRankGreaterOrEqualPred<1>, "non-0-ranked.memref">;
class MemRefRankOf<list<Type> types, list<int> ranks>
    : RankedMemRefOf<types, HasAnyRankOfPred<ranks>, !interleave(ranks, "D/") # "D memref">;
class StaticShapeMemRefOf<list<Type> types>
    : RankedMemRefOf<types, HasStaticShapePred, "statically shaped memref">;
class StridedMemRefOf<list<Type> types> : RankedMemRefOf<types, HasStridesPred, "strided memref">;
class StridedMemRefRankOf<list<Type> types, list<int> ranks> : MemRefRankOf<types, ranks>;
class AnyStridedMemRefOfRank<int rank>
    : ConfinedType<StridedMemRefOf<[AnyType]>, [HasAnyRankOfPred<[rank]>],
                   StridedMemRefOf<[AnyType]>.summary # " of rank " # rank>;
class TensorOrMemRef<list<Type> types>
    : ShapedContainerType<types, Or<[IsTensorTypePred, IsMemRefTypePred]>, "Tensor or MemRef">;

/// A shaped type of any elements.
def AnyShaped : ShapedContainerType<[AnyType], IsShapedTypePred, "shaped", "ShapedType">;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;
def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor
    : AnyTypeOf<[AnyUnrankedTensor, AnyNon0RankedTensor], "non-0-ranked or unranked tensor", "TensorType">;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;

/// `I1Tensor`, `F32MemRef` and so on, for `I1` to `I64`, `BF16` and `F16` to `F64`; also `IndexTensor`.
foreach element = [I1, I8, I16, I32, I64, BF16, F16, F32, F64] in {
  def element#"Tensor" : TensorOf<[element]>;
  def element#"MemRef" : MemRefOf<[element]>;
}
def IndexTensor : TensorOf<[Index]>;

/// A vector or a tensor of these elements.
class ValueSemanticsContainerOf<list<Type> types>
    : ShapedContainerType<types, HasValueSemanticsPred, "container with value semantics">;

/// A scalar, or a vector or a tensor of it.
class TypeOrValueSemanticsContainer<Type type, string summary>
    : AnyTypeOf<[type, ValueSemanticsContainerOf<[type]>], summary>;
def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerOrFloatLike
    : AnyTypeOf<[SignlessIntegerLike, FloatLike], "signless-integer-like or floating-point-like">;
def SignlessIntegerOrIndexOrFloatLike
    : AnyTypeOf<[SignlessIntegerOrIndexLike, FloatLike], "signless-integer-or-index-like or floating-point-like">;
