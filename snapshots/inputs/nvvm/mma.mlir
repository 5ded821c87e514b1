// Matrix multiply-add in a warp's registers.

llvm.func @dense(%halves: vector<2xf16>, %float: f32, %double: f64, %int: i32) {
  %0 = nvvm.mma.sync A[%halves, %halves, %halves, %halves] B[%halves, %halves] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sync A[%halves, %halves] B[%halves, %halves] C[%halves, %halves, %halves, %halves] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  %2 = nvvm.mma.sync A[%double] B[%double] C[%double, %double] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  %3 = nvvm.mma.sync A[%int, %int] B[%int] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %4 = nvvm.mma.sync A[%int, %int, %int, %int] B[%int, %int] C[%int, %int, %int, %int] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<u4>, multiplicandBPtxType = #nvvm.mma_type<u4>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  %5 = nvvm.mma.sync A[%int] B[%int] C[%int, %int] {shape = #nvvm.shape<m = 8, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, b1Op = #nvvm.mma_b1op<and_popc>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.return
}

llvm.func @sparse(%halves: vector<2xf16>, %float: f32, %int: i32) {
  %0 = nvvm.mma.sp.sync A[%halves, %halves] B[%halves, %halves] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sp.sync A[%int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e3m2>, multiplicandBPtxType = #nvvm.mma_type<e3m2>, kind = #nvvm.mma_kind<f8f6f4>, orderedMetadata} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @scaled(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, multiplicandAPtxType = #nvvm.mma_type<e5m2>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %2 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @no_such_element(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int] B[%int] C[%float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @changed_sum(%int: i32) {
  %0 = nvvm.mma.sync A[%int] B[%int] C[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @no_such_shape(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int] B[%int] C[%float] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @short_a(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int] B[%int] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @long_b(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int, %int] B[%int, %int] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @short_c(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int, %int] B[%int] C[%float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @short_result(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int, %int] B[%int] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  llvm.return
}

llvm.func @no_overflow(%int: i32) {
  %0 = nvvm.mma.sync A[%int] B[%int] C[%int, %int] {shape = #nvvm.shape<m = 8, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.return
}

llvm.func @no_bit_op(%int: i32) {
  %0 = nvvm.mma.sync A[%int, %int] B[%int] C[%int, %int, %int, %int] {shape = #nvvm.shape<m = 16, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

llvm.func @transposed(%int: i32, %float: f32) {
  %0 = nvvm.mma.sync A[%int, %int] B[%int] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_bits(%int: i32) {
  %0 = nvvm.mma.sp.sync A[%int] B[%int] C[%int] sparseMetadata[%int] selector[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 256>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

llvm.func @scaled_shape(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @scaled_bytes(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @scaled_kind(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @three_mistakes(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @scale_pair(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_scaled_shape(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_scaled_bytes(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_scaled_kind(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_three_mistakes(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @sparse_scale_pair(%int: i32, %float: f32, %short: i16) {
  %0 = nvvm.mma.sp.block_scale A[%int, %int, %int, %int] B[%int, %int] C[%float, %float, %float, %float] sparseMetadata[%int] selector[%int] scaleA[%int, %short, %short] scaleB[%int, %short, %short] {shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

llvm.func @unordered(%int: i32, %short: i16) {
  %0 = "nvvm.mma.sp.block_scale"(%int, %int, %int, %int, %int, %int, %short, %short, %int, %short, %short) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @no_element(%int: i32, %float: f32) {
  %0 = nvvm.mma.sp.sync A[%int] B[%int] C[%float] sparseMetadata[%int] selector[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @two_types(%int: i32) {
  %0 = nvvm.mma.sp.sync A[%int] B[%int] C[%int] sparseMetadata[%int] selector[%int] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}
