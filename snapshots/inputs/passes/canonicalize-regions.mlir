// FLAGS: --allow-unregistered-dialect --canonicalize

func.func @opposite_neighbours(%c: i1, %x: i32) -> (i32, i32) {
  %yes = arith.constant true
  %not = arith.xori %c, %yes : i1
  %a = scf.if %c -> i32 {
    %v = "work.a"(%c) : (i1) -> i32
    scf.yield %v : i32
  } else {
    scf.yield %x : i32
  }
  %b = scf.if %not -> i32 {
    %v = "work.b"(%a) : (i32) -> i32
    scf.yield %v : i32
  } else {
    scf.yield %a : i32
  }
  return %a, %b : i32, i32
}

// -----

func.func @nested(%c: i1, %d: i1, %x: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %inner = scf.if %d -> i32 {
      %v = "work.both"() : () -> i32
      scf.yield %v : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// -----

func.func @guarded_poison(%c: i1, %x: i8, %y: i8) {
  // DIFFERS: guards a condition that may be poison
  %shifted = arith.shli %x, %y : i8
  %d = arith.cmpi eq, %shifted, %x : i8
  scf.if %c {
    scf.if %d {
      "work.both"() : () -> ()
    }
  }
  return
}

// -----

func.func @choices(%c: i1, %x: i32, %y: i32) -> (i32, i1, i32) {
  %yes = arith.constant true
  %no = arith.constant false
  %r:2 = scf.if %c -> (i32, i1) {
    "work.then"() : () -> ()
    scf.yield %x, %no : i32, i1
  } else {
    scf.yield %y, %yes : i32, i1
  }
  %s = scf.if %no -> i32 {
    %v = "work.never"() : () -> i32
    scf.yield %v : i32
  } else {
    %v = "work.always"() : () -> i32
    scf.yield %v : i32
  }
  return %r#0, %r#1, %s : i32, i1, i32
}

// -----

func.func @regions_that_run_once(%c: i1, %x: i32) -> i32 {
  %two = arith.constant 2 : index
  %a = scf.index_switch %two -> i32
  case 2 {
    %v = scf.execute_region -> i32 {
      %v = "work.two"() : () -> i32
      scf.yield %v : i32
    }
    scf.yield %v : i32
  }
  default {
    %v = "work.other"() : () -> i32
    scf.yield %v : i32
  }
  %b = scf.execute_region -> i32 {
    cf.cond_br %c, ^early, ^late
  ^early:
    %e = "work.early"() : () -> i32
    scf.yield %e : i32
  ^late:
    %l = "work.late"(%a) : (i32) -> i32
    scf.yield %l : i32
  }
  return %b : i32
}

// -----

func.func @needless_results(%n: index, %x: i32) -> (i32, i32) {
  %a:2 = scf.index_switch %n -> i32, i32
  case 1 {
    %v = "work.one"() : () -> i32
    scf.yield %v, %x : i32, i32
  }
  default {
    scf.yield %x, %x : i32, i32
  }
  %b:2 = scf.execute_region -> (i32, i32) no_inline {
    %v = "work.kept"() : () -> i32
    scf.yield %v, %v : i32, i32
  }
  return %a#1, %b#1 : i32, i32
}

// -----

func.func @carried(%n: index, %x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %twin = %x, %fixed = %y) -> (i32, i32, i32) {
    %v = "work.step"(%a, %twin, %fixed) : (i32, i32, i32) -> i32
    scf.yield %v, %v, %fixed : i32, i32, i32
  }
  %once = scf.for %i = %c1 to %c3 step %c3 iter_args(%a = %x) -> i32 {
    %v = "work.once"(%i, %a) : (index, i32) -> i32
    scf.yield %v : i32
  }
  scf.for %i = %n to %n step %c1 {
    "work.never"() : () -> ()
  }
  return %r#0, %r#1, %r#2, %once : i32, i32, i32, i32
}

// -----

func.func @the_body_knows_the_test(%limit: i32) -> i32 {
  %r:2 = scf.while : () -> (i1, i32) {
    %v = "work.next"() : () -> i32
    %more = arith.cmpi slt, %v, %limit : i32
    scf.condition(%more) %more, %v : i1, i32
  } do {
  ^body(%held: i1, %v: i32):
    %over = arith.cmpi sge, %v, %limit : i32
    "work.with"(%held, %over) : (i1, i1) -> ()
    scf.yield
  }
  return %r#1 : i32
}

// -----

func.func @swapped(%x: i32, %y: i64) -> (i64, i32) {
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, i64) -> (i64, i32) {
    %more = "work.test"(%a, %b) : (i32, i64) -> i1
    scf.condition(%more) %b, %a : i64, i32
  } do {
  ^body(%b: i64, %a: i32):
    %next:2 = "work.step"(%a, %b) : (i32, i64) -> (i32, i64)
    scf.yield %next#0, %next#1 : i32, i64
  }
  return %r#0, %r#1 : i64, i32
}

// -----

func.func @a_guard_at_the_end(%x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %more, %extra = "work.test"(%a) : (i32) -> (i1, f32)
    %v = scf.if %more -> i32 {
      %v = "work.step"(%extra) : (f32) -> i32
      scf.yield %v : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%more) %v : i32
  } do {
  ^body(%v: i32):
    scf.yield %v : i32
  }
  return %r : i32
}

// -----

func.func @grids(%n: index, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c1) step (%c1, %c4) {
    scf.parallel (%k) = (%c1) to (%n) step (%c4) {
      "work.at"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  %sum = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%x) -> f32 {
    %v = "work.term"(%i) : (index) -> f32
    scf.reduce(%v : f32) {
    ^add(%a: f32, %b: f32):
      %s = arith.subf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  scf.forall (%i, %j) = (%c0, %c1) to (%c4, %c4) step (%c1, %c4) {
    "work.thread"(%i, %j) : (index, index) -> ()
  }
  return %sum : f32
}
