// Taking vectors, arrays and structs apart, and putting them together.

#ifndef LLVM_AGGREGATES
#define LLVM_AGGREGATES

include "llvm/types.td"

def LLVM_ExtractElementOp : LLVM_Op<"extractelement", "Reads one element of a vector",
    [Pure, TypesMatchWith<"result type matches vector element type", "vector", "res", "$_self.element()?">]> {
  let arguments = (ins LLVM_AnyVector:$vector, AnySignlessInteger:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_InsertElementOp : LLVM_Op<"insertelement", "Gives a vector with one element replaced", [
    Pure, TypesMatchWith<"argument type matches vector element type", "vector", "value", "$_self.element()?">,
    AllTypesMatch<["res", "vector"]>]> {
  let arguments = (ins LLVM_AnyVector:$vector, LLVM_PrimitiveType:$value, AnySignlessInteger:$position);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_ShuffleVectorOp
    : LLVM_Op<"shufflevector", "Builds a vector from elements of two others", [Pure, AllTypesMatch<["v1", "v2"]>]> {
  let arguments = (ins LLVM_AnyVector:$v1, LLVM_AnyVector:$v2, DenseI32ArrayAttr:$mask);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = "$v1 `,` $v2 $mask attr-dict `:` type($v1) "
                       # "custom<ShuffledType>(ref(type($v1)), type($res), ref($mask))";
  let rules = [
    Rule<"!$v1.ty().is_scalable() || $mask.iter().all(|&lane| lane == 0)",
         "expected a splat operation for scalable vectors">,
    // The syntax has no place for another type.
    Rule<"shuffled_type($v1.ty(), $mask)? == $res.ty()",
         "expected a result with the operands' element type and the mask's length, but got '${$res.ty()}'">,
  ];
}

// The syntax reports the same problems, so their wording is in Rust.
class LLVM_MemberRules<Rule typesAgree> : Rules<[
  Let<"member", "member_at($container.ty(), $position)">,
  Rule<"!matches!(member, Err(PositionError::ForeignContainer(_)))", "${member.err()}",
       help = "every type in the container is one that LLVM has">,
  Rule<"!matches!(member, Err(PositionError::NotAggregate(_)))", "${member.err()}",
       help = "each index of the position steps into a struct or an array">,
  Rule<"let Ok(member) = member", "${member.err()}", help = "each index of the position is within its struct or array">,
  typesAgree]>;

class LLVM_MemberFormat<string member> {
  string text = "$container `` $position attr-dict `:` type($container) custom<MemberType>(type($" # member
                # "), ref(type($container)), ref($position))";
}

def LLVM_ExtractValueOp : LLVM_Op<"extractvalue", "Reads a member of a struct or an array", [Pure]> {
  let arguments = (ins LLVM_AnyAggregate:$container, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = LLVM_MemberFormat<"res">.text;
  let rules = [LLVM_MemberRules<Rule<"$res.ty() == member",
    "Type mismatch: extracting from '${$container.ty()}' should produce '${member}' but this op returns "
    # "'${$res.ty()}'">>];
}

def LLVM_InsertValueOp : LLVM_Op<"insertvalue", "Gives a struct or an array with one member replaced",
                                 [Pure, AllTypesMatch<["container", "res"]>]> {
  let arguments = (ins LLVM_AnyAggregate:$container, LLVM_PrimitiveType:$value, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_AnyAggregate:$res);
  let assemblyFormat = "$value `,` " # LLVM_MemberFormat<"value">.text;
  let rules = [LLVM_MemberRules<Rule<"$value.ty() == member",
                                     "Type mismatch: cannot insert '${$value.ty()}' into '${$container.ty()}'">>];
}

#endif
