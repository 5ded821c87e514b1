// Interfaces of its own, and the standard ones.

include "func/dialect.td"

def Named : OpInterface<"Named"> {
  let methods = [StaticInterfaceMethod<"What a weaver calls it.", "&'static str", "trade_name", (ins), "", [{"work"}]>];
}

def Timed : OpInterface<"Timed"> {
  let summary = "An op that takes time";
  let methods = [
    InterfaceMethod<"How long it takes.", "u32", "minutes", (ins "u32":$weaverCount)>,
    InterfaceMethod<"Whether one weaver needs under an hour.", "bool", "is_quick", (ins), "", "$_self.minutes(1) < 60">,
  ];
}

def Priced : OpInterface<"Priced", [Timed]> {
  let methods = [
    InterfaceMethod<"What it costs.", "u32", "price">,
    InterfaceMethod<"What is paid for.", "Values", "goods", (ins), "$_op.results()">,
  ];
  let rules = [Rule<"$_self.price() < 1000", "costs ${$_self.price()}, which nobody pays">];
}

def Measured : TypeInterface<"Measured"> {
  let methods = [InterfaceMethod<"How wide it is.", "Option<u32>", "span">];
}
def Even : TypeInterface<"Even", [Measured]> {
  let rules = [Rule<"$_self.span()? % 2 == 0", "needs an even span">];
}
def Legible : AttrInterface<"Legible"> {
  let methods = [InterfaceMethod<"What it says.", "String", "words">];
}

def Sampler_Roll : TypeDef<Sampler_Dialect, "Roll", [Even, Implements<Measured, [Method<"span", "Some($width)">]>]> {
  let mnemonic = "roll";
  let parameters = (ins "u32":$width);
}

def : AttachToOp<Func_CallOp, Timed, [Method<"minutes", "$operands.len() as u32 * 10">]>;
def : AttachToOp<Func_ReturnOp, Timed>;
def : AttachToTypes<AnyInteger, Measured, [Method<"span", "$_self.integer_width()">]>;
def : AttachToAttrs<StrAttr, Legible>;

def Sampler_DyeOp : Sampler_Op<"dye", [
    Pure, Named, DeclareOpInterfaceMethods<Timed, ["is_quick"]>,
    Implements<Timed, [Method<"minutes", "$baths * 40 / $weaverCount">]>, Implements<Priced, [Method<"price", "$baths * 100">]>]> {
  let arguments = (ins Measured:$goods, I32Attr:$baths, OptionalAttr<Legible>:$note);
  let results = (outs AnyType:$dyed);
}

def Sampler_Shelf : Resource<"Shelf">;
def Sampler_Ledger : Resource<"Ledger">;

def Sampler_FetchOp : Sampler_Op<"fetch"> {
  let arguments = (ins Arg<Index, "", [MemRead<Sampler_Shelf>, MemWrite<Sampler_Shelf, "$last">]>:$place, UnitAttr:$last);
  let results = (outs I32:$count);
  let assemblyFormat = "$place attr-dict";
}
def Sampler_StowOp : Sampler_Op<"stow"> {
  let arguments = (ins Arg<Index, "", [MemWrite<Sampler_Shelf>]>:$place, I32:$count);
  let assemblyFormat = "$place `,` $count attr-dict";
}
def Sampler_BookOp : Sampler_Op<"book", [MemoryEffects<[MemWrite<Sampler_Ledger>]>]> {
  let arguments = (ins Variadic<I32>:$counts);
  let assemblyFormat = "`(` $counts `)` attr-dict";
}

def Sampler_DoubleOp : Sampler_Op<"double", [
    InfersTypes<"[Type::signless($input.ty().integer_width()? * 2)]">,
    Implements<OpAsmOpInterface, [Method<"result_name", [{Some("twice".into())}]>]>]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def Sampler_NetOp : Sampler_Op<"net", [
    NoTerminator, SymbolUserOpInterface, Implements<RegionKindInterface, [MethodIf<"is_graph_region", "$region == $knots">]>,
    Implements<OpAsmOpInterface, [Method<"block_argument_name", [{Some("end".into())}]>]>]> {
  let regions = (region AnyRegion:$knots, AnyRegion:$steps);
  let assemblyFormat = "$knots $steps attr-dict";
}

def Sampler_Time : Pass<"sampler-time", "func.func"> {
  let summary = "Notes how long each function takes";
  let options = [
    Option<"weavers", "weavers", "u32", "1", "How many share the work">,
    Option<"name", "attribute", "std::string", [{"sampler.minutes"}], "Where to note it">,
    ListOption<"skipped", "skip", "String", "Ops that take no time">,
  ];
}
