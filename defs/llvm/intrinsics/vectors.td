// Intrinsics on vectors and matrices.

#ifndef LLVM_INTRINSICS_VECTORS
#define LLVM_INTRINSICS_VECTORS

include "llvm/intrinsics/base.td"

defvar LLVM_Mask = LLVM_VectorOf<I1>;
defvar LLVM_IntegerVector = LLVM_VectorOf<AnySignlessInteger>;
defvar LLVM_FloatVector = LLVM_VectorOf<AnyFloat>;
defvar LLVM_PointerVector = LLVM_VectorOf<LLVM_AnyPointer>;

// Lanes

defm LLVM_Intr : LLVM_Intrinsics<["vscale"], (ins), LLVM_anyResult>;
defm LLVM_Intr : LLVM_Intrinsics<["stepvector"], (ins), (outs LLVM_IntegerVector:$res), [Pure], LLVM_resultFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["get.active.lane.mask"], LLVM_Operands<AnySignlessInteger, ["base", "n"]>.all,
  LLVM_anyResult, [Pure], "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)">;

// `part` is a run of the lanes of `whole`.
class LLVM_IsSubvector<string part, string whole, string misuse> : TraitList<[
  PredOpTrait<"vectors are not bigger than 2^17 bits.",
              RustPred<"[$" # part # ", $" # whole # "].iter().all(|it| bit_size(it.ty()).unwrap_or(0) <= 1 << 17)">>,
  PredOpTrait<"it is not " # misuse # " fixed-length vectors.",
              RustPred<"$" # whole # ".ty().is_scalable() || !$" # part # ".ty().is_scalable()">>]>;

defm LLVM_Intr : LLVM_Intrinsics<["vector.extract"], (ins LLVM_AnyVector:$srcvec, I64Attr:$pos), LLVM_vectorResult,
  [Pure, LLVM_IsSubvector<"res", "srcvec", "extracting scalable from">],
  "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)">;
defm LLVM_Intr : LLVM_Intrinsics<["vector.insert"], (ins LLVM_AnyVector:$dstvec, LLVM_AnyVector:$srcvec, I64Attr:$pos),
  LLVM_vectorResult,
  [Pure, AllTypesMatch<["dstvec", "res"]>, LLVM_IsSubvector<"srcvec", "dstvec", "inserting scalable into">],
  "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)">;
defm LLVM_Intr : LLVM_Intrinsics<["vector.interleave2"], LLVM_Operands<LLVM_AnyVector, ["vec1", "vec2"]>.all,
  LLVM_anyResult, [
    Pure, AllTypesMatch<["vec1", "vec2"]>,
    PredOpTrait<"result has twice as many elements as 'vec1'",
                RustPred<"$res.ty().shape()? == [2 * $vec1.ty().shape()?[0]]"
                         " && $res.ty().is_scalable() == $vec1.ty().is_scalable()"
                         " && $res.ty().element() == $vec1.ty().element()">>]>;
defm LLVM_Intr : LLVM_Intrinsics<["vector.deinterleave2"], (ins LLVM_AnyVector:$vec), LLVM_anyResult, [Pure]>;

// Reductions

defvar LLVM_integerReductions = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"];

multiclass LLVM_Reductions<list<string> names, dag inputs, string format = "">
    : LLVM_Intrinsics<!foreach(name, names, "vector.reduce." # name), inputs, LLVM_anyResult,
                      [Pure, SameOperandsAndResultElementType], format>;

defm LLVM_Intr : LLVM_Reductions<LLVM_integerReductions, (ins LLVM_IntegerVector:$in)>;
defm LLVM_Intr : LLVM_Reductions<["fadd", "fmul"],
                                 !con((ins AnyFloat:$start_value, LLVM_FloatVector:$input), LLVM_Fastmath.arguments)>;
defm LLVM_Intr : LLVM_Reductions<["fmax", "fmin", "fmaximum", "fminimum"],
                                 !con((ins LLVM_FloatVector:$in), LLVM_Fastmath.arguments), LLVM_callFormat>;

// Masked accesses

defvar LLVM_maskedStoreFormat = " `,` $mask attr-dict `:` type($value) `,` type($mask) `into` ";

class LLVM_HasPointerPerLane<string data, int position> : Rules<[
  Let<"expected", "$" # data # ".ty().with_element($ptrs.ty().element()?)">,
  Rule<"$ptrs.ty() == expected", "expected operand #" # position # " type to be '${expected}'">]>;

defm LLVM_Intr : LLVM_Intrinsics<["masked.load"],
  (ins LLVM_AnyPointer:$data, LLVM_Mask:$mask, Optional<LLVM_AnyVector>:$pass_thru, I32Attr:$alignment,
       UnitAttr:$nontemporal), LLVM_vectorResult, [], LLVM_listFormat>;
defm LLVM_Intr : LLVM_Intrinsics<["masked.store"],
  (ins LLVM_AnyVector:$value, LLVM_AnyPointer:$data, LLVM_Mask:$mask, I32Attr:$alignment), (outs), [],
  !strconcat("$value `,` $data", LLVM_maskedStoreFormat, "qualified(type($data))")>;
defm LLVM_Intr : LLVM_Intrinsics<["masked.gather"],
  (ins LLVM_PointerVector:$ptrs, LLVM_Mask:$mask, Variadic<LLVM_AnyVector>:$pass_thru, I32Attr:$alignment),
  LLVM_vectorResult, [], LLVM_listFormat, [LLVM_HasPointerPerLane<"res", 1>]>;
defm LLVM_Intr : LLVM_Intrinsics<["masked.scatter"],
  (ins LLVM_AnyVector:$value, LLVM_PointerVector:$ptrs, LLVM_Mask:$mask, I32Attr:$alignment), (outs), [],
  !strconcat("$value `,` $ptrs", LLVM_maskedStoreFormat, "type($ptrs)"), [LLVM_HasPointerPerLane<"value", 2>]>;
defm LLVM_Intr : LLVM_Intrinsics<["masked.expandload"],
  !con((ins LLVM_AnyPointer:$ptr, LLVM_Mask:$mask, LLVM_AnyVector:$passthru), LLVM_signatureAttributes), LLVM_anyResult>;
defm LLVM_Intr : LLVM_Intrinsics<["masked.compressstore"],
  !con((ins LLVM_AnyVector:$value, LLVM_AnyPointer:$ptr, LLVM_Mask:$mask), LLVM_signatureAttributes), (outs)>;

// Predicated operations, which work on the lanes that are in `mask` and before `evl`

defvar LLVM_predicate = (ins LLVM_Mask:$mask, I32:$evl);

multiclass LLVM_Predicated<dag inputs, list<string> names>
    : LLVM_Intrinsics<!foreach(name, names, "vp." # name), !con(inputs, LLVM_predicate), LLVM_anyResult, [Pure]>;

defm LLVM_Intr : LLVM_Predicated<LLVM_Operands<LLVM_IntegerVector, ["lhs", "rhs"]>.all,
  LLVM_integerReductions # ["sub", "sdiv", "udiv", "srem", "urem", "shl", "lshr", "ashr"]>;
defm LLVM_Intr : LLVM_Predicated<LLVM_Operands<LLVM_FloatVector, ["lhs", "rhs"]>.all,
                                 ["fadd", "fsub", "fmul", "fdiv", "frem"]>;
defm LLVM_Intr : LLVM_Predicated<LLVM_Operands<LLVM_FloatVector, ["op1", "op2", "op3"]>.all, ["fma", "fmuladd"]>;
defm LLVM_Intr : LLVM_Predicated<(ins LLVM_FloatVector:$src), ["fneg", "fpext", "fptrunc", "fptosi", "fptoui"]>;
defm LLVM_Intr
    : LLVM_Predicated<(ins LLVM_IntegerVector:$src), ["sext", "zext", "trunc", "sitofp", "uitofp", "inttoptr"]>;
defm LLVM_Intr : LLVM_Predicated<(ins LLVM_PointerVector:$src), ["ptrtoint"]>;
defm LLVM_Intr : LLVM_Predicated<(ins AnySignlessInteger:$start_value, LLVM_IntegerVector:$val),
                                 !foreach(name, LLVM_integerReductions, "reduce." # name)>;
defm LLVM_Intr : LLVM_Predicated<(ins AnyFloat:$start_value, LLVM_FloatVector:$val),
                                 ["reduce.fadd", "reduce.fmul", "reduce.fmax", "reduce.fmin"]>;
defm LLVM_Intr : LLVM_Intrinsics<["vp.select", "vp.merge"],
  (ins LLVM_Mask:$cond, LLVM_AnyVector:$true_val, LLVM_AnyVector:$false_val, I32:$evl), LLVM_anyResult, [Pure]>;

multiclass LLVM_PredicatedAccesses<string prefix, dag place> {
  defm "" : LLVM_Intrinsics<[prefix # "load"], !con(place, LLVM_predicate), LLVM_anyResult>;
  defm "" : LLVM_Intrinsics<[prefix # "store"], !con((ins LLVM_AnyVector:$val), place, LLVM_predicate), (outs)>;
}

defm LLVM_Intr : LLVM_PredicatedAccesses<"vp.", (ins LLVM_AnyPointer:$ptr)>;
defm LLVM_Intr
    : LLVM_PredicatedAccesses<"experimental.vp.strided.", (ins LLVM_AnyPointer:$ptr, AnySignlessInteger:$stride)>;

// Matrices, which are held in vectors column by column

defvar LLVM_matrixShape = (ins I32Attr:$rows, I32Attr:$columns);
defvar LLVM_matrixPlace
    = !con((ins LLVM_AnyPointer:$data, AnySignlessInteger:$stride, I1Attr:$isVolatile), LLVM_matrixShape);

class LLVM_MatrixAccessFormat<string matrix, string direction> {
  string text = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($" # matrix # ") `" # direction
                # "` qualified(type($data)) `stride` type($stride)";
}

defm LLVM_Intr : LLVM_Intrinsics<["matrix.column.major.load"], LLVM_matrixPlace, LLVM_vectorResult, [],
                                 LLVM_MatrixAccessFormat<"res", "from">.text>;
defm LLVM_Intr : LLVM_Intrinsics<["matrix.column.major.store"], !con((ins LLVM_AnyVector:$matrix), LLVM_matrixPlace),
                                 (outs), [], "$matrix `,` " # LLVM_MatrixAccessFormat<"matrix", "to">.text>;
defm LLVM_Intr : LLVM_Intrinsics<["matrix.multiply"],
  (ins LLVM_AnyVector:$lhs, LLVM_AnyVector:$rhs, I32Attr:$lhs_rows, I32Attr:$lhs_columns, I32Attr:$rhs_columns),
  LLVM_vectorResult, [], "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)">;
defm LLVM_Intr : LLVM_Intrinsics<["matrix.transpose"], !con((ins LLVM_AnyVector:$matrix), LLVM_matrixShape),
                                 LLVM_vectorResult, [], "$matrix attr-dict `:` type($matrix) `into` type($res)">;

#endif
