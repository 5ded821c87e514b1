// FLAGS: --canonicalize
func.func @integer_constants() -> (i16, i16, index, index, i4) {
  %m3 = arith.constant -3 : i8
  %0 = arith.extui %m3 : i8 to i16
  %1 = arith.extsi %m3 : i8 to i16
  %2 = arith.index_cast %m3 : i8 to index
  %3 = arith.index_castui %m3 : i8 to index
  %4 = arith.trunci %m3 : i8 to i4
  return %0, %1, %2, %3, %4 : i16, i16, index, index, i4
}
// -----
func.func @to_floats() -> (f32, f32, f16, bf16, f80, f8E5M2) {
  %m3 = arith.constant -3 : i32
  %c2051 = arith.constant 2051 : i32
  %0 = arith.uitofp %m3 : i32 to f32
  %1 = arith.sitofp %m3 : i32 to f32
  %2 = arith.sitofp %c2051 : i32 to f16
  %3 = arith.sitofp %c2051 : i32 to bf16
  %4 = arith.sitofp %c2051 : i32 to f80
  %5 = arith.sitofp %c2051 : i32 to f8E5M2
  return %0, %1, %2, %3, %4, %5 : f32, f32, f16, bf16, f80, f8E5M2
}
// -----
func.func @from_floats() -> (i8, i8, i8, i8) {
  %c200_75 = arith.constant 200.75 : f32
  %m2_5 = arith.constant -2.5 : f32
  %0 = arith.fptoui %c200_75 : f32 to i8
  %1 = arith.fptosi %c200_75 : f32 to i8
  %2 = arith.fptoui %m2_5 : f32 to i8
  %3 = arith.fptosi %m2_5 : f32 to i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
// -----
func.func @between_floats() -> (f64, f128, f16, f16, f8E4M3FN) {
  %c0_1 = arith.constant 0.1 : f32
  %c1_5 = arith.constant 1.5 : f32
  %0 = arith.extf %c0_1 : f32 to f64
  %1 = arith.extf %c0_1 : f32 to f128
  %2 = arith.truncf %c0_1 : f32 to f16
  %3 = arith.truncf %c1_5 : f32 to f16
  %4 = arith.truncf %c1_5 : f32 to f8E4M3FN
  return %0, %1, %2, %3, %4 : f64, f128, f16, f16, f8E4M3FN
}
// -----
func.func @bitcasts(%x: f16) -> (f16, bf16, i32) {
  %m2_0 = arith.constant -2.0 : f32
  %bits = arith.bitcast %x : f16 to i16
  %0 = arith.bitcast %bits : i16 to f16
  %1 = arith.bitcast %bits : i16 to bf16
  %2 = arith.bitcast %m2_0 : f32 to i32
  return %0, %1, %2 : f16, bf16, i32
}
// -----
func.func @extui_and_cut(%x: i8, %y: i8) -> (i64, i8, i16, i4, index) {
  %wide = arith.extui %x : i8 to i32
  %0 = arith.extui %wide : i32 to i64
  %1 = arith.trunci %wide : i32 to i8
  %2 = arith.trunci %wide : i32 to i16
  %3 = arith.trunci %wide overflow<nsw, nuw> : i32 to i4
  %4 = arith.index_castui %wide : i32 to index
  return %0, %1, %2, %3, %4 : i64, i8, i16, i4, index
}
// -----
func.func @extui_of_both(%x: i8, %y: i8) -> (i32, i32, i32, i1, i1, i1) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %0 = arith.andi %a, %b : i32
  %1 = arith.ori %a, %b : i32
  %2 = arith.xori %a, %b : i32
  %3 = arith.cmpi eq, %a, %b : i32
  %4 = arith.cmpi ne, %a, %b : i32
  %5 = arith.cmpi slt, %a, %b : i32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i1, i1, i1
}
// -----
func.func @extui_of_boolean(%c: i1) -> i1 {
  %c0 = arith.constant 0 : i8
  %wide = arith.extui %c : i1 to i8
  %0 = arith.cmpi ne, %wide, %c0 : i8
  return %0 : i1
}
// -----
func.func @extsi_and_cut(%x: i8, %y: i8) -> (i64, i8, i16, i4, index) {
  %wide = arith.extsi %x : i8 to i32
  %0 = arith.extsi %wide : i32 to i64
  %1 = arith.trunci %wide : i32 to i8
  %2 = arith.trunci %wide : i32 to i16
  %3 = arith.trunci %wide overflow<nsw, nuw> : i32 to i4
  %4 = arith.index_cast %wide : i32 to index
  return %0, %1, %2, %3, %4 : i64, i8, i16, i4, index
}
// -----
func.func @extsi_of_both(%x: i8, %y: i8) -> (i32, i32, i32, i1, i1, i1) {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %0 = arith.andi %a, %b : i32
  %1 = arith.ori %a, %b : i32
  %2 = arith.xori %a, %b : i32
  %3 = arith.cmpi eq, %a, %b : i32
  %4 = arith.cmpi ne, %a, %b : i32
  %5 = arith.cmpi slt, %a, %b : i32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i1, i1, i1
}
// -----
func.func @extsi_of_boolean(%c: i1) -> i1 {
  %c0 = arith.constant 0 : i8
  %wide = arith.extsi %c : i1 to i8
  %0 = arith.cmpi ne, %wide, %c0 : i8
  return %0 : i1
}
// -----
func.func @sign_of_zero_extension(%x: i8, %y: i8) -> i32 {
  %wide = arith.extui %x : i8 to i16
  %0 = arith.extsi %wide : i16 to i32
  return %0 : i32
}
// -----
func.func @through_index(%x: i8, %y: i8) -> (i8, i8) {
  %index_cast = arith.index_cast %x : i8 to index
  %0 = arith.index_cast %index_cast : index to i8
  %index_castui = arith.index_castui %x : i8 to index
  %1 = arith.index_castui %index_castui : index to i8
  return %0, %1 : i8, i8
}
// -----
// DIFFERS: An `index_cast` to a narrower type and back
func.func @through_a_narrow_integer(%x: index) -> index {
  %narrow = arith.index_cast %x : index to i8
  %0 = arith.index_cast %narrow : i8 to index
  return %0 : index
}
// -----
func.func @cut_twice(%x: i16) -> i4 {
  %half = arith.trunci %x overflow<nsw, nuw> : i16 to i8
  %0 = arith.trunci %half overflow<nsw, nuw> : i8 to i4
  return %0 : i4
}
// -----
// DIFFERS: `trunci` of a `trunci` or of a `shrsi`
func.func @cut_twice_with_one_promise(%x: i16) -> i4 {
  %half = arith.trunci %x : i16 to i8
  %0 = arith.trunci %half overflow<nsw, nuw> : i8 to i4
  return %0 : i4
}
// -----
func.func @high_bits(%x: i8, %y: i8) -> (i3, i4) {
  %c5 = arith.constant 5 : i8
  %high = arith.shrsi %x, %c5 : i8
  %0 = arith.trunci %high : i8 to i3
  %1 = arith.trunci %high : i8 to i4
  return %0, %1 : i3, i4
}
// -----
// DIFFERS: `trunci` of a `trunci` or of a `shrsi`
func.func @high_bits_with_a_sign(%x: i8, %y: i8) -> i3 {
  %c5 = arith.constant 5 : i8
  %high = arith.shrsi %x, %c5 : i8
  %0 = arith.trunci %high overflow<nsw> : i8 to i3
  return %0 : i3
}
// -----
func.func @widened_and_narrowed(%x: f32) -> (f32, f16) {
  %wide = arith.extf %x : f32 to f64
  %0 = arith.truncf %wide : f64 to f32
  %1 = arith.truncf %wide downward : f64 to f16
  return %0, %1 : f32, f16
}
// -----
func.func @small_formats(%x: f8E5M2, %y: f8E8M0FNU) -> (f8E5M2, f8E8M0FNU) {
  %a = arith.extf %x : f8E5M2 to f16
  %b = arith.extf %y : f8E8M0FNU to f16
  %0 = arith.truncf %a : f16 to f8E5M2
  %1 = arith.truncf %b : f16 to f8E8M0FNU
  return %0, %1 : f8E5M2, f8E8M0FNU
}
// -----
func.func @contracted(%x: f32) -> (f32, f32) {
  %narrow = arith.truncf %x fastmath<contract> : f32 to f16
  %0 = arith.extf %narrow fastmath<contract> : f16 to f32
  %1 = arith.extf %narrow : f16 to f32
  return %0, %1 : f32, f32
}
// -----
func.func @rounded_once(%x: i32) -> (f32, f16, f32) {
  %signed = arith.sitofp %x : i32 to f64
  %unsigned = arith.uitofp %x : i32 to f32
  %0 = arith.truncf %signed : f64 to f32
  %1 = arith.truncf %unsigned : f32 to f16
  %2 = arith.truncf %signed upward : f64 to f32
  return %0, %1, %2 : f32, f16, f32
}
// -----
// DIFFERS: `truncf` of `sitofp` or `uitofp`
func.func @rounded_twice(%x: i64) -> f32 {
  %wide = arith.sitofp %x : i64 to f64
  %0 = arith.truncf %wide : f64 to f32
  return %0 : f32
}
