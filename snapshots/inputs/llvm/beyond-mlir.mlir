// MLIR 22 accepts these, and prints other ops for them.

// DIFFERS: a result that its mask does not give
llvm.func @longer_than_its_mask(%ints: vector<4xi32>) {
  %0 = "llvm.shufflevector"(%ints, %ints) <{mask = array<i32: 0, 4>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

// DIFFERS: surplus lists of case operands
llvm.func @surplus_list(%flag: i8) {
  "llvm.switch"(%flag)[^end] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  llvm.return
}

// -----

// DIFFERS: surplus lists of case operands
llvm.func @surplus_argument_attributes() {
  llvm.call @surplus_argument_attributes() {arg_attrs = [{llvm.noundef}]} : () -> ()
  llvm.return
}

// -----

// DIFFERS: surplus lists of case operands
llvm.func @surplus_result_attributes() {
  llvm.call @surplus_result_attributes() {res_attrs = [{llvm.noundef}]} : () -> ()
  llvm.return
}

// -----

// DIFFERS: types that are compatible but not equal
llvm.func @fixed_and_scalable(%fixed: vector<2xi8>, %scalable: vector<[2]xi8>) {
  %0 = "llvm.and"(%fixed, %scalable) : (vector<2xi8>, vector<[2]xi8>) -> vector<2xi8>
  llvm.return
}
