// Arithmetic, comparisons and casts.

llvm.func @integers(%int: i32, %ints: vector<4xi32>) {
  %0 = llvm.add %int, %int overflow<nsw> : i32
  %1 = llvm.sub %ints, %ints overflow<nuw, nsw> : vector<4xi32>
  %2 = llvm.mul %int, %int overflow<none> : i32
  %3 = llvm.udiv exact %int, %int : i32
  %4 = llvm.sdiv %int, %int : i32
  %5 = llvm.urem %int, %int : i32
  %6 = llvm.srem %int, %int : i32
  %7 = llvm.and %int, %int : i32
  %8 = llvm.or disjoint %int, %int : i32
  %9 = llvm.xor %int, %int : i32
  %10 = llvm.shl %int, %int overflow<nuw> : i32
  %11 = llvm.lshr exact %int, %int : i32
  %12 = llvm.ashr %int, %int : i32
  llvm.return
}

llvm.func @floats(%float: f32, %floats: vector<4xf32>, %half: f16, %double: f64, %scalable: vector<[4]xf32>) {
  %0 = llvm.fadd %float, %float {fastmathFlags = #llvm.fastmath<contract, nnan>} : f32
  %1 = llvm.fsub %floats, %floats {fastmathFlags = #llvm.fastmath<none>} : vector<4xf32>
  %2 = llvm.fmul %float, %float {fastmathFlags = #llvm.fastmath<fast>} : f32
  %3 = llvm.fdiv %half, %half : f16
  %4 = llvm.frem %double, %double : f64
  %5 = llvm.fneg %scalable : vector<[4]xf32>
  llvm.return
}

llvm.func @choices(%generic: !llvm.ptr, %floats: vector<4xf32>, %ints: vector<4xi32>, %nested: !llvm.struct<(i64, array<2 x f32>)>) {
  %0 = llvm.icmp "ule" %generic, %generic : !llvm.ptr
  %1 = llvm.fcmp "_true" %floats, %floats {fastmathFlags = #llvm.fastmath<ninf>} : vector<4xf32>
  %2 = llvm.select %1, %ints, %ints : vector<4xi1>, vector<4xi32>
  %3 = llvm.freeze %nested : !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

llvm.func @casts(%byte: i8, %ints: vector<4xi32>, %long: i64, %float: f32, %int: i32, %shared: !llvm.ptr<3>, %halves: vector<2xf16>) {
  %0 = llvm.zext nneg %byte : i8 to i32
  %1 = llvm.sext %ints : vector<4xi32> to vector<4xi64>
  %2 = llvm.trunc %long overflow<nsw> : i64 to i8
  %3 = llvm.fptrunc %float : f32 to bf16
  %4 = llvm.fpext %float : f32 to f64
  %5 = llvm.fptoui %float : f32 to i8
  %6 = llvm.fptosi %float : f32 to i64
  %7 = llvm.uitofp nneg %int : i32 to f16
  %8 = llvm.sitofp %int : i32 to f32
  %9 = llvm.ptrtoint %shared : !llvm.ptr<3> to i32
  %10 = llvm.inttoptr %long dereferenceable<bytes = 8, mayBeNull = true> : i64 to !llvm.ptr
  %11 = llvm.addrspacecast %shared : !llvm.ptr<3> to !llvm.ptr
  %12 = llvm.bitcast %halves : vector<2xf16> to i32
  llvm.return
}

// -----

llvm.func @float_sum(%float: f32) {
  %0 = llvm.add %float, %float : f32
  llvm.return
}

llvm.func @compared_floats(%float: f32) {
  %0 = llvm.icmp "eq" %float, %float : f32
  llvm.return
}

llvm.func @vector_to_scalar(%bytes2: vector<2xi8>) {
  %0 = llvm.sext %bytes2 : vector<2xi8> to i32
  llvm.return
}

llvm.func @scalar_to_vector(%byte: i8) {
  %0 = llvm.zext %byte : i8 to vector<2xi32>
  llvm.return
}

llvm.func @longer_vector(%bytes2: vector<2xi8>) {
  %0 = llvm.zext %bytes2 : vector<2xi8> to vector<4xi32>
  llvm.return
}

llvm.func @same_width(%int: i32) {
  %0 = llvm.sext %int : i32 to i32
  llvm.return
}

llvm.func @pointer_to_bits(%generic: !llvm.ptr) {
  %0 = llvm.bitcast %generic : !llvm.ptr to i64
  llvm.return
}

llvm.func @pointer_to_vector(%generic: !llvm.ptr) {
  %0 = llvm.bitcast %generic : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

llvm.func @vector_to_pointer(%pointers: vector<2x!llvm.ptr>) {
  %0 = llvm.bitcast %pointers : vector<2x!llvm.ptr> to !llvm.ptr
  llvm.return
}

llvm.func @other_space(%generic: !llvm.ptr) {
  %0 = llvm.bitcast %generic : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

llvm.func @many_dereferenceable(%ints: vector<4xi32>) {
  %0 = llvm.inttoptr %ints dereferenceable<bytes = 4> : vector<4xi32> to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @unknown_predicate(%int: i32) {
  %0 = llvm.icmp "oeq" %int, %int : i32
  llvm.return
}

// -----

llvm.func @foreign_type() {
  %1 = llvm.icmp "eq" %0, %0 : index
  llvm.return
}

// -----

llvm.func @unknown_flag(%int: i32) {
  %0 = llvm.add %int, %int overflow<exact> : i32
  llvm.return
}
