func.func @f(%a: !clay.lump, %b: f32, %c: vector<8xi8>, %d: !kiln.cone<6>) {
  %0 = clay.throw %a for %b with <gloss> : f32
  %1:2 = kiln.split %c : vector<8xi8>
  kiln.fire 900
  kiln.fire 1200 %d : !kiln.cone<6> {glaze = #clay.glaze<gloss>, times = [30 : i32]}
  kiln.chamber {
    "kiln.vent"() <{curve = #kiln.curve<0 -> 1, (2)>}> : () -> ()
  }
  %2 = "kiln.melt"(%0, %1#1) : (!clay.pot<6, f32>, i1) -> i8
  return
}
// -----
func.func @f(%a: !kiln.tray<2, 3 of f32>) {
  %0 = "kiln.melt"(%a, %a) : (!kiln.tray<2, 3 of f32>, !kiln.tray<2, 3 of f32>) -> i1
  return
}
// -----
func.func @f(%a: !kiln.tray<2, 3 of f32>, %b: !kiln.tray<2, 4 of f32>) {
  %0 = "kiln.melt"(%a, %b) : (!kiln.tray<2, 3 of f32>, !kiln.tray<2, 4 of f32>) -> i1
  return
}
// -----
func.func @f(%a: !clay.lump, %b: f32) {
  %0 = "clay.throw"(%a, %b) : (!clay.lump, f32) -> !clay.pot<7, f32>
  return
}
// -----
func.func @f(%a: vector<3xi8>) {
  %0:2 = kiln.split %a : vector<3xi8>
  return
}
// -----
func.func @f(%a: !kiln.cone<6>) {
  kiln.fire 900 %a : !kiln.cone<6>
  return
}
// -----
kiln.fire 1500
// -----
"kiln.fire"() <{degrees = 1 : i64}> : () -> ()
// -----
func.func private @f(!kiln.cone<15>)
// -----
func.func private @f(!kiln.shelf<2xf32)
// -----
"kiln.chamber"() ({}) : () -> ()
// -----
kiln.chamber {
  kiln.fire 1
  kiln.fire 2
}
// -----
"kiln.vent"() <{curve = #kiln.curve}> : () -> ()
// -----
func.func @f(%a: i8) {
  "kiln.melt"(%a) : (i8) -> ()
  return
}
