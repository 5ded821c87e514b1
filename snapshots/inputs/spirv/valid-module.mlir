// Modules, constants, control flow and graphs.

spirv.module @demo Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], [SPV_KHR_8bit_storage]> attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, api=Vulkan, Intel:IntegratedGPU:42,
    #spirv.resource_limits<subgroup_size = 16, cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<
      m_size = 8, n_size = 8, k_size = 16, a_type = f16, b_type = f16, c_type = f32, result_type = f32,
      acc_sat = false, scope = <Subgroup>>]>>
} {
  spirv.SpecConstant @width spec_id(3) = 64 : i32
  spirv.SpecConstantComposite @size (@width, @width) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @scale bind(0, 2) {non_writable} : !spirv.ptr<f32, Uniform>
  spirv.GlobalVariable @both {descriptor_set = 0 : i32, binding = 3 : i32, built_in = "Layer"} : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @limit initializer(@width) : !spirv.ptr<i32, Private>

  spirv.func @imported(i32) -> i32 "Pure|Inline" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "twice", linkage_type = <Import>>
  }

  spirv.func @constants() "None" {
    %0 = spirv.Constant true
    %1 = spirv.Constant -3 : si8
    %2 = spirv.Constant 0.5 : bf16
    %3 = spirv.Constant dense<[1.0, 2.0]> : vector<2xf16>
    %4 = spirv.Constant [[1 : i32], [2 : i32]] : !spirv.array<2 x !spirv.array<1 x i32>>
    %5 = spirv.Constant dense<7> : tensor<6xi8> : !spirv.array<2 x !spirv.array<3 x i8>>
    %6 = spirv.EXT.ConstantCompositeReplicate [1.0 : f32] : !spirv.array<2 x vector<4xf32>>
    %7 = spirv.mlir.referenceof @width : i32
    %8 = spirv.SpecConstantOperation wraps "spirv.IMul"(%7, %7) : (i32, i32) -> i32
    %9 = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %10 = spirv.FunctionCall @imported(%8) : (i32) -> i32
    spirv.Return
  }

  spirv.func @control(%c: i1, %i: i32) -> i32 "None" {
    %chosen = spirv.mlir.selection control(Flatten) -> i32 {
      spirv.Switch %i : i32, [
        default: ^done(%i : i32),
        4: ^never,
        -1: ^done(%i : i32)
      ]
    ^never:
      spirv.Unreachable
    ^done(%value: i32):
      spirv.mlir.merge %value : i32
    }
    spirv.mlir.loop control(DontUnroll) {
      spirv.Branch ^header(%chosen : i32)
    ^header(%count: i32):
      spirv.BranchConditional %c [9, 1], ^again, ^done
    ^again:
      spirv.Branch ^header(%count : i32)
    ^done:
      spirv.mlir.merge
    }
    spirv.ReturnValue %chosen : i32
  }

  spirv.func @stages(%c: i1, %n: i32, %payload: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
    spirv.KHR.AssumeTrue %c
    spirv.EmitVertex
    spirv.EndPrimitive
    spirv.EXT.SetMeshOutputs %n, %n : i32, i32
    spirv.BranchConditional %c, ^launch, ^discard
  ^launch:
    spirv.EXT.EmitMeshTasks %n, %n, %n, %payload : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
  ^discard:
    spirv.Kill
  }

  spirv.EntryPoint "GLCompute" @constants, @id, @scale
  spirv.ExecutionMode @constants "LocalSize", 8, 4, 1
  spirv.ExecutionMode @constants "ContractionOff"

  spirv.ARM.Graph @weights(%any: !spirv.arm.tensor<*xi8>, %open: !spirv.arm.tensor<?x?xi8>)
      -> (!spirv.arm.tensor<2x3xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<2x3xi8>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2x3xi8>
  }
  spirv.ARM.GraphEntryPoint @weights, @scale
}

func.func private @kernel(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>})
  attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>}
