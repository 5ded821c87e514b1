// Matrix ops of one warp whose layout in registers is hidden.

#ifndef NVVM_WMMA
#define NVVM_WMMA

include "nvvm/matrix.td"

def MMAFragAttr : NVVM_EnumAttr<"mma_frag", NVVM_Enum<"MMAFrag", "NVVM MMA frag type", ["a", "b", "c"]>>;

// Rows for one shape: A and B of any of `types` in `a` and `b` registers, with C of one type.
class NVVM_WmmaRows<list<int> shape, list<string> types, string register, int a, int b, string cType, NVVM_Fragment c> {
  list<list<code>> rows = !foreach(type, types, [
    RustArray<shape>.text, "MMATypes::" # type, "MMATypes::" # cType,
    "[" # !interleave([NVVM_Fragment<a, register>.cell, NVVM_Fragment<b, register>.cell, c.cell], ", ") # "]"]);
}

defvar NVVM_wmmaRows = !listconcat(
  !listflatten(!foreach(shape, [[16, 16, 16], [32, 8, 16], [8, 32, 16]], [
    NVVM_WmmaRows<shape, ["F16"], "F16x2", 8, 8, "F16", NVVM_Fragment<4, "F16x2">>,
    NVVM_WmmaRows<shape, ["F16"], "F16x2", 8, 8, "F32", NVVM_Fragment<8, "F32">>,
    NVVM_WmmaRows<shape, ["S8", "U8"], "I32", !div(shape[0], 8), !div(shape[1], 8), "S32", NVVM_Fragment<8, "I32">>])),
  [NVVM_WmmaRows<[16, 16, 8], ["Tf32"], "I32", 4, 4, "F32", NVVM_Fragment<8, "F32">>,
   NVVM_WmmaRows<[8, 8, 4], ["F64"], "F64", 1, 1, "F64", NVVM_Fragment<2, "F64">>]);

// The legal products. What can be loaded or stored is whatever takes part in one.
def NVVM_WmmaVariants : Table<["[u32; 3]", "MMATypes", "MMATypes", "[Fragment; 3]"],
                              !listflatten(!foreach(group, NVVM_wmmaRows, group.rows))>;

defvar NVVM_wmmaShape = (ins I32Attr:$m, I32Attr:$n, I32Attr:$k);
defvar NVVM_badCombination = "invalid attribute combination";

class NVVM_WmmaNeeds<code element> : TraitList<[
  NVVM_SinceSM<70>,
  NVVM_If<"$k != 16", NVVM_ampere>,
  NVVM_If<"matches!(" # element # ", MMATypes::S8 | MMATypes::U8 | MMATypes::S32)", NVVM_SinceSM<72>>]>;

class NVVM_WmmaPointerRule<string expected>
    : Rule<"matches!(space($ptr)?, Space::Generic | Space::Global | Space::Shared)",
           "expected " # expected # " in memory space 0, 1, 3">;

class NVVM_FindWmmaFragment<code matrix>
    : Rule<"let Some(fragment) = wmma_fragment($NVVM_WmmaVariants, [$m, $n, $k], " # matrix # ", $eltype)",
           NVVM_badCombination,
           help = "as matrix ${" # matrix # "}, $eltype has ${shapes($NVVM_WmmaVariants.iter().map(|row| row.0)"
                  # ".filter(|&shape| wmma_fragment($NVVM_WmmaVariants, shape, " # matrix # ", $eltype).is_some()))}">;

def NVVM_ResultIsFragment : Rule<"fragment.is_struct($res.ty())",
  "expected destination type is a structure of ${fragment.0} elements of type '${fragment.1.ty()}'">;

def NVVM_WMMALoadOp : NVVM_Op<"wmma.load", "Loads the warp's shares of a matrix", [NVVM_WmmaNeeds<"$eltype">]> {
  let arguments = !con((ins LLVM_AnyPointer:$ptr, I32:$stride), NVVM_wmmaShape,
                       (ins MMALayoutAttr:$layout, MMATypesAttr:$eltype, MMAFragAttr:$frag));
  let results = (outs AnyTypeOf<[LLVM_AnyStruct, F64]>:$res);
  let assemblyFormat = "$ptr `,` $stride attr-dict `:` functional-type($ptr, $res)";
  let rules = [
    NVVM_WmmaPointerRule<"source pointer">,
    NVVM_FindWmmaFragment<"$frag">,
    When<"fragment == " # NVVM_Fragment<1, "F64">.cell,
         [Rule<"$res.ty() == Type::F64", "expected destination type to be f64">], [NVVM_ResultIsFragment]>,
  ];
}

def NVVM_WMMAStoreOp : NVVM_Op<"wmma.store", "Stores the warp's shares of a matrix", [NVVM_WmmaNeeds<"$eltype">]> {
  let arguments = !con((ins LLVM_AnyPointer:$ptr), NVVM_wmmaShape,
                       (ins MMALayoutAttr:$layout, MMATypesAttr:$eltype, Variadic<LLVM_Type>:$args, I32:$stride));
  let assemblyFormat = "$ptr `,` $stride `,` $args attr-dict `:` qualified(type($ptr)) `,` type($args)";
  let rules = [
    NVVM_WmmaPointerRule<"operands to be a source pointer">,
    NVVM_FindWmmaFragment<"MMAFrag::C">,
    Rule<"$args.len() == fragment.0", "expected ${fragment.0} data operands">,
    Rule<"fragment.is_held_in($_types(args))", "expected data operands of type '${fragment.1.ty()}'">,
  ];
}

def NVVM_WMMAMmaOp : NVVM_Op<"wmma.mma", "Multiplies two loaded matrices and adds a third", [
    NVVM_WmmaNeeds<"$eltypeA">]> {
  let description = "`eltypeA` is the element type of both factors, and `eltypeB` that of the sum.";
  let arguments = !con(NVVM_wmmaShape, (ins MMALayoutAttr:$layoutA, MMALayoutAttr:$layoutB, MMATypesAttr:$eltypeA,
                                            MMATypesAttr:$eltypeB, Variadic<LLVM_Type>:$args));
  let results = (outs LLVM_AnyStruct:$res);
  let assemblyFormat = "$args attr-dict `:` functional-type($args, $res)";
  let rules = [
    Rule<"let Some(&(.., [a, b, fragment])) = $NVVM_WmmaVariants.iter()"
         # ".find(|row| (row.0, row.1, row.2) == ([$m, $n, $k], $eltypeA, $eltypeB))", NVVM_badCombination,
         help = "$eltypeA with a sum of $eltypeB has ${shapes($NVVM_WmmaVariants.iter()"
                # ".filter(|row| (row.1, row.2) == ($eltypeA, $eltypeB)).map(|row| row.0))}">,
    Rule<"$args.len() == a.0 + b.0 + fragment.0", "expected ${a.0 + b.0 + fragment.0} arguments">,
    ForEach<"(index, (expected, actual))",
            "a.types().chain(b.types()).chain(fragment.types()).zip($_types(args)).enumerate()",
            [Rule<"actual == expected", "expected argument ${index} to be of type '${expected}'">]>,
    NVVM_ResultIsFragment,
  ];
}

#endif
