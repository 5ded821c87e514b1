// Branches and returns.

llvm.func @branches(%flag: i1, %key: i8) -> i8 {
  llvm.cond_br %flag weights([9, 1]), ^choose, ^done(%key : i8)
^choose:
  llvm.switch %key : i8, ^never [-1: ^forward, 7: ^done(%key : i8)]
^forward:
  llvm.switch %key : i8, ^last(%key : i8) []
^last(%value: i8):
  llvm.br ^done(%value : i8)
^never:
  llvm.unreachable
^done(%result: i8):
  llvm.return %result : i8
}

// -----

llvm.func @one_weight(%flag: i1) {
  llvm.cond_br %flag weights([1]), ^end, ^end
^end:
  llvm.return
}

llvm.func @no_weight(%flag: i1) {
  llvm.cond_br %flag weights([0, 0]), ^end, ^end
^end:
  llvm.return
}

llvm.func @no_values(%int: i32) {
  "llvm.switch"(%int)[^end, ^end] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  llvm.return
}

llvm.func @wider_values(%int: i32) {
  "llvm.switch"(%int)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  llvm.return
}

llvm.func @needless_value(%int: i32) {
  llvm.return %int : i32
}

llvm.func @no_value() -> i32 {
  llvm.return
}

llvm.func @other_value(%float: f32) -> i32 {
  llvm.return %float : f32
}
