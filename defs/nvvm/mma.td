// Matrix multiply-add by one warp, with each thread's share of the matrices in its registers.

#ifndef NVVM_MMA
#define NVVM_MMA

include "nvvm/matrix.td"

def MMAB1OpAttr
    : NVVM_EnumAttr<"mma_b1op", NVVM_Enum<"MMAB1Op", "MMA binary operations", ["none", "xor_popc", "and_popc"]>>;
def MMAKindAttr : NVVM_EnumAttr<"mma_kind", NVVM_Enum<"MMAKind", "MMA operation kind", ["f8f6f4"]>>;
def ScaleVecSizeAttr
    : NVVM_EnumAttr<"scale_vec_size", NVVM_Enum<"ScaleVecSize", "MMA Scale Vector Sizes", ["x1", "x2", "x4"]>>;
def BlockScaleFormatAttr : NVVM_EnumAttr<"block_scale_format",
  NVVM_Enum<"BlockScaleFormat", "MMA Block Scale Format", ["ue8m0", "ue4m3"]>>;

// The legal variants.

// Rows for A's element `types` at one shape. A and B take `a` and `b` registers; C and the result have choices.
class NVVM_MmaRows<list<string> types, list<int> shape, string register, int a, int b,
                   list<NVVM_Fragment> c, list<NVVM_Fragment> result = c> {
  list<list<code>> rows = !foreach(type, types, [
    "MMATypes::" # type, RustArray<shape>.text, NVVM_Fragment<a, register>.cell, NVVM_Fragment<b, register>.cell,
    NVVM_Slice<!foreach(each, c, each.cell)>.cell, NVVM_Slice<!foreach(each, result, each.cell)>.cell]);
}

class NVVM_MmaTable<list<NVVM_MmaRows> groups>
    : Table<["MMATypes", "[i32; 3]", "Fragment", "Fragment", "&[Fragment]", "&[Fragment]"],
            !listflatten(!foreach(group, groups, group.rows))>;

defvar NVVM_singles = [NVVM_Fragment<4, "F32">];
defvar NVVM_floats = !listconcat([NVVM_Fragment<2, "F16x2">], NVVM_singles);
defvar NVVM_integers = [NVVM_Fragment<4, "I32">];

defvar NVVM_m8Rows = [
  NVVM_MmaRows<["F16"], [8, 8, 4], "F16x2", 2, 2, [NVVM_Fragment<4, "F16x2">, NVVM_Fragment<8, "F32">]>,
  NVVM_MmaRows<["F64"], [8, 8, 4], "F64", 1, 1, [NVVM_Fragment<2, "F64">]>,
  NVVM_MmaRows<["S8", "U8"], [8, 8, 16], "I32", 1, 1, [NVVM_Fragment<2, "I32">]>,
  NVVM_MmaRows<["S4", "U4"], [8, 8, 32], "I32", 1, 1, [NVVM_Fragment<2, "I32">]>,
];

// At m16n8, k is a whole number of steps. Each takes one register of B and `a` registers of A.
class NVVM_M16Rows<list<int> stepCounts, int a> {
  list<NVVM_MmaRows> groups = !listflatten(!foreach(steps, stepCounts, [
    NVVM_MmaRows<["Tf32"], [16, 8, !mul(4, steps)], "I32", !mul(a, steps), steps, NVVM_floats, NVVM_singles>,
    NVVM_MmaRows<["Bf16"], [16, 8, !mul(8, steps)], "I32", !mul(a, steps), steps, NVVM_floats, NVVM_singles>,
    NVVM_MmaRows<["F16"], [16, 8, !mul(8, steps)], "F16x2", !mul(a, steps), steps, NVVM_floats>,
    NVVM_MmaRows<["S8", "U8"], [16, 8, !mul(16, steps)], "I32", !mul(a, steps), steps, NVVM_integers>,
    NVVM_MmaRows<["S4", "U4"], [16, 8, !mul(32, steps)], "I32", !mul(a, steps), steps, NVVM_integers>,
  ]));
}

def NVVM_DenseMmaVariants : NVVM_MmaTable<!listconcat(NVVM_m8Rows, NVVM_M16Rows<[1, 2], 2>.groups, [
  NVVM_MmaRows<["B1"], [8, 8, 128], "I32", 1, 1, [NVVM_Fragment<2, "I32">]>,
  NVVM_MmaRows<["B1"], [16, 8, 128], "I32", 2, 1, NVVM_integers>,
  NVVM_MmaRows<["B1"], [16, 8, 256], "I32", 4, 2, NVVM_integers>])>;

