func.func @too_far(%x: i32) {
  %0 = toy.shift %x by 40
  return
}

// -----

func.func @too_wide(%x: i64) {
  %0 = toy.add %x, %x : i64
  return
}
