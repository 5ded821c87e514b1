// FLAGS: --canonicalize
func.func @neutral(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %m1 = arith.constant -1 : i8
  %0 = arith.addi %x, %c0 : i8
  %1 = arith.subi %x, %c0 : i8
  %2 = arith.ori %x, %c0 : i8
  %3 = arith.xori %x, %c0 : i8
  %4 = arith.shli %x, %c0 : i8
  %5 = arith.shrui %x, %c0 : i8
  %6 = arith.shrsi %x, %c0 : i8
  %7 = arith.muli %x, %c1 : i8
  %8 = arith.divui %x, %c1 : i8
  %9 = arith.divsi %x, %c1 : i8
  %10 = arith.ceildivui %x, %c1 : i8
  %11 = arith.ceildivsi %x, %c1 : i8
  %12 = arith.floordivsi %x, %c1 : i8
  %13 = arith.andi %m1, %x : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @absorbing(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %m1 = arith.constant -1 : i8
  %0 = arith.muli %x, %c0 : i8
  %1 = arith.andi %x, %c0 : i8
  %2 = arith.remui %x, %c1 : i8
  %3 = arith.remsi %x, %c1 : i8
  %4 = arith.ori %x, %m1 : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @twins(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.subi %x, %x : i8
  %1 = arith.xori %x, %x : i8
  %2 = arith.andi %x, %x : i8
  %3 = arith.ori %x, %x : i8
  %4 = arith.maxsi %x, %x : i8
  %5 = arith.maxui %x, %x : i8
  %6 = arith.minsi %x, %x : i8
  %7 = arith.minui %x, %x : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @dynamic_shape(%x: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %0 = arith.subi %x, %x : tensor<?xi8>
  %1:2 = arith.addui_extended %x, %x : tensor<?xi8>, tensor<?xi1>
  return %0, %1#0 : tensor<?xi8>, tensor<?xi8>
}
// -----
func.func @ends_of_the_range(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %c127 = arith.constant 127 : i8
  %m128 = arith.constant -128 : i8
  %c0 = arith.constant 0 : i8
  %m1 = arith.constant -1 : i8
  %0 = arith.maxsi %x, %c127 : i8
  %1 = arith.maxsi %x, %m128 : i8
  %2 = arith.minsi %x, %c127 : i8
  %3 = arith.minsi %x, %m128 : i8
  %4 = arith.maxui %x, %c0 : i8
  %5 = arith.maxui %x, %m1 : i8
  %6 = arith.minui %x, %c0 : i8
  %7 = arith.minui %x, %m1 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %m100 = arith.constant -100 : i8
  %c77 = arith.constant 77 : i8
  %0 = arith.addi %m100, %c77 : i8
  %1 = arith.subi %m100, %c77 : i8
  %2 = arith.muli %m100, %c77 : i8
  %3 = arith.andi %m100, %c77 : i8
  %4 = arith.ori %m100, %c77 : i8
  %5 = arith.xori %m100, %c77 : i8
  %6 = arith.maxsi %m100, %c77 : i8
  %7 = arith.maxui %m100, %c77 : i8
  %8 = arith.minsi %m100, %c77 : i8
  %9 = arith.minui %m100, %c77 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @divisions() -> (i8, i8, i8, i8, i8, i8, i8) {
  %m23 = arith.constant -23 : i8
  %c5 = arith.constant 5 : i8
  %0 = arith.divui %m23, %c5 : i8
  %1 = arith.divsi %m23, %c5 : i8
  %2 = arith.ceildivui %m23, %c5 : i8
  %3 = arith.ceildivsi %m23, %c5 : i8
  %4 = arith.floordivsi %m23, %c5 : i8
  %5 = arith.remui %m23, %c5 : i8
  %6 = arith.remsi %m23, %c5 : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @shifts() -> (i8, i8, i8) {
  %m23 = arith.constant -23 : i8
  %c2 = arith.constant 2 : i8
  %0 = arith.shli %m23, %c2 : i8
  %1 = arith.shrui %m23, %c2 : i8
  %2 = arith.shrsi %m23, %c2 : i8
  return %0, %1, %2 : i8, i8, i8
}
// -----
func.func @undefined() -> (i8, i8, i8, i8, i8, i8) {
  %c5 = arith.constant 5 : i8
  %c0 = arith.constant 0 : i8
  %m128 = arith.constant -128 : i8
  %m1 = arith.constant -1 : i8
  %c8 = arith.constant 8 : i8
  %0 = arith.divui %c5, %c0 : i8
  %1 = arith.remsi %c5, %c0 : i8
  %2 = arith.divsi %m128, %m1 : i8
  %3 = arith.floordivsi %m128, %m1 : i8
  %4 = arith.ceildivsi %m128, %m1 : i8
  %5 = arith.shli %c5, %c8 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}
// -----
func.func @elements() -> (vector<2xi8>, vector<2xi8>) {
  %list3_100 = arith.constant dense<[3, 100]> : vector<2xi8>
  %c3 = arith.constant dense<3> : vector<2xi8>
  %list1_0 = arith.constant dense<[1, 0]> : vector<2xi8>
  %0 = arith.muli %list3_100, %c3 : vector<2xi8>
  %1 = arith.divui %c3, %list1_0 : vector<2xi8>
  return %0, %1 : vector<2xi8>, vector<2xi8>
}
// -----
func.func @poison(%x: i8, %y: i8) -> (i8, i16, i1) {
  %poison = ub.poison : i8
  %0 = arith.addi %x, %poison : i8
  %1 = arith.extui %poison : i8 to i16
  %2 = arith.cmpi eq, %x, %poison : i8
  return %0, %1, %2 : i8, i16, i1
}
// -----
func.func @two_results() -> (i8, i1, i8, i8, i8, i8) {
  %m3 = arith.constant -3 : i8
  %c7 = arith.constant 7 : i8
  %c100 = arith.constant 100 : i8
  %0:2 = arith.addui_extended %m3, %c7 : i8, i1
  %1:2 = arith.mulsi_extended %m3, %c100 : i8
  %2:2 = arith.mului_extended %m3, %c100 : i8
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1 : i8, i1, i8, i8, i8, i8
}
// -----
func.func @two_results_of_zero_and_one(%x: i8, %y: i8) -> (i8, i1, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0:2 = arith.addui_extended %x, %c0 : i8, i1
  %1:2 = arith.mulsi_extended %x, %c0 : i8
  %2:2 = arith.mului_extended %x, %c0 : i8
  %3:2 = arith.mulsi_extended %x, %c1 : i8
  %4:2 = arith.mului_extended %x, %c1 : i8
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1, %3#0, %3#1, %4#0, %4#1 : i8, i1, i8, i8, i8, i8, i8, i8, i8, i8
}
// -----
func.func @one_result_is_unused(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0:2 = arith.addui_extended %x, %y : i8, i1
  %1:2 = arith.mulsi_extended %x, %y : i8
  %2:2 = arith.mului_extended %x, %y : i8
  return %0#0, %1#0, %2#0 : i8, i8, i8
}
// -----
func.func @cancelling(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %sum = arith.addi %x, %y overflow<nsw, nuw> : i8
  %difference = arith.subi %x, %y overflow<nsw, nuw> : i8
  %0 = arith.subi %sum, %x : i8
  %1 = arith.subi %sum, %y : i8
  %2 = arith.addi %difference, %y : i8
  %3 = arith.addi %y, %difference : i8
  %4 = arith.subi %difference, %x overflow<nsw, nuw> : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @negation(%x: i8, %y: i8) -> (i8, i8) {
  %m1 = arith.constant -1 : i8
  %negated = arith.muli %y, %m1 : i8
  %0 = arith.addi %x, %negated : i8
  %1 = arith.addi %negated, %x : i8
  return %0, %1 : i8, i8
}
// -----
func.func @product_divided(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %signed = arith.muli %x, %y overflow<nsw> : i8
  %unsigned = arith.muli %x, %y overflow<nuw> : i8
  %0 = arith.divsi %signed, %x : i8
  %1 = arith.divsi %signed, %y : i8
  %2 = arith.divui %unsigned, %x : i8
  %3 = arith.divui %unsigned, %y : i8
  %4 = arith.divui %signed, %y : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @sum_plus(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.addi %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.addi %inner, %c9 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @difference_plus(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.subi %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.addi %inner, %c9 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @complement_plus(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.subi %c3, %x overflow<nsw, nuw> : i8
  %0 = arith.addi %inner, %c9 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @sum_minus(%x: i8, %y: i8) -> i8 {
  %c9 = arith.constant 9 : i8
  %c3 = arith.constant 3 : i8
  %inner = arith.addi %x, %c9 overflow<nsw, nuw> : i8
  %0 = arith.subi %inner, %c3 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @difference_minus(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.subi %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.subi %inner, %c9 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @complement_minus(%x: i8, %y: i8) -> i8 {
  %c9 = arith.constant 9 : i8
  %c3 = arith.constant 3 : i8
  %inner = arith.subi %c9, %x overflow<nsw, nuw> : i8
  %0 = arith.subi %inner, %c3 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @minus_sum(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.addi %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.subi %c9, %inner overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @minus_difference(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.subi %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.subi %c9, %inner overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @minus_complement(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.subi %c3, %x overflow<nsw, nuw> : i8
  %0 = arith.subi %c9, %inner overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @product_times(%x: i8, %y: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c9 = arith.constant 9 : i8
  %inner = arith.muli %x, %c3 overflow<nsw, nuw> : i8
  %0 = arith.muli %inner, %c9 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
// DIFFERS: Two constants in a row
func.func @joined_constant_wraps(%x: i4) -> i4 {
  %c7 = arith.constant 7 : i4
  %m8 = arith.constant -8 : i4
  %inner = arith.subi %x, %c7 overflow<nsw> : i4
  %0 = arith.addi %inner, %m8 overflow<nsw> : i4
  return %0 : i4
}
// -----
// DIFFERS: Two constants in a row
func.func @joined_constant_is_negative(%x: i8, %y: i8) -> i8 {
  %c9 = arith.constant 9 : i8
  %c3 = arith.constant 3 : i8
  %inner = arith.subi %x, %c9 overflow<nsw, nuw> : i8
  %0 = arith.addi %inner, %c3 overflow<nsw, nuw> : i8
  return %0 : i8
}
// -----
func.func @bits(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8) {
  %m1 = arith.constant -1 : i8
  %both = arith.andi %x, %y : i8
  %one = arith.xori %x, %y : i8
  %not = arith.xori %x, %m1 : i8
  %0 = arith.andi %both, %x : i8
  %1 = arith.andi %y, %both : i8
  %2 = arith.xori %one, %x : i8
  %3 = arith.xori %y, %one : i8
  %4 = arith.andi %x, %not : i8
  %5 = arith.ori %not, %x : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}
