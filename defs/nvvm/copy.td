// Asynchronous copies, of bytes and of tensors, and prefetches.

#ifndef NVVM_COPY
#define NVVM_COPY

include "nvvm/base.td"

def LoadCacheModifierAttr : NVVM_KeywordAttr<"load_cache_modifier",
  NVVM_Enum<"LoadCacheModifierKind", "NVVM load cache modifier kind", ["ca", "cg", "cs", "lu", "cv"]>>;
def TMALoadModeAttr : NVVM_EnumAttr<"tma_load_mode",
    NVVM_Enum<"TMALoadMode", "NVVM TMA Load Mode", ["tile", "im2col", "im2col_w", "im2col_w_128", "tile_gather4"]>> {
  let summary = "List of Load-Modes supported for TMA Tensor Ops";
}
def TMAStoreModeAttr : NVVM_EnumAttr<"tma_store_mode",
  NVVM_Enum<"TMAStoreMode", "NVVM TMA Store Mode", ["tile", "im2col", "tile_scatter4"]>>;
def TMAReduxKindAttr : NVVM_EnumAttr<"tma_redux_kind", NVVM_Enum<"TMAReduxKind", "NVVM TMA redux kind",
  ["add", "max", "min", "inc", "dec", "and", "or", "xor"], [0, 2, 1, 3, 4, 5, 6, 7]>>;
def PrefetchCacheLevelAttr : NVVM_KeywordAttr<"prefetch_cache_level",
  NVVM_NewerEnum<"PrefetchCacheLevel", "NVVM Prefetch Cache Level", ["L1", "L2"]>>;
def CacheEvictionPriorityAttr : NVVM_KeywordAttr<"cache_eviction_priority",
  NVVM_NewerEnum<"CacheEvictionPriority", "NVVM Cache Eviction Priority",
            ["evict_normal", "evict_first", "evict_last", "evict_unchanged", "no_allocate"]>>;

// Small copies.

def NVVM_CpAsyncOp : NVVM_Op<"cp.async.shared.global", "Starts copying a few bytes from global to shared memory", [
    NVVM_ampere]> {
  let arguments = (ins NVVM_SharedPointer:$dst, NVVM_GlobalPointer:$src, I32Attr:$size,
                       LoadCacheModifierAttr:$modifier, Optional<I32>:$cpSize);
  let assemblyFormat = "$dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $cpSize^)? attr-dict `:` type(operands)";
  let rules = [
    PlainRule<"matches!($modifier, LoadCacheModifierKind::Cg | LoadCacheModifierKind::Ca)",
              "Only CG and CA cache modifiers are supported.">,
    PlainRule<"matches!($size, 4 | 8 | 16)", "expected byte size to be either 4, 8 or 16.">,
    PlainRule<"$size == 16 || $modifier != LoadCacheModifierKind::Cg",
              "CG cache modifier is only support for 16 bytes copy.">,
  ];
}

def NVVM_CpAsyncCommitGroupOp : NVVM_BareOp<"cp.async.commit.group", "Groups the copies that were started so far", [
    NVVM_ampere]>;

def NVVM_CpAsyncWaitGroupOp : NVVM_Op<"cp.async.wait.group", "Waits until at most n groups of copies are pending", [
    NVVM_ampere]> {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "$n attr-dict";
}

def NVVM_CpAsyncMBarrierArriveOp
    : NVVM_Op<"cp.async.mbarrier.arrive", "Arrives at an mbarrier once the thread's copies are done", [NVVM_ampere]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$addr, DefaultValuedAttr<I1Attr, "0">:$noinc);
  let assemblyFormat = "$addr attr-dict `:` type(operands)";
}

// Bulk copies.

defvar NVVM_cacheHint = (ins Optional<I64>:$l2CacheHint);
defvar NVVM_cacheHintFormat = " (`l2_cache_hint` `=` $l2CacheHint^)? ";
defvar NVVM_multicastFormat = " (`multicast_mask` `=` $multicastMask^)? ";
defvar NVVM_noMulticast = "Multicast is not supported with shared::cta mode.";

def NVVM_CpAsyncBulkCommitGroupOp
    : NVVM_BareOp<"cp.async.bulk.commit.group", "Groups the bulk copies that were started so far", [NVVM_hopper]>;

