// The fifth generation of tensor cores, and the tensor memory that they work in.

#ifndef NVVM_TCGEN05
#define NVVM_TCGEN05

include "nvvm/matrix.td"

def Tcgen05FenceKindAttr : NVVM_EnumAttr<"tcgen05_fence",
  NVVM_Enum<"Tcgen05FenceKind", "NVVM Tcgen05 fence kind", ["before", "after"]>>;
def Tcgen05WaitKindAttr
    : NVVM_EnumAttr<"tcgen05_wait", NVVM_Enum<"Tcgen05WaitKind", "NVVM Tcgen05 wait kind", ["load", "store"]>>;
def Tcgen05CpShapeAttr : NVVM_EnumAttr<"tcgen05_cp_shape", NVVM_Enum<"Tcgen05CpShape", "tcgen05 cp shapes",
  ["shape_128x256b", "shape_4x256b", "shape_128x128b", "shape_64x128b", "shape_32x128b"]>>;
def Tcgen05CpMulticastAttr : NVVM_EnumAttr<"tcgen05_cp_multicast",
  NVVM_Enum<"Tcgen05CpMulticast", "tcgen05 cp multicast", ["none", "warpx2_02_13", "warpx2_01_23", "warpx4"]>>;
def Tcgen05CpSrcFormatAttr : NVVM_EnumAttr<"tcgen05_cp_src_fmt",
  NVVM_Enum<"Tcgen05CpSrcFormat", "tcgen05 cp source format", ["b6x16_p32", "b4x16_p64"]>>;
def Tcgen05LdStShapeAttr : NVVM_EnumAttr<"tcgen05_ldst_shape",
  NVVM_Enum<"Tcgen05LdStShape", "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4",
            ["shape_16x64b", "shape_16x128b", "shape_16x256b", "shape_32x32b", "shape_16x32bx2"]>>;
def Tcgen05MMAKindAttr : NVVM_EnumAttr<"tcgen05_mma_kind",
  NVVM_Enum<"Tcgen05MMAKind", "tcgen05 MMA Supported Types", ["f8f6f4", "i8", "f16", "tf32"], [2, 3, 0, 1]>>;
def Tcgen05MMACollectorOpAttr : NVVM_EnumAttr<"tcgen05_mma_collectorop",
  NVVM_Enum<"Tcgen05MMACollectorOp", "tcgen05.mma Collector Buffer Operation", ["discard", "lastuse", "fill", "use"]>>;
def Tcgen05MMACollectorBBufferAttr : NVVM_EnumAttr<"tcgen05_mma_collectorb",
  NVVM_Enum<"Tcgen05MMACollectorBBuffer", "tcgen05 MMA Collector Buffer B Attribute", ["b0", "b1", "b2", "b3"]>>;
def Tcgen05MMABlockScaleAttr : NVVM_EnumAttr<"tcgen05_mma_block_scale",
  NVVM_Enum<"Tcgen05MMABlockScale", "tcgen05.mma block scale attribute", ["default", "block16", "block32"]>>;

defvar NVVM_exactChips = NVVM_OnlySM<["100a", "101a", "103a", "110a"]>;
defvar NVVM_group = (ins DefaultValuedAttr<CTAGroupKindAttr, "cta_1">:$group);

class NVVM_Tcgen05Op<string mnemonic, string text, dag args, string format, Trait needs = NVVM_tensorMemory>
    : NVVM_Op<"tcgen05." # mnemonic, text, [needs]> {
  let arguments = args;
  let assemblyFormat = format;
}

// An op of one block or of a pair, with its operands' types at the end.
class NVVM_Tcgen05GroupOp<string mnemonic, string text, dag operands, string format, Trait needs = NVVM_tensorMemory>
    : NVVM_Tcgen05Op<mnemonic, text, !con(operands, NVVM_group), format # " attr-dict `:` type(operands)", needs>;

def NVVM_Tcgen05Address : AnyTypeOf<[LLVM_AnyPointer, NVVM_SharedPointer]>;

def NVVM_Tcgen05AllocOp : NVVM_Tcgen05GroupOp<"alloc", "Allocates columns of tensor memory, and stores their address",
                                              (ins NVVM_Tcgen05Address:$addr, I32:$nCols), "$addr `,` $nCols">;
def NVVM_Tcgen05DeallocOp : NVVM_Tcgen05GroupOp<"dealloc", "Frees columns of tensor memory",
                                                (ins NVVM_TensorPointer:$taddr, I32:$nCols), "$taddr `,` $nCols">;
def NVVM_Tcgen05RelinquishAllocPermitOp
    : NVVM_Tcgen05Op<"relinquish_alloc_permit", "Promises to allocate no more tensor memory", NVVM_group, "attr-dict">;
