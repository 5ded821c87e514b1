// Arithmetic, comparisons, conversions and the extended instruction sets.

spirv.func @floats(%x: f32, %v: vector<3xf32>, %m: !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>, %b: vector<2xbf16>) "None" {
  %0 = spirv.FAdd %v, %v : vector<3xf32>
  %1 = spirv.FSub %v, %v : vector<3xf32>
  %2 = spirv.FMul %v, %v : vector<3xf32>
  %3 = spirv.FDiv %v, %v : vector<3xf32>
  %4 = spirv.FMod %v, %v : vector<3xf32>
  %5 = spirv.FRem %v, %v : vector<3xf32>
  %6 = spirv.FNegate %m : !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
  %7 = spirv.VectorTimesScalar %v, %x : (vector<3xf32>, f32) -> vector<3xf32>
  %8 = spirv.Dot %b, %b : vector<2xbf16> -> bf16
  spirv.Return
}

spirv.func @integers(%i: i32, %w: vector<4xi8>) "None" {
  %0 = spirv.IAdd %i, %i : i32
  %1 = spirv.ISub %i, %i : i32
  %2 = spirv.IMul %i, %i : i32
  %3 = spirv.SDiv %i, %i : i32
  %4 = spirv.UDiv %i, %i : i32
  %5 = spirv.SMod %i, %i : i32
  %6 = spirv.SRem %i, %i : i32
  %7 = spirv.UMod %i, %i : i32
  %8 = spirv.BitwiseAnd %i, %i : i32
  %9 = spirv.BitwiseOr %i, %i : i32
  %10 = spirv.BitwiseXor %i, %i : i32
  %11 = spirv.SNegate %w : vector<4xi8>
  %12 = spirv.Not %w : vector<4xi8>
  %13 = spirv.BitCount %w : vector<4xi8>
  %14 = spirv.BitReverse %w : vector<4xi8>
  %15 = spirv.IAddCarry %i, %i : !spirv.struct<(i32, i32)>
  %16 = spirv.ISubBorrow %i, %i : !spirv.struct<(i32, i32)>
  %17 = spirv.SMulExtended %i, %i : !spirv.struct<(i32, i32)>
  %18 = spirv.UMulExtended %i, %i : !spirv.struct<(i32, i32)>
  %19 = spirv.ShiftLeftLogical %i, %i : i32, i32
  %20 = spirv.ShiftRightLogical %i, %i : i32, i32
  %21 = spirv.ShiftRightArithmetic %i, %i : i32, i32
  %22 = spirv.BitFieldSExtract %w, %i, %i : vector<4xi8>, i32, i32
  %23 = spirv.BitFieldUExtract %w, %i, %i : vector<4xi8>, i32, i32
  %24 = spirv.BitFieldInsert %w, %w, %i, %i : vector<4xi8>, i32, i32
  %25 = spirv.SDot %w, %w : vector<4xi8> -> i32
  %26 = spirv.UDot %w, %w : vector<4xi8> -> i32
  %27 = spirv.SUDot %w, %w : vector<4xi8> -> i32
  %28 = spirv.SDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %29 = spirv.UDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %30 = spirv.SUDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  spirv.Return
}

