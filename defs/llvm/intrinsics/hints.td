// Intrinsics that speak to optimisers, debuggers and other tools.

#ifndef LLVM_INTRINSICS_HINTS
#define LLVM_INTRINSICS_HINTS

include "llvm/intrinsics/base.td"
include "llvm/debug_info.td"

// Optimisers

defm LLVM_Intr : LLVM_Intrinsics<["assume"], !con((ins I1:$cond), LLVM_bundles), (outs), [],
  "$cond `` custom<Bundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags) `:` type($cond) attr-dict",
  [LLVM_BundlesHaveTags]>;

defvar LLVM_expectation = LLVM_Operands<AnySignlessInteger, ["val", "expected"]>.all;

defm LLVM_Intr : LLVM_Intrinsics<["expect"], LLVM_expectation, LLVM_anyResult, LLVM_keepsType,
                                 "$val `,` $expected attr-dict `:` type($val)">;
defm LLVM_Intr : LLVM_Intrinsics<["expect.with.probability"], !con(LLVM_expectation, (ins F64Attr:$prob)),
  LLVM_anyResult, [Pure, AllTypesMatch<["val", "expected", "res"]>],
  "$val `,` $expected `,` $prob attr-dict `:` type($val)">;
defm LLVM_Intr : LLVM_Intrinsics<["is.constant"], (ins LLVM_Type:$val), (outs I1:$res), [Pure]>;
defm LLVM_Intr : LLVM_Intrinsics<["ssa.copy"], (ins AnyType:$operand), LLVM_anyResult, LLVM_keepsType,
                                 LLVM_OperandFormat<"operand">.text>;

// Debuggers

defm LLVM_Intr : LLVM_Intrinsics<["trap", "debugtrap"], (ins), (outs), [], "attr-dict">;
defm LLVM_Intr : LLVM_Intrinsics<["ubsantrap"], (ins I8Attr:$failureKind), (outs), [], "prop-dict attr-dict">;

defvar LLVM_LocationExpression
    = DefaultValuedAttr<LLVM_DIExpressionAttr, [{DIExpressionAttr::new(&[]).expect("an expression can be empty")}]>;

multiclass LLVM_VariableRecord<string name, Type type, string operand>
    : LLVM_Intrinsics<[name], !con(LLVM_Operands<type, [operand]>.all,
                                   (ins LLVM_DILocalVariableAttr:$varInfo,
                                        LLVM_LocationExpression:$locationExpr)), (outs), [],
                      "qualified($varInfo) (qualified($locationExpr)^)? `=` $" # operand
                      # " `:` qualified(type($" # operand # ")) attr-dict">;

defm LLVM_Intr : LLVM_VariableRecord<"dbg.declare", LLVM_AnyPointer, "addr">;
defm LLVM_Intr : LLVM_VariableRecord<"dbg.value", LLVM_Type, "value">;
defm LLVM_Intr : LLVM_Intrinsics<["dbg.label"], (ins LLVM_DILabelAttr:$label), (outs), [], "$label attr-dict">;

// Annotations

defvar LLVM_annotation = (ins LLVM_AnyPointer:$annotation, LLVM_AnyPointer:$fileName, I32:$line);
defvar LLVM_pointerAnnotation = !con((ins LLVM_AnyPointer:$ptr), LLVM_annotation, (ins LLVM_AnyPointer:$attr));
defvar LLVM_annotationsMatch = AllTypesMatch<["annotation", "fileName", "attr"]>;

defm LLVM_Intr : LLVM_Intrinsics<["annotation"], !con((ins AnySignlessInteger:$integer), LLVM_annotation),
  (outs AnySignlessInteger:$res), [AllTypesMatch<["res", "integer"]>, AllTypesMatch<["annotation", "fileName"]>]>;
defm LLVM_Intr : LLVM_Intrinsics<["ptr.annotation"], LLVM_pointerAnnotation, (outs LLVM_AnyPointer:$res),
                                 [AllTypesMatch<["res", "ptr"]>, LLVM_annotationsMatch]>;
defm LLVM_Intr : LLVM_Intrinsics<["var.annotation"], LLVM_pointerAnnotation, (outs), [LLVM_annotationsMatch]>;

#endif
