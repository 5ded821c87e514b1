// Loading, storing and multiplying whole matrices.

llvm.func @wmma(%global: !llvm.ptr<1>, %int: i32, %shared: !llvm.ptr<3>, %double: f64, %generic: !llvm.ptr, %halves: vector<2xf16>) {
  %0 = nvvm.wmma.load %global, %int {m = 8 : i32, n = 32 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<u8>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr<1>) -> !llvm.struct<(i32, i32, i32, i32)>
  %1 = nvvm.wmma.load %shared, %int {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<3>) -> f64
  %2 = nvvm.wmma.mma %double, %double, %double, %double {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  nvvm.wmma.store %generic, %int, %halves, %halves, %halves, %halves {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>} : !llvm.ptr, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
  llvm.return
}

llvm.func @small(%shared: !llvm.ptr<3>, %int: i32) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  %1 = nvvm.ldmatrix %shared {num = 4 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  %2 = nvvm.ldmatrix %shared {num = 2 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  nvvm.stmatrix %shared, %int, %int {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32, i32
  llvm.return
}

// -----

llvm.func @local_load(%local: !llvm.ptr<5>, %int: i32) {
  %0 = nvvm.wmma.load %local, %int {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<5>) -> f64
  llvm.return
}

llvm.func @factor_as_sum(%global: !llvm.ptr<1>, %int: i32) {
  %0 = nvvm.wmma.load %global, %int {m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<c>} : (!llvm.ptr<1>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

llvm.func @wrapped_double(%global: !llvm.ptr<1>, %int: i32) {
  %0 = nvvm.wmma.load %global, %int {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr<1>) -> !llvm.struct<(f64)>
  llvm.return
}

llvm.func @bare_pair(%global: !llvm.ptr<1>, %int: i32) {
  %0 = nvvm.wmma.load %global, %int {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<c>} : (!llvm.ptr<1>) -> f64
  llvm.return
}

llvm.func @constant_store(%constant: !llvm.ptr<4>, %int: i32, %double: f64) {
  nvvm.wmma.store %constant, %int, %double, %double {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>} : !llvm.ptr<4>, f64, f64
  llvm.return
}

llvm.func @stored_factor(%global: !llvm.ptr<1>, %int: i32) {
  nvvm.wmma.store %global, %int, %int {m = 8 : i32, n = 32 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>} : !llvm.ptr<1>, i32
  llvm.return
}

llvm.func @short_store(%global: !llvm.ptr<1>, %int: i32, %double: f64) {
  nvvm.wmma.store %global, %int, %double {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>} : !llvm.ptr<1>, f64
  llvm.return
}

llvm.func @mixed_store(%global: !llvm.ptr<1>, %int: i32, %double: f64, %long: i64) {
  nvvm.wmma.store %global, %int, %double, %long {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>} : !llvm.ptr<1>, f64, i64
  llvm.return
}

llvm.func @no_such_product(%double: f64) {
  %0 = nvvm.wmma.mma %double {m = 16 : i32, n = 16 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}

llvm.func @short_product(%double: f64) {
  %0 = nvvm.wmma.mma %double {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}

llvm.func @mixed_product(%double: f64, %float: f32) {
  %0 = nvvm.wmma.mma %double, %double, %double, %float {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, f64, f32) -> !llvm.struct<(f64, f64)>
  llvm.return
}

llvm.func @load_shape(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 4, n = 4>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @count_8x8(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 3 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @element_8x8(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @count_8x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 8 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @layout_8x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @element_8x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @count_16x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 4 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @layout_16x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @element_16x16(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @one_register(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> f32
  llvm.return
}

llvm.func @two_registers(%shared: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

llvm.func @three_sources(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.stmatrix %shared, %int, %int, %int {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32, i32, i32
  llvm.return
}

llvm.func @store_shape(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.stmatrix %shared, %int {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32
  llvm.return
}

llvm.func @stored_8x8(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.stmatrix %shared, %int {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  llvm.return
}

llvm.func @stored_16x8(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.stmatrix %shared, %int {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32
  llvm.return
}

llvm.func @stored_layout(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.stmatrix %shared, %int {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  llvm.return
}
