// The GLSL extended instruction set.

// GLSL has no transcendental functions of doubles.
foreach entry = SPIRV_Trigonometry # [
    ["Exp", "Raises e to a power"], ["Exp2", "Raises 2 to a power"],
    ["Log", "Gives the natural logarithm"], ["Log2", "Gives the binary logarithm"]] in
  def SPIRV_GL#entry[0]#"Op" : SPIRV_UnaryOp<"GL." # entry[0], entry[1], SPIRV_Float16or32>;
def SPIRV_GLPowOp : SPIRV_MathBinaryOp<"GL.Pow", "Raises a float to a power", SPIRV_Float16or32>;

foreach entry = [
    ["Ceil", "Rounds up"], ["Floor", "Rounds down"], ["Fract", "Gives what rounding down takes away"],
    ["Round", "Rounds to nearest, ties either way"], ["RoundEven", "Rounds to nearest, ties to even"],
    ["FAbs", "Gives a float's magnitude"], ["FSign", "Gives -1, 0 or 1 by a float's sign"],
    ["Sqrt", "Gives the square root"], ["InverseSqrt", "Gives one over the square root"],
    ["Normalize", "Scales a vector to length 1"]] in
  def SPIRV_GL#entry[0]#"Op" : SPIRV_UnaryOp<"GL." # entry[0], entry[1], SPIRV_Float>;

def SPIRV_GLSAbsOp : SPIRV_UnaryOp<"GL.SAbs", "Gives a signed integer's magnitude", SPIRV_Integer>;
def SPIRV_GLSSignOp : SPIRV_UnaryOp<"GL.SSign", "Gives -1, 0 or 1 by an integer's sign", SPIRV_Integer>;
def SPIRV_GLFindILsbOp : SPIRV_UnaryOp<"GL.FindILsb", "Finds the lowest bit that is set", SPIRV_Integer>;
def SPIRV_GLFindUMsbOp : SPIRV_UnaryOp<"GL.FindUMsb", "Finds the highest bit that is set", SPIRV_Int32>;
def SPIRV_GLFindSMsbOp : SPIRV_UnaryOp<"GL.FindSMsb", "Finds the highest bit that differs from the sign", SPIRV_Int32>;

def SPIRV_GLCrossOp : SPIRV_MathBinaryOp<"GL.Cross", "Gives the cross product", SPIRV_Float>;
def SPIRV_GLReflectOp
    : SPIRV_MathBinaryOp<"GL.Reflect", "Bounces a direction off a surface with this normal", SPIRV_Float>;

// The types may differ, and are then written as a function type.
class SPIRV_GLTernaryOp<string mnemonic, string text, Type element>
    : SPIRV_UniformOp<"GL." # mnemonic, text, SPIRV_ScalarOrVectorOf<element>, ["x", "y", "z"], []> {
  let assemblyFormat = ?;
  let hasCustomAssemblyFormat = true;
  let sharedSyntax = "Ternary";
}

def SPIRV_GLFmaOp : SPIRV_GLTernaryOp<"Fma", "Gives `x * y + z`", SPIRV_Float>;

foreach kind = SPIRV_NumberKinds in {
  def SPIRV_GL#kind.letter#ClampOp
      : SPIRV_GLTernaryOp<kind.letter # "Clamp", "Keeps the " # kind.noun # " `x` between `y` and `z`", kind.type>;
  foreach extreme = SPIRV_Extremes in
    def SPIRV_GL#kind.letter#extreme[0]#"Op"
        : SPIRV_MathBinaryOp<"GL." # kind.letter # extreme[0], "Gives the " # extreme[1] # " " # kind.noun, kind.type>;
}

