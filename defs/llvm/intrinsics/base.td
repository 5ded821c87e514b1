// What the tables of intrinsics are built from.

#ifndef LLVM_INTRINSICS_BASE
#define LLVM_INTRINSICS_BASE

include "llvm/functions.td"

// `defm LLVM_Intr : LLVM_Intrinsics<["vp.add"], ...>` defines `llvm.intr.vp.add`, whose view is `IntrVpAddOp`. Without a
// format, an intrinsic has only the generic form.
multiclass LLVM_Intrinsics<list<string> names, dag inputs, dag outputs, list<Trait> traits = [], string format = "",
                           list<RuleStep> checks = []> {
  foreach name = names in
    def NAME # "_" # !subst(".", "_", name) : LLVM_Op<"intr." # name, "Calls LLVM's intrinsic `" # name # "`", traits> {
      let arguments = inputs;
      let results = outputs;
      let assemblyFormat = !if(!empty(format), ?, format);
      let rules = checks;
    }
}

// Operands of one type.
class LLVM_Operands<Type type, list<string> names> {
  dag all = !dag(ins, !listsplat(type, !size(names)), names);
}

defvar LLVM_anyResult = (outs LLVM_Type:$res);
defvar LLVM_vectorResult = (outs LLVM_AnyVector:$res);
defvar LLVM_keepsType = [Pure, SameOperandsAndResultType];
defvar LLVM_listFormat = "operands attr-dict `:` functional-type(operands, results)";
defvar LLVM_callFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
defvar LLVM_resultFormat = "attr-dict `:` qualified(type($res))";

// The format of an intrinsic whose one operand gives all its types.
class LLVM_OperandFormat<string name> {
  string text = "$" # name # " attr-dict `:` qualified(type($" # name # "))";
}

#endif
