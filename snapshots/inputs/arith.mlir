func.func @integers(%a: i32, %i: index, %v: vector<[2]xi8>) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.subi %a, %a : i32
  %2 = arith.muli %a, %a : i32
  %3 = arith.divui %a, %a : i32
  %4 = arith.divsi %a, %a : i32
  %5 = arith.ceildivui %a, %a : i32
  %6 = arith.ceildivsi %a, %a : i32
  %7 = arith.floordivsi %a, %a : i32
  %8 = arith.remui %a, %a : i32
  %9 = arith.remsi %a, %a : i32
  %10 = arith.andi %a, %a : i32
  %11 = arith.ori %a, %a : i32
  %12 = arith.xori %a, %a : i32
  %13 = arith.shli %a, %a : i32
  %14 = arith.shrui %a, %a : i32
  %15 = arith.shrsi %a, %a : i32
  %16 = arith.maxsi %a, %a : i32
  %17 = arith.maxui %a, %a : i32
  %18 = arith.minsi %a, %a : i32
  %19 = arith.minui %a, %a : i32
  %20 = arith.addi %i, %i overflow<nuw, nsw> : index
  %21 = arith.shli %v, %v overflow<none> : vector<[2]xi8>
  %22 = arith.divsi %a, %a exact : i32
  %total, %carry = arith.addui_extended %v, %v : vector<[2]xi8>, vector<[2]xi1>
  %signed:2 = arith.mulsi_extended %a, %a : i32
  %unsigned:2 = arith.mului_extended %i, %i : index
  %26 = arith.cmpi ult, %v, %v : vector<[2]xi8>
  return
}

// -----

func.func @floats(%x: f32, %t: tensor<?xbf16>) {
  %0 = arith.addf %x, %x : f32
  %1 = arith.subf %x, %x : f32
  %2 = arith.mulf %x, %x : f32
  %3 = arith.divf %x, %x : f32
  %4 = arith.remf %x, %x : f32
  %5 = arith.maximumf %x, %x : f32
  %6 = arith.minimumf %x, %x : f32
  %7 = arith.maxnumf %x, %x : f32
  %8 = arith.minnumf %x, %x : f32
  %9 = arith.negf %t fastmath<contract, nnan> : tensor<?xbf16>
  %10 = arith.mulf %x, %x fastmath<fast> : f32
  %11 = arith.cmpf true, %x, %x : f32
  %12 = arith.cmpf une, %t, %t fastmath<ninf> : tensor<?xbf16>
  return
}

// -----

func.func @casts(%a: i16, %x: f32, %m: memref<2xindex>, %small: vector<2xf4E2M1FN>, %scale: vector<2xf8E8M0FNU>) {
  %0 = arith.extui %a : i16 to i17
  %1 = arith.extsi %a : i16 to i64
  %2 = arith.trunci %a overflow<nsw> : i16 to i1
  %3 = arith.extf %x fastmath<none> : f32 to f64
  %4 = arith.truncf %x toward_zero fastmath<nsz> : f32 to tf32
  %5 = arith.uitofp %a : i16 to f16
  %6 = arith.sitofp %a : i16 to f64
  %7 = arith.fptoui %x : f32 to i8
  %8 = arith.fptosi %x : f32 to i64
  %9 = arith.index_cast %m : memref<2xindex> to memref<2xi8>
  %10 = arith.index_castui %a : i16 to index
  %11 = arith.bitcast %a : i16 to bf16
  %wide = arith.scaling_extf %small, %scale : vector<2xf4E2M1FN>, vector<2xf8E8M0FNU> to vector<2xf32>
  %13 = arith.scaling_truncf %wide, %scale upward : vector<2xf32>, vector<2xf8E8M0FNU> to vector<2xf4E2M1FN>
  return
}

// -----

func.func @constants(%t: tensor<2xf32>) {
  %0 = arith.constant 7 : index
  %1 = arith.constant 7 : index
  %2 = arith.constant 255 : i8
  %3 = arith.constant 340282366920938463463374607431768211456 : i256
  %yes = arith.constant true
  %5 = arith.constant 0.5 : f16
  %6 = arith.constant dense<3> : vector<[4]xi32>
  %mask = arith.constant dense<[true, false]> : tensor<2xi1>
  %8 = arith.select %yes, %t, %t : tensor<2xf32>
  %9 = arith.select %mask, %t, %t : tensor<2xi1>, tensor<2xf32>
  return
}

// -----

func.func @signed_constant() {
  %0 = arith.constant 1 : si8
  return
}

func.func @string_constant() {
  %0 = arith.constant "one" : i8
  return
}

func.func @scalable_list() {
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

func.func @no_wider(%a: i8) {
  %0 = arith.extui %a : i8 to i8
  return
}

func.func @no_narrower(%x: f16) {
  %0 = arith.truncf %x : f16 to bf16
  return
}

func.func @no_index(%a: i8) {
  %0 = arith.index_cast %a : i8 to i64
  return
}

func.func @other_width(%x: f16) {
  %0 = arith.bitcast %x : f16 to i32
  return
}

func.func @other_encoding(%t: tensor<2xi8, "packed">) {
  %0 = arith.sitofp %t : tensor<2xi8, "packed"> to tensor<2xf32>
  return
}

func.func @other_dimensions(%t: tensor<2xi8>) {
  %0 = arith.extsi %t : tensor<2xi8> to tensor<?xi16>
  return
}

func.func @scaled_no_wider(%x: f32) {
  %0 = arith.scaling_extf %x, %x : f32, f32 to f16
  return
}

func.func @mask_of_other_length(%mask: vector<2xi1>, %v: vector<3xi8>) {
  %0 = arith.select %mask, %v, %v : vector<2xi1>, vector<3xi8>
  return
}

func.func @mask_of_other_encoding(%mask: tensor<2xi1>, %t: tensor<2xi8, "packed">) {
  %0 = arith.select %mask, %t, %t : tensor<2xi1>, tensor<2xi8, "packed">
  return
}
