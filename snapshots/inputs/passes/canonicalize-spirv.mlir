// FLAGS: --canonicalize
func.func @neutral(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c0 = spirv.Constant 0 : i8
  %c1 = spirv.Constant 1 : i8
  %m1 = spirv.Constant -1 : i8
  %0 = spirv.IAdd %x, %c0 : i8
  %1 = spirv.BitwiseOr %x, %c0 : i8
  %2 = spirv.BitwiseXor %x, %c0 : i8
  %3 = spirv.IMul %x, %c1 : i8
  %4 = spirv.SDiv %x, %c1 : i8
  %5 = spirv.UDiv %x, %c1 : i8
  %6 = spirv.BitwiseAnd %x, %m1 : i8
  %7 = spirv.ShiftLeftLogical %x, %c0 : i8, i8
  %8 = spirv.ShiftRightLogical %x, %c0 : i8, i8
  %9 = spirv.ShiftRightArithmetic %x, %c0 : i8, i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @absorbing(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8) {
  %c0 = spirv.Constant 0 : i8
  %c1 = spirv.Constant 1 : i8
  %m1 = spirv.Constant -1 : i8
  %0 = spirv.IMul %x, %c0 : i8
  %1 = spirv.BitwiseAnd %x, %c0 : i8
  %2 = spirv.SMod %x, %c1 : i8
  %3 = spirv.SRem %x, %c1 : i8
  %4 = spirv.UMod %x, %c1 : i8
  %5 = spirv.BitwiseOr %x, %m1 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}
// -----
func.func @twins(%x: i8, %y: i8) -> (i8, i8, i8, i8, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = spirv.ISub %x, %x : i8
  %1 = spirv.BitwiseAnd %x, %x : i8
  %2 = spirv.BitwiseOr %x, %x : i8
  %3 = spirv.BitwiseXor %x, %x : i8
  %4 = spirv.IEqual %x, %x : i8
  %5 = spirv.INotEqual %x, %x : i8
  %6 = spirv.SLessThan %x, %x : i8
  %7 = spirv.SLessThanEqual %x, %x : i8
  %8 = spirv.SGreaterThan %x, %x : i8
  %9 = spirv.SGreaterThanEqual %x, %x : i8
  %10 = spirv.ULessThan %x, %x : i8
  %11 = spirv.ULessThanEqual %x, %x : i8
  %12 = spirv.UGreaterThan %x, %x : i8
  %13 = spirv.UGreaterThanEqual %x, %x : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : i8, i8, i8, i8, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %m23 = spirv.Constant -23 : i8
  %c5 = spirv.Constant 5 : i8
  %0 = spirv.IAdd %m23, %c5 : i8
  %1 = spirv.ISub %m23, %c5 : i8
  %2 = spirv.IMul %m23, %c5 : i8
  %3 = spirv.SDiv %m23, %c5 : i8
  %4 = spirv.UDiv %m23, %c5 : i8
  %5 = spirv.SMod %m23, %c5 : i8
  %6 = spirv.SRem %m23, %c5 : i8
  %7 = spirv.UMod %m23, %c5 : i8
  %8 = spirv.BitwiseAnd %m23, %c5 : i8
  %9 = spirv.BitwiseOr %m23, %c5 : i8
  %10 = spirv.BitwiseXor %m23, %c5 : i8
  %11 = spirv.ShiftLeftLogical %m23, %c5 : i8, i8
  %12 = spirv.ShiftRightLogical %m23, %c5 : i8, i8
  %13 = spirv.ShiftRightArithmetic %m23, %c5 : i8, i8
  %14 = spirv.Not %c5 : i8
  %15 = spirv.SNegate %c5 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @comparisons() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %m23 = spirv.Constant -23 : i8
  %c5 = spirv.Constant 5 : i8
  %0 = spirv.IEqual %m23, %c5 : i8
  %1 = spirv.INotEqual %m23, %c5 : i8
  %2 = spirv.SLessThan %m23, %c5 : i8
  %3 = spirv.SLessThanEqual %m23, %c5 : i8
  %4 = spirv.SGreaterThan %m23, %c5 : i8
  %5 = spirv.SGreaterThanEqual %m23, %c5 : i8
  %6 = spirv.ULessThan %m23, %c5 : i8
  %7 = spirv.ULessThanEqual %m23, %c5 : i8
  %8 = spirv.UGreaterThan %m23, %c5 : i8
  %9 = spirv.UGreaterThanEqual %m23, %c5 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @undefined() -> (i8, i8, i8, i8, i8) {
  %c8 = spirv.Constant 8 : i8
  %c0 = spirv.Constant 0 : i8
  %m128 = spirv.Constant -128 : i8
  %m1 = spirv.Constant -1 : i8
  %0 = spirv.UDiv %c8, %c0 : i8
  %1 = spirv.SDiv %m128, %m1 : i8
  %2 = spirv.SMod %m128, %m1 : i8
  %3 = spirv.SRem %m128, %m1 : i8
  %4 = spirv.ShiftLeftLogical %m1, %c8 : i8, i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @twice(%x: i8, %c: i1) -> (i8, i8, i1) {
  %not = spirv.Not %x : i8
  %minus = spirv.SNegate %x : i8
  %no = spirv.LogicalNot %c : i1
  %0 = spirv.Not %not : i8
  %1 = spirv.SNegate %minus : i8
  %2 = spirv.LogicalNot %no : i1
  return %0, %1, %2 : i8, i8, i1
}
// -----
func.func @logic(%c: i1) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %true = spirv.Constant true
  %false = spirv.Constant false
  %0 = spirv.LogicalAnd %c, %true : i1
  %1 = spirv.LogicalOr %c, %true : i1
  %2 = spirv.LogicalNotEqual %c, %true : i1
  %3 = spirv.LogicalAnd %c, %false : i1
  %4 = spirv.LogicalOr %c, %false : i1
  %5 = spirv.LogicalNotEqual %c, %false : i1
  %6 = spirv.LogicalEqual %c, %c : i1
  %7 = spirv.LogicalNotEqual %c, %c : i1
  %8 = spirv.LogicalEqual %false, %true : i1
  %9 = spirv.LogicalNotEqual %false, %true : i1
  %10 = spirv.LogicalNot %true : i1
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @negated(%x: i8, %y: i8, %c: i1, %d: i1) -> (i1, i1, i1, i1) {
  %IEqual = spirv.IEqual %x, %y : i8
  %0 = spirv.LogicalNot %IEqual : i1
  %INotEqual = spirv.INotEqual %x, %y : i8
  %1 = spirv.LogicalNot %INotEqual : i1
  %LogicalEqual = spirv.LogicalEqual %c, %d : i1
  %2 = spirv.LogicalNot %LogicalEqual : i1
  %LogicalNotEqual = spirv.LogicalNotEqual %c, %d : i1
  %3 = spirv.LogicalNot %LogicalNotEqual : i1
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
// -----
func.func @choices(%x: i8, %y: i8, %c: i1) -> (i8, i8, vector<2xi8>) {
  %false = spirv.Constant false
  %listtrue_false = spirv.Constant dense<[true, false]> : vector<2xi1>
  %list1_2 = spirv.Constant dense<[1, 2]> : vector<2xi8>
  %c9 = spirv.Constant dense<9> : vector<2xi8>
  %0 = spirv.Select %c, %x, %x : i1, i8
  %1 = spirv.Select %false, %x, %y : i1, i8
  %2 = spirv.Select %listtrue_false, %list1_2, %c9 : vector<2xi1>, vector<2xi8>
  return %0, %1, %2 : i8, i8, vector<2xi8>
}
// -----
func.func @remainders(%x: i8, %y: i8) -> (i8, i8) {
  %c12 = spirv.Constant 12 : i8
  %c3 = spirv.Constant 3 : i8
  %c5 = spirv.Constant 5 : i8
  %inner = spirv.UMod %x, %c12 : i8
  %0 = spirv.UMod %inner, %c3 : i8
  %1 = spirv.UMod %inner, %c5 : i8
  return %0, %1 : i8, i8
}
// -----
func.func @known_halves() -> (!spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>) {
  %m3 = spirv.Constant -3 : i8
  %c100 = spirv.Constant 100 : i8
  %0 = spirv.IAddCarry %m3, %c100 : !spirv.struct<(i8, i8)>
  %1 = spirv.SMulExtended %m3, %c100 : !spirv.struct<(i8, i8)>
  %2 = spirv.UMulExtended %m3, %c100 : !spirv.struct<(i8, i8)>
  return %0, %1, %2 : !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>
}
// -----
func.func @trivial_products(%x: i8, %y: i8) -> (!spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>) {
  %c0 = spirv.Constant 0 : i8
  %c1 = spirv.Constant 1 : i8
  %0 = spirv.SMulExtended %x, %c0 : !spirv.struct<(i8, i8)>
  %1 = spirv.UMulExtended %x, %c0 : !spirv.struct<(i8, i8)>
  %2 = spirv.UMulExtended %x, %c1 : !spirv.struct<(i8, i8)>
  return %0, %1, %2 : !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>
}
// -----
// DIFFERS: `spirv.IAddCarry` of a value and zero
func.func @no_carry(%x: i8, %y: i8) -> !spirv.struct<(i8, i8)> {
  %c0 = spirv.Constant 0 : i8
  %0 = spirv.IAddCarry %x, %c0 : !spirv.struct<(i8, i8)>
  return %0 : !spirv.struct<(i8, i8)>
}
// -----
func.func @bitcasts(%x: f32) -> (f32, vector<2xf16>) {
  %bits = spirv.Bitcast %x : f32 to i32
  %0 = spirv.Bitcast %bits : i32 to f32
  %1 = spirv.Bitcast %bits : i32 to vector<2xf16>
  return %0, %1 : f32, vector<2xf16>
}
// -----
func.func @parts(%x: f32, %y: f32, %z: f32) -> (f32, f32, vector<2xf32>, f32) {
  %built = spirv.CompositeConstruct %x, %y : (f32, f32) -> vector<2xf32>
  %changed = spirv.CompositeInsert %z, %built[0 : i32] : f32 into vector<2xf32>
  %0 = spirv.CompositeExtract %changed[0 : i32] : vector<2xf32>
  %1 = spirv.CompositeExtract %changed[1 : i32] : vector<2xf32>
  %table = spirv.Constant [dense<[1.0, 2.0]> : vector<2xf32>, dense<[3.0, 4.0]> : vector<2xf32>] : !spirv.array<2 x vector<2xf32>>
  %2 = spirv.CompositeExtract %table[1 : i32] : !spirv.array<2 x vector<2xf32>>
  %3 = spirv.CompositeExtract %table[1 : i32, 0 : i32] : !spirv.array<2 x vector<2xf32>>
  return %0, %1, %2, %3 : f32, f32, vector<2xf32>, f32
}
// -----
// DIFFERS: `spirv.CompositeExtract` of a part
func.func @part_partly_overwritten(%x: f32, %v: vector<2xf32>) -> vector<2xf32> {
  %built = spirv.CompositeConstruct %v, %v : (vector<2xf32>, vector<2xf32>) -> !spirv.array<2 x vector<2xf32>>
  %changed = spirv.CompositeInsert %x, %built[0 : i32, 1 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
  %0 = spirv.CompositeExtract %changed[0 : i32] : !spirv.array<2 x vector<2xf32>>
  return %0 : vector<2xf32>
}
// -----
func.func @chains(%p: !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, %i: i32, %j: i32) -> !spirv.ptr<f32, Function> {
  %row = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
  %0 = spirv.AccessChain %row[%j] : !spirv.ptr<vector<2xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
  return %0 : !spirv.ptr<f32, Function>
}
// -----
func.func @stores_through_one_pointer(%c: i1, %x: f32, %y: f32, %p: !spirv.ptr<f32, Function>, %q: !spirv.ptr<f32, Function>) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^else
  ^else:
    spirv.Store "Function" %p, %y ["Volatile"] : f32
    spirv.Branch ^merge
  ^then:
    spirv.Store "Function" %p, %x ["Volatile"] : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
// -----
func.func @stores_through_two_pointers(%c: i1, %x: f32, %y: f32, %p: !spirv.ptr<f32, Function>, %q: !spirv.ptr<f32, Function>) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^else
  ^else:
    spirv.Store "Function" %q, %y ["Volatile"] : f32
    spirv.Branch ^merge
  ^then:
    spirv.Store "Function" %p, %x ["Volatile"] : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
// -----
// DIFFERS: `spirv.SpecConstantOperation` whose op folds
func.func @wrapped() -> i32 {
  %c2 = spirv.Constant 2 : i32
  %c3 = spirv.Constant 3 : i32
  %0 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%c2, %c3) : (i32, i32) -> i32
  return %0 : i32
}
