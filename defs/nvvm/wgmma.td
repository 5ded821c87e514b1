// Asynchronous matrix multiply-add by a group of four warps.

#ifndef NVVM_WGMMA
#define NVVM_WGMMA

include "nvvm/matrix.td"

def WGMMAScaleInAttr
    : NVVM_EnumAttr<"wgmma_scale_in", NVVM_Enum<"WGMMAScaleIn", "WGMMA overflow options", ["one", "neg"], [1, -1]>>;
def WGMMAScaleOutAttr
    : NVVM_EnumAttr<"wgmma_scale_out", NVVM_Enum<"WGMMAScaleOut", "WGMMA input predicate", ["zero", "one"]>>;
def WGMMATypesAttr : NVVM_EnumAttr<"wgmma_type", NVVM_Enum<"WGMMATypes", "NVVM WGMMA types",
  ["f16", "tf32", "u8", "s8", "b1", "bf16", "e4m3", "e5m2", "f32", "s32"]>>;

defvar NVVM_wgmmaChips = [NVVM_OnlySM<["90a"]>]<Trait>;

def NVVM_WgmmaFenceAlignedOp
    : NVVM_BareOp<"wgmma.fence.aligned", "Orders register accesses before the products that follow", NVVM_wgmmaChips>;
def NVVM_WgmmaGroupSyncAlignedOp
    : NVVM_BareOp<"wgmma.commit.group.sync.aligned", "Groups the products that were started so far", NVVM_wgmmaChips>;

def NVVM_WgmmaWaitGroupSyncOp
    : NVVM_Op<"wgmma.wait.group.sync.aligned", "Waits until few enough groups of products are pending",
              NVVM_wgmmaChips> {
  let arguments = (ins I64Attr:$group);
  let assemblyFormat = "attr-dict $group";
}

// A and B each have one of `factors`, and D one of `sums`.
class NVVM_WgmmaRow<list<string> factors, list<string> sums, int k, list<int> n, bit canTranspose = false> {
  list<code> cells = [NVVM_Slice<factors, "WGMMATypes::">.cell, NVVM_Slice<sums, "WGMMATypes::">.cell,
                      !cast<string>(k), "&" # RustArray<n>.text, !if(canTranspose, "true", "false")];
}

defvar NVVM_floatWidths = !range(8, 257, 8);
defvar NVVM_integerWidths = !listconcat([8, 16, 24], !range(32, 257, 16));

def NVVM_WgmmaVariants : Table<["&[WGMMATypes]", "&[WGMMATypes]", "i32", "&[i32]", "bool"], !foreach(row, [
  NVVM_WgmmaRow<["F16"], ["F16", "F32"], 16, NVVM_floatWidths, true>,
  NVVM_WgmmaRow<["Bf16"], ["F16", "F32"], 16, NVVM_floatWidths, true>,
  NVVM_WgmmaRow<["Tf32"], ["F32"], 8, NVVM_floatWidths>,
  NVVM_WgmmaRow<["E4m3", "E5m2"], ["F16", "F32"], 32, NVVM_floatWidths>,
  NVVM_WgmmaRow<["S8", "U8"], ["S32"], 32, NVVM_integerWidths>,
  NVVM_WgmmaRow<["B1"], ["S32"], 256, NVVM_integerWidths>,
], row.cells)>;

def NVVM_WgmmaMmaAsyncOp : NVVM_Op<"wgmma.mma_async", "Starts multiplying two matrices in shared memory into registers",
    NVVM_wgmmaChips #
    [PredOpTrait<"input struct and result struct must be the same type", RustPred<"$inouts.ty() == $results.ty()">>]> {
  let arguments = (ins LLVM_AnyStruct:$inouts, I64:$descriptorA, I64:$descriptorB, NVVM_MMAShapeAttr:$shape,
                       WGMMATypesAttr:$typeA, WGMMATypesAttr:$typeB, WGMMATypesAttr:$typeD,
                       WGMMAScaleOutAttr:$scaleD, WGMMAScaleInAttr:$scaleA, WGMMAScaleInAttr:$scaleB,
                       MMALayoutAttr:$layoutA, MMALayoutAttr:$layoutB, OptionalAttr<MMAIntOverflowAttr>:$satfinite);
  let results = (outs LLVM_AnyStruct:$results);
  let assemblyFormat = [{
    $descriptorA `,` $descriptorB `,` $inouts `,` $shape `,`
    `D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` `,`
    `A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,`
    `B` `[` $typeB `,` $scaleB `,` $layoutB `]`
    attr-dict `:` type($inouts) `->` type($results)
  }];
  let rules = [
    Let<"registers", "members($results.ty())">,
    ForEach<"register", "registers",
            [Rule<"register == registers.get(0)?",
                  "all elements in struct must be same type but there is '${register}'">]>,
    Rule<"$NVVM_WgmmaVariants.iter().any(|row| row.1.contains(&$typeD))",
         "does not support the given output type $typeD">,
    Rule<"$typeD != WGMMATypes::S32 || [$scaleA, $scaleB] == [WGMMAScaleIn::One; 2]",
         "has s32 output, scaleA and scaleB cannot be neg">,
    Rule<"let Some(&(_, _, k, widths, can_transpose)) = $NVVM_WgmmaVariants.iter()"
         # ".find(|row| row.0.contains(&$typeA) && row.0.contains(&$typeB) && row.1.contains(&$typeD))",
         "$typeD += $typeA * $typeB, it is not supported.">,
    Rule<"$shape.m() == 64", "shape 'm' must be 64">,
    Rule<"$shape.k() == k", "shape 'k' must be ${k} for input type $typeA">,
    Rule<"widths.contains(&$shape.n())", "has input type $typeA n is set to ${$shape.n()}, it is not supported.">,
    Rule<"can_transpose || ($layoutA, $layoutB) == (MMALayout::Row, MMALayout::Col)",
         "given layouts layout_a = $layoutA and layout_b = $layoutB for input types $typeA and $typeB requires "
         # "transpose. However, this is only supported for: f16 and bf16">,
    Let<"expected", "$shape.n() as usize / if $typeD == WGMMATypes::F16 { 4 } else { 2 }">,
    Rule<"registers.len() == expected", "results ${expected}, however output struct has ${registers.len()} elements">,
    Rule<"$typeD == WGMMATypes::S32 || $satfinite != Some(MMAIntOverflow::Satfinite)",
         " `satfinite` can be only used with s32 accumulator, however the current accumulator is $typeD">,
  ];
}

#endif
