// Constants.

llvm.func @constants() {
  %0 = llvm.mlir.undef : !llvm.struct<(i64, array<2 x f32>)>
  %1 = llvm.mlir.poison : vector<4xf32>
  %2 = llvm.mlir.zero : !llvm.ptr<3>
  %3 = llvm.mlir.constant(16 : index) : i64
  %4 = llvm.mlir.constant(1.5 : f8E5M2) : i8
  %5 = llvm.mlir.constant("ok") : !llvm.array<2 x i8>
  %6 = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x vector<2xi32>>
  %7 = llvm.mlir.constant(dense<0.5> : vector<4xf32>) : vector<[4]xf32>
  %8 = llvm.mlir.constant([0.25 : f32, 3 : i32]) : !llvm.struct<(f32, i32)>
  %9 = llvm.mlir.constant([[[1 : i32, 2 : i32]], #llvm.zero]) : !llvm.array<2 x array<1 x struct<(i32, i32)>>>
  llvm.return
}

// -----

llvm.func @opaque_zero() {
  %0 = llvm.mlir.zero : !llvm.target<"demo">
  llvm.return
}

llvm.func @long_string() {
  %0 = llvm.mlir.constant("abc") : !llvm.array<2 x i8>
  llvm.return
}

llvm.func @number_as_struct() {
  %0 = llvm.mlir.constant(1) : !llvm.struct<(i64)>
  llvm.return
}

llvm.func @short_struct() {
  %0 = llvm.mlir.constant([]) : !llvm.struct<(i64)>
  llvm.return
}

llvm.func @pointer_member() {
  %0 = llvm.mlir.constant([0]) : !llvm.struct<(ptr)>
  llvm.return
}

llvm.func @string_member() {
  %0 = llvm.mlir.constant(["0"]) : !llvm.struct<(i64)>
  llvm.return
}

llvm.func @narrow_member() {
  %0 = llvm.mlir.constant([0 : i32]) : !llvm.struct<(i64)>
  llvm.return
}

llvm.func @extension() {
  %0 = llvm.mlir.constant(0) : !llvm.target<"spirv.Event">
  llvm.return
}

llvm.func @symbol() {
  %0 = llvm.mlir.constant(@somewhere) : !llvm.ptr
  llvm.return
}

llvm.func @integer_as_float() {
  %0 = llvm.mlir.constant(1) : f64
  llvm.return
}

llvm.func @other_format() {
  %0 = llvm.mlir.constant(1.0 : f16) : bf16
  llvm.return
}

llvm.func @other_width() {
  %0 = llvm.mlir.constant(1.0 : f32) : i16
  llvm.return
}

llvm.func @varied_scalable() {
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32>
  llvm.return
}

llvm.func @elements_as_scalar() {
  %0 = llvm.mlir.constant(dense<1> : vector<1xi32>) : i32
  llvm.return
}

llvm.func @other_count() {
  %0 = llvm.mlir.constant(dense<1> : vector<3xi32>) : !llvm.array<2 x vector<2xi32>>
  llvm.return
}

llvm.func @integers_as_floats() {
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>
  llvm.return
}

llvm.func @list_as_vector() {
  %0 = llvm.mlir.constant([1, 2]) : vector<2xi64>
  llvm.return
}

llvm.func @short_list() {
  %0 = llvm.mlir.constant([[]]) : !llvm.array<1 x array<1 x struct<()>>>
  llvm.return
}

llvm.func @number_as_row() {
  %0 = llvm.mlir.constant([1]) : !llvm.array<1 x array<1 x struct<()>>>
  llvm.return
}

llvm.func @list_of_numbers() {
  %0 = llvm.mlir.constant([1]) : !llvm.array<1 x i64>
  llvm.return
}

llvm.func @number_as_element() {
  %0 = llvm.mlir.constant([#llvm.poison]) : !llvm.array<1 x struct<(i32, i32)>>
  llvm.return
}

llvm.func @short_element() {
  %0 = llvm.mlir.constant([[1 : i32]]) : !llvm.array<1 x struct<(i32, i32)>>
  llvm.return
}
