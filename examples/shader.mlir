// The first thing to try: `cargo run -- examples/shader.mlir`
spirv.module Logical GLSL450 {
  spirv.func @brightness(%colour: vector<4xf32>, %weights: vector<4xf32>) -> f32 "None" {
    %sum = spirv.Dot %colour, %weights : vector<4xf32> -> f32
    %half = spirv.Constant 0.5 : f32
    %dimmed = spirv.FMul %sum, %half : f32
    spirv.ReturnValue %dimmed : f32
  }
}
