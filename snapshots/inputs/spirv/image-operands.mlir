// The arguments of image operands, as the specification has them.

// DIFFERS: of the types that the specification gives
!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!multi = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
!plane = !spirv.sampled_image<!texture>
!cube = !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!rect = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!at = vector<2xf32>
!step = vector<2xi32>
!steps = !spirv.array<4 x !step>

spirv.func @fetch_level(%a: !texture, %b: !step, %c: i32, %d: !step) "None" {
  %r = spirv.ImageFetch %a, %b ["Lod|Offset"], %c, %d : !texture, !step, i32, !step -> vector<4xf32>
  spirv.Return
}

spirv.func @fetch_sample(%a: !multi, %b: !step, %c: i32) "None" {
  %r = spirv.ImageFetch %a, %b ["Sample"], %c : !multi, !step, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @clamped_slopes(%a: !plane, %b: !at, %c: !at, %d: !at, %e: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad|MinLod"], %c, %d, %e : !plane, !at, !at, !at, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @publish(%a: !storage, %b: !step, %c: f32, %d: i32) "None" {
  spirv.ImageWrite %a, %b, %c ["MakeTexelAvailable|NonPrivateTexel"], %d : !storage, !step, f32, i32
  spirv.Return
}

spirv.func @gather(%a: !plane, %b: !at, %c: f32, %d: !steps) "None" {
  %r = spirv.ImageDrefGather %a, %b, %c ["Offsets"], %d : !plane, !at, f32, !steps -> vector<4xf32>
  spirv.Return
}

spirv.func @fixed_offset(%a: !plane, %b: !at) "None" {
  %c = spirv.Constant dense<[1, -1]> : !step
  %r = spirv.ImageSampleImplicitLod %a, %b ["ConstOffset"], %c : !plane, !at, !step -> vector<4xf32>
  spirv.Return
}

// -----

// DIFFERS: of the types that the specification gives
!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!multi = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
!plane = !spirv.sampled_image<!texture>
!cube = !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!rect = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!at = vector<2xf32>
!step = vector<2xi32>
!steps = !spirv.array<4 x !step>

spirv.func @half_bias(%a: !plane, %b: !at, %c: f16) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %c : !plane, !at, f16 -> vector<4xf32>
  spirv.Return
}

spirv.func @float_level_in_fetch(%a: !texture, %b: !step, %c: f32) "None" {
  %r = spirv.ImageFetch %a, %b ["Lod"], %c : !texture, !step, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @double_level(%a: !plane, %b: !at, %c: f64) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod"], %c : !plane, !at, f64 -> vector<4xf32>
  spirv.Return
}

spirv.func @level_of_multisampled(%a: !multi, %b: !step, %c: i32) "None" {
  %r = spirv.ImageFetch %a, %b ["Lod"], %c : !multi, !step, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @two_offsets(%a: !plane, %b: !at, %c: !step, %d: !step) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["ConstOffset|Offset"], %c, %d : !plane, !at, !step, !step -> vector<4xf32>
  spirv.Return
}

spirv.func @offset_on_cube(%a: !cube, %b: vector<3xf32>, %c: !step) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Offset"], %c : !cube, vector<3xf32>, !step -> vector<4xf32>
  spirv.Return
}

spirv.func @float_offset(%a: !plane, %b: !at, %c: !at) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Offset"], %c : !plane, !at, !at -> vector<4xf32>
  spirv.Return
}

spirv.func @short_offset(%a: !plane, %b: !at, %c: i32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Offset"], %c : !plane, !at, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @offsets_without_gather(%a: !plane, %b: !at, %c: !steps) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Offsets"], %c : !plane, !at, !steps -> vector<4xf32>
  spirv.Return
}

spirv.func @one_of_four_offsets(%a: !plane, %b: !at, %c: f32, %d: !step) "None" {
  %r = spirv.ImageDrefGather %a, %b, %c ["Offsets"], %d : !plane, !at, f32, !step -> vector<4xf32>
  spirv.Return
}

spirv.func @varying_offset(%a: !plane, %b: !at, %c: !step) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["ConstOffset"], %c : !plane, !at, !step -> vector<4xf32>
  spirv.Return
}

spirv.func @sample_of_single(%a: !texture, %b: !step, %c: i32) "None" {
  %r = spirv.ImageFetch %a, %b ["Sample"], %c : !texture, !step, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @float_sample(%a: !multi, %b: !step, %c: f32) "None" {
  %r = spirv.ImageFetch %a, %b ["Sample"], %c : !multi, !step, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @clamped_level(%a: !plane, %b: !at, %c: f32, %d: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod|MinLod"], %c, %d : !plane, !at, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @clamped_rectangle(%a: !rect, %b: !at, %c: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["MinLod"], %c : !rect, !at, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @publish_a_read(%a: !storage, %b: !step, %c: i32) "None" {
  %r = spirv.ImageRead %a, %b ["MakeTexelAvailable|NonPrivateTexel"], %c : !storage, !step, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @observe_a_write(%a: !storage, %b: !step, %c: f32, %d: i32) "None" {
  spirv.ImageWrite %a, %b, %c ["MakeTexelVisible|NonPrivateTexel"], %d : !storage, !step, f32, i32
  spirv.Return
}

spirv.func @private_texel(%a: !storage, %b: !step, %c: i32) "None" {
  %r = spirv.ImageRead %a, %b ["MakeTexelVisible"], %c : !storage, !step, i32 -> vector<4xf32>
  spirv.Return
}
