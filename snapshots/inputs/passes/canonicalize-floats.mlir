// FLAGS: --canonicalize
func.func @neutral(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %m0_0 = arith.constant -0.0 : f32
  %c0_0 = arith.constant 0.0 : f32
  %c1_0 = arith.constant 1.0 : f32
  %c0xFF800000 = arith.constant 0xFF800000 : f32
  %c0x7F800000 = arith.constant 0x7F800000 : f32
  %c0x7FC00000 = arith.constant 0x7FC00000 : f32
  %0 = arith.addf %x, %m0_0 : f32
  %1 = arith.subf %x, %c0_0 : f32
  %2 = arith.mulf %x, %c1_0 : f32
  %3 = arith.divf %x, %c1_0 : f32
  %4 = arith.maximumf %x, %c0xFF800000 : f32
  %5 = arith.minimumf %x, %c0x7F800000 : f32
  %6 = arith.maxnumf %x, %c0x7FC00000 : f32
  %7 = arith.minnumf %x, %c0x7FC00000 : f32
  %8 = arith.maximumf %x, %x : f32
  %9 = arith.minimumf %x, %x : f32
  %10 = arith.maxnumf %x, %x : f32
  %11 = arith.minnumf %x, %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}
// -----
func.func @zeros_that_matter(%x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %c0_0 = arith.constant 0.0 : f32
  %m0_0 = arith.constant -0.0 : f32
  %0 = arith.addf %x, %c0_0 : f32
  %1 = arith.subf %x, %m0_0 : f32
  %2 = arith.mulf %x, %c0_0 fastmath<nnan> : f32
  %3 = arith.mulf %x, %c0_0 fastmath<nnan,nsz> : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}
// -----
func.func @constants() -> (f16, f16, f16, f16, f16, f16, f16, f16, f16, f16) {
  %m7_5 = arith.constant -7.5 : f16
  %c0_7 = arith.constant 0.7 : f16
  %0 = arith.addf %m7_5, %c0_7 : f16
  %1 = arith.subf %m7_5, %c0_7 : f16
  %2 = arith.mulf %m7_5, %c0_7 : f16
  %3 = arith.divf %m7_5, %c0_7 : f16
  %4 = arith.remf %m7_5, %c0_7 : f16
  %5 = arith.maximumf %m7_5, %c0_7 : f16
  %6 = arith.minimumf %m7_5, %c0_7 : f16
  %7 = arith.maxnumf %m7_5, %c0_7 : f16
  %8 = arith.minnumf %m7_5, %c0_7 : f16
  %9 = arith.negf %c0_7 : f16
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f16, f16, f16, f16, f16, f16, f16, f16, f16, f16
}
// -----
func.func @signed_zeros() -> (f32, f32, f32, f32) {
  %m0_0 = arith.constant -0.0 : f32
  %c0_0 = arith.constant 0.0 : f32
  %0 = arith.maximumf %m0_0, %c0_0 : f32
  %1 = arith.minimumf %m0_0, %c0_0 : f32
  %2 = arith.maxnumf %m0_0, %c0_0 : f32
  %3 = arith.minnumf %m0_0, %c0_0 : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}
// -----
func.func @nan() -> (f32, f32, f32, f32) {
  %c0x7FC00000 = arith.constant 0x7FC00000 : f32
  %c2_0 = arith.constant 2.0 : f32
  %0 = arith.maximumf %c0x7FC00000, %c2_0 : f32
  %1 = arith.minimumf %c0x7FC00000, %c2_0 : f32
  %2 = arith.maxnumf %c0x7FC00000, %c2_0 : f32
  %3 = arith.minnumf %c0x7FC00000, %c2_0 : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}
// -----
// DIFFERS: A negative or zero result in `f8E8M0FNU`
func.func @no_sign() -> f8E8M0FNU {
  %c2_0 = arith.constant 2.0 : f8E8M0FNU
  %c4_0 = arith.constant 4.0 : f8E8M0FNU
  %0 = arith.subf %c2_0, %c4_0 : f8E8M0FNU
  return %0 : f8E8M0FNU
}
// -----
func.func @negations(%x: f32, %y: f32) -> (f32, f32, f32) {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %0 = arith.negf %a : f32
  %1 = arith.mulf %a, %b fastmath<ninf> : f32
  %2 = arith.divf %a, %b fastmath<ninf> : f32
  return %0, %1, %2 : f32, f32, f32
}
