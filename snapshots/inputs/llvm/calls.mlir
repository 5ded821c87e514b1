// Calls and inline assembly.

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @calls(%int: i32, %generic: !llvm.ptr, %double: f64, %float: f32) {
  %0 = llvm.call @step(%int) : (i32 {llvm.noundef}) -> (i32 {llvm.signext})
  llvm.call coldcc tail @stop() {convergent, fastmathFlags = #llvm.fastmath<afn>} : () -> ()
  %1 = llvm.call @log(%generic, %double) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  %2 = llvm.call %generic(%int) ["first"(%int, %float : i32, f32), "second"()] : !llvm.ptr, (i32) -> f32
  %3 = llvm.inline_asm has_side_effects asm_dialect = att "mov.u32 $0, $1;", "=r,r" %int : (i32) -> i32
  llvm.inline_asm tail_call_kind = <notail> "exit;", "" : () -> ()
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @missing() {
  llvm.call @nowhere() : () -> ()
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @not_a_function() {
  llvm.call @count() : () -> ()
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @too_many(%int: i32) {
  llvm.call @stop(%int) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @other_operand(%long: i64) {
  %0 = llvm.call @step(%long) : (i64) -> i32
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @other_result(%int: i32) {
  %0 = llvm.call @step(%int) : (i32) -> i64
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @dropped_result(%int: i32) {
  llvm.call @step(%int) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @made_up_result() {
  %0 = llvm.call @stop() : () -> i32
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @no_variadic_type(%generic: !llvm.ptr) {
  %0 = llvm.call @log(%generic) : (!llvm.ptr) -> i32
  llvm.return
}

// -----

llvm.func @step(i32) -> i32
llvm.func @stop()
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.mlir.global @count() : i32

llvm.func @too_few() {
  %0 = llvm.call @log() vararg(!llvm.func<i32 (...)>) : () -> i32
  llvm.return
}

// -----

llvm.func @fixed_type(%generic: !llvm.ptr) {
  llvm.call %generic() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @long_type(%generic: !llvm.ptr) {
  %0 = llvm.call %generic() vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, () -> i32
  llvm.return
}

// -----

llvm.func @other_parameter(%generic: !llvm.ptr, %int: i32) {
  %0 = llvm.call %generic(%int) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (i32) -> i32
  llvm.return
}

// -----

llvm.func @other_return(%generic: !llvm.ptr) {
  %0 = llvm.call %generic(%generic) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr) -> i64
  llvm.return
}

// -----

llvm.func @no_return(%generic: !llvm.ptr) {
  llvm.call %generic(%generic) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @integer_callee(%long: i64) {
  llvm.call %long() : i64, () -> ()
  llvm.return
}

// -----

llvm.func @no_callee() {
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @numbered_bundle(%generic: !llvm.ptr) {
  "llvm.call"(%generic) <{op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1], operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @untagged_bundle(%generic: !llvm.ptr) {
  "llvm.call"(%generic) <{op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @no_callee_type(%generic: !llvm.ptr) {
  llvm.call %generic() : !llvm.ptr
  llvm.return
}

// -----

llvm.func @void_result(%generic: !llvm.ptr) {
  %0 = llvm.call %generic() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @forced_tail() {
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}
