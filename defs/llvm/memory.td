// Addresses, and plain and atomic accesses to memory.

#ifndef LLVM_MEMORY
#define LLVM_MEMORY

include "llvm/types.td"
include "llvm/flags.td"
include "llvm/metadata.td"

def LLVM_AddressSpaceAttr
    : LLVM_Attr<"AddressSpace", "address_space", "The memory space of a memref, by LLVM's number"> {
  let parameters = (ins "unsigned":$addressSpace);
  let assemblyFormat = "`<` $addressSpace `>`";
}

def LLVM_AllocaOp : LLVM_Op<"alloca", "Reserves memory on the stack"> {
  let arguments = (ins AnySignlessInteger:$arraySize, OptionalAttr<I64Attr>:$alignment, TypeAttr:$elem_type,
                       UnitAttr:$inalloca);
  let results = (outs Res<LLVM_AnyPointer, "", [MemAlloc<AutomaticAllocationScopeResource>]>:$res);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Rule<"$elem_type.cast::<TargetExtType>().is_none_or(TargetExtType::fits_in_memory)",
         "this target extension type cannot be used in alloca">,
  ];
}

def LLVM_VaArgOp : LLVM_Op<"va_arg", "Takes the next argument from a list of variadic ones"> {
  let arguments = (ins LLVM_AnyPointer:$arg);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$arg attr-dict `:` functional-type($arg, $res)";
}

defvar LLVM_inboundsCases = [BitEnumCaseBit<"inboundsFlag", 0, "inbounds_flag">, BitEnumCaseBit<"nusw", 1>];

def LLVM_GEPNoWrapFlags : I32BitEnumAttr<"GEPNoWrapFlags", "::mlir::LLVM::GEPNoWrapFlags",
    !listconcat([BitEnumCaseNone<"none">], LLVM_inboundsCases,
                [BitEnumCaseBit<"nuw", 2>, BitEnumCaseGroup<"inbounds", LLVM_inboundsCases>])> {
  let cppNamespace = LLVM_Dialect.cppNamespace;
  let errorsUseSummary = true;
  let printBitEnumPrimaryGroups = true;
}

def LLVM_GEPOp : LLVM_Op<"getelementptr", "Computes the address of an element", [Pure]> {
  let description = "`rawConstantIndices` has every index, with `i32::MIN` in the place of each that is an operand.";
  let arguments = (ins LLVM_Pointers:$base, Variadic<LLVM_Integers>:$dynamicIndices,
                       DenseI32ArrayAttr:$rawConstantIndices, TypeAttr:$elem_type,
                       DefaultValuedAttr<LLVM_GEPNoWrapFlags, "none">:$noWrapFlags);
  let results = (outs LLVM_Pointers:$res);
  let assemblyFormat = [{
    (custom<NoWrap>($noWrapFlags)^)? $base `[` custom<Indices>($dynamicIndices, $rawConstantIndices) `]` attr-dict
    `:` functional-type(operands, results) `,` $elem_type
  }];
  let rules = [
    Rule<"$rawConstantIndices.iter().filter(|&&index| index == DYNAMIC_INDEX).count() == $dynamicIndices.len()",
         "expected as many dynamic indices as specified in 'rawConstantIndices'">,
    Rule<"$noWrapFlags != GEPNoWrapFlags::InboundsFlag", "'inbounds_flag' cannot be used directly.">,
    ForEach<"(position, ty, index)", "indexed_types($elem_type, $rawConstantIndices)", [
      When<"let Some(outer) = ty.cast::<StructType>()", [
        Rule<"index != DYNAMIC_INDEX", "expected index ${position} indexing a struct to be constant">,
        Rule<"outer.member(index).is_some()", "index ${position} indexing a struct is out of bounds">,
      ], [
        Rule<"ty.is_vector() || ty.is::<ArrayType>()", "type '${ty}' cannot be indexed (index #${position})">,
      ]>]>,
  ];
}

