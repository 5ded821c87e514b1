#ifndef CLAY_TYPES
#define CLAY_TYPES

include "ods.td"

def Clay_Dialect : Dialect<"clay">;
def Clay_Fireable : TypeInterface<"Fireable">;
def Clay_Pot : TypeDef<Clay_Dialect, "PotType", "pot", [Clay_Fireable]> {
  let parameters = (ins "int64_t":$height, "::mlir::Type":$content);
  let assemblyFormat = "`<` $height `,` $content `>`";
}
def Clay_Lump : TypeDef<Clay_Dialect, "LumpType", "lump"> { let builderCall = "$_builder.getType<::works::clay::LumpType>()"; }
def Clay_Glaze : EnumInfo<Clay_Dialect, "Glaze", [EnumCase<"Matt", 0>, EnumCase<"Gloss", 1>]>;
def Clay_GlazeAttr : EnumAttr<Clay_Dialect, Clay_Glaze, "glaze">;

#endif
