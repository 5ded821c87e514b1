// FLAGS: --unsound
func.func @halves(%x: i8) -> (i8, i8) {
  %two = sampler.count 2 : i8
  %double = sampler.sum %x, %x : i8
  %half = sampler.share %double, %two : i8
  %one = sampler.share %x, %x : i8
  return %half, %one : i8, i8
}
