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

// Converts a scalar, or each element of a vector. `change` says how the element types `from` and `to` must differ.
class LLVM_ConvertOp<string mnemonic, string text, Type from, Type to = from, LLVM_Flag flag = LLVM_NoFlag,
                     list<RuleStep> change = [], list<Trait> traits = [], string scalar = "a scalar">
    : LLVM_CastOp<mnemonic, text, from, to, flag, traits> {
  let rules = [
    Let<"(input, output)", "($arg.ty(), $res.ty())">,
    PlainRule<"output.is_vector() || !input.is_vector()", "input type is a vector but output type is " # scalar>,
    PlainRule<"input.is_vector() || !output.is_vector()", "input type is " # scalar # " but output type is a vector">,
    PlainRule<"(input.shape(), input.is_scalable()) == (output.shape(), output.is_scalable())",
              "input and output vectors are of incompatible shape">,
  ] # !if(!empty(change), []<RuleStep>,
          [Let<"(from, to)", "(input.element_or_self(), output.element_or_self())">] # change);
}

class LLVM_ExtendOp<string mnemonic, string text, LLVM_Flag flag = LLVM_NoFlag>
    : LLVM_ConvertOp<mnemonic, text, LLVM_Integers, LLVM_Integers, flag, [
        PlainRule<"from.bit_width() < to.bit_width()",
                  "integer width of the output type is smaller or equal to the integer width of the input type">,
      ], scalar = "an integer">;

def LLVM_Narrows : Rule<"bit_size(to) < bit_size(from)", "must narrow, but goes from '${from}' to '${to}'">;
def LLVM_Widens : Rule<"bit_size(to) > bit_size(from)", "must widen, but goes from '${from}' to '${to}'">;

def LLVM_ZExtOp : LLVM_ExtendOp<"zext", "Widens an integer with zeros", LLVM_NonNegative>;
def LLVM_SExtOp : LLVM_ExtendOp<"sext", "Widens an integer with its sign">;
def LLVM_TruncOp : LLVM_ConvertOp<"trunc", "Keeps the low bits of an integer", LLVM_Integers, LLVM_Integers,
                                  LLVM_Overflow, [LLVM_Narrows]>;

def LLVM_FPTruncOp
    : LLVM_ConvertOp<"fptrunc", "Rounds a float to a narrower format", LLVM_Floats, change = [LLVM_Narrows]>;
def LLVM_FPExtOp : LLVM_ConvertOp<"fpext", "Widens a float", LLVM_Floats, change = [LLVM_Widens]>;
def LLVM_FPToUIOp : LLVM_ConvertOp<"fptoui", "Turns a float into an unsigned integer", LLVM_Floats, LLVM_Integers>;
def LLVM_FPToSIOp : LLVM_ConvertOp<"fptosi", "Turns a float into a signed integer", LLVM_Floats, LLVM_Integers>;
def LLVM_UIToFPOp
    : LLVM_ConvertOp<"uitofp", "Turns an unsigned integer into a float", LLVM_Integers, LLVM_Floats, LLVM_NonNegative>;
def LLVM_SIToFPOp : LLVM_ConvertOp<"sitofp", "Turns a signed integer into a float", LLVM_Integers, LLVM_Floats>;

def LLVM_PtrToIntOp : LLVM_ConvertOp<"ptrtoint", "Turns a pointer into an integer", LLVM_Pointers, LLVM_Integers>;
def LLVM_IntToPtrOp : LLVM_ConvertOp<"inttoptr", "Turns an integer into a pointer", LLVM_Integers, LLVM_Pointers,
                                     LLVM_Dereferenceable, traits = [LLVM_DereferencesPointer]>;

// A cast to the same address space is allowed: exporting leaves it out.
def LLVM_AddrSpaceCastOp : LLVM_ConvertOp<"addrspacecast", "Moves a pointer to another address space", LLVM_Pointers>;

def LLVM_BitcastOp : LLVM_CastOp<"bitcast", "Reads the same bits as another type", LLVM_AnyNonAggregate> {
  let rules = [
    Let<"[from, to]", "[$arg, $res].map(|value| value.ty().element_or_self().cast::<PointerType>())">,
    Rule<"from.is_some() == to.is_some()", "can only cast pointers from and to pointers">,
    When<"from.is_some()", [
      Rule<"$arg.ty().is_vector() || !$res.ty().is_vector()", "cannot cast pointer to vector of pointers">,
      Rule<"$res.ty().is_vector() || !$arg.ty().is_vector()", "cannot cast vector of pointers to pointer">,
      Rule<"from == to", "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead">,
      Rule<"$arg.ty() == $res.ty()", "cannot change the number of pointers">,
    ], [
      Rule<"$arg.ty() == $res.ty() || bit_size($arg.ty())? == bit_size($res.ty())?"
           " && $arg.ty().is_scalable() == $res.ty().is_scalable()",
           "must keep the size, but goes from '${$arg.ty()}' to '${$res.ty()}'">,
    ]>,
  ];
}

#endif
