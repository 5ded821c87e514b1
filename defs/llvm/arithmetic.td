// Arithmetic, comparison and selection.

#ifndef LLVM_ARITHMETIC
#define LLVM_ARITHMETIC

include "llvm/types.td"
include "llvm/flags.td"

class LLVM_BinaryOp<string mnemonic, string text, Type type, LLVM_Flag flag, list<Trait> traits>
    : LLVM_Op<mnemonic, text, !listconcat([SameOperandsAndResultType], traits)> {
  let arguments = !con((ins type:$lhs, type:$rhs), flag.arguments);
  let results = (outs type:$res);
  let assemblyFormat = flag.before # "$lhs `,` $rhs" # flag.after # " attr-dict `:` type($res)";
}

class LLVM_IntegerOp<string mnemonic, string text, LLVM_Flag flag = LLVM_NoFlag, list<Trait> traits = [Pure]>
    : LLVM_BinaryOp<mnemonic, text, LLVM_Integers, flag, traits>;
class LLVM_FloatOp<string mnemonic, string text> : LLVM_BinaryOp<mnemonic, text, LLVM_Floats, LLVM_Fastmath, [Pure]>;

def LLVM_AddOp : LLVM_IntegerOp<"add", "Adds integers", LLVM_Overflow, [Commutative, Pure]>;
def LLVM_SubOp : LLVM_IntegerOp<"sub", "Subtracts integers", LLVM_Overflow>;
def LLVM_MulOp : LLVM_IntegerOp<"mul", "Multiplies integers", LLVM_Overflow, [Commutative, Pure]>;
def LLVM_UDivOp : LLVM_IntegerOp<"udiv", "Divides unsigned integers", LLVM_Exact, [NoMemoryEffect]>;
def LLVM_SDivOp : LLVM_IntegerOp<"sdiv", "Divides signed integers", LLVM_Exact, [NoMemoryEffect]>;
def LLVM_URemOp : LLVM_IntegerOp<"urem", "The remainder of an unsigned division">;
def LLVM_SRemOp : LLVM_IntegerOp<"srem", "The remainder of a signed division">;
def LLVM_AndOp : LLVM_IntegerOp<"and", "The bits that both operands have">;
def LLVM_OrOp : LLVM_IntegerOp<"or", "The bits that either operand has", LLVM_Disjoint>;
def LLVM_XOrOp : LLVM_IntegerOp<"xor", "The bits that just one operand has">;
def LLVM_ShlOp : LLVM_IntegerOp<"shl", "Shifts left", LLVM_Overflow>;
def LLVM_LShrOp : LLVM_IntegerOp<"lshr", "Shifts right, filling with zeros", LLVM_Exact>;
def LLVM_AShrOp : LLVM_IntegerOp<"ashr", "Shifts right, filling with the sign", LLVM_Exact>;

def LLVM_FAddOp : LLVM_FloatOp<"fadd", "Adds floats">;
def LLVM_FSubOp : LLVM_FloatOp<"fsub", "Subtracts floats">;
def LLVM_FMulOp : LLVM_FloatOp<"fmul", "Multiplies floats">;
def LLVM_FDivOp : LLVM_FloatOp<"fdiv", "Divides floats">;
def LLVM_FRemOp : LLVM_FloatOp<"frem", "The remainder of a float division">;

def LLVM_FNegOp : LLVM_Op<"fneg", "Flips the sign of a float", [Pure, SameOperandsAndResultType]> {
  let arguments = !con((ins LLVM_Floats:$operand), LLVM_Fastmath.arguments);
  let results = (outs LLVM_Floats:$res);
  let assemblyFormat = "$operand attr-dict `:` type($res)";
}

class LLVM_CompareOp<string mnemonic, string text, LLVM_IntEnum predicates, Type type, LLVM_Flag flag = LLVM_NoFlag>
    : LLVM_Op<mnemonic, text, [
        Pure, SameTypeOperands,
        TypesMatchWith<"result type has i1 element type and same shape as operands", "lhs", "res",
                       "$_self.with_element(Type::I1)">]> {
  let arguments = !con((ins predicates:$predicate, type:$lhs, type:$rhs), flag.arguments);
  let results = (outs LLVM_Bools:$res);
  let assemblyFormat = "custom<" # predicates.className # ">($predicate) $lhs `,` $rhs attr-dict `:` "
                       # "custom<ComparedType>(type($lhs), type($res))";
}

def LLVM_ICmpPredicate : LLVM_IntEnum<"ICmpPredicate", "llvm.icmp comparison predicate",
  LLVM_Cases<["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>.cases>;
def LLVM_FCmpPredicate : LLVM_IntEnum<"FCmpPredicate", "llvm.fcmp comparison predicate",
  LLVM_Cases<["_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une",
              "uno", "_true"]>.cases>;

def LLVM_ICmpOp
    : LLVM_CompareOp<"icmp", "Compares integers or pointers", LLVM_ICmpPredicate,
                     AnyTypeOf<[LLVM_Integers, LLVM_Pointers]>>;
def LLVM_FCmpOp : LLVM_CompareOp<"fcmp", "Compares floats", LLVM_FCmpPredicate, LLVM_Floats, LLVM_Fastmath>;

def LLVM_SelectOp
    : LLVM_Op<"select", "Picks one of two values", [Pure, AllTypesMatch<["trueValue", "falseValue", "res"]>]> {
  let arguments = !con((ins LLVM_Bools:$condition, LLVM_Type:$trueValue, LLVM_Type:$falseValue),
                       LLVM_Fastmath.arguments);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "operands attr-dict `:` type($condition) `,` type($res)";
}

def LLVM_FreezeOp : LLVM_Op<"freeze", "Turns poison into some fixed value", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins LLVM_Type:$val);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$val attr-dict `:` type($val)";
}

#endif
