// Matrices, and the cooperative matrices that a group of invocations holds together.

// `%r = op %x, %y : type, type -> type`
class SPIRV_MatrixOp<string mnemonic, string text, dag inputs, Type output, list<Trait> traits = []>
    : SPIRV_Instruction<mnemonic, text, [Pure] # traits> {
  defvar types = !foreach(i, !range(!size(inputs)), "type($" # !getdagname(inputs, i) # ")");
  let arguments = inputs;
  let results = (outs output:$result);
  let assemblyFormat = "operands attr-dict `:` " # !interleave(types, " `,` ") # " `->` type($result)";
}

// Binds `name` to the `MatrixShape` of a value.
class SPIRV_LetShape<string name, code value> : Let<name, "MatrixShape::of(" # value # ".ty())?">;

def SPIRV_TransposeOp
    : SPIRV_MatrixOp<"Transpose", "Swaps rows and columns", (ins SPIRV_AnyMatrix:$matrix), SPIRV_AnyMatrix> {
  let rules = [
    SPIRV_LetShape<"input", "$matrix">, SPIRV_LetShape<"output", "$result">,
    PlainRule<"input.rows == output.columns", "input matrix rows count must be equal to output matrix columns count">,
    PlainRule<"input.columns == output.rows", "input matrix columns count must be equal to output matrix rows count">,
    PlainRule<"input.element == output.element", "input and output matrices must have the same component type">,
  ];
}

def SPIRV_MatrixTimesScalarOp
    : SPIRV_Instruction<"MatrixTimesScalar", "Scales a matrix", [Pure, AllTypesMatch<["matrix", "result"]>]> {
  defvar matrix = AnyTypeOf<[SPIRV_AnyMatrix, SPIRV_CoopMatrixOfType<[SPIRV_Float]>]>;
  let arguments = (ins matrix:$matrix, SPIRV_Float:$scalar);
  let results = (outs matrix:$result);
  let assemblyFormat = "operands attr-dict `:` type($matrix) `,` type($scalar)";
  let rules = [Rule<"MatrixShape::of($matrix.ty())?.element == $scalar.ty()",
                    "input matrix components' type and scaling value must have the same type">];
}

defvar floatMatrix = SPIRV_MatrixOf<SPIRV_Float>;
defvar floatVector = SPIRV_VectorOf<SPIRV_Float>;

class SPIRV_MatrixVectorOp<string mnemonic, string text, dag inputs, list<RuleStep> fit>
    : SPIRV_MatrixOp<mnemonic, text, inputs, floatVector, [AllElementTypesMatch<["vector", "result"]>]> {
  let rules = [SPIRV_LetShape<"shape", "$matrix">,
               Let<"(given, made)", "($vector.ty().lanes(), $result.ty().lanes())">] # fit;
}

def SPIRV_MatrixTimesVectorOp : SPIRV_MatrixVectorOp<
    "MatrixTimesVector", "Multiplies a matrix by a column", (ins floatMatrix:$matrix, floatVector:$vector), [
  Rule<"shape.columns == given", "matrix columns (${shape.columns}) must match vector operand size (${given})">,
  Rule<"shape.rows == made", "result size (${made}) must match the matrix rows (${shape.rows})">,
  Rule<"shape.element == $result.ty().lane_type()", "matrix and result element types must match">,
]>;

def SPIRV_VectorTimesMatrixOp : SPIRV_MatrixVectorOp<
    "VectorTimesMatrix", "Multiplies a row by a matrix", (ins floatVector:$vector, floatMatrix:$matrix), [
  Rule<"shape.rows == given",
       "number of components in vector must equal the number of components in each column in matrix">,
  Rule<"shape.columns == made", "number of columns in matrix must equal the number of components in result">,
  Rule<"shape.element == $result.ty().lane_type()",
       "matrix must be a matrix with the same component type as the component type in result">,
]>;

def SPIRV_MatrixTimesMatrixOp : SPIRV_MatrixOp<
    "MatrixTimesMatrix", "Multiplies matrices", (ins SPIRV_AnyMatrix:$leftmatrix, SPIRV_AnyMatrix:$rightmatrix),
    SPIRV_AnyMatrix> {
  let rules = [
    SPIRV_LetShape<"left", "$leftmatrix">, SPIRV_LetShape<"right", "$rightmatrix">,
    SPIRV_LetShape<"product", "$result">,
    PlainRule<"left.columns == right.rows", "left matrix columns' count must be equal to the right matrix rows' count">,
    PlainRule<"right.columns == product.columns", "right and result matrices must have equal columns' count">,
    PlainRule<"right.element == product.element", "right and result matrices' component type must be the same">,
    PlainRule<"left.element == product.element", "left and result matrices' component type must be the same">,
    PlainRule<"left.rows == product.rows", "left and result matrices must have equal rows' count">,
    Rule<"$SPIRV_Float.accepts(product.element)",
         "matrix components must be 16/32/64-bit float, but got '${product.element}'">,
  ];
}

