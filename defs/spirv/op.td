// What the families of ops share.

class SPIRV_Op<string mnemonic, list<Trait> traits = []> : Op<SPIRV_Dialect, mnemonic, traits>;

// The base of a family, whose members each take one line.
class SPIRV_Instruction<string mnemonic, string text, list<Trait> traits = []> : SPIRV_Op<mnemonic, traits> {
  let summary = text;
}

defvar bools = SPIRV_ScalarOrVectorOf<SPIRV_Bool>;
defvar floats = SPIRV_ScalarOrVectorOf<SPIRV_Float>;
defvar integers = SPIRV_ScalarOrVectorOf<SPIRV_Integer>;

// How the op reads its integers, whatever their types say.
def SignedOp : NativeOpTrait<"SignedOp">;
def UnsignedOp : NativeOpTrait<"UnsignedOp">;

// `spirv.SpecConstantOperation` can wrap the op.
def UsableInSpecConstantOp : NativeOpTrait<"UsableInSpecConstantOp">;

def InFunctionScope : PredOpTrait<"op must appear in a function-like op's block",
                                  RustPred<"enclosing_functions($_op).next().is_some()">>;
def InModuleScope : PredOpTrait<"op must appear in a module-like op's block",
                                RustPred<"$_op.parent()?.has(OpFlags::SYMBOL_TABLE)">>;

// `%r = op %x : type`
class SPIRV_UnaryOp<string mnemonic, string text, Type element, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, traits # [Pure, SameOperandsAndResultType]> {
  let arguments = (ins SPIRV_ScalarOrVectorOf<element>:$operand);
  let results = (outs SPIRV_ScalarOrVectorOf<element>:$result);
  let assemblyFormat = "$operand `:` type($operand) attr-dict";
}

// `%r = op %x, %y : type`, with one operand for each name.
class SPIRV_UniformOp<string mnemonic, string text, Type type, list<string> names, list<Trait> traits>
    : SPIRV_Instruction<mnemonic, text, traits # [Pure]> {
  let arguments = !dag(ins, !listsplat(type, !size(names)), names);
  let results = (outs type:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}

// A function of an extended instruction set, of two values.
class SPIRV_MathBinaryOp<string mnemonic, string text, Type element>
    : SPIRV_UniformOp<mnemonic, text, SPIRV_ScalarOrVectorOf<element>, ["lhs", "rhs"], [SameOperandsAndResultType]>;

// A way to read a number: the letter in an op's name, the words for it, its type, and the traits that say so.
class SPIRV_NumberKind<string initial, string words, Type scalar, list<Trait> markers = []> {
  string letter = initial;
  string noun = words;
  Type type = scalar;
  list<Trait> traits = markers;
}
def SPIRV_AsFloat : SPIRV_NumberKind<"F", "float", SPIRV_Float>;
def SPIRV_AsInteger : SPIRV_NumberKind<"I", "integer", SPIRV_Integer>;
def SPIRV_AsSigned : SPIRV_NumberKind<"S", "signed integer", SPIRV_Integer, [SignedOp]>;
def SPIRV_AsUnsigned : SPIRV_NumberKind<"U", "unsigned integer", SPIRV_Integer, [UnsignedOp]>;
defvar SPIRV_Signednesses = [SPIRV_AsSigned, SPIRV_AsUnsigned];
defvar SPIRV_NumberKinds = [SPIRV_AsFloat] # SPIRV_Signednesses;

// A power of two, in bytes.
defvar SPIRV_Alignment = OptionalAttr<IntValidAlignment<I32Attr>>;

// Names, each with its words, that several families use.
defvar SPIRV_Extremes = [["Min", "least"], ["Max", "greatest"]];
defvar SPIRV_Trigonometry = !listflatten(!foreach(f, [["Sin", "sine"], ["Cos", "cosine"], ["Tan", "tangent"]], [
  [f[0], "Gives the " # f[1]],
  [f[0] # "h", "Gives the hyperbolic " # f[1]],
  ["A" # !tolower(f[0]), "Inverts the " # f[1]],
  ["A" # !tolower(f[0]) # "h", "Inverts the hyperbolic " # f[1]]]));

// The operands of the terminator `exit` become the op's results.
class SPIRV_GivesResults<code exit> : When<"let Some(exit) = " # exit, [
  Rule<"exit.operands().len() == $_op.results().len()",
       "gives ${exit.operands().len()} value(s), but the enclosing '${$_op.name()}' has "
       "${$_op.results().len()} result(s)", at = "exit">,
  ForEach<"(index, (given, result))", "exit.operands().types().zip($_op.results().types()).enumerate()", [
    Rule<"given == result",
         "operand #${index} is '${given}', but that result of the enclosing '${$_op.name()}' is '${result}'",
         at = "exit">,
  ]>,
]>;
