// What a group of invocations computes together. In a "non-uniform" op, only the active invocations take part.

class SPIRV_ScopedOp<string mnemonic, string text, dag inputs, Type output, string syntax, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, traits> {
  let arguments = !con((ins SPIRV_ScopeAttr:$execution_scope), inputs);
  let results = (outs output:$result);
  let assemblyFormat = "$execution_scope " # syntax;
}

// Runs across a workgroup or a subgroup.
class SPIRV_GroupOp<string mnemonic, string text, dag inputs, Type output, string syntax, list<Trait> traits = []>
    : SPIRV_ScopedOp<mnemonic, text, inputs, output, syntax, traits> {
  list<RuleStep> moreRules = [];
  let rules = [
    Rule<"matches!($execution_scope, Scope::Workgroup | Scope::Subgroup)",
         "execution scope must be 'Workgroup' or 'Subgroup'">,
  ] # moreRules;
}

// Runs across a subgroup only.
class SPIRV_SubgroupOp<string mnemonic, string text, dag inputs, Type output, string syntax, list<Trait> traits = []>
    : SPIRV_ScopedOp<"GroupNonUniform" # mnemonic, text, inputs, output, syntax, [
        PredOpTrait<"execution_scope must be Scope of value Subgroup", RustPred<"$execution_scope == Scope::Subgroup">>,
      ] # traits>;

// Reductions and scans

class SPIRV_ReduceOp<string mnemonic, string outcome, SPIRV_NumberKind kind> : SPIRV_GroupOp<
    mnemonic, "Gives the " # outcome # " of a group's " # kind.noun # "s",
    (ins SPIRV_GroupOperationAttr:$group_operation, SPIRV_ScalarOrVectorOf<kind.type>:$x),
    SPIRV_ScalarOrVectorOf<kind.type>, "$group_operation operands attr-dict `:` type($x)",
    [Pure, AllTypesMatch<["x", "result"]>]>;

// The host sets a specialization constant, so its value cannot be checked here.
def SPIRV_ClusterSizeIsFixed : When<"let Some(size) = $cluster_size && !is_spec_constant(size)", [
  Rule<"let Some(size) = constant_integer(size)", "cluster size operand must come from a constant op">,
  Rule<"size.cast_unsigned().is_power_of_two()", "cluster size operand must be a power of two">,
]>;

class SPIRV_NonUniformReduceOp<string mnemonic, string outcome, string noun, Type element, list<Trait> traits = []>
    : SPIRV_GroupOp<
        "GroupNonUniform" # mnemonic, "Gives the " # outcome # " of the active invocations' " # noun # "s",
        (ins SPIRV_GroupOperationAttr:$group_operation, SPIRV_ScalarOrVectorOf<element>:$value,
             Optional<SPIRV_Integer>:$cluster_size),
        SPIRV_ScalarOrVectorOf<element>,
        "$group_operation $value (`cluster_size` `(` $cluster_size^ `)`)? attr-dict "
        "`:` type($value) (`,` type($cluster_size)^)? `->` type(results)", traits> {
  let moreRules = [
    Rule<"$group_operation != GroupOperation::ClusteredReduce || $_has(cluster_size)",
         "cluster size operand must be provided for 'ClusteredReduce' group operation">,
    SPIRV_ClusterSizeIsFixed,
  ];
}

foreach kind = [SPIRV_AsFloat, SPIRV_AsInteger] in {
  defvar letter = kind.letter;
  def SPIRV_Group#letter#AddOp : SPIRV_ReduceOp<"Group" # letter # "Add", "sum", kind>;
  def SPIRV_Group#letter#MulKHROp : SPIRV_ReduceOp<"KHR.Group" # letter # "Mul", "product", kind>;
  def SPIRV_GroupNonUniform#letter#AddOp : SPIRV_NonUniformReduceOp<letter # "Add", "sum", kind.noun, kind.type>;
  def SPIRV_GroupNonUniform#letter#MulOp : SPIRV_NonUniformReduceOp<letter # "Mul", "product", kind.noun, kind.type>;
}

foreach kind = SPIRV_NumberKinds in
  foreach extreme = SPIRV_Extremes in {
    defvar name = kind.letter # extreme[0];
    def SPIRV_Group#name#"Op" : SPIRV_ReduceOp<"Group" # name, extreme[1], kind>;
    def SPIRV_GroupNonUniform#name#"Op" : SPIRV_NonUniformReduceOp<name, extreme[1], kind.noun, kind.type, kind.traits>;
  }

foreach gate = ["And", "Or", "Xor"] in {
  def SPIRV_GroupNonUniformBitwise#gate#"Op"
      : SPIRV_NonUniformReduceOp<"Bitwise" # gate, "bitwise " # !toupper(gate), "integer", SPIRV_Integer>;
  def SPIRV_GroupNonUniformLogical#gate#"Op"
      : SPIRV_NonUniformReduceOp<"Logical" # gate, !toupper(gate), "Boolean", SPIRV_Bool>;
}

// Passing values between invocations

// Gives the `value` of the invocation that the operand called `source` picks.
class SPIRV_ExchangeOp<string mnemonic, string text, string source, Type sourceType = SPIRV_Integer,
                       Type output = SPIRV_ScalarOrVector>
    : SPIRV_GroupOp<mnemonic, text, !dag(ins, [SPIRV_ScalarOrVector, sourceType], ["value", source]), output,
                    "operands attr-dict `:` type($value) `,` type($" # source # ")",
                    [Pure, AllTypesMatch<["value", "result"]>]>;

