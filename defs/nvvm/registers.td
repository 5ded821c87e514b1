// Reads of PTX's special registers.

#ifndef NVVM_REGISTERS
#define NVVM_REGISTERS

include "nvvm/base.td"
include "llvm/range.td"

class NVVM_RegisterOp<string register, string holds, list<Trait> traits = [Pure]>
    : NVVM_Op<"read.ptx.sreg." # register, "Reads " # holds, traits> {
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "attr-dict `:` type($res)";
}

def NVVM_RangeIsValid : When<"let Some(range) = $range", [
  Rule<"range.is_valid()", "invalid range attribute: Lower == Upper, but they aren't min (0) or max "
                           # "(${range.unsigned_max()}) value! This is an invalid constant range.">]>;

// A register whose value can be promised to lie in a range.
class NVVM_RangedRegisterOp<string register, string holds, bit needsClusters = false>
    : NVVM_RegisterOp<register, holds, !listconcat([Pure], !if(needsClusters, [NVVM_hopper], []<Trait>))> {
  let arguments = (ins OptionalAttr<LLVM_ConstantRangeAttr>:$range);
  let assemblyFormat = "(`range` $range^)? attr-dict `:` type($res)";
  let rules = [NVVM_RangeIsValid];
}

def NVVM_LaneIdOp : NVVM_RangedRegisterOp<"laneid", "the thread's position in its warp">;
def NVVM_WarpSizeOp : NVVM_RangedRegisterOp<"warpsize", "the number of threads in a warp">;
def NVVM_WarpIdOp : NVVM_RangedRegisterOp<"warpid", "the number of the thread's warp">;
def NVVM_WarpDimOp : NVVM_RangedRegisterOp<"nwarpid", "how many warp numbers there are">;
def NVVM_SmIdOp : NVVM_RangedRegisterOp<"smid", "the number of the thread's multiprocessor">;
def NVVM_SmDimOp : NVVM_RangedRegisterOp<"nsmid", "how many multiprocessor numbers there are">;
def NVVM_GridIdOp : NVVM_RangedRegisterOp<"gridid", "the number of the kernel launch">;
def NVVM_ClusterIdOp : NVVM_RangedRegisterOp<"cluster.ctarank", "the block's flat position in its cluster", true>;
def NVVM_ClusterDimOp : NVVM_RangedRegisterOp<"cluster.nctarank", "the number of blocks in a cluster", true>;

// One register for each axis.
multiclass NVVM_AxisRegisters<string register, string holds, bit needsClusters = false> {
  foreach axis = ["x", "y", "z"] in
    def !toupper(axis) # "Op" : NVVM_RangedRegisterOp<register # "." # axis, holds # " along " # axis, needsClusters>;
}

defm NVVM_ThreadId : NVVM_AxisRegisters<"tid", "the thread's position in its block">;
defm NVVM_BlockDim : NVVM_AxisRegisters<"ntid", "the size of a block">;
defm NVVM_BlockId : NVVM_AxisRegisters<"ctaid", "the block's position in the grid">;
defm NVVM_GridDim : NVVM_AxisRegisters<"nctaid", "the grid's size in blocks">;
defm NVVM_ClusterId : NVVM_AxisRegisters<"clusterid", "the cluster's position in the grid", true>;
defm NVVM_ClusterDim : NVVM_AxisRegisters<"nclusterid", "the grid's size in clusters", true>;
defm NVVM_BlockInClusterId : NVVM_AxisRegisters<"cluster.ctaid", "the block's position in its cluster", true>;
defm NVVM_ClusterDimBlocks : NVVM_AxisRegisters<"cluster.nctaid", "a cluster's size in blocks", true>;

foreach lanes = [["Eq", "at"], ["Le", "at or below"], ["Lt", "below"], ["Ge", "at or above"], ["Gt", "above"]] in
  def NVVM_LaneMask # lanes[0] # "Op"
      : NVVM_RegisterOp<"lanemask." # !tolower(lanes[0]), "a mask of the lanes " # lanes[1] # " the thread's own">;

foreach i = 0...31 in
  def NVVM_EnvReg # i # "Op" : NVVM_RegisterOp<"envreg" # i, "the driver's register " # i>;

def NVVM_TotalSmemSizeOp : NVVM_RegisterOp<"total.smem.size", "the size of the block's shared memory">;
def NVVM_DynamicSmemSizeOp : NVVM_RegisterOp<"dynamic.smem.size", "the size of the shared memory asked for at launch">;
def NVVM_AggrSmemSizeOp
    : NVVM_RegisterOp<"aggr.smem.size", "the size of shared memory with its reserved part", [Pure, NVVM_hopper]>;

def NVVM_ClockOp : NVVM_RegisterOp<"clock", "the 32-bit cycle counter", []>;
def NVVM_Clock64Op : NVVM_RegisterOp<"clock64", "the 64-bit cycle counter", []>;
def NVVM_GlobalTimerOp : NVVM_RegisterOp<"globaltimer", "the nanosecond timer", []>;
def NVVM_GlobalTimerLoOp : NVVM_RegisterOp<"globaltimer.lo", "the low half of the nanosecond timer", []>;

#endif
