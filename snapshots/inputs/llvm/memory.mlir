// Addresses and accesses.

llvm.func @addresses(%int: i32, %long: i64, %global: !llvm.ptr<1>, %generic: !llvm.ptr) {
  %0 = llvm.alloca %int x f64 {alignment = 16 : i64} : (i32) -> !llvm.ptr<5>
  %1 = llvm.alloca inalloca %long x !llvm.array<4 x i8> {alignment = 0 : i64} : (i64) -> !llvm.ptr
  %2 = llvm.getelementptr inbounds|nuw %global[%long, 1, %int] : (!llvm.ptr<1>, i64, i32) -> !llvm.ptr<1>, !llvm.struct<(i64, array<2 x f32>)>
  %3 = llvm.getelementptr %generic[-3] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

llvm.func @accesses(%global: !llvm.ptr<1>, %generic: !llvm.ptr, %nested: !llvm.struct<(i64, array<2 x f32>)>, %shared: !llvm.ptr<3>, %int: i32, %halves: vector<2xf16>, %long: i64) {
  %0 = llvm.load %global invariant {alignment = 16 : i64, nontemporal} : !llvm.ptr<1> -> vector<4xf32>
  %1 = llvm.load volatile %generic atomic syncscope("block") acquire dereferenceable<bytes = 4> {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  llvm.store %nested, %shared invariant_group : !llvm.struct<(i64, array<2 x f32>)>, !llvm.ptr<3>
  llvm.store %int, %shared atomic release {alignment = 4 : i64} : i32, !llvm.ptr<3>
  %2 = llvm.atomicrmw fadd %global, %halves monotonic : !llvm.ptr<1>, vector<2xf16>
  %3 = llvm.atomicrmw volatile _xor %global, %int syncscope("device") acq_rel : !llvm.ptr<1>, i32
  %4 = llvm.cmpxchg weak %global, %long, %long seq_cst acquire : !llvm.ptr<1>, i64
  llvm.fence syncscope("block") seq_cst
  llvm.return
}

// -----

llvm.func @opaque_slot(%int: i32) {
  %0 = llvm.alloca %int x !llvm.target<"demo"> : (i32) -> !llvm.ptr
  llvm.return
}

llvm.func @missing_operand(%generic: !llvm.ptr) {
  %0 = "llvm.getelementptr"(%generic) <{elem_type = i8, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

llvm.func @inner_flag(%generic: !llvm.ptr) {
  %0 = llvm.getelementptr inbounds_flag %generic[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

llvm.func @varying_member(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.getelementptr %generic[0, %int] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

llvm.func @no_such_member(%generic: !llvm.ptr) {
  %0 = llvm.getelementptr %generic[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

llvm.func @inside_a_float(%generic: !llvm.ptr) {
  %0 = llvm.getelementptr %generic[0, 1, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

llvm.func @sizeless(%generic: !llvm.ptr) {
  %0 = llvm.load %generic : !llvm.ptr -> !llvm.struct<"hidden", opaque>
  llvm.return
}

llvm.func @plain_with_scope(%generic: !llvm.ptr) {
  %0 = "llvm.load"(%generic) <{syncscope = "block"}> : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @three_bytes(%generic: !llvm.ptr) {
  %0 = llvm.load %generic atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i24
  llvm.return
}

llvm.func @atomic_vector(%ints: vector<4xi32>, %generic: !llvm.ptr) {
  llvm.store %ints, %generic atomic monotonic {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr
  llvm.return
}

llvm.func @releasing_load(%generic: !llvm.ptr) {
  %0 = llvm.load %generic atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}

llvm.func @unaligned(%int: i32, %generic: !llvm.ptr) {
  llvm.store %int, %generic atomic monotonic : i32, !llvm.ptr
  llvm.return
}

llvm.func @integer_lanes(%generic: !llvm.ptr, %ints: vector<4xi32>) {
  %0 = llvm.atomicrmw fmax %generic, %ints monotonic : !llvm.ptr, vector<4xi32>
  llvm.return
}

llvm.func @integer_fadd(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.atomicrmw fadd %generic, %int monotonic : !llvm.ptr, i32
  llvm.return
}

llvm.func @exchanged_bit(%generic: !llvm.ptr, %flag: i1) {
  %0 = llvm.atomicrmw xchg %generic, %flag monotonic : !llvm.ptr, i1
  llvm.return
}

llvm.func @float_add(%generic: !llvm.ptr, %float: f32) {
  %0 = llvm.atomicrmw add %generic, %float monotonic : !llvm.ptr, f32
  llvm.return
}

llvm.func @unordered_update(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.atomicrmw add %generic, %int unordered : !llvm.ptr, i32
  llvm.return
}

llvm.func @compared_bit(%generic: !llvm.ptr, %flag: i1) {
  %0 = llvm.cmpxchg %generic, %flag, %flag monotonic monotonic : !llvm.ptr, i1
  llvm.return
}

llvm.func @unordered_exchange(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.cmpxchg %generic, %int, %int monotonic unordered : !llvm.ptr, i32
  llvm.return
}

llvm.func @releasing_failure(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.cmpxchg %generic, %int, %int seq_cst release : !llvm.ptr, i32
  llvm.return
}

llvm.func @weak_fence() {
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @no_signature(%int: i32) {
  %0 = llvm.alloca %int x i8 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @worded_alignment(%int: i32) {
  %0 = llvm.alloca %int x i8 {alignment = "8"} : (i32) -> !llvm.ptr
  llvm.return
}
