// Each function or graph breaks one rule of control flow or of its signature.

spirv.func @three_weights(%a: i1) "None" {
  "spirv.BranchConditional"(%a)[^next, ^next]
      {branch_weights = [1 : i32, 1 : i32, 1 : i32], operandSegmentSizes = array<i32: 1, 0, 0>} : (i1) -> ()
^next:
  spirv.Return
}

spirv.func @no_weight(%a: i1) "None" {
  spirv.BranchConditional %a [0, 0], ^next, ^next
^next:
  spirv.Return
}

spirv.func @reached_at_once() "None" {
  spirv.Unreachable
^next:
  spirv.Return
}

spirv.func @byte_case(%a: i32) "None" {
  "spirv.Switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  spirv.Return
}

spirv.func @no_merge() "None" {
  spirv.mlir.selection {
    spirv.Kill
  }
  spirv.Return
}

spirv.func @early_merge() "None" {
  spirv.mlir.selection {
    spirv.mlir.merge
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @no_header() "None" {
  spirv.mlir.selection {
    spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @no_entry() "None" {
  spirv.mlir.loop {
    spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @no_loop_header() "None" {
  spirv.mlir.loop {
    spirv.Branch ^end
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @header_skipped() "None" {
  spirv.mlir.loop {
    spirv.Branch ^end
    ^head: spirv.Branch ^end
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @no_continue() "None" {
  spirv.mlir.loop {
    spirv.Branch ^head
    ^head: spirv.Branch ^end
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @never_repeats() "None" {
  spirv.mlir.loop {
    spirv.Branch ^head
    ^head: spirv.Branch ^again
    ^again: spirv.Branch ^end
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @repeats_early() "None" {
  spirv.mlir.loop {
    spirv.Branch ^head
    ^head: spirv.Branch ^body
    ^body: spirv.Branch ^head
    ^again: spirv.Branch ^head
    ^end: spirv.mlir.merge
  }
  spirv.Return
}

spirv.func @two_results() -> (i8, i8) "None"

spirv.func @far_pointer(!spirv.ptr<i8, PhysicalStorageBuffer>) "None"

spirv.func @far_pointee(!spirv.ptr<!spirv.ptr<i8, PhysicalStorageBuffer>, Function>) "None"

spirv.func @result_left_out() -> i8 "None" {
  spirv.Return
}

spirv.func @result_unasked(%a: i8) "None" {
  spirv.ReturnValue %a : i8
}

spirv.func @other_result(%a: i8) -> f32 "None" {
  spirv.ReturnValue %a : i8
}

!bytes = !spirv.arm.tensor<4xi8>

spirv.ARM.Graph @no_output(!bytes)

spirv.ARM.Graph @scalar_input(i8) -> !bytes

spirv.ARM.Graph @scalar_output(!bytes) -> i8

spirv.ARM.Graph @two_outputs(%a: !bytes) -> !bytes {
  spirv.ARM.GraphOutputs %a, %a : !bytes, !bytes
}

spirv.ARM.Graph @other_output(%a: !bytes) -> !spirv.arm.tensor<2xi8> {
  spirv.ARM.GraphOutputs %a : !bytes
}
