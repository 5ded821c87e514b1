// Calls of a library for sparse matrices, such as cuSPARSE.

#ifndef GPU_SPARSE
#define GPU_SPARSE

include "gpu/base.td"

def GPU_DenseHandle : GPU_OpaqueType<"SparseDnTensorHandle", "sparse.dntensor_handle", "dense tensor handle type">;
def GPU_SparseHandle : GPU_OpaqueType<"SparseSpMatHandle", "sparse.spmat_handle", "sparse matrix handle type">;
def GPU_SpGEMMHandle : GPU_OpaqueType<"SparseSpGEMMOpHandle", "sparse.spgemmop_handle", "SpGEMM operation handle type">;

// Operands of one type, and their syntax.
class GPU_Operands<Type type, list<string> names> {
  dag arguments = !dag(ins, !listsplat(type, !size(names)), names);
  string values = " $" # !interleave(names, " `,` $") # " ";
  string types = " type($" # !interleave(names, ") `,` type($") # ") ";
}

// `%rows, %cols, %positions, %values : types of the buffers`
class GPU_CreateSparseOp<string layout, string text, list<string> sizes, list<string> buffers,
                         GPU_Operands counts = GPU_Operands<Index, sizes>, GPU_Operands parts = GPU_Operands<AnyMemRef, buffers>>
    : GPU_AsyncOp<"create_" # layout, "Makes a sparse matrix of " # text, !con(counts.arguments, parts.arguments),
                  !strconcat(counts.values, "`,`", parts.values, "attr-dict `:`", parts.types), (outs GPU_SparseHandle:$spmat)>;

defvar GPU_counts = ["rows", "cols", "nnz"];

def GPU_CreateCooOp : GPU_CreateSparseOp<"coo", "a list of rows and one of columns", GPU_counts, ["rowIdxs", "colIdxs", "values"]>;
def GPU_CreateCooAoSOp : GPU_CreateSparseOp<"coo_aos", "pairs of a row and a column", GPU_counts, ["idxs", "values"]>;
def GPU_CreateCsrOp : GPU_CreateSparseOp<"csr", "compressed rows", GPU_counts, ["rowPos", "colIdxs", "values"]>;
def GPU_CreateCscOp : GPU_CreateSparseOp<"csc", "compressed columns", GPU_counts, ["colPos", "rowIdxs", "values"]>;
def GPU_CreateBsrOp : GPU_CreateSparseOp<"bsr", "compressed rows of blocks", ["brows", "bcols", "bnnz", "rBlockSize", "cBlockSize"],
                                         ["bRowPos", "bColIdxs", "values"]>;

def GPU_Pruning : GPU_Enum<"Prune2To4SpMatFlag", "pruning strategy for 2:4 sparse matrix", ["NONE", "PRUNE_ONLY", "PRUNE_AND_CHECK"]>;
def GPU_Prune2To4SpMatFlagAttr : EnumAttr<GPU_Dialect, GPU_Pruning, "prune_2to4_spmat_flag">;

def GPU_Create2To4SpMatOp : GPU_AsyncOp<"create_2to4_spmat", "Makes a sparse matrix that keeps two of every four elements",
  (ins Index:$rows, Index:$cols, DefaultValuedAttr<GPU_Prune2To4SpMatFlagAttr, "PRUNE_AND_CHECK">:$pruneFlag, AnyMemRef:$memref),
  "`{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)", (outs GPU_SparseHandle:$spMat)>;

def GPU_CreateDnTensorOp : GPU_AsyncOp<"create_dn_tensor", "Makes a dense vector or matrix of a buffer",
  (ins AnyMemRef:$memref, Variadic<Index>:$dims), "$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)",
  (outs GPU_DenseHandle:$dnTensor), [AttrSizedOperandSegments]>;

def GPU_SpGEMMCreateDescrOp : GPU_AsyncOp<"spgemm_create_descr", "Starts a product of two sparse matrices", (ins), "attr-dict",
                                          (outs GPU_SpGEMMHandle:$desc)>;

class GPU_HandleOp<string mnemonic, string text, Type handle, string name, dag given = (outs)>
    : GPU_AsyncOp<mnemonic, text, !dag(ins, [handle], [name]), "$" # name # " attr-dict", given>;

def GPU_DestroyDnTensorOp : GPU_HandleOp<"destroy_dn_tensor", "Releases a dense vector or matrix", GPU_DenseHandle, "dnTensor">;
def GPU_DestroySpMatOp : GPU_HandleOp<"destroy_sp_mat", "Releases a sparse matrix", GPU_SparseHandle, "spmat">;
def GPU_SpGEMMDestroyDescrOp : GPU_HandleOp<"spgemm_destroy_descr", "Ends a product of two sparse matrices", GPU_SpGEMMHandle, "desc">;
def GPU_SpMatGetSizeOp : GPU_HandleOp<"spmat_get_size", "Counts the rows, columns and stored elements of a sparse matrix",
                                      GPU_SparseHandle, "spmat", (outs Index:$rows, Index:$cols, Index:$nnz)>;

defvar GPU_csrParts = GPU_Operands<AnyMemRef, ["positions", "coordinates", "values"]>;

def GPU_SetCsrPointersOp : GPU_AsyncOp<"set_csr_pointers", "Gives a matrix of compressed rows other buffers",
  !con((ins GPU_SparseHandle:$spmat), GPU_csrParts.arguments),
  !strconcat("$spmat `,`", GPU_csrParts.values, "attr-dict `:`", GPU_csrParts.types)>;

