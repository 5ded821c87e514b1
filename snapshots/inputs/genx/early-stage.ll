; FLAGS: --stage=post-ir-adaptors

define void @early(<2 x i8> %v, <32 x i1> %p) {
  %allowed_until_legalization = call <2 x i1> @llvm.genx.rdpredregion(<32 x i1> %p, i32 1)
  %allowed_after_lowering = call <2 x i8> @llvm.genx.wrregioni(<2 x i8> %v, i8 1, i32 0, i32 1, i32 0, i16 1, i32 undef, i1 true)
  ret void
}
