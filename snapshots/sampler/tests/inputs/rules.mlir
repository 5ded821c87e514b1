func.func private @herringbone(i8 {sampler.checked})
%cloth, %thread = sampler.source {sampler.level = 3} : !sampler.cloth<40 of f16, twill>, vector<2xf16>
sampler.stitch %cloth, %thread {gauge = 14 : i32} : !sampler.cloth<40 of f16, twill>, vector<2xf16>
sampler.stitch %cloth, %thread, %thread, %thread {pattern = @herringbone} : !sampler.cloth<40 of f16, twill>, vector<2xf16>, vector<2xf16>, vector<2xf16>

// -----

%x = sampler.source : f16
sampler.stitch %x : f16

// -----

%x = sampler.source : f16
sampler.stitch %x {gauge = 10 : i32, pattern = @p} : f16

// -----

%wide = sampler.source : !sampler.cloth<100 of f16>
sampler.stitch %wide {gauge = 10 : i32} : !sampler.cloth<100 of f16>

// -----

%cloth = sampler.source : !sampler.cloth<9 of f16>
sampler.stitch %cloth {gauge = 12 : i32} : !sampler.cloth<9 of f16>

// -----

%cloth, %a = sampler.source : !sampler.cloth<9 of f16>, f32
%b = sampler.source : vector<3xf16>
sampler.stitch %cloth, %a, %b {gauge = 10 : i32} : !sampler.cloth<9 of f16>, f32, vector<3xf16>

// -----

%cloth = sampler.source : !sampler.cloth<9 of f16>
sampler.stitch %cloth {gauge = 10 : i32} : !sampler.cloth<9 of f16>

// -----

%cloth, %a = sampler.source : !sampler.cloth<9 of f16>, f16
sampler.stitch %cloth, %a {pattern = @absent} : !sampler.cloth<9 of f16>, f16

// -----

%0 = sampler.source {sampler.level = 4} : i1

// -----

func.func private @f(i1, f32 {sampler.checked})

// -----

%n = sampler.source : i32
%0 = sampler.match %n, %n Self

// -----

%cloth = sampler.source : !sampler.cloth<1200 of f16>
