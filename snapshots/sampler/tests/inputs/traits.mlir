%a, %b = sampler.source {spool = !sampler.spool<f16, f16, 3>} : f32, vector<2xi8>
%copies:2 = sampler.copy(%a, %b : f32, vector<2xi8>)
%masks:2 = sampler.inspect(%a, %b : f32, vector<2xi8>)
%blank = "sampler.blank"() <{kind = i8}> : () -> i8
"sampler.func"() <{sym_name = "f", function_type = () -> ()}> ({}) : () -> ()
func.func @host() {
  "sampler.guest"() : () -> ()
  return
}

// -----

// expected-error @+1 {{failed to verify that all of {core, thread} have same type}}
%0 = sampler.source : !sampler.spool<f16, f32, 3>

// -----

// expected-error @+1 {{a spool has no turns}}
%0 = sampler.source : !sampler.spool<f16, f16, 0>

// -----

%a = sampler.source : f32
// expected-error @+1 {{all of {originals, copies} have same type}}
%0 = "sampler.copy"(%a, %a) : (f32, f32) -> f32

// -----

%a = sampler.source : f32
// expected-error @+1 {{all of {originals, copies} have same type}}
"sampler.copy"(%a) : (f32) -> ()

// -----

%a = sampler.source : f32
// expected-error @+1 {{each piece has a mask}}
%0:2 = "sampler.inspect"(%a) : (f32) -> (i1, i1)

// -----

// expected-error @+1 {{the first result has the type of 'kind'}}
%0 = "sampler.blank"() <{kind = i8}> : () -> i16

// -----

// expected-error @+1 {{visibility expected to be one of}}
"sampler.func"() <{sym_name = "f", function_type = () -> ()}> ({}) {sym_visibility = "shy"} : () -> ()

// -----

"sampler.func"() <{sym_name = "f", function_type = () -> ()}> ({
  // expected-error @+1 {{expects parent op 'func.func'}}
  "sampler.guest"() : () -> ()
}) : () -> ()

// -----

%dye = sampler.source : !sampler.dye<batch = 7, dips = 0>
// expected-error @+1 {{must be dye that is dipped}}
sampler.soak %dye : <batch = 7, dips = 0>

// -----

%dye = sampler.source : !sampler.dye<mix = 100, 0>
sampler.soak %dye {hot} : <mix = 100, 0>

// -----

// expected-error @+1 {{failed to verify 'mix'}}
%dye = sampler.source : !sampler.dye<mix = 1, 101>
