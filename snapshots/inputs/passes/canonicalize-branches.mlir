// FLAGS: --allow-unregistered-dialect --canonicalize

func.func private @twice(i32) -> i32
func.func @casts_and_calls(%x: i32) -> (i32, i32) {
  %yes = arith.constant true
  cf.assert %yes, "cannot fail"
  %same = builtin.unrealized_conversion_cast %x : i32 to i32
  %there:2 = builtin.unrealized_conversion_cast %same : i32 to i16, i16
  %back = builtin.unrealized_conversion_cast %there#0, %there#1 : i16, i16 to i32
  %f = func.constant @twice : (i32) -> i32
  %y = func.call_indirect %f(%back) : (i32) -> i32
  return %back, %y : i32, i32
}

// -----

func.func @known_way(%x: i32, %y: i32) -> i32 {
  %no = arith.constant false
  cf.cond_br %no, ^left(%x : i32), ^right(%y : i32)
^left(%l: i32):
  "work.left"() : () -> ()
  return %l : i32
^right(%r: i32):
  return %r : i32
}

// -----

func.func @one_block_two_values(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^end(%x, %x : i32, i32), ^end(%x, %y : i32, i32)
^end(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

// -----

func.func @forwarding(%c: i1, %k: i8, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c weights([1, 9]), ^relay(%x : i32), ^choose
^choose:
  cf.switch %k : i8, [default: ^work, 3: ^relay(%y : i32), 4: ^work]
^work:
  %z = "work.more"() : () -> i32
  cf.br ^relay(%z : i32)
^relay(%v: i32):
  cf.br ^end(%v : i32)
^end(%r: i32):
  return %r : i32
}

// -----

func.func @two_jumps_to_a_jump(%k: i8, %x: i32) -> i32 {
  cf.switch %k : i8, [default: ^end(%x : i32), 1: ^first, 2: ^second]
^first:
  %a = "work.first"() : () -> i32
  cf.br ^relay(%a : i32)
^second:
  %b = "work.second"() : () -> i32
  cf.br ^relay(%b : i32)
^relay(%v: i32):
  cf.br ^end(%v : i32)
^end(%r: i32):
  return %r : i32
}

// -----

func.func @a_ring_of_jumps(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

// -----

func.func @asked_twice(%c: i1, %d: i1) {
  cf.cond_br %c, ^again, ^other
^again:
  "work.first"() : () -> ()
  cf.cond_br %c, ^end, ^other
^other:
  "work.other"() : () -> ()
  cf.cond_br %d, ^knows, ^never
^knows:
  cf.cond_br %c, ^last, ^end
^last:
  "work.with"(%c) : (i1) -> ()
  cf.br ^end
^never:
  ub.unreachable
^end:
  return
}

// -----

func.func @switches(%k: i32) {
  %seven = arith.constant 7 : i32
  cf.switch %seven : i32, [default: ^end, 7: ^first, 8: ^a]
^first:
  cf.switch %k : i32, [default: ^none, 1: ^one]
^one:
  "work.one"() : () -> ()
  cf.switch %k : i32, [default: ^a, 1: ^b]
^none:
  "work.none"() : () -> ()
  cf.switch %k : i32, [default: ^end, 1: ^a, 2: ^b]
^a:
  "work.a"() : () -> ()
  cf.br ^end
^b:
  "work.b"() : () -> ()
  cf.switch %k : i32, [default: ^end]
^end:
  return
}
