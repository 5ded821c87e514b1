// Barriers, fences and other ways for threads, clusters and grids to wait for each other.

#ifndef NVVM_BARRIERS
#define NVVM_BARRIERS

include "nvvm/base.td"

def BarrierReductionAttr : NVVM_EnumAttr<"reduction",
  NVVM_Enum<"BarrierReduction", "NVVM barrier reduction operation", ["popc", "and", "or"]>>;
def MemOrderKindAttr : NVVM_EnumAttr<"mem_order", NVVM_Enum<"MemOrderKind", "NVVM Memory Ordering kind",
  ["weak", "relaxed", "acquire", "release", "acq_rel", "sc", "mmio", "volatile"]>>;
def ProxyKindAttr : NVVM_EnumAttr<"proxy_kind",
  NVVM_Enum<"ProxyKind", "Proxy kind", ["alias", "async", "async.global", "async.shared", "tensormap", "generic"]>>;
def SharedSpaceAttr
    : NVVM_EnumAttr<"shared_space", NVVM_Enum<"SharedSpace", "Shared memory space", ["cta", "cluster"]>>;
def GridDepActionAttr : NVVM_KeywordAttr<"grid_dep_action",
  NVVM_NewerEnum<"GridDepActionKind", "Action kind for grid dependency control", ["wait", "launch_dependents"]>>;
def ClusterLaunchControlQueryTypeAttr : NVVM_KeywordAttr<"cluster_launch_control_query_type",
  NVVM_NewerEnum<"ClusterLaunchControlQueryType", "NVVM ClusterLaunchControlQueryType",
            ["is_canceled", "get_first_cta_id_x", "get_first_cta_id_y", "get_first_cta_id_z"]>>;

def NVVM_Barrier0Op : NVVM_BareOp<"barrier0", "Waits for every thread of the block at barrier 0">;

def NVVM_BarrierOp : NVVM_Op<"barrier", "Waits for threads of the block, and can reduce a predicate over them",
                             [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I32>:$barrierId, Optional<I32>:$numberOfThreads,
                       OptionalAttr<BarrierReductionAttr>:$reductionOp, Optional<I32>:$reductionPredicate);
  let results = (outs Optional<I32>:$res);
  let assemblyFormat = [{
    (`id` `=` $barrierId^)? (`number_of_threads` `=` $numberOfThreads^)?
    (qualified($reductionOp)^ $reductionPredicate)? (`->` type($res)^)? attr-dict
  }];
  let rules = [
    Rule<"$_has(barrierId) || !$_has(numberOfThreads)", "barrier id is missing, it should be set between 0 to 15">,
    When<"$_has(reductionOp) || $_has(reductionPredicate)", [
      Rule<"!$_has(barrierId)", "reduction are only available when id is 0">,
      Rule<"$_has(reductionOp) && $_has(reductionPredicate)",
           "reduction predicate and reduction operation must be specified together">]>,
  ];
}

def NVVM_BarrierArriveOp : NVVM_Op<"barrier.arrive", "Counts towards a barrier without waiting at it"> {
  let arguments = (ins Optional<I32>:$barrierId, I32:$numberOfThreads);
  let assemblyFormat = "(`id` `=` $barrierId^)? `number_of_threads` `=` $numberOfThreads attr-dict";
}

let arguments = (ins OptionalAttr<UnitAttr>:$aligned) in {
  def NVVM_ClusterArriveOp : NVVM_BareOp<"cluster.arrive", "Counts towards the cluster's barrier", [NVVM_hopper]>;
  def NVVM_ClusterArriveRelaxedOp : NVVM_BareOp<"cluster.arrive.relaxed",
    "Counts towards the cluster's barrier without ordering memory", [NVVM_hopper]>;
  def NVVM_ClusterWaitOp : NVVM_BareOp<"cluster.wait", "Waits at the cluster's barrier", [NVVM_hopper]>;
}

def NVVM_MembarOp : NVVM_Op<"memory.barrier", "Orders the thread's memory accesses within a scope", [
    NVVM_If<"$scope == MemScopeKind::Cluster", NVVM_hopper>]> {
  let arguments = (ins MemScopeKindAttr:$scope);
  let assemblyFormat = "$scope attr-dict";
}

def NVVM_FenceScClusterOp : NVVM_BareOp<"fence.sc.cluster", "Makes accesses sequentially consistent in the cluster", [
    NVVM_hopper]>;
def NVVM_FenceMbarrierInitOp : NVVM_BareOp<"fence.mbarrier.init", "Shows the cluster that an mbarrier is set up", [
    NVVM_hopper]>;

def NVVM_AcquiresOrReleases : Rule<"matches!($order, MemOrderKind::Acquire | MemOrderKind::Release)",
                                   "only acquire and release semantics are supported">;