// Half of a sparse A is zero, and is left out.
def NVVM_SparseMmaVariants : NVVM_MmaTable<!listconcat(NVVM_m8Rows, NVVM_M16Rows<[2, 4], 1>.groups, [
  NVVM_MmaRows<["E4m3", "E5m2", "E3m2", "E2m3", "E2m1"], [16, 8, 64], "I32", 2, 2, NVVM_floats>])>;

class NVVM_FragmentIsOneOf<string matrix, code choices>
    : Rule<choices # ".iter().any(|choice| choice.is_held_in($_types(operand" # matrix # ")))",
           "Could not match types for the " # matrix # " operands; expected one of ${spaced(" # choices # ")} "
           # "but got ${joined($_types(operand" # matrix # "))}">;

class NVVM_IsMmaVariant<string table> : Rules<[
  Rule<"let Some(element) = $multiplicandAPtxType", "requires attribute 'multiplicandAPtxType'">,
  Let<"shape", "$shape.sizes()">,
  When<"shape[0] == 16", [
    PlainRule<"$" # table # ".iter().any(|row| row.0 == element && row.1[0] == 16)",
              "invalid shape or multiplicand type: ${element}">,
    Rule<"$_types(operandC).next().is_none_or(|c| accumulator_type(c) == accumulator_type($res.ty()))",
         "ctype does not match dtype">]>,
  Rule<"let Some(&(_, _, a, b, c, results)) = $" # table # ".iter().find(|row| (row.0, row.1) == (element, shape))",
       "unimplemented variant for MMA shape <${joined(shape)}>",
       help = "${element} has ${shapes($" # table # ".iter().filter(|row| row.0 == element).map(|row| row.1))}">,
  NVVM_FragmentIsOneOf<"A", "[a]">,
  NVVM_FragmentIsOneOf<"B", "[b]">,
  NVVM_FragmentIsOneOf<"C", "c">,
  Rule<"results.iter().any(|result| result.is_struct($res.ty()))",
       "Could not match allowed types for the result; expected one of "
       # "${joined(results.iter().filter_map(|result| result.to_struct()))} but got ${$res.ty()}">,
  When<"matches!(element, MMATypes::S4 | MMATypes::U4 | MMATypes::S8 | MMATypes::U8)",
       [Rule<"$_has(intOverflowBehavior)", "op requires intOverflowBehavior attribute">]>,
]>;

// The ops.

class NVVM_MmaFamilyOp<string mnemonic, string text, dag attributes, list<Trait> needs, dag moreOperands = (ins)>
    : NVVM_Op<"mma." # mnemonic, text, !listconcat([AttrSizedOperandSegments], needs)> {
  let arguments = !con((ins NVVM_MMAShapeAttr:$shape), attributes,
                       (ins Variadic<LLVM_Type>:$operandA, Variadic<LLVM_Type>:$operandB,
                            Variadic<LLVM_Type>:$operandC),
                       moreOperands);
  let results = (outs LLVM_AnyStruct:$res);
  let hasCustomAssemblyFormat = true;
  let sharedSyntax = "Mma";
}

defvar NVVM_overflow = (ins OptionalAttr<MMAIntOverflowAttr>:$intOverflowBehavior);
defvar NVVM_multiplicandTypes = (ins OptionalAttr<MMATypesAttr>:$multiplicandAPtxType,
                                     OptionalAttr<MMATypesAttr>:$multiplicandBPtxType);
defvar NVVM_sparsity = (ins I32:$sparseMetadata, I32:$sparsitySelector);

def NVVM_MmaOp : NVVM_MmaFamilyOp<"sync", "Multiplies two matrices and adds a third",
    !con((ins OptionalAttr<MMAB1OpAttr>:$b1Op), NVVM_overflow, (ins MMALayoutAttr:$layoutA, MMALayoutAttr:$layoutB),
         NVVM_multiplicandTypes), [
    NVVM_SinceSM<70>,
    NVVM_If<"matches!($multiplicandAPtxType?, MMATypes::F64 | MMATypes::B1)"
            " || $shape.m() == 16 && ($multiplicandAPtxType?, $shape.k()) != (MMATypes::F16, 8)", NVVM_ampere>,
    NVVM_If<"$shape.sizes() != [8, 8, 4]", NVVM_SinceSM<75>>]> {
  let rules = [
    NVVM_IsMmaVariant<"NVVM_DenseMmaVariants">,
    Rule<"$_has(b1Op) || $multiplicandAPtxType? != MMATypes::B1", "op requires b1Op attribute">,
    Rule<"($layoutA, $layoutB) == (MMALayout::Row, MMALayout::Col)"
         # " || ($shape.sizes(), $multiplicandAPtxType?) == ([8, 8, 4], MMATypes::F16)",
         "requires layoutA = #nvvm.mma_layout<row> and layoutB = #nvvm.mma_layout<col> for shape "
         # "<${joined($shape.sizes())}> with element types $multiplicandAPtxType and $multiplicandBPtxType. "
         # "Only m8n8k4 with f16 supports other layouts.">,
  ];
}

