// Intrinsics of several types. LLVM goes by the types of a call, so the suffix that names them can be left out.

// What the intrinsic needs when its result has one of these types.
class NVPTX_For<list<Type> results, int sm = 0, int ptx = 0> {
  list<Type> types = results;
  list<RuleStep> rules = !if(!eq(sm, 0), []<RuleStep>, [
    When<!interleave(!foreach(type, results, "$" # !cast<string>(type) # ".accepts($result.ty())"), " || "), [
      ForEach<"target", "targets($_op)", !foreach(need, NVPTX_Since<sm, ptx>.traits,
        Needs<!cast<Requirement>(need), "target",
              !strconcat("needs ${need} for '${$result.ty()}'", NVPTX_butItTargets)>)>]>]);
}

class NVPTX_ResultOf<list<NVPTX_For> cases> : AnyTypeOf<!listflatten(!foreach(case, cases, case.types))>;

// The last operand has the result's type.
class NVPTX_OverloadedOp<string mnemonic, string words, list<NVPTX_For> cases, list<Type> leading = []>
    : NVPTX_Op<mnemonic, words, NVPTX_ResultOf<cases>, leading # [NVPTX_ResultOf<cases>],
               [AllTypesMatch<[!if(!empty(leading), "a", "b"), "result"]>],
               !listflatten(!foreach(case, cases, case.rules))>;

def NVPTX_F32 : TypeAlias<F32, "float">;
def NVPTX_F64 : TypeAlias<F64, "double">;

defvar NVPTX_halves = [NVPTX_F16, NVPTX_F16x2]<Type>;
defvar NVPTX_bfloats = [NVPTX_BF16, NVPTX_BF16x2]<Type>;

def : NVPTX_OverloadedOp<"fabs", "Absolute value", [
  NVPTX_For<NVPTX_halves, 53, 65>, NVPTX_For<NVPTX_bfloats, 80, 70>, NVPTX_For<[NVPTX_F32, NVPTX_F64]>]>;
def : NVPTX_OverloadedOp<"fabs.ftz", "Absolute value", [NVPTX_For<NVPTX_halves, 53, 65>, NVPTX_For<[NVPTX_F32]>]>;

def : NVPTX_OverloadedOp<"ex2.approx", "Two to a power, roughly", [
  NVPTX_For<NVPTX_halves, 75, 70>, NVPTX_For<[NVPTX_F32]>]>;
def : NVPTX_OverloadedOp<"ex2.approx.ftz", "Two to a power, roughly", [
  NVPTX_For<NVPTX_bfloats, 90, 78>, NVPTX_For<[NVPTX_F32]>]>;

foreach scope = ["cta", "sys"] in
  def : NVPTX_OverloadedOp<"atomic.add.gen.f." # scope, "Adds to a number in memory, in one step", [
    NVPTX_For<[NVPTX_F16, NVPTX_F32, NVPTX_F64], 60, 50>, NVPTX_For<[NVPTX_BF16], 90, 78>], [LlvmIrPointer]>;

def NVPTX_Floats : AnyTypeOf<[AnyFloat, FixedVectorOfAnyRank<[AnyFloat]>], "a float or a vector of floats">;

def : NVPTX_Op<"ldu.global.f", "Loads what all threads share", NVPTX_Floats, [LlvmIrPointer, I32]>;
def : NVPTX_Op<"ldg.global.f", "Loads what no thread changes", NVPTX_Floats, [LlvmIrPointer, I32]>;
