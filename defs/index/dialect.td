#ifndef INDEX_DIALECT
#define INDEX_DIALECT

include "opdef/base.td"

def Index_Dialect : Dialect {
  let name = "index";
  let summary = "Arithmetic on `index`, whose width depends on the target";
  let cppNamespace = "::mlir::index";
  let rustPath = "::opdef_index";
}

class Index_Op<string mnemonic, string text, list<Trait> traits = [Pure]> : Op<Index_Dialect, mnemonic, traits> {
  let summary = text;
}

class Index_BinaryOp<string mnemonic, string text, list<Trait> traits = [Pure]> : Index_Op<mnemonic, text, traits> {
  let arguments = (ins Index:$lhs, Index:$rhs);
  let results = (outs Index:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}
class Index_CommutativeOp<string mnemonic, string text> : Index_BinaryOp<mnemonic, text, [Commutative, Pure]>;

// Dividing by zero is undefined, so a division cannot be moved to where it might not have run.
class Index_DivisionOp<string mnemonic, string text> : Index_BinaryOp<mnemonic, text, [NoMemoryEffect]>;

def Index_AddOp : Index_CommutativeOp<"add", "Adds">;
def Index_SubOp : Index_BinaryOp<"sub", "Subtracts">;
def Index_MulOp : Index_CommutativeOp<"mul", "Multiplies">;
def Index_FloorDivSOp : Index_DivisionOp<"floordivs", "Divides signed indices, rounding down">;
def Index_AndOp : Index_CommutativeOp<"and", "Keeps the bits that are set in both">;
def Index_OrOp : Index_CommutativeOp<"or", "Keeps the bits that are set in either">;
def Index_XOrOp : Index_CommutativeOp<"xor", "Keeps the bits that are set in just one">;
def Index_ShlOp : Index_BinaryOp<"shl", "Shifts left">;

defvar Index_Castable = AnyTypeOf<[AnyInteger, Index]>;

foreach sign = [["S", "signed"], ["U", "unsigned"]] in {
  defvar suffix = !tolower(sign[0]);
  defvar kind = sign[1];
  def Index_Div#sign[0]#Op : Index_DivisionOp<"div" # suffix, "Divides " # kind # " indices, rounding towards zero">;
  def Index_CeilDiv#sign[0]#Op : Index_DivisionOp<"ceildiv" # suffix, "Divides " # kind # " indices, rounding up">;
  def Index_Rem#sign[0]#Op : Index_DivisionOp<"rem" # suffix, "Gives what `div" # suffix # "` leaves over">;
  def Index_Max#sign[0]#Op : Index_CommutativeOp<"max" # suffix, "Picks the greater " # kind # " index">;
  def Index_Min#sign[0]#Op : Index_CommutativeOp<"min" # suffix, "Picks the lesser " # kind # " index">;
  def Index_Shr#sign[0]#Op : Index_BinaryOp<"shr" # suffix, "Shifts right, taking the index as " # kind>;
  def Index_Cast#sign[0]#Op : Index_Op<"cast" # suffix, "Converts to or from `index`, taking the value as " # kind,
                                       [Pure, CastsIf<"$input.ty().is_index() != $output.ty().is_index()">]> {
    let arguments = (ins Index_Castable:$input);
    let results = (outs Index_Castable:$output);
    let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
  }
}

defvar Index_predicates = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

def Index_CmpPredicate : I32EnumAttr<"IndexCmpPredicate", "index comparison predicate kind",
                                     !foreach(i, !range(Index_predicates), EnumCase<Index_predicates[i], i>)> {
  let cppNamespace = Index_Dialect.cppNamespace;
}
def IndexCmpPredicateAttr : EnumAttr<Index_Dialect, Index_CmpPredicate, "cmp_predicate">;

def Index_CmpOp : Index_Op<"cmp", "Compares indices"> {
  let arguments = (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "`` $pred `(` $lhs `,` $rhs `)` attr-dict";
}

def Index_SizeOfOp : Index_Op<"sizeof", "Gives the width of `index` on the target, in bits"> {
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict";
}

class Index_LiteralOp<string mnemonic, string text, Attr value, Type type, code name>
    : Index_Op<mnemonic, text, [ConstantLike, Pure]> {
  let arguments = (ins value:$value);
  let results = (outs type:$result);
  let assemblyFormat = "attr-dict $value";
  let resultName = name;
}

def Index_ConstantOp : Index_LiteralOp<"constant", "Makes an index of a number", IndexAttr, Index, [{ format!("idx{}", $value) }]>;
def Index_BoolConstantOp : Index_LiteralOp<"bool.constant", "Makes a value of `true` or `false`", BoolAttr, I1, "$value.to_string()">;

#endif
