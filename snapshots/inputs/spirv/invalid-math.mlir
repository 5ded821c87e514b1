// Each function breaks one rule of arithmetic, selection or conversion.

spirv.func @five_lanes(%a: vector<5xf32>) "None" {
  %r = spirv.FAdd %a, %a : vector<5xf32>
  spirv.Return
}

spirv.func @bfloat_sum(%a: bf16) "None" {
  %r = spirv.FAdd %a, %a : bf16
  spirv.Return
}

spirv.func @lone_member(%a: i8) "None" {
  %r = "spirv.IAddCarry"(%a, %a) : (i8, i8) -> !spirv.struct<(i8)>
  spirv.Return
}

spirv.func @wider_carry(%a: i8) "None" {
  %r = spirv.IAddCarry %a, %a : !spirv.struct<(i8, i16)>
  spirv.Return
}

spirv.func @longer_product(%a: vector<2xf32>, %b: f32) "None" {
  %r = spirv.VectorTimesScalar %a, %b : (vector<2xf32>, f32) -> vector<3xf32>
  spirv.Return
}

spirv.func @narrow_scale(%a: vector<2xf32>, %b: f16) "None" {
  %r = spirv.VectorTimesScalar %a, %b : (vector<2xf32>, f16) -> vector<2xf32>
  spirv.Return
}

spirv.func @packed_vector(%a: vector<4xi8>) "None" {
  %r = spirv.SDot %a, %a, <PackedVectorFormat4x8Bit> : vector<4xi8> -> i32
  spirv.Return
}

spirv.func @unpacked_scalar(%a: i32) "None" {
  %r = spirv.SDot %a, %a : i32 -> i32
  spirv.Return
}

spirv.func @packed_long(%a: i64) "None" {
  %r = spirv.UDot %a, %a, <PackedVectorFormat4x8Bit> : i64 -> i64
  spirv.Return
}

spirv.func @narrow_total(%a: vector<4xi8>) "None" {
  %r = spirv.SUDot %a, %a : vector<4xi8> -> i16
  spirv.Return
}

spirv.func @select_scalar(%a: vector<2xi1>, %b: f32) "None" {
  %r = spirv.Select %a, %b, %b : vector<2xi1>, f32
  spirv.Return
}

spirv.func @select_longer(%a: vector<2xi1>, %b: vector<3xf32>) "None" {
  %r = spirv.Select %a, %b, %b : vector<2xi1>, vector<3xf32>
  spirv.Return
}

spirv.func @one_exponent(%a: vector<2xf32>, %b: i32) "None" {
  %r = spirv.GL.Ldexp %a : vector<2xf32>, %b : i32 -> vector<2xf32>
  spirv.Return
}

spirv.func @three_exponents(%a: vector<2xf32>, %b: vector<3xi32>) "None" {
  %r = spirv.GL.Ldexp %a : vector<2xf32>, %b : vector<3xi32> -> vector<2xf32>
  spirv.Return
}

spirv.func @no_exponent(%a: f32) "None" {
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32)>
  spirv.Return
}

spirv.func @other_significand(%a: f32) "None" {
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f16, i32)>
  spirv.Return
}

spirv.func @short_exponents(%a: f32) "None" {
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, vector<2xi8>)>
  spirv.Return
}

spirv.func @short_exponent(%a: f32) "None" {
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, i8)>
  spirv.Return
}

spirv.func @two_exponents(%a: f32) "None" {
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, vector<2xi32>)>
  spirv.Return
}

spirv.func @same_type(%a: f16) "None" {
  %r = spirv.FConvert %a : f16 to f16
  spirv.Return
}

spirv.func @same_type(%a: i8) "None" {
  %r = spirv.Bitcast %a : i8 to i8
  spirv.Return
}

spirv.func @from_pointer(%a: !spirv.ptr<i8, Generic>) "None" {
  %r = spirv.Bitcast %a : !spirv.ptr<i8, Generic> to i64
  spirv.Return
}

spirv.func @to_pointer(%a: i64) "None" {
  %r = spirv.Bitcast %a : i64 to !spirv.ptr<i8, Generic>
  spirv.Return
}

spirv.func @more_bits(%a: f16) "None" {
  %r = spirv.Bitcast %a : f16 to vector<4xi8>
  spirv.Return
}

spirv.func @signed_address(%a: si64) "None" {
  %r = spirv.ConvertUToPtr %a : si64 to !spirv.ptr<i8, Generic>
  spirv.Return
}

spirv.func @signed_result(%a: !spirv.ptr<i8, Generic>) "None" {
  %r = spirv.ConvertPtrToU %a : !spirv.ptr<i8, Generic> to si64
  spirv.Return
}

spirv.module Logical GLSL450 {
  spirv.func @logical_address(%a: !spirv.ptr<i8, Generic>) "None" {
    %r = spirv.ConvertPtrToU %a : !spirv.ptr<i8, Generic> to i64
    spirv.Return
  }
  spirv.func @logical_pointer(%a: i64) "None" {
    %r = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<i8, Generic>
    spirv.Return
  }
}

spirv.func @from_input(%a: !spirv.ptr<i8, Input>) "None" {
  %r = spirv.PtrCastToGeneric %a : !spirv.ptr<i8, Input> to !spirv.ptr<i8, Generic>
  spirv.Return
}

spirv.func @stays_specific(%a: !spirv.ptr<i8, Function>) "None" {
  %r = spirv.PtrCastToGeneric %a : !spirv.ptr<i8, Function> to !spirv.ptr<i8, Function>
  spirv.Return
}

spirv.func @was_specific(%a: !spirv.ptr<i8, Function>) "None" {
  %r = spirv.GenericCastToPtr %a : !spirv.ptr<i8, Function> to !spirv.ptr<i8, Function>
  spirv.Return
}

spirv.func @stays_generic(%a: !spirv.ptr<i8, Generic>) "None" {
  %r = spirv.GenericCastToPtr %a : !spirv.ptr<i8, Generic> to !spirv.ptr<i8, Generic>
  spirv.Return
}

spirv.func @other_pointee(%a: !spirv.ptr<i8, Generic>) "None" {
  %r = spirv.GenericCastToPtrExplicit %a : !spirv.ptr<i8, Generic> to !spirv.ptr<f16, Function>
  spirv.Return
}
