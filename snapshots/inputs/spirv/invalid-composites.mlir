// Each function breaks one rule of composites or constants.

spirv.func @two_fills(%a: f16) "None" {
  %r = spirv.CompositeConstruct %a, %a : (f16, f16) -> !spirv.coopmatrix<4x4xf16, Subgroup, MatrixA>
  spirv.Return
}

spirv.func @other_member(%a: f16) "None" {
  %r = spirv.CompositeConstruct %a, %a : (f16, f16) -> !spirv.struct<(f16, i8)>
  spirv.Return
}

spirv.func @short_array(%a: f16) "None" {
  %r = spirv.CompositeConstruct %a : (f16) -> !spirv.array<2 x f16>
  spirv.Return
}

spirv.func @array_in_vector(%a: !spirv.array<2 x f16>) "None" {
  %r = spirv.CompositeConstruct %a : (!spirv.array<2 x f16>) -> vector<2xf16>
  spirv.Return
}

spirv.func @other_lanes(%a: vector<2xi8>) "None" {
  %r = spirv.CompositeConstruct %a : (vector<2xi8>) -> vector<2xf16>
  spirv.Return
}

spirv.func @too_few_lanes(%a: vector<2xi8>) "None" {
  %r = spirv.CompositeConstruct %a : (vector<2xi8>) -> vector<3xi8>
  spirv.Return
}

spirv.func @past_the_end(%a: vector<2xi8>, %b: i8) "None" {
  %r = spirv.CompositeInsert %b, %a[2 : i32] : i8 into vector<2xi8>
  spirv.Return
}

spirv.func @too_deep(%a: vector<2xi8>, %b: i8) "None" {
  %r = spirv.CompositeInsert %b, %a[0 : i32, 0 : i32] : i8 into vector<2xi8>
  spirv.Return
}

spirv.func @no_index(%a: vector<2xi8>, %b: i8) "None" {
  %r = spirv.CompositeInsert %b, %a[] : i8 into vector<2xi8>
  spirv.Return
}

spirv.func @other_object(%a: vector<2xi8>, %b: f16) "None" {
  %r = spirv.CompositeInsert %b, %a[0 : i32] : f16 into vector<2xi8>
  spirv.Return
}

spirv.func @other_whole(%a: vector<2xi8>, %b: i8) "None" {
  %r = "spirv.CompositeInsert"(%b, %a) {indices = [0 : i32]} : (i8, vector<2xi8>) -> vector<3xi8>
  spirv.Return
}

spirv.func @other_part(%a: vector<2xi8>) "None" {
  %r = "spirv.CompositeExtract"(%a) {indices = [0 : i32]} : (vector<2xi8>) -> f16
  spirv.Return
}

spirv.func @one_selector(%a: vector<2xi8>) "None" {
  %r = spirv.VectorShuffle [0 : i32] %a, %a : vector<2xi8>, vector<2xi8> -> vector<2xi8>
  spirv.Return
}

spirv.func @far_selector(%a: vector<2xi8>) "None" {
  %r = spirv.VectorShuffle [0 : i32, 4 : i32] %a, %a : vector<2xi8>, vector<2xi8> -> vector<2xi8>
  spirv.Return
}

spirv.func @uneven_matrix() "None" {
  %r = spirv.Constant dense<[[1, 2]]> : !spirv.coopmatrix<1x2xi8, Subgroup, MatrixA>
  spirv.Return
}

spirv.func @list_for_vector() "None" {
  %r = spirv.Constant [1 : i8, 2 : i8] : vector<2xi8>
  spirv.Return
}

spirv.func @text() "None" {
  %r = spirv.Constant ["one"] : !spirv.array<1 x i8>
  spirv.Return
}

spirv.func @other_item() "None" {
  %r = spirv.Constant [1 : i16] : !spirv.array<1 x i8>
  spirv.Return
}

spirv.func @tensor_for_vector() "None" {
  %r = spirv.Constant dense<1> : tensor<2xi8> : vector<2xi8>
  spirv.Return
}

spirv.func @tensor_for_vectors() "None" {
  %r = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<1 x vector<2xi8>>
  spirv.Return
}

spirv.func @other_elements() "None" {
  %r = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<2 x i16>
  spirv.Return
}

spirv.func @fewer_elements() "None" {
  %r = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<3 x i8>
  spirv.Return
}

spirv.func @repeat_other() "None" {
  %r = spirv.EXT.ConstantCompositeReplicate [1 : i16] : !spirv.array<2 x vector<2xi8>>
  spirv.Return
}

spirv.func @wrap_nothing(%a: i8) "None" {
  %r = "spirv.SpecConstantOperation"() ({
    spirv.mlir.yield %a : i8
  }) : () -> i8
  spirv.Return
}

spirv.func @wrap_float(%a: f32) "None" {
  %r = spirv.SpecConstantOperation wraps "spirv.FNegate"(%a) : (f32) -> f32
  spirv.Return
}
