// Variants that need a newer chip than their op does. The comparison with llc tries each on every chip.

llvm.func @variants(%int: i32, %long: i64, %short: i16, %flag: i1, %float: f32, %generic: !llvm.ptr, %global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %tensor: !llvm.ptr<6>, %cluster: !llvm.ptr<7>) {
  nvvm.memory.barrier #nvvm.mem_scope<cluster>
  nvvm.memory.barrier #nvvm.mem_scope<gpu>
  nvvm.clusterlaunchcontrol.try.cancel %shared, %shared
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %shared
  %0 = nvvm.redux.sync add %int, %int : i32 -> i32
  %1 = nvvm.redux.sync fmin %float, %int : f32 -> f32

  %2 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rna>}
  %3 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rna>, sat = #nvvm.sat_mode<satfinite>}
  %4 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rz>}
  %5 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>}

  %6 = nvvm.mbarrier.arrive %shared : !llvm.ptr<3> -> i64
  %7 = nvvm.mbarrier.arrive %shared, %int : !llvm.ptr<3> -> i64
  %8 = nvvm.mbarrier.arrive %shared {relaxed = true} : !llvm.ptr<3> -> i64
  %9 = nvvm.mbarrier.arrive_drop %shared : !llvm.ptr<3> -> i64
  nvvm.mbarrier.arrive %cluster : !llvm.ptr<7>
  %10 = nvvm.mbarrier.test.wait %shared, %long : !llvm.ptr<3>, i64 -> i1
  %11 = nvvm.mbarrier.test.wait %shared, %int : !llvm.ptr<3>, i32 -> i1
  %12 = nvvm.mbarrier.test.wait %shared, %long {relaxed = true} : !llvm.ptr<3>, i64 -> i1
  %13 = nvvm.mbarrier.test.wait %shared, %long {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i64 -> i1

  %14 = nvvm.mma.sync A[%int] B[%int] C[%int, %int] {shape = #nvvm.shape<m = 8, n = 8, k = 128>, b1Op = #nvvm.mma_b1op<xor_popc>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>

  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %int : !llvm.ptr<1>, !llvm.ptr<3>
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %int byte_mask = %short : !llvm.ptr<1>, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int, %int, %int, %int, %int] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int] {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int, %int, %int] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int, %int, %int, %int, %int] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int, %int, %int, %int, %int] {isCTAOnly = true, mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int] im2col[%short, %short] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int, %int, %int] im2col[%short, %short] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int, %int, %int] im2col[%short, %short] {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int] im2col[%short, %short] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int, %int, %int] im2col[%short, %short] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int, %int, %int] im2col[%short, %short] {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr<3>, !llvm.ptr

  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag scale = %long {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  nvvm.tcgen05.mma.ws %tensor, %long, %long, %int, %flag {kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}
