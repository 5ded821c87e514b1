// Conversions between float formats.

llvm.func @narrow(%float: f32, %halves: vector<2xf16>, %brains: vector<2xbf16>, %int: i32, %floats: vector<4xf32>) {
  %0 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rz>, relu = true}
  %1 = nvvm.convert.f32x2.to.f4x2 %float, %float : i8 (f4E2M1FN)
  %2 = nvvm.convert.f32x2.to.f6x2 %float, %float {relu = true} : vector<2xi8> (f6E3M2FN)
  %3 = nvvm.convert.f32x2.to.f8x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  %4 = nvvm.convert.f32x2.to.f8x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rp>} : i16 (f8E8M0FNU)
  %5 = nvvm.convert.f16x2.to.f8x2 %halves : vector<2xf16> -> i16 (f8E4M3FN)
  %6 = nvvm.convert.bf16x2.to.f8x2 %brains {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  %7 = nvvm.convert.f32x2.to.f16x2 %float, %float, %int {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  %8 = nvvm.convert.f32x2.to.bf16x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16>
  %9 = nvvm.convert.f32x4.to.f8x4 %floats, %int : vector<4xf32> -> vector<4xi8> (f8E4M3FN)
  %10 = nvvm.convert.f32x4.to.f6x4 %floats, %int : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
  %11 = nvvm.convert.f32x4.to.f4x4 %floats, %int : vector<4xf32> -> i16 (f4E2M1FN)
  llvm.return
}

llvm.func @widen(%bytes2: vector<2xi8>, %byte: i8) {
  %0 = nvvm.convert.f8x2.to.f16x2 %bytes2 {relu = true} : vector<2xi8> (f8E5M2) -> vector<2xf16>
  %1 = nvvm.convert.f8x2.to.bf16x2 %bytes2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  %2 = nvvm.convert.f6x2.to.f16x2 %bytes2 : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  %3 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>
  llvm.return
}

// -----

llvm.func @tf32_unrounded(%float: f32) {
  %0 = nvvm.convert.float.to.tf32 %float
  llvm.return
}

llvm.func @tf32_relu(%float: f32) {
  %0 = nvvm.convert.float.to.tf32 %float {rnd = #nvvm.fp_rnd_mode<rna>, relu = true}
  llvm.return
}

llvm.func @to_f4(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f4x2 %float, %float : i8 (f16)
  llvm.return
}

llvm.func @to_f6(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f6x2 %float, %float : i16 (f4E2M1FN)
  llvm.return
}

llvm.func @to_f8(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %float, %float : i16 (i8)
  llvm.return
}

llvm.func @f8_rounding(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %float, %float : i16 (f8E5M2)
  llvm.return
}

llvm.func @f8_saturation(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E5M2)
  llvm.return
}

llvm.func @scale_rounding(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rm>} : i16 (f8E8M0FNU)
  llvm.return
}

llvm.func @scale_relu(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rz>, relu = true} : i16 (f8E8M0FNU)
  llvm.return
}

llvm.func @halves_to_scale(%halves: vector<2xf16>) {
  %0 = nvvm.convert.f16x2.to.f8x2 %halves : vector<2xf16> -> i16 (f8E8M0FNU)
  llvm.return
}

llvm.func @brains_to_value(%brains: vector<2xbf16>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %brains : vector<2xbf16> -> i16 (f8E5M2)
  llvm.return
}

llvm.func @brains_rounding(%brains: vector<2xbf16>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %brains : vector<2xbf16> -> i16 (f8E8M0FNU)
  llvm.return
}

llvm.func @f16_rounding(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %float, %float : vector<2xf16>
  llvm.return
}

llvm.func @bf16_rounding(%float: f32) {
  %0 = nvvm.convert.f32x2.to.bf16x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16>
  llvm.return
}

llvm.func @no_random_bits(%float: f32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %float, %float {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

llvm.func @needless_random_bits(%float: f32, %int: i32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %float, %float, %int {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xf16>
  llvm.return
}

llvm.func @four_to_f8(%floats: vector<4xf32>, %int: i32) {
  %0 = nvvm.convert.f32x4.to.f8x4 %floats, %int : vector<4xf32> -> vector<4xi8> (f8E3M4)
  llvm.return
}

llvm.func @four_to_f6(%floats: vector<4xf32>, %int: i32) {
  %0 = nvvm.convert.f32x4.to.f6x4 %floats, %int : vector<4xf32> -> vector<4xi8> (f8E3M4)
  llvm.return
}

llvm.func @four_to_f4(%floats: vector<4xf32>, %int: i32) {
  %0 = nvvm.convert.f32x4.to.f4x4 %floats, %int : vector<4xf32> -> i16 (f8E3M4)
  llvm.return
}

llvm.func @from_f8(%bytes2: vector<2xi8>) {
  %0 = nvvm.convert.f8x2.to.f16x2 %bytes2 : vector<2xi8> (f8E8M0FNU) -> vector<2xf16>
  llvm.return
}

llvm.func @from_scale(%bytes2: vector<2xi8>) {
  %0 = nvvm.convert.f8x2.to.bf16x2 %bytes2 : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  llvm.return
}

llvm.func @from_f6(%bytes2: vector<2xi8>) {
  %0 = nvvm.convert.f6x2.to.f16x2 %bytes2 : vector<2xi8> (f8E5M2) -> vector<2xf16>
  llvm.return
}

llvm.func @from_f4(%byte: i8) {
  %0 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f8E5M2) -> vector<2xf16>
  llvm.return
}
