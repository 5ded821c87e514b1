// FLAGS: --stage=draft

%cloth = sampler.source : !sampler.cloth<9 of f16>
sampler.stitch %cloth {gauge = 10 : i32} : !sampler.cloth<9 of f16>
