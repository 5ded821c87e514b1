module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @halve(%x: f32) -> f32 {
      gpu.return %x : f32
    }
    gpu.func @fill(%x: f32 {app.uniform}) workgroup(%tile: memref<8xf32, #gpu.address_space<workgroup>> {app.aligned}, %flag: memref<i1>)
        private(%own: memref<2xf32, 5>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.barrier
      gpu.printf "start\n"
      gpu.printf "%f\n", %x : f32
      gpu.return
    }
  }
  gpu.binary @compiled [#gpu.object<#nvvm.target, "\00\FF">, #gpu.object<#nvvm.target, kernels = <>, assembly = "ret;">]
  gpu.binary @described <#gpu.select_object<0>> {note} [
    #gpu.object<#nvvm.target, properties = {O = 2}, kernels = <[
      #gpu.kernel_metadata<"second", () -> ()>,
      #gpu.kernel_metadata<"first", (i32) -> (), arg_attrs = [{}], metadata = {registers = 12}>]>, bin = "code">]

  func.func @by_name(%n: index, %m: i32, %x: f32) {
    gpu.launch_func @kernels::@fill blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    %ready = gpu.wait async
    %done = gpu.launch_func async [%ready] @compiled::@any clusters in (%m, %m, %m) blocks in (%m, %m, %m)
        threads in (%m, %m, %m) : i32 dynamic_shared_memory_size %m
    gpu.launch_func <%done : !gpu.async.token> @described::@first blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @in_place(%n: index, %one: index, %bytes: i32, %ready: !gpu.async.token) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %one) {
    %first = arith.muli %bx, %sx : index
    cf.br ^end
  ^end:
    gpu.terminator
  }
  %done = gpu.launch async [%ready] clusters(%cx, %cy, %cz) in (%kx = %one, %ky = %n, %kz = %one)
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %n)
      dynamic_shared_memory_size %bytes module(@outlined) function(@body) workgroup(%tile: memref<8xf32, 3>) private(%own: memref<f32>) {
    %sum = arith.addi %cy, %ky : index
    gpu.terminator
  } {note}
  return
}

// -----

func.func @positions() {
  %0 = gpu.thread_id x upper_bound 64
  %1 = gpu.global_id y
  %2 = gpu.block_id z
  %3 = gpu.cluster_block_id x
  %4 = gpu.cluster_id y
  %5 = gpu.block_dim z
  %6 = gpu.grid_dim x
  %7 = gpu.cluster_dim_blocks y
  %8 = gpu.cluster_dim z
  %9 = gpu.lane_id upper_bound 32
  %10 = gpu.subgroup_id : index
  %11 = gpu.num_subgroups upper_bound 4 : index
  %12 = gpu.subgroup_size : index
  return
}

// -----

func.func @together(%x: f32, %k: i32, %pair: vector<2xf16>, %lane: index) {
  %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %mixed = gpu.all_reduce %k {
  ^bb0(%a: i32, %b: i32):
    %c = arith.xori %a, %b : i32
    gpu.yield %c : i32
  } : (i32) -> i32
  %least = gpu.subgroup_reduce minnumf %pair : (vector<2xf16>) -> vector<2xf16>
  %any = gpu.subgroup_reduce or %k uniform cluster(size = 4, stride = 2) : (i32) -> i32
  %other:2 = gpu.shuffle down %pair, %k, %k : vector<2xf16>
  %next:2 = gpu.rotate %x, 3, 8 : f32
  %first = gpu.subgroup_broadcast %x, first_active_lane : f32
  %chosen = gpu.subgroup_broadcast %pair, specific_lane %k : vector<2xf16>
  gpu.warp_execute_on_lane_0(%lane)[16] {}
  %parts:2 = gpu.warp_execute_on_lane_0(%lane)[16] args(%pair, %x : vector<2xf16>, f32) -> (vector<2xf16>, f32) {
  ^bb0(%whole: vector<32xf16>, %same: f32):
    gpu.yield %whole, %same : vector<32xf16>, f32
  }
  return
}

// -----

