// Each function shows the description of one type constraint.

spirv.func @integers(%a: f32, %b: f32) "None" {
  %r = "spirv.IAdd"(%a, %b) : (f32, f32) -> f32
  spirv.Return
}

spirv.func @bits(%a: f32) "None" {
  %r = "spirv.BitCount"(%a) : (f32) -> f32
  spirv.Return
}

spirv.func @booleans(%a: i8, %b: i8) "None" {
  %r = "spirv.LogicalAnd"(%a, %b) : (i8, i8) -> i8
  spirv.Return
}

spirv.func @floats(%a: i8) "None" {
  %r = "spirv.GL.Sqrt"(%a) : (i8) -> i8
  spirv.Return
}

spirv.func @narrow_floats(%a: f64) "None" {
  %r = "spirv.GL.Sin"(%a) : (f64) -> f64
  spirv.Return
}

spirv.func @pointer(%a: i8) "None" {
  %r = "spirv.Load"(%a) : (i8) -> i8
  spirv.Return
}

spirv.func @image(%a: i8) "None" {
  %r = "spirv.ImageQuerySize"(%a) : (i8) -> i32
  spirv.Return
}

spirv.func @sampled_image(%a: i8) "None" {
  %r = "spirv.Image"(%a) : (i8) -> i8
  spirv.Return
}

spirv.func @matrix(%a: i8) "None" {
  %r = "spirv.Transpose"(%a) : (i8) -> i8
  spirv.Return
}

spirv.func @struct(%a: i8, %b: i8) "None" {
  %r = "spirv.IAddCarry"(%a, %b) : (i8, i8) -> i8
  spirv.Return
}
