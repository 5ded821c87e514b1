// Ops in which the threads of a warp exchange values.

#ifndef NVVM_WARP
#define NVVM_WARP

include "nvvm/base.td"

def ReduxKindAttr : NVVM_KeywordAttr<"redux_kind", NVVM_Enum<"ReduxKind", "NVVM redux kind",
  ["add", "and", "max", "min", "or", "umax", "umin", "xor", "fmin", "fmax"], !range(1, 11)>>;
def ShflKindAttr
    : NVVM_KeywordAttr<"shfl_kind", NVVM_Enum<"ShflKind", "NVVM shuffle kind", ["bfly", "up", "down", "idx"]>>;
def VoteSyncKindAttr : NVVM_KeywordAttr<"vote_sync_kind",
  NVVM_Enum<"VoteSyncKind", "NVVM vote sync kind", ["any", "all", "ballot", "uni"]>>;
def MatchSyncKindAttr
    : NVVM_KeywordAttr<"match_sync_kind", NVVM_Enum<"MatchSyncKind", "NVVM match sync kind", ["any", "all"]>>;

def NVVM_ReduxOp : NVVM_Op<"redux.sync", "Reduces a value over some lanes of the warp",
                           [NVVM_ampere, AllTypesMatch<["res", "val"]>,
                            NVVM_If<"$val.ty() == Type::F32", NVVM_OnlySM<NVVM_sm100Family>>]> {
  let arguments = (ins AnyTypeOf<[I32, F32]>:$val, ReduxKindAttr:$kind, I32:$mask_and_clamp,
                       NVVM_Flag:$abs, NVVM_Flag:$nan);
  let results = (outs AnyTypeOf<[I32, F32]>:$res);
  let assemblyFormat = "$kind $val `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)";
  let rules = [
    When<"$res.ty() != Type::F32", !foreach(flag, ["abs", "nan"],
      Rule<"!$" # flag, flag # " attribute is supported only for f32 type">)>,
    Let<"supported", "if matches!($kind, ReduxKind::Fmin | ReduxKind::Fmax) { Type::F32 } else { Type::I32 }">,
    Rule<"$res.ty() == supported",
         "'$kind' redux kind unsupported with '${$res.ty()}' type. Only supported type is '${supported}'.">,
  ];
}

class NVVM_HasType<string what, code actual, code expected>
    : Rule<actual # " == " # expected,
           "expected " # what # " to be of type '${" # expected # "}' but got '${" # actual # "}' instead">;

def NVVM_ShflOp : NVVM_Op<"shfl.sync", "Takes a value from another lane", [NVVM_SinceSM<30>]> {
  let arguments = (ins I32:$thread_mask, AnyTypeOf<[I32, F32]>:$val, I32:$offset, I32:$mask_and_clamp,
                       ShflKindAttr:$kind, OptionalAttr<UnitAttr>:$return_value_and_is_valid);
  let results = (outs AnyTypeOf<[I32, F32, LLVM_StructType]>:$res);
  let assemblyFormat = [{
    $kind $thread_mask `,` $val `,` $offset `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)
  }];
  let rules = [
    When<"$_has(return_value_and_is_valid)", [
      Rule<"let Some((value, is_valid)) = pair($res.ty())", "expected return type to be a two-element struct">,
      NVVM_HasType<"first element in the returned struct", "value", "$val.ty()">,
      NVVM_HasType<"second element in the returned struct", "is_valid", "Type::I1">,
    ], [
      Rule<"!$res.ty().is::<StructType>()",
           "\"return_value_and_is_valid\" attribute must be specified when the return type is a struct type">,
      NVVM_HasType<"return type", "$res.ty()", "$val.ty()">,
    ]>,
  ];
}

def NVVM_VoteSyncOp : NVVM_Op<"vote.sync", "Combines a predicate over some lanes", [NVVM_SinceSM<30>]> {
  let arguments = (ins I32:$mask, I1:$pred, VoteSyncKindAttr:$kind);
  let results = (outs AnyTypeOf<[I32, I1]>:$res);
  let assemblyFormat = "$kind $mask `,` $pred attr-dict `->` type($res)";
  let rules = [
    When<"$kind == VoteSyncKind::Ballot",
         [Rule<"$res.ty() == Type::I32", "vote.sync 'ballot' returns an i32">],
         [Rule<"$res.ty() == Type::I1", "vote.sync 'any', 'all' and 'uni' returns an i1">]>,
  ];
}

def NVVM_MatchSyncOp : NVVM_Op<"match.sync", "Finds the lanes that hold the same value", [NVVM_SinceSM<70>]> {
  let arguments = (ins I32:$thread_mask, AnyTypeOf<[I32, I64]>:$val, MatchSyncKindAttr:$kind);
  let results = (outs AnyTypeOf<[I32, LLVM_StructType]>:$res);
  let assemblyFormat = "$kind $thread_mask `,` $val attr-dict `:` type($val) `->` type($res)";
  let rules = [
    When<"$kind == MatchSyncKind::All",
         [Rule<"pair($res.ty())? == (Type::I32, Type::I1)",
               "match.sync 'all' returns a two element struct with first element as i32 and second element as i1">],
         [Rule<"$res.ty() == Type::I32", "match.sync 'any' returns an i32">]>,
  ];
}

def NVVM_SyncWarpOp : NVVM_Op<"bar.warp.sync", "Waits for some lanes of the warp", [NVVM_SinceSM<30>]> {
  let arguments = (ins I32:$mask);
  let assemblyFormat = "$mask attr-dict `:` type($mask)";
}

def NVVM_ElectSyncOp : NVVM_Op<"elect.sync", "Picks one lane as the leader", [NVVM_hopper]> {
  let arguments = (ins Optional<I32>:$membermask);
  let results = (outs I1:$pred);
  let assemblyFormat = "($membermask^)? attr-dict `->` type(results)";
}

#endif
