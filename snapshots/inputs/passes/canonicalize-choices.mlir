// FLAGS: --canonicalize
func.func @twins(%x: i8, %y: i8) -> (i1, i1, i1) {
  %0 = arith.cmpi eq, %x, %x : i8
  %1 = arith.cmpi ult, %x, %x : i8
  %2 = arith.cmpi sge, %x, %x : i8
  return %0, %1, %2 : i1, i1, i1
}
// -----
func.func @constants() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %m1 = arith.constant -1 : i8
  %c1 = arith.constant 1 : i8
  %0 = arith.cmpi eq, %m1, %c1 : i8
  %1 = arith.cmpi ne, %m1, %c1 : i8
  %2 = arith.cmpi slt, %m1, %c1 : i8
  %3 = arith.cmpi sle, %m1, %c1 : i8
  %4 = arith.cmpi sgt, %m1, %c1 : i8
  %5 = arith.cmpi sge, %m1, %c1 : i8
  %6 = arith.cmpi ult, %m1, %c1 : i8
  %7 = arith.cmpi ule, %m1, %c1 : i8
  %8 = arith.cmpi ugt, %m1, %c1 : i8
  %9 = arith.cmpi uge, %m1, %c1 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @constant_first(%x: i8, %y: i8) -> (i1, i1, i1) {
  %c4 = arith.constant 4 : i8
  %0 = arith.cmpi eq, %c4, %x : i8
  %1 = arith.cmpi slt, %c4, %x : i8
  %2 = arith.cmpi uge, %c4, %x : i8
  return %0, %1, %2 : i1, i1, i1
}
// -----
func.func @booleans(%c: i1) -> (i1, i1) {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.cmpi ne, %c, %false : i1
  %1 = arith.cmpi eq, %c, %true : i1
  return %0, %1 : i1, i1
}
// -----
func.func @negated(%x: i8, %y: i8) -> (i1, i1, i1) {
  %true = arith.constant true
  %ne = arith.cmpi ne, %x, %y : i8
  %0 = arith.xori %ne, %true : i1
  %sle = arith.cmpi sle, %x, %y : i8
  %1 = arith.xori %sle, %true : i1
  %ugt = arith.cmpi ugt, %x, %y : i8
  %2 = arith.xori %ugt, %true : i1
  return %0, %1, %2 : i1, i1, i1
}
// -----
func.func @floats() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %c1_0 = arith.constant 1.0 : f32
  %c2_0 = arith.constant 2.0 : f32
  %0 = arith.cmpf false, %c1_0, %c2_0 : f32
  %1 = arith.cmpf oeq, %c1_0, %c2_0 : f32
  %2 = arith.cmpf ogt, %c1_0, %c2_0 : f32
  %3 = arith.cmpf oge, %c1_0, %c2_0 : f32
  %4 = arith.cmpf olt, %c1_0, %c2_0 : f32
  %5 = arith.cmpf ole, %c1_0, %c2_0 : f32
  %6 = arith.cmpf one, %c1_0, %c2_0 : f32
  %7 = arith.cmpf ord, %c1_0, %c2_0 : f32
  %8 = arith.cmpf ueq, %c1_0, %c2_0 : f32
  %9 = arith.cmpf ugt, %c1_0, %c2_0 : f32
  %10 = arith.cmpf uge, %c1_0, %c2_0 : f32
  %11 = arith.cmpf ult, %c1_0, %c2_0 : f32
  %12 = arith.cmpf ule, %c1_0, %c2_0 : f32
  %13 = arith.cmpf une, %c1_0, %c2_0 : f32
  %14 = arith.cmpf uno, %c1_0, %c2_0 : f32
  %15 = arith.cmpf true, %c1_0, %c2_0 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @nan(%x: f32) -> (i1, i1) {
  %c0x7FC00000 = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf one, %x, %c0x7FC00000 : f32
  %1 = arith.cmpf ueq, %x, %c0x7FC00000 : f32
  return %0, %1 : i1, i1
}
// -----
func.func @sitofp_compared(%x: i8, %y: i8) -> (i1, i1, i1, i1, i1, i1) {
  %c2_5 = arith.constant 2.5 : f32
  %m2_5 = arith.constant -2.5 : f32
  %c7_0 = arith.constant 7.0 : f32
  %c300_0 = arith.constant 300.0 : f32
  %m0_5 = arith.constant -0.5 : f32
  %float = arith.sitofp %x : i8 to f32
  %0 = arith.cmpf olt, %float, %c2_5 : f32
  %1 = arith.cmpf uge, %float, %m2_5 : f32
  %2 = arith.cmpf oeq, %float, %c7_0 : f32
  %3 = arith.cmpf oeq, %float, %c2_5 : f32
  %4 = arith.cmpf ole, %float, %c300_0 : f32
  %5 = arith.cmpf ogt, %float, %m0_5 : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}
