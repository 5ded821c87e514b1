// Where MLIR 22.1 is wrong, or older than our definitions.

// DIFFERS: only where their extensions allow
!line = !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!rect = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!bfloat = !spirv.matrix<2 x vector<2xbf16>>

spirv.func @bfloat_bias(%a: !line, %b: f32, %c: bf16) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %c : !line, f32, bf16 -> vector<4xf32>
  spirv.Return
}

spirv.func @fp8_slopes(%a: !rect, %b: vector<2xf32>, %c: vector<2xf8E5M2>) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !rect, vector<2xf32>, vector<2xf8E5M2>, vector<2xf8E5M2> -> vector<4xf32>
  spirv.Return
}

spirv.func @bfloat_floor(%a: !line, %b: f32, %c: bf16) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["MinLod"], %c : !line, f32, bf16 -> vector<4xf32>
  spirv.Return
}

spirv.func @bfloat_product(%a: !bfloat) "None" {
  %r = spirv.MatrixTimesMatrix %a, %a : !bfloat, !bfloat -> !bfloat
  spirv.Return
}

spirv.func @bfloat_shuffle(%a: bf16, %b: i32) "None" {
  %r = spirv.GroupNonUniformShuffleUp <Subgroup> %a, %b : bf16, i32
  spirv.Return
}

// -----

// DIFFERS: only where their extensions allow
spirv.SpecConstant @half = 0.5 : f8E5M2
spirv.func @fp8(%v: vector<2xf8E4M3FN>, %i: i32, %unused: !spirv.sampler) "None" {
  %0 = spirv.Constant 0.5 : f8E4M3FN
  %1 = spirv.VectorInsertDynamic %0, %v[%i] : vector<2xf8E4M3FN>, i32
  %2 = spirv.Bitcast %1 : vector<2xf8E4M3FN> to bf16
  spirv.Return
}

// -----

// DIFFERS: as many as the mode takes
spirv.module @two_extents Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.ExecutionMode @main "LocalSize", 8, 8
}

spirv.module @value_unasked Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.ExecutionMode @main "OriginUpperLeft", 1
}

// -----

// DIFFERS: as many as the flags take
!line = !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>

spirv.func @no_offset(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias|ConstOffset"], %b : !line, f32, f32 -> vector<4xf32>
  spirv.Return
}

// -----

// DIFFERS: as many as the flags take
!line = !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>

spirv.func @offset(%a: !line, %b: f32, %c: i32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias|Offset"], %b, %c : !line, f32, f32, i32 -> vector<4xf32>
  spirv.Return
}

// -----

// DIFFERS: Needs the value
func.func private @f(!spirv.struct<(f32 [Location])>)

// -----

// DIFFERS: Needs a value that fits the selector
spirv.func @case_without_value(%a: i32) "None" {
  "spirv.Switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  spirv.Return
}

spirv.func @operands_without_case(%a: i32) "None" {
  "spirv.Switch"(%a)[^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  spirv.Return
}

// -----

// DIFFERS: Needs a value that fits the selector
spirv.func @wide_case(%a: i8) "None" {
  spirv.Switch %a : i8, [default: ^next, 256: ^next]
^next:
  spirv.Return
}

// -----

// DIFFERS: Needs `Aligned`
!a = !spirv.coopmatrix<2x4xf16, Subgroup, MatrixA>
!halves = !spirv.ptr<f16, Workgroup>

spirv.func @bare_alignment(%a: !halves, %b: i32) "None" {
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor> {alignment = 8 : i32} : !halves, i32 -> !a
  spirv.Return
}

// -----

// DIFFERS: a composite can be a constituent
spirv.module @unknown_constituent Logical GLSL450 {
  spirv.SpecConstantComposite @all (@n) : !spirv.array<1 x i8>
}

spirv.module @variable_constituent Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.SpecConstantComposite @all (@g) : !spirv.array<1 x i8>
}

// -----

// DIFFERS: a composite can be a constituent
spirv.SpecConstant @n = 1 : i32
spirv.SpecConstantComposite @size (@n, @n) : vector<2xi32>
spirv.SpecConstantComposite @sizes (@size) : !spirv.array<1 x vector<2xi32>>

// -----

// DIFFERS: Crashes or fails in silence
spirv.func @repeat_nothing() "None" {
  %r = spirv.EXT.ConstantCompositeReplicate [[]] : vector<2xi8>
  spirv.Return
}

spirv.func @wrap_argument(%a: i8) "None" {
  %r = spirv.SpecConstantOperation wraps "spirv.Not"(%a) : (i8) -> i8
  spirv.Return
}

// -----

// DIFFERS: Crashes or fails in silence
func.func private @f(!spirv.struct<node, (i8)>, !spirv.struct<node, (f32)>)

