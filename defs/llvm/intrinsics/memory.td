// Intrinsics on memory, the stack and coroutines.

#ifndef LLVM_INTRINSICS_MEMORY
#define LLVM_INTRINSICS_MEMORY

include "llvm/intrinsics/base.td"

// Copying and filling

// A volatile access stays where it is among all the others.
defvar LLVM_isVolatile = "$_attr(isVolatile) != Some(Attribute::bool(false))";

multiclass LLVM_BlockWrites<list<string> names, dag more>
    : LLVM_Intrinsics<names, !con((ins Arg<LLVM_AnyPointer, "", [MemWrite]>:$dst), more, (ins I1Attr:$isVolatile),
                                  LLVM_aliasAttributes, LLVM_signatureAttributes), (outs),
                      [MemoryEffects<[MemRead<when = LLVM_isVolatile>, MemWrite<when = LLVM_isVolatile>]>]>;

defvar LLVM_Source = Arg<LLVM_AnyPointer, "", [MemRead]>;

defm LLVM_Intr : LLVM_BlockWrites<["memcpy", "memmove"], (ins LLVM_Source:$src, AnySignlessInteger:$len)>;
defm LLVM_Intr : LLVM_BlockWrites<["memcpy.inline"], (ins LLVM_Source:$src, APIntAttr:$len)>;
defm LLVM_Intr : LLVM_BlockWrites<["memset"], (ins I8:$val, AnySignlessInteger:$len)>;
defm LLVM_Intr : LLVM_BlockWrites<["memset.inline"], (ins I8:$val, APIntAttr:$len)>;

// Pointers

defvar LLVM_onePointer = (ins LLVM_AnyPointer:$ptr);
defvar LLVM_pointerFormat = LLVM_OperandFormat<"ptr">.text;

defm LLVM_Intr : LLVM_Intrinsics<["lifetime.start", "lifetime.end", "stackrestore", "vastart", "vaend", "coro.resume"],
                                 LLVM_onePointer, (outs), [], LLVM_pointerFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["launder.invariant.group", "strip.invariant.group"], LLVM_onePointer,
                                 (outs LLVM_AnyPointer:$res), [SameOperandsAndResultType], LLVM_pointerFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["invariant.start"], (ins I64Attr:$size, LLVM_AnyPointer:$ptr),
                                 (outs LLVM_PointerInAddressSpace<0>:$res), [], !strconcat("$size `,` ", LLVM_pointerFormat)>;
defm LLVM_Intr : LLVM_Intrinsics<["invariant.end"],
  (ins LLVM_PointerInAddressSpace<0>:$start, I64Attr:$size, LLVM_AnyPointer:$ptr), (outs), [],
  !strconcat("$start `,` $size `,` ", LLVM_pointerFormat)>;
defm LLVM_Intr : LLVM_Intrinsics<["prefetch"], (ins LLVM_AnyPointer:$addr, I32Attr:$rw, I32Attr:$hint, I32Attr:$cache),
                                 (outs)>;
defm LLVM_Intr : LLVM_Intrinsics<["ptrmask"], (ins LLVM_Pointers:$ptr, LLVM_ScalarOrVectorOf<AnyInteger>:$mask),
  (outs LLVM_Pointers:$res), [Pure, AllTypesMatch<["ptr", "res"]>], LLVM_listFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["threadlocal.address"], (ins LLVM_AnyPointer:$global), LLVM_anyResult, [Pure]>;
defm LLVM_Intr : LLVM_Intrinsics<["experimental.noalias.scope.decl"], (ins LLVM_AliasScopeAttr:$scope), (outs), [],
                                 "$scope attr-dict">;
defm LLVM_Intr : LLVM_Intrinsics<["vacopy"], LLVM_Operands<LLVM_AnyPointer, ["dest_list", "src_list"]>.all, (outs), [],
                                 "$src_list `to` $dest_list attr-dict `:` type(operands)">;
defm LLVM_Intr
    : LLVM_Intrinsics<["stacksave", "coro.size", "coro.align"], (ins), LLVM_anyResult, [], LLVM_resultFormat>;

// Coroutines and exceptions

multiclass LLVM_RuntimeStep<string name, dag inputs, dag outputs = LLVM_anyResult>
    : LLVM_Intrinsics<[name], inputs, outputs, [], LLVM_listFormat>;

defm LLVM_Intr : LLVM_RuntimeStep<"coro.id",
  !con((ins I32:$align), LLVM_Operands<LLVM_AnyPointer, ["promise", "coroaddr", "fnaddrs"]>.all)>;
defm LLVM_Intr : LLVM_RuntimeStep<"coro.begin", (ins LLVM_TokenType:$token, LLVM_AnyPointer:$mem)>;
defm LLVM_Intr : LLVM_RuntimeStep<"coro.save", (ins LLVM_AnyPointer:$handle)>;
defm LLVM_Intr : LLVM_RuntimeStep<"coro.end", (ins LLVM_AnyPointer:$handle, I1:$unwind, LLVM_TokenType:$retvals)>;
defm LLVM_Intr : LLVM_RuntimeStep<"coro.free", (ins LLVM_TokenType:$id, LLVM_AnyPointer:$handle)>;
defm LLVM_Intr : LLVM_RuntimeStep<"coro.promise", (ins LLVM_AnyPointer:$handle, I32:$align, I1:$from),
                                  (outs LLVM_AnyPointer:$res)>;
defm LLVM_Intr : LLVM_Intrinsics<["coro.suspend"], (ins LLVM_TokenType:$save, I1:$final), LLVM_anyResult, [],
                                 !strconcat("$save `,` $final ", LLVM_resultFormat)>;
defm LLVM_Intr : LLVM_RuntimeStep<"eh.typeid.for", (ins LLVM_AnyPointer:$type_info)>;

#endif