def LLVM_AtomicOrdering : LLVM_IntEnum<"AtomicOrdering", "Atomic ordering for LLVM's memory model",
  LLVM_Cases<["not_atomic", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"],
             [0, 1, 2, 4, 5, 6, 7]>.cases>;

// A volatile or an ordered access stays where it is among all the others.
defvar LLVM_isOrdered = "$volatile_ || !matches!($ordering, AtomicOrdering::NotAtomic | AtomicOrdering::Unordered)";
def LLVM_MayOrderAccesses : MemoryEffects<[MemRead<when = LLVM_isOrdered>, MemWrite<when = LLVM_isOrdered>]>;

class LLVM_OrderingIs<string name, list<string> cases> {
  code test = "matches!($" # name # ", AtomicOrdering::" # !interleave(cases, " | AtomicOrdering::") # ")";
}
class LLVM_IsMonotonic<string name> {
  code test = "!" # LLVM_OrderingIs<name, ["NotAtomic", "Unordered"]>.test;
}

defvar LLVM_volatileFormat = " (`volatile` $volatile_^)? ";
defvar LLVM_scopeFormat = " (`syncscope` `(` $syncscope^ `)`)? ";
defvar LLVM_atomicFormat = !strconcat(" (`atomic`", LLVM_scopeFormat, "$ordering^)? ");

class LLVM_AccessOp<string mnemonic, string text, dag operands, dag more, code type, string oppositeOrdering,
                    list<Trait> traits = []> : LLVM_Op<mnemonic, text, traits # [LLVM_MayOrderAccesses]> {
  let arguments = !con(operands,
    (ins OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_, UnitAttr:$nontemporal, UnitAttr:$invariantGroup,
         DefaultValuedAttr<LLVM_AtomicOrdering, "not_atomic">:$ordering, OptionalAttr<StrAttr>:$syncscope), more,
    LLVM_aliasAttributes);
  let rules = [
    When<LLVM_OrderingIs<"ordering", ["NotAtomic"]>.test, [
      Rule<"!$_has(syncscope)", "expected syncscope to be null for non-atomic access">,
    ], [
      Rule<"can_be_atomic($_op, " # type # ")", "unsupported type '${" # type # "}' for atomic access">,
      Rule<"!" # LLVM_OrderingIs<"ordering", [oppositeOrdering, "AcqRel"]>.test, "unsupported ordering '$ordering'">,
      Rule<"$_has(alignment)", "expected alignment for atomic access">,
    ]>,
  ];
}

def LLVM_LoadOp : LLVM_AccessOp<"load", "Reads memory", (ins Arg<LLVM_AnyPointer, "", [MemRead]>:$addr),
                                !con((ins UnitAttr:$invariant), LLVM_Dereferenceable.arguments), "$res.ty()", "Release",
                                [LLVM_DereferencesPointer]> {
  let results = (outs LLVM_LoadableType:$res);
  let assemblyFormat = !strconcat(LLVM_volatileFormat, "$addr", LLVM_atomicFormat,
                                  "(`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?",
                                  LLVM_Dereferenceable.after,
                                  " attr-dict `:` qualified(type($addr)) `->` type($res)");
}

def LLVM_StoreOp : LLVM_AccessOp<"store", "Writes memory",
                                 (ins LLVM_LoadableType:$value, Arg<LLVM_AnyPointer, "", [MemWrite]>:$addr), (ins),
                                 "$value.ty()", "Acquire"> {
  let assemblyFormat = !strconcat(LLVM_volatileFormat, "$value `,` $addr", LLVM_atomicFormat,
                                  "(`invariant_group` $invariantGroup^)? attr-dict `:` ",
                                  "type($value) `,` qualified(type($addr))");
}

def LLVM_AtomicBinOp : LLVM_IntEnum<"AtomicBinOp", "llvm.atomicrmw binary operations",
  LLVM_Cases<["xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax",
              "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum"]>.cases>;

