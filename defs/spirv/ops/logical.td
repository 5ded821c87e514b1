// Comparisons, tests and Boolean logic.

// Gives one Boolean for each element of its operands.
class SPIRV_PredicateOp<string mnemonic, string text, Type type, list<Trait> traits = [],
                        list<string> names = ["operand1", "operand2"]>
    : SPIRV_Instruction<mnemonic, text, traits # [
        Pure, SameTypeOperands, SameOperandsAndResultShape,
        TypesMatchWith<"type of result to correspond to the `i1` equivalent of the operand", !head(names), "result",
                       "$_self.with_element(Type::I1)">]> {
  let arguments = !dag(ins, !listsplat(type, !size(names)), names);
  let results = (outs bools:$result);
  let assemblyFormat = "$" # !interleave(names, " `,` $") # " `:` type($" # !head(names) # ") attr-dict";
}

class SPIRV_Relation<string mnemonic, string sign, list<Trait> props = []> {
  string name = mnemonic;
  code operator = sign;
  string symbol = "`" # sign # "`";
  list<Trait> traits = props;
}

defvar equalities = [SPIRV_Relation<"Equal", "==", [Commutative]>, SPIRV_Relation<"NotEqual", "!=", [Commutative]>];
defvar orderings = [SPIRV_Relation<"LessThan", "<">, SPIRV_Relation<"LessThanEqual", "<=">,
                    SPIRV_Relation<"GreaterThan", ">">, SPIRV_Relation<"GreaterThanEqual", ">=">];

class SPIRV_CompareOp<string prefix, SPIRV_Relation relation, Type type, string noun, list<Trait> traits = [],
                      string remark = "">
    : SPIRV_PredicateOp<prefix # relation.name, "Compares " # noun # " with " # relation.symbol # remark, type,
                        relation.traits # traits>;

foreach relation = equalities # orderings in {
  def SPIRV_FOrd#relation.name#"Op" : SPIRV_CompareOp<"FOrd", relation, floats, "floats", [], "; a NaN gives false">;
  def SPIRV_FUnord#relation.name#"Op" : SPIRV_CompareOp<"FUnord", relation, floats, "floats", [], "; a NaN gives true">;
}

// `read` is `signed` or `unsigned`.
class SPIRV_IntegerCompareOp<string prefix, SPIRV_Relation relation, Type type, string noun, string read = "unsigned",
                             list<Trait> traits = [], list<Fold> shortcuts = []>
    : SPIRV_CompareOp<prefix, relation, type, noun, traits # [UsableInSpecConstantOp]> {
  let folds = shortcuts # [
    SPIRV_TwinsGive<!if(!or(!eq(relation.operator, "!="), !eq(!size(relation.operator), 1)), "false", "true")>,
    ScalarFold<"$operand1." # read # "() " # relation.operator # " $operand2." # read # "()">,
  ];
}

foreach relation = equalities in {
  def SPIRV_I#relation.name#"Op" : SPIRV_IntegerCompareOp<"I", relation, integers, "integers">;
  def SPIRV_Logical#relation.name#"Op" : SPIRV_IntegerCompareOp<
      "Logical", relation, bools, "Booleans",
      shortcuts = !if(!eq(relation.operator, "!="), [SPIRV_Neutral<"is_zero">], [])>;
}

foreach relation = orderings in
  foreach sign = SPIRV_Signednesses in
    def SPIRV_#sign.letter#relation.name#"Op" : SPIRV_IntegerCompareOp<
        sign.letter, relation, integers, sign.noun # "s",
        !if(!eq(sign, SPIRV_AsSigned), "signed", "unsigned"), sign.traits>;

def SPIRV_OrderedOp : SPIRV_PredicateOp<"Ordered", "Tests that neither float is a NaN", floats, [Commutative]>;
def SPIRV_UnorderedOp : SPIRV_PredicateOp<"Unordered", "Tests that either float is a NaN", floats, [Commutative]>;
def SPIRV_IsNanOp : SPIRV_PredicateOp<"IsNan", "Tests for a NaN", floats, [], ["operand"]>;
def SPIRV_IsInfOp : SPIRV_PredicateOp<"IsInf", "Tests for an infinity", floats, [], ["operand"]>;
def SPIRV_IsFiniteOp
    : SPIRV_PredicateOp<"IsFinite", "Tests for neither a NaN nor an infinity", floats, [], ["operand"]>;

def SPIRV_LogicalNotOp
    : SPIRV_PredicateOp<"LogicalNot", "Negates a Boolean", bools, [UsableInSpecConstantOp], ["operand"]> {
  let folds = [ScalarFold<"!$operand">];
}

// Each gate, with the test for the Boolean that changes nothing, and for the one that decides.
foreach gate = [["And", "is_one", "is_zero"], ["Or", "is_zero", "is_one"]] in
  def SPIRV_Logical#gate[0]#"Op" : SPIRV_PredicateOp<
      "Logical" # gate[0], "Combines Booleans with " # !toupper(gate[0]), bools, [Commutative, UsableInSpecConstantOp]> {
    let folds = [SPIRV_Neutral<gate[1]>, FoldIf<"$operand2.scalar()?." # gate[2] # "()", "$operand2.constant()?">];
  }

def SPIRV_SelectOp : SPIRV_Instruction<"Select", "Picks one of two values, whole or element by element", [
    Pure, UsableInSpecConstantOp, AllTypesMatch<["true_value", "false_value", "result"]>]> {
  let arguments = (ins bools:$condition, SPIRV_SelectType:$true_value, SPIRV_SelectType:$false_value);
  let results = (outs SPIRV_SelectType:$result);
  let assemblyFormat = "operands attr-dict `:` type($condition) `,` type($result)";
  let rules = [When<"$condition.ty().is_vector()", [
    Rule<"$result.ty().is_vector()", "result expected to be of vector type when condition is of vector type">,
    Rule<"$result.ty().lanes() == $condition.ty().lanes()",
         "result should have the same number of elements as the condition when condition is of vector type">,
  ]>];
  let folds = [
    FoldIf<"$true_value == $false_value", "$true_value">,
    Fold<"if $condition.scalar()?.is_one() { $true_value } else { $false_value }">,
    ScalarFold<"if $condition.is_one() { $true_value } else { $false_value }", "$condition.is_poison()",
               spreadsPoison = false>,
  ];
}
