// GPU modules, and the attributes around them.

module attributes {gpu.container_module} {
  gpu.module @plain {
    func.func private @kernel(memref<8xf32, #gpu.address_space<workgroup>>)
        attributes {gpu.kernel, gpu.known_block_size = array<i32: 32, 4, 1>}
  }
  gpu.module @second <#gpu.select_object<1>> [#nvvm.target, #nvvm.target<chip = "sm_86">] attributes {demo} {
  }
  gpu.module @first <#gpu.select_object> [#nvvm.target] {
  }
}

// -----

gpu.module @no_targets [] {
}
gpu.module @not_a_target ["sm_80"] {
}
gpu.module @not_a_handler <0> {
}
func.func private @not_a_module() attributes {gpu.container_module}
func.func private @wide_sizes() attributes {gpu.known_grid_size = array<i64: 1, 1, 1>}
func.func private @two_sizes() attributes {gpu.known_cluster_size = array<i32: 2, 1>}

// -----

gpu.module @negative <#gpu.select_object<-1>> {
}

// -----

gpu.module @named <#gpu.select_object<"sm_80">> {
}
