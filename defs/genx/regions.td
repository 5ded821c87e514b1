// Reading and writing a region: rows of `width` elements, `vertical` apart, whose elements are `horizontal` apart.

def GenX_Element : AnyTypeOf<[
  AnyFloat, Type<RustPred<[{ $_self.llvm_spelling()? == "ppc_fp128" }]>, "ppc_fp128">, LlvmIrPointer, I8, I16, I32, I64]>;

defvar GenX_Layout = ["vertical", "width", "horizontal", "offset", "parent_width"];

// `source` is the vector that is read from, or the one that is written; `extent` is a type as long as the region.
class GenX_RegionOp<string mnemonic, string family, list<string> operands, code extent, list<RuleStep> more = []>
    : GenX_Op<mnemonic, family, operands, [
  Let<"element", "source.ty().element_or_self()">,
  GenX_Check<"$GenX_Element.accepts(element)",
             "The element type must be an integral power of two number of bytes up to and including 8 bytes in size, "
             # "thus one of i8, i16, i32, i64, half, float, double. In particular i1 is not allowed.">,
  GenX_Check<"result.element_or_self() == element",
             "The return type must be a vector with the same element type as the input vector, and number of elements "
             # "giving the total size of the region. A scalar can be used instead of a 1-vector.">,
  Warning<"lanes(result).is_some()", "The return type must be a vector.">,

  GenX_Check<"vertical.constant_integer().is_some()", "vertical stride must be a constant int">,
  Rule<"let width = width.constant_integer()?.as_uint()?", "width must be a constant int">,
  Rule<"width != 0", "the width must be non-zero.">,
  Let<"size", "lanes(" # extent # ").unwrap_or(1)">,
  GenX_Check<"size % width == 0", "the width must divide the total size evenly.">,
  GenX_Check<"horizontal.constant_integer().is_some()", "horizontal stride must be a constant int">,

  GenX_Check<"offset.ty().element_or_self() == Type::I16 && !offset.ty().is_scalable()",
             "offset must be either a fixed vector of i16 or an i16 constant.">,
  GenX_Check<"lanes(offset.ty()).is_none_or(|rows| rows == size / width)",
             "If a vector, then its vector width must be the height of the region, i.e. the total size of the region "
             # "divided by the width.">,
  When<"offset.constant_integer().is_none() && !(offset.is_constant() && offset.ty().is_vector())", [
    Warning<"parent_width.origin() == Origin::Undefined || parent_width.constant_integer()?.as_int()? > 0",
            "parent width when not ignored (offset arg is not a constant) must be a valid constant integer with the "
            # "value > 0">,
  ]>,
] # more>;

class GenX_ReadOp<string mnemonic> : GenX_RegionOp<mnemonic, "rdregion", !listconcat(["source"], GenX_Layout), "result">;

class GenX_WriteOp<string mnemonic, list<RuleStep> more = []>
    : GenX_RegionOp<mnemonic, "wrregion", !listconcat(["target", "source"], GenX_Layout, ["mask"]), "source.ty()", [
  Let<"(room, written)", "(lanes(target.ty()), lanes(source.ty()))">,
  Warning<"room.is_some()", "destination-source (arg0) must be a fixed vector.">,
  Warning<"room.is_some()", "source-destination (arg0) operand must be a fixed vector.">,
  GenX_Check<"target.ty().element_or_self() == element",
             "The arg1 subvector must have the same element type as the arg0 vector">,
  Since<GenX_PostIrAdaptors, [
    GenX_Check<"written.zip(room).is_none_or(|(written, room)| written <= room)",
               "The arg1 subvector must be no larger than arg0 vector">,
    GenX_Check<"written.is_some() || $GenX_PostLowering && width == 1",
               "after genx lowering subregion to write may be a scalar if the number of elements in subregion is 1.">,
  ]>,
  When<"lanes(mask.ty()).is_some()", [
    GenX_Check<"lanes(mask.ty()) == written",
               "The arg7 mask can be a vector of booleans, exactly as wide as the arg1 subvector, such that an element "
               # "of the subvector is written into its place in the vector only if the corresponding element of the "
               # "mask is true.">,
  ], [
    Warning<"mask.constant_integer()?.as_bool()?",
            "The arg7 mask can be a single i1 constant with value 1, meaning that the wrregion is unconditional.">,
  ]>,
] # more>;

foreach kind = [["i", "integers"], ["f", "floats"]] in {
  def GenX_RdRegion#!toupper(kind[0])#"Op" : GenX_ReadOp<"rdregion" # kind[0]> {
    let summary = "Reads a region of a vector of " # kind[1];
  }
  def GenX_WrRegion#!toupper(kind[0])#"Op" : GenX_WriteOp<"wrregion" # kind[0]> {
    let summary = "Gives a vector of " # kind[1] # " with one region replaced, where a mask allows";
  }
}

def GenX_WrConstRegionOp : GenX_WriteOp<"wrconstregion", [
    GenX_Check<"source.is_constant()", "subvector to write must be a constant.">,
    GenX_Check<"offset.is_constant()", "offset must be a constant.">]> {
  let summary = "Gives a vector with one fixed region replaced by a constant";
}
