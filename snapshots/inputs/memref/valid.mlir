memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]> {alignment = 16}
memref.global @scratch : memref<4x4xf32, 3> = uninitialized
memref.global "private" @elsewhere : memref<i64>

func.func @allocation(%n: index) -> f32 {
  %heap = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %gapped = memref.alloc()[%n] : memref<2x3xf32, strided<[?, 1]>>
  %longer = memref.realloc %heap(%n) : memref<?xf32> to memref<?xf32>
  %fixed = memref.realloc %longer {alignment = 8} : memref<?xf32> to memref<12xf32>
  memref.dealloc %fixed : memref<12xf32>
  %primes = memref.get_global @primes : memref<3xi32>
  memref.alloca_scope {}
  %read = memref.alloca_scope -> f32 {
    %cell = memref.alloca() : memref<f32>
    %value = memref.load %cell[] : memref<f32>
    memref.alloca_scope.return %value : f32
  } {kept}
  return %read : f32
}

// -----

func.func @access(%grid: memref<6x?xf32>, %any: memref<*xf32>, %counts: memref<9xi16>, %i: index, %step: i16) {
  %x = memref.load %grid[%i, %i] {nontemporal = true} : memref<6x?xf32>
  memref.store %x, %grid[%i, %i] {alignment = 4, nontemporal = false} : memref<6x?xf32>
  memref.copy %grid, %any : memref<6x?xf32> to memref<*xf32>
  memref.prefetch %grid[%i, %i], write, locality<2>, data : memref<6x?xf32>
  memref.prefetch %counts[%i], read, locality<0>, instr : memref<9xi16>
  %a = memref.atomic_rmw maxu %step, %counts[%i] : (i16, memref<9xi16>) -> i16
  %b = memref.atomic_rmw assign %x, %grid[%i, %i] : (f32, memref<6x?xf32>) -> f32
  %c = memref.generic_atomic_rmw %grid[%i, %i] : memref<6x?xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %x : f32
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @transfers(%far: memref<6x7xf32>, %near: memref<7xf32, 2>, %tag: memref<i32>, %i: index, %n: index) {
  memref.dma_start %far[%i, %n], %near[%i], %n, %tag[] : memref<6x7xf32>, memref<7xf32, 2>, memref<i32>
  memref.dma_start %near[%i], %far[%i, %i], %n, %tag[], %i, %n : memref<7xf32, 2>, memref<6x7xf32>, memref<i32>
  memref.dma_wait %tag[], %n : memref<i32>
  return
}

// -----

func.func @queries(%grid: memref<6x?xf32, 1>, %cell: memref<i8>, %i: index) -> (index, index) {
  %size = memref.dim %grid, %i : memref<6x?xf32, 1>
  %rank = memref.rank %cell : memref<i8>
  %address = memref.extract_aligned_pointer_as_index %cell : memref<i8> -> index
  %parts:6 = memref.extract_strided_metadata %grid : memref<6x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  %few:2 = memref.extract_strided_metadata %cell : memref<i8> -> memref<i8>, index
  %aligned = memref.assume_alignment %cell, 32 : memref<i8>
  %apart:2 = memref.distinct_objects %grid, %aligned : memref<6x?xf32, 1>, memref<i8>
  return %parts#3, %parts#4 : index, index
}

// -----

func.func @views(%grid: memref<6x10xf32>, %bytes: memref<512xi8>, %i: index) {
  %vague = memref.cast %grid : memref<6x10xf32> to memref<?x10xf32, strided<[?, 1], offset: ?>>
  %unranked = memref.cast %grid : memref<6x10xf32> to memref<*xf32>
  %shared = memref.memory_space_cast %grid : memref<6x10xf32> to memref<6x10xf32, 3>
  %again = memref.reinterpret_cast %unranked to offset: [%i], sizes: [5, %i], strides: [12, 1]
      : memref<*xf32> to memref<5x?xf32, strided<[12, 1], offset: ?>>
  %tile = memref.subview %grid[2, 1] [3, 4] [1, 2] : memref<6x10xf32> to memref<3x4xf32, strided<[10, 2], offset: 21>>
  %column = memref.subview %grid[0, %i] [%i, 1] [1, 1] : memref<6x10xf32> to memref<?xf32, strided<[10], offset: ?>>
  %mapped = memref.subview %grid[1, 0] [1, 10] [1, 1] : memref<6x10xf32> to memref<10xf32, affine_map<(i) -> (i + 10)>>
  %turned = memref.transpose %grid (row, column) -> (column, row) : memref<6x10xf32> to memref<10x6xf32, strided<[1, 10]>>
  %words = memref.view %bytes[%i][%i] : memref<512xi8> to memref<?x2xi32>
  return
}

// -----

func.func @reshapes(%grid: memref<6x?xf32>, %gapped: memref<6x1x4xf32, strided<[8, 77, 2], offset: 5>>, %cell: memref<f32>,
                    %shape: memref<3xi32>, %n: index) {
  %cube = memref.reshape %grid(%shape) : (memref<6x?xf32>, memref<3xi32>) -> memref<?x?x?xf32>
  %split = memref.expand_shape %grid [[0, 1], [2, 3]] output_shape [2, 3, %n, 4] : memref<6x?xf32> into memref<2x3x?x4xf32>
  %line = memref.collapse_shape %gapped [[0, 1, 2]]
      : memref<6x1x4xf32, strided<[8, 77, 2], offset: 5>> into memref<24xf32, strided<[2], offset: 5>>
  %rows = memref.expand_shape %line [[0, 1]] output_shape [3, 8]
      : memref<24xf32, strided<[2], offset: 5>> into memref<3x8xf32, strided<[16, 2], offset: 5>>
  %ones = memref.expand_shape %cell [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  return
}

// -----

func.func @unit_stride_is_the_identity(%line: memref<6xf32, strided<[1]>>) {
  %longer = memref.realloc %line : memref<6xf32, strided<[1]>> to memref<9xf32>
  %grid = memref.expand_shape %line [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[1]>> into memref<2x3xf32>
  return
}

// -----

// DIFFERS: The layout that `memref.transpose` gives
func.func @same_order(%line: memref<6xf32>) {
  %same = memref.transpose %line (i) -> (i) : memref<6xf32> to memref<6xf32>
  return
}

// -----

func.func @an_identity_needs_no_symbols() {
  %line = memref.alloc() : memref<6xf32, affine_map<(i)[unused] -> (i)>>
  return
}
