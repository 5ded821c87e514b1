// Barriers, fences and mbarriers.

llvm.func @barriers(%int: i32, %shared: !llvm.ptr<3>, %wide: i128) {
  nvvm.barrier0
  nvvm.barrier
  nvvm.barrier id = %int
  nvvm.barrier id = %int number_of_threads = %int
  %0 = nvvm.barrier #nvvm.reduction<popc> %int -> i32
  nvvm.barrier.arrive number_of_threads = %int
  nvvm.barrier.arrive id = %int number_of_threads = %int
  nvvm.cluster.arrive {aligned}
  nvvm.cluster.arrive.relaxed
  nvvm.cluster.wait
  nvvm.griddepcontrol launch_dependents
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %shared
  %1 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %wide : i1
  %2 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_z, %wide : i32
  llvm.return
}

llvm.func @fences(%generic: !llvm.ptr, %int: i32) {
  nvvm.memory.barrier <sys>
  nvvm.fence.sc.cluster
  nvvm.fence.mbarrier.init
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  nvvm.fence.proxy.acquire <gpu> %generic, %int
  nvvm.fence.proxy.release <cta> from_proxy = <generic> to_proxy = <tensormap>
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  llvm.return
}

llvm.func @mbarriers(%shared: !llvm.ptr<3>, %int: i32, %flag: i1, %cluster: !llvm.ptr<7>, %generic: !llvm.ptr) {
  nvvm.mbarrier.init %shared, %int, predicate = %flag : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.expect_tx %cluster, %int {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  nvvm.mbarrier.complete_tx %shared, %int : !llvm.ptr<3>, i32
  %0 = nvvm.mbarrier.arrive %shared, %int {relaxed = true} : !llvm.ptr<3> -> i64
  nvvm.mbarrier.arrive_drop %cluster : !llvm.ptr<7>
  %1 = nvvm.mbarrier.arrive.nocomplete %generic, %int : !llvm.ptr, i32 -> i64
  %2 = nvvm.mbarrier.arrive_drop.nocomplete %shared, %int : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.arrive.expect_tx %shared, %int, predicate = %flag : !llvm.ptr<3>, i32, i1
  %3 = nvvm.mbarrier.arrive_drop.expect_tx %generic, %int : !llvm.ptr, i32 -> i64
  nvvm.mbarrier.try_wait.parity %shared, %int, %int : !llvm.ptr<3>, i32, i32
  %4 = nvvm.mbarrier.test.wait %shared, %0 : !llvm.ptr<3>, i64 -> i1
  %5 = nvvm.mbarrier.try_wait %generic, %int, %int : !llvm.ptr, i32, i32 -> i1
  nvvm.mbarrier.inval %shared : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @count_without_id(%int: i32) {
  nvvm.barrier number_of_threads = %int
  llvm.return
}

llvm.func @reduction_with_id(%int: i32) {
  %0 = "nvvm.barrier"(%int, %int) <{reductionOp = #nvvm.reduction<or>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> i32
  llvm.return
}

llvm.func @predicate_without_reduction(%int: i32) {
  "nvvm.barrier"(%int) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> ()
  llvm.return
}

llvm.func @segments_too_small(%int: i32) {
  "nvvm.barrier"(%int, %int) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32, i32) -> ()
  llvm.return
}

llvm.func @weak_order() {
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<weak>}
  llvm.return
}

llvm.func @tensormap_proxy() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>}
  llvm.return
}

llvm.func @generic_proxy() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<generic>}
  llvm.return
}

llvm.func @no_space() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

llvm.func @needless_space() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>, space = #nvvm.shared_space<cta>}
  llvm.return
}

llvm.func @from_alias() {
  nvvm.fence.proxy.release <cta> from_proxy = <alias>
  llvm.return
}

llvm.func @to_async(%generic: !llvm.ptr, %int: i32) {
  nvvm.fence.proxy.acquire <cta> %generic, %int to_proxy = <async>
  llvm.return
}

llvm.func @restricted_from_alias() {
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, fromProxy = #nvvm.proxy_kind<alias>}
  llvm.return
}

llvm.func @restricted_to_alias() {
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}
  llvm.return
}

llvm.func @wide_answer(%wide: i128) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %wide : i32
  llvm.return
}

llvm.func @narrow_answer(%wide: i128) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %wide : i1
  llvm.return
}

llvm.func @wide_scope(%shared: !llvm.ptr<3>, %int: i32) {
  nvvm.mbarrier.expect_tx %shared, %int {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  llvm.return
}

llvm.func @remote_state(%cluster: !llvm.ptr<7>) {
  %0 = nvvm.mbarrier.arrive %cluster : !llvm.ptr<7> -> i64
  llvm.return
}

llvm.func @predicated_scope(%shared: !llvm.ptr<3>, %int: i32, %flag: i1) {
  nvvm.mbarrier.arrive.expect_tx %shared, %int, predicate = %flag {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i32, i1
  llvm.return
}

llvm.func @predicated_remote(%cluster: !llvm.ptr<7>, %int: i32, %flag: i1) {
  nvvm.mbarrier.arrive.expect_tx %cluster, %int, predicate = %flag : !llvm.ptr<7>, i32, i1
  llvm.return
}

llvm.func @predicated_state(%shared: !llvm.ptr<3>, %int: i32, %flag: i1) {
  %0 = nvvm.mbarrier.arrive.expect_tx %shared, %int, predicate = %flag : !llvm.ptr<3>, i32, i1 -> i64
  llvm.return
}

llvm.func @predicated_relaxed(%shared: !llvm.ptr<3>, %int: i32, %flag: i1) {
  nvvm.mbarrier.arrive.expect_tx %shared, %int, predicate = %flag {relaxed = true} : !llvm.ptr<3>, i32, i1
  llvm.return
}

llvm.func @wrong_address_space(%global: !llvm.ptr<1>) {
  nvvm.mbarrier.inval %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @unknown_scope() {
  nvvm.memory.barrier <warp>
  llvm.return
}

// -----

llvm.func @unknown_action() {
  nvvm.griddepcontrol sleep
  llvm.return
}
