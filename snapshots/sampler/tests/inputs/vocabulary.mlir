"sampler.types"() : () -> ()
"sampler.attributes"() <{
  confinedAttr = 9 : i32, confinedAttr2 = -1 : si8, intValidAlignment = 16, confinedAttr3 = 0 : index, confinedAttr4 = [3, 7],
  confinedAttr5 = array<i64: -1, 0>, confinedAttr6 = array<f32: 0.0, 0.5>, anyAttrOf = 1.5 : f32, typedStrAttr = "a" : i32,
  typeAttrOf = f16, symbolRefArrayAttr = [@a::@b], indexListArrayAttr = [[1], []], strArrayAttr = ["a"],
  affineMapAttr = affine_map<(d0) -> (d0)>, dictionaryAttr = {a}, i32ElementsAttr = dense<1> : tensor<2xi32>,
  rankedF32ElementsAttr = dense<1.0> : vector<2xf32>, denseBoolArrayAttr = array<i1: true>, i1Attr = true}> : () -> ()
%v, %t, %x = sampler.source : vector<2xf32>, tensor<2xf32>, f32
sampler.relations %v, %t[%x, %x] : vector<2xf32>, tensor<2xf32>

// -----

"sampler.attributes"() <{confinedAttr = 5 : i32}> : () -> ()

// -----

"sampler.attributes"() <{confinedAttr5 = array<i64: 2, 2>}> : () -> ()

// -----

"sampler.attributes"() <{confinedAttr6 = array<f32: -0.5>}> : () -> ()

// -----

"sampler.attributes"() <{strArrayAttr = ["a", 1]}> : () -> ()

// -----

%v, %t = sampler.source : vector<1xf32>, tensor<1x1xf32>
%x = sampler.source : f32
sampler.relations %v, %t[%x] : vector<1xf32>, tensor<1x1xf32>

// -----

%v, %t = sampler.source : vector<2xf32>, tensor<2xf32>
"sampler.relations"(%v, %t) : (vector<2xf32>, tensor<2xf32>) -> ()
