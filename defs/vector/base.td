#ifndef VECTOR_BASE
#define VECTOR_BASE

include "arith/base.td"

def Vector_Dialect : Dialect {
  let name = "vector";
  let summary = "Operations on vectors of any rank, fixed-length or scalable";
  let cppNamespace = "::mlir::vector";
  let rustPath = "::opdef_vector";
}

let cppNamespace = Vector_Dialect.cppNamespace in {
  def Vector_CombiningKind : I32EnumAttr<"CombiningKind", "Kind of combining function for contractions and reductions", !listconcat(
    Arith_Cases<["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor"]>.cases,
    [EnumCase<"maximumf", 12>, EnumCase<"minimumf", 11>])>;
  def Vector_IteratorType : I32EnumAttr<"IteratorType", "Iterator type", Arith_Cases<["parallel", "reduction"]>.cases>;
  def Vector_Punctuation : I32EnumAttr<"PrintPunctuation", "Punctuation for separating vectors or vector elements",
                                       Arith_Cases<["no_punctuation", "newline", "comma", "open", "close"]>.cases>;
}

let assemblyFormat = "`<` $value `>`" in {
  def Vector_CombiningKindAttr : EnumAttr<Vector_Dialect, Vector_CombiningKind, "kind">;
  def Vector_IteratorTypeEnum : EnumAttr<Vector_Dialect, Vector_IteratorType, "iterator_type">;
  def Vector_PrintPunctuation : EnumAttr<Vector_Dialect, Vector_Punctuation, "punctuation">;
}

def Vector_Maskable : OpInterface<"MaskableOpInterface"> {
  let summary = "An op that a `vector.mask` can restrict to some elements";
  let methods = [
    InterfaceMethod<"The type that its mask must have.", "Option<Type>", "expected_mask_type">,
    InterfaceMethod<"Whether the elements that are masked off can come from another value.", "bool", "supports_passthru",
                    (ins), "", "false">,
  ];
}

class Vector_MaskedBy<code type, code passthru = "false">
    : Implements<Vector_Maskable, [Method<"expected_mask_type", type>, Method<"supports_passthru", passthru>]>;

// The mask has an element for each of this vector's.
class Vector_MaskedLike<string name, code passthru = "false">
    : Vector_MaskedBy<"Some($" # name # ".ty().with_element(Type::I1))", passthru>;

class Vector_SameElements<string subjects, string first, string second = "result">
    : PredOpTrait<subjects # " have same element type",
                  RustPred<"$" # first # ".ty().element_or_self() == $" # second # ".ty().element_or_self()">>;

defvar Vector_Any = AnyVectorOfAnyRank;
defvar Vector_NonZeroRank = AnyVectorOfNonZeroRank;
defvar Vector_Mask = VectorOfNonZeroRankOf<[I1]>;

class Vector_Op<string mnemonic, string text, list<Trait> traits = []> : Op<Vector_Dialect, mnemonic, traits> {
  let summary = text;
}

class Vector_PureOp<string mnemonic, string text, list<Trait> traits = []>
    : Vector_Op<mnemonic, text, !listconcat([Pure], traits)>;

#endif
