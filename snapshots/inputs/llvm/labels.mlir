// The addresses of blocks.

llvm.func @dispatch(%n: i32) -> i32 {
  %0 = llvm.blockaddress <function = @dispatch, tag = <id = 2>> : !llvm.ptr
  llvm.indirectbr %0 : !llvm.ptr, [^first, ^second(%n : i32)]
^first:
  llvm.blocktag <id = 1>
  llvm.indirectbr %0 : !llvm.ptr, []
^second(%result: i32):
  llvm.blocktag <id = 2>
  llvm.return %result : i32
}
// -----
llvm.func @no_such_tag() {
  %0 = llvm.blockaddress <function = @no_such_tag, tag = <id = 2>> : !llvm.ptr
  llvm.blocktag <id = 1>
  llvm.return
}
// -----
llvm.func @same_tag() {
  llvm.blocktag <id = 4>
  llvm.br ^next
^next:
  llvm.blocktag <id = 4>
  llvm.return
}
// -----
// DIFFERS: surplus lists
llvm.func @surplus(%p: !llvm.ptr) {
  "llvm.indirectbr"(%p)[^next] <{indbr_operand_segments = array<i32: 0, 0>}> : (!llvm.ptr) -> ()
^next:
  llvm.return
}
