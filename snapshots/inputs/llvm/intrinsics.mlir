// Each intrinsic in generic form, so that the snapshot shows its own syntax, and then misuses.

llvm.func @floats(%float: f32, %double: f64, %int: i32, %floats: vector<4xf32>) {
  %0 = "llvm.intr.sin"(%float) : (f32) -> f32
  %1 = "llvm.intr.cos"(%float) : (f32) -> f32
  %2 = "llvm.intr.tan"(%float) : (f32) -> f32
  %3 = "llvm.intr.asin"(%float) : (f32) -> f32
  %4 = "llvm.intr.acos"(%float) : (f32) -> f32
  %5 = "llvm.intr.atan"(%float) : (f32) -> f32
  %6 = "llvm.intr.sinh"(%float) : (f32) -> f32
  %7 = "llvm.intr.cosh"(%float) : (f32) -> f32
  %8 = "llvm.intr.tanh"(%float) : (f32) -> f32
  %9 = "llvm.intr.exp"(%float) : (f32) -> f32
  %10 = "llvm.intr.exp2"(%float) : (f32) -> f32
  %11 = "llvm.intr.exp10"(%float) : (f32) -> f32
  %12 = "llvm.intr.log"(%float) : (f32) -> f32
  %13 = "llvm.intr.log2"(%float) : (f32) -> f32
  %14 = "llvm.intr.log10"(%float) : (f32) -> f32
  %15 = "llvm.intr.fabs"(%float) : (f32) -> f32
  %16 = "llvm.intr.ceil"(%float) : (f32) -> f32
  %17 = "llvm.intr.floor"(%float) : (f32) -> f32
  %18 = "llvm.intr.trunc"(%float) : (f32) -> f32
  %19 = "llvm.intr.nearbyint"(%float) : (f32) -> f32
  %20 = "llvm.intr.rint"(%float) : (f32) -> f32
  %21 = "llvm.intr.round"(%float) : (f32) -> f32
  %22 = "llvm.intr.roundeven"(%float) : (f32) -> f32
  %23 = "llvm.intr.sqrt"(%floats) <{fastmathFlags = #llvm.fastmath<afn>}> : (vector<4xf32>) -> vector<4xf32>
  %24 = "llvm.intr.atan2"(%float, %float) : (f32, f32) -> f32
  %25 = "llvm.intr.pow"(%float, %float) : (f32, f32) -> f32
  %26 = "llvm.intr.copysign"(%float, %float) : (f32, f32) -> f32
  %27 = "llvm.intr.maxnum"(%float, %float) : (f32, f32) -> f32
  %28 = "llvm.intr.minnum"(%float, %float) : (f32, f32) -> f32
  %29 = "llvm.intr.maximum"(%float, %float) : (f32, f32) -> f32
  %30 = "llvm.intr.minimum"(%float, %float) : (f32, f32) -> f32
  %31 = "llvm.intr.fma"(%float, %float, %float) : (f32, f32, f32) -> f32
  %32 = "llvm.intr.fmuladd"(%float, %float, %float) : (f32, f32, f32) -> f32
  %33 = "llvm.intr.ldexp"(%float, %int) : (f32, i32) -> f32
  %34 = "llvm.intr.powi"(%float, %int) : (f32, i32) -> f32
  %35 = "llvm.intr.frexp"(%float) : (f32) -> !llvm.struct<(f32, i32)>
  %36 = "llvm.intr.sincos"(%float) : (f32) -> !llvm.struct<(f32, f32)>
  %37 = "llvm.intr.lrint"(%float) : (f32) -> i64
  %38 = "llvm.intr.llrint"(%float) : (f32) -> i64
  %39 = "llvm.intr.lround"(%float) : (f32) -> i64
  %40 = "llvm.intr.llround"(%float) : (f32) -> i64
  %41 = "llvm.intr.is.fpclass"(%float) <{bit = 3 : i32}> : (f32) -> i1
  %42 = "llvm.intr.experimental.constrained.fpext"(%float) <{fpExceptionBehavior = 2}> : (f32) -> f64
  %43 = "llvm.intr.experimental.constrained.fptrunc"(%double) <{fpExceptionBehavior = 1, roundingmode = 7}> : (f64) -> f32
  %44 = "llvm.intr.experimental.constrained.sitofp"(%int) <{fpExceptionBehavior = 0, roundingmode = 2}> : (i32) -> f32
  %45 = "llvm.intr.experimental.constrained.uitofp"(%int) <{fpExceptionBehavior = 0, roundingmode = 2}> : (i32) -> f32
  llvm.return
}
// -----
llvm.func @integers(%int: i32, %ints: vector<4xi32>) {
  %0 = "llvm.intr.bitreverse"(%int) : (i32) -> i32
  %1 = "llvm.intr.bswap"(%int) : (i32) -> i32
  %2 = "llvm.intr.ctpop"(%int) : (i32) -> i32
  %3 = "llvm.intr.fshl"(%int, %int, %int) : (i32, i32, i32) -> i32
  %4 = "llvm.intr.fshr"(%int, %int, %int) : (i32, i32, i32) -> i32
  %5 = "llvm.intr.abs"(%int) <{is_int_min_poison = true}> : (i32) -> i32
  %6 = "llvm.intr.ctlz"(%ints) <{is_zero_poison = false}> : (vector<4xi32>) -> vector<4xi32>
  %7 = "llvm.intr.cttz"(%ints) <{is_zero_poison = false}> : (vector<4xi32>) -> vector<4xi32>
  %8 = "llvm.intr.smax"(%int, %int) : (i32, i32) -> i32
  %9 = "llvm.intr.smin"(%int, %int) : (i32, i32) -> i32
  %10 = "llvm.intr.sadd.sat"(%int, %int) : (i32, i32) -> i32
  %11 = "llvm.intr.ssub.sat"(%int, %int) : (i32, i32) -> i32
  %12 = "llvm.intr.sshl.sat"(%int, %int) : (i32, i32) -> i32
  %13 = "llvm.intr.sadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %14 = "llvm.intr.ssub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %15 = "llvm.intr.smul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %16 = "llvm.intr.scmp"(%int, %int) : (i32, i32) -> i8
  %17 = "llvm.intr.umax"(%int, %int) : (i32, i32) -> i32
  %18 = "llvm.intr.umin"(%int, %int) : (i32, i32) -> i32
  %19 = "llvm.intr.uadd.sat"(%int, %int) : (i32, i32) -> i32
  %20 = "llvm.intr.usub.sat"(%int, %int) : (i32, i32) -> i32
  %21 = "llvm.intr.ushl.sat"(%int, %int) : (i32, i32) -> i32
  %22 = "llvm.intr.uadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %23 = "llvm.intr.usub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %24 = "llvm.intr.umul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %25 = "llvm.intr.ucmp"(%int, %int) : (i32, i32) -> i8
  llvm.return
}
// -----
llvm.func @vectors(%float: f32, %long: i64, %ptr: !llvm.ptr, %floats: vector<4xf32>, %ints: vector<4xi32>, %mask: vector<4xi1>, %ptrs: vector<4x!llvm.ptr>, %wide: vector<8xi32>) {
  %0 = "llvm.intr.vscale"() : () -> i64
  %1 = "llvm.intr.stepvector"() : () -> vector<4xi32>
  %2 = "llvm.intr.get.active.lane.mask"(%long, %long) : (i64, i64) -> vector<4xi1>
  %3 = "llvm.intr.vector.extract"(%wide) <{pos = 4}> : (vector<8xi32>) -> vector<4xi32>
  %4 = "llvm.intr.vector.insert"(%wide, %ints) <{pos = 4}> : (vector<8xi32>, vector<4xi32>) -> vector<8xi32>
  %5 = "llvm.intr.vector.interleave2"(%ints, %ints) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  %6 = "llvm.intr.vector.deinterleave2"(%wide) : (vector<8xi32>) -> !llvm.struct<(vector<4xi32>, vector<4xi32>)>
  %7 = "llvm.intr.vector.reduce.add"(%ints) : (vector<4xi32>) -> i32
  %8 = "llvm.intr.vector.reduce.mul"(%ints) : (vector<4xi32>) -> i32
  %9 = "llvm.intr.vector.reduce.and"(%ints) : (vector<4xi32>) -> i32
  %10 = "llvm.intr.vector.reduce.or"(%ints) : (vector<4xi32>) -> i32
  %11 = "llvm.intr.vector.reduce.xor"(%ints) : (vector<4xi32>) -> i32
  %12 = "llvm.intr.vector.reduce.smax"(%ints) : (vector<4xi32>) -> i32
  %13 = "llvm.intr.vector.reduce.smin"(%ints) : (vector<4xi32>) -> i32
  %14 = "llvm.intr.vector.reduce.umax"(%ints) : (vector<4xi32>) -> i32
  %15 = "llvm.intr.vector.reduce.umin"(%ints) : (vector<4xi32>) -> i32
  %16 = "llvm.intr.vector.reduce.fadd"(%float, %floats) : (f32, vector<4xf32>) -> f32
  %17 = "llvm.intr.vector.reduce.fmul"(%float, %floats) : (f32, vector<4xf32>) -> f32
  %18 = "llvm.intr.vector.reduce.fmax"(%floats) : (vector<4xf32>) -> f32
  %19 = "llvm.intr.vector.reduce.fmin"(%floats) : (vector<4xf32>) -> f32
  %20 = "llvm.intr.vector.reduce.fmaximum"(%floats) : (vector<4xf32>) -> f32
  %21 = "llvm.intr.vector.reduce.fminimum"(%floats) : (vector<4xf32>) -> f32
  %22 = "llvm.intr.masked.load"(%ptr, %mask, %floats) <{alignment = 4 : i32}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.store"(%floats, %ptr, %mask) <{alignment = 4 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %24 = "llvm.intr.masked.gather"(%ptrs, %mask) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  "llvm.intr.masked.scatter"(%floats, %ptrs, %mask) <{alignment = 4 : i32}> : (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  %26 = "llvm.intr.masked.expandload"(%ptr, %mask, %floats) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%floats, %ptr, %mask) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}
// -----
llvm.func @predicated(%float: f32, %int: i32, %long: i64, %ptr: !llvm.ptr, %floats: vector<4xf32>, %doubles: vector<4xf64>, %ints: vector<4xi32>, %longs: vector<4xi64>, %mask: vector<4xi1>, %ptrs: vector<4x!llvm.ptr>) {
  %0 = "llvm.intr.vp.add"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %1 = "llvm.intr.vp.mul"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %2 = "llvm.intr.vp.and"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %3 = "llvm.intr.vp.or"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %4 = "llvm.intr.vp.xor"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %5 = "llvm.intr.vp.smax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %6 = "llvm.intr.vp.smin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %7 = "llvm.intr.vp.umax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %8 = "llvm.intr.vp.umin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %9 = "llvm.intr.vp.sub"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %10 = "llvm.intr.vp.sdiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %11 = "llvm.intr.vp.udiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %12 = "llvm.intr.vp.srem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %13 = "llvm.intr.vp.urem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %14 = "llvm.intr.vp.shl"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %15 = "llvm.intr.vp.lshr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %16 = "llvm.intr.vp.ashr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %17 = "llvm.intr.vp.fadd"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %18 = "llvm.intr.vp.fsub"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %19 = "llvm.intr.vp.fmul"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %20 = "llvm.intr.vp.fdiv"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %21 = "llvm.intr.vp.frem"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %22 = "llvm.intr.vp.fma"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %23 = "llvm.intr.vp.fmuladd"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %24 = "llvm.intr.vp.fneg"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %25 = "llvm.intr.vp.fpext"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  %26 = "llvm.intr.vp.fptrunc"(%doubles, %mask, %int) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  %27 = "llvm.intr.vp.fptosi"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %28 = "llvm.intr.vp.fptoui"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %29 = "llvm.intr.vp.sext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %30 = "llvm.intr.vp.zext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %31 = "llvm.intr.vp.trunc"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  %32 = "llvm.intr.vp.sitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %33 = "llvm.intr.vp.uitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %34 = "llvm.intr.vp.inttoptr"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  %35 = "llvm.intr.vp.ptrtoint"(%ptrs, %mask, %int) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  %36 = "llvm.intr.vp.reduce.add"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %37 = "llvm.intr.vp.reduce.mul"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %38 = "llvm.intr.vp.reduce.and"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %39 = "llvm.intr.vp.reduce.or"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %40 = "llvm.intr.vp.reduce.xor"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %41 = "llvm.intr.vp.reduce.smax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %42 = "llvm.intr.vp.reduce.smin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %43 = "llvm.intr.vp.reduce.umax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %44 = "llvm.intr.vp.reduce.umin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %45 = "llvm.intr.vp.reduce.fadd"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %46 = "llvm.intr.vp.reduce.fmul"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %47 = "llvm.intr.vp.reduce.fmax"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %48 = "llvm.intr.vp.reduce.fmin"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %49 = "llvm.intr.vp.select"(%mask, %ints, %ints, %int) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %50 = "llvm.intr.vp.merge"(%mask, %ints, %ints, %int) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %51 = "llvm.intr.vp.load"(%ptr, %mask, %int) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%ints, %ptr, %mask, %int) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  %53 = "llvm.intr.experimental.vp.strided.load"(%ptr, %long, %mask, %int) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.experimental.vp.strided.store"(%ints, %ptr, %long, %mask, %int) : (vector<4xi32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  llvm.return
}
// -----
llvm.func @matrices(%long: i64, %ptr: !llvm.ptr, %floats: vector<4xf32>) {
  %0 = "llvm.intr.matrix.column.major.load"(%ptr, %long) <{columns = 2 : i32, rows = 2 : i32, isVolatile = false}> : (!llvm.ptr, i64) -> vector<4xf32>
  "llvm.intr.matrix.column.major.store"(%floats, %ptr, %long) <{columns = 2 : i32, rows = 2 : i32, isVolatile = true}> : (vector<4xf32>, !llvm.ptr, i64) -> ()
  %2 = "llvm.intr.matrix.transpose"(%floats) <{columns = 2 : i32, rows = 2 : i32}> : (vector<4xf32>) -> vector<4xf32>
  %3 = "llvm.intr.matrix.multiply"(%floats, %floats) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}
// -----
llvm.func @memory(%long: i64, %byte: i8, %ptr: !llvm.ptr) {
  "llvm.intr.memcpy"(%ptr, %ptr, %long) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%ptr, %ptr, %long) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%ptr, %ptr) <{isVolatile = false, len = 16}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%ptr, %byte, %long) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%ptr, %byte) <{isVolatile = false, len = 16}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.lifetime.start"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.stackrestore"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vastart"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%ptr) : (!llvm.ptr) -> ()
  %10 = "llvm.intr.launder.invariant.group"(%ptr) : (!llvm.ptr) -> !llvm.ptr
  %11 = "llvm.intr.strip.invariant.group"(%ptr) : (!llvm.ptr) -> !llvm.ptr
  %12 = "llvm.intr.threadlocal.address"(%ptr) : (!llvm.ptr) -> !llvm.ptr
  %13 = "llvm.intr.invariant.start"(%ptr) <{size = 8}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.end"(%ptr, %ptr) <{size = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.prefetch"(%ptr) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  %16 = "llvm.intr.ptrmask"(%ptr, %long) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.vacopy"(%ptr, %ptr) : (!llvm.ptr, !llvm.ptr) -> ()
  %18 = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %19 = "llvm.intr.eh.typeid.for"(%ptr) : (!llvm.ptr) -> i32
  llvm.return
}
// -----
llvm.func @coroutines(%int: i32, %flag: i1, %ptr: !llvm.ptr, %token: !llvm.token) {
  %0 = "llvm.intr.coro.id"(%int, %ptr, %ptr, %ptr) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %1 = "llvm.intr.coro.size"() : () -> i64
  %2 = "llvm.intr.coro.align"() : () -> i64
  %3 = "llvm.intr.coro.begin"(%token, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %4 = "llvm.intr.coro.free"(%token, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %5 = "llvm.intr.coro.save"(%ptr) : (!llvm.ptr) -> !llvm.token
  %6 = "llvm.intr.coro.suspend"(%token, %flag) : (!llvm.token, i1) -> i8
  %7 = "llvm.intr.coro.promise"(%ptr, %int, %flag) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.resume"(%ptr) : (!llvm.ptr) -> ()
  %9 = "llvm.intr.coro.end"(%ptr, %flag, %token) : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}
// -----
llvm.func @hints(%float: f32, %int: i32, %long: i64, %flag: i1, %ptr: !llvm.ptr) {
  "llvm.intr.assume"(%flag, %ptr, %long) <{op_bundle_sizes = array<i32: 2>, op_bundle_tags = ["align"]}> : (i1, !llvm.ptr, i64) -> ()
  "llvm.intr.assume"(%flag) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  %2 = "llvm.intr.expect"(%int, %int) : (i32, i32) -> i32
  %3 = "llvm.intr.expect.with.probability"(%int, %int) <{prob = 0.75}> : (i32, i32) -> i32
  %4 = "llvm.intr.is.constant"(%int) : (i32) -> i1
  %5 = "llvm.intr.ssa.copy"(%float) : (f32) -> f32
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 5 : i8}> : () -> ()
  %9 = "llvm.intr.annotation"(%int, %ptr, %ptr, %int) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  %10 = "llvm.intr.ptr.annotation"(%ptr, %ptr, %ptr, %int, %ptr) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.var.annotation"(%ptr, %ptr, %ptr, %int, %ptr) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  llvm.return
}
// -----
llvm.func @root_of_an_integer(%n: i32) {
  %0 = "llvm.intr.sqrt"(%n) : (i32) -> i32
  llvm.return
}
// -----
llvm.func @one_result_of_two(%x: f32) {
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32)>
  llvm.return
}
// -----
llvm.func @too_few_pointers(%p: vector<2x!llvm.ptr>, %m: vector<4xi1>) {
  %0 = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.return
}
// -----
llvm.func @too_few_pointers(%v: vector<4xf32>, %p: vector<2x!llvm.ptr>, %m: vector<4xi1>) {
  llvm.intr.masked.scatter %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<2x!llvm.ptr>
  llvm.return
}
// -----
llvm.func @scalable_part(%v: vector<8xf32>) {
  %0 = llvm.intr.vector.extract %v[0] : vector<[2]xf32> from vector<8xf32>
  llvm.return
}
// -----
llvm.func @scalable_part(%v: vector<8xf32>, %s: vector<[2]xf32>) {
  %0 = llvm.intr.vector.insert %s, %v[0] : vector<[2]xf32> into vector<8xf32>
  llvm.return
}
// -----
llvm.func @huge_whole(%v: vector<4097xf32>) {
  %0 = llvm.intr.vector.extract %v[0] : vector<2xf32> from vector<4097xf32>
  llvm.return
}
// -----
llvm.func @huge_whole(%v: vector<4097xf32>, %s: vector<2xf32>) {
  %0 = llvm.intr.vector.insert %s, %v[0] : vector<2xf32> into vector<4097xf32>
  llvm.return
}
// -----
llvm.func @not_doubled(%v: vector<2xi8>) {
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xi8>, vector<2xi8>) -> vector<3xi8>
  llvm.return
}
// -----
llvm.func @untagged_bundle(%c: i1) {
  "llvm.intr.assume"(%c, %c) <{op_bundle_sizes = array<i32: 1>}> : (i1, i1) -> ()
  llvm.return
}
