define void @sound(<16 x float> %v, <4 x float> %part, <4 x i1> %on, i16 %at, <2 x ptr> %pointers) {
  %a = call <4 x float> @llvm.genx.rdregionf.v4f32(<16 x float> %v, i32 8, i32 2, i32 1, i16 %at, i32 8)
  %b = call <2 x ptr> @llvm.genx.rdregioni(<2 x ptr> %pointers, i32 0, i32 1, i32 0, <2 x i16> <i16 0, i16 8>, i32 0)
  %c = call <16 x float> @llvm.genx.wrregionf(<16 x float> %v, <4 x float> %part, i32 0, i32 4, i32 2, i16 0, i32 undef, <4 x i1> %on)
  %d = call <2 x i8> @llvm.genx.wrregioni(<2 x i8> undef, i8 1, i32 0, i32 1, i32 0, i16 1, i32 undef, i1 true)
  %e = call <2 x i8> @llvm.genx.wrconstregion(<2 x i8> %d, <1 x i8> zeroinitializer, i32 0, i32 1, i32 0, i16 0, i32 undef, i1 1)
  ret void
}

define void @reads(<16 x float> %v, <16 x i4> %nibbles, i32 %n, i16 %at) {
  %count = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v)
  %element = call <4 x i4> @llvm.genx.rdregioni(<16 x i4> %nibbles, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %scalar = call double @llvm.genx.rdregionf(<16 x float> %v, i32 0, i32 1, i32 1, i16 0, i32 undef)
  %stops_at_width = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v, i32 %n, i32 %n, i32 %n, i32 %n, i32 %n)
  %stops_at_zero = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v, i32 0, i32 0, i32 %n, i32 %n, i32 %n)
  %goes_on = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v, i32 0, i32 3, i32 %n, i32 %n, i32 -1)
  %wide_width = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v, i32 0, i64 8589934594, i32 1, i16 0, i32 undef)
  %height = call <4 x float> @llvm.genx.rdregionf(<16 x float> %v, i32 0, i32 2, i32 1, <4 x i16> poison, i32 undef)
  ret void
}

define void @writes(<2 x i8> %v, <4 x i8> %long, i1 %on, i16 %at) {
  %count = call <2 x i8> @llvm.genx.wrregioni()
  %scalar = call <1 x i8> @llvm.genx.wrregioni(i16 undef, <1 x i8> undef, i32 0, i32 1, i32 0, i16 0, i32 undef, i1 %on)
  %larger = call <2 x i8> @llvm.genx.wrregioni(<2 x i8> %v, <4 x i8> %long, i32 0, i32 4, i32 1, i16 0, i32 undef, <2 x i1> undef)
  %variable = call <2 x i8> @llvm.genx.wrconstregion(<2 x i8> %v, <2 x i8> %v, i32 0, i32 2, i32 1, i16 %at, i32 2, i1 true)
  ret void
}
