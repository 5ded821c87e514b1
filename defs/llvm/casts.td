// Conversions between types.

#ifndef LLVM_CASTS
#define LLVM_CASTS

include "llvm/types.td"
include "llvm/flags.td"

class LLVM_CastOp<string mnemonic, string text, Type from, Type to = from, LLVM_Flag flag = LLVM_NoFlag,
                  list<Trait> traits = []> : LLVM_Op<mnemonic, text, !listconcat([Pure], traits)> {
  let arguments = !con((ins from:$arg), flag.arguments);
  let results = (outs to:$res);
  let assemblyFormat = flag.before # "$arg" # flag.after # " attr-dict `:` type($arg) `to` type($res)";
}

class LLVM_ExtendOp<string mnemonic, string text, LLVM_Flag flag = LLVM_NoFlag>
    : LLVM_CastOp<mnemonic, text, LLVM_Integers, LLVM_Integers, flag> {
  let rules = [
    Let<"(from, to)", "($arg.ty(), $res.ty())">,
    PlainRule<"to.is_vector() || !from.is_vector()", "input type is a vector but output type is an integer">,
    PlainRule<"from.is_vector() || !to.is_vector()", "input type is an integer but output type is a vector">,
    PlainRule<"(from.shape(), from.is_scalable()) == (to.shape(), to.is_scalable())",
              "input and output vectors are of incompatible shape">,
    PlainRule<"from.element_or_self().bit_width() < to.element_or_self().bit_width()",
              "integer width of the output type is smaller or equal to the integer width of the input type">,
  ];
}

def LLVM_ZExtOp : LLVM_ExtendOp<"zext", "Widens an integer with zeros", LLVM_NonNegative>;
def LLVM_SExtOp : LLVM_ExtendOp<"sext", "Widens an integer with its sign">;
def LLVM_TruncOp
    : LLVM_CastOp<"trunc", "Keeps the low bits of an integer", LLVM_Integers, LLVM_Integers, LLVM_Overflow>;

def LLVM_FPTruncOp : LLVM_CastOp<"fptrunc", "Rounds a float to a narrower format", LLVM_Floats>;
def LLVM_FPExtOp : LLVM_CastOp<"fpext", "Widens a float", LLVM_Floats>;
def LLVM_FPToUIOp : LLVM_CastOp<"fptoui", "Turns a float into an unsigned integer", LLVM_Floats, LLVM_Integers>;
def LLVM_FPToSIOp : LLVM_CastOp<"fptosi", "Turns a float into a signed integer", LLVM_Floats, LLVM_Integers>;
def LLVM_UIToFPOp
    : LLVM_CastOp<"uitofp", "Turns an unsigned integer into a float", LLVM_Integers, LLVM_Floats, LLVM_NonNegative>;
def LLVM_SIToFPOp : LLVM_CastOp<"sitofp", "Turns a signed integer into a float", LLVM_Integers, LLVM_Floats>;

def LLVM_PtrToIntOp : LLVM_CastOp<"ptrtoint", "Turns a pointer into an integer", LLVM_Pointers, LLVM_Integers>;
def LLVM_IntToPtrOp : LLVM_CastOp<"inttoptr", "Turns an integer into a pointer", LLVM_Integers, LLVM_Pointers,
                                  LLVM_Dereferenceable, [LLVM_DereferencesPointer]>;
def LLVM_AddrSpaceCastOp : LLVM_CastOp<"addrspacecast", "Moves a pointer to another address space", LLVM_Pointers>;

def LLVM_BitcastOp : LLVM_CastOp<"bitcast", "Reads the same bits as another type", LLVM_AnyNonAggregate> {
  let rules = [
    Let<"[from, to]", "[$arg, $res].map(|value| value.ty().element_or_self().cast::<PointerType>())">,
    Rule<"from.is_some() == to.is_some()", "can only cast pointers from and to pointers">,
    When<"from.is_some()", [
      Rule<"$arg.ty().is_vector() || !$res.ty().is_vector()", "cannot cast pointer to vector of pointers">,
      Rule<"$res.ty().is_vector() || !$arg.ty().is_vector()", "cannot cast vector of pointers to pointer">,
      Rule<"from == to", "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead">]>,
  ];
}

#endif
