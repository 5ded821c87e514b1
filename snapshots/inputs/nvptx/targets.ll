define void @family(i16 %bits) "target-cpu"="sm_121f" "target-features"="+ptx88" {
  call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @chip_newer_than_ptx(i16 %bits) "target-cpu"="sm_121f" "target-features"="+ptx87" {
  call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @renamed_chip(i16 %bits) "target-cpu"="sm_101a" "target-features"="+ptx90" {
  call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @fp8_on_hopper(i16 %bits) "target-cpu"="sm_90" "target-features"="+ptx78" {
  call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @fp8_on_ada(i16 %bits) "target-cpu"="sm_89" "target-features"="+ptx78" {
  call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @unknown_chip(i16 %bits) "target-cpu"="sm_85" "target-features"="+ptx78" {
  call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @unknown_ptx(i16 %bits) "target-cpu"="sm_90" "target-features"="+ptx8.0" {
  call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn(i16 %bits)
  ret void
}

define void @overloaded(half %h, bfloat %b, float %f) "target-cpu"="sm_75" "target-features"="+ptx70" {
  call half @llvm.nvvm.fabs(half %h)
  call float @llvm.nvvm.fabs.f32(float %f)
  call bfloat @llvm.nvvm.fabs(bfloat %b)
  ret void
}

define void @no_instruction(bfloat %b) "target-cpu"="sm_90" "target-features"="+ptx80" {
  call bfloat @llvm.nvvm.fmax.ftz.bf16(bfloat %b, bfloat %b)
  ret void
}
