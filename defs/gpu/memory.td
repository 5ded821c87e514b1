// The memory of a device, and what the host does besides launching.

#ifndef GPU_MEMORY
#define GPU_MEMORY

include "gpu/base.td"

def GPU_WaitOp : GPU_AsyncOp<"wait", "Waits for tokens, or joins them into one", (ins), "attr-dict">;

def GPU_SetDefaultDeviceOp : GPU_Op<"set_default_device", "Picks the device for the ops that follow", [MemoryEffects<[MemWrite]>]> {
  let arguments = (ins I32:$devIndex);
  let assemblyFormat = "attr-dict $devIndex";
}

class GPU_HostMemoryOp<string mnemonic, string text> : GPU_Op<mnemonic, text> {
  let arguments = (ins AnyUnrankedMemRef:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def GPU_HostRegisterOp : GPU_HostMemoryOp<"host_register", "Lets the device reach a buffer of the host">;
def GPU_HostUnregisterOp : GPU_HostMemoryOp<"host_unregister", "Undoes a `host_register`">;

def GPU_AllocOp : GPU_AsyncOp<"alloc", "Makes a buffer on the device, or one that the host shares",
    (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands, UnitAttr:$hostShared),
    "(` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
    (outs Res<AnyMemRef, "", [MemAlloc]>:$memref), [AttrSizedOperandSegments]> {
  let rules = [
    DynamicSizesOf<"memref", "dynamicSizes">,
    Rule<"$symbolOperands.len() == $memref.ty().layout_map().map_or(0, |map| map.symbols())",
         "symbol operand count does not equal memref symbol count">,
  ];
}

def GPU_DeallocOp : GPU_AsyncOp<"dealloc", "Frees what `alloc` made", (ins Arg<AnyMemRef, "", [MemFree]>:$memref),
                                "$memref attr-dict `:` type($memref)">;

def GPU_MemcpyOp : GPU_AsyncOp<"memcpy", "Copies a buffer, on the host or the device, to another",
    (ins Arg<AnyMemRef, "", [MemWrite]>:$dst, Arg<AnyMemRef, "", [MemRead]>:$src),
    "$dst `,` $src `:` type($dst) `,` type($src) attr-dict"> {
  let rules = [
    Rule<"$dst.ty().element() == $src.ty().element()", "arguments have incompatible element type">,
    Rule<"rt::verify::compatible_shapes($dst.ty(), $src.ty())", "arguments have incompatible shape">,
  ];
}

def GPU_MemsetOp : GPU_AsyncOp<"memset", "Fills a buffer with a value", (ins Arg<AnyMemRef, "", [MemWrite]>:$dst, AnyType:$value),
                               "$dst `,` $value `:` type($dst) `,` type($value) attr-dict",
                               traits = [AllElementTypesMatch<["dst", "value"]>]>;

def GPU_DynamicSharedMemoryOp : GPU_Op<"dynamic_shared_memory", "Gives the workgroup memory whose size the launch set", [Pure]> {
  let results = (outs MemRefRankOf<[I8], [1]>:$resultMemref);
  let assemblyFormat = "attr-dict `:` type($resultMemref)";
  let rules = [
    Rule<"address_space($resultMemref.ty())? == AddressSpace::Workgroup", "address space must be address_space<workgroup>">,
    Rule<"!$resultMemref.ty().has_static_shape()", "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>">,
  ];
}

#endif
