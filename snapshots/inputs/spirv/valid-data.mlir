// Memory, composites, matrices and images.

!particle = !spirv.struct<(vector<3xf32> [0], !spirv.array<2 x i32, stride=4> [16, NonWritable]), Block>
!particles = !spirv.ptr<!particle, StorageBuffer>
!far = !spirv.ptr<f32, PhysicalStorageBuffer>

spirv.func @memory(%p: !particles, %i: i32, %far: !far {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
  %one = spirv.Constant 1 : i32
  %local = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
  %holder = spirv.Variable {aliased_pointer} : !spirv.ptr<!far, Function>
  %0 = spirv.AccessChain %p[%one, %i] : !particles, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  %1 = spirv.PtrAccessChain %p[%i] : !particles, i32 -> !particles
  %2 = spirv.InBoundsPtrAccessChain %p[%i %one, %i] : !particles, i32, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  %3 = spirv.Load "StorageBuffer" %0 ["Volatile|Aligned", 4] {relaxed_precision} : i32
  spirv.Store "Function" %local, %3 ["Nontemporal"] : i32
  spirv.CopyMemory "Function" %local, "StorageBuffer" %0 : i32
  spirv.CopyMemory "Function" %local, "StorageBuffer" %0 ["Aligned", 4], ["Aligned", 16] : i32
  %4 = spirv.INTEL.SubgroupBlockRead %0 : !spirv.ptr<i32, StorageBuffer> -> vector<2xi32>
  spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %0, %4 : vector<2xi32>
  spirv.Return
}

spirv.func @composites(%x: f32, %i: i32) "None" {
  %0 = spirv.Undef : !particle
  %1 = spirv.CompositeInsert %i, %0[1 : i32, 0 : i32] : i32 into !particle
  %2 = spirv.CompositeExtract %1[0 : i32] : !particle
  %3 = spirv.CompositeConstruct %2, %x : (vector<3xf32>, f32) -> vector<4xf32>
  %4 = spirv.CompositeConstruct %x, %i : (f32, i32) -> !spirv.struct<(f32, i32)>
  %5 = spirv.VectorShuffle [6 : i32, 0xffffffff : i32] %2, %3 : vector<3xf32>, vector<4xf32> -> vector<2xf32>
  %6 = spirv.VectorInsertDynamic %x, %5[%i] : vector<2xf32>, i32
  %7 = spirv.VectorExtractDynamic %6[%i] : vector<2xf32>, i32
  spirv.Return
}

!wide = !spirv.matrix<3 x vector<2xf32>>
!tall = !spirv.matrix<2 x vector<3xf32>>

spirv.func @matrices(%m: !wide, %v: vector<3xf32>, %x: f32) "None" {
  %0 = spirv.Transpose %m : !wide -> !tall
  %1 = spirv.MatrixTimesScalar %m, %x : !wide, f32
  %2 = spirv.MatrixTimesVector %m, %v : !wide, vector<3xf32> -> vector<2xf32>
  %3 = spirv.VectorTimesMatrix %2, %m : vector<2xf32>, !wide -> vector<3xf32>
  %4 = spirv.MatrixTimesMatrix %m, %0 : !wide, !tall -> !spirv.matrix<2 x vector<2xf32>>
  spirv.Return
}

!a = !spirv.coopmatrix<8x32xi8, Subgroup, MatrixA>
!b = !spirv.coopmatrix<32x4xi8, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
!words = !spirv.ptr<i32, Workgroup>

spirv.func @cooperative(%p: !words, %stride: i32) "None" {
  %a = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor> : !words, i32 -> !a
  %b = spirv.KHR.CooperativeMatrixLoad %p, %stride, <ColumnMajor>, <Aligned>, 16 : !words, i32 -> !b
  %zero = spirv.Constant dense<0> : !c
  %sum = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %zero, <ASigned|AccSat> : !a, !b -> !c
  %length = spirv.KHR.CooperativeMatrixLength : !c
  %filled = spirv.CompositeConstruct %length : (i32) -> !c
  spirv.KHR.CooperativeMatrixStore %p, %sum, %stride, <RowMajor>, <Volatile> : !words, !c, i32
  spirv.Return
}

!texture = !spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!sampled = !spirv.sampled_image<!texture>
!storage = !spirv.image<i32, Dim1D, NoDepth, Arrayed, SingleSampled, NoSampler, R32i>
!point = vector<2xf32>
!texel = vector<2xi32>

spirv.func @images(%s: !sampled, %store: !storage, %uv: !point, %at: !texel, %x: f32) "None" {
  %0 = spirv.Image %s : !sampled
  %1 = spirv.ImageFetch %0, %at : !texture, !texel -> vector<4xf32>
  %2 = spirv.ImageSampleImplicitLod %s, %uv ["Bias"], %x : !sampled, !point, f32 -> vector<4xf32>
  %3 = spirv.ImageSampleExplicitLod %s, %uv ["Lod"], %x : !sampled, !point, f32 -> vector<4xf32>
  %4 = spirv.ImageSampleExplicitLod %s, %uv ["Grad"], %uv, %uv : !sampled, !point, !point, !point -> vector<4xf32>
  %5 = spirv.ImageSampleProjDrefImplicitLod %s, %uv, %x : !sampled, !point, f32 -> f32
  %6 = spirv.ImageDrefGather %s, %uv, %x : !sampled, !point, f32 -> vector<4xf32>
  %7 = spirv.ImageQuerySize %store : !storage -> !texel
  %8 = spirv.ImageRead %store, %at ["NonPrivateTexel"] : !storage, !texel -> i32
  spirv.ImageWrite %store, %at, %8 : !storage, !texel, i32
  spirv.Return
}

!node = !spirv.struct<node, (f32, !spirv.ptr<!spirv.struct<node>, CrossWorkgroup>)>

spirv.func @follow_link(%p: !spirv.ptr<!node, CrossWorkgroup>, %rest: !spirv.rtarray<f16, stride=2>) "None" {
  %0 = spirv.Load "CrossWorkgroup" %p : !node
  %1 = spirv.CompositeExtract %0[1 : i32] : !node
  %2 = spirv.Load "CrossWorkgroup" %1 : !node
  spirv.Return
}
