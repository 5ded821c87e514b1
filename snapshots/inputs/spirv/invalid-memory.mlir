// Each function breaks one rule of variables, access or ordering.

!local = !spirv.ptr<f32, Function>
!pair = !spirv.ptr<!spirv.struct<(f32, i8)>, Function>
!holder = !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>

spirv.func @private_local() "None" {
  %r = spirv.Variable : !spirv.ptr<f32, Private>
  spirv.Return
}

spirv.func @two_classes() "None" {
  %r = "spirv.Variable"() {storage_class = #spirv.storage_class<Function>} : () -> !spirv.ptr<f32, Input>
  spirv.Return
}

spirv.func @computed_start(%a: f32) "None" {
  %r = spirv.Variable init(%a) : !local
  spirv.Return
}

spirv.func @bound_local() "None" {
  %r = spirv.Variable bind(0, 1) : !local
  spirv.Return
}

spirv.func @aliasing_unsaid() "None" {
  %r = spirv.Variable : !holder
  spirv.Return
}

spirv.func @aliasing_said_twice() "None" {
  %r = spirv.Variable {aliased_pointer, restrict_pointer} : !holder
  spirv.Return
}

spirv.func @load_other(%a: !local) "None" {
  %r = "spirv.Load"(%a) : (!local) -> i8
  spirv.Return
}

spirv.func @store_other(%a: !local, %b: i8) "None" {
  "spirv.Store"(%a, %b) : (!local, i8) -> ()
  spirv.Return
}

spirv.func @aligned_to_nothing(%a: !local) "None" {
  %r = "spirv.Load"(%a) {memory_access = #spirv.memory_access<Aligned>} : (!local) -> f32
  spirv.Return
}

spirv.func @volatile_alignment(%a: !local) "None" {
  %r = spirv.Load "Function" %a ["Volatile"] {alignment = 4 : i32} : f32
  spirv.Return
}

spirv.func @bare_alignment(%a: !local) "None" {
  %r = spirv.Load "Function" %a {alignment = 4 : i32} : f32
  spirv.Return
}

spirv.func @bare_source_alignment(%a: !local) "None" {
  "spirv.CopyMemory"(%a, %a) {source_alignment = 4 : i32} : (!local, !local) -> ()
  spirv.Return
}

spirv.func @copy_other(%a: !local, %b: !pair) "None" {
  "spirv.CopyMemory"(%a, %b) : (!local, !pair) -> ()
  spirv.Return
}

spirv.func @block_of_other(%a: !local) "None" {
  %r = spirv.INTEL.SubgroupBlockRead %a : !local -> vector<2xi8>
  spirv.Return
}

spirv.func @into_scalar(%a: !local, %b: i32) "None" {
  %r = spirv.AccessChain %a[%b] : !local, i32 -> !local
  spirv.Return
}

spirv.func @member_by_argument(%a: !pair, %b: i32) "None" {
  %r = spirv.AccessChain %a[%b] : !pair, i32 -> !local
  spirv.Return
}

spirv.func @member_by_sum(%a: !pair, %b: i32) "None" {
  %sum = spirv.IAdd %b, %b : i32
  %r = spirv.AccessChain %a[%sum] : !pair, i32 -> !local
  spirv.Return
}

spirv.func @third_of_two(%a: !pair) "None" {
  %two = spirv.Constant 2 : i32
  %r = spirv.AccessChain %a[%two] : !pair, i32 -> !local
  spirv.Return
}

spirv.func @other_member(%a: !pair) "None" {
  %one = spirv.Constant 1 : i32
  %r = spirv.AccessChain %a[%one] : !pair, i32 -> !local
  spirv.Return
}

spirv.func @two_orderings() "None" {
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  spirv.Return
}

spirv.func @local_payload(%a: i32, %b: !local) "None" {
  spirv.EXT.EmitMeshTasks %a, %a, %a, %b : i32, i32, i32, !local
^after:
  spirv.Return
}

spirv.func @two_atomic_orderings(%a: !local, %b: f32) "None" {
  %r = spirv.EXT.AtomicFAdd <Device> <Release|SequentiallyConsistent> %a, %b : !local
  spirv.Return
}

spirv.func @other_class(%a: !local, %b: i32) "None" {
  %r = spirv.PtrAccessChain %a[%b] : !local, i32 -> !spirv.ptr<f32, Private>
  spirv.Return
}
