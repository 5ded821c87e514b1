// Moving small matrices between shared memory and a warp's registers.

#ifndef NVVM_MATRIX_IO
#define NVVM_MATRIX_IO

include "nvvm/matrix.td"

def LdStMatrixEltTypeAttr : NVVM_EnumAttr<"ld_st_matrix_elt_type", NVVM_Enum<"LdStMatrixEltType",
  "Element type for ldmatrix and stmatrix", ["b16", "b8", "b8x16.b6x16_p32", "b8x16.b4x16_p64"]>>;

def LdStMatrixShapeAttr : NVVM_Attr<"LdStMatrixShape", "ld_st_matrix_shape"> {
  let summary = "Matrix shape for ldmatrix and stmatrix";
  let parameters = (ins "int":$m, "int":$n);
  let assemblyFormat = "`<` struct(params) `>`";
}

// `a, b or c`
class NVVM_Choices<list<string> items> {
  string text = !interleave(!foreach(i, !range(items),
    !cond(!eq(i, 0): "", !eq(!add(i, 1), !size(items)): " or ", true: ", ") # items[i]), "");
}

// What one shape demands of one attribute.
class NVVM_Demand<code test, string words> {
  code condition = test;
  string message = "expected " # words;
}
class NVVM_CountIs<list<int> counts>
    : NVVM_Demand<RustArray<counts>.text # ".contains(&$num)", "num attribute to be " # Alternatives<counts>.text>;
class NVVM_LayoutIs<string layout> : NVVM_Demand<"$layout == MMALayout::" # layout, "layout to be " # !tolower(layout)>;
class NVVM_ElementIs<list<string> cases, list<string> spellings = cases>
    : NVVM_Demand<"matches!($eltType, LdStMatrixEltType::" # !interleave(cases, " | LdStMatrixEltType::") # ")",
                  "element type to be " # NVVM_Choices<spellings>.text>;

class NVVM_MatrixShape<int m, int n, list<NVVM_Demand> demands> {
  string text = m # "x" # n;
  code test = "[$shape.m(), $shape.n()] == " # RustArray<[m, n]>.text;
  RuleStep step = When<test,
                       !foreach(demand, demands, Rule<demand.condition, demand.message # " for " # text # " matrix">)>;
}

class NVVM_MatrixShapes<list<NVVM_MatrixShape> shapes> : Rules<!listconcat(
  [Rule<!interleave(!foreach(shape, shapes, shape.test), " || "),
        "expected shape to be " # NVVM_Choices<!foreach(shape, shapes, shape.text)>.text>],
  !foreach(shape, shapes, shape.step))>;

defvar NVVM_matrixAttributes = (ins MMALayoutAttr:$layout, LdStMatrixShapeAttr:$shape, LdStMatrixEltTypeAttr:$eltType);

def NVVM_LdMatrixOp : NVVM_Op<"ldmatrix", "Loads matrices from shared memory into the warp's registers", [
    NVVM_SinceSM<75>, NVVM_If<"$eltType != LdStMatrixEltType::B16", NVVM_anyBlackwell>]> {
  let arguments = !con((ins NVVM_SharedPointer:$ptr, I32Attr:$num), NVVM_matrixAttributes);
  let results = (outs AnyType:$res);
  let assemblyFormat = "$ptr attr-dict `:` functional-type($ptr, $res)";
  defvar padded = ["B8x16B4x16P64", "B8x16B6x16P32"];
  defvar paddedSpellings = ["b8x16.b4x16_p64", "b8x16.b6x16_p32"];
  let rules = [
    NVVM_MatrixShapes<[
      NVVM_MatrixShape<8, 8, [NVVM_CountIs<[1, 2, 4]>, NVVM_ElementIs<["B16"], ["b16"]>]>,
      NVVM_MatrixShape<8, 16, [NVVM_CountIs<[1, 2, 4]>, NVVM_LayoutIs<"Row">, NVVM_ElementIs<padded, paddedSpellings>]>,
      NVVM_MatrixShape<16, 16, [NVVM_CountIs<[1, 2]>, NVVM_LayoutIs<"Col">,
                                NVVM_ElementIs<["B8"] # padded, ["b8"] # paddedSpellings>]>]>,
    Let<"count", "$num as usize * $shape.m() as usize / 8">,
    When<"count == 1", [Rule<"$res.ty() == Type::I32", "expected destination type is i32">],
         [Rule<"Fragment(count, Register::I32).is_struct($res.ty())",
               "expected destination type is a structure of ${count} elements of type i32">]>,
  ];
}

def NVVM_StMatrixOp : NVVM_Op<"stmatrix", "Stores matrices from the warp's registers into shared memory", [
    NVVM_hopper, NVVM_If<"$eltType != LdStMatrixEltType::B16", NVVM_anyBlackwell>]> {
  let arguments = !con((ins NVVM_SharedPointer:$ptr, Variadic<I32>:$sources), NVVM_matrixAttributes);
  let assemblyFormat = "$ptr `,` $sources attr-dict `:` type(operands)";
  let rules = [
    Rule<"matches!($sources.len(), 1 | 2 | 4)", "expected num attribute to be 1, 2 or 4">,
    NVVM_MatrixShapes<[NVVM_MatrixShape<8, 8, [NVVM_ElementIs<["B16"]>]>,
                       NVVM_MatrixShape<16, 8, [NVVM_ElementIs<["B8"]>, NVVM_LayoutIs<"Col">]>]>,
  ];
}

#endif
