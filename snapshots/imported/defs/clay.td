// A dialect that imports with no gap.

include "clay_types.td"

def Clay_ThrowOp : Op<Clay_Dialect, "throw", [
    TypesMatchWith<"the pot holds the content", "content", "pot", "PotType::get($_ctxt, 2 * (3 + 1) - 010 / 4, $_self)">]> {
  let arguments = (ins Clay_Lump:$lump, AnyType:$content, DefaultValuedAttr<Clay_GlazeAttr, "::works::clay::Glaze::Matt">:$glaze);
  let results = (outs Clay_Pot:$pot);
  let assemblyFormat = "$lump `for` $content (`with` $glaze^)? attr-dict `:` type($content)";
  let hasCustomAssemblyFormat = true;
}
