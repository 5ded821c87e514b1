!links = !sampler.chain<"link", tuple<i8, !sampler.chain<"link">>>
#odd = #sampler.motif<"odd", [1, #sampler.motif<"even", [#sampler.motif<"odd">, #sampler.motif<"even">]>]>
func.func private @twice(!links, !links) attributes {first = #odd, second = #odd}
// -----
func.func private @no_body(!sampler.chain<"link">)
// -----
func.func private @two_bodies(!sampler.chain<"link", i8>, !sampler.chain<"link", i16>)
// -----
func.func private @name_outside_its_body() attributes {all = [#sampler.motif<"a", #sampler.motif<"a">>, #sampler.motif<"a">]}
