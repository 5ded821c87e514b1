// Enums, types and attributes.

def Sampler_Weave : I32Enum<"Weave", "a way of weaving", [
  I32EnumCase<"Plain", 0, "plain">, I32EnumCase<"Twill", 1, "twill">, I32EnumCase<"satin_5", 7, "5-satin">]>;
def Sampler_WeaveAttr : EnumAttr<Sampler_Dialect, Sampler_Weave, "weave"> {
  let assemblyFormat = "`<` $value `>`";
}

def Sampler_Side : I64EnumAttr<"Side", "", [I64EnumAttrCase<"Left", 0, "left">, I64EnumAttrCase<"Right", 1, "right">]>;

defvar washed = BitEnumCaseBit<"Washed", 0, "washed">;
defvar dyed = BitEnumCaseBit<"Dyed", 1, "dyed">;
def Sampler_Finish : I32BitEnum<"Finish", "what was done to a cloth", [
    BitEnumCaseNone<"None", "none">, washed, dyed, BitEnumCaseBit<"Pressed", 2, "pressed">,
    BitEnumCaseGroup<"Wet", [washed, dyed], "wet">]> {
  let separator = ", ";
  let printBitEnumPrimaryGroups = true;
}
def Sampler_FinishAttr : EnumAttr<Sampler_Dialect, Sampler_Finish, "finish"> {
  let assemblyFormat = "`<` $value `>`";
}

def Sampler_NeedleType : TypeDef<Sampler_Dialect, "Needle"> {
  let mnemonic = "needle";
}

def Sampler_ClothType : TypeDef<Sampler_Dialect, "Cloth"> {
  let mnemonic = "cloth";
  let parameters = (ins "u32":$width, AnyFloat:$fibre, DefaultValuedParameter<"Weave", "Plain">:$weave);
  let assemblyFormat = "`<` $width `of` $fibre (`,` $weave^)? `>`";
  let rules = [Rule<"$width > 0", "a cloth of '$fibre' has no width">, Warning<"$width < 1000", "no loom is $width wide">];
}

def Sampler_BoltType : TypeDef<Sampler_Dialect, "Bolt"> {
  let mnemonic = "bolt";
  let parameters = (ins Sampler_ClothType:$cloth, ArrayRefParameter<"i64">:$cuts);
}

def Sampler_GridType : TypeDef<Sampler_Dialect, "Grid"> {
  let mnemonic = "grid";
  let parameters = (ins "u8":$rows, "u8":$columns);
  let hasCustomAssemblyFormat = true;
  let genVerifyDecl = true;
}

// These can contain themselves.
let parameters = (ins "String":$name, "Attribute":$body),
    assemblyFormat = "`<` custom<SelfReferring>($name, $body) `>`" in {
  def Sampler_ChainType : TypeDef<Sampler_Dialect, "Chain"> {
    let mnemonic = "chain";
  }
  def Sampler_MotifAttr : AttrDef<Sampler_Dialect, "Motif"> {
    let mnemonic = "motif";
  }
}

def Sampler_LabelAttr : AttrDef<Sampler_Dialect, "Label"> {
  let mnemonic = "label";
  let parameters = (ins StringRefParameter<"who made it">:$maker, OptionalParameter<"f64">:$price,
                        DefaultValuedParameter<"bool", "false">:$onSale);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Sampler_LengthAttr : AttrDef<Sampler_Dialect, "Length"> {
  let mnemonic = "length";
  let parameters = (ins "u32":$value, AttributeSelfTypeParameter<>:$unit);
  let assemblyFormat = "`<` custom<Dozens>($value) `>`";
}

def Sampler_LabelsAttr : ArrayOfAttr<Sampler_Dialect, "Labels", "labels", "LabelAttr">;

def Sampler_Dips : OptionalParameter<"u8"> { let defaultValue = "2"; }
def : ParameterType<["Percent"], ConfinedAttr<UI8Attr, [IntMaxValue<100>]>>;

// Each way in which a parameter is left out or confined.
def Sampler_DyeType : TypeDef<Sampler_Dialect, "Dye"> {
  let mnemonic = "dye";
  let parameters = (ins "Option<u32>":$batch, Sampler_Dips:$dips, "Option<Vec<Percent>>":$mix);
  let assemblyFormat = "`<` struct(params) `>`";
  let predicate = RustPred<"$_self.cast::<DyeType>()?.dips() > 0">;
  let summary = "dye that is dipped";
}

def Sampler_SoakOp : Sampler_Op<"soak"> {
  let arguments = (ins Sampler_DyeType:$dye, DefaultValuedAttr<UnitAttr, "false">:$hot,
                       OptionalAttr<DefaultValuedAttr<SI8Attr, "-0x80">>:$chill,
                       DefaultValuedAttr<StrArrayAttr, [{ {"a,\"b\"\n", "}"} }]>:$steps);
  let assemblyFormat = "$dye attr-dict `:` type($dye)";
}
