func.func @valid(%roll: !sampler.roll<4>, %number: i8) {
  %0 = "sampler.dye"(%roll) {baths = 2 : i32, note = "red"} : (!sampler.roll<4>) -> i1
  %1 = "sampler.dye"(%number) {baths = 1 : i32} : (i8) -> i1
  %2 = sampler.double %number : i8
  sampler.net {
  ^knot(%x: i8):
    %late = sampler.double %early : i16
    %early = sampler.double %x : i8
  } {}
  return
}

// -----

func.func private @odd(!sampler.roll<3>)

// -----

func.func @not_measured(%x: f32) {
  %0 = "sampler.dye"(%x) {baths = 1 : i32} : (f32) -> i1
  return
}

// -----

func.func @dear(%x: i8) {
  %0 = "sampler.dye"(%x) {baths = 10 : i32} : (i8) -> i1
  return
}

// -----

func.func @nothing_to_infer(%x: f32) {
  %0 = sampler.double %x : f32
  return
}

// -----

func.func @not_as_inferred(%x: i8) {
  %0 = "sampler.double"(%x) : (i8) -> i8
  return
}

// -----

func.func @steps_have_an_order(%x: i8) {
  sampler.net {} {
    %late = sampler.double %early : i16
    %early = sampler.double %x : i8
  }
  return
}
