// FLAGS: --inline
// Only `@plain` is inlined, and only where it is called without unwinding.

// DIFFERS: Inlining an `llvm.func`
#scope = #llvm.alias_scope<id = "own", domain = <id = "call">>
llvm.func @personality(...) -> i32
llvm.func @plain(%p: !llvm.ptr) {
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.return
}
llvm.func @tagged() {
  llvm.blocktag <id = 0>
  llvm.return
}
llvm.func @variadic(%p: !llvm.ptr, ...) {
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}
llvm.func @scoped(%p: !llvm.ptr) {
  llvm.store %p, %p {alias_scopes = [#scope]} : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @guarded(%p: !llvm.ptr) attributes {personality = @personality} {
  llvm.invoke @plain(%p) to ^done unwind ^pad : (!llvm.ptr) -> ()
^done:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @plain(%p) : (!llvm.ptr) -> ()
  llvm.call @tagged() : () -> ()
  llvm.call @variadic(%p) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr) -> ()
  llvm.call @scoped(%p) : (!llvm.ptr) -> ()
  llvm.call @guarded(%p) : (!llvm.ptr) -> ()
  llvm.return
}
