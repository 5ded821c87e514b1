// FLAGS: --mlir-print-debuginfo --mlir-print-local-scope
// DIFFERS: The arguments that a loop names

func.func @loops(%n: index loc("n")) {
  scf.for %i = %n to %n step %n {
  } loc("shared")
  "scf.for"(%n, %n, %n) ({
  ^body(%i: index loc("own")):
    scf.yield loc("end")
  }) : (index, index, index) -> () loc("loop")
  return loc("return")
} loc("function")