def NVVM_FenceSyncRestrictOp : NVVM_BareOp<"fence.sync_restrict", "Orders accesses to shared memory only", [
    NVVM_hopper]> {
  let arguments = (ins MemOrderKindAttr:$order);
  let rules = [NVVM_AcquiresOrReleases];
}

def NVVM_FenceProxyOp : NVVM_BareOp<"fence.proxy", "Orders accesses between the generic proxy and another", [
    NVVM_hopper]> {
  let arguments = (ins ProxyKindAttr:$kind, OptionalAttr<SharedSpaceAttr>:$space);
  let rules = [
    Rule<"$kind != ProxyKind::Tensormap", "tensormap proxy is not a supported proxy kind">,
    Rule<"$kind != ProxyKind::Generic", "generic proxy not a supported proxy kind">,
    When<"$kind == ProxyKind::AsyncShared",
         [Rule<"$_has(space)", "async_shared fence requires space attribute">],
         [Rule<"!$_has(space)", "only async_shared fence can have space attribute">]>,
  ];
}

class NVVM_TensormapFenceOp<string side, string text, dag operands, string operandFormat>
    : NVVM_Op<"fence.proxy." # side, text, [NVVM_hopper]> {
  let arguments = !con((ins MemScopeKindAttr:$scope), operands,
                       (ins DefaultValuedAttr<ProxyKindAttr, "generic">:$fromProxy,
                            DefaultValuedAttr<ProxyKindAttr, "tensormap">:$toProxy));
  let assemblyFormat = "$scope " # operandFormat
                       # " (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict";
  let rules = [
    Rule<"$fromProxy == ProxyKind::Generic", "uni-directional proxies only support generic for from_proxy attribute">,
    Rule<"$toProxy == ProxyKind::Tensormap", "uni-directional proxies only support tensormap for to_proxy attribute">,
  ];
}

def NVVM_FenceProxyAcquireOp : NVVM_TensormapFenceOp<"acquire", "Takes in earlier writes to a tensor map",
                                                     (ins NVVM_GenericPointer:$addr, I32:$size), "$addr `,` $size">;
def NVVM_FenceProxyReleaseOp : NVVM_TensormapFenceOp<"release", "Publishes writes to tensor maps", (ins), "">;

def NVVM_FenceProxySyncRestrictOp
    : NVVM_BareOp<"fence.proxy.sync_restrict", "Orders shared memory between the generic and the async proxy", [
    NVVM_hopper]> {
  let arguments = (ins MemOrderKindAttr:$order, DefaultValuedAttr<ProxyKindAttr, "generic">:$fromProxy,
                       DefaultValuedAttr<ProxyKindAttr, "async">:$toProxy);
  let rules = [
    NVVM_AcquiresOrReleases,
    Rule<"$fromProxy == ProxyKind::Generic", "only generic is support for from_proxy attribute">,
    Rule<"$toProxy == ProxyKind::Async", "only async is supported for to_proxy attribute">,
  ];
}

def NVVM_GriddepcontrolOp
    : NVVM_KindOp<"griddepcontrol", "Waits for earlier grids, or lets later ones start", GridDepActionAttr,
                  [NVVM_hopper]>;

def NVVM_ClusterLaunchControlTryCancelOp
    : NVVM_Op<"clusterlaunchcontrol.try.cancel", "Asks to cancel a cluster that has not started",
              [NVVM_SinceSM<100>, NVVM_If<"$multicast", NVVM_anyBlackwell>]> {
  let arguments = (ins UnitAttr:$multicast, NVVM_SharedPointer:$smemAddress, NVVM_SharedPointer:$mbarrier);
  let assemblyFormat = "(`multicast` $multicast^ `,`)? $smemAddress `,` $mbarrier attr-dict";
}

def NVVM_ClusterLaunchControlQueryCancelOp
    : NVVM_Op<"clusterlaunchcontrol.query.cancel", "Decodes the answer to a request to cancel", [NVVM_SinceSM<100>]> {
  let arguments = (ins ClusterLaunchControlQueryTypeAttr:$query_type, I128:$try_cancel_response);
  let results = (outs AnyTypeOf<[I1, I32]>:$res);
  let assemblyFormat = "`query` `=` $query_type `,` $try_cancel_response attr-dict `:` type($res)";
  let rules = [
    When<"$query_type == ClusterLaunchControlQueryType::IsCanceled",
         [Rule<"$res.ty() == Type::I1", "is_canceled query type returns an i1">],
         [Rule<"$res.ty() == Type::I32",
               "get_first_cta_id_x, get_first_cta_id_y, get_first_cta_id_z query types return an i32">]>,
  ];
}

#endif
