// A def of each class of the base library that declares a field. The test changes one field at a time of each def whose
// line ends with a brace.
include "opdef/base.td"
include "import/bindings.td"

defvar rule = Rule<"true", "never">;
def Early : Stage<"early"> {}
def Lab : Dialect { let name = "lab"; let stages = [Early]; }

// Predicates and constraints
def Test : RustPred<"$_self.is_index()", "why"> {}
def Same : Is<I8> {}
def Parts : Each<"member", "$_self.tuple_members()?", I8> {}
def Replaced : SubstLeaves<"index", "float", Test> {}
def Wrapped : Concat<"!", Test, " || false"> {}
def Small : Type<Or<[Same, Parts, Replaced, Wrapped]>, "small"> {}
def Built : Type<TruePred>, BuildableType<"Type::I8"> {}
def Cpp : CPred<"true"> {}
def Confined : ConfinedType<I8, [Cpp]> {}
def Choice : AnyTypeOf<[I8, I16]> {}
def AnyWidth : AnyI<7> {}
def Width : I<7> {}
def Half : F<16> {}
def Many : Variadic<I8> {}
def Lists : VariadicOfVariadic<I8, "sizes"> {}
def Maybe : Optional<I8> {}
def Number : IntegerAttrOf<Width> {}
def Items : TypedArrayAttrBase<I8Attr, "bytes"> {}
def Body : Region<TruePred, "body"> {}
def Target : Successor<TruePred, "target"> {}
def Described : Arg<I8, "an input", [MemRead]> {}

// Enums, types and attributes
def Low : EnumCase<"Low", 0> {}
def Heat : I32Enum<"Heat", "heat", [Low]> {}
def Tools : I32BitEnumAttr<"Tools", "tools", [BitEnumCaseBit<"Rod", 0>]> {}
def HeatAttr : EnumAttr<Lab, Heat, "heat"> {}
def Level : EnumParameter<Heat> {}
def Depth : OptionalParameter<"Byte"> {}
def Byte : ParameterType<["Byte"], I8Attr> {}
def Flask : TypeDef<Lab, "Flask"> { let mnemonic = "flask"; let parameters = (ins Level:$heat, Depth:$depth, HeatAttr:$kept); }
def Label : AttrDef<Lab, "Label"> { let mnemonic = "label"; }

// Rules
def Remark : Note<"see here"> {}
def Limit : RustConstant<"u8", "4"> {}
def Check : Rule<"$Limit > 0", "fails", notes = [Remark]> {}
def Guard : When<"$Early", [Check], [rule]> {}
def Loop : ForEach<"item", "[1]", [rule]> {}
def Name : Let<"name", "1"> {}

// Traits
def Marker : NativeOpTrait<"Marker"> {}
def Several : TraitList<[Marker]> {}
def Condition : PredOpTrait<"it holds", TruePred> {}
def Shared : RuleTrait<[rule]> {}
def Match : AllTypesMatch<["a", "r"]> {}
def Derived : TypesMatchWith<"it follows", "a", "s", "$_self"> {}
def Passes : Branches<["many"]> {}
def Declares : DeclarableSymbol<"true"> {}
def Callable : FunctionLike<"[Type::I8]", "[Type::I8]"> {}
def Chip : TargetScale<"chip"> {}
def Recent : AtLeast<Chip, 2> {}
def Yard : BindOp<"yard::DigOp", "yard.dig"> {}

def Stir : Op<Lab, "stir", [Match, Derived]>, Arguments<(ins AnyType:$a)>, Results<(outs AnyType:$r, AnyType:$s)>;
def Loose : Op<Lab, "loose">, Arguments<(ins Variadic<I8>:$a, I8:$b)>, Results<(outs)> { let assemblyFormat = "$a `,` $b attr-dict"; let knownAmbiguity = "why"; }
foreach type = [Small, Choice, Confined, Flask, AnyWidth, Width, Half] in
  def Make#type : Op<Lab, "make" # !cast<string>(type)>, Results<(outs type)>;
def Lab_Mix : Op<Lab, "mix", [Several, Condition, Shared, Passes, Recent, HasParent<"yard::DigOp">, AttrSizedOperandSegments]> {
  let arguments = (ins Small:$small, Choice:$choice, Many:$many, Lists:$lists, Maybe:$maybe, Described:$described,
                       DenseI32ArrayAttr:$sizes, Number:$number, Items:$items, Tools:$tools, HeatAttr:$heat, Label:$label,
                       DefaultValuedAttr<IntegerAttrOf<AnyWidth>, "100">:$any, FloatAttrBase<Half>:$half, Flask:$flask);
  let results = (outs Built:$built);
  let regions = (region Body:$body);
  let successors = (successor Target:$target);
  let rules = [Guard, Loop, Name];
}
def Lab_Func : Op<Lab, "func", [Declares, Callable]> {
  let regions = (region AnyRegion:$body);
}


// Interfaces, effects and passes
def Weigh : InterfaceMethod<"its weight", "u32", "weigh", (ins), "", "1"> {}
def Heavy : OpInterface<"Heavy"> { let methods = [Weigh]; let verify = "()"; }
def Solid : TypeInterface<"Solid"> {}
def Plain : AttrInterface<"Plain"> {}
def Weighs : Method<"weigh", "2"> {}
def Weighty : Implements<Heavy, [Weighs]> {}
def ByHand : DeclareOpInterfaceMethods<Heavy, ["weigh"]> {}
def Bench : Resource<"Bench"> {}
def Spills : MemWrite<Bench> {}
def Messy : MemoryEffects<[Spills]> {}
def Lab_Lift : Op<Lab, "lift", [Weighty, Messy]>, Arguments<(ins Solid:$load, Plain:$tag)>;
def Lab_Push : Op<Lab, "push", [Heavy]>, Results<(outs Solid:$moved)>;
def Lab_Drag : Op<Lab, "drag", [ByHand]>;
def Light : OpInterface<"Light">;
def OnOp : AttachToOp<Stir, Light> {}
def OnTypes : AttachToTypes<F32, Solid> {}
def OnAttrs : AttachToAttrs<StrAttr, Plain> {}
def Soak : Option<"depth", "depth", "u32", "1", "how deep"> {}
def Rinse : Pass<"rinse"> { let options = [Soak]; }

// Patterns
def Stays : Fold<"$a"> {}
def Doubles : ScalarFold<"$a + $a"> {}
def Lab_Fold : Op<Lab, "fold">, Arguments<(ins I8:$a, I8Attr:$n)>, Results<(outs I8:$r)> {
  let folds = [Stays, Doubles];
}
def Later : PatternSet {}
def Next : NativeCodeCall<"$0 + 1"> {}
def Zero : ConstantAttr<I8Attr, "0"> {}
def Counts : Pat<(Lab_Fold (Lab_Fold $a, Zero), $n), (Lab_Fold $a, (Next $n))> {}
def Scripted : RustPattern<Lab_Fold, "None"> {}
