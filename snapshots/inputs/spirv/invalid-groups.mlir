// Each function breaks one rule of the group instructions.

spirv.func @whole_device(%a: f32) "None" {
  %r = spirv.GroupFAdd <Device> <Reduce> %a : f32
  spirv.Return
}

spirv.func @workgroup_vote(%a: i1) "None" {
  %r = spirv.GroupNonUniformAny <Workgroup> %a : i1
  spirv.Return
}

spirv.func @no_cluster(%a: f32) "None" {
  %r = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %a : f32 -> f32
  spirv.Return
}

spirv.func @computed_cluster(%a: f32, %b: i32) "None" {
  %r = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %a cluster_size(%b) : f32, i32 -> f32
  spirv.Return
}

spirv.func @odd_cluster(%a: f32) "None" {
  %three = spirv.Constant 3 : i32
  %r = spirv.GroupNonUniformRotateKHR <Subgroup> %a, %three, cluster_size(%three) : f32, i32, i32 -> f32
  spirv.Return
}

spirv.func @four_axes(%a: f32, %b: vector<4xi32>) "None" {
  %r = spirv.GroupBroadcast <Workgroup> %a, %b : f32, vector<4xi32>
  spirv.Return
}

spirv.func @computed_id(%a: f32, %b: i32) "None" {
  %r = spirv.GroupNonUniformBroadcast <Subgroup> %a, %b : f32, i32
  spirv.Return
}

spirv.func @signed_mask(%a: f32, %b: si32) "None" {
  %r = spirv.GroupNonUniformShuffleXor <Subgroup> %a, %b : f32, si32
  spirv.Return
}