spirv.func @tests(%x: f32, %v: vector<3xf32>, %i: i32, %c: i1) "None" {
  %0 = spirv.FOrdEqual %v, %v : vector<3xf32>
  %1 = spirv.FOrdNotEqual %v, %v : vector<3xf32>
  %2 = spirv.FOrdLessThan %v, %v : vector<3xf32>
  %3 = spirv.FOrdLessThanEqual %v, %v : vector<3xf32>
  %4 = spirv.FOrdGreaterThan %v, %v : vector<3xf32>
  %5 = spirv.FOrdGreaterThanEqual %v, %v : vector<3xf32>
  %6 = spirv.FUnordEqual %v, %v : vector<3xf32>
  %7 = spirv.FUnordNotEqual %v, %v : vector<3xf32>
  %8 = spirv.FUnordLessThan %v, %v : vector<3xf32>
  %9 = spirv.FUnordLessThanEqual %v, %v : vector<3xf32>
  %10 = spirv.FUnordGreaterThan %v, %v : vector<3xf32>
  %11 = spirv.FUnordGreaterThanEqual %v, %v : vector<3xf32>
  %12 = spirv.Ordered %v, %v : vector<3xf32>
  %13 = spirv.Unordered %v, %v : vector<3xf32>
  %14 = spirv.IEqual %i, %i : i32
  %15 = spirv.INotEqual %i, %i : i32
  %16 = spirv.SLessThan %i, %i : i32
  %17 = spirv.SLessThanEqual %i, %i : i32
  %18 = spirv.SGreaterThan %i, %i : i32
  %19 = spirv.SGreaterThanEqual %i, %i : i32
  %20 = spirv.ULessThan %i, %i : i32
  %21 = spirv.ULessThanEqual %i, %i : i32
  %22 = spirv.UGreaterThan %i, %i : i32
  %23 = spirv.UGreaterThanEqual %i, %i : i32
  %24 = spirv.IsNan %x : f32
  %25 = spirv.IsInf %x : f32
  %26 = spirv.IsFinite %x : f32
  %27 = spirv.LogicalAnd %c, %c : i1
  %28 = spirv.LogicalOr %c, %c : i1
  %29 = spirv.LogicalEqual %c, %c : i1
  %30 = spirv.LogicalNotEqual %c, %c : i1
  %31 = spirv.LogicalNot %c : i1
  %32 = spirv.Select %0, %v, %v : vector<3xi1>, vector<3xf32>
  spirv.Return
}

spirv.func @conversions(%x: f32, %i: i32, %h: i16, %p: !spirv.ptr<i8, Workgroup>, %g: !spirv.ptr<i8, Generic>) "None" {
  %0 = spirv.FConvert %x : f32 to bf16
  %1 = spirv.SConvert %i : i32 to i64
  %2 = spirv.UConvert %i : i32 to i64
  %3 = spirv.ConvertFToS %x : f32 to i8
  %4 = spirv.ConvertFToU %x : f32 to i8
  %5 = spirv.ConvertSToF %i : i32 to f16
  %6 = spirv.ConvertUToF %i : i32 to f16
  %7 = spirv.INTEL.ConvertFToBF16 %x : f32 to i16
  %8 = spirv.INTEL.ConvertBF16ToF %h : i16 to f32
  %9 = spirv.INTEL.RoundFToTF32 %x : f32 to f32
  %10 = spirv.Bitcast %x : f32 to vector<2xi16>
  %11 = spirv.ConvertPtrToU %p : !spirv.ptr<i8, Workgroup> to i64
  %12 = spirv.ConvertUToPtr %i : i32 to !spirv.ptr<i8, Generic>
  %13 = spirv.PtrCastToGeneric %p : !spirv.ptr<i8, Workgroup> to !spirv.ptr<i8, Generic>
  %14 = spirv.GenericCastToPtr %g : !spirv.ptr<i8, Generic> to !spirv.ptr<i8, Function>
  %15 = spirv.GenericCastToPtrExplicit %g : !spirv.ptr<i8, Generic> to !spirv.ptr<i8, Function>
  spirv.Return
}

