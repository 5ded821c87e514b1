// Aliases, comdats, constructors and flags.

llvm.mlir.global external @count(0 : i32) : i32
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias weak_odr hidden thread_local unnamed_addr @total : i32 {
  %0 = llvm.mlir.addressof @count : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias external @choose : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal protected @fast : !llvm.func<void ()>, !llvm.ptr @choose
llvm.func @user(%list: !llvm.ptr) {
  %0 = llvm.mlir.addressof @total : !llvm.ptr
  %1 = llvm.mlir.addressof @fast : !llvm.ptr
  %2 = llvm.dso_local_equivalent @choose : !llvm.ptr
  %3 = llvm.mlir.none : !llvm.token
  %4 = llvm.va_arg %list : (!llvm.ptr) -> f64
  %5 = llvm.call_intrinsic "llvm.canonicalize"(%4) ["tag"(%4 : f64)] {fastmathFlags = #llvm.fastmath<nnan>} : (f64 {llvm.noundef}) -> f64
  llvm.call @fast() : () -> ()
  llvm.return
}
// -----
llvm.comdat @groups {
  llvm.comdat_selector @shared largest
}
llvm.mlir.global linkonce @shared(1 : i8) comdat(@groups::@shared) {kind = #llvm<comdat largest>} : i8
llvm.func @scaled() vscale_range(2, 16) comdat(@groups::@shared) attributes {vec_type_hint = #llvm.vec_type_hint<hint = i8, is_signed = true>}
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.func @start() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@start], priorities = [7 : i32], data = [@count]
// -----
module attributes {llvm.dependent_libraries = #llvm.dependent_libraries<"m", "z">, llvm.target = #llvm.target<triple = "aarch64", chip = "generic", features = <["+sve"]>>} {
  llvm.linker_options ["-lm"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "PIC Level", 1 : i32>,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @a, to = @b, count = 12>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = SampleProfile, total_count = 90, max_count = 50, max_internal_count = 40, max_function_count = 30, num_counts = 4, num_functions = 2, is_partial_profile = 0, detailed_summary = <cut_off = 5000, min_count = 50, num_counts = 1>, <cut_off = 9000, min_count = 9, num_counts = 3>>>]
}
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.mlir.alias external @nothing : !llvm.void {
  %0 = llvm.mlir.addressof @count : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.mlir.alias common @merged : i32 {
  %0 = llvm.mlir.addressof @count : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.alias external @number : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
// -----
llvm.mlir.alias external @loaded : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
  llvm.return %1 : !llvm.ptr
}
// -----
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc common @fast : !llvm.func<void ()>, !llvm.ptr @pick
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.mlir.ifunc external @fast : !llvm.func<void ()>, !llvm.ptr @count
// -----
llvm.func @elsewhere() -> !llvm.ptr
llvm.mlir.ifunc external @fast : !llvm.func<void ()>, !llvm.ptr @elsewhere
// -----
llvm.func @start() {
  llvm.return
}
llvm.mlir.ifunc external @fast : !llvm.func<void ()>, !llvm.ptr @start
// -----
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @fast : !llvm.func<void ()>, i64 @pick
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.func @user() {
  %0 = llvm.dso_local_equivalent @count : !llvm.ptr
  llvm.return
}
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.mlir.alias external @total : i32 {
  %0 = llvm.mlir.addressof @count : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @user() {
  %0 = llvm.dso_local_equivalent @total : !llvm.ptr
  llvm.return
}
// -----
llvm.func extern_weak @maybe()
llvm.func @user() {
  %0 = llvm.dso_local_equivalent @maybe : !llvm.ptr
  llvm.return
}
// -----
llvm.comdat @groups {
  llvm.func @stray()
}
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.func @grouped() comdat(@count)
// -----
llvm.func @start() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [3]
// -----
llvm.func @start() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@start], priorities = [], data = [#llvm.zero]
// -----
llvm.mlir.global external @count(0 : i32) : i32
llvm.mlir.global_ctors ctors = [@count], priorities = [1 : i32], data = [#llvm.zero]
// -----
llvm.func @declared()
llvm.mlir.global_ctors ctors = [@declared], priorities = [1 : i32], data = [#llvm.zero]
// -----
llvm.func @start() {
  llvm.return
}
llvm.mlir.global_dtors dtors = [@start], priorities = [], data = [#llvm.zero]
// -----
llvm.module_flags ["bare"]
// -----
llvm.module_flags [#llvm.mlir.module_flag<error, "CG Profile", 1>]
// -----
llvm.module_flags [#llvm.mlir.module_flag<error, "ProfileSummary", 1>]
// -----
llvm.module_flags [#llvm.mlir.module_flag<error, "ratio", 0.5>]
// -----
llvm.func @misplaced() {
  llvm.linker_options ["-lm"]
  llvm.return
}
// -----
llvm.func @unprefixed() {
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}
