func.func @counted(%n: index, %k: i8, %x: f32) {
  scf.for %i = %n to %n step %n {
  }
  scf.for unsigned %i = %k to %k step %k : i8 {
    scf.yield
  } {unrolled}
  %0:2 = scf.for %i = %n to %n step %n iter_args(%sum = %x, %last = %n) -> (f32, index) {
    %1 = arith.addf %sum, %x : f32
    scf.yield %1, %i : f32, index
  }
  return
}

func.func @conditional(%go: i1, %n: index, %x: f32) {
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    scf.yield
  } attributes {rare}
  %0 = scf.while (%again = %go) : (i1) -> f32 {
    scf.condition(%again) %x : f32
  } do {
  ^body(%passed: f32):
    scf.yield %go : i1
  }
  scf.if %go {
  }
  %1 = scf.if %go -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %0 : f32
  }
  scf.index_switch %n default {
  }
  %2 = scf.index_switch %n -> f32
  case -1 {
    scf.yield %0 : f32
  }
  case 8 {
    scf.yield %1 : f32
  }
  default {
    scf.yield %x : f32
  }
  %3 = scf.execute_region -> f32 no_inline {
    cf.br ^end
  ^end:
    scf.yield %2 : f32
  }
  return
}

func.func @parallel(%n: index, %x: f32, %t: tensor<8xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      %1 = arith.maxnumf %a, %b : f32
      scf.reduce.return %1 : f32
    }
  }
  scf.forall (%i, %j) in (4, %n) {
  } {mapping = [#gpu.block<y>, #gpu.thread<linear_dim_0>, #gpu.mask<15>]}
  %2 = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%shared = %t) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
    }
  }
  return
}

// -----

// DIFFERS: an implicit terminator that has attributes
func.func @marked_terminator(%go: i1) {
  scf.if %go {
    scf.yield {kept}
  }
  return
}

// -----

// DIFFERS: whose lower bounds and steps are values
func.func @counted_from_a_constant() {
  %zero = arith.constant 0 : index
  scf.forall (%i) = (%zero) to (4) step (1) {
  }
  return
}
