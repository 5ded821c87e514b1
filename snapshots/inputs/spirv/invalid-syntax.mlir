// Types, attributes and ops that cannot be read.

func.func private @f(!spirv.array<0 x f32>)
// -----
func.func private @f(!spirv.array<2x2xf32>)
// -----
func.func private @f(!spirv.array<2 x vector<2x2xf32>>)
// -----
func.func private @f(!spirv.array<2 x f32, stride=0>)
// -----
func.func private @f(!spirv.rtarray<vector<8xf32>>)
// -----
func.func private @f(!spirv.ptr<i7, Function>)
// -----
func.func private @f(!spirv.ptr<index, Function>)
// -----
func.func private @f(!spirv.ptr<f32, Heap>)
// -----
func.func private @f(!spirv.matrix<5 x vector<2xf32>>)
// -----
func.func private @f(!spirv.matrix<2 x f32>)
// -----
func.func private @f(!spirv.matrix<2 x vector<2x2xf32>>)
// -----
func.func private @f(!spirv.matrix<2 x vector<8xf32>>)
// -----
func.func private @f(!spirv.matrix<2 x vector<2xi8>>)
// -----
func.func private @f(!spirv.coopmatrix<4xf16, Subgroup, MatrixA>)
// -----
func.func private @f(!spirv.coopmatrix<4x4xf16, Team, MatrixA>)
// -----
func.func private @f(!spirv.arm.tensor<i8>)
// -----
func.func private @f(!spirv.arm.tensor<2x0xi8>)
// -----
func.func private @f(!spirv.arm.tensor<2x?xi8>)
// -----
func.func private @f(!spirv.image<f32, Dim4D>)
// -----
func.func private @f(!spirv.sampled_image<f32>)
// -----
func.func private @f(!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)
// -----
func.func private @f(!spirv.struct<(f32 [0], i8)>)
// -----
func.func private @f(!spirv.struct<lost>)
// -----
func.func private @f(!spirv.struct<node, (!spirv.struct<node, (i8)>)>)
// -----
func.func private @f(!spirv.list<f32>)
// -----
module attributes {demo.value = #spirv.vce<v2.0, [], []>} {}
// -----
module attributes {demo.value = #spirv.vce<v1.0, [Magic], []>} {}
// -----
module attributes {demo.value = #spirv.target_env<#spirv.vce<v1.0, [], []>, Intel:4, #spirv.resource_limits<>>} {}
// -----
module attributes {demo.value = #spirv.interface_var_abi<(0, first)>} {}
// -----
module attributes {demo.value = #spirv.colour<red>} {}
// -----
spirv.func @unknown_class() "None" {
  %r = spirv.Load "Heap" %p : f32
  spirv.Return
}
// -----
spirv.func @scalar_variable() "None" {
  %r = spirv.Variable : f32
  spirv.Return
}
// -----
spirv.func @scalar_carry(%a: i8) "None" {
  %r = spirv.IAddCarry %a, %a : i8
  spirv.Return
}
// -----
spirv.func @float_index(%a: vector<2xi8>) "None" {
  %r = spirv.CompositeExtract %a[0.5] : vector<2xi8>
  spirv.Return
}
// -----
spirv.func @unknown_control() "None" {
  spirv.mlir.loop control(Forever) {}
  spirv.Return
}
