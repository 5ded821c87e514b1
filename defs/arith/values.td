// Constants, comparisons and `select`.

#ifndef ARITH_VALUES
#define ARITH_VALUES

include "arith/integers.td"

def Arith_ConstantOp : Op<Arith_Dialect, "constant", [ConstantLike, Pure, AllTypesMatch<["value", "result"]>]> {
  let summary = "Makes a value of a number, or of a vector or a tensor of numbers";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let resultName = "constant_name($value)";
  let rules = [
    Let<"ty", "$result.ty()">,
    Rule<"ty.is_signless() || !ty.is_integer()", "integer return type must be signless">,
    Rule<"$value.is_integer() || $value.is_float() || $value.is_elements()",
         "value must be an integer, float, or elements attribute">,
    // The misspelling is MLIR's, and tests match it.
    Rule<"!ty.is_scalable() || $value.is_splat()",
         "intializing scalable vectors with elements attribute is not supported unless it's a vector splat">,
  ];
}

class Arith_CompareOp<string mnemonic, string text, Attr predicate, Type type, Arith_Flags flags>
    : Arith_Op<mnemonic, text, [SameTypeOperands, Arith_GivesBooleans<"lhs">]> {
  let arguments = !con((ins predicate:$predicate, type:$lhs, type:$rhs), flags.arguments);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs" # flags.format # "`:` type($lhs)";
}

// As in MLIR, a comparison of poison is left as it is.
class Arith_Comparison<code result, code poisonIf = "false">
    : ScalarFold<result, "$lhs.is_poison() || $rhs.is_poison() || " # poisonIf, spreadsPoison = false>;

def Arith_CmpIOp : Arith_CompareOp<"cmpi", "Compares integers", Arith_CmpIPredicateAttr, Arith_Integers, Arith_NoFlags> {
  let folds = [
    FoldIf<"$lhs == $rhs", "Attribute::filled($result.ty(), $predicate.accepts(Ordering::Equal))?">,
    FoldIf<"$lhs.ty() == $result.ty() && $predicate == CmpIPredicate::Ne && $rhs.scalar()?.is_zero()", "$lhs">,
    FoldIf<"$lhs.ty() == $result.ty() && $predicate == CmpIPredicate::Eq && $rhs.scalar()?.is_one()", "$lhs">,
    Arith_Comparison<"$predicate.accepts($lhs.integer_cmp($rhs, $predicate.is_signed()))">,
  ];
}
def Arith_CmpFOp : Arith_CompareOp<"cmpf", "Compares floats", Arith_CmpFPredicateAttr, FloatLike, Arith_FastMath> {
  let folds = [
    FoldIf<"[$lhs, $rhs].iter().any(|it| it.scalar().is_some_and(Scalar::is_nan)) && $result.ty() == Type::I1",
           "Attribute::filled(Type::I1, $predicate.accepts(None))?">,
    Arith_Comparison<"($result.ty() == Type::I1).then(|| $predicate.accepts($lhs.float_cmp($rhs)))?",
                     "breaks_promise($fastmath, &[$lhs, $rhs])">,
  ];
}

def Arith_SelectOp : Arith_Op<"select", "Picks one of two values, as a whole or element by element", [
    AllTypesMatch<["true_value", "false_value", "result"]>,
    PredOpTrait<"condition is signless i1 or has matching shape",
                Or<[TypeIsPred<"condition", I1>, AllShapesMatch<["condition", "result"]>.predicate]>>]> {
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $condition `,` $true_value `,` $false_value attr-dict `:` custom<SelectTypes>(type($condition), type($result))
  }];
  let rules = [
    When<"$condition.ty() != Type::I1", [
      Let<"expected", "$result.ty().with_element(Type::I1)">,
      Rule<"$condition.ty() == expected", "expected condition type to have the same shape as the result type, "
                                          # "expected '${expected}', but got '${$condition.ty()}'">,
    ]>,
  ];
  let folds = [
    FoldIf<"$true_value == $false_value", "$true_value">,
    Fold<"if $condition.scalar()?.is_one() { $true_value } else { $false_value }">,
    FoldIf<"$true_value.poison().is_some()", "$false_value">,
    FoldIf<"$false_value.poison().is_some()", "$true_value">,
    FoldIf<"$result.ty() == Type::I1 && $true_value.scalar()?.is_one() && $false_value.scalar()?.is_zero()", "$condition">,
    ScalarFold<"if $condition.is_one() { $true_value } else { $false_value }", "$condition.is_poison()",
               spreadsPoison = false>,
  ];
}

#endif
