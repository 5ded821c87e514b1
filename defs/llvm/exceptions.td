// Calls that can unwind, and the places where they land.

#ifndef LLVM_EXCEPTIONS
#define LLVM_EXCEPTIONS

include "llvm/control.td"
include "llvm/functions.td"

def LLVM_InvokeOp : LLVM_Op<"invoke", "Calls a function, and jumps to one block if it returns and another if it unwinds", [
    AttrSizedOperandSegments, Branches<["normalDestOperands", "unwindDestOperands"]>, LLVM_Calls, LLVM_WeighsBranches,
    Terminator, Implements<InlinableOpInterface, [MethodIf<"allows_inlining", "false">]>]> {
  let arguments = !con(
    (ins OptionalAttr<LLVM_FunctionTypeAttr>:$var_callee_type, OptionalAttr<FlatSymbolRefAttr>:$callee,
         Variadic<LLVM_Type>:$callee_operands, Variadic<LLVM_Type>:$normalDestOperands,
         Variadic<LLVM_Type>:$unwindDestOperands, OptionalAttr<DenseI32ArrayAttr>:$branch_weights,
         DefaultValuedAttr<CConvAttr, "ccc">:$CConv),
    LLVM_bundles, LLVM_signatureAttributes);
  let results = (outs Optional<LLVM_Type>:$result);
  let successors = (successor AnySuccessor:$normalDest, AnySuccessor:$unwindDest);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"arguments", LLVM_callArguments>,
    LLVM_VariadicTypeFitsCall,
    PlainRule<"$unwindDest.first()?.is::<LandingpadOp>()",
              "first operation in unwind destination should be a llvm.landingpad operation">,
    LLVM_BundlesHaveTags,
    Rule<"$_has(callee) || $callee_operands.first()?.ty().is::<PointerType>()",
         "must have either a `callee` attribute or a pointer to call">,
    LLVM_SignatureAttributesFit,
  ];
}

def LLVM_LandingpadOp : LLVM_Op<"landingpad", "Receives an exception"> {
  let description = "A clause that is an array is a filter, and any other is the type of an exception to catch.";
  let arguments = (ins UnitAttr:$cleanup, Variadic<LLVM_Type>:$clauses);
  let results = (outs LLVM_Type:$res);
  let hasCustomAssemblyFormat = true;
  let rules = [
    PlainRule<[{enclosing_function($_op).is_none_or(|function| function.attribute("personality").is_some())}],
              "llvm.landingpad needs to be in a function with a personality">,
    PlainRule<"$cleanup || $_has(clauses)", "landingpad instruction expects at least one clause or cleanup attribute">,
    ForEach<"(index, clause)", "$clauses.iter().enumerate().filter(|(_, clause)| !clause.ty().is::<ArrayType>())", [
      When<"let Some(cast) = clause.defining_op() && cast.is::<BitcastOp>()", [
        PlainRule<"cast.operands().first()?.defining_op()?.is::<AddressOfOp>()", "constant clauses expected", notes = [
          Note<"global addresses expected as operand to bitcast used in clauses for landingpad", "cast">]>,
      ], [
        PlainRule<"clause.defining_op().is_some_and(|op| op.is::<ZeroOp>() || op.is::<AddressOfOp>())",
                  "clause #${index} is not a known constant - null, addressof, bitcast">,
      ]>]>,
  ];
}

def LLVM_ResumeOp : LLVM_Op<"resume", "Goes on unwinding", [Terminator]> {
  let arguments = (ins LLVM_Type:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

#endif