def NVVM_CpAsyncBulkWaitGroupOp
    : NVVM_Op<"cp.async.bulk.wait_group", "Waits until few enough groups of bulk copies are pending",
              [NVVM_hopper]> {
  let arguments = (ins ConfinedAttr<I32Attr, [IntMinValue<0>]>:$group, OptionalAttr<UnitAttr>:$read);
  let assemblyFormat = "$group attr-dict";
}

class NVVM_BulkCopyOp<string route, string words, Type to, Type from, dag more, string moreFormat, list<Trait> traits>
    : NVVM_Op<"cp.async.bulk." # route, "Starts a bulk copy " # words, !listconcat(traits, [NVVM_hopper])> {
  let arguments = !con((ins to:$dstMem, from:$srcMem), more);
  let assemblyFormat = "$dstMem `,` $srcMem `,` " # moreFormat # " attr-dict `:` type($dstMem) `,` type($srcMem)";
}

def NVVM_CpAsyncBulkGlobalToSharedClusterOp : NVVM_BulkCopyOp<
    "shared.cluster.global", "from global to shared memory", NVVM_SharedOrClusterPointer, NVVM_GlobalPointer,
    !con((ins NVVM_SharedPointer:$mbar, I32:$size, Optional<I16>:$multicastMask), NVVM_cacheHint),
    !strconcat("$mbar `,` $size", NVVM_multicastFormat, NVVM_cacheHintFormat), [AttrSizedOperandSegments]> {
  let rules = [PlainRule<"!$_has(multicastMask) || space($dstMem)? != Space::Shared", NVVM_noMulticast>];
}

def NVVM_CpAsyncBulkSharedCTAToSharedClusterOp : NVVM_BulkCopyOp<
  "shared.cluster.shared.cta", "to another block's shared memory", NVVM_ClusterPointer, NVVM_SharedPointer,
  (ins NVVM_SharedPointer:$mbar, I32:$size), "$mbar `,` $size", []>;

def NVVM_CpAsyncBulkSharedCTAToGlobalOp : NVVM_BulkCopyOp<
  "global.shared.cta", "from shared to global memory", NVVM_GlobalPointer, NVVM_SharedPointer,
  !con((ins I32:$size), NVVM_cacheHint, (ins Optional<I16>:$byteMask)),
  !strconcat("$size", NVVM_cacheHintFormat, "(`byte_mask` `=` $byteMask^)?"),
  [AttrSizedOperandSegments, NVVM_If<"$_has(byteMask)", NVVM_SinceSM<100>>]>;

def NVVM_CpAsyncBulkPrefetchOp : NVVM_Op<"cp.async.bulk.prefetch", "Starts fetching global memory into the L2 cache", [
    NVVM_hopper]> {
  let arguments = !con((ins NVVM_GlobalPointer:$srcMem, I32:$size), NVVM_cacheHint);
  let assemblyFormat = !strconcat("$srcMem `,` $size", NVVM_cacheHintFormat, "attr-dict `:` type($srcMem)");
}

def NVVM_BulkStoreOp : NVVM_Op<"st.bulk", "Fills shared memory with zeros", [NVVM_SinceSM<100>]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$addr, I64:$size, DefaultValuedAttr<I64Attr, "0">:$initVal);
  let assemblyFormat = "$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)";
  let rules = [Rule<"$initVal == 0", "only 0 is supported for initVal, got $initVal">];
}

// Tensor copies, which a descriptor in memory lays out.

class NVVM_TensorCopyOp<string route, string text, list<Trait> traits = []>
    : NVVM_Op<"cp.async.bulk.tensor." # route, text, !listconcat([AttrSizedOperandSegments, NVVM_hopper], traits)>;

defvar NVVM_boxFormat = " `box` `[` $coordinates `]` ";
defvar NVVM_im2colFormat = " (`im2col` `[` $im2colOffsets^ `]`)? ";
defvar NVVM_LoadMode = DefaultValuedAttr<TMALoadModeAttr, "tile">;
defvar NVVM_StoreMode = DefaultValuedAttr<TMAStoreModeAttr, "tile">;

defvar NVVM_newerLoadMode = "!matches!($mode, TMALoadMode::Tile | TMALoadMode::Im2col)";

def NVVM_TensorRankIsValid
    : PlainRule<"(1..=5).contains(&$coordinates.len())", "expects coordinates between 1 to 5 dimension">;
def NVVM_TensorIsImage
    : PlainRule<"$coordinates.len() >= 3", "to use $mode mode, the tensor has to be at least 3-dimensional">;

