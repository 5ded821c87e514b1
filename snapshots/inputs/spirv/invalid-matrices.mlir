// Each function breaks one rule of matrices.

!wide = !spirv.matrix<3 x vector<2xf32>>
!tall = !spirv.matrix<2 x vector<3xf32>>
!small = !spirv.matrix<2 x vector<2xf32>>
!half = !spirv.matrix<2 x vector<2xf16>>

spirv.func @transposed_rows(%a: !wide) "None" {
  %r = spirv.Transpose %a : !wide -> !wide
  spirv.Return
}

spirv.func @transposed_columns(%a: !wide) "None" {
  %r = spirv.Transpose %a : !wide -> !small
  spirv.Return
}

spirv.func @transposed_elements(%a: !small) "None" {
  %r = spirv.Transpose %a : !small -> !half
  spirv.Return
}

spirv.func @other_scale(%a: !small, %b: f16) "None" {
  %r = spirv.MatrixTimesScalar %a, %b : !small, f16
  spirv.Return
}

spirv.func @short_column(%a: !wide, %b: vector<2xf32>) "None" {
  %r = spirv.MatrixTimesVector %a, %b : !wide, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

spirv.func @long_result(%a: !wide, %b: vector<3xf32>) "None" {
  %r = spirv.MatrixTimesVector %a, %b : !wide, vector<3xf32> -> vector<3xf32>
  spirv.Return
}

spirv.func @other_column(%a: !half, %b: vector<2xf32>) "None" {
  %r = spirv.MatrixTimesVector %a, %b : !half, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

spirv.func @long_row(%a: vector<3xf32>, %b: !wide) "None" {
  %r = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !wide -> vector<3xf32>
  spirv.Return
}

spirv.func @short_result(%a: vector<2xf32>, %b: !wide) "None" {
  %r = spirv.VectorTimesMatrix %a, %b : vector<2xf32>, !wide -> vector<2xf32>
  spirv.Return
}

spirv.func @other_row(%a: vector<2xf32>, %b: !half) "None" {
  %r = spirv.VectorTimesMatrix %a, %b : vector<2xf32>, !half -> vector<2xf32>
  spirv.Return
}

spirv.func @inner_sizes(%a: !wide) "None" {
  %r = spirv.MatrixTimesMatrix %a, %a : !wide, !wide -> !wide
  spirv.Return
}

spirv.func @product_columns(%a: !small) "None" {
  %r = spirv.MatrixTimesMatrix %a, %a : !small, !small -> !wide
  spirv.Return
}

spirv.func @right_elements(%a: !small, %b: !half) "None" {
  %r = spirv.MatrixTimesMatrix %a, %b : !small, !half -> !small
  spirv.Return
}

spirv.func @left_elements(%a: !half, %b: !small) "None" {
  %r = spirv.MatrixTimesMatrix %a, %b : !half, !small -> !small
  spirv.Return
}

spirv.func @product_rows(%a: !small) "None" {
  %r = spirv.MatrixTimesMatrix %a, %a : !small, !small -> !tall
  spirv.Return
}

!a = !spirv.coopmatrix<2x4xf16, Subgroup, MatrixA>
!b = !spirv.coopmatrix<4x8xf16, Subgroup, MatrixB>
!c = !spirv.coopmatrix<2x8xf16, Subgroup, MatrixAcc>
!halves = !spirv.ptr<f16, Workgroup>

spirv.func @from_matrix(%a: !spirv.ptr<!small, Workgroup>, %b: i32) "None" {
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor> : !spirv.ptr<!small, Workgroup>, i32 -> !a
  spirv.Return
}

spirv.func @available_load(%a: !halves, %b: i32) "None" {
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <MakePointerAvailable> : !halves, i32 -> !a
  spirv.Return
}

spirv.func @visible_store(%a: !halves, %b: !a, %c: i32) "None" {
  spirv.KHR.CooperativeMatrixStore %a, %b, %c, <RowMajor>, <MakePointerVisible> : !halves, !a, i32
  spirv.Return
}

spirv.func @aligned_to_nothing(%a: !halves, %b: i32) "None" {
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <Aligned> : !halves, i32 -> !a
  spirv.Return
}

spirv.func @first_role(%a: !b, %b: !b, %c: !c) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !b, !b -> !c
  spirv.Return
}

spirv.func @second_role(%a: !a, %b: !a, %c: !c) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !a -> !c
  spirv.Return
}

spirv.func @third_role(%a: !a, %b: !b, %c: !a) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !a
  spirv.Return
}

spirv.func @other_scope(%a: !a, %b: !b, %c: !spirv.coopmatrix<2x8xf16, Workgroup, MatrixAcc>) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !spirv.coopmatrix<2x8xf16, Workgroup, MatrixAcc>
  spirv.Return
}

spirv.func @other_m(%a: !a, %b: !b, %c: !spirv.coopmatrix<4x8xf16, Subgroup, MatrixAcc>) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !spirv.coopmatrix<4x8xf16, Subgroup, MatrixAcc>
  spirv.Return
}

spirv.func @other_n(%a: !a, %b: !b, %c: !spirv.coopmatrix<2x2xf16, Subgroup, MatrixAcc>) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !spirv.coopmatrix<2x2xf16, Subgroup, MatrixAcc>
  spirv.Return
}

spirv.func @other_k(%a: !a, %b: !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB>, %c: !c) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !spirv.coopmatrix<8x8xf16, Subgroup, MatrixB> -> !c
  spirv.Return
}

spirv.func @signed_floats(%a: !a, %b: !b, %c: !c) "None" {
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned> : !a, !b -> !c
  spirv.Return
}
