// FLAGS: --cse --allow-unregistered-dialect

func.func @down_the_dominator_tree(%flag: i1, %x: i32, %y: i32) -> (i32, i32) {
  %sum = arith.addi %x, %y : i32
  cf.cond_br %flag, ^left, ^right
^left:
  %turned = arith.addi %y, %x : i32
  %product = arith.muli %turned, %x : i32
  return %turned, %product : i32, i32
^right:
  %same_product = arith.muli %sum, %x : i32
  %difference = arith.subi %y, %x : i32
  %dead = arith.subi %x, %y : i32
  return %same_product, %difference : i32, i32
}

// -----

func.func @whole_regions(%flag: i1, %x: i32) -> (i32, i32) {
  %0 = scf.if %flag -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  } else {
    scf.yield %x : i32
  }
  %1 = scf.if %flag -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  } else {
    scf.yield %x : i32
  }
  return %0, %1 : i32, i32
}

// -----

func.func @unknown_ops_may_do_anything(%address: !llvm.ptr) -> (i32, i32, i32, i32) {
  %0 = llvm.load %address : !llvm.ptr -> i32
  %1 = llvm.load %address : !llvm.ptr -> i32
  "other.op"() : () -> ()
  "other.op"() : () -> ()
  %2 = llvm.load %address : !llvm.ptr -> i32
  %3 = llvm.load volatile %address : !llvm.ptr -> i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
