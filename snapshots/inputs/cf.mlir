func.func @branches(%ok: i1, %n: i8) {
  cf.assert %ok, "it is \"ok\""
  cf.cond_br %ok weights([9, 1]), ^count(%n : i8), ^end
^count(%left: i8):
  cf.switch %left : i8, [
    default: ^count(%n : i8),
    0: ^end,
    -2: ^count(%left : i8)
  ]
^only_default:
  cf.switch %n : i8, [
    default: ^end
  ]
^jump:
  cf.br ^count(%n : i8)
^end:
  return
}

// -----

func.func @passes_another_type(%n: i8) {
  cf.br ^end(%n : i8)
^end(%x: f32):
  return
}

// -----

func.func @three_weights(%ok: i1) {
  cf.cond_br %ok weights([1, 2, 3]), ^end, ^end
^end:
  return
}

// -----

func.func @weightless(%ok: i1) {
  cf.cond_br %ok weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @cases_of_another_type(%n: i8) {
  "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<4> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}

// -----

func.func @more_values_than_cases(%n: i8) {
  "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<[4, 5]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}

// -----

// DIFFERS: a list of operands for each case
func.func @more_lists_than_cases(%n: i8) {
  "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<4> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}
