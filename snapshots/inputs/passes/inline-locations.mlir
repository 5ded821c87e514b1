// FLAGS: --inline --mlir-print-debuginfo --mlir-print-local-scope

func.func private @square(%x: i32 loc(unknown)) -> i32 {
  %0 = arith.muli %x, %x : i32 loc("lib.c":2:10)
  return %0 : i32
}
func.func @main(%x: i32 loc(unknown)) -> i32 {
  %0 = call @square(%x) : (i32) -> i32 loc("main.c":7:3)
  return %0 : i32 loc(unknown)
} loc(unknown)
