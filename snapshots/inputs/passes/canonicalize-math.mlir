// FLAGS: --canonicalize
func.func @integers() -> (i8, i8, i8, i8, i8) {
  %m24 = arith.constant -24 : i8
  %c5 = arith.constant 5 : i8
  %c0 = arith.constant 0 : i8
  %0 = math.absi %m24 : i8
  %1 = math.ctpop %m24 : i8
  %2 = math.cttz %m24 : i8
  %3 = math.ctlz %c5 : i8
  %4 = math.cttz %c0 : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @powers() -> (i8, i8, i8, i8, i8) {
  %c3 = arith.constant 3 : i8
  %c5 = arith.constant 5 : i8
  %m1 = arith.constant -1 : i8
  %m3 = arith.constant -3 : i8
  %c0 = arith.constant 0 : i8
  %0 = math.ipowi %c3, %c5 : i8
  %1 = math.ipowi %m1, %m3 : i8
  %2 = math.ipowi %c3, %m1 : i8
  %3 = math.ipowi %c0, %m1 : i8
  %4 = math.ipowi %c0, %c0 : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}
// -----
func.func @functions() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %c0_5 = arith.constant 0.5 : f32
  %c1_5 = arith.constant 1.5 : f32
  %0 = math.sin %c0_5 : f32
  %1 = math.cos %c0_5 : f32
  %2 = math.tan %c0_5 : f32
  %3 = math.sinh %c0_5 : f32
  %4 = math.cosh %c0_5 : f32
  %5 = math.tanh %c0_5 : f32
  %6 = math.asin %c0_5 : f32
  %7 = math.acos %c0_5 : f32
  %8 = math.atan %c0_5 : f32
  %9 = math.asinh %c0_5 : f32
  %10 = math.atanh %c0_5 : f32
  %11 = math.exp %c0_5 : f32
  %12 = math.expm1 %c0_5 : f32
  %13 = math.log %c0_5 : f32
  %14 = math.log1p %c0_5 : f32
  %15 = math.erf %c0_5 : f32
  %16 = math.erfc %c0_5 : f32
  %17 = math.acosh %c1_5 : f32
  %18 = math.atan2 %c0_5, %c1_5 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}
// -----
func.func @exact() -> (f64, f64, f64, f64, f64, f64) {
  %c3_0 = arith.constant 3.0 : f64
  %c32_0 = arith.constant 32.0 : f64
  %c100_0 = arith.constant 100.0 : f64
  %c2_25 = arith.constant 2.25 : f64
  %c0_0 = arith.constant 0.0 : f64
  %0 = math.exp2 %c3_0 : f64
  %1 = math.log2 %c32_0 : f64
  %2 = math.log10 %c100_0 : f64
  %3 = math.sqrt %c2_25 : f64
  %4 = math.powf %c3_0, %c3_0 : f64
  %5 = math.atan2 %c0_0, %c3_0 : f64
  return %0, %1, %2, %3, %4, %5 : f64, f64, f64, f64, f64, f64
}
// -----
func.func @left_alone() -> (f32, f32, f32, f16) {
  %m2_0 = arith.constant -2.0 : f32
  %c1_0 = arith.constant 1.0 : f16
  %0 = math.sqrt %m2_0 : f32
  %1 = math.log %m2_0 : f32
  %2 = math.log1p %m2_0 : f32
  %3 = math.exp %c1_0 : f16
  return %0, %1, %2, %3 : f32, f32, f32, f16
}
// -----
// DIFFERS: `math.atan2` of two zeros
func.func @angle_of_the_origin() -> f32 {
  %c0_0 = arith.constant 0.0 : f32
  %0 = math.atan2 %c0_0, %c0_0 : f32
  return %0 : f32
}
// -----
func.func @rounding() -> (f32, f32, f32, f32, f32, f32, f128, f8E5M2, f32) {
  %m2_5 = arith.constant -2.5 : f32
  %m2_5_f128 = arith.constant -2.5 : f128
  %m2_5_f8E5M2 = arith.constant -2.5 : f8E5M2
  %c4_0 = arith.constant 4.0 : f32
  %0 = math.ceil %m2_5 : f32
  %1 = math.floor %m2_5 : f32
  %2 = math.trunc %m2_5 : f32
  %3 = math.round %m2_5 : f32
  %4 = math.roundeven %m2_5 : f32
  %5 = math.absf %m2_5 : f32
  %6 = math.floor %m2_5_f128 : f128
  %7 = math.ceil %m2_5_f8E5M2 : f8E5M2
  %8 = math.copysign %c4_0, %m2_5 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : f32, f32, f32, f32, f32, f32, f128, f8E5M2, f32
}
// -----
func.func @classes() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %c1_0 = arith.constant 1.0 : f32
  %c0x00000001 = arith.constant 0x00000001 : f32
  %c0x7F800000 = arith.constant 0x7F800000 : f32
  %c0x7FC00000 = arith.constant 0x7FC00000 : f32
  %0 = math.isfinite %c1_0 : f32
  %1 = math.isinf %c1_0 : f32
  %2 = math.isnan %c1_0 : f32
  %3 = math.isnormal %c1_0 : f32
  %4 = math.isfinite %c0x00000001 : f32
  %5 = math.isinf %c0x00000001 : f32
  %6 = math.isnan %c0x00000001 : f32
  %7 = math.isnormal %c0x00000001 : f32
  %8 = math.isfinite %c0x7F800000 : f32
  %9 = math.isinf %c0x7F800000 : f32
  %10 = math.isnan %c0x7F800000 : f32
  %11 = math.isnormal %c0x7F800000 : f32
  %12 = math.isfinite %c0x7FC00000 : f32
  %13 = math.isinf %c0x7FC00000 : f32
  %14 = math.isnan %c0x7FC00000 : f32
  %15 = math.isnormal %c0x7FC00000 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
