func.func @f(%i: index) {
  %0 = memref.alloc() : memref<?x2xf32>
  return
}

// -----

func.func @f(%i: index) {
  %0 = memref.alloca()[%i] : memref<2xf32>
  return
}

// -----

%0 = memref.alloca() : memref<f32>

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>) {
  %0 = memref.realloc %m : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, strided<[3]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  %0 = memref.realloc %m(%i) : memref<4xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = memref.alloca_scope -> i32 {
    memref.alloca_scope.return %x : f32
  }
  return
}

// -----

memref.global @g : tensor<2xf32>

// -----

memref.global @g : memref<2xf32> = "two"

// -----

"memref.global"() <{sym_name = "g", type = memref<?xf32>, initial_value = unit}> : () -> ()

// -----

"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = 7 : i32}> : () -> ()

// -----

"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

"memref.global"() <{sym_name = "g", type = memref<2x3xi8>, initial_value = dense<1> : tensor<6xi8>}> : () -> ()

// -----

// DIFFERS: A `memref.global` whose initial value
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : vector<2xi8>}> : () -> ()

// -----

func.func @f(%i: index) {
  %0 = memref.get_global @f : memref<2xf32>
  return
}

// -----

memref.global @g : memref<2xf32>
%0 = memref.get_global @g : memref<3xf32>

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.load %m[] : memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %x: f32) {
  memref.store %x, %m[] : memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %n: memref<6xf32>) {
  memref.copy %m, %n : memref<5xf32> to memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  memref.prefetch %m[], read, locality<1>, data : memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  memref.prefetch %m[], peek, locality<1>, data : memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  memref.prefetch %m[], read, locality<1>, code : memref<f32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %x: f32) {
  %0 = memref.atomic_rmw addf %x, %m[] : (f32, memref<5xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  %0 = memref.atomic_rmw xori %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<i8>, %x: i8) {
  %0 = memref.atomic_rmw mulf %x, %m[] : (i8, memref<i8>) -> i8
  return
}

// -----

// DIFFERS: Atomic updates of a memref
func.func @f(%m: memref<i8>, %x: i8) {
  %0 = memref.atomic_rmw maxnumf %x, %m[] : (i8, memref<i8>) -> i8
  return
}

// -----

// DIFFERS: Atomic updates of a memref
func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[] : memref<5xf32> {
  ^bb0(%a: f32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<5xf32> {
  ^bb0(%a: f32, %b: f32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<5xf32> {
  ^bb0(%a: i32):
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<5xf32> {
  ^bb0(%a: f32):
    memref.atomic_yield %i : index
  }
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<5xf32> {
  ^bb0(%a: f32):
    memref.alloca_scope {
      memref.store %a, %m[%i] : memref<5xf32>
    }
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  "memref.dma_start"(%m, %i, %m) : (memref<5xf32>, index, memref<5xf32>) -> ()
  return
}

// -----

func.func @f(%x: f32, %i: index) {
  "memref.dma_start"(%x, %i, %i, %i) : (f32, index, index, index) -> ()
  return
}

// -----

func.func @f(%g: memref<2x3xf32>, %i: index, %m: memref<5xf32>) {
  "memref.dma_start"(%g, %i, %i, %m) : (memref<2x3xf32>, index, index, memref<5xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %x: f32, %i: index) {
  "memref.dma_start"(%m, %x, %m, %i, %i, %m) : (memref<5xf32>, f32, memref<5xf32>, index, index, memref<5xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %x, %i, %i) : (memref<5xf32>, index, f32, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %g: memref<2x3xf32>) {
  "memref.dma_start"(%m, %i, %g, %i, %i) : (memref<5xf32>, index, memref<2x3xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %m, %x, %i, %m, %i) : (memref<5xf32>, index, memref<5xf32>, f32, index, memref<5xf32>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %m, %i, %x, %m, %i) : (memref<5xf32>, index, memref<5xf32>, index, f32, memref<5xf32>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %m, %i, %i, %x) : (memref<5xf32>, index, memref<5xf32>, index, index, f32) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  "memref.dma_start"(%m, %i, %m, %i, %i, %m) : (memref<5xf32>, index, memref<5xf32>, index, index, memref<5xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %x) : (memref<5xf32>, index, memref<5xf32>, index, index, memref<5xf32>, f32) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %i, %i) : (memref<5xf32>, index, memref<5xf32>, index, index, memref<5xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index, %x: f32) {
  "memref.dma_start"(%m, %i, %m, %i, %i, %m, %i, %i, %x) : (memref<5xf32>, index, memref<5xf32>, index, index, memref<5xf32>, index, index, f32) -> ()
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  memref.dma_start %m[], %m[], %i, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  memref.dma_start %m[], %m[], %i, %m[] : memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<5xi32>, %i: index) {
  memref.dma_wait %m[], %i : memref<5xi32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.assume_alignment %m, 24 : memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = "memref.distinct_objects"(%m) : (memref<f32>) -> memref<i32>
  return
}

// -----

"memref.distinct_objects"() : () -> ()

// -----

func.func @f(%m: memref<5xf32>) {
  %0:2 = memref.extract_strided_metadata %m : memref<5xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.cast %m : memref<6x10xf32> to memref<6x10xf32, strided<[11, 1]>>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.cast %m : memref<6x10xf32> to memref<6x11xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.memory_space_cast %m : memref<6x10xf32> to memref<?x10xf32, 1>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.memory_space_cast %m : memref<6x10xf32> to memref<6x10xi8, 1>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<6x10xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<6x10xf32> to memref<4xi8>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<6x10xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [3], sizes: [4], strides: [1] : memref<6x10xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%i] : memref<6x10xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4, 1], strides: [1, 1] : memref<6x10xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [4, 1], strides: [1, 1] : memref<6x10xf32> to memref<4x1xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0] [1, 1] [1, 1] : memref<6x10xf32> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [1, 1] [1] : memref<6x10xf32> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, -2] [1, 1] [1, 1] : memref<6x10xf32> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.subview"(%m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.subview"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.subview"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [1, 1] [1, 1] : memref<6x10xf32> to memref<f32, 1>
  return
}

// -----

func.func @f(%m: memref<6xf32, affine_map<(i) -> (i mod 2)>>) {
  %0 = memref.subview %m[0] [1] [1] : memref<6xf32, affine_map<(i) -> (i mod 2)>> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [1, 1] [1, 1] : memref<6x10xf32> to memref<1x1x1xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<6x10xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [1, 3] [1, 1] : memref<6x10xf32> to memref<3xi8>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 0] [3, 1] [1, 1] : memref<6x10xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index) {
  %0 = memref.subview %m[%i, 0] [1, 3] [1, 1] : memref<6x10xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[6, 0] [1, 1] [1, 1] : memref<6x10xf32> to memref<f32, strided<[], offset: 60>>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.subview %m[0, 2] [1, 3] [1, 4] : memref<6x10xf32> to memref<3xf32, strided<[4], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<6x10xf32> to memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.transpose %m (i) -> (i) : memref<6x10xf32> to memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<6x10xf32> to memref<10x6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x4xf32, strided<[?, 9, ?], offset: ?>>) {
  %0 = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xf32, strided<[?, 9, ?], offset: ?>> to memref<3x4x2xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>) {
  %0 = memref.transpose %m (i, j) -> (i, j) : memref<6x10xf32> to memref<6x10xi8>
  return
}

// -----

func.func @f(%m: memref<64xi8, strided<[2]>>, %i: index) {
  %0 = memref.view %m[%i][] : memref<64xi8, strided<[2]>> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  %0 = memref.view %m[%i][] : memref<64xi8> to memref<2xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  %0 = memref.view %m[%i][] : memref<64xi8> to memref<f32, 1>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  %0 = memref.view %m[%i][%i] : memref<64xi8> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: memref<1xi8>) {
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xi8>) -> memref<4xi32>
  return
}

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>, %s: memref<1xi8>) {
  %0 = memref.reshape %m(%s) : (memref<4xf32, strided<[2]>>, memref<1xi8>) -> memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: memref<1xi8>) {
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xi8>) -> memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: memref<?xi8>) {
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<?xi8>) -> memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: memref<2xi8>) {
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<2xi8>) -> memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.expand_shape %m [[0]] output_shape [6] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  %0 = memref.collapse_shape %m [[0]] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[0], [1]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[1, 0]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32> into memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [] : memref<2x3xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.collapse_shape %m [[0]] : memref<2x3xf32> into memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[6, 2]>>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[6, 2]>> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32, strided<[2]>>) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[2]>> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [6] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>, %i: index) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, %i] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  %0 = "memref.expand_shape"(%m, %i) <{reassociation = [[0]], static_output_shape = array<i64: 3>}>
      : (memref<?xf32>, index) -> memref<?xf32>
  return
}

// -----

// DIFFERS: A `memref.subview` that drops dimensions
func.func @f(%m: memref<2x4x3xf32, strided<[?, ?, 1]>>) {
  %0 = memref.subview %m[0, 0, 0] [1, 4, 1] [1, 1, 1]
      : memref<2x4x3xf32, strided<[?, ?, 1]>> to memref<1x4xf32, strided<[?, 1]>>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.reinterpret_cast"(%m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.reinterpret_cast"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>, %i: index) {
  %0 = "memref.reinterpret_cast"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (memref<5xf32>, index) -> memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [5], strides: [1] : memref<5xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [] : memref<5xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.reinterpret_cast %m to offset: [-1], sizes: [5], strides: [1] : memref<5xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.subview %m[0, 0] [5, 1] [1, 1] : memref<5xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<5xf32>) {
  %0 = memref.subview %m[0] [5, 1] [1, 1] : memref<5xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%a: f32):
  }
  return
}
