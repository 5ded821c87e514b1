// Each function breaks one rule of images.

!texture = !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!line = !spirv.sampled_image<!texture>
!rect = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
!storage = !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, R32f>
!subpass = !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>

spirv.func @read_texture(%a: !texture, %b: i32) "None" {
  %r = spirv.ImageRead %a, %b : !texture, i32 -> f32
  spirv.Return
}

spirv.func @no_flags(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b, %b : !line, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @both_levels(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod|Grad"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @explicit_bias(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Bias|Lod"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @implicit_level(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Lod"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @implicit_slopes(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Grad"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @no_bias(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @rect_bias(%a: !rect, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %b : !rect, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @no_level(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod"] : !line, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @integer_level(%a: !line, %b: f32, %c: i32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod"], %c : !line, f32, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @rect_level(%a: !rect, %b: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod"], %b : !rect, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @one_slope(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %b : !line, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @integer_slopes(%a: !line, %b: f32, %c: i32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !line, f32, i32, i32 -> vector<4xf32>
  spirv.Return
}

spirv.func @flat_slopes(%a: !rect, %b: vector<2xf32>, %c: f32) "None" {
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !rect, vector<2xf32>, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @two_biases(%a: !line, %b: f32) "None" {
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %b, %b : !line, f32, f32, f32 -> vector<4xf32>
  spirv.Return
}

spirv.func @subpass_size(%a: !subpass) "None" {
  %r = spirv.ImageQuerySize %a : !subpass -> i32
  spirv.Return
}

spirv.func @texture_size(%a: !texture) "None" {
  %r = spirv.ImageQuerySize %a : !texture -> i32
  spirv.Return
}

spirv.func @layers_left_out(%a: !storage) "None" {
  %r = spirv.ImageQuerySize %a : !storage -> vector<2xi32>
  spirv.Return
}
