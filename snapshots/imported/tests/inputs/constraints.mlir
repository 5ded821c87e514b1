func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: tensor<2xi8>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (tensor<2xi8>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: tensor<2xi16>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (tensor<2xi16>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
// A failed cast makes a predicate false, even under a negation.
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: f32, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, f32, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x3xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x3xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x8xi1>, %c: !clay.pot<15, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x8xi1>, !clay.pot<15, i1>, !clay.pot<1, i1>, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.lump, %e: f32, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.lump, f32, i8) -> ()
  return
}
// -----
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f16, %f: i8) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f16, i8) -> ()
  return
}
// -----
// What could be translated of a predicate still counts.
func.func @f(%a: !kiln.shelf<2x?xf32, deep>, %b: vector<4x8xi1>, %c: !clay.pot<16, i1>, %d: !clay.pot<1, i1>, %e: f32, %f: index) {
  "kiln.stack"(%a, %b, %c, %d, %e, %f) : (!kiln.shelf<2x?xf32, deep>, vector<4x8xi1>, !clay.pot<16, i1>, !clay.pot<1, i1>, f32, index) -> ()
  return
}
// -----
kiln.cool []
kiln.cool [1, 2, 1]
// -----
kiln.cool [1, 2, 2]
