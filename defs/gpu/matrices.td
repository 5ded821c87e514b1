// Matrices that the threads of a subgroup hold and multiply together.

#ifndef GPU_MATRICES
#define GPU_MATRICES

include "gpu/base.td"

defvar GPU_matrixElements = [SI8, UI8, I32, F16, F32, F64];

def GPU_MatrixElement : AnyTypeOf<GPU_matrixElements>;

def GPU_MMAMatrixType : TypeDef<GPU_Dialect, "MMAMatrix"> {
  let mnemonic = "mma_matrix";
  let summary = "A matrix in the role `AOp`, `BOp` or `COp` of `C += A * B`";
  let parameters = (ins "DenseI64ArrayAttr":$dimensions, "Type":$elementType, "String":$role);
  let assemblyFormat = "`<` custom<MatrixShape>($dimensions, $elementType) `,` $role `>`";
  let rules = [
    Rule<[{ matches!($role, "AOp" | "BOp" | "COp") }], "operand expected to be one of AOp, BOp or COp">,
    Rule<"$dimensions.len() == 2 && $dimensions.iter().all(|&size| size >= 0)", "MMAMatrixType must have exactly two dimensions">,
    Rule<"$GPU_MatrixElement.accepts($elementType)", "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64">,
  ];
}

// Unlike the `TypeDef`, these leave `!gpu.mma_matrix` in an op's text.
def GPU_Matrix : Type<RustPred<"$_self.is::<MMAMatrixType>()">, "MMAMatrix type">;
class GPU_MatrixOf<list<Type> elements>
    : Type<And<[Is<GPU_Matrix>, Each<"element type", "matrix_element($_self)", AnyTypeOf<elements>>]>,
           "gpu.mma_matrix of " # AnyTypeOf<elements>.summary # " values">;

defvar GPU_storedElements = [I8, I32, F16, F32, F64];
defvar GPU_MatrixMemory = MemRefOf<!listconcat(GPU_storedElements, [VectorOfRankAndType<[1], GPU_storedElements>])>;

// Rows lie `leadDimension` elements apart, from the element at `indices` on.
defvar GPU_matrixPlace = (ins Variadic<Index>:$indices, IndexAttr:$leadDimension, UnitAttr:$transpose);

class GPU_HasRowsIn<string memref, string noun>
    : PlainRule<"$" # memref # ".ty().strides()?.strides.last().is_none_or(|&stride| stride == 1)",
                "expected " # noun # " memref most minor dim must have unit stride">;
class GPU_StartsIn<string memref> : IndicesInto<memref, "indices", "expected ${rank} indices, but got ${$indices.len()}">;

def GPU_SubgroupMmaLoadMatrixOp : GPU_Op<"subgroup_mma_load_matrix", "Reads a matrix from a buffer"> {
  let arguments = !con((ins Arg<GPU_MatrixMemory, "", [MemRead]>:$srcMemref), GPU_matrixPlace);
  let results = (outs GPU_Matrix:$res);
  let assemblyFormat = "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)";
  let rules = [GPU_HasRowsIn<"srcMemref", "source">, GPU_StartsIn<"srcMemref">];
}

def GPU_SubgroupMmaStoreMatrixOp : GPU_Op<"subgroup_mma_store_matrix", "Writes a matrix to a buffer"> {
  let arguments = !con((ins GPU_MatrixOf<GPU_matrixElements>:$src, Arg<GPU_MatrixMemory, "", [MemWrite]>:$dstMemref),
                       GPU_matrixPlace);
  let assemblyFormat = "$src `,` $dstMemref `[` $indices `]` attr-dict `:` type($src) `,` type($dstMemref)";
  let rules = [
    GPU_HasRowsIn<"dstMemref", "destination">,
    PlainRule<[{ $src.ty().cast::<MMAMatrixType>()?.role() == "COp" }],
              "expected the operand matrix being stored to have 'COp' operand type">,
    GPU_StartsIn<"dstMemref">,
  ];
}

defvar GPU_Factor = GPU_MatrixOf<[SI8, UI8, F16, F32, F64]>;

def GPU_SubgroupMmaComputeOp : GPU_Op<"subgroup_mma_compute", "Gives `C + A * B`", [Pure, AllTypesMatch<["opC", "res"]>]> {
  let arguments = (ins GPU_Factor:$opA, GPU_Factor:$opB, GPU_MatrixOf<[I32, F16, F32, F64]>:$opC, UnitAttr:$a_transpose,
                       UnitAttr:$b_transpose);
  let results = (outs GPU_Matrix:$res);
  let assemblyFormat = "$opA `,` $opB `,` $opC attr-dict `:` type($opA) `,` type($opB) `->` type($res)";
  let rules = [
    Let<"[Some(a), Some(b), Some(c)]", "[$opA, $opB, $opC].map(|matrix| matrix.ty().cast::<MMAMatrixType>())">,
    PlainRule<[{ [a.role(), b.role(), c.role()] == ["AOp", "BOp", "COp"] }], "operands must be in the order AOp, BOp, COp">,
    PlainRule<"a.dimensions()[1] == b.dimensions()[0] && c.dimensions() == [a.dimensions()[0], b.dimensions()[1]]",
              "operand shapes do not satisfy matmul constraints">,
  ];
}

class GPU_IsElementOf<string matrix, string scalar>
    : TypesMatchWith<"value type matches element type of mma_matrix", matrix, scalar, "matrix_element($_self)?">;

def GPU_SubgroupMmaConstantMatrixOp : GPU_Op<"subgroup_mma_constant_matrix", "Makes a matrix whose elements are all one value",
                                             [Pure, GPU_IsElementOf<"res", "value">]> {
  let arguments = (ins AnyTypeOf<[SI8, UI8, I32, F16, F32]>:$value);
  let results = (outs GPU_Matrix:$res);
  let assemblyFormat = "$value attr-dict `:` type($res)";
}

def GPU_SubgroupMmaExtractThreadLocalOp : GPU_Op<"subgroup_mma_extract_thread_local",
    "Gives one of the elements that this thread holds", [Pure, GPU_IsElementOf<"matrix", "res">]> {
  let arguments = (ins GPU_Matrix:$matrix, Variadic<Index>:$indices);
  let results = (outs GPU_Number:$res);
  let assemblyFormat = "$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)";
}

def GPU_SubgroupMmaInsertThreadLocalOp : GPU_Op<"subgroup_mma_insert_thread_local",
    "Replaces one of the elements that this thread holds", [Pure, GPU_IsElementOf<"matrix", "value">]> {
  let arguments = (ins GPU_Number:$value, GPU_Matrix:$matrix, Variadic<Index>:$indices);
  let results = (outs GPU_Matrix:$res);
  let assemblyFormat = "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)";
}

def GPU_MMAElementwise : GPU_Enum<"MMAElementwiseOp", "elementwise operation to apply to mma matrix",
  ["addf", "mulf", "subf", "maxf", "minf", "divf", "addi", "muli", "subi", "divs", "divu", "negatef", "negates", "extf"]>;
def MMAElementWiseAttr : EnumAttr<GPU_Dialect, GPU_MMAElementwise, "mma_element_wise">;

def GPU_SubgroupMmaElementwiseOp : GPU_Op<"subgroup_mma_elementwise", "Applies an operation to each element", [Pure]> {
  let arguments = (ins Variadic<GPU_Matrix>:$args, MMAElementWiseAttr:$opType);
  let results = (outs GPU_Matrix:$res);
  let assemblyFormat = "$opType $args attr-dict `:` functional-type($args, $res)";
}

#endif
