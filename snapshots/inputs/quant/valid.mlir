func.func private @unscaled(!quant.any<i8>, !quant.any<u4<1:14>:f16>, !quant.calibrated<bf16<-6.0:0.25>>)
func.func private @per_tensor(!quant.uniform<u16:f32, 0.125:300>, !quant.uniform<si8<-127:127>:f64, 0x3FF8000000000000:0>)
func.func private @per_axis(!quant.uniform<i4:f16:2, {0.5:-3, 0.75, 0.1:2}>)
func.func private @per_block(!quant.uniform<u8:f16:{0:2, 2:8}, {{{0.1:200, 1.5}}, {{2.5:7, 3.0}}}>, !quant.uniform<i8:f32:{}, {4.0}>)

// -----

!whole = !quant.uniform<i8:f32, 0.25:-5>
!rows = !quant.uniform<u4:f16:0, {0.5, 1.5:8}>
!blocks = !quant.uniform<i8:f32:{1:4}, {{0.5, 1.5}}>

func.func @casts(%x: f32, %halves: tensor<2x?xf16>, %any: tensor<*xi4>, %grid: tensor<3x8xf32>) {
  %q = quant.qcast %x : f32 to !whole
  %stored = quant.scast %q : !whole to i8
  %back = quant.dcast %q : !whole to f32
  %rows = quant.qcast %halves : tensor<2x?xf16> to tensor<2x?x!rows>
  %unranked = quant.scast %any : tensor<*xi4> to tensor<*x!rows>
  %blocks = quant.qcast %grid : tensor<3x8xf32> to tensor<3x8x!blocks>
  return
}

// -----

// DIFFERS: A scale of a block
func.func private @extremes(!quant.uniform<i8:f32:{0:1}, {16777215.0, 3.4028234663852886e38}>)
