sampler.measure {rows = 32 : i8, sizes = array<i64: 9, 9>, slack = -7 : si8}

// -----

// expected-error @+1 {{has too many rows}}
sampler.measure {rows = 128 : i8}

// -----

// expected-error @+1 {{has the wrong slack}}
sampler.measure {slack = 0 : si8}

// -----

// expected-error @+1 {{needs a last size}}
sampler.measure {sizes = array<i64>}

// -----

// expected-error @+1 {{has a bad size}}
sampler.measure {sizes = array<i64: 9223372036854775807>}

// -----

// expected-error @+1 {{has a bad size}}
sampler.measure {sizes = array<i64: 4611686018427387904>}

// -----

// expected-error @+1 {{makes `$sizes.iter().product::<i64>()` overflow}}
sampler.measure {sizes = array<i64: 4294967296, 4294967296>}

// -----

// expected-error @+1 {{covers 1000}}
sampler.measure {sizes = array<i64: 10, 100>}
