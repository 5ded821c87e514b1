// Functions, and the attributes of their arguments and results.

module attributes {llvm.data_layout = "e-i64:64"} {
  llvm.func extern_weak hidden local_unnamed_addr fastcc @declared(!llvm.ptr {llvm.align = 8 : i64, llvm.noalias}, ...)
  llvm.func internal ptx_devicecc @defined(%x: i8 {llvm.signext}) -> (i8 {llvm.noundef}) attributes {
      no_inline, optimize_none, target_cpu = "sm_80", target_features = #llvm.target_features<["+ptx80"]>,
      frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>,
      memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none,
                                            targetMem0 = none, targetMem1 = none>} {
    llvm.return %x : i8
  }
  func.func private @not_lowered_yet(memref<f32> {llvm.noalias})
}

// -----

llvm.func common @common()
llvm.func internal @bodiless()
llvm.func @undecided() attributes {always_inline, no_inline} {
  llvm.return
}
llvm.func @inlinable() attributes {optimize_none} {
  llvm.return
}
"llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "foreign_argument"}> ({
^entry(%i: index):
  llvm.return
}) : () -> ()
llvm.func @valued_flag(!llvm.ptr {llvm.nonnull = true})
llvm.func @no_type(!llvm.ptr {llvm.sret})
llvm.func @no_number(!llvm.ptr {llvm.align})
llvm.func @not_a_pointer(i64 {llvm.readonly})
llvm.func @not_an_integer() -> (f32 {llvm.zeroext})
llvm.func @only_for_arguments() -> (!llvm.ptr {llvm.nocapture})
module attributes {llvm.data_layout = 64} {
}

// -----

llvm.func @two_results() -> (i32, i32)

// -----

llvm.func @foreign_argument(index)

// -----

llvm.func @foreign_result() -> index

// -----

llvm.func @empty() attributes {target_features = #llvm.target_features<[""]>}

// -----

llvm.func @unsigned() attributes {target_features = #llvm.target_features<["ptx80"]>}

// -----

llvm.func @joined() attributes {target_features = #llvm.target_features<["+a,+b"]>}
