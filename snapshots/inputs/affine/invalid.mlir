func.func @too_few_operands() {
  %0 = "affine.apply"() <{map = affine_map<(d) -> (d)>}> : () -> index
  return
}

func.func @two_results() {
  %0 = "affine.apply"() <{map = affine_map<() -> (1, 2)>}> : () -> index
  return
}

func.func @counter_as_a_symbol() {
  affine.for %i = 0 to 4 {
    %0 = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

func.func @least_of_too_few() {
  %0 = affine.min affine_map<(d) -> (d)>()
  return
}

func.func @greatest_of_nothing() {
  %0 = affine.max affine_map<() -> ()>()
  return
}

func.func @too_many_parts(%n: index) {
  %0:3 = affine.delinearize_index %n into (4) : index, index, index
  return
}

func.func @unused_size(%n: index) {
  %0 = "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

func.func @empty_dimension(%n: index) {
  %0 = affine.delinearize_index %n into (0) : index
  return
}

func.func @too_few_parts(%n: index) {
  %0 = affine.linearize_index [%n] by (2, 2) : index
  return
}

func.func @unused_stride(%n: index) {
  %0 = "affine.linearize_index"(%n, %n) <{static_basis = array<i64: 4>, operandSegmentSizes = array<i32: 1, 1>}>
      : (index, index) -> index
  return
}

// -----

func.func @other_element(%row: memref<8xf32>) {
  %0 = "affine.load"(%row) <{map = affine_map<() -> (0)>}> : (memref<8xf32>) -> i8
  return
}

func.func @stores_other_element(%k: i32, %row: memref<8xf32>) {
  "affine.store"(%k, %row) <{map = affine_map<() -> (0)>}> : (i32, memref<8xf32>) -> ()
  return
}

func.func @too_few_subscripts(%grid: memref<8x?xf32>) {
  %0 = affine.load %grid[0] : memref<8x?xf32>
  return
}

func.func @missing_input(%row: memref<8xf32>) {
  %0 = "affine.load"(%row) <{map = affine_map<(d) -> (d)>}> : (memref<8xf32>) -> f32
  return
}

func.func @free_dimension(%n: index, %row: memref<8xf32>) {
  scf.for %free = %n to %n step %n {
    %0 = affine.load %row[%free] : memref<8xf32>
  }
  return
}

func.func @free_symbol(%n: index, %row: memref<8xf32>) {
  scf.for %free = %n to %n step %n {
    %0 = affine.load %row[symbol(%free)] : memref<8xf32>
  }
  return
}

func.func @vector_of_other_element(%row: memref<8xf32>) {
  %0 = affine.vector_load %row[0] : memref<8xf32>, vector<4xi32>
  return
}

func.func @stores_vector_of_other_element(%row: memref<8xf32>, %ints: vector<4xi32>) {
  affine.vector_store %ints, %row[0] : memref<8xf32>, vector<4xi32>
  return
}

func.func @prefetches_a_row(%grid: memref<8x?xf32>) {
  affine.prefetch %grid[0], read, locality<0>, data : memref<8x?xf32>
  return
}

func.func @prefetch_lacks_input(%row: memref<8xf32>) {
  "affine.prefetch"(%row) <{map = affine_map<(d) -> (d)>, isWrite = true, isDataCache = true, localityHint = 0 : i32}>
      : (memref<8xf32>) -> ()
  return
}

func.func @prefetches_anywhere(%n: index, %row: memref<8xf32>) {
  scf.for %free = %n to %n step %n {
    affine.prefetch %row[%free], read, locality<0>, data : memref<8xf32>
  }
  return
}

func.func @copies_a_scalar(%n: index, %x: f32, %row: memref<8xf32>, %tag: memref<1xi32>) {
  affine.dma_start %x[], %row[0], %tag[0], %n : f32, memref<8xf32>, memref<1xi32>
  return
}

func.func @copies_no_count(%row: memref<8xf32>, %tag: memref<1xi32>) {
  "affine.dma_start"(%row, %row, %tag) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>,
      tag_map = affine_map<() -> (0)>} : (memref<8xf32>, memref<8xf32>, memref<1xi32>) -> ()
  return
}

func.func @narrow_tag_index(%n: index, %k: i32, %row: memref<8xf32>, %tag: memref<1xi32>) {
  "affine.dma_start"(%row, %row, %tag, %k, %n) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>,
      tag_map = affine_map<(d) -> (d)>} : (memref<8xf32>, memref<8xf32>, memref<1xi32>, i32, index) -> ()
  return
}

func.func @copies_anywhere(%n: index, %row: memref<8xf32>, %tag: memref<1xi32>) {
  scf.for %free = %n to %n step %n {
    affine.dma_start %row[0], %row[%free], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  }
  return
}

func.func @waits_for_a_scalar(%n: index, %x: f32) {
  "affine.dma_wait"(%x, %n) {tag_map = affine_map<() -> (0)>} : (f32, index) -> ()
  return
}

func.func @waits_at_a_narrow_index(%n: index, %k: i32, %tag: memref<1xi32>) {
  "affine.dma_wait"(%tag, %k, %n) {tag_map = affine_map<(d) -> (d)>} : (memref<1xi32>, i32, index) -> ()
  return
}

func.func @waits_anywhere(%n: index, %tag: memref<1xi32>) {
  scf.for %free = %n to %n step %n {
    affine.dma_wait %tag[%free], %n : memref<1xi32>
  }
  return
}

// -----

func.func @narrow_counter() {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: i8):
    affine.yield
  }) : () -> ()
  return
}

