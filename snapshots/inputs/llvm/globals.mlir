// FLAGS: --allow-unregistered-dialect
// Globals and their addresses.

llvm.mlir.global internal @tile() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<64 x f32>
llvm.mlir.global private unnamed_addr constant @greeting("hi\00")
llvm.mlir.global common hidden thread_local @zeros(dense<0> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global @self() : !llvm.ptr {
  %0 = llvm.mlir.addressof @self : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @addresses() {
  %0 = llvm.mlir.addressof @tile : !llvm.ptr<3>
  %1 = llvm.mlir.addressof @addresses : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @nothing() : !llvm.void
llvm.mlir.global @long_string("abc") : !llvm.array<2 x i8>
llvm.mlir.global @opaque() : !llvm.target<"demo">
llvm.mlir.global @set_event(0) : !llvm.target<"spirv.Event">
llvm.mlir.global common @nonzero(1 : i32) : i32
llvm.mlir.global appending @scalar() : i32
llvm.mlir.global @misaligned() {alignment = 12 : i64} : i32
llvm.mlir.global @no_value() : i32 {
  llvm.return
}
llvm.mlir.global @other_value() : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
llvm.mlir.global @reads_memory() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}
llvm.mlir.global @two_values(0 : i32) : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.mlir.global @untyped(1 : i32)

// -----

llvm.func @missing() {
  %0 = llvm.mlir.addressof @nowhere : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @tile() {addr_space = 3 : i32} : f32

llvm.func @other_space() {
  %0 = llvm.mlir.addressof @tile : !llvm.ptr
  llvm.return
}

// -----

"demo.scope"() ({
  llvm.mlir.global @inside() : i32
}) : () -> ()