// `%r = op %x : type, %y : type -> type`
class SPIRV_GLTypedOp<string mnemonic, string text, dag inputs, dag output, list<Trait> traits = []>
    : SPIRV_Instruction<"GL." # mnemonic, text, [Pure] # traits> {
  defvar names = !foreach(i, !range(!size(inputs)), "$" # !getdagname(inputs, i));
  let arguments = inputs;
  let results = output;
  let assemblyFormat = "attr-dict " # !interleave(!foreach(name, names, name # " `:` type(" # name # ")"), " `,` ")
                       # " `->` type($" # !getdagname(output, 0) # ")";
}

def SPIRV_GLFMixOp : SPIRV_GLTypedOp<
    "FMix", "Blends from `x` to `y` by the fraction `a`", (ins floats:$x, floats:$y, floats:$a), (outs floats:$result),
    [AllTypesMatch<["x", "y", "a", "result"]>]>;

def SPIRV_GLLdexpOp : SPIRV_GLTypedOp<
    "Ldexp", "Multiplies a float by a power of 2", (ins floats:$x, integers:$exp), (outs floats:$y),
    [AllTypesMatch<["x", "y"]>]> {
  let rules = [
    Rule<"$x.ty().is_vector() == $exp.ty().is_vector()", "operands must both be scalars or vectors">,
    Rule<"$x.ty().lanes() == $exp.ty().lanes()", "operands must have the same number of elements">,
  ];
}

def SPIRV_GLFrexpStructOp : SPIRV_GLTypedOp<
    "FrexpStruct", "Splits a float into significand and exponent", (ins floats:$operand),
    (outs SPIRV_AnyStruct:$result)> {
  defvar memberOne = "member one of the resulting struct type ";
  let rules = [
    PlainRule<"let Some((significand, exponent)) = $result.ty().pair()",
              "result type must be a struct type with two memebers">,
    PlainRule<"significand == $operand.ty()",
              "member zero of the resulting struct type must be the same type as the operand">,
    When<"exponent.is_vector()", [
      PlainRule<"exponent.element()?.integer_width()? == 32",
                memberOne # "mustbe a scalar or vector of 32 bit integer type">,
    ], [
      PlainRule<"exponent.integer_width()? == 32", memberOne # "must be a scalar or vector of 32 bit integer type">,
    ]>,
    PlainRule<"exponent.element_count() == significand.element_count()",
              memberOne # "must have the same number of components as the operand type">,
  ];
}

foreach entry = [["Half2x16", "two halves"], ["Snorm4x8", "four bytes that each stand for -1 to 1"]] in {
  defvar unpacked = VectorOfLengthAndType<[!if(!eq(entry[0], "Half2x16"), 2, 4)], [SPIRV_Float32]>;
  def SPIRV_GLPack#entry[0]#"Op" : SPIRV_GLTypedOp<
      "Pack" # entry[0], "Packs floats into a word as " # entry[1], (ins unpacked:$operand),
      (outs SPIRV_Int32:$result)>;
  def SPIRV_GLUnpack#entry[0]#"Op" : SPIRV_GLTypedOp<
      "Unpack" # entry[0], "Reads a word as " # entry[1], (ins SPIRV_Int32:$operand), (outs unpacked:$result)>;
}

class SPIRV_ResultIsElementOf<string operand>
    : TypesMatchWith<"result type must match operand element type", operand, "result", "$_self.element_or_self()">;

def SPIRV_GLLengthOp : SPIRV_Instruction<"GL.Length", "Measures a vector", [Pure, SPIRV_ResultIsElementOf<"operand">]> {
  let arguments = (ins floats:$operand);
  let results = (outs SPIRV_Float:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `->` type($result)";
}

def SPIRV_GLDistanceOp : SPIRV_Instruction<"GL.Distance", "Measures from one point to another", [
    Pure, AllTypesMatch<["p0", "p1"]>, SPIRV_ResultIsElementOf<"p0">]> {
  let arguments = (ins floats:$p0, floats:$p1);
  let results = (outs SPIRV_Float:$result);
  let assemblyFormat = "operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)";
}
