// FLAGS: --canonicalize
func.func @constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %m23 = index.constant -23
  %c5 = index.constant 5
  %c23 = index.constant 23
  %c3 = index.constant 3
  %0 = index.add %m23, %c5
  %1 = index.sub %m23, %c5
  %2 = index.mul %m23, %c5
  %3 = index.and %m23, %c5
  %4 = index.or %m23, %c5
  %5 = index.xor %m23, %c5
  %6 = index.maxs %m23, %c5
  %7 = index.maxu %m23, %c5
  %8 = index.mins %m23, %c5
  %9 = index.minu %m23, %c5
  %10 = index.divs %m23, %c5
  %11 = index.ceildivs %m23, %c5
  %12 = index.floordivs %m23, %c5
  %13 = index.rems %m23, %c5
  %14 = index.shl %m23, %c5
  %15 = index.shrs %m23, %c5
  %16 = index.divu %c23, %c3
  %17 = index.ceildivu %c23, %c3
  %18 = index.remu %c23, %c3
  %19 = index.shru %c23, %c3
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}
// -----
func.func @widths_disagree() -> (index, index, index, index, index, i1) {
  %c4294967296 = index.constant 4294967296
  %c3 = index.constant 3
  %c40 = index.constant 40
  %0 = index.divu %c4294967296, %c3
  %1 = index.maxs %c4294967296, %c3
  %2 = index.remu %c4294967296, %c3
  %3 = index.shru %c4294967296, %c3
  %4 = index.shl %c3, %c40
  %5 = index.cmp sgt(%c4294967296, %c3)
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, i1
}
// -----
func.func @undefined() -> (index, index) {
  %c3 = index.constant 3
  %c0 = index.constant 0
  %0 = index.divs %c3, %c0
  %1 = index.remu %c3, %c0
  return %0, %1 : index, index
}
// -----
func.func @neutral(%x: index, %y: index) -> (index, index, index, index) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %0 = index.add %x, %c0
  %1 = index.sub %x, %c0
  %2 = index.mul %x, %c0
  %3 = index.mul %x, %c1
  return %0, %1, %2, %3 : index, index, index, index
}
// -----
func.func @add_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.add %c12, %x
  %0 = index.add %inner, %c10
  return %0 : index
}
// -----
func.func @mul_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.mul %c12, %x
  %0 = index.mul %inner, %c10
  return %0 : index
}
// -----
func.func @and_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.and %c12, %x
  %0 = index.and %inner, %c10
  return %0 : index
}
// -----
func.func @or_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.or %c12, %x
  %0 = index.or %inner, %c10
  return %0 : index
}
// -----
func.func @xor_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.xor %c12, %x
  %0 = index.xor %inner, %c10
  return %0 : index
}
// -----
func.func @maxs_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.maxs %c12, %x
  %0 = index.maxs %inner, %c10
  return %0 : index
}
// -----
func.func @maxu_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.maxu %c12, %x
  %0 = index.maxu %inner, %c10
  return %0 : index
}
// -----
func.func @mins_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.mins %c12, %x
  %0 = index.mins %inner, %c10
  return %0 : index
}
// -----
func.func @minu_regrouped(%x: index, %y: index) -> index {
  %c12 = index.constant 12
  %c10 = index.constant 10
  %inner = index.minu %c12, %x
  %0 = index.minu %inner, %c10
  return %0 : index
}
// -----
func.func @casts() -> (index, index, i1, i64) {
  %m2 = arith.constant -2 : i8
  %c3 = index.constant 3
  %0 = index.casts %m2 : i8 to index
  %1 = index.castu %m2 : i8 to index
  %2 = index.casts %c3 : index to i1
  %3 = index.castu %c3 : index to i64
  return %0, %1, %2, %3 : index, index, i1, i64
}
// -----
func.func @comparisons(%x: index, %y: index) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %m1 = index.constant -1
  %c1 = index.constant 1
  %0 = index.cmp eq(%m1, %c1)
  %1 = index.cmp ne(%m1, %c1)
  %2 = index.cmp slt(%m1, %c1)
  %3 = index.cmp sle(%m1, %c1)
  %4 = index.cmp sgt(%m1, %c1)
  %5 = index.cmp sge(%m1, %c1)
  %6 = index.cmp ult(%m1, %c1)
  %7 = index.cmp ule(%m1, %c1)
  %8 = index.cmp ugt(%m1, %c1)
  %9 = index.cmp uge(%m1, %c1)
  %10 = index.cmp sle(%x, %x)
  %11 = index.cmp ne(%x, %x)
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}
// -----
func.func @maxs_compared(%x: index, %y: index) -> (i1, i1, i1, i1) {
  %c5 = index.constant 5
  %c2 = index.constant 2
  %c9 = index.constant 9
  %bounded = index.maxs %x, %c5
  %0 = index.cmp eq(%bounded, %c2)
  %1 = index.cmp eq(%bounded, %c9)
  %2 = index.cmp slt(%bounded, %c2)
  %3 = index.cmp slt(%bounded, %c9)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
// -----
func.func @maxu_compared(%x: index, %y: index) -> (i1, i1, i1, i1) {
  %c5 = index.constant 5
  %c2 = index.constant 2
  %c9 = index.constant 9
  %bounded = index.maxu %x, %c5
  %0 = index.cmp eq(%bounded, %c2)
  %1 = index.cmp eq(%bounded, %c9)
  %2 = index.cmp ult(%bounded, %c2)
  %3 = index.cmp ult(%bounded, %c9)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
// -----
func.func @mins_compared(%x: index, %y: index) -> (i1, i1, i1, i1) {
  %c5 = index.constant 5
  %c2 = index.constant 2
  %c9 = index.constant 9
  %bounded = index.mins %x, %c5
  %0 = index.cmp eq(%bounded, %c2)
  %1 = index.cmp eq(%bounded, %c9)
  %2 = index.cmp slt(%bounded, %c2)
  %3 = index.cmp slt(%bounded, %c9)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
// -----
func.func @minu_compared(%x: index, %y: index) -> (i1, i1, i1, i1) {
  %c5 = index.constant 5
  %c2 = index.constant 2
  %c9 = index.constant 9
  %bounded = index.minu %x, %c5
  %0 = index.cmp eq(%bounded, %c2)
  %1 = index.cmp eq(%bounded, %c9)
  %2 = index.cmp ult(%bounded, %c2)
  %3 = index.cmp ult(%bounded, %c9)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
// -----
func.func @difference_is_zero(%x: index, %y: index) -> (i1, i1) {
  %c0 = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp eq(%difference, %c0)
  %1 = index.cmp ne(%c0, %difference)
  return %0, %1 : i1, i1
}
// -----
// DIFFERS: `index.cmp` of a difference with zero
func.func @difference_may_wrap(%x: index, %y: index) -> i1 {
  %c0 = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp ult(%difference, %c0)
  return %0 : i1
}
