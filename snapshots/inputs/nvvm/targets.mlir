// Ops against the GPUs that their module is compiled for.

gpu.module @new_enough [#nvvm.target<chip = "sm_90">, #nvvm.target<chip = "sm_100f">, #nvvm.target<chip = "sm_120a">] {
  llvm.func @kernel() {
    nvvm.cluster.wait
    llvm.return
  }
}

gpu.module @exact [#nvvm.target<chip = "sm_90a">] {
  llvm.func @kernel() {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

gpu.module @unchecked [#nvvm.target<chip = "sm_70", verifyTarget = false>] {
  llvm.func @kernel() {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

gpu.module @options [#nvvm.target, #nvvm.target<O = 0, features = "+ptx83", flags = {ftz}, link = ["libdevice.bc"]>] {
}

// -----

gpu.module @too_old [#nvvm.target<chip = "sm_89">] {
  llvm.func @kernel() {
    nvvm.cluster.wait
    llvm.return
  }
}

gpu.module @one_of_two [#nvvm.target<chip = "sm_90">, #nvvm.target<chip = "sm_75">] {
  llvm.func @kernel() {
    nvvm.cluster.wait
    llvm.return
  }
}

gpu.module @without_suffix [#nvvm.target<chip = "sm_90">] {
  llvm.func @kernel() {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

gpu.module @later_generation [#nvvm.target<chip = "sm_100a">] {
  llvm.func @kernel() {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

gpu.module @ancient [#nvvm.target<chip = "sm_13">] {
  llvm.func @kernel() {
    nvvm.exit
    llvm.return
  }
}

// -----

gpu.module @level [#nvvm.target<O = 4>] {
}

// -----

gpu.module @triple [#nvvm.target<triple = "">] {
}

// -----

gpu.module @chip [#nvvm.target<chip = "">] {
}

// -----

gpu.module @link [#nvvm.target<link = [@library]>] {
}

// -----

// DIFFERS: What `llc` 22 and the PTX manual need
gpu.module @family [#nvvm.target<chip = "sm_100f">] {
  llvm.func @kernel() {
    nvvm.tcgen05.wait <load>
    llvm.return
  }
}

gpu.module @renamed_family [#nvvm.target<chip = "sm_110f">] {
  llvm.func @kernel() {
    nvvm.tcgen05.wait <load>
    llvm.return
  }
}

// -----

// DIFFERS: What `llc` 22 and the PTX manual need
gpu.module @other_family [#nvvm.target<chip = "sm_120f">] {
  llvm.func @kernel() {
    nvvm.tcgen05.wait <load>
    llvm.return
  }
}

gpu.module @unchecked_by_mlir [#nvvm.target<chip = "sm_75">] {
  llvm.func @kernel() {
    nvvm.cp.async.commit.group
    llvm.return
  }
}

gpu.module @one_variant [#nvvm.target<chip = "sm_80">] {
  llvm.func @kernel() {
    nvvm.memory.barrier #nvvm.mem_scope<gpu>
    nvvm.memory.barrier #nvvm.mem_scope<cluster>
    llvm.return
  }
}
