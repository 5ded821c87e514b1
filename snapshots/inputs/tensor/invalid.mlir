%0 = tensor.empty() : tensor<?xf32>

// -----

func.func @f(%x: f32) {
  %0 = tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = "tensor.from_elements"(%x) : (f32) -> tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  tensor.yield %x : f32
  ^next:
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  %0 = tensor.generate {
  ^bb0(%i: i64):
    tensor.yield %x : f32
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  %0 = tensor.generate {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

// DIFFERS: `tensor.pad`
func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<4xf32> to tensor<7xindex>
  return
}

// -----

// DIFFERS: `tensor.pad`
func.func @f(%t: tensor<f32>, %x: f32, %n: index) {
  %0 = "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_low = array<i64>, static_high = array<i64>}> ({
    tensor.yield %x : f32
  }) : (tensor<f32>, index) -> tensor<f32>
  return
}

// -----

// DIFFERS: `tensor.pad`
func.func @f(%t: tensor<f32>, %x: f32, %n: index) {
  %0 = "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 0, 1>, static_low = array<i64>, static_high = array<i64>}> ({
    tensor.yield %x : f32
  }) : (tensor<f32>, index) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[%n] high[1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<9xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[0] high[1] {
  ^bb0(%i: i64):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %n: index) {
  %0 = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

%0 = tensor.concat dim(0) : () -> tensor<0xf32>

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<f32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xi8>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<2xi8>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  %0 = tensor.concat dim(1) %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<2x?xf32>, %b: tensor<2x4xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<2x4xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = tensor.extract %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  %0 = tensor.insert %x into %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([]) : (tensor<6x10xf32>, tensor<1xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<3xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([0, 1, 2]) : (tensor<6x10xf32>, tensor<3xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<2xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<6x10xf32>, tensor<2xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([-1]) : (tensor<6x10xf32>, tensor<1xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([2]) : (tensor<6x10xf32>, tensor<1xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<2xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([1, 1]) : (tensor<6x10xf32>, tensor<2xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<9x1xi32>) {
  %0 = tensor.gather %t[%at] gather_dims([1]) : (tensor<6x10xf32>, tensor<9x1xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<1xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<3xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([0, 1, 2]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<3xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<2xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([0]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<2xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([-1]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<1xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([2]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<1xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<2xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([1, 1]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<2xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<9x1xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([1]) unique
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<9x1xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %at: tensor<1xi32>) {
  %0 = tensor.scatter %t into %t[%at] scatter_dims([0])
      : (tensor<6x10xf32>, tensor<6x10xf32>, tensor<1xi32>) -> tensor<6x10xf32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.cast %m : tensor<6x10xf32> to tensor<6x10xi32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.bitcast %m : tensor<6x10xf32> to tensor<6x10xi16>
  return
}

// -----

func.func @f(%m: tensor<4xf32>, %s: tensor<1xi8>) {
  %0 = tensor.reshape %m(%s) : (tensor<4xf32>, tensor<1xi8>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%m: tensor<4xf32>, %s: tensor<1xi8>) {
  %0 = tensor.reshape %m(%s) : (tensor<4xf32>, tensor<1xi8>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<4xf32>, %s: tensor<?xi8>) {
  %0 = tensor.reshape %m(%s) : (tensor<4xf32>, tensor<?xi8>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%m: tensor<4xf32>, %s: tensor<2xi8>) {
  %0 = tensor.reshape %m(%s) : (tensor<4xf32>, tensor<2xi8>) -> tensor<4xf32>
  return
}

// -----

// DIFFERS: Reshapes of tensors
func.func @f(%m: tensor<*xf32>) {
  %0 = tensor.collapse_shape %m [[0]] : tensor<*xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%m: tensor<6xf32>) {
  %0 = tensor.collapse_shape %m [[0]] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [[0], [1]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [[0]] : tensor<2x3xf32> into tensor<2xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3x4xf32>) {
  %0 = tensor.collapse_shape %m [[0], [2, 1]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  return
}

// -----

func.func @f(%m: tensor<2x?xf32>) {
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<2x?xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<2x3xf32> into tensor<?xf32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<2x3xf32> into tensor<6xi8>
  return
}

// -----

// DIFFERS: Reshapes of tensors
func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [] : tensor<2x3xf32> into tensor<f32>
  return
}

// -----

func.func @f(%m: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %m [[0, 1], []] : tensor<2x3xf32> into tensor<6x1xf32>
  return
}

// -----

func.func @f(%m: tensor<6xf32>) {
  %0 = tensor.expand_shape %m [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.extract_slice %m[0] [1] [1] : tensor<6x10xf32> to tensor<f32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.extract_slice %m[0, 0] [1, 1] [1, 1] : tensor<6x10xf32> to tensor<1x1x1xf32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.extract_slice %m[0, 0] [2, 3] [1, 1] : tensor<6x10xf32> to tensor<2x?xf32>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.extract_slice %m[0, 0] [2, 3] [1, 1] : tensor<6x10xf32> to tensor<2x3xi8>
  return
}

// -----

func.func @f(%m: tensor<6x10xf32>) {
  %0 = tensor.extract_slice %m[5, 0] [2, 3] [1, 1] : tensor<6x10xf32> to tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %row: tensor<9xf32>) {
  %0 = tensor.insert_slice %row into %t[0, 0] [1, 10] [1, 1] : tensor<9xf32> into tensor<6x10xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%i) in (1) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %out into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.extract_slice"(%m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.extract_slice"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.extract_slice"(%m, %i) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.insert_slice"(%m, %m, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.insert_slice"(%m, %m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%m: tensor<5xf32>, %i: index) {
  %0 = "tensor.insert_slice"(%m, %m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 1>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}>
      : (tensor<5xf32>, tensor<5xf32>, index) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.extract_slice %t[0, 0] [5] [1] : tensor<5xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.extract_slice %t[0] [5] [1, 1] : tensor<5xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.extract_slice %t[0] [-5] [1] : tensor<5xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.extract_slice %t[0] [5, 1] [1, 1] : tensor<5xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.extract_slice %t[5] [5] [1] : tensor<5xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.insert_slice %t into %t[0, 0] [5] [1] : tensor<5xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.insert_slice %t into %t[0] [5] [1, 1] : tensor<5xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.insert_slice %t into %t[0] [-5] [1] : tensor<5xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.insert_slice %t into %t[0, 0] [5, 1] [1, 1] : tensor<5xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<5xf32>) {
  %0 = tensor.insert_slice %t into %t[0] [5, 1] [1, 1] : tensor<5xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %i: index) {
  %0 = "tensor.expand_shape"(%t, %i) <{reassociation = [[0]], static_output_shape = array<i64: 3>}>
      : (tensor<?xf32>, index) -> tensor<?xf32>
  return
}
