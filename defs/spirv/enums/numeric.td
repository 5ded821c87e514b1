// Floats, reductions and matrices.

def SPIRV_FPEncodingAttr : SPIRV_EnumAttr<"FPEncoding", "f_p_encoding", (cases 0:$BFloat16KHR)>;

def SPIRV_FPRoundingModeAttr : SPIRV_EnumAttr<"FPRoundingMode", "fp_rounding_mode", (cases
  0:$RTE, 1:$RTZ, 2:$RTP, 3:$RTN
)>;

def SPIRV_FPFastMathModeAttr : SPIRV_FlagsAttr<"FPFastMathMode", "fastmath_mode", (cases
  0:$None, 0x1:$NotNaN, 0x2:$NotInf, 0x4:$NSZ, 0x8:$AllowRecip, 0x10:$Fast, 0x10000:$AllowContractFastINTEL,
  0x20000:$AllowReassocINTEL
), "Indicates a floating-point fast math flag">;

def SPIRV_GroupOperationAttr : SPIRV_EnumAttr<"GroupOperation", "group_operation", (cases
  0:$Reduce, 1:$InclusiveScan, 2:$ExclusiveScan, 3:$ClusteredReduce, 6:$PartitionedReduceNV,
  7:$PartitionedInclusiveScanNV, 8:$PartitionedExclusiveScanNV
)>;

def SPIRV_PackedVectorFormatAttr : SPIRV_EnumAttr<"PackedVectorFormat", "packed_vector_format", (cases
  0:$PackedVectorFormat4x8Bit
)>;

def SPIRV_MatrixLayoutAttr : SPIRV_EnumAttr<"MatrixLayout", "matrixLayout", (cases
  0:$ColumnMajor, 1:$RowMajor, 2:$PackedA, 3:$PackedB
)>;

def SPIRV_KHR_CooperativeMatrixUseAttr : SPIRV_EnumAttr<"CooperativeMatrixUseKHR", "coop_matrix_use_khr", (cases
  0:$MatrixA, 1:$MatrixB, 2:$MatrixAcc
), "valid SPIR-V Cooperative Matrix Use (KHR)">;

def SPIRV_KHR_CooperativeMatrixLayoutAttr
    : SPIRV_EnumAttr<"CooperativeMatrixLayoutKHR", "coop_matrix_layout_khr", (cases
  0:$RowMajor, 1:$ColumnMajor
), "valid SPIR-V Cooperative Matrix Layout (KHR)">;

def SPIRV_KHR_CooperativeMatrixOperandsAttr
    : SPIRV_FlagsAttr<"CooperativeMatrixOperandsKHR", "cooperative_matrix_operands_khr", (cases
  0:$None, 0x1:$ASigned, 0x2:$BSigned, 0x4:$CSigned, 0x8:$ResultSigned, 0x10:$AccSat
), "valid SPIR-V Cooperative Matrix Operands (KHR)">;
