// What MLIR 22 crashes on, lets through, or prints so that it does not read back the same.

// DIFFERS: An unknown name in `<{...}>`
llvm.func @misspelt_property(%byte: i8) {
  %0 = "nvvm.convert.f4x2.to.f16x2"(%byte) <{srcType = f4E2M1FN, rely = true}> : (i8) -> vector<2xf16>
  llvm.return
}

// -----

// DIFFERS: `nvvm.barrier` followed by attributes
llvm.func @marked(%int: i32) {
  nvvm.barrier {demo.phase = 2 : i8}
  nvvm.barrier id = %int loc("kernel.cu":8:3)
  llvm.return
}

// -----

// DIFFERS: give a single operand none, or several
llvm.func @no_size(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>) {
  "nvvm.cp.async.bulk.global.shared.cta"(%global, %shared) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!llvm.ptr<1>, !llvm.ptr<3>) -> ()
  llvm.return
}

// -----

// DIFFERS: An unknown `nvvm` op
llvm.func @misspelt_op() {
  "nvvm.barier0"() : () -> ()
  llvm.return
}

// -----

// DIFFERS: a chip that is not `sm_` and a number
gpu.module @unknown_chip [#nvvm.target<chip = "hopper">] {
}

// -----

// DIFFERS: without `multiplicandAPtxType`
llvm.func @no_element(%double: f64) {
  %0 = "nvvm.mma.sync"(%double, %double, %double, %double) <{shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}

// -----

// DIFFERS: an empty or mixed A, B or C
llvm.func @mixed_a(%int: i32, %float: f32, %short: i16) {
  %0 = "nvvm.mma.block_scale"(%int, %float, %int, %int, %int, %short, %short, %int, %short, %short) <{shape = #nvvm.shape<m = 16, n = 8, k = 32>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, operandSegmentSizes = array<i32: 2, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

// DIFFERS: an element type that its registers do not imply
llvm.func @keeps_the_element_of_b(%halves: vector<2xf16>, %float: f32) {
  %0 = nvvm.mma.sync A[%halves, %halves] B[%halves] C[%float, %float, %float, %float] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandBPtxType = #nvvm.mma_type<bf16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

// DIFFERS: a chip that is not `sm_` and a number
gpu.module @unknown_suffix [#nvvm.target<chip = "sm_90x">] {
}
