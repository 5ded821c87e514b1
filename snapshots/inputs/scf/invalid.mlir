func.func @result_from_nowhere(%n: index) {
  %0 = "scf.for"(%n, %n, %n) ({
  ^body(%i: index):
    scf.yield
  }) : (index, index, index) -> (f32)
  return
}

func.func @surplus_argument(%n: index) {
  "scf.for"(%n, %n, %n) ({
  ^body(%i: index, %a: f32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

func.func @yields_too_many(%n: index, %x: f32) {
  %0 = "scf.for"(%n, %n, %n, %x) ({
  ^body(%i: index, %a: f32):
    scf.yield %a, %a : f32, f32
  }) : (index, index, index, f32) -> (f32)
  return
}

func.func @argument_of_other_type(%n: index, %x: f32) {
  %0 = "scf.for"(%n, %n, %n, %x) ({
  ^body(%i: index, %a: i8):
    scf.yield %x : f32
  }) : (index, index, index, f32) -> (f32)
  return
}

func.func @yields_other_type(%n: index, %x: f32) {
  %0 = "scf.for"(%n, %n, %n, %x) ({
  ^body(%i: index, %a: f32):
    scf.yield %i : index
  }) : (index, index, index, f32) -> (f32)
  return
}

func.func @result_of_other_type(%n: index, %x: f32) {
  %0 = "scf.for"(%n, %n, %n, %x) ({
  ^body(%i: index, %a: f32):
    scf.yield %a : f32
  }) : (index, index, index, f32) -> (i8)
  return
}

func.func @counter_of_other_type(%n: index) {
  "scf.for"(%n, %n, %n) ({
  ^body(%i: i8):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

func.func @no_condition() {
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

func.func @two_conditions(%go: i1) {
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    scf.condition(%go)
  }
  return
}

// -----

func.func @no_else(%x: f32, %go: i1) {
  %0 = scf.if %go -> f32 {
    scf.yield %x : f32
  }
  return
}

func.func @no_block() {
  scf.execute_region {
  }
  return
}

func.func @with_an_argument() {
  scf.execute_region {
  ^entry(%a: i8):
    scf.yield
  }
  return
}

func.func @case_without_a_region(%n: index) {
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

func.func @repeated_case(%n: index) {
  scf.index_switch %n case 3 { scf.yield } case 3 { scf.yield } default {}
  return
}

func.func @case_that_does_not_yield(%n: index) {
  scf.index_switch %n case 3 { ub.unreachable } default {}
  return
}

func.func @case_that_yields_too_many(%n: index) {
  scf.index_switch %n case 3 { scf.yield %n : index } default {}
  return
}

func.func @default_of_other_type(%n: index) {
  %0 = scf.index_switch %n -> f32 default { scf.yield %n : index }
  return
}

// -----

func.func @no_dimensions() {
  scf.parallel () = () to () step () {
  }
  return
}

func.func @backwards(%n: index) {
  %back = arith.constant -1 : index
  scf.parallel (%i) = (%n) to (%n) step (%back) {
  }
  return
}

func.func @surplus_counter(%n: index) {
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^body(%i: index, %j: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

func.func @narrow_counter(%n: index) {
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^body(%i: i8):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

func.func @does_not_reduce(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    ub.unreachable
  }
  return
}

func.func @no_reduction(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce
  }
  return
}

func.func @no_initial_value(%n: index, %x: f32) {
  %0 = "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^body(%i: index):
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }) : (index, index, index) -> (f32)
  return
}

func.func @reduces_other_type(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%n : index) {
    ^combine(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return
}

func.func @reduction_without_a_region(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    "scf.reduce"(%x) : (f32) -> ()
  }
  return
}

func.func @reduction_of_one_value(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

func.func @reduction_that_does_not_return(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      ub.unreachable
    }
  }
  return
}

func.func @reduction_to_other_type(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %n : index
    }
  }
  return
}

// -----

// DIFFERS: fewer bounds than steps
func.func @missing_bound(%n: index) {
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> ({
  ^body(%i: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}

func.func @initial_value_of_other_type(%n: index, %x: f32, %go: i1) {
  %0 = "scf.parallel"(%n, %n, %n, %go) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^body(%i: index):
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }) : (index, index, index, i1) -> (f32)
  return
}

// -----

func.func @result_without_an_output() {
  %0 = "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^body(%i: index):
    scf.forall.in_parallel {}
  }) : () -> (tensor<2xf32>)
  return
}

func.func @surplus_counter() {
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^body(%i: index, %j: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

func.func @narrow_counter() {
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^body(%i: i8):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

func.func @shared_of_other_type(%t: tensor<2xf32>) {
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^body(%i: index, %a: f32):
    scf.forall.in_parallel {}
  }) : (tensor<2xf32>) -> (tensor<2xf32>)
  return
}

func.func @result_of_other_type(%t: tensor<2xf32>) {
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^body(%i: index, %a: tensor<2xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<2xf32>) -> (tensor<?xf32>)
  return
}

func.func @surplus_bound() {
  scf.forall (%i) in (4, 4) {
  }
  return
}

func.func @surplus_step() {
  scf.forall (%i) = (0) to (4) step (1, 1) {
  }
  return
}

func.func @surplus_lower_value(%n: index) {
  "scf.forall"(%n) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({
  ^body(%i: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

func.func @surplus_upper_value(%n: index) {
  "scf.forall"(%n) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 1, 0, 0>}> ({
  ^body(%i: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

func.func @surplus_step_value(%n: index) {
  "scf.forall"(%n) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>,
      operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
  ^body(%i: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

func.func @surplus_mapping() {
  scf.forall (%i) in (4) {
  } {mapping = [#gpu.warp<x>, #gpu.lane<x>]}
  return
}

func.func @two_masks() {
  scf.forall (%i) in (4) {
  } {mapping = [#gpu.warpgroup<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

func.func @computes_while_combining() {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
      %0 = index.sizeof
    }
  }
  return
}

// -----

func.func @too_few_types(%n: index, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> f32 {
  }
  return
}

// -----

func.func @too_many_types() {
  scf.while : (f32) -> () {
  } do {
  }
  return
}

// -----

func.func @too_few_bounds(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n) step (%n, %n) {
  }
  return
}

// -----

func.func @word_as_a_bound() {
  scf.forall (%i) in (many) {
  }
  return
}
