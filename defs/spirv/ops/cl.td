// The OpenCL extended instruction set.

// The name of a view: `s_abs` gives `SPIRV_CLSAbsOp`.
class SPIRV_CLName<string function> {
  defvar start = !add(!find(function, "_"), 1);
  string text = "SPIRV_CL" # !toupper(!subst("_", "", !substr(function, 0, !add(start, 1))))
                # !substr(function, !add(start, 1)) # "Op";
}

foreach entry = SPIRV_Trigonometry # [
    ["ceil", "Rounds up"], ["floor", "Rounds down"], ["rint", "Rounds to nearest, ties to even"],
    ["round", "Rounds to nearest, ties away from zero"], ["fabs", "Gives a float's magnitude"],
    ["exp", "Raises e to a power"], ["log", "Gives the natural logarithm"], ["erf", "Gives Gauss's error function"],
    ["sqrt", "Gives the square root"], ["rsqrt", "Gives one over the square root"]] in {
  defvar function = !tolower(entry[0]);
  def SPIRV_CLName<function>.text : SPIRV_UnaryOp<"CL." # function, entry[1], SPIRV_Float>;
}

foreach entry = [
    ["atan2", "Gives the angle of the point (rhs, lhs)"], ["pow", "Raises a float to a power"],
    ["fmax", "Gives the greater float, passing over a NaN"], ["fmin", "Gives the lesser float, passing over a NaN"]] in
  def SPIRV_CLName<entry[0]>.text : SPIRV_MathBinaryOp<"CL." # entry[0], entry[1], SPIRV_Float>;

foreach entry = [["fma", "Gives `x * y + z`, rounded once"], ["mix", "Blends from `x` to `y` by the fraction `z`"]] in
  def SPIRV_CLName<entry[0]>.text
      : SPIRV_UniformOp<"CL." # entry[0], entry[1], floats, ["x", "y", "z"], [SameOperandsAndResultType]>;

def SPIRV_CLSAbsOp : SPIRV_UnaryOp<"CL.s_abs", "Gives a signed integer's magnitude", SPIRV_Integer>;

foreach sign = SPIRV_Signednesses in
  foreach extreme = SPIRV_Extremes in
    def SPIRV_CL#sign.letter#extreme[0]#"Op" : SPIRV_MathBinaryOp<
        "CL." # !tolower(sign.letter # "_" # extreme[0]), "Gives the " # extreme[1] # " " # sign.noun,
        SPIRV_Integer>;

def SPIRV_CLPrintfOp : SPIRV_Instruction<"CL.printf", "Writes formatted text to the host"> {
  let arguments = (ins SPIRV_AnyPtr:$format, Variadic<SPIRV_CoreType>:$arguments);
  let results = (outs SPIRV_Integer:$result);
  let assemblyFormat = "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)";
}
