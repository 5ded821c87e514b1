define void @signatures(half %h, bfloat %b, i16 %bits, ptr addrspace(1) %p) {
  %native = call half @llvm.nvvm.fmax.nan.f16(half %h, half 0xH3C00)
  %older_bfloat = call i16 @llvm.nvvm.neg.bf16(i16 %bits)
  %loaded = call half @llvm.nvvm.ldu.global.f.f16.p1(ptr addrspace(1) %p, i32 2)
  %older_half = call i16 @llvm.nvvm.fabs.f16(i16 %bits)
  %mixed = call bfloat @llvm.nvvm.fmin.bf16(bfloat %b, i16 %bits)
  %never_upgraded = call i16 @llvm.nvvm.f2bf16.rn(float 1.0)
  %too_many = call half @llvm.nvvm.ex2.approx.f16(half %h, half %h)
  ret void
}

define void @turing(half %h, <2 x half> %pair) #7 {
  %fits = call <2 x half> @llvm.nvvm.ex2.approx.f16x2(<2 x half> %pair)
  %chip = call half @llvm.nvvm.fmin.f16(half %h, half %h)
  %both = call half @llvm.nvvm.fmin.xorsign.abs.f16(half %h, half %h)
  ret void
}

define void @no_suffix(i16 %bits) "target-cpu"="sm_100" {
  %only_some = call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %bits)
  ret void
}

attributes #7 = { nounwind "target-cpu"="sm_75" "target-features"="+ptx70,+sm_75" }
