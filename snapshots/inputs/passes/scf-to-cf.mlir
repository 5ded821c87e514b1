// FLAGS: --allow-unregistered-dialect --convert-scf-to-cf

func.func @a_choice_in_a_loop(%n: i32, %x: f32, %c: i1) -> f32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %x) -> f32 : i32 {
    scf.if %c {
      "work.note"(%i) : (i32) -> ()
    }
    %b = scf.if %c -> f32 {
      scf.yield %a : f32
    } else {
      %v = scf.execute_region -> f32 {
        scf.yield %x : f32
      }
      scf.yield %v : f32
    }
    scf.yield %b : f32
  }
  return %r : f32
}

// -----

func.func @two_whiles(%x: i32) -> i32 {
  %a = scf.while (%v = %x) : (i32) -> i32 {
    %more = "work.test"(%v) : (i32) -> i1
    scf.condition(%more) %v : i32
  } do {
  ^body(%v: i32):
    %w = "work.step"(%v) : (i32) -> i32
    scf.yield %w : i32
  }
  %b = scf.while (%v = %a) : (i32) -> i32 {
    %more, %w = "work.both"(%v) : (i32) -> (i1, i32)
    scf.condition(%more) %w : i32
  } do {
  ^body(%v: i32):
    scf.yield %v : i32
  }
  return %b : i32
}

// -----

func.func @grids(%n: index, %x: f32) -> f32 {
  %sum = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    %v = "work.term"(%i, %j) : (index, index) -> f32
    scf.reduce(%v : f32) {
    ^add(%a: f32, %b: f32):
      %s = arith.subf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  scf.forall (%i) in (%n) {
    "work.thread"(%i) : (index) -> ()
  }
  return %sum : f32
}

// -----

func.func @cases(%n: index, %x: i8, %y: i8) -> i8 {
  // DIFFERS: Compares all 64 bits
  %r = scf.index_switch %n -> i8
  case 4294967296 {
    scf.yield %x : i8
  }
  default {
    scf.yield %y : i8
  }
  return %r : i8
}

// -----

func.func @no_room(%c: i1) {
  // DIFFERS: cannot hold several blocks
  affine.for %i = 0 to 4 {
    scf.if %c {
      "work.note"() : () -> ()
    }
  }
  return
}