def NVVM_TensorLoadRules : Rules<[
  NVVM_TensorRankIsValid,
  When<"$mode == TMALoadMode::TileGather4",
       [PlainRule<"$coordinates.len() == 5", "Gather4 mode expects 5 coordinates">],
       [When<"$mode != TMALoadMode::Tile", [NVVM_TensorIsImage]>]>,
  Let<"offsets", "im2col_offset_count($mode, $coordinates.len())">,
  PlainRule<"$im2colOffsets.len() == offsets",
            " im2col offsets expected ${offsets} (provided ${$im2colOffsets.len()})">,
]>;

class NVVM_TensorStoreRules<Rule scatterRule>
    : When<"$mode == TMAStoreMode::TileScatter4", [scatterRule],
           [NVVM_TensorRankIsValid, When<"$mode == TMAStoreMode::Im2col", [NVVM_TensorIsImage]>]>;

def NVVM_CpAsyncBulkTensorGlobalToSharedClusterOp : NVVM_TensorCopyOp<
    "shared.cluster.global", "Starts copying part of a tensor into shared memory", [
    NVVM_If<!strconcat("$_has(group) || $mode == TMALoadMode::Im2colW128 || !$isCTAOnly && ", NVVM_newerLoadMode),
            NVVM_tensorMemory>,
    NVVM_If<NVVM_newerLoadMode, NVVM_SinceSM<100>>]> {
  let arguments = !con(
    (ins NVVM_SharedOrClusterPointer:$dstMem, NVVM_GenericPointer:$tmaDescriptor, Variadic<I32>:$coordinates,
         NVVM_SharedPointer:$mbar, Variadic<I16>:$im2colOffsets, Optional<I16>:$multicastMask),
    NVVM_cacheHint,
    (ins NVVM_LoadMode:$mode, NVVM_Flag:$isCTAOnly, OptionalAttr<CTAGroupKindAttr>:$group, NVVM_Predicate:$predicate));
  let assemblyFormat = !strconcat("$dstMem `,` $tmaDescriptor `,` $mbar `,`", NVVM_boxFormat, NVVM_im2colFormat,
                                  NVVM_multicastFormat, NVVM_cacheHintFormat,
                                  "(`predicate` `=` $predicate^)? attr-dict `:` ",
                                  "type($dstMem) `,` type($tmaDescriptor)");
  let rules = [
    When<"$_has(predicate)", [
      PlainRule<"!$isCTAOnly", "Predicate is supported only for shared::cluster mode.">,
      PlainRule<"matches!($mode, TMALoadMode::Tile | TMALoadMode::Im2col)",
                "Predicate is supported only for Tile and Im2col modes.">]>,
    When<"$isCTAOnly", [
      PlainRule<"space($dstMem)? == Space::Shared", "Shared::cta destination requires address-space 3.">,
      PlainRule<"!$_has(multicastMask)", NVVM_noMulticast>,
      PlainRule<"!$_has(group)", "CTAGroup is not supported with shared::cta mode.">,
    ], [
      PlainRule<"$_has(predicate) || space($dstMem)? == Space::SharedCluster",
                "Shared::cluster destination requires address-space 7.">,
    ]>,
    NVVM_TensorLoadRules,
  ];
}

def NVVM_CpAsyncBulkTensorPrefetchOp
    : NVVM_TensorCopyOp<"prefetch", "Starts fetching part of a tensor into the L2 cache", [
    NVVM_If<NVVM_newerLoadMode, NVVM_tensorMemory>]> {
  let arguments = !con((ins NVVM_GenericPointer:$tmaDescriptor, Variadic<I32>:$coordinates,
                            Variadic<I16>:$im2colOffsets, NVVM_LoadMode:$mode), NVVM_cacheHint);
  let assemblyFormat = !strconcat("$tmaDescriptor `,`", NVVM_boxFormat, NVVM_im2colFormat, NVVM_cacheHintFormat,
                                  "attr-dict `:` type($tmaDescriptor)");
  let rules = [NVVM_TensorLoadRules];
}

class NVVM_TensorStoreOp<string route, string text, string moreFormat = "", list<Trait> traits = []>
    : NVVM_TensorCopyOp<route, text, traits> {
  let assemblyFormat = !strconcat("$tmaDescriptor `,` $srcMem `,`", NVVM_boxFormat, NVVM_cacheHintFormat, moreFormat,
                                  " attr-dict `:` type($tmaDescriptor) `,` type($srcMem)");
}