func.func @memory(%host: memref<?xf32>, %any: memref<*xf32>, %n: index, %x: f32, %device: i32) {
  gpu.set_default_device %device
  gpu.host_register %any : memref<*xf32>
  %shared = gpu.alloc host_shared ()[%n] : memref<4xf32, strided<[?]>>
  %buffer, %made = gpu.alloc async (%n) : memref<?xf32, 1>
  %filled = gpu.memset async [%made] %buffer, %x : memref<?xf32, 1>, f32
  gpu.memcpy [%made, %filled] %host, %buffer : memref<?xf32>, memref<?xf32, 1>
  gpu.dealloc %buffer : memref<?xf32, 1>
  gpu.host_unregister %any : memref<*xf32>
  gpu.wait
  return
}

// -----

!a = !gpu.mma_matrix<32x16xf16, "AOp">
!b = !gpu.mma_matrix<16x8xf16, "BOp">
!c = !gpu.mma_matrix<32x8xf32, "COp">

func.func @matrices(%halves: memref<64x64xf16>, %out: memref<64x2xvector<4xf32>>, %i: index, %x: f32) {
  %a = gpu.subgroup_mma_load_matrix %halves[%i, %i] {leadDimension = 64 : index} : memref<64x64xf16> -> !a
  %b = gpu.subgroup_mma_load_matrix %halves[%i, %i] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !b
  %c = gpu.subgroup_mma_constant_matrix %x : !c
  %product = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
  %sum = gpu.subgroup_mma_elementwise addf %product, %c : (!c, !c) -> !c
  %mine = gpu.subgroup_mma_extract_thread_local %sum[%i] : !c -> f32
  %changed = gpu.subgroup_mma_insert_thread_local %mine, %c[%i] : f32, !c -> !c
  gpu.subgroup_mma_store_matrix %changed, %out[%i, %i] {leadDimension = 2 : index} : !c, memref<64x2xvector<4xf32>>
  return
}

// -----

!at = memref<?xi32>
!data = memref<?xf32>

func.func @sparse(%n: index, %at: !at, %data: !data, %scratch: memref<?xi8>) {
  %coo, %t = gpu.create_coo async %n, %n, %n, %at, %at, %data : !at, !at, !data
  %pairs = gpu.create_coo_aos [%t] %n, %n, %n, %at, %data : !at, !data
  %csr = gpu.create_csr %n, %n, %n, %at, %at, %data : !at, !at, !data
  %csc = gpu.create_csc %n, %n, %n, %at, %at, %data : !at, !at, !data
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %at, %at, %data : !at, !at, !data
  %pruned = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %data : !data
  %dense = gpu.create_dn_tensor %data, %n, %n : index, index into !data
  %0 = gpu.spmv_buffer_size %coo{TRANSPOSE}, %dense, %dense into f32
  gpu.spmv %coo, %dense, %dense, %scratch : memref<?xi8> into f32
  %1:3 = gpu.spmm_buffer_size async %csr, %dense{CONJUGATE_TRANSPOSE}, %dense : index, index into f64
  gpu.spmm %csr, %dense, %dense, %scratch, %scratch : memref<?xi8>, memref<?xi8> into f64
  %2 = gpu.sddmm_buffer_size %dense, %dense, %bsr into f32
  gpu.sddmm %dense{TRANSPOSE}, %dense, %bsr, %scratch : memref<?xi8> into f32
  %product = gpu.spgemm_create_descr
  %3 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %csr, %csc{TRANSPOSE}, %csr, %product, %n, %scratch : f32 into memref<?xi8>
  %4:3 = gpu.spmat_get_size %csr
  gpu.set_csr_pointers %csr, %at, %at, %data : !at, !at, !data
  gpu.spgemm_copy %csr, %csc, %csr, %product : f32
  gpu.spgemm_destroy_descr %product
  gpu.destroy_dn_tensor %dense
  gpu.destroy_sp_mat %pairs
  return
}

// -----

func.func private @mapped() attributes {
  app.mapping = [#gpu.loop_dim_map<bound = (n) -> (n ceildiv 4), processor = thread_y, map = (i)[s] -> (i * 4 + s)>]
}

// -----

// DIFFERS: A `gpu.launch` that waits for tokens
func.func @blocking(%n: index, %ready: !gpu.async.token) {
  gpu.launch [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
