module {
  spirv.module Logical GLSL450 {
    spirv.func @main() "None" {
      %0 = spirv.Variable : !spirv.ptr<f32, Function>
      %cst_f32 = spirv.Constant 1.500000e+00 : f32
      %1 = spirv.FMul %cst_f32, %cst_f32 : f32
      spirv.Store "Function" %0, %1 : f32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main
    spirv.ExecutionMode @main "LocalSize", 64, 1, 1
  }
}
