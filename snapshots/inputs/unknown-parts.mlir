// FLAGS: --allow-unregistered-dialect
// DIFFERS: Keeps it as it is written
%0 = "arith.later"() {mode = #gpu.later<1, [two]>} : () -> !llvm.later<"x">
