// MLIR 22 accepts this, and prints an op with another result type.

// DIFFERS: a result that its mask does not give
llvm.func @longer_than_its_mask(%ints: vector<4xi32>) {
  %0 = "llvm.shufflevector"(%ints, %ints) <{mask = array<i32: 0, 4>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}
