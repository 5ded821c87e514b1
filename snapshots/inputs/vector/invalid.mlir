func.func @signed_product(%signed: vector<4xsi32>, %s: si32) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %signed, %signed, %s : vector<4xsi32>, vector<4xsi32> into si32
  return
}

func.func @two_maps(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @map_with_a_symbol(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i)[n] -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @surplus_loop(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction", "reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @map_of_other_rank(%x: f32, %v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %m, %v, %x : vector<2x4xf32>, vector<4xf32> into f32
  return
}

func.func @shifting_map(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @nothing_summed(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["parallel"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @summed_sizes_differ(%x: f32, %v: vector<4xf32>, %pair: vector<2xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %v, %pair, %x : vector<4xf32>, vector<2xf32> into f32
  return
}

func.func @batch_sizes_differ(%pair: vector<2xf32>, %tall: vector<4x2xf32>, %square: vector<2x2xf32>) {
  vector.contract {indexing_maps = [affine_map<(b, i) -> (b, i)>, affine_map<(b, i) -> (b, i)>, affine_map<(b, i) -> (b)>],
      iterator_types = ["parallel", "reduction"]} %square, %tall, %pair : vector<2x2xf32>, vector<4x2xf32> into vector<2xf32>
  return
}

func.func @vector_for_a_scalar(%v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["reduction"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

func.func @idle_loop(%v: vector<4xf32>, %pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %m, %v, %pair : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  return
}

func.func @product_of_other_shape(%m: vector<2x4xf32>, %tall: vector<4x2xf32>) {
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %m, %tall, %m : vector<2x4xf32>, vector<4x2xf32> into vector<2x4xf32>
  return
}

func.func @bitwise_product(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"], kind = #vector.kind<xor>} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @matrix_on_the_left(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.outerproduct %m, %v : vector<2x4xf32>, vector<4xf32>
  return
}

func.func @matrix_on_the_right(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.outerproduct %v, %m : vector<4xf32>, vector<2x4xf32>
  return
}

func.func @flat_product(%v: vector<4xf32>) {
  "vector.outerproduct"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> (vector<4xf32>)
  return
}

func.func @square_multiple(%x: f32, %pair: vector<2xf32>) {
  "vector.outerproduct"(%pair, %x) : (vector<2xf32>, f32) -> (vector<2x2xf32>)
  return
}

func.func @other_rows(%v: vector<4xf32>) {
  "vector.outerproduct"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> (vector<2x4xf32>)
  return
}

func.func @other_columns(%pair: vector<2xf32>) {
  "vector.outerproduct"(%pair, %pair) : (vector<2xf32>, vector<2xf32>) -> (vector<2x4xf32>)
  return
}

func.func @scalable_rows(%v: vector<4xf32>, %long: vector<[4]xf32>) {
  vector.outerproduct %long, %v : vector<[4]xf32>, vector<4xf32>
  return
}

func.func @other_accumulator(%v: vector<4xf32>, %pair: vector<2xf32>, %square: vector<2x2xf32>) {
  "vector.outerproduct"(%pair, %v, %square) : (vector<2xf32>, vector<4xf32>, vector<2x2xf32>) -> (vector<2x4xf32>)
  return
}

func.func @bitwise_outer_product(%x: f32, %v: vector<4xf32>) {
  vector.outerproduct %v, %x, %v {kind = #vector.kind<or>} : vector<4xf32>, f32
  return
}

func.func @reduces_a_matrix(%m: vector<2x4xf32>) {
  vector.reduction <add>, %m : vector<2x4xf32> into f32
  return
}

func.func @bitwise_reduction(%v: vector<4xf32>) {
  vector.reduction <and>, %v : vector<4xf32> into f32
  return
}

func.func @keeps_other_dimension(%pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.multi_reduction <add>, %m, %pair [0] : vector<2x4xf32> to vector<2xf32>
  return
}

func.func @scans_past_the_rank(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<4xf32>
  return
}

func.func @starts_from_a_matrix(%m: vector<2x4xf32>) {
  vector.scan <add>, %m, %m {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<2x4xf32>
  return
}

func.func @starts_from_a_column(%pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.scan <add>, %m, %pair {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<2xf32>
  return
}

func.func @bitwise_scan(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.scan <xor>, %m, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @extracts_rank_zero(%v: vector<4xf32>) {
  vector.extract %v[0] : vector<f32> from vector<4xf32>
  return
}

func.func @extracts_at_unused_index(%n: index, %v: vector<4xf32>) {
  "vector.extract"(%v, %n) <{static_position = array<i64: 0>}> : (vector<4xf32>, index) -> (f32)
  return
}

func.func @extracts_too_deep(%v: vector<4xf32>) {
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

func.func @extracts_past_the_end(%m: vector<2x4xf32>) {
  vector.extract %m[0, 4] : f32 from vector<2x4xf32>
  return
}

func.func @extracts_other_shape(%m: vector<2x4xf32>) {
  vector.extract %m[0] : vector<2xf32> from vector<2x4xf32>
  return
}

func.func @inserts_rank_zero(%v: vector<4xf32>, %one: vector<f32>) {
  vector.insert %one, %v [0] : vector<f32> into vector<4xf32>
  return
}

func.func @inserts_too_deep(%x: f32, %v: vector<4xf32>) {
  vector.insert %x, %v [0, 0] : f32 into vector<4xf32>
  return
}

func.func @inserts_a_row_for_an_element(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.insert %v, %m [0, 0] : vector<4xf32> into vector<2x4xf32>
  return
}

func.func @inserts_an_element_for_a_row(%x: f32, %m: vector<2x4xf32>) {
  vector.insert %x, %m [0] : f32 into vector<2x4xf32>
  return
}

func.func @inserts_before_the_start(%x: f32, %v: vector<4xf32>) {
  vector.insert %x, %v [-2] : f32 into vector<4xf32>
  return
}

func.func @unaligned_run(%long: vector<[4]xf32>) {
  vector.scalable.extract %long[1] : vector<2xf32> from vector<[4]xf32>
  return
}

func.func @lists_differ(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0], sizes = [2, 2], strides = [1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @lists_too_long(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0, 0, 0], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @starts_past_the_end(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [2], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @empty_block(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0], sizes = [0], strides = [1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @skips(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0], sizes = [1], strides = [2]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @ends_past_the_end(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0, 3], sizes = [2, 2], strides = [1, 1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @block_of_other_type(%m: vector<2x4xf32>) {
  vector.extract_strided_slice %m {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<2x2xf32>
  return
}

func.func @part_of_a_scalable(%long: vector<[4]xf32>) {
  vector.extract_strided_slice %long {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

func.func @too_few_offsets(%pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.insert_strided_slice %pair, %m {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

func.func @too_many_strides(%pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.insert_strided_slice %pair, %m {offsets = [0, 0], strides = [1, 1]} : vector<2xf32> into vector<2x4xf32>
  return
}

func.func @block_of_higher_rank(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.insert_strided_slice %m, %v {offsets = [0], strides = [1, 1]} : vector<2x4xf32> into vector<4xf32>
  return
}

func.func @inserts_past_the_end(%pair: vector<2xf32>, %m: vector<2x4xf32>) {
  vector.insert_strided_slice %pair, %m {offsets = [0, 3], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

func.func @fixed_into_scalable(%v: vector<4xf32>, %wide: vector<2x[4]xf32>) {
  vector.insert_strided_slice %v, %wide {offsets = [0, 0], strides = [1]} : vector<4xf32> into vector<2x[4]xf32>
  return
}

// -----

func.func @broadcasts_a_tensor(%t: tensor<8xf32>) {
  vector.broadcast %t : tensor<8xf32> to vector<4xf32>
  return
}

func.func @broadcasts_down(%m: vector<2x4xf32>) {
  vector.broadcast %m : vector<2x4xf32> to vector<4xf32>
  return
}

func.func @stretches(%pair: vector<2xf32>) {
  vector.broadcast %pair : vector<2xf32> to vector<[4]xf32>
  return
}

func.func @reshapes_to_other_elements(%v: vector<4xf32>) {
  vector.shape_cast %v : vector<4xf32> to vector<4xi32>
  return
}

func.func @reshapes_to_fewer(%v: vector<4xf32>) {
  vector.shape_cast %v : vector<4xf32> to vector<2xf32>
  return
}

func.func @reshapes_to_scalable(%v: vector<4xf32>) {
  vector.shape_cast %v : vector<4xf32> to vector<[4]xf32>
  return
}

func.func @other_rows(%m: vector<2x4xf32>) {
  vector.bitcast %m : vector<2x4xf32> to vector<4x2xf32>
  return
}

func.func @narrower_element(%one: vector<f32>) {
  vector.bitcast %one : vector<f32> to vector<f16>
  return
}

func.func @narrower_row(%v: vector<4xf32>) {
  vector.bitcast %v : vector<4xf32> to vector<4xf16>
  return
}

func.func @sees_gaps(%gaps: memref<8xf32, strided<[2]>>) {
  vector.type_cast %gaps : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
  return
}

func.func @makes_gaps(%row: memref<8xf32>) {
  vector.type_cast %row : memref<8xf32> to memref<8xf32, strided<[2]>>
  return
}

func.func @moves_memory(%far: memref<8xf32, 1>) {
  vector.type_cast %far : memref<8xf32, 1> to memref<vector<8xf32>>
  return
}

func.func @sees_other_elements(%row: memref<8xf32>) {
  vector.type_cast %row : memref<8xf32> to memref<vector<8xi32>>
  return
}

func.func @sees_fewer_elements(%row: memref<8xf32>) {
  vector.type_cast %row : memref<8xf32> to memref<vector<4xf32>>
  return
}

func.func @transposes_to_other_rank(%m: vector<2x4xf32>) {
  vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4xf32>
  return
}

func.func @short_permutation(%m: vector<2x4xf32>) {
  vector.transpose %m, [0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

func.func @unknown_dimension(%m: vector<2x4xf32>) {
  vector.transpose %m, [2, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

func.func @repeated_dimension(%square: vector<2x2xf32>) {
  vector.transpose %square, [0, 0] : vector<2x2xf32> to vector<2x2xf32>
  return
}

func.func @sizes_stay(%m: vector<2x4xf32>) {
  vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

func.func @shuffles_other_ranks(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  vector.shuffle %v, %m [0] : vector<4xf32>, vector<2x4xf32>
  return
}

func.func @shuffles_other_rows(%m: vector<2x4xf32>, %square: vector<2x2xf32>) {
  vector.shuffle %square, %m [0] : vector<2x2xf32>, vector<2x4xf32>
  return
}

func.func @picks_nothing(%v: vector<4xf32>) {
  "vector.shuffle"(%v, %v) <{mask = array<i64>}> : (vector<4xf32>, vector<4xf32>) -> (vector<4xf32>)
  return
}

func.func @picks_too_few(%v: vector<4xf32>) {
  "vector.shuffle"(%v, %v) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xf32>) -> (vector<4xf32>)
  return
}

func.func @picks_past_the_end(%v: vector<4xf32>, %pair: vector<2xf32>) {
  vector.shuffle %v, %pair [6] : vector<4xf32>, vector<2xf32>
  return
}

func.func @odd_length(%triple: vector<3xf16>) {
  vector.deinterleave %triple : vector<3xf16> -> vector<1xf16>
  return
}

// -----

func.func @loads_gaps(%n: index, %gaps: memref<8xf32, strided<[2]>>) {
  vector.load %gaps[%n] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

func.func @loads_a_matrix_from_a_row(%n: index, %row: memref<8xf32>) {
  vector.load %row[%n] : memref<8xf32>, vector<2x4xf32>
  return
}

func.func @loads_part_of_an_element(%n: index, %rows: memref<8xvector<4xf32>>) {
  vector.load %rows[%n] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

func.func @loads_other_elements(%n: index, %row: memref<8xf32>) {
  vector.load %row[%n] : memref<8xf32>, vector<4xi32>
  return
}

func.func @loads_with_no_index(%row: memref<8xf32>) {
  vector.load %row[] : memref<8xf32>, vector<4xf32>
  return
}

func.func @stores_gaps(%n: index, %gaps: memref<8xf32, strided<[2]>>, %v: vector<4xf32>) {
  vector.store %v, %gaps[%n] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

func.func @stores_a_matrix_in_a_row(%n: index, %row: memref<8xf32>, %m: vector<2x4xf32>) {
  vector.store %m, %row[%n] : memref<8xf32>, vector<2x4xf32>
  return
}

func.func @stores_part_of_an_element(%n: index, %rows: memref<8xvector<4xf32>>, %pair: vector<2xf32>) {
  vector.store %pair, %rows[%n] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

func.func @stores_other_elements(%n: index, %row: memref<8xf32>, %ints: vector<4xi32>) {
  vector.store %ints, %row[%n] : memref<8xf32>, vector<4xi32>
  return
}

func.func @stores_with_no_index(%row: memref<8xf32>, %v: vector<4xf32>) {
  vector.store %v, %row[] : memref<8xf32>, vector<4xf32>
  return
}

func.func @masked_load_of_other_elements(%n: index, %row: memref<8xf32>, %ints: vector<4xi32>, %on: vector<4xi1>) {
  vector.maskedload %row[%n], %on, %ints : memref<8xf32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

func.func @masked_load_with_no_index(%row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>) {
  vector.maskedload %row[], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @masked_load_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>) {
  vector.maskedload %row[%n], %on2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @passes_other_type(%n: index, %row: memref<8xf32>, %pair: vector<2xf32>, %on: vector<4xi1>) {
  vector.maskedload %row[%n], %on, %pair : memref<8xf32>, vector<4xi1>, vector<2xf32> into vector<4xf32>
  return
}

func.func @masked_store_of_other_elements(%n: index, %row: memref<8xf32>, %ints: vector<4xi32>, %on: vector<4xi1>) {
  vector.maskedstore %row[%n], %on, %ints : memref<8xf32>, vector<4xi1>, vector<4xi32>
  return
}

func.func @masked_store_with_no_index(%row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>) {
  vector.maskedstore %row[], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}

func.func @masked_store_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>) {
  vector.maskedstore %row[%n], %on2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  return
}

func.func @expands_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>) {
  vector.expandload %row[%n], %on2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @compresses_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>) {
  vector.compressstore %row[%n], %on2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  return
}

func.func @gathers_other_elements(%n: index, %row: memref<8xf32>, %ints: vector<4xi32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.gather %row[%n] [%at], %on, %ints : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

func.func @gathers_with_no_offset(%row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.gather %row[] [%at], %on, %v : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @gathers_with_few_indices(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at2: vector<2xindex>) {
  vector.gather %row[%n] [%at2], %on, %v : memref<8xf32>, vector<2xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @gathers_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>, %at: vector<4xindex>) {
  vector.gather %row[%n] [%at], %on2, %v : memref<8xf32>, vector<4xindex>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @scatters_other_elements(%n: index, %row: memref<8xf32>, %ints: vector<4xi32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.scatter %row[%n] [%at], %on, %ints : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xi32>
  return
}

func.func @scatters_with_no_offset(%row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.scatter %row[] [%at], %on, %v : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  return
}

func.func @scatters_with_few_indices(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at2: vector<2xindex>) {
  vector.scatter %row[%n] [%at2], %on, %v : memref<8xf32>, vector<2xindex>, vector<4xi1>, vector<4xf32>
  return
}

func.func @scatters_with_short_mask(%n: index, %row: memref<8xf32>, %v: vector<4xf32>, %on2: vector<2xi1>, %at: vector<4xindex>) {
  vector.scatter %row[%n] [%at], %on2, %v : memref<8xf32>, vector<4xindex>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @reads_with_no_index(%x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[], %x : memref<8xf32>, vector<4xf32>
  return
}

func.func @old_attribute(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {masked = [true]} : memref<8xf32>, vector<4xf32>
  return
}

func.func @reads_a_vector(%n: index, %x: f32, %v: vector<4xf32>) {
  "vector.transfer_read"(%v, %n, %x) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (vector<4xf32>, index, f32) -> (vector<4xf32>)
  return
}

func.func @reads_part_of_a_row(%n: index, %rows: memref<8xvector<4xf32>>, %v: vector<4xf32>) {
  vector.transfer_read %rows[%n], %v : memref<8xvector<4xf32>>, vector<2x2xf32>
  return
}

func.func @reads_below_the_element(%n: index, %m: vector<2x4xf32>, %cube: memref<8xvector<2x4xf32>>) {
  "vector.transfer_read"(%cube, %n, %m) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (memref<8xvector<2x4xf32>>, index, vector<2x4xf32>) -> (vector<4xf32>)
  return
}

func.func @reads_part_of_an_element(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x : memref<8xf32>, vector<3xf16>
  return
}

func.func @map_of_other_rank(%n: index, %x: f32, %row: memref<8xf32>) {
  "vector.transfer_read"(%row, %n, %x) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (memref<8xf32>, index, f32) -> (vector<2x4xf32>)
  return
}

func.func @masks_vectors(%n: index, %rows: memref<8xvector<4xf32>>, %v: vector<4xf32>, %on2: vector<2xi1>) {
  "vector.transfer_read"(%rows, %n, %v, %on2) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>}>
      : (memref<8xvector<4xf32>>, index, vector<4xf32>, vector<2xi1>) -> (vector<2x4xf32>)
  return
}

func.func @map_with_a_symbol(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {permutation_map = affine_map<(i)[n] -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

func.func @map_from_other_rank(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {permutation_map = affine_map<(i, j) -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

func.func @short_mask(%n: index, %x: f32, %row: memref<8xf32>, %on2: vector<2xi1>) {
  "vector.transfer_read"(%row, %n, %x, %on2) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>}>
      : (memref<8xf32>, index, f32, vector<2xi1>) -> (vector<4xf32>)
  return
}

func.func @surplus_bounds(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {in_bounds = [true, true]} : memref<8xf32>, vector<4xf32>
  return
}

func.func @pads_vectors_with_a_scalar(%n: index, %x: f32, %rows: memref<8xvector<4xf32>>) {
  "vector.transfer_read"(%rows, %n, %x) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (memref<8xvector<4xf32>>, index, f32) -> (vector<2x4xf32>)
  return
}

func.func @pads_with_a_complex_number(%n: index, %row: memref<8xf32>, %z: complex<f32>) {
  "vector.transfer_read"(%row, %n, %z) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (memref<8xf32>, index, complex<f32>) -> (vector<4xf32>)
  return
}

func.func @pads_with_other_element(%n: index, %half: f16, %row: memref<8xf32>) {
  "vector.transfer_read"(%row, %n, %half) <{permutation_map = affine_map<(i) -> (i)>, in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>}>
      : (memref<8xf32>, index, f16) -> (vector<4xf32>)
  return
}

func.func @shifting_map(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {permutation_map = affine_map<(i) -> (i + 1)>} : memref<8xf32>, vector<4xf32>
  return
}

func.func @diagonal(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x {permutation_map = affine_map<(i) -> (i, i)>} : memref<8xf32>, vector<2x4xf32>
  return
}

func.func @writes_with_no_index(%row: memref<8xf32>, %v: vector<4xf32>) {
  vector.transfer_write %v, %row[] : vector<4xf32>, memref<8xf32>
  return
}

func.func @writes_a_broadcast(%n: index, %row: memref<8xf32>, %v: vector<4xf32>) {
  vector.transfer_write %v, %row[%n] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<8xf32>
  return
}

// -----

func.func @two_sizes_for_rank_zero() {
  vector.constant_mask [1, 1] : vector<i1>
  return
}

func.func @large_size_for_rank_zero() {
  vector.constant_mask [2] : vector<i1>
  return
}

func.func @surplus_size() {
  vector.constant_mask [1, 1] : vector<4xi1>
  return
}

func.func @size_past_the_end() {
  vector.constant_mask [5] : vector<4xi1>
  return
}

func.func @part_of_a_scalable() {
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

func.func @partly_empty() {
  vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

func.func @no_index_for_rank_zero() {
  "vector.create_mask"() : () -> vector<i1>
  return
}

func.func @surplus_index(%n: index) {
  vector.create_mask %n, %n : vector<4xi1>
  return
}

func.func @two_ops(%v: vector<4xf32>, %on: vector<4xi1>) {
  vector.mask %on {
    vector.reduction <add>, %v : vector<4xf32> into f32
    vector.reduction <add>, %v : vector<4xf32> into f32
  } : vector<4xi1>
  return
}

func.func @does_not_yield(%on: vector<4xi1>) {
  "vector.mask"(%on) ({
    ub.unreachable
  }) : (vector<4xi1>) -> ()
  return
}

func.func @yields_too_many(%x: f32, %on: vector<4xi1>) {
  vector.mask %on { vector.yield %x : f32 } : vector<4xi1>
  return
}

func.func @cannot_be_masked(%on: vector<4xi1>) {
  vector.mask %on { vector.step : vector<4xindex> } : vector<4xi1> -> vector<4xindex>
  return
}

func.func @drops_the_result(%v: vector<4xf32>, %on: vector<4xi1>) {
  vector.mask %on {
    vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield
  } : vector<4xi1>
  return
}

func.func @yields_another_value(%x: f32, %v: vector<4xf32>, %on: vector<4xi1>) {
  vector.mask %on {
    vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield %x : f32
  } : vector<4xi1> -> f32
  return
}

func.func @result_of_other_type(%v: vector<4xf32>, %on: vector<4xi1>) {
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f16
  return
}

func.func @short_mask(%v: vector<4xf32>, %on2: vector<2xi1>) {
  vector.mask %on2 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}

func.func @passes_through_a_reduction(%x: f32, %v: vector<4xf32>, %on: vector<4xi1>) {
  vector.mask %on, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

func.func @passes_other_type(%n: index, %x: f32, %row: memref<8xf32>, %pair: vector<2xf32>, %on: vector<4xi1>) {
  "vector.mask"(%on, %pair) ({
    %0 = vector.transfer_read %row[%n], %x : memref<8xf32>, vector<4xf32>
    vector.yield %0 : vector<4xf32>
  }) : (vector<4xi1>, vector<2xf32>) -> vector<4xf32>
  return
}

// -----

// DIFFERS: from an unranked tensor
func.func @gathers_from_anywhere(%any: tensor<*xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.gather %any[] [%at], %on, %v : tensor<*xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

func.func @scatters_anywhere(%any: tensor<*xf32>, %v: vector<4xf32>, %on: vector<4xi1>, %at: vector<4xindex>) {
  vector.scatter %any[] [%at], %on, %v : tensor<*xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @one_factor(%v: vector<4xf32>) {
  vector.outerproduct %v : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @needs_a_map(%n: index, %x: f32, %row: memref<8xf32>) {
  vector.transfer_read %row[%n], %x : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @passes_to_nothing(%x: f32, %on: vector<4xi1>) {
  vector.mask %on, %x { } : vector<4xi1>
  return
}

// -----

func.func @unknown_loop(%x: f32, %v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["window"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}
