module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  module @m {}
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { memref.global @k : memref<f32> }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

// DIFFERS: A `gpu.launch_func` within
module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
  func.func @f(%n: index) {
    memref.alloca_scope { gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) }
    return
  }
}

// -----

func.func @f(%n: index) {
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

// DIFFERS: The sizes and region arguments of a launch
module attributes {gpu.container_module} {
  gpu.binary @m [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: index, %k: i32) {
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n) <{kernel = @m::@k,
        operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0>}> : (index, index, index, index, index, index, index) -> ()
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @m [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: index, %k: i32) {
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n, %n, %k) <{kernel = @m::@k,
        operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, index, index, i32) -> ()
    return
  }
}

// -----

// DIFFERS: The sizes and region arguments of a launch
module attributes {gpu.container_module} {
  gpu.binary @m [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: index, %k: i32) {
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %k, %k, %k) <{kernel = @m::@k,
        operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, i32, i32, i32) -> ()
    return
  }
}

// -----

gpu.module @m {
  gpu.func @k(f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  gpu.func @k() {}
}

// -----

gpu.module @m {
  "gpu.func"() <{function_type = (f32) -> ()}> ({ gpu.return }) {sym_name = "k", workgroup_attributions = 2} : () -> ()
}

// -----

gpu.module @m {
  "gpu.func"() <{function_type = (f32) -> ()}> ({ ^bb0(%x: i8): gpu.return }) {sym_name = "k"} : () -> ()
}

// -----

gpu.module @m {
  gpu.func @k() private(%x: f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k() private(%x: memref<f32, #gpu.address_space<global>>) {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k() -> f32 {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%x: i8) -> f32 {
    gpu.return %x : i8
  }
}

// -----

func.func @f(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

// DIFFERS: The sizes and region arguments of a launch
func.func @f(%n: index) {
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: i32):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

// DIFFERS: The sizes and region arguments of a launch
func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%x: f32) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%x: memref<f32, #gpu.address_space<private>>) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.yield
  }
  return
}

// -----

func.func @f(%x: f32) {
  gpu.wait async
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce sum %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%k: i8) {
  %0 = gpu.all_reduce maximumf %k {} : (i8) -> i8
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce add %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: i8):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    %c = arith.constant true
    gpu.yield %c : i1
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    ub.unreachable
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  %0 = gpu.subgroup_reduce xor %x : (vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  %0 = gpu.subgroup_reduce add %x cluster(size = 6) : (vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  %0 = gpu.subgroup_reduce add %x cluster(size = 2, stride = 3) : (vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%k: i32) {
  %0 = gpu.subgroup_broadcast %k, first_active_lane %k : i32
  return
}

// -----

func.func @f(%lane: index) {
  %0 = gpu.warp_execute_on_lane_0(%lane)[8] -> f32 {}
  return
}

// -----

func.func @f(%lane: index, %part: f32) {
  gpu.warp_execute_on_lane_0(%lane)[8] args(%part : f32) {
  ^bb0(%a: f32, %b: f32):
  }
  return
}

// -----

func.func @f(%lane: index, %part: f32) {
  gpu.warp_execute_on_lane_0(%lane)[8] args(%part : f32) {
  ^bb0(%a: vector<8xf32>):
  }
  return
}

// -----

func.func @f(%lane: index, %part: vector<1xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[8] args(%part : vector<1xf32>) {
  ^bb0(%a: vector<8xi8>):
  }
  return
}

// -----

func.func @f(%lane: index, %part: vector<3xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[8] args(%part : vector<3xf32>) {
  ^bb0(%a: vector<8xf32>):
  }
  return
}

// -----

func.func @f(%lane: index, %part: vector<2xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[8] args(%part : vector<2xf32>) {
  ^bb0(%a: vector<8xf32>):
  }
  return
}

// -----

%0 = gpu.alloc () : memref<?xf32>

// -----

%0 = gpu.alloc () : memref<2xf32, strided<[?]>>

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2xi8>) {
  gpu.memcpy %a, %b : memref<2xf32>, memref<2xi8>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

%0 = gpu.dynamic_shared_memory : memref<?xi8, 3>

// -----

%0 = gpu.dynamic_shared_memory : memref<16xi8, #gpu.address_space<workgroup>>

// -----

!t = !gpu.stream

// -----

!t = !gpu.mma_matrix<8x8xf16, "DOp">

// -----

!t = !gpu.mma_matrix<8xf16, "AOp">

// -----

!t = !gpu.mma_matrix<8x8xi8, "AOp">

// -----

func.func @f(%m: memref<64xf16, strided<[2]>>, %i: index) {
  %0 = gpu.subgroup_mma_load_matrix %m[%i] {leadDimension = 8 : index} : memref<64xf16, strided<[2]>> -> !gpu.mma_matrix<8x8xf16, "AOp">
  return
}

// -----

// DIFFERS: Loading or storing a `!gpu.mma_matrix`
func.func @f(%m: memref<64xf16>, %i: index) {
  %0 = gpu.subgroup_mma_load_matrix %m[] {leadDimension = 8 : index} : memref<64xf16> -> !gpu.mma_matrix<8x8xf16, "AOp">
  return
}

// -----

func.func @f(%m: memref<64xf16, strided<[2]>>, %i: index, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  gpu.subgroup_mma_store_matrix %c, %m[%i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "COp">, memref<64xf16, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<64xf16>, %i: index, %c: !gpu.mma_matrix<8x8xf16, "BOp">) {
  gpu.subgroup_mma_store_matrix %c, %m[%i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "BOp">, memref<64xf16>
  return
}

// -----

// DIFFERS: Loading or storing a `!gpu.mma_matrix`
func.func @f(%m: memref<64xf16>, %i: index, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "COp">, memref<64xf16>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "BOp">, %b: !gpu.mma_matrix<8x8xf16, "AOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  %0 = gpu.subgroup_mma_compute %a, %b, %c
      : !gpu.mma_matrix<8x8xf16, "BOp">, !gpu.mma_matrix<8x8xf16, "AOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x4xf16, "AOp">, %b: !gpu.mma_matrix<8x8xf16, "BOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  %0 = gpu.subgroup_mma_compute %a, %b, %c
      : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<8x8xf16, "BOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}

// -----

#a = #gpu.kernel_metadata<"", () -> ()>

// -----

#a = #gpu.kernel_metadata<"k", (i8) -> (), arg_attrs = [1]>

// -----

#a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", (i8) -> ()>]>

// -----

#a = #gpu.object<"sm_80", "code">

// -----

// DIFFERS: A `#gpu.object` whose code
#a = #gpu.object<#nvvm.target, 12>

// -----

#a = #gpu.object<#nvvm.target, elf = "code">

// -----

#a = #gpu.loop_dim_map<map = () -> (), map = () -> (), processor = sequential>

// -----

gpu.binary @none []
