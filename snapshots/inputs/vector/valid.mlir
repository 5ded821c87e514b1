func.func @arithmetic(%k: i32, %x: f32, %v: vector<4xf32>, %pair: vector<2xf32>, %m: vector<2x4xf32>, %tall: vector<4x2xf32>, %square: vector<2x2xf32>, %long: vector<[4]xf32>, %ints: vector<4xi32>) {
  %0 = vector.fma %v, %v, %v : vector<4xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  %2 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxnumf>} %m, %tall, %square : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  %3 = vector.outerproduct %pair, %long : vector<2xf32>, vector<[4]xf32>
  %4 = vector.outerproduct %v, %x, %v {kind = #vector.kind<mul>} : vector<4xf32>, f32
  %5 = vector.reduction <xor>, %ints, %k : vector<4xi32> into i32
  %6 = vector.reduction <add>, %v fastmath<reassoc> : vector<4xf32> into f32
  %7 = vector.multi_reduction <mul>, %m, %pair [1] : vector<2x4xf32> to vector<2xf32>
  %sums:2 = vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

func.func @elements(%n: index, %v: vector<4xf32>, %pair: vector<2xf32>, %m: vector<2x4xf32>, %one: vector<f32>, %long: vector<[4]xf32>) {
  %0 = vector.extract %m[%n, -1] : f32 from vector<2x4xf32>
  %1 = vector.extract %one[] : f32 from vector<f32>
  %2 = vector.insert %v, %m [1] : vector<4xf32> into vector<2x4xf32>
  %3 = vector.scalable.extract %long[2] : vector<2xf32> from vector<[4]xf32>
  %4 = vector.scalable.insert %pair, %long[0] : vector<2xf32> into vector<[4]xf32>
  %5 = vector.extract_strided_slice %m {offsets = [0, 2], sizes = [2, 2], strides = [1, 1]} : vector<2x4xf32> to vector<2x2xf32>
  %6 = vector.insert_strided_slice %pair, %m {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %both:2 = vector.to_elements %pair : vector<2xf32>
  %7 = vector.from_elements %both#1, %both#0 : vector<2xf32>
  return
}

func.func @shapes(%row: memref<8xf32>, %v: vector<4xf32>, %pair: vector<2xf32>, %m: vector<2x4xf32>, %one: vector<f32>) {
  %0 = vector.broadcast %v : vector<4xf32> to vector<[2]x4xf32>
  %1 = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %2 = vector.bitcast %m : vector<2x4xf32> to vector<2x8xf16>
  %3 = vector.type_cast %row : memref<8xf32> to memref<vector<8xf32>>
  %4 = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %5 = vector.shuffle %v, %pair [5, -1, 0] : vector<4xf32>, vector<2xf32>
  %6 = vector.interleave %one, %one : vector<f32> -> vector<2xf32>
  %halves:2 = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  %7 = vector.vscale
  %four = arith.constant 4 : index
  %length = arith.muli %7, %four : index
  %8 = vector.step : vector<4xindex>
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}

func.func @memory(%n: index, %x: f32, %row: memref<8xf32>, %grid: memref<8x?xf32>, %rows: memref<8xvector<4xf32>>, %t: tensor<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %on2: vector<2xi1>, %at: vector<4xindex>) {
  %0 = vector.load %grid[%n, %n] {nontemporal = true} : memref<8x?xf32>, vector<2x4xf32>
  vector.store %v, %rows[%n] {alignment = 16} : memref<8xvector<4xf32>>, vector<4xf32>
  %1 = vector.maskedload %row[%n], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %row[%n], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %row[%n], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %row[%n], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %t[%n] [%at], %on, %v : tensor<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %row[%n] [%at], %on, %v : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  %4 = vector.scatter %t[%n] [%at], %on, %v : tensor<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  %5 = vector.transfer_read %grid[%n, %n], %x, %on2 {permutation_map = affine_map<(i, j) -> (i, 0)>, in_bounds = [false, true]}
      : memref<8x?xf32>, vector<2x4xf32>
  %6 = vector.transfer_read %rows[%n], %v : memref<8xvector<4xf32>>, vector<2x4xf32>
  vector.transfer_write %v, %row[%n], %on : vector<4xf32>, memref<8xf32>
  %7 = vector.transfer_write %v, %t[%n] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
  return
}

func.func @masks(%n: index, %x: f32, %row: memref<8xf32>, %v: vector<4xf32>) {
  %0 = vector.constant_mask [1, 4] : vector<2x[4]xi1>
  %1 = vector.create_mask %n : vector<4xi1>
  %2 = vector.mask %1, %v { vector.transfer_read %row[%n], %x : memref<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %3 = vector.mask %1 { vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.mask %1 { vector.transfer_write %v, %row[%n] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  vector.mask %1 { } : vector<4xi1>
  return
}

// -----

// DIFFERS: `vector.outerproduct` without an accumulator
func.func @kind_alone(%x: f32, %v: vector<4xf32>) {
  %0 = vector.outerproduct %v, %x {kind = #vector.kind<mul>} : vector<4xf32>, f32
  return
}
