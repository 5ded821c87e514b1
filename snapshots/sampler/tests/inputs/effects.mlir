// FLAGS: --pass-pipeline=builtin.module(func.func(cse))

func.func @loads(%place: index) {
  %first = sampler.fetch %place
  %merged = sampler.fetch %place
  sampler.book(%first, %merged)
  %past_another_resource = sampler.fetch %place
  sampler.stow %place, %past_another_resource
  %past_a_store = sampler.fetch %place
  %unused = sampler.fetch %place
  %writes_too = sampler.fetch %place {last}
  %past_that = sampler.fetch %place
  sampler.book(%past_a_store, %past_that)
  return
}
