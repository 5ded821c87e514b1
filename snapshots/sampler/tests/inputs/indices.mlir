func.func @lists(%i: index, %j: index, %n: index) {
  sampler.darn [%i, -4, %j]
  sampler.darn []
  sampler.pleat by (2, %n)
  sampler.braid [symbol(%n) + %j * 2, 1 + %i - %j]
  sampler.braid %i floordiv symbol(%n)
  return
}

// -----

"sampler.darn"() <{static_rows = array<i64: -9223372036854775808>}> : () -> ()

// -----

func.func @not_affine(%i: index, %j: index) {
  sampler.braid [%i * %j]
  return
}
