// Each module or function breaks one rule of symbols or of discardable attributes.

spirv.module @foreign_member Logical GLSL450 {
  func.func private @host()
}

spirv.module @foreign_op Logical GLSL450 {
  spirv.func @main() "None" { cf.br ^end ^end: spirv.Return }
}

spirv.module @not_imported Logical GLSL450 {
  spirv.func @elsewhere() "None"
}

spirv.module @entry_is_variable Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.EntryPoint "Vertex" @g
}

spirv.module @nested_interface Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  "spirv.EntryPoint"() {execution_model = #spirv.execution_model<Vertex>, fn = @main, interface = [@a::@b]} : () -> ()
}

spirv.module @interface_is_function Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "Vertex" @main, @main
}

spirv.module @entry_twice Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "Vertex" @main
  spirv.EntryPoint "Vertex" @main
}

spirv.module @global_scalar Logical GLSL450 {
  "spirv.GlobalVariable"() {sym_name = "g", type = i8} : () -> ()
}

spirv.module @global_local Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Function>
}

spirv.module @global_from_global Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.GlobalVariable @h initializer(@g) : !spirv.ptr<i8, Private>
}

spirv.module @address_of_function Logical GLSL450 {
  spirv.func @main() "None" {
    %p = spirv.mlir.addressof @main : !spirv.ptr<i8, Input>
    spirv.Return
  }
}

spirv.module @address_of_other Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.func @main() "None" {
    %p = spirv.mlir.addressof @g : !spirv.ptr<f32, Input>
    spirv.Return
  }
}

spirv.module @negative_id Logical GLSL450 {
  spirv.SpecConstant @n spec_id(-1) = 1 : i32
}

spirv.module @vector_default Logical GLSL450 {
  spirv.SpecConstant @n = dense<1> : vector<2xi8>
}

spirv.module @odd_default Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i7
}

spirv.module @scalar_composite Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstantComposite @all (@n) : i32
}

spirv.module @matrix_composite Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstantComposite @all (@n) : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>
}

spirv.module @short_composite Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstantComposite @all (@n) : vector<2xi32>
}

spirv.module @other_constituent Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.SpecConstantComposite @all (@n) : !spirv.array<1 x i8>
}

spirv.module @repeat_unknown Logical GLSL450 {
  spirv.EXT.SpecConstantCompositeReplicate @all (@n) : vector<2xi8>
}

spirv.module @repeat_variable Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.EXT.SpecConstantCompositeReplicate @all (@g) : vector<2xi8>
}

spirv.module @repeat_other Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.EXT.SpecConstantCompositeReplicate @all (@n) : vector<2xi8>
}

spirv.module @refer_to_variable Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.func @main() "None" {
    %r = spirv.mlir.referenceof @g : i8
    spirv.Return
  }
}

spirv.module @refer_as_other Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  spirv.func @main() "None" {
    %r = spirv.mlir.referenceof @n : i8
    spirv.Return
  }
}

spirv.module @call_variable Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Input>
  spirv.func @main() "None" {
    spirv.FunctionCall @g() : () -> ()
    spirv.Return
  }
}

spirv.module @call_without_argument Logical GLSL450 {
  spirv.func @same(%x: i8) -> i8 "None" { spirv.ReturnValue %x : i8 }
  spirv.func @main() "None" {
    spirv.FunctionCall @same() : () -> ()
    spirv.Return
  }
}

spirv.module @call_with_other Logical GLSL450 {
  spirv.func @same(%x: i8) -> i8 "None" { spirv.ReturnValue %x : i8 }
  spirv.func @main(%a: f32) "None" {
    spirv.FunctionCall @same(%a) : (f32) -> ()
    spirv.Return
  }
}

spirv.module @call_without_result Logical GLSL450 {
  spirv.func @same(%x: i8) -> i8 "None" { spirv.ReturnValue %x : i8 }
  spirv.func @main(%a: i8) "None" {
    spirv.FunctionCall @same(%a) : (i8) -> ()
    spirv.Return
  }
}

spirv.module @call_for_other Logical GLSL450 {
  spirv.func @same(%x: i8) -> i8 "None" { spirv.ReturnValue %x : i8 }
  spirv.func @main(%a: i8) "None" {
    %r = spirv.FunctionCall @same(%a) : (i8) -> f32
    spirv.Return
  }
}

func.func private @unknown_on_op() attributes {spirv.speed = 1}

func.func private @abi_is_number() attributes {spirv.entry_point_abi = 1}

func.func private @target_is_text() attributes {spirv.target_env = "vulkan"}

func.func private @unknown_on_argument(i8 {spirv.speed = 1})

func.func private @decoration_is_number(i8 {spirv.decoration = 1})

func.func private @binding_is_number(i8 {spirv.interface_var_abi = 1})

func.func private @class_of_buffer(memref<4xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>})

func.func private @on_result() -> (i8 {spirv.decoration = #spirv.decoration<Flat>})
