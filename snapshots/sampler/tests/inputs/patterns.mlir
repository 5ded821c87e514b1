// FLAGS: --canonicalize

func.func @constants() -> (i8, vector<2xi4>, f16, i8) {
  %large = sampler.count 100 : i8
  %zero = sampler.count 0 : i8
  %list = sampler.count dense<[1, 7]> : vector<2xi4>
  %splat = sampler.count dense<1> : vector<2xi4>
  %tenth = sampler.count 0.1 : f16
  %wrapped = sampler.sum %large, %large : i8
  %each = sampler.sum %list, %splat : vector<2xi4>
  %flipped = sampler.flip %tenth : f16
  %third = sampler.share %wrapped, %large : i8
  %tripled = sampler.times %third {factor = 3 : i32} : i8
  %undefined = sampler.share %tripled, %zero : i8
  return %wrapped, %each, %flipped, %undefined : i8, vector<2xi4>, f16, i8
}

// -----

func.func @traits(%x: i8) -> (i8, i8, i8, i8) {
  %zero = sampler.count 0 : i8
  %same = sampler.sum %zero, %x : i8
  %flipped = sampler.flip %x : i8
  %back = sampler.flip %flipped : i8
  %once = sampler.trim %x : i8
  %twice = sampler.trim %once : i8
  %three = sampler.pile %x, %flipped, %x : i8
  return %same, %back, %twice, %three : i8, i8, i8, i8
}

// -----

func.func @sums(%x: i8, %y: f32) -> (i8, f32, i8) {
  %two = sampler.pile %x, %x : i8
  %three = sampler.sum %x, %two : i8
  %four = sampler.sum %three, %x : i8
  %floats = sampler.sum %y, %y : f32
  %one = sampler.times %x {factor = 1 : i32} : i8
  return %four, %floats, %one : i8, f32, i8
}

// -----

func.func @several_results(%x: i8, %y: i4) -> (i8, i16, i4) {
  %halves:2 = "sampler.rip"(%x) : (i8) -> (i4, i4)
  %whole = "sampler.glue"(%halves#0, %halves#1) : (i4, i4) -> i8
  %wider = "sampler.glue"(%halves#0, %halves#1) : (i4, i4) -> i16
  %pair = "sampler.glue"(%y, %y) : (i4, i4) -> i8
  %again:2 = "sampler.rip"(%pair) : (i8) -> (i4, i4)
  return %whole, %wider, %again#1 : i8, i16, i4
}