def NVVM_Tcgen05CommitOp
    : NVVM_Tcgen05GroupOp<"commit", "Has an mbarrier track the tensor ops that were started so far",
  (ins NVVM_Tcgen05Address:$addr, Optional<I16>:$multicastMask), "$addr (`,` `multicast_mask` `=` $multicastMask^)?">;
def NVVM_Tcgen05ShiftOp : NVVM_Tcgen05GroupOp<"shift", "Moves the rows of a matrix in tensor memory down by one",
                                              (ins NVVM_TensorPointer:$taddr), "$taddr", NVVM_exactChips>;
def NVVM_Tcgen05FenceOp
    : NVVM_KindOp<"tcgen05.fence", "Orders tensor ops around a barrier", Tcgen05FenceKindAttr, [NVVM_tensorMemory]>;
def NVVM_Tcgen05WaitOp
    : NVVM_KindOp<"tcgen05.wait", "Waits for loads or stores of tensor memory", Tcgen05WaitKindAttr,
                  [NVVM_tensorMemory]>;

def NVVM_Tcgen05CpOp : NVVM_Tcgen05Op<"cp", "Starts copying shared memory into tensor memory",
    !con((ins Tcgen05CpShapeAttr:$shape), NVVM_group,
         (ins DefaultValuedAttr<Tcgen05CpMulticastAttr, "none">:$multicast,
              OptionalAttr<Tcgen05CpSrcFormatAttr>:$srcFormat, NVVM_TensorPointer:$taddr, I64:$smem_desc)),
    "$taddr `,` $smem_desc attr-dict"> {
  let rules = [
    When<"$shape == Tcgen05CpShape::Shape64x128b", [
      PlainRule<"matches!($multicast, Tcgen05CpMulticast::Warpx20123 | Tcgen05CpMulticast::Warpx20213)",
                "Shape 64x128b requires multicast warpx2_01_23 or warpx2_02_13 for tcgen05.cp Op">], [
    When<"$shape == Tcgen05CpShape::Shape32x128b", [
      PlainRule<"$multicast == Tcgen05CpMulticast::Warpx4",
                "Shape 32x128b requires multicast warpx4 for tcgen05.cp Op">], [
      PlainRule<"$multicast == Tcgen05CpMulticast::None", "Invalid multicast type for tcgen05.cp Op">]>]>,
  ];
}

def NVVM_Tcgen05MmaSmemDescOp : NVVM_Op<"tcgen05.mma_smem_desc", "Packs the descriptor of a matrix in shared memory"> {
  let arguments = (ins I32:$startAddr, I32:$leadingDimOffset, I32:$strideDimOffset, I8:$baseOffset, I1:$leadingDimMode,
                       I8:$swizzleMode);
  let results = (outs I64:$res);
  let assemblyFormat = "`(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($res)";
}

// Loads and stores.

def NVVM_Tcgen05Registers : AnyTypeOf<[I32, VectorOfLengthAndType<[2, 4, 8, 16, 32, 64, 128], [I32]>]>;

// The shapes that fill more than one register, and how many at least.
def NVVM_Tcgen05LeastLengths : Table<["Tcgen05LdStShape", "i64"],
                                     [["Tcgen05LdStShape::Shape16x128b", "2"],
                                      ["Tcgen05LdStShape::Shape16x256b", "4"]]>;

def NVVM_SplitShapeHasOffset : PlainRule<"$_has(offset) || $shape != Tcgen05LdStShape::Shape16x32bx2",
                                         "shape 16x32bx2 requires offset argument", false>;

