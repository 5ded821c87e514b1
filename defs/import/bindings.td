// The C++ names of MLIR's core.

#ifndef OPDEF_IMPORT_BINDINGS
#define OPDEF_IMPORT_BINDINGS

include "import/classes.td"
include "import/types.td"
include "import/attributes.td"

// Numbers and lists

def : BindClass<["int", "bool"], [], "true">;
def : BindClass<["int64_t", "uint64_t", "size_t", "unsigned"], ["int"], "true">;
def : BindFunction<["int64_t", "uint64_t", "size_t"], ["int"], "int", "$0">;
def : BindFunction<["int"], ["int"], "int", "i64::from($0 as i32)">;
def : BindFunction<["unsigned"], ["int"], "int", "i64::from($0 as u32)">;
foreach width = [8, 16, 32] in {
  def : BindFunction<["int" # width # "_t"], ["int"], "int", "i64::from($0 as i" # width # ")">;
  def : BindFunction<["uint" # width # "_t"], ["int"], "int", "i64::from($0 as u" # width # ")">;
}
def : BindFunction<["isPowerOf2_32", "isPowerOf2_64"], ["int"], "bool", "$0.count_ones() == 1">;
def : BindFunction<["*::bitEnumContainsAny"], ["int", "int"], "bool", "$0 & $1 != 0">;
def : BindFunction<["*::bitEnumContainsAll"], ["int", "int"], "bool", "$0 & $1 == $1">;
def : BindFunction<["is_sorted"], ["[int]"], "bool", "$0.is_sorted()">;
// An iterator is the rest of its list.
def : BindFunction<["begin"], ["[int]"], "Iterator", "$0">;
def : BindFunction<["end"], ["[int]"], "Iterator", "&$0[$0.len()..]">;
def : BindFunction<["adjacent_find"], ["Iterator", "Iterator"], "Iterator",
    "$0[..$0.len().checked_sub($1.len())?].windows(2).position(|pair| pair[0] == pair[1]).map_or($1, |start| &$0[start..])">;
def : BindMethod<"string", ["empty"], [], "bool", "$0.is_empty()">;
def : BindMethod<"string", ["size"], [], "int", "$0.len() as i64">;
def : BindMethod<"string", ["starts_with"], ["string"], "bool", "$0.starts_with($1)">;
def : BindMethod<"string", ["ends_with"], ["string"], "bool", "$0.ends_with($1)">;

foreach item = ["int", "bool", "string", "Type", "Attribute"] in {
  defvar items = "[" # item # "]";
  def : BindFunction<["ArrayRef"], [items], items, "$0">;
  def : BindFunction<["SmallVector"], ["int", item], items, "vec![$1; usize::try_from($0).ok().filter(|&n| n <= 1 << 24)?]">;
  def : BindFunction<["is_contained"], [items, item], "bool", "$0.contains(&$1)">;
  def : BindFunction<["all_equal"], [items], "bool", "all_equal($0)">;
  def : BindMethod<items, ["size"], [], "int", "$0.len() as i64">;
  def : BindMethod<items, ["empty"], [], "bool", "$0.is_empty()">;
  def : BindMethod<items, ["front"], [], item, "*$0.first()?">;
  def : BindMethod<items, ["back"], [], item, "*$0.last()?">;
  def : BindMethod<items, ["drop_front"], [], items, "$0.split_first()?.1">;
  def : BindMethod<items, ["drop_back"], [], items, "$0.split_last()?.1">;
}

// Values, regions and ops. A region's items are its blocks.

def : BindMethod<"Value", ["getType"], [], "Type", "$0.ty()">;
def : BindMethod<"ValueRange", ["getType", "getTypes"], [], "[Type]", "$0.types().collect::<Vec<_>>()">;
def : BindMethod<"ValueRange", ["operator[]"], [], "[Value]", "$0.iter().collect::<Vec<_>>()">;
def : BindMethod<"ValueRange", ["size"], [], "int", "$0.len() as i64">;
def : BindMethod<"ValueRange", ["empty"], [], "bool", "$0.is_empty()">;

foreach test = [["hasNItems", "=="], ["hasNItemsOrMore", ">="], ["hasNItemsOrLess", "<="]] in
  def : BindFunction<[test[0]], ["Region", "int"], "bool", "($0.blocks().len() as i64) " # test[1] # " $1">;
def : BindMethod<"Region", ["empty"], [], "bool", "$0.is_empty()">;
def : BindMethod<"Region", ["hasOneBlock"], [], "bool", "$0.blocks().len() == 1">;
foreach owner = ["Region", "Block"] in
  def : BindMethod<owner, ["getNumArguments"], [], "int", "$0.arguments().len() as i64">;

foreach side = ["Operand", "Result"] in {
  defvar values = "$0." # !tolower(side) # "s()";
  def : BindMethod<"Operation", ["get" # side], ["int"], "Value", values # ".get(usize::try_from($1).ok()?)?">;
  def : BindMethod<"Operation", ["get" # side # "s"], [], "ValueRange", values>;
  def : BindMethod<"Operation", ["getNum" # side # "s"], [], "int", values # ".len() as i64">;
  def : BindMethod<"Operation", ["get" # side # "Types"], [], "[Type]", values # ".types().collect::<Vec<_>>()">;
}
def : BindMethod<"Operation", ["getOperation"], [], "Operation", "$0">;
def : BindMethod<"Operation", ["getParentOp"], [], "Operation", "$0.parent()?">;
def : BindMethod<"Operation", ["isExternal"], [], "bool", "$0.regions().next()?.is_empty()">;
def : BindMethod<"Operation", ["getNumRegions"], [], "int", "$0.regions().len() as i64">;
def : BindMethod<"Operation", ["getAttr"], ["string"], "Attribute", "$0.attribute($1)?">;
def : BindMethod<"Operation", ["hasAttr"], ["string"], "bool", "$0.attribute($1).is_some()">;
def : BindMethod<"Operation", ["hasTrait"], [], "bool", "$0.has_trait($T)">;

#endif
