func.func @all(%z: complex<f32>, %x: f32, %n: i8) {
  %0 = complex.add %z, %z : complex<f32>
  %1 = complex.sub %z, %z : complex<f32>
  %2 = complex.mul %z, %z : complex<f32>
  %3 = complex.div %z, %z : complex<f32>
  %4 = complex.pow %z, %z : complex<f32>
  %5 = complex.atan2 %z, %z : complex<f32>
  %6 = complex.eq %z, %z : complex<f32>
  %7 = complex.neq %z, %z : complex<f32>
  %8 = complex.neg %z : complex<f32>
  %9 = complex.conj %z : complex<f32>
  %10 = complex.sign %z : complex<f32>
  %11 = complex.sqrt %z : complex<f32>
  %12 = complex.rsqrt %z : complex<f32>
  %13 = complex.exp %z : complex<f32>
  %14 = complex.expm1 %z : complex<f32>
  %15 = complex.log %z : complex<f32>
  %16 = complex.log1p %z : complex<f32>
  %17 = complex.sin %z : complex<f32>
  %18 = complex.cos %z : complex<f32>
  %19 = complex.tan %z : complex<f32>
  %20 = complex.tanh %z : complex<f32>
  %21 = complex.re %z : complex<f32>
  %22 = complex.im %z : complex<f32>
  %23 = complex.angle %z : complex<f32>
  %24 = complex.abs %z fastmath<nnan> : complex<f32>
  %25 = complex.powi %z, %n : complex<f32>, i8
  %26 = complex.create %x, %x : complex<f32>
  %27 = complex.constant [1 : i8, -1 : i8] : complex<i8>
  %28 = complex.bitcast %z : complex<f32> to i64
  return
}

// -----

module attributes {func.number = #complex.number<:f16 0.1, -2.0>} {
}

// -----

// DIFFERS: a type that is not a float
module attributes {func.number = #complex.number<:i8 1.0, 2.0>} {
}

// -----

func.func @one_part() {
  %0 = complex.constant [1.0 : f32] : complex<f32>
  return
}

func.func @words() {
  %0 = complex.constant ["re", "im"] : complex<f32>
  return
}

func.func @wide_part() {
  %0 = complex.constant [1.0 : f32, 1.0] : complex<f32>
  return
}

func.func @from_an_index(%i: index) {
  %0 = complex.bitcast %i : index to complex<f32>
  return
}

func.func @to_a_vector(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to vector<2xf32>
  return
}

func.func @neither_is_complex(%x: f32) {
  %0 = complex.bitcast %x : f32 to i32
  return
}

func.func @too_few_bits(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
