// The canonicalizations that look at more than one op.

def Index_Known : Constraint<RustPred<"$_self.constant_integer().is_some()">, "is a constant">;

// These are associative, so two constants in a row become one.
foreach op = !instances<Index_CommutativeOp>() in {
  defvar joined = NativeCodeCall<"on_any_target($0.scalar()?, $1.scalar()?, " # op.meaning # ")?">;
  def op#Regrouped : Pat<(op (op $x, Index_Known:$a), Index_Known:$b), (op $x, (Index_ConstantOp (joined $a, $b)))>;
}

// `max(x, a)` and `min(x, a)` lie between `a` and one end of the range, which can decide a comparison.
foreach sign = [["S", "true"], ["U", "false"]] in
  foreach extreme = [["Max", "greatest"], ["Min", "least"]] in {
    defvar op = !cast<Op>("Index_" # extreme[0] # sign[0] # "Op");
    defvar answer =
        NativeCodeCall<"compare_range($0, $1.scalar()?, Scalar::" # extreme[1] # ", " # sign[1] # ", $2.scalar()?)?">;
    def op#Compared : Pat<(Index_CmpOp $pred, (op $_, Index_Known:$a), Index_Known:$b),
                          (Index_BoolConstantOp (answer $pred, $a, $b))>;
  }

// A difference can wrap, so its sign says nothing of the order of its operands.
def Index_Equality : Constraint<RustPred<"$_self.is_equality()">, "is `eq` or `ne`">;
def Index_Zero : Constraint<RustPred<"$_self.scalar()?.is_zero()">, "is zero">;
def Index_DifferenceIsZero
    : Pat<(Index_CmpOp Index_Equality:$pred, (Index_SubOp $x, $y), Index_Zero), (Index_CmpOp $pred, $x, $y)>;
def Index_ZeroIsDifference
    : Pat<(Index_CmpOp Index_Equality:$pred, Index_Zero, (Index_SubOp $x, $y)), (Index_CmpOp $pred, $y, $x)>;