def LLVM_FloatBinOps : Table<["AtomicBinOp"],
  !foreach(case, ["Fadd", "Fsub", "Fmax", "Fmin", "Fmaximum", "Fminimum"], ["AtomicBinOp::" # case])>;

def LLVM_AtomicRMWType : AnyTypeOf<[LLVM_AnyFloat, LLVM_AnyPointer, AnySignlessInteger,
                                    TypeAlias<AnyFixedVectorOfAnyRank,
                                              "LLVM dialect-compatible fixed-length vector type">]>;

defvar LLVM_atomicAttributes = !con((ins OptionalAttr<StrAttr>:$syncscope, OptionalAttr<I64Attr>:$alignment,
                                         UnitAttr:$volatile_), LLVM_aliasAttributes);
defvar LLVM_atomicTypesFormat = " attr-dict `:` qualified(type($ptr)) `,` type($val)";

def LLVM_AtomicRMWOp : LLVM_Op<"atomicrmw", "Updates memory in one step, and gives its old value",
    [TypesMatchWith<"result #0 and operand #1 have the same type", "val", "res", "$_self">]> {
  let arguments = !con((ins LLVM_AtomicBinOp:$bin_op, LLVM_AnyPointer:$ptr, LLVM_AtomicRMWType:$val,
                            LLVM_AtomicOrdering:$ordering), LLVM_atomicAttributes);
  let results = (outs LLVM_AtomicRMWType:$res);
  let assemblyFormat = !strconcat(LLVM_volatileFormat, "$bin_op $ptr `,` $val", LLVM_scopeFormat, "$ordering",
                                  LLVM_atomicTypesFormat);
  let rules = [
    Let<"ty", "$val.ty()">,
    When<"$LLVM_FloatBinOps.contains(&$bin_op)", [
      When<"$LLVM_AnyVector.accepts(ty)",
           [Rule<"$LLVM_Floats.accepts(ty)", "expected LLVM IR floating point type for vector element">],
           [Rule<"$LLVM_AnyFloat.accepts(ty)", "expected LLVM IR floating point type">]>,
    ], [
      When<"$bin_op == AtomicBinOp::Xchg",
           [Rule<"can_be_atomic($_op, ty)", "unexpected LLVM IR type for 'xchg' bin_op">],
           [Rule<"matches!(ty.integer_width()?, 8 | 16 | 32 | 64)", "expected LLVM IR integer type">]>,
    ]>,
    Rule<LLVM_IsMonotonic<"ordering">.test, "expected at least 'monotonic' ordering">,
  ];
}

def LLVM_AtomicCmpXchgType : AnyTypeOf<[AnySignlessInteger, LLVM_AnyPointer]>;

def LLVM_AtomicCmpXchgOp : LLVM_Op<"cmpxchg", "Replaces a value in memory if it is the expected one", [
    TypesMatchWith<"operand #1 and operand #2 have the same type", "val", "cmp", "$_self">,
    TypesMatchWith<"result #0 has an LLVM struct type consisting of the type of operand #2 and a bool", "val", "res",
                   "*StructType::literal(&[$_self, Type::I1]).ok()?">]> {
  let arguments = !con((ins LLVM_AnyPointer:$ptr, LLVM_AtomicCmpXchgType:$cmp, LLVM_AtomicCmpXchgType:$val,
                            LLVM_AtomicOrdering:$success_ordering, LLVM_AtomicOrdering:$failure_ordering),
                       LLVM_atomicAttributes, (ins UnitAttr:$weak));
  let results = (outs LLVM_AnyStruct:$res);
  let assemblyFormat = !strconcat("(`weak` $weak^)?", LLVM_volatileFormat, "$ptr `,` $cmp `,` $val", LLVM_scopeFormat,
                                  "$success_ordering $failure_ordering", LLVM_atomicTypesFormat);
  let rules = [
    Rule<"can_be_atomic($_op, $val.ty())", "unexpected LLVM IR type">,
    Rule<LLVM_IsMonotonic<"success_ordering">.test # " && " # LLVM_IsMonotonic<"failure_ordering">.test,
         "ordering must be at least 'monotonic'">,
    Rule<"!" # LLVM_OrderingIs<"failure_ordering", ["Release", "AcqRel"]>.test,
         "failure ordering cannot be 'release' or 'acq_rel'">,
  ];
}

def LLVM_FenceOp : LLVM_Op<"fence", "Orders the accesses before it against those after it"> {
  let arguments = (ins LLVM_AtomicOrdering:$ordering, OptionalAttr<StrAttr>:$syncscope);
  let assemblyFormat = LLVM_scopeFormat # "$ordering attr-dict";
  let rules = [
    Rule<LLVM_OrderingIs<"ordering", ["Acquire", "Release", "AcqRel", "SeqCst"]>.test,
         "can be given only acquire, release, acq_rel, and seq_cst orderings">,
  ];
}

#endif
