// MLIR 22 accepts these, though LLVM refuses them or MLIR prints other ops for them.

// DIFFERS: a result that its mask does not give
llvm.func @longer_than_its_mask(%ints: vector<4xi32>) {
  %0 = "llvm.shufflevector"(%ints, %ints) <{mask = array<i32: 0, 4>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

// DIFFERS: surplus lists of operands
llvm.func @surplus_list(%flag: i8) {
  "llvm.switch"(%flag)[^end] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  llvm.return
}

// -----

// DIFFERS: surplus lists of operands
llvm.func @surplus_argument_attributes() {
  llvm.call @surplus_argument_attributes() {arg_attrs = [{llvm.noundef}]} : () -> ()
  llvm.return
}

// -----

// DIFFERS: surplus lists of operands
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

// -----

// DIFFERS: A cast that LLVM's verifier refuses
llvm.func @more_bits(%a: f32) {
  %0 = llvm.bitcast %a : f32 to vector<2xf32>
  llvm.return
}

llvm.func @scalable_bits(%a: vector<2xi8>) {
  %0 = llvm.bitcast %a : vector<2xi8> to vector<[2]xi8>
  llvm.return
}

llvm.func @more_pointers(%a: vector<2x!llvm.ptr>) {
  %0 = llvm.bitcast %a : vector<2x!llvm.ptr> to vector<4x!llvm.ptr>
  llvm.return
}

llvm.func @wider_truncation(%a: i8) {
  %0 = llvm.trunc %a : i8 to i16
  llvm.return
}

llvm.func @extension_of_one_width(%a: f16) {
  %0 = llvm.fpext %a : f16 to bf16
  llvm.return
}

llvm.func @from_vector(%a: vector<2xi32>) {
  %0 = llvm.sitofp %a : vector<2xi32> to f32
  llvm.return
}

llvm.func @to_vector(%a: !llvm.ptr) {
  %0 = llvm.ptrtoint %a : !llvm.ptr to vector<1xi64>
  llvm.return
}

// -----

// DIFFERS: An unknown `spirv` or `llvm` op
llvm.func @misspelt(%a: i8) {
  %0 = "llvm.freez"(%a) : (i8) -> i8
  llvm.return
}
