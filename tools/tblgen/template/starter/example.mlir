func.func @times_five(%x: i32) -> i32 {
  %0 = toy.shift %x by 2
  %1 = toy.add %0, %x : i32
  return %1 : i32
}
