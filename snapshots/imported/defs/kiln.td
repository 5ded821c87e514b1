// A dialect with each kind of C++, and with `clay` as a guest.

include "clay_types.td"

def Kiln_Dialect : Dialect<"kiln">;
class Kiln_Op<string mnemonic, list<Trait> traits = []> : Op<Kiln_Dialect, mnemonic, traits>;

def Kiln_Shelf : TypeDef<Kiln_Dialect, "ShelfType", "shelf", [Interface<"ShapedType">]> { let hasCustomAssemblyFormat = true; }
def Kiln_Tray : TypeDef<Kiln_Dialect, "TrayType", "tray", [Interface<"ShapedType">]> {
  let parameters = (ins "::llvm::ArrayRef<int64_t>":$shape, "Type":$elementType);
  let assemblyFormat = "`<` $shape `of` $elementType `>`";
}
def Kiln_Cone : TypeDef<Kiln_Dialect, "ConeType", "cone"> {
  let parameters = (ins "unsigned":$number);
  let assemblyFormat = "`<` $number `>`";
  let genVerifyDecl = true;
}
def Kiln_Curve : AttrDef<Kiln_Dialect, "CurveAttr", "curve"> {
  let parameters = (ins "Spline":$spline);
  let assemblyFormat = "`<` $spline `>`";
}

def Kiln_Floats : TypeConstraint<Concat<"[](::mlir::Type e) { return ", SubstLeaves<"$_self", "e", Or<[IsA<"FloatType">, I<8>.predicate]>>,
                                        "; }(::llvm::cast<::mlir::ShapedType>($_self).getElementType())">, "floats or bytes in a shape">;
def Kiln_Wide : TypeConstraint<Neg<CPred<"llvm::any_of(cast<VectorType>($_self).getShape(), [](auto n) { return n < 4; })">>,
                               "a vector with no short side">;
def Kiln_Tall : TypeConstraint<CPred<"cast<clay::PotType>($_self).getHeight() >= 0x4 << 1 + 1 /* cm */">, "a tall pot">;
def Kiln_Hot : TypeConstraint<CPred<"isHot($_self)">, "a hot type">;
def Kiln_Brittle : TypeConstraint<Neg<Or<[CPred<"isTough($_self)">, CPred<"$_self.isIndex()">]>>, "a brittle type">;
def Kiln_Steps : Attr<"DenseI64ArrayAttr", CPred<[{[](auto steps) {
  return std::adjacent_find(std::begin(steps), std::end(steps)) == std::end(steps);
}(cast<DenseI64ArrayAttr>($_self).asArrayRef())}]>, "steps that each change">;
def Kiln_Times : Attr<"ArrayAttr"> { let constBuilderCall = "$_builder.getI32ArrayAttr($0)"; }

def Kiln_StackOp : Kiln_Op<"stack"> {
  let arguments = (ins Kiln_Floats:$floats, Kiln_Wide:$wide, Kiln_Tall:$tall, Clay_Fireable:$ware, Kiln_Hot:$hot, Kiln_Brittle:$brittle);
}

def Kiln_CoolOp : Kiln_Op<"cool"> {
  let arguments = (ins Kiln_Steps:$steps);
  let assemblyFormat = "$steps attr-dict";
}

def Kiln_SplitOp : Kiln_Op<"split", [
    TypesMatchWith<"the half is half as long", "whole", "half", [{[&] {
      auto whole = ::llvm::cast<::mlir::VectorType>($_self);
      if (whole.getRank() == 0) return whole;
      return VectorType::get({whole.getDimSize(0) / 2}, whole.getElementType());
    }()}]>,
    PredOpTrait<"the length is even", CPred<"getLength() % 2 == 0">>]> {
  let arguments = (ins AnyType:$whole);
  let results = (outs AnyType:$half, I<1>:$isClean);
  let assemblyFormat = "$whole attr-dict `:` type($whole)";
  let extraClassDeclaration = "int64_t getLength() { return cast<ShapedType>(getWhole().getType()).getNumElements(); }";
}

def Kiln_FireOp : Kiln_Op<"fire", [
    PredOpTrait<"only a gloss has a cone", CPred<"!getCone() || $glaze == ::works::clay::Glaze::Gloss">>]> {
  let arguments = (ins Optional<Kiln_Cone>:$cone, DefaultValuedAttr<Clay_GlazeAttr, "clay::Glaze::Matt">:$glaze,
                       DefaultValuedAttr<Kiln_Times, "{static_cast<int32_t>(30), 60}">:$times, IntProp<"int32_t">:$degrees);
  let assemblyFormat = "$degrees ($cone^ `:` type($cone))? attr-dict";
  let hasVerifier = true;
}

def Kiln_ChamberOp : Kiln_Op<"chamber", [NativeOpTrait<"NoTerminator">, NativeOpTrait<"Sealed">]> {
  let regions = (region Region<CPred<"::llvm::hasNItems($_self, 1)">, "one block">:$body);
  let hasCustomAssemblyFormat = true;
}

def Kiln_Vented : Interface<"Vented"> { let verify = "return checkVents($_op);"; }
def Kiln_VentOp : Kiln_Op<"vent", [HasParent<"ChamberOp">, Kiln_Vented]> {
  let arguments = (ins Kiln_Curve:$curve);
  let assemblyFormat = "custom<Curve>($curve) attr-dict";
  let hasVerifier = true;
}

def Kiln_MeltOp : Kiln_Op<"melt", [Interface<"CastOpInterface">, NativeOpTrait<"SameOperandsShape">]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "custom<Melt>($inputs) attr-dict `:` functional-type($inputs, $outputs)";
}
