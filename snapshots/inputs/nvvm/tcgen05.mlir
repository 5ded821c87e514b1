// Tensor memory, and the products that work in it.

llvm.func @memory(%shared: !llvm.ptr<3>, %int: i32, %tensor: !llvm.ptr<6>, %long: i64, %ints: vector<4xi32>, %short: i16) {
  nvvm.tcgen05.alloc %shared, %int {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  nvvm.tcgen05.relinquish_alloc_permit
  nvvm.tcgen05.cp %tensor, %long {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>}
  nvvm.tcgen05.cp %tensor, %long {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>}
  nvvm.tcgen05.shift %tensor : !llvm.ptr<6>
  %0 = nvvm.tcgen05.ld %tensor, %long pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  nvvm.tcgen05.st %tensor, %ints unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  nvvm.tcgen05.wait <store>
  nvvm.tcgen05.fence <before>
  nvvm.tcgen05.commit %shared, multicast_mask = %short : !llvm.ptr<3>, i16
  nvvm.tcgen05.dealloc %tensor, %int : !llvm.ptr<6>, i32
  llvm.return
}

llvm.func @products(%int: i32, %byte: i8, %flag: i1, %tensor: !llvm.ptr<6>, %long: i64, %ints8: vector<8xi32>) {
  %0 = nvvm.tcgen05.mma_smem_desc(%int, %int, %int, %byte, %flag, %byte) : (i32, i32, i32, i8, i1, i8) -> i64
  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag scale = %long mask = %ints8 {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64, vector<8xi32>)
  nvvm.tcgen05.mma.sp %tensor, %tensor, %long, %int, %flag, %tensor {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>, aShift} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  nvvm.tcgen05.mma.block_scale %tensor, %long, %long, %int, %flag, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_2>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.sp.block_scale %tensor, %long, %long, %int, %flag, %tensor, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.ws %tensor, %long, %long, %int, %flag, %long {kind = #nvvm.tcgen05_mma_kind<tf32>, collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b2>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  nvvm.tcgen05.mma.ws.sp %tensor, %long, %long, %int, %flag, %tensor {kind = #nvvm.tcgen05_mma_kind<tf32>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @no_pairs(%tensor: !llvm.ptr<6>, %long: i64) {
  nvvm.tcgen05.cp %tensor, %long {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>}
  llvm.return
}

llvm.func @no_fours(%tensor: !llvm.ptr<6>, %long: i64) {
  nvvm.tcgen05.cp %tensor, %long {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_02_13>}
  llvm.return
}

llvm.func @needless_multicast(%tensor: !llvm.ptr<6>, %long: i64) {
  nvvm.tcgen05.cp %tensor, %long {shape = #nvvm.tcgen05_cp_shape<shape_128x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>}
  llvm.return
}

llvm.func @no_offset(%tensor: !llvm.ptr<6>) {
  %0 = nvvm.tcgen05.ld %tensor {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  llvm.return
}

llvm.func @two_mistakes(%tensor: !llvm.ptr<6>, %long: i64) {
  %0 = nvvm.tcgen05.ld %tensor, %long {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : i32
  llvm.return
}

llvm.func @short_store(%tensor: !llvm.ptr<6>, %int: i32) {
  nvvm.tcgen05.st %tensor, %int {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : i32
  llvm.return
}

llvm.func @short_mask(%tensor: !llvm.ptr<6>, %long: i64, %int: i32, %flag: i1, %ints: vector<4xi32>) {
  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag mask = %ints {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>)
  llvm.return
}

llvm.func @shifted_descriptor(%tensor: !llvm.ptr<6>, %long: i64, %int: i32, %flag: i1) {
  nvvm.tcgen05.mma %tensor, %long, %long, %int, %flag {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>, aShift} : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

llvm.func @shifted_fill(%tensor: !llvm.ptr<6>, %long: i64, %int: i32, %flag: i1) {
  nvvm.tcgen05.mma %tensor, %tensor, %long, %int, %flag {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>, aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  llvm.return
}

llvm.func @no_block_size(%tensor: !llvm.ptr<6>, %long: i64, %int: i32, %flag: i1) {
  nvvm.tcgen05.mma.block_scale %tensor, %long, %long, %int, %flag, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

llvm.func @small_blocks(%tensor: !llvm.ptr<6>, %long: i64, %int: i32, %flag: i1) {
  nvvm.tcgen05.mma.block_scale %tensor, %long, %long, %int, %flag, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_2>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}
