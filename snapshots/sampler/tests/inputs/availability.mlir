func.func @able() attributes {machine = "m3x", firmware = "v6"} {
  sampler.embroider {metallic}
  return
}

func.func @no_target() {
  sampler.embroider {metallic}
  return
}

// -----

func.func @other_machine() attributes {machine = "m3", firmware = "v6"} {
  sampler.embroider
  return
}

func.func @old_firmware() attributes {firmware = "v3"} {
  sampler.embroider
  return
}

func.func @too_old_for_this_use() attributes {machine = "m2x", firmware = "v5"} {
  sampler.embroider
  sampler.embroider {metallic}
  return
}
