// Asynchronous copies and prefetches.

llvm.func @small(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %int: i32) {
  nvvm.cp.async.shared.global %shared, %global, 8, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cg, %int : !llvm.ptr<3>, !llvm.ptr<1>, i32
  nvvm.cp.async.commit.group
  nvvm.cp.async.wait.group 2
  nvvm.cp.async.mbarrier.arrive %shared {noinc = true} : !llvm.ptr<3>
  llvm.return
}

llvm.func @bulk(%cluster: !llvm.ptr<7>, %global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %int: i32, %short: i16, %long: i64) {
  nvvm.cp.async.bulk.shared.cluster.global %cluster, %global, %shared, %int multicast_mask = %short l2_cache_hint = %long : !llvm.ptr<7>, !llvm.ptr<1>
  nvvm.cp.async.bulk.shared.cluster.shared.cta %cluster, %shared, %shared, %int : !llvm.ptr<7>, !llvm.ptr<3>
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %int byte_mask = %short : !llvm.ptr<1>, !llvm.ptr<3>
  nvvm.cp.async.bulk.prefetch %global, %int l2_cache_hint = %long : !llvm.ptr<1>
  nvvm.cp.async.bulk.commit.group
  nvvm.cp.async.bulk.wait_group 1 {read}
  nvvm.st.bulk %shared, size = %long : !llvm.ptr<3>
  llvm.return
}

llvm.func @tensors(%cluster: !llvm.ptr<7>, %generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32, %short: i16, %flag: i1, %long: i64) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int, %int, %int, %int] im2col[%short, %short] multicast_mask = %short {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int] {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int, %int] predicate = %flag : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int] im2col[%short, %short] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int, %int, %int] l2_cache_hint = %long {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int], predicate = %flag : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int, %int, %int, %int, %int] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.reduce %generic, %shared, box[%int, %int, %int] {redKind = #nvvm.tma_redux_kind<inc>, mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @prefetches(%generic: !llvm.ptr, %global: !llvm.ptr<1>, %flag: i1) {
  nvvm.prefetch level = L1 uniform, %generic : !llvm.ptr
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  nvvm.prefetch tensormap in_param_space, %generic, predicate = %flag : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @streaming(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %shared, %global, 4, cache = cs : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

llvm.func @twelve_bytes(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %shared, %global, 12, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

llvm.func @small_uncached(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %shared, %global, 4, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

llvm.func @negative_group() {
  nvvm.cp.async.bulk.wait_group -2
  llvm.return
}

llvm.func @local_multicast(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %int: i32, %short: i16) {
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %shared, %int multicast_mask = %short : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

llvm.func @nonzero_fill(%generic: !llvm.ptr, %long: i64) {
  nvvm.st.bulk %generic, size = %long, init = 255 : !llvm.ptr
  llvm.return
}

llvm.func @no_coordinates(%generic: !llvm.ptr) {
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[] : !llvm.ptr
  llvm.return
}

llvm.func @short_gather(%generic: !llvm.ptr, %int: i32) {
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

llvm.func @flat_image(%generic: !llvm.ptr, %int: i32) {
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  llvm.return
}

llvm.func @too_few_offsets(%generic: !llvm.ptr, %int: i32, %short: i16) {
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%int, %int, %int, %int, %int] im2col[%short] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

llvm.func @predicated_in_block(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %int: i32, %flag: i1) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int] predicate = %flag {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

llvm.func @predicated_gather(%cluster: !llvm.ptr<7>, %generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32, %flag: i1) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int, %int, %int, %int, %int] predicate = %flag {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

llvm.func @block_into_cluster(%cluster: !llvm.ptr<7>, %generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cluster, %generic, %shared, box[%int] {isCTAOnly = true} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

llvm.func @block_multicast(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %int: i32, %short: i16) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int] multicast_mask = %short {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

llvm.func @block_group(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %int: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int] {isCTAOnly = true, group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

llvm.func @cluster_into_block(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %int: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%int] : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

llvm.func @predicated_image(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32, %flag: i1) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int, %int, %int], predicate = %flag {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @predicated_hint(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32, %long: i64, %flag: i1) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int] l2_cache_hint = %long, predicate = %flag : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @short_scatter(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%int] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @reducing_scatter(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %int: i32) {
  nvvm.cp.async.bulk.tensor.reduce %generic, %shared, box[%int, %int, %int, %int, %int] {redKind = #nvvm.tma_redux_kind<inc>, mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @level_and_map(%generic: !llvm.ptr) {
  nvvm.prefetch level = L1, tensormap, %generic : !llvm.ptr
  llvm.return
}

llvm.func @nothing_to_fetch(%generic: !llvm.ptr) {
  nvvm.prefetch %generic : !llvm.ptr
  llvm.return
}

llvm.func @constant_line(%constant: !llvm.ptr<4>) {
  nvvm.prefetch level = L1, %constant : !llvm.ptr<4>
  llvm.return
}

llvm.func @uniform_level_two(%generic: !llvm.ptr) {
  nvvm.prefetch level = L2 uniform, %generic : !llvm.ptr
  llvm.return
}

llvm.func @uniform_local(%local: !llvm.ptr<5>) {
  nvvm.prefetch level = L1 uniform, %local : !llvm.ptr<5>
  llvm.return
}

llvm.func @priority_level_one(%global: !llvm.ptr<1>) {
  nvvm.prefetch level = L1, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

llvm.func @priority_local(%local: !llvm.ptr<5>) {
  nvvm.prefetch level = L2, evict_priority = evict_last, %local : !llvm.ptr<5>
  llvm.return
}

llvm.func @priority_first(%global: !llvm.ptr<1>) {
  nvvm.prefetch level = L2, evict_priority = evict_first, %global : !llvm.ptr<1>
  llvm.return
}

llvm.func @predicated_line(%global: !llvm.ptr<1>, %flag: i1) {
  nvvm.prefetch level = L2, %global, predicate = %flag : !llvm.ptr<1>, i1
  llvm.return
}

llvm.func @local_map(%local: !llvm.ptr<5>) {
  nvvm.prefetch tensormap, %local : !llvm.ptr<5>
  llvm.return
}

llvm.func @map_priority(%generic: !llvm.ptr) {
  nvvm.prefetch tensormap, evict_priority = evict_last, %generic : !llvm.ptr
  llvm.return
}

llvm.func @constant_parameter(%constant: !llvm.ptr<4>) {
  nvvm.prefetch tensormap in_param_space, %constant : !llvm.ptr<4>
  llvm.return
}