// -----
func.func @uitofp_compared(%x: i8, %y: i8) -> (i1, i1, i1, i1, i1, i1) {
  %c2_5 = arith.constant 2.5 : f32
  %m2_5 = arith.constant -2.5 : f32
  %c7_0 = arith.constant 7.0 : f32
  %c300_0 = arith.constant 300.0 : f32
  %m0_5 = arith.constant -0.5 : f32
  %float = arith.uitofp %x : i8 to f32
  %0 = arith.cmpf olt, %float, %c2_5 : f32
  %1 = arith.cmpf uge, %float, %m2_5 : f32
  %2 = arith.cmpf oeq, %float, %c7_0 : f32
  %3 = arith.cmpf oeq, %float, %c2_5 : f32
  %4 = arith.cmpf ole, %float, %c300_0 : f32
  %5 = arith.cmpf ogt, %float, %m0_5 : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}
// -----
func.func @rounding_matters(%x: i32) -> (i1, i1) {
  %c16777216_0 = arith.constant 16777216.0 : f32
  %c5_0 = arith.constant 5.0 : f32
  %float = arith.sitofp %x : i32 to f32
  %0 = arith.cmpf oeq, %float, %c16777216_0 : f32
  %1 = arith.cmpf ogt, %float, %c5_0 : f32
  return %0, %1 : i1, i1
}
// -----
func.func @known_choices(%c: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8, i8) {
  %false = arith.constant false
  %poison = ub.poison : i8
  %0 = arith.select %c, %x, %x : i8
  %1 = arith.select %false, %x, %y : i8
  %2 = arith.select %c, %poison, %y : i8
  %3 = arith.select %c, %z, %poison : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
// -----
func.func @each_element() -> vector<2xi8> {
  %listtrue_false = arith.constant dense<[true, false]> : vector<2xi1>
  %list1_2 = arith.constant dense<[1, 2]> : vector<2xi8>
  %c9 = arith.constant dense<9> : vector<2xi8>
  %0 = arith.select %listtrue_false, %list1_2, %c9 : vector<2xi1>, vector<2xi8>
  return %0 : vector<2xi8>
}
// -----
func.func @equal_anyway(%c: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8, i8) {
  %eq = arith.cmpi eq, %x, %y : i8
  %ne = arith.cmpi ne, %x, %y : i8
  %0 = arith.select %eq, %x, %y : i8
  %1 = arith.select %eq, %y, %x : i8
  %2 = arith.select %ne, %x, %y : i8
  %3 = arith.select %ne, %y, %x : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
// -----
func.func @asked_again(%c: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8) {
  %true = arith.constant true
  %inner = arith.select %c, %x, %y : i8
  %not = arith.xori %c, %true : i1
  %0 = arith.select %c, %inner, %z : i8
  %1 = arith.select %c, %z, %inner : i8
  %2 = arith.select %not, %x, %z : i8
  return %0, %1, %2 : i8, i8, i8
}
// -----
func.func @zero_or_one(%c: i1) -> (i1, i1, i8, i8) {
  %true = arith.constant true
  %false = arith.constant false
  %c1 = arith.constant 1 : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.select %c, %true, %false : i1
  %1 = arith.select %c, %false, %true : i1
  %2 = arith.select %c, %c1, %c0 : i8
  %3 = arith.select %c, %c0, %c1 : i8
  return %0, %1, %2, %3 : i1, i1, i8, i8
}
