// The attributes of kernels and of their arguments.

llvm.func @launched(%parameters: !llvm.ptr {llvm.byval = !llvm.array<4 x i64>, nvvm.grid_constant}) attributes {
    nvvm.kernel, nvvm.reqntid = array<i32: 64, 2>, nvvm.cluster_dim = array<i32: 2>, nvvm.blocksareclusters,
    nvvm.maxnreg = 48 : i32, demo = #nvvm.memory_space<shared_cluster>} {
  llvm.return
}

// -----

func.func private @not_llvm() attributes {nvvm.kernel}
llvm.func @no_sizes() attributes {nvvm.maxntid = array<i32>}
llvm.func @worded_count() attributes {nvvm.minctasm = "two"}
llvm.func @no_cluster() attributes {nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32>}
llvm.func @not_a_kernel(!llvm.ptr {llvm.byval = f64, nvvm.grid_constant})
llvm.func @valued(!llvm.ptr {llvm.byval = f64, nvvm.grid_constant = 1}) attributes {nvvm.kernel}
llvm.func @by_reference(!llvm.ptr {llvm.byval = f64}, !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}
