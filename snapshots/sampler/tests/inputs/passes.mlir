// FLAGS: --sampler-time=weavers=2

func.func @work(%x: i8) {
  %0 = "sampler.dye"(%x) {baths = 3 : i32} : (i8) -> i1
  call @work(%x) : (i8) -> ()
  return
}

// -----

func.func @long(%x: i8) {
  %0 = "sampler.dye"(%x) {baths = 9 : i32} : (i8) -> i1
  return
}
