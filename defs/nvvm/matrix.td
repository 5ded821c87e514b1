// What the matrix ops share: shapes, layouts, element types, and the registers that hold a matrix.

#ifndef NVVM_MATRIX
#define NVVM_MATRIX

include "nvvm/base.td"

def MMALayoutAttr : NVVM_EnumAttr<"mma_layout", NVVM_Enum<"MMALayout", "NVVM MMA layout", ["row", "col"]>>;
def MMAIntOverflowAttr : NVVM_EnumAttr<"mma_int_overflow",
  NVVM_Enum<"MMAIntOverflow", "MMA overflow options", ["satfinite", "wrapped"], [1, 0]>>;
def MMATypesAttr : NVVM_EnumAttr<"mma_type", NVVM_Enum<"MMATypes", "NVVM MMA types",
  ["f16", "f32", "tf32", "bf16", "s8", "u8", "s32", "s4", "u4", "b1", "f64", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1"],
  [0, 1, 2, 9, 4, 3, 5, 8, 7, 6, 10, 11, 12, 13, 14, 15]>>;
def MMABlockScaleKindAttr : NVVM_EnumAttr<"block_scale_kind",
  NVVM_Enum<"MMABlockScaleKind", "Block Scale Kind", ["mxf8f6f4", "mxf4", "mxf4nvf4"]>>;

def NVVM_MMAShapeAttr : NVVM_Attr<"MMAShape", "shape"> {
  let summary = "Attribute for MMA operation shape.";
  let description = "An `m` by `k` matrix times a `k` by `n` one.";
  let parameters = (ins "int":$m, "int":$n, "int":$k);
  let assemblyFormat = "`<` struct(params) `>`";
}

// A thread's share of a matrix, as a cell of a table: `count` registers of one kind (F16x2, F32, F64 or I32).
class NVVM_Fragment<int count, string register> {
  code cell = "Fragment(" # count # ", Register::" # register # ")";
}

// A list as a cell of a table.
class NVVM_Slice<list<string> items, string prefix = ""> {
  code cell = "&[" # !interleave(!foreach(item, items, prefix # item), ", ") # "]";
}

#endif