def SPIRV_KHRCooperativeMatrixLengthOp : SPIRV_Instruction<
    "KHR.CooperativeMatrixLength", "Counts the elements of a cooperative matrix that one invocation holds", [Pure]> {
  let arguments = (ins TypeAttrOf<SPIRV_AnyCooperativeMatrix>:$cooperative_matrix_type);
  let results = (outs SPIRV_Int32:$result);
  let assemblyFormat = "attr-dict `:` $cooperative_matrix_type";
}

// `unfit` is the flag that belongs to an access in the other direction.
class SPIRV_CooperativeAccessOp<string verb, string text, dag inputs, string unfit, string resultFormat = "">
    : SPIRV_Instruction<"KHR.CooperativeMatrix" # verb, text> {
  defvar leading = !foreach(i, !range(!size(inputs)), "$" # !getdagname(inputs, i) # " `,` ");
  let arguments = !con(inputs, (ins SPIRV_KHR_CooperativeMatrixLayoutAttr:$matrix_layout, SPIRV_Integer:$stride,
                                    OptionalAttr<SPIRV_MemoryAccessAttr>:$memory_operand, SPIRV_Alignment:$alignment));
  let assemblyFormat = !interleave(leading, "") # "$stride `,` $matrix_layout (`,` $memory_operand^)? "
                       "(`,` $alignment^)? attr-dict `:` type(operands)" # resultFormat;
  let knownAmbiguity = "An alignment comes only after a memory operand.";
  let rules = [
    Let<"pointee", "$pointer.ty().pointee()">,
    Rule<"pointee?.is_vector() || $SPIRV_AnyScalar.accepts(pointee?)",
         "Pointer must point to a scalar or vector type but provided '${pointee}'">,
    Let<"flags", "$memory_operand.unwrap_or(MemoryAccess::None)">,
    Rule<"!flags.contains(MemoryAccess::" # unfit # ")", "not compatible with memory operand '" # unfit # "'">,
    When<"flags.contains(MemoryAccess::Aligned)", [
      Rule<"$_has(alignment)", "missing value for the 'Aligned' memory operand">,
    ], [
      Rule<"!$_has(alignment)", "found alignment attribute for non-'Aligned' memory operand">,
    ]>,
  ];
}

def SPIRV_KHRCooperativeMatrixLoadOp : SPIRV_CooperativeAccessOp<
    "Load", "Reads a cooperative matrix from memory", (ins SPIRV_AnyPtr:$pointer), "MakePointerAvailable",
    " `->` type($result)"> {
  let results = (outs SPIRV_AnyCooperativeMatrix:$result);
}

def SPIRV_KHRCooperativeMatrixStoreOp : SPIRV_CooperativeAccessOp<
    "Store", "Writes a cooperative matrix to memory", (ins SPIRV_AnyPtr:$pointer, SPIRV_AnyCooperativeMatrix:$object),
    "MakePointerVisible">;

class SPIRV_HasRole<int operand, string name, string role>
    : Rule<"$" # name # ".ty().cast::<CooperativeMatrixType>()?.role() == CooperativeMatrixUseKHR::" # role,
           "operand #" # operand # " must be of use '" # role # "'">;

def SPIRV_KHRCooperativeMatrixMulAddOp : SPIRV_Instruction<
    "KHR.CooperativeMatrixMulAdd", "Gives `a * b + c` for cooperative matrices",
    [Pure, AllTypesMatch<["c", "result"]>]> {
  let arguments = (ins SPIRV_AnyCooperativeMatrix:$a, SPIRV_AnyCooperativeMatrix:$b, SPIRV_AnyCooperativeMatrix:$c,
                       OptionalAttr<SPIRV_KHR_CooperativeMatrixOperandsAttr>:$matrix_operands);
  let results = (outs SPIRV_AnyCooperativeMatrix:$result);
  let assemblyFormat = "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)";
  let rules = [
    SPIRV_HasRole<0, "a", "MatrixA">, SPIRV_HasRole<1, "b", "MatrixB">, SPIRV_HasRole<2, "c", "MatrixAcc">,
    Rule<"all_equal($_op.operands().types().map(|ty| ty.cast().map(CooperativeMatrixType::scope)))",
         "matrix scope mismatch">,
    SPIRV_LetShape<"left", "$a">, SPIRV_LetShape<"right", "$b">, SPIRV_LetShape<"sum", "$c">,
    Rule<"left.rows == sum.rows", "matrix size mismatch on dimension 'M'">,
    Rule<"right.columns == sum.columns", "matrix size mismatch on dimension 'N'">,
    Rule<"left.columns == right.rows", "matrix size mismatch on dimension 'K'">,
    Rule<"!$_has(matrix_operands) || [left, right, sum].iter().all(|shape| shape.element.is_integer())",
         "Matrix Operands require all matrix element types to be Integer Types">,
  ];
}
