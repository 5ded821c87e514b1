func.func @integers(%a: i32, %v: vector<2xindex>) {
  %0 = math.absi %a : i32
  %1 = math.ctlz %a : i32
  %2 = math.cttz %a : i32
  %3 = math.ctpop %a : i32
  %4 = math.ipowi %v, %v : vector<2xindex>
  return
}

// -----

func.func @floats(%x: f32, %t: tensor<?xf16>, %n: i8) {
  %0 = math.sin %x : f32
  %1 = math.sinh %x : f32
  %2 = math.asin %x : f32
  %3 = math.asinh %x : f32
  %4 = math.cos %x : f32
  %5 = math.cosh %x : f32
  %6 = math.acos %x : f32
  %7 = math.acosh %x : f32
  %8 = math.tan %x : f32
  %9 = math.tanh %x : f32
  %10 = math.atan %x : f32
  %11 = math.atanh %x : f32
  %12 = math.exp %x : f32
  %13 = math.exp2 %x : f32
  %14 = math.expm1 %x : f32
  %15 = math.log %x : f32
  %16 = math.log2 %x : f32
  %17 = math.log10 %x : f32
  %18 = math.log1p %x : f32
  %19 = math.sqrt %x : f32
  %20 = math.rsqrt %x : f32
  %21 = math.cbrt %x : f32
  %22 = math.erf %x : f32
  %23 = math.erfc %x : f32
  %24 = math.ceil %x : f32
  %25 = math.floor %x : f32
  %26 = math.trunc %x : f32
  %27 = math.round %x : f32
  %28 = math.roundeven %x : f32
  %29 = math.absf %x : f32
  %30 = math.isfinite %x : f32
  %31 = math.isinf %x : f32
  %32 = math.isnan %x : f32
  %33 = math.atan2 %t, %t fastmath<afn> : tensor<?xf16>
  %34 = math.powf %t, %t fastmath<afn> : tensor<?xf16>
  %35 = math.copysign %t, %t fastmath<afn> : tensor<?xf16>
  %36 = math.fma %x, %x, %x : f32
  %37 = math.clampf %x to [%x, %x] fastmath<nnan> : f32
  %38 = math.fpowi %x, %n : f32, i8
  %39 = math.isnormal %t {fastmath = #arith.fastmath<ninf>} : tensor<?xf16>
  %both:2 = math.sincos %x : f32
  return
}

// -----

func.func @of_an_integer(%n: i8) {
  %0 = math.sqrt %n : i8
  return
}

func.func @power_of_other_shape(%x: f32, %n: vector<2xi8>) {
  %0 = math.fpowi %x, %n : f32, vector<2xi8>
  return
}