// -----

// DIFFERS: Wraps it round
func.func private @f(!spirv.array<4294967296 x f32>)

// -----

// DIFFERS: Prints all of it, and reads it back
spirv.func @kept(%a: !spirv.struct<(), Block>) "None" {
  %one = spirv.Constant 1 : i32 {note}
  %0 = "spirv.SpecConstantOperation"() ({
    %unused = spirv.Not %one : i32
    spirv.mlir.yield %one : i32
  }) : () -> i32
  spirv.mlir.loop control(Unroll|DependencyInfinite) attributes {note} {
  }
  spirv.Return
}
module attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, Unknown:CPU:7, #spirv.resource_limits<>>
} {}

// -----

// DIFFERS: The type that the variable holds
spirv.func @other_start() "None" {
  %one = spirv.Constant 1 : i8
  %r = "spirv.Variable"(%one) {storage_class = #spirv.storage_class<Function>} : (i8) -> !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

// DIFFERS: Prints all of it, and reads it back
spirv.func @pointer_defined_below(%x: i32) "None" {
  spirv.Branch ^define
^write:
  spirv.INTEL.SubgroupBlockWrite "Function" %p, %x : i32
  spirv.Return
^define:
  %p = spirv.Variable : !spirv.ptr<i32, Function>
  spirv.Branch ^write
}

// -----

// DIFFERS: Only types that SPIR-V has
func.func private @f(!spirv.rtarray<f128>)

// -----

// DIFFERS: Only types that SPIR-V has
func.func private @f(!spirv.struct<(i8, tensor<2xf32>)>)

// -----

// DIFFERS: Only types that SPIR-V has
func.func private @f(!spirv.struct<(vector<5xf32>)>)

// -----

// DIFFERS: Only types that SPIR-V has
func.func private @f(!spirv.matrix<2 x vector<2xf80>>)

// -----

// DIFFERS: Needs the value
func.func private @f(!spirv.struct<(f32 [BankwidthINTEL])>)

// -----

// DIFFERS: Needs the value
func.func private @f(!spirv.struct<(f32 [Flat = 1 : i32])>)

// -----

// DIFFERS: Needs the value
func.func private @f(!spirv.struct<(f32 [Location = "first"])>)

// -----

// DIFFERS: Needs the value
spirv.func @bare_location(%a: f32 {spirv.decoration = #spirv.decoration<Location>}) "None" {
  spirv.Return
}

// -----

// DIFFERS: as many, and of the same types
spirv.func @merges_other_type(%c: i1, %x: i32) "None" {
  %r = spirv.mlir.selection -> f16 {
    spirv.BranchConditional %c, ^then, ^end
  ^then:
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge %x : i32
  }
  spirv.Return
}

spirv.func @merges_nothing(%c: i1, %x: i32) "None" {
  %r = spirv.mlir.selection -> i32 {
    spirv.BranchConditional %c, ^then, ^end
  ^then:
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @loop_merges_more(%c: i1) "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^again, ^end
  ^again:
    spirv.Branch ^header
  ^end:
    spirv.mlir.merge %c : i1
  }
  spirv.Return
}

spirv.func @no_body() "None" {
  %r = spirv.mlir.selection -> i32 {
  }
  spirv.Return
}

// -----

// DIFFERS: The type that the variable holds
spirv.module Logical GLSL450 {
  spirv.SpecConstant @one = 1 : i32
  spirv.GlobalVariable @g initializer(@one) : !spirv.ptr<f32, Private>
}

// -----

// DIFFERS: only where their extensions allow
spirv.func @nested_fp8(%a: !spirv.ptr<i8, UniformConstant>, %b: !spirv.struct<(i8, !spirv.array<2 x f8E5M2>)>) "None" {
  %r = spirv.CL.printf %a %b : !spirv.ptr<i8, UniformConstant>, !spirv.struct<(i8, !spirv.array<2 x f8E5M2>)> -> i32
  spirv.Return
}

// -----

// DIFFERS: between two floats of one width
spirv.func @same_width(%a: bf16) "None" {
  %r = spirv.FConvert %a : bf16 to f16
  spirv.Return
}

// -----

// DIFFERS: A specialization constant as a cluster size
spirv.SpecConstant @lanes = 8 : i32
spirv.func @clusters(%a: i32) "None" {
  %n = spirv.mlir.referenceof @lanes : i32
  %r = spirv.GroupNonUniformIMul <Subgroup> <ClusteredReduce> %a cluster_size(%n) : i32, i32 -> i32
  spirv.Return
}

// -----

// DIFFERS: An unknown `spirv` or `llvm` op
spirv.func @misspelt(%a: i8) "None" {
  %r = "spirv.Nott"(%a) : (i8) -> i8
  spirv.Return
}
