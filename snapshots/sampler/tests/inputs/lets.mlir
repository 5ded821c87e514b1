%a, %b = sampler.source : index, vector<2xf32>
sampler.shear %a, 2 : index
sampler.shear %b, 9 : vector<2xf32>

// -----

%a = sampler.source : index
// expected-error @+1 {{needs a pass}}
sampler.shear %a, 0 : index

// -----

%a = sampler.source : vector<2xi32>
// expected-error @+1 {{cannot pass twice over 'i32'}}
sampler.shear %a, 4 : vector<2xi32>

// -----

%a = sampler.source : index
// expected-error @+1 {{has too many passes}}
sampler.shear %a, 9 : index

// -----

%a = sampler.source : vector<2xf32>
// expected-error @+1 {{has four passes}}
sampler.shear %a, 4 : vector<2xf32>
