// Vectors, arrays and structs.

llvm.func @parts(%floats: vector<4xf32>, %long: i64, %float: f32, %int: i32, %scalable: vector<[4]xf32>, %nested: !llvm.struct<(i64, array<2 x f32>)>) {
  %0 = llvm.extractelement %floats[%long : i64] : vector<4xf32>
  %1 = llvm.insertelement %float, %floats[%int : i32] : vector<4xf32>
  %2 = llvm.shufflevector %floats, %floats [7, -1] : vector<4xf32>
  %3 = llvm.shufflevector %scalable, %scalable [0, 0] : vector<[4]xf32>
  %4 = llvm.extractvalue %nested[1] : !llvm.struct<(i64, array<2 x f32>)>
  %5 = llvm.insertvalue %float, %nested[1, 0] : !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @scalable_lanes(%scalable: vector<[4]xf32>) {
  %0 = llvm.shufflevector %scalable, %scalable [0, 1] : vector<[4]xf32>
  llvm.return
}

llvm.func @past_the_end(%nested: !llvm.struct<(i64, array<2 x f32>)>) {
  %0 = "llvm.extractvalue"(%nested) <{position = array<i64: 1, 2>}> : (!llvm.struct<(i64, array<2 x f32>)>) -> f32
  llvm.return
}

llvm.func @other_result(%nested: !llvm.struct<(i64, array<2 x f32>)>) {
  %0 = "llvm.extractvalue"(%nested) <{position = array<i64: 0>}> : (!llvm.struct<(i64, array<2 x f32>)>) -> f32
  llvm.return
}

llvm.func @other_value(%nested: !llvm.struct<(i64, array<2 x f32>)>, %float: f32) {
  %0 = "llvm.insertvalue"(%nested, %float) <{position = array<i64: 0>}> : (!llvm.struct<(i64, array<2 x f32>)>, f32) -> !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @inside_a_number(%nested: !llvm.struct<(i64, array<2 x f32>)>) {
  %0 = llvm.extractvalue %nested[0, 0] : !llvm.struct<(i64, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @not_a_vector(%int: i32) {
  %0 = llvm.shufflevector %int, %int [0] : i32
  llvm.return
}

// -----

llvm.func @into_a_number(%a: !llvm.array<2 x f32>) {
  %0 = "llvm.extractvalue"(%a) <{position = array<i64: 0, 0>}> : (!llvm.array<2 x f32>) -> f32
  llvm.return
}

func.func @foreign_member(%a: !llvm.array<2 x index>) {
  %0 = "llvm.extractvalue"(%a) <{position = array<i64: 0>}> : (!llvm.array<2 x index>) -> i8
  return
}
