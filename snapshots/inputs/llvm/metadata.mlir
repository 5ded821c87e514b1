// Debug information, and metadata for alias analysis and loops.

#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#space = #llvm.di_namespace<name = "lists", scope = #llvm.di_module<name = "base", line = 1, isDecl = true>, exportSymbols = false>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", scope = #space, flags = "Public|NonTrivial|VirtualInheritance", elements = #next, #int>
#grid = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #llvm.di_string_type<name = "text">, flags = Bit0, rank = <[DW_OP_lit2]>, elements = #llvm.di_subrange<count = 3>, #llvm.di_generic_subrange<lowerBound = 1, stride = 4>>
#walk = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "walk", file = #file, line = 4, subprogramFlags = "Definition|Optimized", type = <callingConvention = DW_CC_normal, types = #llvm.di_null_type, #node>, retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #space>>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #walk, line = 5, column = 3>, discriminator = 0>
#head = #llvm.di_local_variable<scope = #block, name = "head", arg = 1, type = #node, flags = Artificial>
#cells = #llvm.di_global_variable<scope = #llvm.di_common_block<scope = #walk, name = "shared">, name = "cells", file = #file, line = 2, type = #grid, isDefined = true>
llvm.mlir.global external @cells() {dbg_exprs = [#llvm.di_global_variable_expression<var = #cells, expr = <>>]} : i32
llvm.func @walk(%head: !llvm.ptr, %n: i32) {
  llvm.intr.dbg.declare #head = %head : !llvm.ptr
  llvm.intr.dbg.value #head #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_unsigned), DW_OP_plus_uconst(4), DW_OP_stack_value]> = %n : i32
  llvm.intr.dbg.label #llvm.di_label<scope = #llvm.di_subprogram<annotations = #llvm.di_annotation<name = "kind", value = "hot">>, name = "again", line = 6>
  llvm.return
}
// -----
#group = #llvm.access_group<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = "left", domain = <id = distinct[1]<>, description = "copy">>
#char = #llvm.tbaa_type_desc<id = "char", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
#tag = #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1, constant = true>
#once = #llvm.loop_annotation<unroll = <disable = true>>
#loop = #llvm.loop_annotation<vectorize = <width = 4 : i32, followupEpilogue = #once>, interleave = <count = 2 : i32>, unrollAndJam = <count = 2 : i32>, licm = <disable = false>, distribute = <disable = true>, pipeline = <initiationinterval = 3 : i32>, peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, mustProgress = true, startLoc = loc(fused<"start">["copy.c":1:2]), parallelAccesses = #group>
llvm.func @copy(%p: !llvm.ptr, %again: i1) {
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.br ^body {loop_annotation = #once}
^body:
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i8
  llvm.store %0, %p {llvm.mmra = #llvm.mmra_tag<"space":"local">, noalias_scopes = [#scope]} : i8, !llvm.ptr
  llvm.cond_br %again, ^body, ^done {loop_annotation = #loop}
^done:
  llvm.return
}
// -----
llvm.func @number_as_tag(%p: !llvm.ptr) {
  %0 = llvm.load %p {tbaa = 3} : !llvm.ptr -> i8
  llvm.return
}
// -----
#scope = #llvm.alias_scope<id = 3, domain = <id = "all">>
// -----
// DIFFERS: a call that needs a debug location
llvm.func @inner() {
  llvm.return
} loc(fused<#llvm.di_subprogram<name = "inner">>["a.c":1:1])
llvm.func @outer() {
  llvm.call @inner() : () -> () loc(unknown)
  llvm.return
} loc(fused<#llvm.di_subprogram<name = "outer">>["a.c":2:1])
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<5> = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @odd_pointer(%p: !llvm.ptr) {
    %0 = llvm.load %p atomic monotonic {alignment = 8} : !llvm.ptr -> !llvm.ptr<4>
    %1 = llvm.load %p atomic monotonic {alignment = 8} : !llvm.ptr -> !llvm.ptr<5>
    llvm.return
  }
}
