// Barriers that live in shared memory, and count both arrivals and bytes transferred.

#ifndef NVVM_MBARRIER
#define NVVM_MBARRIER

include "nvvm/base.td"

def NVVM_AnyMBarrierPointer : AnyTypeOf<[NVVM_GenericPointer, NVVM_SharedPointer, NVVM_ClusterPointer]>;

defvar NVVM_mbarrierScope = (ins DefaultValuedAttr<MemScopeKindAttr, "cta">:$scope);
defvar NVVM_mbarrierOrdering = !con(NVVM_mbarrierScope, (ins NVVM_Flag:$relaxed));

def NVVM_MBarrierScopeIsNarrow : PlainRule<"matches!($scope, MemScopeKind::Cta | MemScopeKind::Cluster)",
                                           "mbarrier scope must be either CTA or Cluster">;

def NVVM_MBarrierInitOp : NVVM_Op<"mbarrier.init", "Sets up an mbarrier for a number of arrivals", [NVVM_ampere]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$addr, I32:$count, NVVM_Predicate:$predicate);
  let assemblyFormat = !strconcat("$addr `,` $count ", NVVM_predicateFormat, " attr-dict `:` type(operands)");
}

def NVVM_MBarrierInvalOp : NVVM_Op<"mbarrier.inval", "Frees an mbarrier's memory for other uses", [NVVM_ampere]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$addr);
  let assemblyFormat = "$addr attr-dict `:` type(operands)";
}

let arguments = !con((ins NVVM_SharedOrClusterPointer:$addr, I32:$txcount), NVVM_mbarrierScope),
    assemblyFormat = "$addr `,` $txcount attr-dict `:` type(operands)",
    rules = [NVVM_MBarrierScopeIsNarrow] in {
  def NVVM_MBarrierExpectTxOp : NVVM_Op<"mbarrier.expect_tx", "Adds to the bytes that an mbarrier waits for", [
    NVVM_hopper]>;
  def NVVM_MBarrierCompleteTxOp : NVVM_Op<"mbarrier.complete_tx", "Takes from the bytes that an mbarrier waits for", [
    NVVM_hopper]>;
}

// An arrival, which can give the barrier's state unless the barrier is another block's.
class NVVM_MBarrierArrivalOp<string mnemonic, string text, dag operands, string format, list<RuleStep> firstRules = [],
                             list<Trait> needs = [NVVM_hopper]>
    : NVVM_Op<"mbarrier." # mnemonic, text, needs> {
  let arguments = !con((ins NVVM_AnyMBarrierPointer:$addr), operands, NVVM_mbarrierOrdering);
  let results = (outs Optional<I64>:$res);
  let assemblyFormat = "$addr " # format # " (`->` type($res)^)?";
  let rules = !listconcat(firstRules, [
    NVVM_MBarrierScopeIsNarrow,
    PlainRule<"!$_has(res) || space($addr)? != Space::SharedCluster",
              "mbarrier in shared_cluster space cannot return any value">]);
}

defvar NVVM_orderingNeeds = [NVVM_ampere, NVVM_If<"$relaxed || $scope != MemScopeKind::Cta", NVVM_hopper>]<Trait>;
defvar NVVM_arrivalNeeds
    = NVVM_orderingNeeds # [NVVM_If<"$_has(count) || space($addr)? == Space::SharedCluster", NVVM_hopper>];

// Each arrival also has a `drop` form, after which the thread is no longer counted.
foreach drops = [false, true] in {
  defvar stem = !if(drops, "NVVM_MBarrierArriveDrop", "NVVM_MBarrierArrive");
  defvar mnemonic = !if(drops, "arrive_drop", "arrive");
  defvar arrives = !if(drops, "Arrives at an mbarrier for the last time", "Arrives at an mbarrier");

  def stem # "Op" : NVVM_MBarrierArrivalOp<mnemonic, arrives, (ins Optional<I32>:$count),
                                           "(`,` $count^)? attr-dict `:` type($addr)",
                                           needs = !if(drops, [NVVM_hopper]<Trait>, NVVM_arrivalNeeds)>;

  def stem # "NocompleteOp" : NVVM_Op<"mbarrier." # mnemonic # ".nocomplete", arrives # ", without ending its phase", [
    NVVM_ampere]> {
    let arguments = (ins NVVM_GenericOrSharedPointer:$addr, I32:$count);
    let results = (outs I64:$res);
    let assemblyFormat = "$addr `,` $count attr-dict `:` type(operands) `->` type($res)";
  }
}

def NVVM_MBarrierArriveExpectTxOp : NVVM_MBarrierArrivalOp<
  "arrive.expect_tx", "Adds to the bytes that an mbarrier waits for, and arrives",
  (ins I32:$txcount, NVVM_Predicate:$predicate),
  !strconcat("`,` $txcount ", NVVM_predicateFormat, " attr-dict `:` type(operands)"), [
  When<"$_has(predicate)", [
    PlainRule<"$scope == MemScopeKind::Cta", "mbarrier scope must be CTA when using predicate">,
    PlainRule<"space($addr)? != Space::SharedCluster",
              "mbarrier in shared_cluster space is not supported when using predicate">,
    PlainRule<"!$_has(res)", "return-value is not supported when using predicate">,
    PlainRule<"!$relaxed", "mbarrier with relaxed semantics is not supported when using predicate">]>]>;

def NVVM_MBarrierArriveDropExpectTxOp : NVVM_MBarrierArrivalOp<
  "arrive_drop.expect_tx", "Adds to the bytes that an mbarrier waits for, and arrives for the last time",
  (ins I32:$txcount), "`,` $txcount attr-dict `:` type(operands)">;

def NVVM_MBarrierTryWaitParityOp : NVVM_Op<"mbarrier.try_wait.parity", "Waits until an mbarrier's phase is over", [
    NVVM_hopper]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$addr, I32:$phase, I32:$ticks);
  let assemblyFormat = "$addr `,` $phase `,` $ticks attr-dict `:` type(operands)";
}

class NVVM_MBarrierTestOp<string mnemonic, string text, list<Trait> needs, dag more = (ins), string moreFormat = "">
    : NVVM_Op<"mbarrier." # mnemonic, text, needs> {
  let arguments = !con((ins NVVM_GenericOrSharedPointer:$addr, AnyTypeOf<[I64, I32]>:$stateOrPhase), more,
                       NVVM_mbarrierOrdering);
  let results = (outs I1:$res);
  let assemblyFormat = "$addr `,` $stateOrPhase " # moreFormat # " attr-dict `:` type(operands) `->` type($res)";
  let rules = [NVVM_MBarrierScopeIsNarrow];
}

def NVVM_MBarrierTestWaitOp : NVVM_MBarrierTestOp<"test.wait", "Tells at once whether an mbarrier's phase is over",
                                                  NVVM_orderingNeeds>;
def NVVM_MBarrierTryWaitOp : NVVM_MBarrierTestOp<"try_wait", "Waits a while, and tells whether the phase is over",
                                                 [NVVM_hopper], (ins Optional<I32>:$ticks), "(`,` $ticks^)?">;

#endif
