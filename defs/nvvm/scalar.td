// Ops that concern one thread: arithmetic, addresses, control and inline PTX.

#ifndef NVVM_SCALAR
#define NVVM_SCALAR

include "nvvm/base.td"

def PermuteModeAttr : NVVM_EnumAttr<"permute_mode",
  NVVM_Enum<"PermuteMode", "NVVM permute mode", ["default", "f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]>>;
def DotAccumulateTypeAttr : NVVM_EnumAttr<"dot_accumulate_type",
  NVVM_Enum<"DotAccumulateType", "NVVM DotAccumulateType", ["signed", "unsigned"], [1, 0]>>;
def SetMaxRegisterActionAttr : NVVM_KeywordAttr<"action",
  NVVM_Enum<"SetMaxRegisterAction", "NVVM set max register action", ["decrease", "increase"], [1, 0]>>;

def NVVM_RcpApproxFtzF32Op : NVVM_Op<"rcp.approx.ftz.f", "Approximates 1/x, taking subnormals as zero", [Pure]> {
  let arguments = (ins F32:$arg);
  let results = (outs F32:$res);
  let assemblyFormat = "$arg attr-dict `:` type($res)";
}

def NVVM_PermuteOp : NVVM_Op<"prmt", "Picks four bytes out of one or two words", [Pure]> {
  let arguments = (ins I32:$lo, Optional<I32>:$hi, I32:$selector, PermuteModeAttr:$mode);
  let results = (outs I32:$res);
  let assemblyFormat = "$mode $selector `,` $lo (`,` $hi^)? attr-dict `:` type($res)";
  let rules = [
    When<"matches!($mode, PermuteMode::Default | PermuteMode::F4e | PermuteMode::B4e)",
         [PlainRule<"$_has(hi)", "mode '$mode' requires 'hi' operand.">],
         [PlainRule<"!$_has(hi)", "mode '$mode' does not accept 'hi' operand.">]>,
  ];
}

class NVVM_DotAccumulateOp<int ways, Type element, dag more = (ins)>
    : NVVM_Op<"dot.accumulate." # ways # "way", "Adds " # ways # " products of small integers to a sum", [
    NVVM_SinceSM<61>]> {
  let arguments = !con((ins NVVM_Vector<ways, element>:$a, DotAccumulateTypeAttr:$a_type,
                            NVVM_Vector<4, I8>:$b, DotAccumulateTypeAttr:$b_type, I32:$c), more);
  let results = (outs I32:$res);
  let assemblyFormat = "$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)";
}

def NVVM_DotAccumulate4WayOp : NVVM_DotAccumulateOp<4, I8>;
def NVVM_DotAccumulate2WayOp : NVVM_DotAccumulateOp<2, I16, (ins BoolAttr:$b_hi)>;

def NVVM_MapaOp : NVVM_Op<"mapa", "Finds the same shared variable in another block of the cluster", [
    InputAddressIsCombinationOf<["a", "res"],
                                [[NVVM_SharedPointer, NVVM_ClusterPointer], [NVVM_GenericPointer, NVVM_GenericPointer]],
                                "Valid address-space check(or mapping) for mapa Op">,
    NVVM_hopper]> {
  let arguments = (ins NVVM_GenericOrSharedPointer:$a, I32:$b);
  let results = (outs AnyTypeOf<[NVVM_GenericPointer, NVVM_ClusterPointer]>:$res);
  let assemblyFormat = "$a `,` $b attr-dict `:` type($a) `->` type($res)";
}

def NVVM_ExitOp : NVVM_BareOp<"exit", "Ends the thread">;
def NVVM_BreakpointOp : NVVM_BareOp<"breakpoint", "Stops in the debugger">;

def NVVM_NanosleepOp : NVVM_Op<"nanosleep", "Suspends the thread for about a number of nanoseconds", [
    NVVM_SinceSM<70>]> {
  let arguments = (ins I32:$duration);
  let assemblyFormat = "attr-dict $duration";
}

def NVVM_PMEventOp : NVVM_Op<"pmevent", "Signals performance-monitor events"> {
  let arguments = (ins OptionalAttr<I16Attr>:$maskedEventId, OptionalAttr<I32Attr>:$eventId);
  let assemblyFormat = "attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?";
  let rules = [
    AtLeastOneOf<["eventId", "maskedEventId"], "either `id` or `mask` must be set">,
    AtMostOneOf<["eventId", "maskedEventId"], "`id` and `mask` cannot be set at the same time">,
    Rule<"$eventId.is_none_or(|id| id <= 15)", "`id` must be between 0 and 15">,
  ];
}

def NVVM_SetMaxRegisterOp : NVVM_Op<"setmaxregister", "Changes how many registers each thread of the warp has", [
    NVVM_OnlySM<["90a"] # NVVM_sm100Family # NVVM_sm110Family # NVVM_sm120Family>]> {
  let arguments = (ins I32Attr:$regCount, SetMaxRegisterActionAttr:$action);
  let assemblyFormat = "$action $regCount attr-dict";
  let rules = [
    Rule<"$regCount.is_multiple_of(8)", "new register size must be multiple of 8">,
    Rule<"(24..=256).contains(&$regCount)", "new register size must be in between 24 to 256">,
  ];
}

def NVVM_InlinePtxOp : NVVM_Op<"inline_ptx", "Runs PTX that is given as text", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$readOnlyArgs, Variadic<AnyType>:$readWriteArgs, StrAttr:$ptxCode,
                       NVVM_Predicate:$predicate);
  let results = (outs Variadic<AnyType>:$writeOnlyArgs);
  let assemblyFormat = !strconcat([{
    $ptxCode (`ro` `(` $readOnlyArgs^ `:` type($readOnlyArgs) `)`)?
    (`rw` `(` $readWriteArgs^ `:` type($readWriteArgs) `)`)?
  }], NVVM_predicateFormat, " attr-dict (`->` type($writeOnlyArgs)^)?");
}

#endif
