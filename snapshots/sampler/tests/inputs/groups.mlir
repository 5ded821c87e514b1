%a, %b = sampler.source : i32, i32
sampler.tally %a [%b, %b] : i32 by 2 {a.b}
%zipped:2 = sampler.zip(%a, %a) (%b, %b) : [i8] [i8]

// These need more than the format says, to read back.
%tag = "sampler.tag"() <{value = "a"}> : () -> i8
"sampler.pouch"() ({
^empty:
}) : () -> ()

// -----

%a, %b = sampler.source : i32, f32
// expected-error @+1 {{mixes types}}
"sampler.tally"(%a, %b) <{step = 1 : i8}> : (i32, f32) -> ()

// -----

%a = sampler.source : i32
// expected-error @+1 {{needs operand groups of equal size, but 'lefts' has 3 and 'rights' has 1}}
%zipped:2 = sampler.zip(%a, %a, %a) (%a) : [i8] [i8]

// -----

// expected-error @+1 {{needs result groups of equal size, but 'firsts' has 1 and 'seconds' has 3}}
%zipped:4 = sampler.zip() () : [i8] [i8, i8, i8]
