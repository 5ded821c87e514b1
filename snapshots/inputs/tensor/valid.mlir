func.func @creation(%n: index, %x: f32, %left: tensor<2x?xf32>, %right: tensor<?x5xf32>) {
  %blank = tensor.empty(%n) : tensor<?x3xf32, "packed">
  %even = tensor.splat %x : tensor<4xf32>
  %long = tensor.splat %x[%n] : tensor<?xf32>
  %pair = tensor.from_elements %x, %x : tensor<1x2xf32>
  %none = tensor.from_elements : tensor<0xi8>
  %ramp = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %j : index
  } : tensor<3x?xindex>
  %framed = tensor.pad %left nofold low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<2x?xf32> to tensor<5x?xf32>
  %joined = tensor.concat dim(1) %left, %right : (tensor<2x?xf32>, tensor<?x5xf32>) -> tensor<2x?xf32>
  return
}

// -----

func.func @elements(%grid: tensor<5x7xf32>, %rows: tensor<9x1xi32>, %i: index) {
  %x = tensor.extract %grid[%i, %i] : tensor<5x7xf32>
  %changed = tensor.insert %x into %grid[%i, %i] : tensor<5x7xf32>
  %kept = tensor.gather %grid[%rows] gather_dims([0]) : (tensor<5x7xf32>, tensor<9x1xi32>) -> tensor<9x1x7xf32>
  %picked = tensor.gather %grid[%rows] gather_dims([1]) unique : (tensor<5x7xf32>, tensor<9x1xi32>) -> tensor<9x5xf32>
  %back = tensor.scatter %picked into %grid[%rows] scatter_dims([1]) unique
      : (tensor<9x5xf32>, tensor<5x7xf32>, tensor<9x1xi32>) -> tensor<5x7xf32>
  return
}

// -----

func.func @shapes(%grid: tensor<6x?xf32>, %one: tensor<1x1xf32>, %shape: tensor<?xindex>, %n: index) {
  %size = tensor.dim %grid, %n : tensor<6x?xf32>
  %any = tensor.cast %grid : tensor<6x?xf32> to tensor<*xf32>
  %rank = tensor.rank %any : tensor<*xf32>
  %bits = tensor.bitcast %grid : tensor<6x?xf32> to tensor<6x2xui32>
  %other = tensor.reshape %grid(%shape) : (tensor<6x?xf32>, tensor<?xindex>) -> tensor<*xf32>
  %split = tensor.expand_shape %grid [[0, 1], [2]] output_shape [2, 3, %n] : tensor<6x?xf32> into tensor<2x3x?xf32>
  %merged = tensor.collapse_shape %split [[0], [1, 2]] : tensor<2x3x?xf32> into tensor<2x?xf32>
  %cell = tensor.collapse_shape %one [] : tensor<1x1xf32> into tensor<f32>
  return
}

// -----

func.func @slices(%grid: tensor<6x10xf32>, %n: index) {
  %tile = tensor.extract_slice %grid[%n, 1] [%n, 5] [1, 2] : tensor<6x10xf32> to tensor<?x5xf32>
  %moved = tensor.insert_slice %tile into %grid[0, 5] [%n, 5] [1, 1] : tensor<?x5xf32> into tensor<6x10xf32>
  %filled = scf.forall (%i) in (6) shared_outs(%out = %moved) -> tensor<6x10xf32> {
    %row = tensor.extract_slice %grid[%i, 0] [1, 10] [1, 1] : tensor<6x10xf32> to tensor<10xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 10] [1, 1] : tensor<10xf32> into tensor<6x10xf32>
    }
  }
  return
}
