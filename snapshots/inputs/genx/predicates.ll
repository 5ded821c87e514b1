define void @sound(<32 x i1> %p, <8 x float> %v) {
  %a = call <8 x i1> @llvm.genx.rdpredregion(<32 x i1> %p, i32 24)
  %b = call <32 x i1> @llvm.genx.wrpredregion(<32 x i1> %p, <8 x i1> %a, i32 0)
  br label %compare
write:
  %c = call <32 x i1> @llvm.genx.wrpredpredregion(<32 x i1> %p, <8 x i1> %less, i32 8, <32 x i1> %p)
  ret void
compare:
  %less = fcmp olt <8 x float> %v, zeroinitializer
  br label %write
}

define void @wrong(<32 x i1> %p, <4 x i1> %four, i32 %at) {
  %a = call <8 x i1> @llvm.genx.rdpredregion(<32 x i1> %p)
  %b = call i1 @llvm.genx.rdpredregion(<32 x i1> %p, i32 0)
  %c = call <2 x i1> @llvm.genx.rdpredregion(<32 x i1> %p, i32 0)
  %d = call <8 x i1> @llvm.genx.rdpredregion(<32 x i1> %p, i32 %at)
  %e = call <8 x i1> @llvm.genx.rdpredregion(<32 x i1> %p, i32 4)
  %f = call <32 x i1> @llvm.genx.wrpredregion(<32 x i1> %p)
  %g = call <32 x i1> @llvm.genx.wrpredregion(<32 x i1> %p, <32 x i1> %p, i32 0)
  %h = call <32 x i1> @llvm.genx.wrpredregion(<32 x i1> %p, <4 x i1> %four, i32 6)
  %i = call <32 x i1> @llvm.genx.wrpredpredregion(<32 x i1> %p)
  %j = call <32 x i1> @llvm.genx.wrpredpredregion(<32 x i1> %p, i1 %b, i32 0, <32 x i1> %p)
  ret void
}
