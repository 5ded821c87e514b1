%needle = sampler.source : !sampler.needle
%cloth, %at, %n = sampler.source : !sampler.cloth<40 of f16, twill>, index, i32
%x, %v = sampler.source : f32, vector<4xf32>

%plain = sampler.cut straight %cloth, %needle from left : <40 of f16, twill>
%fancy = sampler.cut bias %cloth, %needle at %at from right finish<washed, dyed, pressed> : !sampler.cloth<40 of f16, twill>

sampler.pack
%boxes:3 = sampler.pack fragile to "Oslo" rows [(%x, %x), (), (%x)] limit %n items(%x, %v : f32, vector<4xf32>) attributes {a.b} -> i8, i16 full i1

%pair = sampler.pair(%n, %n, %x, %x) <{gap = 3 : i8}> : (i32, i32, f32, f32) -> none
%reordered = sampler.pair() <{gap = 0 : i8, order = [2, 1]}> {a.b} : () -> none

// The format cannot show one of these without the other.
sampler.hem by 2 "rolled"
"sampler.hem"() <{depth = 2 : i8}> : () -> ()
"sampler.hem"() <{style = "blind"}> : () -> ()

%mask = sampler.compare %v, %v <"5-satin"> : vector<4xf32>
%bit = sampler.compare %x, %x #sampler.weave<plain> label #sampler.label<price = 2.5, maker = "Ada"> : f32

%bare = sampler.mark pins() {value = 1 : i8} -> i8
%noted = sampler.mark pins(%x: f32, %n: i32) pinned "here" {value = #sampler.length<24> : f32} -> f32

sampler.loom {
  knot * * *
}
sampler.loom {
} then {
  sampler.done {a.kept}
}
sampler.frames [{
  sampler.fork ^next, ^last, ^next
^next:
  sampler.fork ^last
^last:
  sampler.done
}, {
}]

%kinds:4 = sampler.source {labels = #sampler<labels[<maker = "A", onSale = true>, <maker = "B">]>, none = #sampler<labels[]>, finish = #sampler.finish<none>}
  : !sampler.bolt<<3 of f32>, 1, -2>, !sampler.grid<2 by 3>, !sampler.self<1, i8>, !sampler.self<1, i8, Some>
%matched = sampler.match %n, %n "2 \"d\"" {build = 3 : i32, insert = #sampler<type type>}

// -----

%0 = sampler.source : !sampler.cloth<0 of f16>

// -----

%0 = sampler.source : !sampler.cloth<1 of i8>

// -----

%0 = sampler.source : !sampler.grid<3 by 2>

// -----

sampler.pack fragile fragile

// -----

%x = sampler.source : i8
%0 = sampler.compare %x, %x <plain> : i8

// -----

sampler.loom {
  loom {
  }
}

// -----

sampler.knot * * * * * *

// -----

sampler.done
