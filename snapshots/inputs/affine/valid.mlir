func.func @indices(%n: index, %row: memref<8xf32>) {
  affine.for %i = 0 to %n step 2 {
    %0 = affine.apply affine_map<(d)[s] -> (d * 4 + s)>(%i)[%n]
    %1 = affine.min affine_map<(d)[s] -> (d, s)>(%0)[%n]
    %2 = affine.max affine_map<() -> (1, 2)>()
    %3:2 = affine.delinearize_index %0 into (%n) : index, index
    %4 = affine.linearize_index disjoint [%3#0, %3#1] by (8, %n) : index
    %5 = affine.linearize_index [%4] by () : index
    %twice = arith.addi %n, %n : index
    %6 = affine.load %row[%5 + symbol(%twice)] : memref<8xf32>
  }
  return
}

func.func @memory(%n: index, %row: memref<8xf32>, %grid: memref<8x?xf32>, %tag: memref<1xi32>, %cell: memref<f32>) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %grid[%i floordiv 2, symbol(%n) - 1] : memref<8x?xf32>
    affine.store %0, %cell[] : memref<f32>
    %1 = affine.vector_load %grid[%i, %i] : memref<8x?xf32>, vector<4xf32>
    affine.vector_store %1, %row[%i mod 4] : memref<8xf32>, vector<4xf32>
    affine.prefetch %row[%i + 4], read, locality<3>, data : memref<8xf32>
    affine.dma_start %grid[%i, 0], %row[0], %tag[0], %n, : memref<8x?xf32>, memref<8xf32>, memref<1xi32>
    affine.dma_start %row[%i], %row[0], %tag[0], %n, %n, %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}

func.func @control(%n: index, %x: f32) {
  affine.for %i = %n to affine_map<()[s] -> (s * 2)>()[%n] {
    %0 = affine.for %j = max affine_map<(d) -> (d, 1)>(%i) to min affine_map<(d) -> (d + 4, 9)>(%i) iter_args(%sum = %x) -> f32 {
      %1 = affine.if affine_set<(a, b) : (a >= b)>(%i, %j) -> f32 {
        affine.yield %sum : f32
      } else {
        affine.yield %x : f32
      }
      affine.yield %1 : f32
    }
    affine.if affine_set<()[s] : (s == 1)>()[%n] {
    }
    %2 = affine.parallel (%a, %b) = (0, max(%i, 1)) to (min(symbol(%n), %i), %i + 2) step (1, 2) reduce ("addf") -> f32 {
      affine.yield %x : f32
    }
    affine.parallel (%a) = (0) to (4) {
    }
  }
  return
}

// -----

func.func @sizes_as_symbols(%n: index, %given: memref<?xf32>, %bytes: memref<64xi8>) {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %fresh = memref.alloc(%n) : memref<?xf32>
    %fixed = memref.alloc() : memref<8xf32>
    %cast = memref.cast %fixed : memref<8xf32> to memref<?xf32>
    %view = memref.view %bytes[%i][%n] : memref<64xi8> to memref<?xf32>
    %part = memref.subview %given[%i] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    %0 = memref.dim %given, %zero : memref<?xf32>
    %1 = memref.dim %fresh, %zero : memref<?xf32>
    %2 = memref.dim %cast, %zero : memref<?xf32>
    %3 = memref.dim %view, %zero : memref<?xf32>
    %4 = memref.dim %part, %zero : memref<?xf32, strided<[1], offset: ?>>
    affine.for %j = 0 to min affine_map<()[a, b, c, d, e] -> (a, b, c, d, e)>()[%0, %1, %2, %3, %4] {
    }
  }
  return
}

// -----

// DIFFERS: An affine access or bound
func.func @unused_input(%n: index, %row: memref<8xf32>) {
  %0 = affine.load %row[%n - %n] : memref<8xf32>
  return
}
