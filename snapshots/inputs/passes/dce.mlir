// FLAGS: --dce

func.func @a_counter_that_only_feeds_itself(%flag: i1, %x: i32) -> i32 {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%counter: i32, %value: i32):
  %next = arith.addi %counter, %x : i32
  cf.cond_br %flag, ^loop(%next, %value : i32, i32), ^exit
^unreached:
  cf.br ^loop(%x, %x : i32, i32)
^exit:
  return %value : i32
}

// -----

func.func @cases(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  cf.switch %x : i32, [default: ^drops(%x : i32), 1: ^drops(%square : i32), 2: ^keeps(%x : i32)]
^drops(%unused: i32):
  return %x : i32
^keeps(%used: i32):
  return %used : i32
}