def SPIRV_GroupBroadcastOp
    : SPIRV_ExchangeOp<"GroupBroadcast", "Gives a whole group one invocation's value", "localid", integers> {
  let moreRules = [
    Rule<"$localid.ty().lanes() <= 3",
         "localid is a vector and can be with only  2 or 3 components, actual number is ${$localid.ty().lanes()}">,
  ];
}

def SPIRV_GroupNonUniformBroadcastOp
    : SPIRV_ExchangeOp<"GroupNonUniformBroadcast", "Gives the active invocations one invocation's value", "id"> {
  let moreRules = [
    Rule<"is_constant($id) || targets_at_least($_op, Version::V15)",
         "id must be the result of a constant op">,
  ];
}

class SPIRV_ShuffleOp<string suffix, string text, string source, Type output = SPIRV_CoreType>
    : SPIRV_ExchangeOp<"GroupNonUniformShuffle" # suffix, "Reads the value of the invocation " # text, source,
                       output = output> {
  let moreRules = [Rule<"!$" # source # ".ty().is_signed()", "second operand must be a singless/unsigned integer">];
}

def SPIRV_GroupNonUniformShuffleOp : SPIRV_ShuffleOp<"", "with this id", "id", SPIRV_ScalarOrVector>;
def SPIRV_GroupNonUniformShuffleUpOp : SPIRV_ShuffleOp<"Up", "whose id is less by `delta`", "delta">;
def SPIRV_GroupNonUniformShuffleDownOp : SPIRV_ShuffleOp<"Down", "whose id is greater by `delta`", "delta">;
def SPIRV_GroupNonUniformShuffleXorOp : SPIRV_ShuffleOp<"Xor", "whose id differs in the bits of `mask`", "mask">;

def SPIRV_GroupNonUniformRotateKHROp : SPIRV_GroupOp<
    "GroupNonUniformRotateKHR", "Passes values round a subgroup, or round each cluster of it",
    (ins SPIRV_ScalarOrVector:$value, SPIRV_SignlessOrUnsignedInt:$delta,
     Optional<SPIRV_SignlessOrUnsignedInt>:$cluster_size),
    SPIRV_ScalarOrVector,
    "$value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict "
    "`:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type(results)",
    [Pure, AllTypesMatch<["value", "result"]>]> {
  let moreRules = [SPIRV_ClusterSizeIsFixed];
}

def SPIRV_GroupNonUniformQuadSwapOp : SPIRV_SubgroupOp<
    "QuadSwap", "Trades values with a neighbour in a square of four invocations",
    (ins SPIRV_ScalarOrVector:$value, SPIRV_SignlessOrUnsignedInt:$direction), SPIRV_ScalarOrVector,
    "$value $direction attr-dict `:` type($value) `,` type($direction)", [AllTypesMatch<["value", "result"]>]>;

// Votes. A ballot has one bit for each invocation.

defvar vote = (ins SPIRV_Bool:$predicate);
defvar voteSyntax = "$predicate attr-dict `:` type($result)";
defvar valueSyntax = "$value attr-dict `:` type($value) `,` type($result)";

def SPIRV_GroupNonUniformElectOp : SPIRV_GroupOp<
    "GroupNonUniformElect", "Is true in the first active invocation alone", (ins), SPIRV_Bool,
    "attr-dict `:` type($result)">;

foreach entry = [["All", "every"], ["Any", "some"]] in
  def SPIRV_GroupNonUniform#entry[0]#"Op" : SPIRV_SubgroupOp<
      entry[0], "Tests that a condition holds in " # entry[1] # " active invocation", vote, SPIRV_Bool, voteSyntax>;

def SPIRV_GroupNonUniformAllEqualOp : SPIRV_SubgroupOp<
    "AllEqual", "Tests that the active invocations agree on a value", (ins SPIRV_ScalarOrVector:$value), SPIRV_Bool,
    valueSyntax>;

def SPIRV_GroupNonUniformBallotOp : SPIRV_GroupOp<
    "GroupNonUniformBallot", "Gathers the active invocations' conditions into a ballot", vote, SPIRV_IOrUIVec4,
    voteSyntax>;

def SPIRV_KHRSubgroupBallotOp
    : SPIRV_Instruction<"KHR.SubgroupBallot", "Gathers a subgroup's conditions into a ballot"> {
  let arguments = vote;
  let results = (outs SPIRV_Int32Vec4:$result);
  let assemblyFormat = voteSyntax;
}

foreach entry = [["LSB", "lowest"], ["MSB", "highest"]] in
  def SPIRV_GroupNonUniformBallotFind#entry[0]#"Op" : SPIRV_GroupOp<
      "GroupNonUniformBallotFind" # entry[0], "Finds the " # entry[1] # " bit that is set in a ballot",
      (ins SPIRV_IOrUIVec4:$value), SPIRV_SignlessOrUnsignedInt, valueSyntax>;

def SPIRV_GroupNonUniformBallotBitCountOp : SPIRV_SubgroupOp<
    "BallotBitCount", "Counts the bits that are set in a ballot",
    (ins SPIRV_GroupOperationAttr:$group_operation, SPIRV_Vec4<SPIRV_SignlessOrUnsignedInt32>:$value),
    SPIRV_SignlessOrUnsignedInt, "$group_operation $value attr-dict `:` type($value) `->` type($result)">;
