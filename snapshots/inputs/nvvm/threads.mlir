// Ops of one thread, and exchanges within a warp.

llvm.func @thread(%float: f32, %int: i32, %bytes4: vector<4xi8>, %shorts: vector<2xi16>, %shared: !llvm.ptr<3>, %flag: i1) {
  %0 = nvvm.rcp.approx.ftz.f %float : f32
  %1 = nvvm.prmt <f4e> %int, %int, %int : i32
  %2 = nvvm.prmt <rc16> %int, %int : i32
  %3 = nvvm.dot.accumulate.4way %bytes4 <signed>, %bytes4 <unsigned>, %int : vector<4xi8>, vector<4xi8>
  %4 = nvvm.dot.accumulate.2way %shorts <unsigned>, %bytes4 <signed>, %int {b_hi = true} : vector<2xi16>, vector<4xi8>
  %5 = nvvm.mapa %shared, %int : !llvm.ptr<3> -> !llvm.ptr<7>
  %6 = nvvm.inline_ptx "brev.b32 {$w0}, {$r0};" ro(%int : i32), predicate = %flag -> i32
  nvvm.inline_ptx "neg.f32 {$rw0}, {$rw0};" rw(%float : f32)
  nvvm.nanosleep %int
  nvvm.pmevent id = 15
  nvvm.pmevent mask = 6
  nvvm.setmaxregister decrease 24
  nvvm.breakpoint
  nvvm.exit
  llvm.return
}

llvm.func @warp(%int: i32, %float: f32, %flag: i1, %long: i64) {
  %0 = nvvm.redux.sync umax %int, %int : i32 -> i32
  %1 = nvvm.redux.sync fmin %float, %int {abs = true, nan = true} : f32 -> f32
  %2 = nvvm.shfl.sync down %int, %float, %int, %int : f32 -> f32
  %3 = nvvm.shfl.sync idx %int, %int, %int, %int {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  %4 = nvvm.vote.sync ballot %int, %flag -> i32
  %5 = nvvm.vote.sync uni %int, %flag -> i1
  %6 = nvvm.match.sync any %int, %long : i64 -> i32
  %7 = nvvm.match.sync all %int, %int : i32 -> !llvm.struct<(i32, i1)>
  %8 = nvvm.elect.sync -> i1
  %9 = nvvm.elect.sync %int -> i1
  nvvm.bar.warp.sync %int : i32
  llvm.return
}

// -----

llvm.func @one_word(%int: i32) {
  %0 = nvvm.prmt <default> %int, %int : i32
  llvm.return
}

llvm.func @two_words(%int: i32) {
  %0 = nvvm.prmt <ecl> %int, %int, %int : i32
  llvm.return
}

llvm.func @generic_to_cluster(%generic: !llvm.ptr, %int: i32) {
  %0 = nvvm.mapa %generic, %int : !llvm.ptr -> !llvm.ptr<7>
  llvm.return
}

llvm.func @no_event() {
  nvvm.pmevent
  llvm.return
}

llvm.func @both_events() {
  nvvm.pmevent id = 2 mask = 2
  llvm.return
}

llvm.func @negative_event() {
  nvvm.pmevent id = -1
  llvm.return
}

llvm.func @odd_register_count() {
  nvvm.setmaxregister increase 100
  llvm.return
}

llvm.func @too_many_registers() {
  nvvm.setmaxregister increase 264
  llvm.return
}

llvm.func @integer_abs(%int: i32) {
  %0 = nvvm.redux.sync max %int, %int {abs = true} : i32 -> i32
  llvm.return
}

llvm.func @integer_nan(%int: i32) {
  %0 = nvvm.redux.sync max %int, %int {nan = true} : i32 -> i32
  llvm.return
}

llvm.func @float_xor(%float: f32, %int: i32) {
  %0 = nvvm.redux.sync xor %float, %int : f32 -> f32
  llvm.return
}

llvm.func @no_pair(%int: i32) {
  %0 = nvvm.shfl.sync up %int, %int, %int, %int {return_value_and_is_valid} : i32 -> i32
  llvm.return
}

llvm.func @wrong_first(%int: i32) {
  %0 = nvvm.shfl.sync up %int, %int, %int, %int {return_value_and_is_valid} : i32 -> !llvm.struct<(f32, i1)>
  llvm.return
}

llvm.func @wrong_second(%int: i32) {
  %0 = nvvm.shfl.sync up %int, %int, %int, %int {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i8)>
  llvm.return
}

llvm.func @unasked_pair(%int: i32) {
  %0 = nvvm.shfl.sync up %int, %int, %int, %int : i32 -> !llvm.struct<(i32, i1)>
  llvm.return
}

llvm.func @changed_type(%int: i32) {
  %0 = nvvm.shfl.sync up %int, %int, %int, %int : i32 -> f32
  llvm.return
}

llvm.func @narrow_ballot(%int: i32, %flag: i1) {
  %0 = nvvm.vote.sync ballot %int, %flag -> i1
  llvm.return
}

llvm.func @wide_vote(%int: i32, %flag: i1) {
  %0 = nvvm.vote.sync all %int, %flag -> i32
  llvm.return
}

llvm.func @match_all(%int: i32) {
  %0 = nvvm.match.sync all %int, %int : i32 -> i32
  llvm.return
}

llvm.func @match_any(%int: i32) {
  %0 = nvvm.match.sync any %int, %int : i32 -> !llvm.struct<(i32, i1)>
  llvm.return
}