func.func @free_bound(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.for %i = 0 to %free {
    }
  }
  return
}

func.func @free_dimension_of_a_bound(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.for %i = 0 to affine_map<(d) -> (d)>(%free) {
    }
  }
  return
}

func.func @no_lower_bound() {
  affine.for %i = affine_map<() -> ()>() to 4 {
  }
  return
}

func.func @no_upper_bound() {
  affine.for %i = 0 to affine_map<() -> ()>() {
  }
  return
}

func.func @set_lacks_input() {
  "affine.if"() <{condition = affine_set<(d) : (d >= 0)>}> ({
    affine.yield
  }, {}) : () -> ()
  return
}

func.func @free_condition(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.if affine_set<(d) : (d >= 0)>(%free) {
    }
  }
  return
}

func.func @free_symbol_of_a_condition(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.if affine_set<()[s] : (s >= 0)>()[%free] {
    }
  }
  return
}

func.func @surplus_counter() {
  affine.parallel (%i, %j) = (0) to (4) {
  }
  return
}

func.func @empty_group() {
  affine.parallel (%i) = (max()) to (4) {
  }
  return
}

func.func @group_past_the_map() {
  "affine.parallel"() <{reductions = [], steps = [1],
      lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>,
      upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<2> : tensor<1xi32>}> ({
  ^body(%i: index):
    affine.yield
  }) : () -> ()
  return
}

func.func @no_reduction(%x: f32) {
  %0 = affine.parallel (%i) = (0) to (4) -> f32 {
    affine.yield %x : f32
  }
  return
}

func.func @reduction_of_other_kind(%x: f32) {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

func.func @free_extent(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.parallel (%i) = (0) to (%free) {
    }
  }
  return
}

func.func @free_symbol_of_an_extent(%n: index) {
  scf.for %free = %n to %n step %n {
    affine.parallel (%i) = (0) to (symbol(%free)) {
    }
  }
  return
}

func.func @ends_another_op() {
  scf.execute_region {
    affine.yield
  }
  return
}

func.func @yields_too_many(%x: f32) {
  affine.for %i = 0 to 4 {
    affine.yield %x : f32
  }
  return
}

func.func @yields_other_type(%x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    affine.yield %i : index
  }
  return
}

// -----

// DIFFERS: fewer or more operands than its maps take
func.func @bound_lacks_input() {
  "affine.for"() <{lowerBoundMap = affine_map<(d) -> (d)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: index):
    affine.yield
  }) : () -> ()
  return
}

func.func @extent_lacks_input() {
  "affine.parallel"() <{reductions = [], steps = [1],
      lowerBoundsMap = affine_map<(d) -> (d)>, lowerBoundsGroups = dense<1> : tensor<1xi32>,
      upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>}> ({
  ^body(%i: index):
    affine.yield
  }) : () -> ()
  return
}

func.func @copy_without_maps() {
  "affine.dma_start"() : () -> ()
  return
}

func.func @wait_without_a_map() {
  "affine.dma_wait"() : () -> ()
  return
}

func.func @wait_without_a_count(%tag: memref<1xi32>) {
  "affine.dma_wait"(%tag) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>) -> ()
  return
}

// -----

func.func @symbol_for_a_dimension(%n: index) {
  %0 = affine.apply affine_map<(d) -> (d)>()[%n]
  return
}

// -----

func.func @no_prefix() {
  affine.for %i = affine_map<() -> (1, 2)>() to 4 {
  }
  return
}

// -----

func.func @backwards() {
  affine.for %i = 4 to 0 step -1 {
  }
  return
}

// -----

func.func @varying_step(%n: index) {
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @unknown_reduction() {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("mean") -> f32 {
  }
  return
}

// -----

func.func @unknown_cache(%row: memref<8xf32>) {
  affine.prefetch %row[0], read, locality<0>, disk : memref<8xf32>
  return
}

// -----

func.func @size_that_follows_a_counter() {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %growing = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %growing, %zero : memref<?xf32>
    affine.for %j = 0 to %size {
    }
  }
  return
}