def GPU_TransposeMode : GPU_Enum<"TransposeMode", "transpose mode of sparse matrix supported by sparse tensor ops",
                                 ["NON_TRANSPOSE", "TRANSPOSE", "CONJUGATE_TRANSPOSE"]>;
def GPU_TransposeModeAttr : EnumAttr<GPU_Dialect, GPU_TransposeMode, "mat_transpose_mode">;

// The two factors of a product and what it is added to, as `%a{TRANSPOSE}, %b, %c`. A vector cannot be transposed.
class GPU_Product<list<Type> types, list<string> names, list<string> modes = ["modeA", "modeB"]> {
  dag arguments = !con(!dag(ins, !listsplat(DefaultValuedAttr<GPU_TransposeModeAttr, "NON_TRANSPOSE">, !size(modes)), modes),
                       !dag(ins, types, names), (ins TypeAttr:$computeType));
  string syntax = !interleave(!foreach(i, !range(names),
    " $" # names[i] # !if(!lt(i, !size(modes)), " (`{` $" # modes[i] # "^ `}`)? ", " ")), "`,`");
}

defvar GPU_spmv = GPU_Product<[GPU_SparseHandle, GPU_DenseHandle, GPU_DenseHandle], ["spmatA", "dnX", "dnY"], ["modeA"]>;
defvar GPU_spmm = GPU_Product<[GPU_SparseHandle, GPU_DenseHandle, GPU_DenseHandle], ["spmatA", "dnmatB", "dnmatC"]>;
defvar GPU_sddmm = GPU_Product<[GPU_DenseHandle, GPU_DenseHandle, GPU_SparseHandle], ["dnmatA", "dnmatB", "spmatC"]>;
defvar GPU_spgemm = GPU_Product<[GPU_SparseHandle, GPU_SparseHandle, GPU_SparseHandle], ["spmatA", "spmatB", "spmatC"]>;

class GPU_ProductOp<string mnemonic, string text, GPU_Product product, dag scratch = (ins AnyMemRef:$buffer), list<Trait> traits = []>
    : GPU_AsyncOp<mnemonic, text, !con(product.arguments, scratch),
                  !strconcat(product.syntax, "`,` $", !getdagname(scratch, 0), " attr-dict `:` type($", !getdagname(scratch, 0),
                             ") `into` $computeType"), traits = traits>;

def GPU_SpMVOp : GPU_ProductOp<"spmv", "Multiplies a sparse matrix by a dense vector", GPU_spmv>;
def GPU_SpMMOp : GPU_ProductOp<"spmm", "Multiplies a sparse matrix by a dense one", GPU_spmm, (ins Variadic<AnyMemRef>:$buffers),
                               [AttrSizedOperandSegments]>;
def GPU_SDDMMOp : GPU_ProductOp<"sddmm", "Multiplies dense matrices where a sparse one has elements", GPU_sddmm>;

class GPU_BufferSizeOp<string user, GPU_Product product, dag sizes = (outs Index:$bufferSz), string types = "", list<Trait> traits = []>
    : GPU_AsyncOp<user # "_buffer_size", "Says how much scratch memory `" # user # "` needs", product.arguments,
                  !strconcat(product.syntax, "attr-dict ", types, " `into` $computeType"), sizes, traits>;

def GPU_SpMVBufferSizeOp : GPU_BufferSizeOp<"spmv", GPU_spmv>;
def GPU_SpMMBufferSizeOp
    : GPU_BufferSizeOp<"spmm", GPU_spmm, (outs Variadic<Index>:$bufferSzs), "`:` type($bufferSzs)", [AttrSizedResultSegments]>;
def GPU_SDDMMBufferSizeOp : GPU_BufferSizeOp<"sddmm", GPU_sddmm>;

def GPU_SpGEMMStep : GPU_Enum<"SpGEMMWorkEstimationOrComputeKind",
  "choose whether spgemm_work_estimation_or_compute does work estimation or compute", ["WORK_ESTIMATION", "COMPUTE"]>;
def GPU_SpGEMMWorkEstimationOrComputeKindAttr : EnumAttr<GPU_Dialect, GPU_SpGEMMStep, "spgemm_work_estimation_or_compute_kind">;

def GPU_SpGEMMWorkEstimationOrComputeOp : GPU_AsyncOp<"spgemm_work_estimation_or_compute",
  "Takes a step of a product of two sparse matrices, or says how much scratch memory that needs",
  !con((ins GPU_SpGEMMHandle:$desc), GPU_spgemm.arguments, (ins Index:$bufferSz, AnyMemRef:$buffer, GPU_SpGEMMWorkEstimationOrComputeKindAttr:$kind)),
  !strconcat("`{` $kind `}`", GPU_spgemm.syntax,
             "`,` $desc `,` $bufferSz `,` $buffer attr-dict `:` $computeType `into` type($buffer)"),
  (outs Index:$bufferSzNew)>;

def GPU_SpGEMMCopyOp : GPU_AsyncOp<"spgemm_copy", "Stores the product of two sparse matrices",
  !con((ins GPU_SpGEMMHandle:$desc), GPU_spgemm.arguments), !strconcat(GPU_spgemm.syntax, "`,` $desc attr-dict `:` $computeType")>;

#endif
