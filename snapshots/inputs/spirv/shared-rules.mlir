// Rules that other ops have too.

spirv.func @two_orderings() "None" {
  // Two orderings.
  spirv.ControlBarrier <Workgroup>, <Workgroup>, <Acquire|Release>
  spirv.Return
}

// -----

spirv.func @other_pointee(%p: !spirv.ptr<i16, StorageBuffer>, %x: i32) "None" {
  // The value is wider than the pointee.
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