def NVVM_CpAsyncBulkTensorSharedCTAToGlobalOp : NVVM_TensorStoreOp<
    "global.shared.cta", "Starts copying shared memory into part of a tensor", NVVM_predicateFormat,
    [NVVM_If<"$mode == TMAStoreMode::TileScatter4", NVVM_tensorMemory>]> {
  let arguments = !con((ins NVVM_GenericPointer:$tmaDescriptor, NVVM_SharedPointer:$srcMem, Variadic<I32>:$coordinates),
                       NVVM_cacheHint, (ins NVVM_StoreMode:$mode, NVVM_Predicate:$predicate));
  let rules = [
    When<"$_has(predicate)", [
      PlainRule<"$mode == TMAStoreMode::Tile", "Inline-ptx lowering supported only for Tile mode.">,
      PlainRule<"!$_has(l2CacheHint)", "Inline-ptx lowering unsupported with L2 cache-hint.">]>,
    NVVM_TensorStoreRules<PlainRule<"$coordinates.len() == 5", "Scatter4 mode expects 5 coordinates">>,
  ];
}

def NVVM_CpAsyncBulkTensorReduceOp
    : NVVM_TensorStoreOp<"reduce", "Starts combining shared memory into part of a tensor"> {
  let arguments = !con((ins LLVM_AnyPointer:$tmaDescriptor, NVVM_SharedPointer:$srcMem, TMAReduxKindAttr:$redKind,
                            NVVM_StoreMode:$mode, Variadic<I32>:$coordinates), NVVM_cacheHint);
  let rules = [NVVM_TensorStoreRules<PlainRule<"false", "Scatter mode unsupported for CpAsyncBulkTensorReduceOp">>];
}

def NVVM_PrefetchOp : NVVM_Op<"prefetch", "Fetches a cache line or a tensor map ahead of its use", [NVVM_hopper]> {
  let arguments = (ins
    OptionalAttr<PrefetchCacheLevelAttr>:$cacheLevel, OptionalAttr<CacheEvictionPriorityAttr>:$evictPriority,
    AnyTypeOf<[NVVM_GlobalPointer, NVVM_LocalPointer, NVVM_GenericPointer, NVVM_ConstantPointer]>:$addr,
    NVVM_Predicate:$predicate, UnitAttr:$tensormap, UnitAttr:$uniform, UnitAttr:$in_param_space);
  let assemblyFormat = !strconcat([{
    (`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)?
    (`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? `,`)?
    (`evict_priority` `=` $evictPriority^ `,`)? $addr
  }], NVVM_predicateFormat, " attr-dict `:` type(operands)");
  let rules = [
    AtMostOneOf<["tensormap", "cacheLevel"], "cannot specify both tensormap and cache level">,
    AtLeastOneOf<["tensormap", "cacheLevel"], "requires specification of either cache level or tensormap">,
    When<"let Some(level) = $cacheLevel", [
      Rule<"space($addr)? != Space::Constant", "prefetch to cache level requires a generic, global, or local pointer">,
      When<"$uniform", [
        Rule<"level == PrefetchCacheLevel::L1",
             "unsupported cache level, the only supported uniform cache level is L1">,
        Rule<"space($addr)? == Space::Generic", "prefetch to uniform cache requires a generic pointer">]>,
      When<"let Some(priority) = $evictPriority", [
        Rule<"level == PrefetchCacheLevel::L2", "cache eviction priority supported only for cache level L2">,
        Rule<"space($addr)? == Space::Global", "cache eviction priority requires a global pointer">,
        Rule<"matches!(priority, CacheEvictionPriority::EvictNormal | CacheEvictionPriority::EvictLast)",
             "unsupported cache eviction priority, only evict_last and evict_normal are supported">]>,
      Rule<"!$_has(predicate)", "predicate supported only on prefetch tensormap">,
    ], [
      Rule<"matches!(space($addr)?, Space::Generic | Space::Constant)",
           "prefetch tensormap requires a generic or constant pointer">,
      Rule<"!$_has(evictPriority)", "prefetch tensormap does not support eviction priority">,
      Rule<"!$in_param_space || space($addr)? == Space::Generic",
           "in_param_space can only be specified for a generic pointer">,
    ]>,
  ];
}

#endif
