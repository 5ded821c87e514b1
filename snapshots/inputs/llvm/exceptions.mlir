// Calls that unwind, and landing pads.

llvm.mlir.global external constant @type_of_error() : !llvm.ptr
llvm.func @personality(...) -> i32
llvm.func @log(i32, ...) -> i32
llvm.func @guarded(%f: !llvm.ptr, %n: i32) -> i32 attributes {personality = @personality} {
  %error = llvm.mlir.addressof @type_of_error : !llvm.ptr
  %cast = llvm.bitcast %error : !llvm.ptr to !llvm.ptr
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %0 = llvm.invoke @log(%n, %f) to ^next unwind ^pad(%n : i32) vararg(!llvm.func<i32 (i32, ...)>) : (i32 {llvm.noundef}, !llvm.ptr) -> i32
^next:
  llvm.invoke fastcc %f(%0) to ^done(%n : i32) unwind ^pad(%n : i32) ["deopt"(%n : i32)] {branch_weights = array<i32: 9, 1>} : !llvm.ptr, (i32) -> ()
^done(%result: i32):
  llvm.return %result : i32
^pad(%last: i32):
  %1 = llvm.landingpad cleanup (catch %error : !llvm.ptr) (catch %cast : !llvm.ptr) (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @no_pad() attributes {personality = @personality} {
  llvm.invoke @risky() to ^done unwind ^done : () -> ()
^done:
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @three_weights() attributes {personality = @personality} {
  llvm.invoke @risky() to ^done unwind ^pad {branch_weights = array<i32: 1, 2, 3>} : () -> ()
^done:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @fixed_vararg() attributes {personality = @personality} {
  llvm.invoke @risky() to ^done unwind ^pad vararg(!llvm.func<void ()>) : () -> ()
^done:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
}
// -----
// DIFFERS: that has neither a callee nor a pointer
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @calls_a_number(%n: i32) attributes {personality = @personality} {
  "llvm.invoke"(%n)[^done, ^pad] <{CConv = #llvm.cconv<ccc>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (i32) -> ()
^done:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @no_personality() {
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @no_clause() attributes {personality = @personality} {
  %0 = llvm.landingpad : i32
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @unknown_clause(%p: !llvm.ptr) attributes {personality = @personality} {
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i32
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @cast_of_unknown(%p: !llvm.ptr) attributes {personality = @personality} {
  %q = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  %0 = llvm.landingpad (catch %q : !llvm.ptr) : i32
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @two_kinds_of_pad() attributes {personality = @personality} {
  %0 = llvm.landingpad cleanup : i32
  %1 = llvm.landingpad cleanup : i64
  llvm.return
}
// -----
llvm.func @personality(...) -> i32
llvm.func @risky()
llvm.func @resumes_another(%n: i64) attributes {personality = @personality} {
  %0 = llvm.landingpad cleanup : i32
  llvm.resume %n : i64
}
// -----
// DIFFERS: with both operand bundles and operands for its successors
llvm.func @personality(...) -> i32
llvm.func @each_in_its_place(%f: !llvm.ptr, %passed: i32, %bundled: i32) attributes {personality = @personality} {
  llvm.invoke %f() to ^done(%passed : i32) unwind ^pad ["deopt"(%bundled : i32)] : !llvm.ptr, () -> ()
^done(%n: i32):
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
}
