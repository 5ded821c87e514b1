// What invocations do together.

spirv.func @reductions(%x: f32, %i: i32, %c: i1) "None" {
  %four = spirv.Constant 4 : i32
  %0 = spirv.GroupFAdd <Workgroup> <Reduce> %x : f32
  %1 = spirv.GroupFMin <Workgroup> <Reduce> %x : f32
  %2 = spirv.GroupFMax <Workgroup> <Reduce> %x : f32
  %3 = spirv.KHR.GroupFMul <Workgroup> <Reduce> %x : f32
  %4 = spirv.GroupIAdd <Subgroup> <InclusiveScan> %i : i32
  %5 = spirv.KHR.GroupIMul <Subgroup> <InclusiveScan> %i : i32
  %6 = spirv.GroupSMin <Subgroup> <InclusiveScan> %i : i32
  %7 = spirv.GroupSMax <Subgroup> <InclusiveScan> %i : i32
  %8 = spirv.GroupUMin <Subgroup> <InclusiveScan> %i : i32
  %9 = spirv.GroupUMax <Subgroup> <InclusiveScan> %i : i32
  %10 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %x cluster_size(%four) : f32, i32 -> f32
  %11 = spirv.GroupNonUniformFMul <Subgroup> <ClusteredReduce> %x cluster_size(%four) : f32, i32 -> f32
  %12 = spirv.GroupNonUniformFMin <Subgroup> <ClusteredReduce> %x cluster_size(%four) : f32, i32 -> f32
  %13 = spirv.GroupNonUniformFMax <Subgroup> <ClusteredReduce> %x cluster_size(%four) : f32, i32 -> f32
  %14 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %i : i32 -> i32
  %15 = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %i : i32 -> i32
  %16 = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %i : i32 -> i32
  %17 = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %i : i32 -> i32
  %18 = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %i : i32 -> i32
  %19 = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %i : i32 -> i32
  %20 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %i : i32 -> i32
  %21 = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %i : i32 -> i32
  %22 = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %i : i32 -> i32
  %23 = spirv.GroupNonUniformLogicalAnd <Subgroup> <ExclusiveScan> %c : i1 -> i1
  %24 = spirv.GroupNonUniformLogicalOr <Subgroup> <ExclusiveScan> %c : i1 -> i1
  %25 = spirv.GroupNonUniformLogicalXor <Subgroup> <ExclusiveScan> %c : i1 -> i1
  spirv.Return
}

spirv.func @exchanges(%x: f32, %i: i32) "None" {
  %one = spirv.Constant 1 : i32
  %0 = spirv.GroupBroadcast <Subgroup> %x, %one : f32, i32
  %1 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %one : f32, i32
  %2 = spirv.GroupNonUniformShuffle <Subgroup> %x, %one : f32, i32
  %3 = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %one : f32, i32
  %4 = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %one : f32, i32
  %5 = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %one : f32, i32
  %6 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %i, cluster_size(%one) : f32, i32, i32 -> f32
  %7 = spirv.GroupNonUniformQuadSwap <Subgroup> %x %one : f32, i32
  spirv.Return
}

spirv.func @votes(%x: f32, %c: i1) "None" {
  %0 = spirv.GroupNonUniformBallot <Subgroup> %c : vector<4xi32>
  %1 = spirv.KHR.SubgroupBallot %c : vector<4xi32>
  %2 = spirv.GroupNonUniformElect <Workgroup> : i1
  %3 = spirv.GroupNonUniformAll <Subgroup> %c : i1
  %4 = spirv.GroupNonUniformAny <Subgroup> %c : i1
  %5 = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1
  %6 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %0 : vector<4xi32>, i32
  %7 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %0 : vector<4xi32>, i32
  %8 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %0 : vector<4xi32> -> i32
  spirv.Return
}

// From version 1.5 on, the invocation that broadcasts need not be a constant.
spirv.module Logical GLSL450 attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>
} {
  spirv.func @computed_id(%x: f32, %i: i32) "None" {
    %0 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %i : f32, i32
    spirv.Return
  }
}

spirv.func @synchronization(%p: !spirv.ptr<i32, Workgroup>, %q: !spirv.ptr<f32, Workgroup>, %i: i32, %x: f32) "None" {
  %0 = spirv.AtomicIAdd <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %1 = spirv.AtomicISub <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %2 = spirv.AtomicAnd <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %3 = spirv.AtomicOr <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %4 = spirv.AtomicXor <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %5 = spirv.AtomicSMin <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %6 = spirv.AtomicSMax <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %7 = spirv.AtomicUMin <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %8 = spirv.AtomicUMax <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %9 = spirv.AtomicExchange <Workgroup> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %10 = spirv.AtomicIIncrement <Device> <None> %p : !spirv.ptr<i32, Workgroup>
  %11 = spirv.AtomicIDecrement <Device> <None> %p : !spirv.ptr<i32, Workgroup>
  %12 = spirv.AtomicCompareExchange <Device> <Release> <Acquire> %p, %i, %i : !spirv.ptr<i32, Workgroup>
  %13 = spirv.AtomicCompareExchangeWeak <Device> <Release> <Acquire> %p, %i, %i : !spirv.ptr<i32, Workgroup>
  %14 = spirv.EXT.AtomicFAdd <Device> <None> %q, %x : !spirv.ptr<f32, Workgroup>
  spirv.MemoryBarrier <Device>, <Release|UniformMemory>
  spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <Release>
  spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <Acquire>
  spirv.Return
}
