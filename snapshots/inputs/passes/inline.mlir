// FLAGS: --inline

func.func private @larger(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^second, ^first
^first:
  return %a : i32
^second:
  %same = call @identity(%b) : (i32) -> i32
  cf.assert %less, "never"
  return %same : i32
}
func.func private @identity(%x: i32) -> i32 {
  return %x : i32
}
func.func @several_blocks(%x: i32, %y: i32, %flag: i1) -> i32 {
  %0 = call @larger(%x, %y) : (i32, i32) -> i32
  %1 = scf.if %flag -> i32 {
    %no_room = func.call @larger(%0, %x) : (i32, i32) -> i32
    scf.yield %no_room : i32
  } else {
    %2 = func.call @identity(%y) : (i32) -> i32
    scf.yield %2 : i32
  }
  return %1 : i32
}

// -----

func.func private @itself() {
  call @itself() : () -> ()
  return
}
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @refuses() attributes {no_inline} {
  return
}
func.func private @elsewhere()
func.func @recursion() {
  call @itself() : () -> ()
  call @ping() : () -> ()
  call @refuses() : () -> ()
  call @elsewhere() : () -> ()
  return
}