def NVVM_MmaSpOp : NVVM_MmaFamilyOp<"sp.sync", "Multiplies a sparse matrix by a dense one and adds a third",
    !con(NVVM_overflow, NVVM_multiplicandTypes, (ins UnitAttr:$orderedMetadata, OptionalAttr<MMAKindAttr>:$kind)),
    [NVVM_ampere, NVVM_If<"$_has(kind)", NVVM_OnlySM<NVVM_sm120Family>>,
     NVVM_If<"matches!($multiplicandAPtxType?, MMATypes::E4m3 | MMATypes::E5m2)", NVVM_SinceSM<89>>],
    NVVM_sparsity> {
  let rules = [NVVM_IsMmaVariant<"NVVM_SparseMmaVariants">];
}

// The scale factors that each kind of block scaling can have.
def NVVM_BlockScales : Table<["MMABlockScaleKind", "ScaleVecSize", "BlockScaleFormat"],
  !foreach(row, [["Mxf8f6f4", "X1", "Ue8m0"], ["Mxf4", "X2", "Ue8m0"],
                 ["Mxf4nvf4", "X2", "Ue8m0"], ["Mxf4nvf4", "X4", "Ue4m3"]],
           ["MMABlockScaleKind::" # row[0], "ScaleVecSize::" # row[1], "BlockScaleFormat::" # row[2]])>;

defvar NVVM_scaleIsListed = "$NVVM_BlockScales.contains(&($kind, $scaleVecSize, $blockScaleFormat))";

// `k` is the depth for 8-bit containers. 4-bit elements have twice that.
class NVVM_BlockScaleOp<string mnemonic, string text, int k, string family, dag flags = (ins), dag sparsity = (ins),
                        list<RuleStep> firstRules = []>
    : NVVM_MmaFamilyOp<mnemonic, text,
        !con(NVVM_multiplicandTypes, (ins ScaleVecSizeAttr:$scaleVecSize, BlockScaleFormatAttr:$blockScaleFormat,
                                          MMABlockScaleKindAttr:$kind), flags),
        [NVVM_OnlySM<NVVM_sm120Family>],
        !con(sparsity,
             (ins I32:$scaleAData, I16:$byteIdA, I16:$threadIdA, I32:$scaleBData, I16:$byteIdB, I16:$threadIdB))> {
  defvar deep = "mma.m16n8k" # !mul(k, 2);
  let rules = !listconcat(firstRules, [
    When<"$shape.sizes() == " # RustArray<[16, 8, !mul(k, 2)]>.text, [
      Rule<"[$multiplicandAPtxType?, $multiplicandBPtxType?] == [MMATypes::E2m1; 2]",
           "unsupported MMATypes attribute for " # deep # ".(mxf4nvf4|mxf4)", false>,
      Rule<"$kind != MMABlockScaleKind::Mxf8f6f4", "unsupported Kind attribute for " # deep>,
      When<"$kind == MMABlockScaleKind::Mxf4", [
        Rule<"$scaleVecSize == ScaleVecSize::X2", "unsupported ScaleVecSize attribute for " # deep # ".mxf4", false>,
        Rule<"$blockScaleFormat == BlockScaleFormat::Ue8m0",
             "unsupported BlockScaleFormat attribute for " # deep # ".mxf4">,
      ], [
        Rule<NVVM_scaleIsListed, "unsupported ScaleVecSize and BlockScaleFormat attributes for " # deep # ".mxf4nvf4">,
      ]>,
    ], [
      Rule<"$shape.sizes() == " # RustArray<[16, 8, k]>.text, "unsupported Geom for " # family # " with block scaling">,
      Rule<!strconcat("$kind == MMABlockScaleKind::Mxf8f6f4 && ", NVVM_scaleIsListed),
           "unsupported Kind, ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k" # k>,
    ]>,
    // The syntax gives one type for each matrix.
    Rule<"[$operandA, $operandB, $operandC].into_iter().all(has_one_type)",
         "expected each of A, B and C to be one or more operands of one type">,
  ]);
}

def NVVM_MmaBlockScaleOp
    : NVVM_BlockScaleOp<"block_scale", "Multiplies two matrices with scaled blocks and adds a third", 32, "mma">;

def NVVM_MmaSpBlockScaleOp : NVVM_BlockScaleOp<
  "sp.block_scale", "Multiplies a sparse and a dense matrix with scaled blocks and adds a third", 64, "sparse mma",
  (ins UnitAttr:$orderedMetadata), NVVM_sparsity,
  [Rule<"$orderedMetadata", "'orderedMetadata' attribute is mandatory">]>;

#endif