spirv.func @glsl(%x: f32, %v: vector<3xf32>, %i: i32) "None" {
  %0 = spirv.GL.Sin %x : f32
  %1 = spirv.GL.Cos %x : f32
  %2 = spirv.GL.Tan %x : f32
  %3 = spirv.GL.Sinh %x : f32
  %4 = spirv.GL.Cosh %x : f32
  %5 = spirv.GL.Tanh %x : f32
  %6 = spirv.GL.Asin %x : f32
  %7 = spirv.GL.Acos %x : f32
  %8 = spirv.GL.Atan %x : f32
  %9 = spirv.GL.Asinh %x : f32
  %10 = spirv.GL.Acosh %x : f32
  %11 = spirv.GL.Atanh %x : f32
  %12 = spirv.GL.Exp %x : f32
  %13 = spirv.GL.Exp2 %x : f32
  %14 = spirv.GL.Log %x : f32
  %15 = spirv.GL.Log2 %x : f32
  %16 = spirv.GL.Ceil %x : f32
  %17 = spirv.GL.Floor %x : f32
  %18 = spirv.GL.Fract %x : f32
  %19 = spirv.GL.Round %x : f32
  %20 = spirv.GL.RoundEven %x : f32
  %21 = spirv.GL.FAbs %x : f32
  %22 = spirv.GL.FSign %x : f32
  %23 = spirv.GL.Sqrt %x : f32
  %24 = spirv.GL.InverseSqrt %x : f32
  %25 = spirv.GL.Normalize %v : vector<3xf32>
  %26 = spirv.GL.SAbs %i : i32
  %27 = spirv.GL.SSign %i : i32
  %28 = spirv.GL.FindILsb %i : i32
  %29 = spirv.GL.FindUMsb %i : i32
  %30 = spirv.GL.FindSMsb %i : i32
  %31 = spirv.GL.Pow %v, %v : vector<3xf32>
  %32 = spirv.GL.Cross %v, %v : vector<3xf32>
  %33 = spirv.GL.Reflect %v, %v : vector<3xf32>
  %34 = spirv.GL.FMin %v, %v : vector<3xf32>
  %35 = spirv.GL.FMax %v, %v : vector<3xf32>
  %36 = spirv.GL.SMin %i, %i : i32
  %37 = spirv.GL.SMax %i, %i : i32
  %38 = spirv.GL.UMin %i, %i : i32
  %39 = spirv.GL.UMax %i, %i : i32
  %40 = spirv.GL.SClamp %i, %i, %i : i32
  %41 = spirv.GL.UClamp %i, %i, %i : i32
  %42 = spirv.GL.Fma %x, %x, %x {precise} : f32
  %43 = spirv.GL.FClamp(%v, %x, %x) : (vector<3xf32>, f32, f32) -> vector<3xf32>
  %44 = spirv.GL.FMix %x : f32, %x : f32, %x : f32 -> f32
  %45 = spirv.GL.Ldexp %x : f32, %i : i32 -> f32
  %46 = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i32)>
  %47 = spirv.GL.Length %v : vector<3xf32> -> f32
  %48 = spirv.GL.Distance %v, %v : vector<3xf32>, vector<3xf32> -> f32
  %two = spirv.GL.UnpackHalf2x16 %i : i32 -> vector<2xf32>
  %four = spirv.GL.UnpackSnorm4x8 %i : i32 -> vector<4xf32>
  %49 = spirv.GL.PackHalf2x16 %two : vector<2xf32> -> i32
  %50 = spirv.GL.PackSnorm4x8 %four : vector<4xf32> -> i32
  spirv.Return
}

spirv.func @opencl(%x: f64, %i: i32, %text: !spirv.ptr<i8, UniformConstant>) "None" {
  %0 = spirv.CL.sin %x : f64
  %1 = spirv.CL.cos %x : f64
  %2 = spirv.CL.tan %x : f64
  %3 = spirv.CL.sinh %x : f64
  %4 = spirv.CL.cosh %x : f64
  %5 = spirv.CL.tanh %x : f64
  %6 = spirv.CL.asin %x : f64
  %7 = spirv.CL.acos %x : f64
  %8 = spirv.CL.atan %x : f64
  %9 = spirv.CL.asinh %x : f64
  %10 = spirv.CL.acosh %x : f64
  %11 = spirv.CL.atanh %x : f64
  %12 = spirv.CL.ceil %x : f64
  %13 = spirv.CL.floor %x : f64
  %14 = spirv.CL.rint %x : f64
  %15 = spirv.CL.round %x : f64
  %16 = spirv.CL.fabs %x : f64
  %17 = spirv.CL.exp %x : f64
  %18 = spirv.CL.log %x : f64
  %19 = spirv.CL.erf %x : f64
  %20 = spirv.CL.sqrt %x : f64
  %21 = spirv.CL.rsqrt %x : f64
  %22 = spirv.CL.atan2 %x, %x : f64
  %23 = spirv.CL.pow %x, %x : f64
  %24 = spirv.CL.fmin %x, %x : f64
  %25 = spirv.CL.fmax %x, %x : f64
  %26 = spirv.CL.fma %x, %x, %x : f64
  %27 = spirv.CL.mix %x, %x, %x : f64
  %28 = spirv.CL.s_abs %i : i32
  %29 = spirv.CL.s_min %i, %i : i32
  %30 = spirv.CL.s_max %i, %i : i32
  %31 = spirv.CL.u_min %i, %i : i32
  %32 = spirv.CL.u_max %i, %i : i32
  %33 = spirv.CL.printf %text %x, %i : !spirv.ptr<i8, UniformConstant>, f64, i32 -> i32
  spirv.Return
}
