include "opdef/base.td"
def Random : Dialect { let name = "random"; }
def Color : I32EnumAttr<"Color", "", [I32EnumAttrCase<"red", 0>, I32EnumAttrCase<"Odd", 1, "2 d">, I32EnumAttrCase<"Even", 2, "">]>;
defvar flags = [BitEnumCaseBit<"up", 0>, BitEnumCaseBit<"Odd", 1, "3-d">, EnumCase<"low", 12>, EnumCase<"high", 24>];
def Bars : I32BitEnumAttr<"Bars", "", flags>;
def Commas : I32BitEnum<"Commas", "", flags> { let separator = ", "; let printBitEnumPrimaryGroups = true; }
def ColorAttr : EnumAttr<Random, Color, "color">;
def CommasAttr : EnumAttr<Random, Commas, "commas">;
def BarsAttr : EnumAttr<Random, Bars, "bars"> { let assemblyFormat = "`<` $value `>`"; }
def PlainType : TypeDef<Random, "Plain"> { let mnemonic = "plain"; }
def TypedAttr : AttrDef<Random, "Typed"> { let mnemonic = "typed"; let parameters = (ins AttributeSelfTypeParameter<>:$ty); }
