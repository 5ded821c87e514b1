// Rules that other ops have too.

spirv.func @two_orderings() "None" {
  // expected-error @+1 {{expected at most one of these four memory constraints}}
  spirv.ControlBarrier <Workgroup>, <Workgroup>, <Acquire|Release>
  spirv.Return
}

// -----

spirv.func @other_pointee(%p: !spirv.ptr<i16, StorageBuffer>, %x: i32) "None" {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  "spirv.INTEL.SubgroupBlockWrite"(%p, %x) : (!spirv.ptr<i16, StorageBuffer>, i32) -> ()
  spirv.Return
}

// -----

!rect = !spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
spirv.func @level_of_rectangle(%a: !rect, %b: vector<2xi32>, %c: i32) "None" {
  // DIFFERS: of the types that the specification gives
  %r = spirv.ImageFetch %a, %b ["Lod"], %c : !rect, vector<2xi32>, i32 -> vector<4xf32>
  spirv.Return
}
