// Instructions for one stage of the graphics pipeline, and hints to the driver.

let assemblyFormat = "attr-dict" in {
  def SPIRV_KillOp : SPIRV_Instruction<"Kill", "Discards the fragment", [Terminator]>;
  def SPIRV_EmitVertexOp : SPIRV_Instruction<"EmitVertex", "Adds the outputs to the current primitive as a vertex">;
  def SPIRV_EndPrimitiveOp : SPIRV_Instruction<"EndPrimitive", "Closes the current primitive and opens another">;
}

let assemblyFormat = "operands attr-dict `:` type(operands)" in {
  defvar count = SPIRV_SignlessOrUnsignedInt32;

  def SPIRV_EXTEmitMeshTasksOp
      : SPIRV_Instruction<"EXT.EmitMeshTasks", "Ends a task shader by launching a grid of mesh shaders", [Terminator]> {
    let arguments = (ins count:$group_count_x, count:$group_count_y, count:$group_count_z,
                     Optional<SPIRV_AnyPtr>:$payload);
    let rules = [When<"let Some(class) = $payload?.ty().storage_class()", [
      Rule<"class == StorageClass::TaskPayloadWorkgroupEXT",
           "payload must be a variable with a storage class of TaskPayloadWorkgroupEXT">,
    ]>];
  }

  def SPIRV_EXTSetMeshOutputsOp : SPIRV_Instruction<"EXT.SetMeshOutputs", "Says how much a mesh shader will put out"> {
    let arguments = (ins count:$vertex_count, count:$primitive_count);
  }
}

def SPIRV_KHRAssumeTrueOp : SPIRV_Instruction<"KHR.AssumeTrue", "Promises the optimizer that a condition holds"> {
  let arguments = (ins SPIRV_Bool:$condition);
  let assemblyFormat = "$condition attr-dict";
}
