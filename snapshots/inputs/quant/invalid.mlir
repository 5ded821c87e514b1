!q = !quant.linear<i8>

// -----

!q = !quant.any<byte>

// -----

!q = !quant.any<ux>

// -----

!q = !quant.any<u40>

// -----

!q = !quant.any<u8<-1:9>>

// -----

!q = !quant.any<i3<0:4>>

// -----

!q = !quant.any<i8<5:5>>

// -----

!q = !quant.any<i8:i32>

// -----

!q = !quant.calibrated<i32<0.0:1.0>>

// -----

!q = !quant.calibrated<f32>

// -----

!q = !quant.calibrated<f32<2.5:-0.5>>

// -----

!q = !quant.uniform<i8:index, 1.0>

// -----

!q = !quant.uniform<i8:f32, 0.0>

// -----

!q = !quant.uniform<i8:f8E4M3FN, 500.0>

// -----

!q = !quant.uniform<i8:f8E8M0FNU, -1.0>

// -----

!q = !quant.uniform<i8:bf16, 1.0e39>

// -----

!q = !quant.uniform<i8:f32:-2, {1.0}>

// -----

!q = !quant.uniform<i8:f32:{-2:1}, {1.0}>

// -----

!q = !quant.uniform<i8:f32:{0:0}, {1.0}>

// -----

!q = !quant.uniform<i8:f32:{0:1}, {{1.0, 2.0}, {3.0}}>

// -----

!q = !quant.uniform<i8:f32:{0:1}, {{1.0}, 3.0}>

// -----

// DIFFERS: A zero point
!q = !quant.uniform<i8:f32:{0:1}, {1.0:300}>

// -----

!q = !quant.uniform<i8:f16, 0.5>
func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.any<i8>
func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: i16) {
  %0 = quant.scast %x : i16 to !q
  return
}

// -----

!q = !quant.calibrated<f32<0.0:1.0>>
func.func @f(%x: i8) {
  %0 = quant.scast %x : i8 to !q
  return
}

// -----

func.func @f(%x: tensor<2xi8>) {
  %0 = quant.scast %x : tensor<2xi8> to tensor<2xi8>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  %0 = quant.qcast %x : tensor<2xf32> to tensor<?x!quant.any<i8:f32>>
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 1.5}>
func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 1.5}>
func.func @f(%x: tensor<2xf32>) {
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 1.5}>
func.func @f(%x: tensor<2x3xf32>) {
  %0 = quant.qcast %x : tensor<2x3xf32> to tensor<2x3x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<*xf32>) {
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<8xf32>) {
  %0 = quant.qcast %x : tensor<8xf32> to tensor<8x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<3x6xf32>) {
  %0 = quant.qcast %x : tensor<3x6xf32> to tensor<3x6x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<0x8xf32>) {
  %0 = quant.qcast %x : tensor<0x8xf32> to tensor<0x8x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<3x8x2xf32>) {
  %0 = quant.qcast %x : tensor<3x8x2xf32> to tensor<3x8x2x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>
func.func @f(%x: tensor<3x12xf32>) {
  %0 = quant.qcast %x : tensor<3x12xf32> to tensor<3x12x!q>
  return
}

// -----

!q = !quant.calibrated<f32<0.5>>
