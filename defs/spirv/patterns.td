// The canonicalizations that look at more than one op, or that build ops.

class SPIRV_Holds<code condition> : Constraint<RustPred<condition>>;
def SPIRV_Zero : SPIRV_Holds<"$_self.scalar()?.is_zero()">;
def SPIRV_One : SPIRV_Holds<"$_self.scalar()?.is_one()">;
def SPIRV_Known : SPIRV_Holds<"$_self.constant().is_some() && $_self.poison().is_none()">;

def SPIRV_ChainOfChain : Pat<(SPIRV_AccessChainOp (SPIRV_AccessChainOp $base, $first), $rest),
                             (SPIRV_AccessChainOp $base, (variadic $first, $rest))>;

def SPIRV_BitcastAndBack : Pat<(SPIRV_BitcastOp:$out (SPIRV_BitcastOp $x)), (replaceWithValue $x),
                               [(SPIRV_Holds<"$0.ty() == $1.ty()"> $x, $out)]>;
def SPIRV_BitcastTwice : Pat<(SPIRV_BitcastOp (SPIRV_BitcastOp $x)), (SPIRV_BitcastOp $x)>;

def SPIRV_NotNot : Pat<(SPIRV_LogicalNotOp (SPIRV_LogicalNotOp $x)), (replaceWithValue $x)>;
foreach kind = ["I", "Logical"] in {
  defvar equal = !cast<Op>("SPIRV_" # kind # "EqualOp");
  defvar unequal = !cast<Op>("SPIRV_" # kind # "NotEqualOp");
  def equal#Negated : Pat<(SPIRV_LogicalNotOp (equal $x, $y)), (unequal $x, $y)>;
  def unequal#Negated : Pat<(SPIRV_LogicalNotOp (unequal $x, $y)), (equal $x, $y)>;
}

def SPIRV_RemainderOfRemainder : Pat<(SPIRV_UModOp (SPIRV_UModOp $x, $multiple), $divisor), (SPIRV_UModOp $x, $divisor),
                                     [(SPIRV_Holds<"divides($0, $1)?"> $divisor, $multiple)]>;

// The ops that give a struct of the low bits and what overflowed them.
def SPIRV_NoCarry : Pat<(SPIRV_IAddCarryOp $x, SPIRV_Zero:$zero), (SPIRV_CompositeConstructOp (variadic $x, $zero))>;

def SPIRV_ZeroLike : NativeCodeCall<"Attribute::filled($0.ty(), 0)?">;
foreach op = [SPIRV_SMulExtendedOp, SPIRV_UMulExtendedOp] in
  def op#ByZero : Pattern<(op $x, SPIRV_Zero), [
    (SPIRV_ConstantOp:$zero (SPIRV_ZeroLike $x), (returnType $x)),
    (SPIRV_CompositeConstructOp (variadic $zero, $zero))]>;
def SPIRV_UMulExtendedByOne : Pat<
  (SPIRV_UMulExtendedOp $x, SPIRV_One),
  (SPIRV_CompositeConstructOp (variadic $x, (SPIRV_ConstantOp (SPIRV_ZeroLike $x), (returnType $x))))>;

// No constant is a struct, so the two halves are put into an undefined one. Each is written for the scalars `a` and `b`.
class SPIRV_Half<code half> : NativeCodeCall<"combine($0, $1, |a, b| " # half # ")?">;
class SPIRV_Member<int index> : NativeCodeCall<"Attribute::array(&[Attribute::integer(Type::I32, " # index # ")])">;
class SPIRV_KnownHalves<Op op, code low, code high> : Pattern<(op:$pair SPIRV_Known:$x, SPIRV_Known:$y), [
  (SPIRV_ConstantOp:$low (SPIRV_Half<low> $x, $y), (returnType $x)),
  (SPIRV_ConstantOp:$high (SPIRV_Half<high> $x, $y), (returnType $x)),
  (SPIRV_CompositeInsertOp
    $high, (SPIRV_CompositeInsertOp $low, (SPIRV_UndefOp (returnType $pair)), (SPIRV_Member<0>), (returnType $pair)),
    (SPIRV_Member<1>))]>;

def SPIRV_KnownSum
    : SPIRV_KnownHalves<SPIRV_IAddCarryOp, "Some(a + b)", "Some(a.with_bits(((a + b).unsigned() < a.unsigned()).into()))">;
def SPIRV_KnownSignedProduct : SPIRV_KnownHalves<SPIRV_SMulExtendedOp, "Some(a * b)", "a.high_product(b, true)">;
def SPIRV_KnownUnsignedProduct : SPIRV_KnownHalves<SPIRV_UMulExtendedOp, "Some(a * b)", "a.high_product(b, false)">;

def SPIRV_SelectionOfStores : RustPattern<SPIRV_SelectionOp, "select_and_store($_rewriter, $_op)">;

// Once the op that it wraps has been folded, it would not be valid.
def SPIRV_NothingWrapped : RustPattern<SPIRV_SpecConstantOperationOp, "unwrap_folded($_rewriter, $_op)">;
