#ifndef MEMREF_BASE
#define MEMREF_BASE

include "opdef/base.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let summary = "Buffers in memory, and views of them";
  let cppNamespace = "::mlir::memref";
  let rustPath = "::opdef_memref";
}

// `name` is what its result is printed as.
class MemRef_Op<string mnemonic, string text, list<Trait> traits = [], string name = "">
    : Op<MemRef_Dialect, mnemonic, traits> {
  let summary = text;
  let resultName = !if(!empty(name), "", "\"" # name # "\"");
}

defvar MemRef_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;

// The operand `source` and the result agree in one respect. The nouns are what the message calls them.
class MemRef_Keeps<string query, string what, string sourceNoun, string resultNoun = "result">
    : PlainRule<"$source.ty()." # query # "() == $result.ty()." # query # "()",
                "different " # what # " specified for " # sourceNoun # " type '${$source.ty()}' and " # resultNoun
                # " memref type '${$result.ty()}'">;
class MemRef_KeepsSpace<string sourceNoun, string resultNoun = "result">
    : MemRef_Keeps<"memory_space", "memory spaces", sourceNoun, resultNoun>;
class MemRef_KeepsElements<string sourceNoun> : MemRef_Keeps<"element", "element types", sourceNoun>;

// An operand or a result has the identity as its layout.
class MemRef_HasIdentityLayout<string name, string words>
    : PlainRule<"has_identity_layout($" # name # ".ty())", "unsupported " # words # " memref type '${$" # name # ".ty()}'">;

#endif