class NVVM_LengthFitsShape<string value, string noun, string mnemonic> : Rules<[
  Let<"length", value # ".ty().element_count().unwrap_or(1)">,
  PlainRule<"$NVVM_Tcgen05LeastLengths.iter().all(|&(shape, least)| shape != $shape || length >= least)",
            "invalid " # noun # " length ${length} for shape $shape in tcgen05." # mnemonic # " Op">]>;

def NVVM_Tcgen05LdOp : NVVM_Tcgen05Op<"ld", "Starts loading tensor memory into registers",
    (ins UnitAttr:$pack, Tcgen05LdStShapeAttr:$shape, NVVM_TensorPointer:$tmemAddr, Optional<I64>:$offset),
    "$tmemAddr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)"> {
  let results = (outs NVVM_Tcgen05Registers:$res);
  let rules = [
    NVVM_SplitShapeHasOffset,
    PlainRule<"!$_has(offset) || $shape == Tcgen05LdStShape::Shape16x32bx2",
              "offset argument is only supported for shape 16x32bx2", false>,
    NVVM_LengthFitsShape<"$res", "result type", "ld">,
  ];
}

def NVVM_Tcgen05StOp : NVVM_Tcgen05Op<"st", "Starts storing registers into tensor memory",
    (ins UnitAttr:$unpack, Tcgen05LdStShapeAttr:$shape, NVVM_TensorPointer:$tmemAddr, NVVM_Tcgen05Registers:$val,
         Optional<I64>:$offset),
    "$tmemAddr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)"> {
  let rules = [NVVM_SplitShapeHasOffset, NVVM_LengthFitsShape<"$val", "input", "st">];
}

// Products. Each has a dense and a sparse form.

class NVVM_Tcgen05ProductOp<string mnemonic, string how, bit sparse, dag attributes, dag more, string moreFormat,
                            list<Trait> traits = []>
    : NVVM_Op<"tcgen05." # mnemonic, "Starts a " # !if(sparse, "sparse", "dense") # " matrix product" # how,
              !listconcat(traits, [NVVM_tensorMemory])> {
  let arguments = !con(attributes,
    (ins NVVM_TensorPointer:$matrixD, AnyTypeOf<[NVVM_TensorPointer, I64]>:$matrixA, I64:$matrixB, I32:$idesc,
         I1:$enableInputD),
    !if(sparse, (ins NVVM_TensorPointer:$sparseMetadata), (ins)), more);
  let assemblyFormat = "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD "
                       # !if(sparse, "`,` $sparseMetadata ", "") # moreFormat # " attr-dict `:` `(` type(operands) `)`";
}

defvar NVVM_Collector = DefaultValuedAttr<Tcgen05MMACollectorOpAttr, "discard">;
defvar NVVM_bytesNeed = NVVM_If<"$kind == Tcgen05MMAKind::I8", NVVM_OnlySM<["100a", "101a", "110a"]>>;

foreach sparse = [false, true] in {
  defvar sp = !if(sparse, ".sp", "");
  defvar Sparse = !if(sparse, "Sparse", "");

  def NVVM_Tcgen05MMA # Sparse # "Op" : NVVM_Tcgen05ProductOp<"mma" # sp, "", sparse,
      (ins Tcgen05MMAKindAttr:$kind, CTAGroupKindAttr:$ctaGroup, NVVM_Collector:$collectorOp, UnitAttr:$aShift),
      (ins Optional<I64>:$scaleInputD, Optional<FixedVectorOfLengthAndType<[4, 8], [I32]>>:$disableOutputLane),
      "(`scale` `=` $scaleInputD^)? (`mask` `=` $disableOutputLane^)?",
      [AttrSizedOperandSegments, NVVM_bytesNeed, NVVM_If<"$_has(scaleInputD)", NVVM_OnlySM<NVVM_sm100Family>>]> {
    let rules = [
      When<"let Some(length) = $disableOutputLane?.ty().element_count()", [
        PlainRule<"matches!(($ctaGroup, length), (CTAGroupKind::Cta1, 4) | (CTAGroupKind::Cta2, 8))",
                  "Disable Output Lane of length ${length} is incompatible with CtaGroupAttr">]>,
      When<"$aShift", [
        PlainRule<"$matrixA.ty() != Type::I64", "A-shift can be applied only when matrix A is in tensor memory">,
        PlainRule<"!matches!($collectorOp, Tcgen05MMACollectorOp::Fill | Tcgen05MMACollectorOp::Use)",
                  "Cannot use collector buffer operation fill or use with ashift">]>,
    ];
  }

  def NVVM_Tcgen05MMA # Sparse # "BlockScaleOp" : NVVM_Tcgen05ProductOp<
      "mma" # sp # ".block_scale", " with scaled blocks", sparse,
      (ins MMABlockScaleKindAttr:$kind, CTAGroupKindAttr:$ctaGroup,
           DefaultValuedAttr<Tcgen05MMABlockScaleAttr, "default">:$blockScale, NVVM_Collector:$collectorOp),
      (ins NVVM_TensorPointer:$scaleA, NVVM_TensorPointer:$scaleB), "`,` $scaleA `,` $scaleB",
      !if(sparse, [NVVM_If<"$kind != MMABlockScaleKind::Mxf8f6f4", NVVM_exactChips>]<Trait>, []<Trait>)> {
    let rules = [
      When<"$kind == MMABlockScaleKind::Mxf4nvf4",
           [PlainRule<"$blockScale != Tcgen05MMABlockScale::Default", "mxf4nvf4 requires block scale attribute">],
           [PlainRule<"$blockScale != Tcgen05MMABlockScale::Block16",
                      "$kind kind does not support block16 attribute">]>,
    ];
  }

  def NVVM_Tcgen05MMAWs # Sparse # "Op"
      : NVVM_Tcgen05ProductOp<"mma.ws" # sp, " that keeps its weights in place", sparse,
    (ins Tcgen05MMAKindAttr:$kind, DefaultValuedAttr<Tcgen05MMACollectorBBufferAttr, "b0">:$collectorBBuffer,
         NVVM_Collector:$collectorOp),
    (ins Optional<I64>:$zeroColMask), "(`,` $zeroColMask^)?", [NVVM_bytesNeed]>;
}

#endif
